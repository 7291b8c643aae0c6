// The comment and string syntax that several languages share. Each `syntax.ts` picks its own from these.
import type { LexicalSyntax } from '../syntax/dialect.js';

export const DOUBLE_QUOTED = /"(?:[^"\\]|\\[^])*"/u;
export const SINGLE_QUOTED = /'(?:[^'\\\n]|\\[^])*'/u;
/** Java's text blocks and C#'s raw strings. */
export const THREE_OR_MORE_QUOTES = /(?<quotes>"{3,})[^]*?\k<quotes>/u;

/** Line and block comments as C has them. */
export const C_COMMENTS: Omit<LexicalSyntax, 'strings'> = {
  comment: /\/\/.*|\/\*[^]*?\*\//u,
};
