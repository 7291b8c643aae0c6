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
      builder.declareVariable(builder.text(name), node.end, undefined, implicitMember(subject, position)),
    );
    return BOOLEAN;
  }
  const { value, identifier = { name: '', at: node.start }, name } = visitNameOrMember(builder, target);
  return addCallWithArguments(builder, identifier, 'call', value, list, name && visitTypeArguments(builder, name));
}

function visitNameOf(builder: CSharpBuilder, operand: SyntaxNode | undefined): Expr {
  visitExpression(builder, operand);
  return literalExpr('string', operand && lastNameOf(builder, operand).name);
}

/** Reports a call with the arguments in `list`. */
export function addCallWithArguments(
  builder: CSharpBuilder,
  identifier: Identifier,
  kind: CallExpr['kind'],
  callee: Expr,
  list: SyntaxNode | undefined,
  typeArgs: TypeRef[] = [],
): CallExpr {
  const nodes = operandsOf(list);
  const args = nodes.map((node) => visitArgument(builder, node));
  const call = builder.addCall(identifier, builder.call(callee, args, typeArgs, kind));
  // What takes its type from the parameter cannot be part of the call that decides on it.
  nodes.forEach((node, position) => {
    const operand = lastOperandOf(node);
    if (operand?.type === 'implicit_object_creation_expression')
      visitExpression(builder, operand, { kind: 'expected', call, position });
    else if (operand?.type === 'declaration_expression' && operand.child('type')?.type === 'implicit_type')
      builder.declareVariable(lastNameOf(builder, operand).name, operand.end, undefined, {
        kind: 'expected',
        call,
        position,
      });
  });
  return call;
}

function visitArgument(builder: CSharpBuilder, node: SyntaxNode): Expr {
  if (node.type !== 'argument') return visitExpression(builder, node);
  const key = node.child('name');
  const operand = visitArgumentValue(builder, lastOperandOf(node));
  const value = node.has('out') || node.has('ref') ? operatorExpr('reference', operand) : operand;
  return key ? { kind: 'keyword', name: builder.text(key), value } : value;
}

function visitArgumentValue(builder: CSharpBuilder, node: SyntaxNode | undefined): Expr {
  if (node?.type === 'implicit_object_creation_expression') return UNKNOWN_EXPR;
  if (node?.type !== 'declaration_expression') return visitExpression(builder, node);
  const type = visitDeclaredType(builder, node.child('type'));
  if (type) builder.declareVariable(lastNameOf(builder, node).name, node.end, type);
  return type ? typedIfKnown(type) : UNKNOWN_EXPR;
}
