// Walks statements, and opens the blocks that their variables live in.
import { Flag, UNKNOWN_EXPR, type Expr } from '../../../../facts/model.js';
import { literalExpr, operatorExpr } from '../../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';
import { visitIf, visitWhile, castAfterStatement } from './conditions.js';
import { isNamedInScope, visitDeclaration } from './declarations.js';
import { visitExpression } from './expressions.js';
import { visitAssignment } from './operators.js';
import { bindPattern, patternIn, visitVariable } from './variables.js';

/** The value of what has none, and of what never ends: a loop, a `return`. */
export const NO_VALUE = literalExpr('null');

export function visitBlock(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const visit = () => visitStatements(builder, node.children);
  // A function is the scope of its own body.
  const needsScope = !builder.block.isFunction && node.children.some(isNamedInScope);
  return needsScope ? builder.inBlockScope(node, visit) : builder.inBlock(visit);
}

/** Gives the value of the last. */
export function visitStatements(builder: KotlinBuilder, nodes: readonly SyntaxNode[]): Expr {
  const end = nodes.at(-1)?.end ?? 0;
  let value = NO_VALUE;
  for (const node of nodes) {
    if (!node.named) continue;
    value = node.type === 'if_expression' ? visitIf(builder, node, end) : visitExpression(builder, node);
    castAfterStatement(builder, node, end);
  }
  return value;
}

/** Visits a node that has no value. */
export function visitStatement(builder: KotlinBuilder, node: SyntaxNode): Expr {
  if (node.type === 'property_declaration') visitVariable(builder, node);
  else if (node.type === 'assignment') visitAssignment(builder, node);
  else if (node.type === 'for_statement') builder.inBlock(() => visitFor(builder, node));
  else if (node.type === 'while_statement') visitWhile(builder, node);
  else if (node.type === 'do_while_statement') builder.inBlock(() => visitDoWhile(builder, node));
  else if (node.type === 'label') builder.markNonSymbol(node);
  else if (isNamedInScope(node)) visitDeclaration(builder, node, Flag.Local);
  else {
    for (const child of node.children) if (child.named) visitExpression(builder, child);
    return UNKNOWN_EXPR;
  }
  return NO_VALUE;
}

function visitFor(builder: KotlinBuilder, node: SyntaxNode): void {
  builder.markNonSymbol(node.find('label'));
  const [items, body] = node.children.slice(node.children.findIndex(({ type }) => type === 'in') + 1);
  const element = operatorExpr('element', visitExpression(builder, items));
  bindPattern(builder, patternIn(node), element, items?.end ?? node.start);
  visitExpression(builder, body);
}

/** The condition sees the variables of the body. */
function visitDoWhile(builder: KotlinBuilder, node: SyntaxNode): void {
  for (const child of node.namedChildren) visitStatements(builder, child.type === 'block' ? child.children : [child]);
}

export function visitTry(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const values = node.namedChildren.flatMap((part) => {
    const value = builder.inBlock(() => {
      if (part.type === 'catch_block') bindPattern(builder, part, undefined, part.start);
      return visitExpression(builder, part.type === 'block' ? part : part.find('block'));
    });
    return part.type === 'finally_block' ? [] : value;
  });
  return builder.either(values);
}

/** A bare `return` in a lambda leaves the function around it. */
export function visitReturn(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const label = node.child('label');
  builder.markNonSymbol(label);
  const written = node.lastNamed === label ? undefined : node.lastNamed;
  const value = written && visitExpression(builder, written);
  const { currentDeclaration: owner } = builder;
  if (value && owner && builder.labels.get(owner) === (label && builder.text(label))) builder.addResult(value);
  return NO_VALUE;
}
