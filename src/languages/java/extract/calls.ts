// Calls and constructions, with their arguments.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { declarationExpr, typeExpr } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { visitMembers } from './declarations.js';
import { visitExpression, visitReceiver } from './expressions.js';
import { visitDecorators } from './modifiers.js';
import { isAnnotation } from './nodes.js';
import { lastNameOf, visitType, visitTypeArguments } from './types.js';

export function visitCall(builder: JavaBuilder, node: SyntaxNode): Expr {
  const object = node.child('object');
  const receiver = object && visitReceiver(builder, node, object);
  const name = node.child('name');
  const identifier = name ? builder.identifier(name) : { name: '', at: node.start };
  if (identifier.name === 'this' || identifier.name === 'super') return visitConstructorCall(builder, identifier, node);
  const callee = receiver
    ? builder.member(receiver, name ?? node, identifier.name)
    : builder.nonLocalName(identifier.name);
  const typeArgs = visitTypeArguments(builder, node.child('type_arguments'));
  return builder.addCall(identifier, builder.call(callee, visitArguments(builder, node), typeArgs));
}

export function visitArguments(builder: JavaBuilder, call: SyntaxNode): Expr[] {
  return call.child('arguments')?.namedChildren.map((argument) => visitExpression(builder, argument)) ?? [];
}

export function visitConstructorCall(builder: JavaBuilder, keyword: Identifier, node: SyntaxNode): Expr {
  const callee: Expr = { kind: keyword.name === 'this' ? 'self' : 'super', scope: builder.scope };
  return builder.addCall(keyword, builder.construction(callee, visitArguments(builder, node)));
}

export function visitObjectCreation(builder: JavaBuilder, node: SyntaxNode): Expr {
  const [first] = node.children;
  const outer = first?.named && !isAnnotation(first) ? visitExpression(builder, first) : undefined;
  visitDecorators(builder, node);
  const typeNode = node.child('type');
  const identifier = typeNode ? lastNameOf(builder, typeNode) : { name: '', at: node.start };
  const type = visitType(builder, typeNode, 'none');
  const callee = outer ? builder.member(outer, node, identifier.name) : typeExpr(type);
  const call = builder.addCall(identifier, builder.construction(callee, visitArguments(builder, node)));
  const body = node.find('class_body');
  if (!body) return call;
  const object = builder.declare({ kind: 'object', span: body });
  object.supers = [type];
  builder.inDeclaration(object, () => visitMembers(builder, body));
  return declarationExpr(object);
}

export function visitMethodReference(builder: JavaBuilder, node: SyntaxNode): Expr {
  const [object] = node.children;
  const name = node.children.at(-1);
  if (!object || !name) return UNKNOWN_EXPR;
  visitTypeArguments(builder, node.find('type_arguments'));
  if (name.type !== 'new')
    return builder.addReference(builder.identifier(name), builder.member(visitExpression(builder, object), name));
  const type = typeExpr(visitType(builder, object, 'none'));
  return object.type === 'array_type' ? type : builder.addReference(lastNameOf(builder, object), type);
}
