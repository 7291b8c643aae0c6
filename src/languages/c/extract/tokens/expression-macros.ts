// Macros inside expressions and lists: `va_arg(list, char *)`, `"%" PRIu64 "\n"`, `{ HEAD(a) HEAD(b) }`.
import type { Walk } from './regions.js';
import { isOpener, type Range, type TokenList } from './token-list.js';
import { looksLikeType } from './units.js';
import { looksLikeMacro } from './words.js';

const STATEMENT_KEYWORD = /^(?:return|break|continue|goto|if|for|while|do|switch|try)$/;
const OPERAND_END = /^(?:[)\]}>]|\+\+|--|\.\.\.)$/;
const OPERAND_START = /^(?:[-+*&!~([{.]|\+\+|--|::)$/;

export function walkExpressions(walk: Walk, { from, to }: Range): void {
  const { list } = walk;
  for (let at = from; at < to;) {
    if (list.isName(at)) at = walkName(walk, at, to);
 else if (!isOpener(list.text(at))) respellOperator(walk, at++);
    else at = walk.enter(at, list.text(at) === '{' && holdsStatements(list, at) ? 'statements' : 'expressions');
  }
}

/** The grammar lacks `order->*member` and `new Order*[size]`. */
function respellOperator({ list, draft }: Walk, at: number): void {
  if (list.text(at) === '->*') draft.replace(list, at, '+');
  else if (list.text(at) === '*' && list.text(at + 1) === '[' && list.isCpp) draft.replace(list, at, '');
}

/** The body of a lambda, and not a list of values. */
export const holdsStatements = (list: TokenList, opener: number): boolean =>
  list.some(list.inside(opener), (text) => text === ';' || STATEMENT_KEYWORD.test(text));

function walkName(walk: Walk, at: number, limit: number): number {
  const { list } = walk;
  const isCall = list.opens(at + 1, '(');
  const end = isCall ? list.after(at + 1) : at + 1;
  if (isCall && list.text(at) === 'offsetof') return list.text(end - 3) === ',' ? end : walk.hide(at, end, '0');
 const isMacro = looksLikeMacro(list.text(at));
  const isBesideString = list.kind(at - 1) === 'string' || (end < limit && list.kind(end) === 'string');
  const lacksComma = isMacro && isCall && end < limit && (list.isName(end) || list.text(end) === '{');
  if ((isBesideString || lacksComma) && !/^(?:\.|->|::)$/.test(list.text(at - 1))) return walk.hide(at, end);
  // `function<Order(int)>` is a type.
  return isCall && list.text(at - 1) !== '<' ? walkArguments(walk, at + 1) : at + 1;
}

/** Gives the place after the arguments. */
export function walkArguments(walk: Walk, opener: number): number {
  const { list, draft } = walk;
  const items = list.items(list.inside(opener));
  items.forEach((item, i) => {
    if (item.from === item.to) draft.replace(list, i === items.length - 1 ? item.from - 1 : item.to, '');
    else if (isExpression(list, item)) walk.add(item, 'expressions');
    else walk.hide(item.from, item.to, '0');
  });
  return list.after(opener);
}

function isExpression(list: TokenList, item: Range): boolean {
  const { from, to } = item;
  const [first, last] = [list.text(from), list.text(to - 1)];
  if (list.kind(from) === 'punctuation' && !OPERAND_START.test(first)) return false;
  if (list.kind(to - 1) === 'punctuation' && (!OPERAND_END.test(last) || from === to - 1)) return false;
  if (STATEMENT_KEYWORD.test(first) || (first === '{' && (!list.isCpp || holdsStatements(list, from)))) return false;
  return first !== '.' && !looksLikeType(list, item) && !list.some(item, (text) => text === ';');
}

/** `RED DEPRECATED = 1,` and the macros that write several enumerators. */
export function walkEnumerators(walk: Walk, region: Range): void {
  const { list } = walk;
  for (const item of list.items(region)) {
    const end = list.find(item, (text) => text === '=');
    let hasName = false;
    for (let at = item.from; at < end && list.isName(at);) {
      const isCall = list.opens(at + 1, '(');
      const next = isCall ? list.after(at + 1) : at + 1;
      if (isCall || hasName) walk.hide(at, next);
      else hasName = true;
      at = next;
    }
    if (!hasName && list.text(item.to) === ',') walk.draft.replace(list, item.to, '');
    walk.add({ from: end, to: item.to }, 'expressions');
  }
}
