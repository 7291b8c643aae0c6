// The elements of composite literals: `Point{X: 1}`, `[]Point{{1, 2}}`.
import { POSITIONAL_KEY, UNKNOWN_EXPR, type Expr, type TypeRef } from '../../../facts/model.js';
import { operatorExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { GoBuilder } from './builder.js';
import { visitExpression } from './expressions.js';

/** A longer list of values without keys is data. */
const MAX_FIELDS = 40;

/** The braces of a composite literal whose value is `whole`. */
export function visitElements(builder: GoBuilder, body: SyntaxNode | undefined, whole: Expr): void {
  const collection = collectionType(whole);
  const [first, last] = [collection?.args[0], collection?.args.at(-1)];
  const entries = body?.namedChildren ?? [];
  if (body && !collection && entries[0]?.type === 'literal_element' && entries.length <= MAX_FIELDS)
    builder.initialisers.push({ at: body.start, value: whole, keys: entries.map(() => POSITIONAL_KEY) });
  for (const entry of entries) {
    const key = entry.child('key')?.firstNamed;
    let expected = last ? typed(last) : operatorExpr('element', whole);
    if (key?.type === 'identifier' && !collection) {
      const field = builder.member(whole, key);
      // In `Limits{Small: 1}`, only the type tells whether the key is a field or a constant.
      builder.addWrite(builder.identifier(key), builder.either([field, builder.name(key)]));
      expected = field;
    } else visitElement(builder, key, first ? typed(first) : UNKNOWN_EXPR);
    visitElement(builder, entry.type === 'ERROR' ? entry : (entry.child('value') ?? entry).firstNamed, expected);
  }
}

function visitElement(builder: GoBuilder, node: SyntaxNode | undefined, expected: Expr): void {
  if (node?.type === 'literal_value') visitElements(builder, node, expected);
  else builder.expect(visitExpression(builder, node), expected);
}

function collectionType(value: Expr): Extract<TypeRef, { kind: 'named' }> | undefined {
  const type = value.kind === 'typed' && value.type.kind === 'named' ? value.type : undefined;
  return type?.args.length && (type.path[0] === 'slice' || type.path[0] === 'map') ? type : undefined;
}
