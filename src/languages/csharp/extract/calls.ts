// Calls and their arguments: `f(a, name: b, out var c)`.
import { UNKNOWN_EXPR, type CallExpr, type Expr, type TypeRef } from '../../../facts/model.js';
import { BOOLEAN, implicitMember, literalExpr, operatorExpr, typedIfKnown } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { visitExpression, visitNameOrMember } from './expressions.js';
import { lastOperandOf, operandsOf } from './nodes.js';
import { lastNameOf, visitDeclaredType, visitTypeArguments } from './types.js';

export function visitCall(builder: CSharpBuilder, node: SyntaxNode): Expr {
  const target = node.child('function');
  const list = node.child('arguments');
  if (target?.type === 'identifier' && builder.text(target) === 'nameof')
    return visitNameOf(builder, lastOperandOf(list?.firstNamed));
  // The grammar takes `x is var (a, b)` for a call.
  if (target?.type === 'is_expression') {
    const subject = visitExpression(builder, target.child('left'));
    operandsOf(list).forEach((name, position) =>
      builder.declareVariable(builder.identifier(name), node.end, undefined, implicitMember(subject, position)),
    );
    return BOOLEAN;
  }
  const { value, identifier = { name: '', at: node.start }, name } = visitNameOrMember(builder, target);
  return addCallWithArguments(
    builder,
    identifier,
    'call',
    value,
    operandsOf(list),
    name && visitTypeArguments(builder, name),
  );
}

function visitNameOf(builder: CSharpBuilder, operand: SyntaxNode | undefined): Expr {
  visitExpression(builder, operand);
  return literalExpr('string', operand && lastNameOf(builder, operand).name);
}

/** Reports a call with these arguments. */
export function addCallWithArguments(
  builder: CSharpBuilder,
  identifier: Identifier,
  kind: CallExpr['kind'],
  callee: Expr,
  nodes: SyntaxNode[],
  typeArgs: TypeRef[] = [],
): CallExpr {
  // In `Moor(new(5))` the argument needs the call, which can only be made once it has its arguments.
  const targets = nodes.map((_, position): ExpectedArgument => ({ kind: 'expected', call: UNKNOWN_EXPR, position }));
  const args = nodes.map((node, position) => visitArgument(builder, node, targets[position]));
  const call = builder.addCall(identifier, builder.call(callee, args, typeArgs, kind));
  for (const target of targets) target.call = call;
  return call;
}

type ExpectedArgument = Extract<Expr, { kind: 'expected' }>;

/** The value of `new()` or `default`. What takes its type from a parameter cannot be part of the call that decides on it. */
export function valueOfTarget(target: Expr = UNKNOWN_EXPR): Expr {
  let root = target;
  while (root.kind === 'member' || root.kind === 'index' || root.kind === 'operator' || root.kind === 'call')
    root = 'object' in root ? root.object : 'operand' in root ? root.operand : root.callee;
  return root.kind === 'expected' ? UNKNOWN_EXPR : target;
}

function visitArgument(builder: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  if (node.type !== 'argument') return visitExpression(builder, node, target);
  const key = node.child('name');
  const operand = visitArgumentValue(builder, lastOperandOf(node), target);
  if (node.has('out')) builder.markWritten(operand);
  const value = node.has('out') || node.has('ref') ? operatorExpr('reference', operand) : operand;
  return key ? builder.keywordArgument(builder.identifier(key), value) : value;
}

function visitArgumentValue(builder: CSharpBuilder, node: SyntaxNode | undefined, target: Expr | undefined): Expr {
  if (node?.type !== 'declaration_expression') return visitExpression(builder, node, target);
  // `out var x` has the parameter's type.
  const type = visitDeclaredType(builder, node.child('type'));
  builder.declareVariable(lastNameOf(builder, node), node.end, type, type ? undefined : target);
  return type ? typedIfKnown(type) : UNKNOWN_EXPR;
}
