// Finds the `}` that ends a piece of JavaScript in markup, which only its strings, comments and braces can hide.
import { endOfMatch } from '../../../../syntax/scanning.js';

const TOKEN =
  /\s+|\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?|[\p{ID_Continue}$]+|=>|[^]/uy;
const TEMPLATE_TEXT = /(?:[^`\\$]|\\[^]?|\$(?!\{))*(?:`|\$\{|$)/y;
const REGEX = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,500}\//y;
const TAG = /<(?:[\p{L}_$>]|!--)/uy;
/** After these a value comes, so that `/` starts a regular expression and `<` a tag. */
const BEFORE_VALUE = /^(?:[(,=:[!&|?;{]|=>|return|if)$/;

/** Gives -1 if the code never ends. `skipTag` reads markup that stands for a value, and says where that ends. */
export function endOfCode(source: string, start: number, skipTag?: (at: number) => number): number {
  /** For each open brace, whether it is the `${` of a template. */
  const open: boolean[] = [];
  let expectsValue = true;
  for (let at = start; at < source.length;) {
    if (expectsValue && skipTag && endOfMatch(TAG, source, at) > at) {
      at = skipTag(at);
      continue;
    }
    const token = source.slice(at, endOfMatch(TOKEN, source, at));
    if (token === '}' && open.length === 0) return at;
    at = Math.max(at + token.length, token === '/' && expectsValue ? endOfMatch(REGEX, source, at) : at);
    if (/^(?:\s|\/[/*])/.test(token)) continue;
    expectsValue = BEFORE_VALUE.test(token);
    if (token === '{') open.push(false);
    else if (token === '`' || (token === '}' && open.pop())) {
      at = endOfMatch(TEMPLATE_TEXT, source, at);
      expectsValue = source[at - 1] === '{';
      if (expectsValue) open.push(true);
    }
  }
  return -1;
}
