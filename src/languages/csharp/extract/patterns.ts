// Patterns, deconstruction and `switch`, with the variables that they bind.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { operatorExpr, takingResults, tupleItem, typeExpr, typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { lastOperandOf, operandsOf } from './nodes.js';
import { lastNameOf, visitDeclaredType, visitType } from './types.js';

/** Declares the variables in `var (a, b)` or `(var a, T b, c)`, which exist after `from`. */
export function bindDeconstruction(
  builder: CSharpBuilder,
  node: SyntaxNode | undefined,
  value: Expr,
  from: number,
): void {
  switch (node?.type) {
    case 'tuple_pattern':
    case 'tuple_expression':
    case 'parenthesized_variable_designation':
      takingResults(value, node.namedChildren.length);
      return node.namedChildren.forEach((part, position) =>
        bindDeconstruction(builder, part, tupleItem(value, position), from),
      );
    case 'argument': {
      const operand = lastOperandOf(node);
      // Here a bare name is assigned to, and not declared.
      return operand?.type === 'identifier'
        ? void builder.markWritten(visitExpression(builder, operand))
        : bindDeconstruction(builder, operand, value, from);
    }
    case 'declaration_expression':
      return builder.declareVariable(
        lastNameOf(builder, node),
        from,
        visitDeclaredType(builder, node.child('type')),
        value,
      );
    case 'identifier':
      return builder.declareVariable(builder.identifier(node), from, undefined, value);
    default:
      builder.markWritten(visitExpression(builder, node));
  }
}

export function bindPattern(builder: CSharpBuilder, node: SyntaxNode | undefined, subject: Expr): void {
  switch (node?.type) {
    case 'type_pattern':
      return void visitType(builder, node.child('type'));
    case 'declaration_pattern':
    case 'var_pattern':
    case 'recursive_pattern':
      return bindTypedPattern(builder, node, subject);
    case 'list_pattern':
      for (const item of node.namedChildren) {
        if (item.field === 'name') builder.declareVariable(builder.identifier(item), item.end, undefined, subject);
        else bindPattern(builder, item, operatorExpr(item.type === 'slice_pattern' ? 'slice' : 'element', subject));
      }
      return;
    case 'and_pattern':
    case 'or_pattern':
    case 'negated_pattern':
    case 'parenthesized_pattern':
    case 'slice_pattern':
      for (const inner of node.namedChildren) bindPattern(builder, inner, subject);
      return;
    default:
      visitExpression(builder, node);
  }
}

function bindTypedPattern(builder: CSharpBuilder, node: SyntaxNode, subject: Expr): void {
  const type = visitDeclaredType(builder, node.child('type'));
  const matched = type ? typedIfKnown(type) : subject;
  node.find('positional_pattern_clause')?.namedChildren.forEach((part, position) => {
    const name = `${position}`;
    const item: Expr = type
      ? { kind: 'destructure', operand: subject, pattern: typeExpr(type), name }
      : tupleItem(subject, position);
    bindPattern(builder, part.lastNamed, item);
  });
  for (const part of node.find('property_pattern_clause')?.namedChildren ?? [])
    bindPattern(
      builder,
      part.lastNamed,
      part.has(':') ? visitPropertyPath(builder, part.firstNamed, matched) : UNKNOWN_EXPR,
    );
  const name = node.child('name');
  if (name) builder.declareVariable(builder.identifier(name), name.end, type, type ? undefined : subject);
  else bindDeconstruction(builder, node.find('parenthesized_variable_designation'), matched, node.end);
}

/** The `A.B` of `{ A.B: pattern }`. */
function visitPropertyPath(builder: CSharpBuilder, node: SyntaxNode | undefined, subject: Expr): Expr {
  if (!node) return subject;
  const identifier = lastNameOf(builder, node);
  return builder.addReference(
    identifier,
    builder.member(visitPropertyPath(builder, node.child('expression'), subject), node, identifier.name),
  );
}

export function visitSwitchExpression(builder: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  const [first, ...arms] = operandsOf(node);
  const subject = visitExpression(builder, first);
  const valuesOf = (arm: SyntaxNode) => {
    if (arm.type !== 'switch_expression_arm') return [visitExpression(builder, arm)];
    bindPattern(builder, arm.firstNamed, subject);
    visitExpression(builder, arm.find('when_clause'));
    const result = operandsOf(arm).length > 1 ? lastOperandOf(arm) : undefined;
    const value = visitExpression(builder, result, target);
    return result?.type === 'throw_expression' ? [] : [value];
  };
  return builder.either(arms.flatMap((arm) => builder.inBlock(() => valuesOf(arm))));
}

export function visitSwitchStatement(builder: CSharpBuilder, node: SyntaxNode): void {
  const subject = visitExpression(builder, node.child('value'));
  builder.inBlock(() => {
    for (const section of node.child('body')?.children ?? []) {
      for (const part of section.namedChildren) bindPattern(builder, part, subject);
    }
  });
}
