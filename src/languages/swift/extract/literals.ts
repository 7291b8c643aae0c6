// Strings, arrays, dictionaries and tuples.
import { UNKNOWN_EXPR, UNKNOWN_TYPE, type Expr, type TypeRef } from '../../../facts/model.js';
import { implicitMember, listExpr, literalExpr, operatorExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { labelledTuple } from './types.js';

export function visitString(builder: SwiftBuilder, node: SyntaxNode): Expr {
  const holes = node.findAll('interpolated_expression');
  for (const hole of holes) {
    builder.markNonSymbol(hole.child('name'));
    visitExpression(builder, hole.child('value'));
  }
  const first = builder.source[node.start];
  const isPlain = holes.length === 0 && node.type === 'line_string_literal' && first === '"';
  if (first === '/' || builder.source.startsWith('#/', node.start)) return UNKNOWN_EXPR;
  return literalExpr('string', isPlain ? builder.source.slice(node.start + 1, node.end - 1) : '');
}

export function visitArray(builder: SwiftBuilder, node: SyntaxNode): Expr {
  const items = node.childrenIn('element').map((item) => visitExpression(builder, item));
  // An item that waits for its place must not be asked what the array holds.
  const list = listExpr(items.filter((item) => item.kind === 'declaration' || !builder.needsContext(item)));
  return builder.passingOn(list, items, (context) => operatorExpr('spread', context));
}

export function visitDictionary(builder: SwiftBuilder, node: SyntaxNode): Expr {
  const parts = node.children.filter(({ field }) => field !== '').map((part) => visitExpression(builder, part));
  const typeAt = (place: number) => {
    const part = parts[place];
    // The values of a longer one are often of several types.
    const isTelling =
      part && !builder.needsContext(part) && parts.every((each, i) => i % 2 !== place || each.kind === part.kind);
    return isTelling ? builder.asType(part) : UNKNOWN_TYPE;
  };
  const dictionary = typed(builder.namedType(['Dictionary'], [typeAt(0), typeAt(1)]));
  return builder.passingOn(dictionary, parts, (context, place) =>
    implicitMember(operatorExpr('element', context), place % 2),
  );
}

export function visitTuple(builder: SwiftBuilder, { children }: SyntaxNode): Expr {
  const labels: (SyntaxNode | undefined)[] = [];
  const items = children.flatMap((item, place) => {
    if (item.field === 'name') builder.markNonSymbol(item);
    if (item.field === 'name' || item.type === ':') return [];
    labels.push(children[place - 1]?.type === ':' ? children[place - 2] : undefined);
    return visitExpression(builder, item);
  });
  if (items.length < 2) return items[0] ?? UNKNOWN_EXPR;
  const typeOf = (item: Expr) => (builder.needsContext(item) ? UNKNOWN_TYPE : builder.asType(item));
  const tuple: Expr = labels.some(Boolean)
    ? typed(labelledTuple(builder, items.map(typeOf), labels))
    : { kind: 'tuple', items };
  return builder.passingOn(tuple, items, implicitMember);
}

/** The `[Order]` of `[Order]()`, which the grammar takes for a literal. */
export function visitCollectionType(builder: SwiftBuilder, node: SyntaxNode): TypeRef | undefined {
  if (node.type !== 'array_literal' && node.type !== 'dictionary_literal') return undefined;
  const args = node.children
    .filter(({ field }) => field !== '')
    .map(
      (part) =>
        visitCollectionType(builder, part) ?? builder.asType(operatorExpr('instance', visitExpression(builder, part))),
    );
  return builder.namedType([node.type === 'array_literal' ? 'Array' : 'Dictionary'], args);
}
