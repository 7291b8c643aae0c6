// What a name in an expression stands for, before it is known whether it is called.
import { UNKNOWN_EXPR, type Expr, type TypeRef } from '../../../facts/model.js';
import { literalExpr, typed } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { Span } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { MACRO_MARK } from './labels.js';

/** A chain so far. `name` is its last name, if that has not been reported yet. */
export interface Link {
  value: Expr;
  name?: Identifier | undefined;
  typeArgs?: TypeRef[];
  /** Set for `$cart` and `$cart.total`, which name properties but whose values are of a wrapper's type. */
  isWrapper?: boolean;
}

const SOURCE_LOCATION = /^#(?:file(?:ID|Path)?|function|(line|column))$/;

export function readName(builder: SwiftBuilder, span: Span): Link {
  const written = builder.text(span);
  const special = specialValueOf(builder, written);
  if (special) {
    builder.markNonSymbol(span);
    return { value: special };
  }
  if (written.startsWith(MACRO_MARK))
    return { value: builder.nonLocalName(written), name: { name: written.slice(1), at: span.start + 1 } };
  // A call of `Self` runs an initialiser without naming its type.
  if (written === 'Self') {
    builder.markNonSymbol(span);
    const isCalled = builder.source[span.end] === '(';
    return { value: builder.nonLocalName(written), name: isCalled ? { name: 'init', at: span.start } : undefined };
  }
  const name = builder.localMeaning(written) ? builder.identifier(span) : memberNameOf(builder, span);
  const isWrapper = written !== name.name && !written.startsWith('`');
  // In `init(count: Int) { _count = ... }`, the parameter is not meant.
  const value =
    isWrapper && written.startsWith('_')
      ? builder.nonLocalName(name.name)
      : builder.name({ start: name.at, end: span.end }, name.name);
  return { value, name, isWrapper };
}

function specialValueOf(builder: SwiftBuilder, written: string): Expr | undefined {
  if (written === '_' || written === 'fallthrough' || written === '') return UNKNOWN_EXPR;
  if (written === 'self') return { kind: 'self', scope: builder.scope };
  if (written === '()') return typed(builder.namedType(['Void']));
  if (/^\$\d/.test(written)) return builder.shorthandParameter(parseInt(written.slice(1)));
  const location = written.startsWith(MACRO_MARK) ? SOURCE_LOCATION.exec(written) : null;
  return location ? literalExpr(location[1] ? 'integer' : 'string') : undefined;
}

/** `$count` and `_count` are uses of the wrapped property `count`. */
export function memberNameOf(builder: SwiftBuilder, span: Span): Identifier {
  const identifier = builder.identifier(span);
  const { name, at } = identifier;
  const isDerived = name.startsWith('$') || (name.startsWith('_') && builder.wrappedProperties.has(name.slice(1)));
  if (!isDerived) return identifier;
  // An underscore is part of the word, and a dollar is not.
  builder.markNonSymbol(span);
  return { name: name.slice(1), at: at + Number(name.startsWith('$')) };
}
