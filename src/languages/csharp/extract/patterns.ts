import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { partOf, typeExpr, typed } from '../../../syntax/typed-builder.js';
import { lastOperandOf, operandsOf, type CSharpBuilder } from './builder.js';
import { expr } from './expressions.js';
import { declaredType, lastNameOf, typeOf } from './types.js';

const itemOf = (tuple: Expr, position: number) =>
  tuple.kind === 'tuple' ? (tuple.items[position] ?? UNKNOWN_EXPR) : partOf(tuple, position);

/** Declares the variables in `var (a, b)` or `(var a, T b, c)`, which exist after `from`. */
export function deconstruct(b: CSharpBuilder, node: SyntaxNode | undefined, value: Expr, from: number): void {
  switch (node?.type) {
    case 'tuple_pattern':
    case 'tuple_expression':
    case 'parenthesized_variable_designation':
      return node.namedChildren.forEach((part, position) => deconstruct(b, part, itemOf(value, position), from));
    case 'argument': {
      const operand = lastOperandOf(node);
      // Here a bare name is assigned to, and not declared.
      return operand?.type === 'identifier' ? void expr(b, operand) : deconstruct(b, operand, value, from);
    }
    case 'declaration_expression':
      return b.local(lastNameOf(b, node).name, from, declaredType(b, node.child('type')), value);
    case 'identifier':
      return b.local(b.text(node), from, undefined, value);
    default:
      expr(b, node);
  }
}

export function bindPattern(b: CSharpBuilder, node: SyntaxNode | undefined, subject: Expr): void {
  switch (node?.type) {
    case 'type_pattern':
      return void typeOf(b, node.child('type'));
    case 'declaration_pattern':
    case 'var_pattern':
    case 'recursive_pattern':
      return bindTyped(b, node, subject);
    case 'list_pattern':
      for (const item of node.namedChildren) {
        if (item.field === 'name') b.local(b.text(item), item.end, undefined, subject);
        else bindPattern(b, item, b.operator(item.type === 'slice_pattern' ? 'slice' : 'element', subject));
      }
      return;
    case 'and_pattern':
    case 'or_pattern':
    case 'negated_pattern':
    case 'parenthesized_pattern':
    case 'slice_pattern':
      for (const inner of node.namedChildren) bindPattern(b, inner, subject);
      return;
    default:
      expr(b, node);
  }
}

function bindTyped(b: CSharpBuilder, node: SyntaxNode, subject: Expr): void {
  const type = declaredType(b, node.child('type'));
  const matched = type ? typed(type) : subject;
  node.find('positional_pattern_clause')?.namedChildren.forEach((part, position) => {
    const name = `${position}`;
    const item: Expr = type
      ? { kind: 'destructure', operand: subject, pattern: typeExpr(type), name }
      : itemOf(subject, position);
    bindPattern(b, part.lastNamed, item);
  });
  for (const part of node.find('property_pattern_clause')?.namedChildren ?? [])
    bindPattern(b, part.lastNamed, part.has(':') ? propertyPath(b, part.firstNamed, matched) : UNKNOWN_EXPR);
  const name = node.child('name');
  if (name) b.local(b.text(name), name.end, type, type ? undefined : subject);
  else deconstruct(b, node.find('parenthesized_variable_designation'), matched, node.end);
}

/** The `A.B` of `{ A.B: pattern }`. */
function propertyPath(b: CSharpBuilder, node: SyntaxNode | undefined, subject: Expr): Expr {
  if (!node) return subject;
  const label = lastNameOf(b, node);
  return b.reference(label, b.member(propertyPath(b, node.child('expression'), subject), node, label.name));
}

export function switchValue(b: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  const [first, ...arms] = operandsOf(node);
  const subject = expr(b, first);
  const valuesOf = (arm: SyntaxNode) => {
    if (arm.type !== 'switch_expression_arm') return [expr(b, arm)];
    bindPattern(b, arm.firstNamed, subject);
    expr(b, arm.find('when_clause'));
    const result = operandsOf(arm).length > 1 ? lastOperandOf(arm) : undefined;
    const value = expr(b, result, target);
    return result?.type === 'throw_expression' ? [] : [value];
  };
  return b.either(arms.flatMap((arm) => b.inBlock(() => valuesOf(arm))));
}

export function switchStatement(b: CSharpBuilder, node: SyntaxNode): void {
  const subject = expr(b, node.child('value'));
  b.inBlock(() => {
    for (const section of node.child('body')?.children ?? []) {
      for (const part of section.namedChildren) bindPattern(b, part, subject);
    }
  });
}
