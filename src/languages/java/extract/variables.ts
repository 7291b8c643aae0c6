// Local variables, and those of an enhanced `for`.
import type { Expr, TypeRef } from '../../../facts/model.js';
import { operatorExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitDecorators } from './modifiers.js';
import { visitDeclaredType, withDimensions } from './types.js';

export function visitVariables(builder: JavaBuilder, node: SyntaxNode): void {
  visitDecorators(builder, node);
  const type = visitDeclaredType(builder, node.child('type'));
  for (const declarator of node.children)
    if (declarator.field === 'declarator') visitDeclarator(builder, declarator, type);
}

export function visitDeclarator(builder: JavaBuilder, node: SyntaxNode, type: TypeRef | undefined): void {
  const initialiser = node.child('value');
  bindVariable(builder, node, node.end, type, initialiser && visitExpression(builder, initialiser));
}

function bindVariable(
  builder: JavaBuilder,
  node: SyntaxNode,
  from: number,
  type: TypeRef | undefined,
  value?: Expr,
): void {
  const name = node.child('name');
  if (name) builder.declareVariable(builder.identifier(name), from, type && withDimensions(builder, type, node), value);
}

export function visitForEach(builder: JavaBuilder, node: SyntaxNode): void {
  visitDecorators(builder, node);
  const type = visitDeclaredType(builder, node.child('type'));
  const items = node.child('value');
  bindVariable(builder, node, (items ?? node).end, type, operatorExpr('element', visitExpression(builder, items)));
  visitExpression(builder, node.child('body'));
}
