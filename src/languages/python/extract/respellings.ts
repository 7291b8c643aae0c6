// Valid Python that the grammar lacks, and what it is given to read instead.
import { blank, bracketPattern, type Respelling } from '../../../syntax/respelling.js';

const STRING_OR_COMMENT =
  /"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'|#.*/;
const SHORT_STRING_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|#[^\n]*\n/;

export const RESPELLINGS: Respelling[] = [
  [
    new RegExp(
      `(?=\\[)(?<=\\b(?:def|class|type)\\s+[\\p{L}\\p{N}_]+\\s*)${bracketPattern('[]', SHORT_STRING_OR_COMMENT)}`,
      'gu',
    ),
    defaultsAsBounds,
  ],
  [/^[^]+/g, withoutDedentsInBrackets],
  // `lazy import a`
  [/^([ \t]*)lazy +(import|from)\b/gm, (text, [, indent, keyword]) => `${indent}${keyword}`.padEnd(text.length)],
  // `{**part for part in parts}`
  [/\*\*(?<=\{\s*\*\*)(?=[^,{}]*\sfor\s)/g, blank],
];

/** `[T: Bound = Default]` is read as `[T: Bound : Default]`, which `visitTypeParameters` tells apart by the source. */
function defaultsAsBounds(list: string): string {
  let depth = 0;
  return list.replace(new RegExp(`${STRING_OR_COMMENT.source}|[()[\\]{}=]`, 'g'), (token) => {
    depth += depthChangeOf(token);
    return token === '=' && depth === 1 ? ':' : token;
  });
}

/** In brackets a line may be indented less than its statement, which the grammar takes for the end of the block. */
function withoutDedentsInBrackets(source: string): string {
  let depth = 0;
  let statementIndent = 0;
  const tokens = new RegExp(`(?:#.*)?\\r?\\n([ \\t]*)|${STRING_OR_COMMENT.source}|[()[\\]{}]`, 'g');
  return source.replace(tokens, (token, indent: string | undefined) => {
    if (indent === undefined) depth = Math.max(0, depth + depthChangeOf(token));
    else if (depth === 0) statementIndent = indent.length;
    else if (indent.length < statementIndent) return ' '.repeat(token.length);
    return token;
  });
}

const depthChangeOf = (token: string): number => ('([{'.includes(token) ? 1 : ')]}'.includes(token) ? -1 : 0);
