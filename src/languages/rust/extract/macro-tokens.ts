// Splits the text of a macro's rules and invocations into token trees. The syntax tree has dropped their commas.
import type { Span } from '../../../syntax/tree.js';

export interface Token extends Span {
  /** For a group, its opening bracket. */
  text: string;
  children: Token[] | undefined;
}

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|[bc]?r(#*)"[^]*?"\1|[bc]?"(?:[^"\\]|\\[^])*"|b?'(?:[^'\\]|\\[^']*.?)'|\d\w*(?:\.\d\w*)?|['$]?[\p{L}_][\p{L}\p{N}_]*|::|=>|->|[=!]=|\.\.=?|\S/gu;

/** The tokens between the brackets at the ends of `group`. */
export function tokensInside(source: string, group: Span): Token[] {
  const top: Token[] = [];
  const open: Token[] = [];
  for (const { 0: text, index } of source.slice(group.start + 1, group.end - 1).matchAll(TOKEN)) {
    if (text.startsWith('//') || text.startsWith('/*')) continue;
    const start = group.start + 1 + index;
    const end = start + text.length;
    if (')]}'.includes(text)) {
      const closed = open.pop();
      if (closed) closed.end = end;
      continue;
    }
    const token: Token = { text, start, end, children: '([{'.includes(text) ? [] : undefined };
    (open.at(-1)?.children ?? top).push(token);
    if (token.children) open.push(token);
  }
  return top;
}

/** `$( ... ),*` */
export interface Repetition {
  group: Token;
  separator: string | undefined;
  /** `*`, `+` or `?`. */
  operator: Token;
  /** How many tokens it takes up. */
  length: number;
}

const isOperator = (token: Token | undefined): token is Token => token !== undefined && '*+?'.includes(token.text);

export function repetitionAt(tokens: readonly Token[], at: number): Repetition | undefined {
  if (tokens[at]?.text !== '$') return undefined;
  const [group, second, third] = tokens.slice(at + 1, at + 4);
  if (group?.text !== '(' || !second) return undefined;
  const separator = second.text;
  // In `$($x)+*` the plus separates.
  if (isOperator(third) && (!'*+?'.includes(separator) || third.start === second.end))
    return { group, separator, operator: third, length: 4 };
  return isOperator(second) ? { group, separator: undefined, operator: second, length: 3 } : undefined;
}
