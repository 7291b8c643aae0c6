// Imports are read from their tokens. They are a large part of most files, and the parser takes far longer over them.
import type { Span } from '../../../../../syntax/tree.js';
import type { Token } from './lexer.js';
import type { TokenList } from './token-list.js';

export interface WrittenImport extends Span {
  /** The names before the last part. */
  qualifiers: Token[];
  /** A name, or `*`. */
  last: Token;
  alias: Token | undefined;
  /** Where `import` and `as` stand. */
  keywords: number[];
  /** The index of the token after it. */
  next: number;
}

/** The import that starts at a token, if a sound one does. */
export function importAt(tokens: TokenList, first: number): WrittenImport | undefined {
  if (tokens.followsDot(first) || !tokens.isName(first + 1)) return undefined;
  const { start } = tokens.at(first);
  const qualifiers: Token[] = [];
  let at = first + 1;
  for (; tokens.at(at).kind === 'word' && tokens.text(at + 1) === '.'; at += 2) qualifiers.push(tokens.at(at));
  const last = tokens.at(at++);
  if (last.text !== '*' && (last.kind !== 'word' || (last.startsLine && !tokens.isName(at - 1)))) return undefined;
  const alias = tokens.text(at) === 'as' && tokens.isName(at + 1) ? tokens.at(at + 1) : undefined;
  const keywords = alias ? [start, tokens.at(at).start] : [start];
  if (alias) at += 2;
  if (tokens.text(at) === ';') at++;
  else if (!tokens.at(at).startsLine) return undefined;
  return { start, end: tokens.at(at - 1).end, qualifiers, last, alias, keywords, next: at };
}
