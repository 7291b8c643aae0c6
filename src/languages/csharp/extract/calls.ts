import { UNKNOWN_EXPR, type CallExpr, type Expr, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { BOOLEAN, partOf, typed, type Label } from '../../../syntax/typed-builder.js';
import { lastOperandOf, operandsOf, type CSharpBuilder } from './builder.js';
import { expr, place } from './expressions.js';
import { declaredType, lastNameOf, typeArguments } from './types.js';

export function invocation(b: CSharpBuilder, node: SyntaxNode): Expr {
  const target = node.child('function');
  const list = node.child('arguments');
  if (target?.type === 'identifier' && b.text(target) === 'nameof') return nameOf(b, lastOperandOf(list?.firstNamed));
  // The grammar takes `x is var (a, b)` for a call.
  if (target?.type === 'is_expression') {
    const subject = expr(b, target.child('left'));
    operandsOf(list).forEach((name, position) => b.local(b.text(name), node.end, undefined, partOf(subject, position)));
    return BOOLEAN;
  }
  const { value, label = { name: '', at: node.start }, name } = place(b, target);
  return invoke(b, label, 'call', value, list, name && typeArguments(b, name));
}

function nameOf(b: CSharpBuilder, operand: SyntaxNode | undefined): Expr {
  expr(b, operand);
  return b.literal('string', operand && lastNameOf(b, operand).name);
}

/** Reports a call with the arguments in `list`. */
export function invoke(
  b: CSharpBuilder,
  label: Label,
  kind: CallExpr['kind'],
  callee: Expr,
  list: SyntaxNode | undefined,
  typeArgs: TypeRef[] = [],
): CallExpr {
  const nodes = operandsOf(list);
  const args = nodes.map((node) => argument(b, node));
  const call = b.invoke(label, b.call(callee, args, typeArgs, kind));
  // What takes its type from the parameter cannot be part of the call that decides on it.
  nodes.forEach((node, position) => {
    const operand = lastOperandOf(node);
    if (operand?.type === 'implicit_object_creation_expression') expr(b, operand, { kind: 'expected', call, position });
    else if (operand?.type === 'declaration_expression' && operand.child('type')?.type === 'implicit_type')
      b.local(lastNameOf(b, operand).name, operand.end, undefined, { kind: 'expected', call, position });
  });
  return call;
}

function argument(b: CSharpBuilder, node: SyntaxNode): Expr {
  if (node.type !== 'argument') return expr(b, node);
  const key = node.child('name');
  const operand = argumentValue(b, lastOperandOf(node));
  const value = node.has('out') || node.has('ref') ? b.operator('reference', operand) : operand;
  return key ? { kind: 'keyword', name: b.text(key), value } : value;
}

function argumentValue(b: CSharpBuilder, node: SyntaxNode | undefined): Expr {
  if (node?.type === 'implicit_object_creation_expression') return UNKNOWN_EXPR;
  if (node?.type !== 'declaration_expression') return expr(b, node);
  const type = declaredType(b, node.child('type'));
  if (type) b.local(lastNameOf(b, node).name, node.end, type);
  return type ? typed(type) : UNKNOWN_EXPR;
}
