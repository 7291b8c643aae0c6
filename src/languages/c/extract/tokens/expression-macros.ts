// Macros inside expressions and lists: `va_arg(list, char *)`, `"%" PRIu64 "\n"`, `{ HEAD(a) HEAD(b) }`.
import type { Walk } from './regions.js';
import { isOpener, type Range, type TokenList } from './token-list.js';
import { endOfPath, looksLikeType } from './units.js';
import { PRIMITIVES, looksLikeMacro } from './words.js';

const STATEMENT_KEYWORD = /^(?:return|break|continue|goto|if|for|while|do|switch|try|throw)$/;
/** The grammars have these as keywords. */
const SIZED_TYPE = /^(?:s?size|ptrdiff|u?intptr|u?int\d+|char\d+)_t$/;
const OPERAND_END = /^(?:[)\]}>]|\+\+|--|\.\.\.)$/;
const OPERAND_START = /^(?:[-+*&!~([{.]|\+\+|--|::)$/;

export function walkExpressions(walk: Walk, { from, to }: Range): void {
  const { list } = walk;
  for (let at = from; at < to;) {
    if (list.isName(at)) at = walkName(walk, at, to);
    else if (!isOpener(list.text(at))) respellOperator(walk, at++);
    else at = walkGroup(walk, at);
  }
}

function walkGroup(walk: Walk, opener: number): number {
  const { list, draft } = walk;
  const inside = list.inside(opener);
  if (list.text(opener) === '{')
    return walk.enter(opener, holdsStatements(list, opener) ? 'statements' : 'expressions');
  // The C++ grammar fails on the commas of `(a = 1, b)` and `decltype(a, b)`.
  const before = list.text(opener - 1);
  const isOperand = list.text(opener) === '(' && list.kind(opener - 1) === 'punctuation' && !/^[)\]>]$/.test(before);
  if (list.isCpp && (before === 'decltype' || (isOperand && list.some(inside, (text) => text === '='))))
    for (const { to } of list.items(inside).slice(0, -1)) draft.replace(list, to, '|');
  return walk.enter(opener, 'expressions');
}

/** The grammar lacks `order->*member`, `new const Order*[size]` and `order.operator->()`. */
function respellOperator({ list, draft }: Walk, at: number): void {
  if (list.text(at) === '->*') draft.replace(list, at, '+');
  else if (list.text(at) === 'const' && list.text(at - 1) === 'new') draft.replace(list, at, '');
  else if (list.text(at) === 'operator' && /^(?:\.|->)$/.test(list.text(at - 1))) {
    const [start = 0, end = 0] = [list.tokens[at]?.start, list.tokens[endOfPath(list, at) - 1]?.end];
    draft.write(start, '_'.repeat(end - start));
  } else if (list.text(at) === '*' && list.text(at + 1) === '[' && list.isCpp) draft.replace(list, at, '');
}

/** The body of a lambda, and not a list of values. */
const holdsStatements = (list: TokenList, opener: number): boolean =>
  list.some(list.inside(opener), (text) => text === ';' || STATEMENT_KEYWORD.test(text));

function walkName(walk: Walk, at: number, limit: number): number {
  const { list } = walk;
  const isCall = list.opens(at + 1, '(');
  const end = isCall ? list.after(at + 1) : at + 1;
  if (isCall && list.text(at) === 'offsetof') return list.text(end - 3) === ',' ? end : walk.hide(at, end, '0');
  const isMacro = looksLikeMacro(list.text(at));
  // `"a" RED RESET`, `64 KB` and `(CONST char *)`
  const followsValue =
    list.kind(at - 1) === 'string' ||
    (isMacro && (list.kind(at - 1) === 'number' || (list.isName(at - 1) && list.kind(at - 2) === 'string')));
  const precedesType =
    !isCall &&
    list.text(at - 1) === '(' &&
    (PRIMITIVES.has(list.text(end)) || (list.isName(end) && list.text(end + 1) + list.text(end + 2) === '*)'));
  const isSurplus = followsValue || precedesType || (end < limit && list.kind(end) === 'string');
  const lacksComma = isMacro && isCall && end < limit && (list.isName(end) || list.text(end) === '{');
  if ((isSurplus || lacksComma) && !/^(?:\.|->|::)$/.test(list.text(at - 1))) return walk.hide(at, end);
  // `function<Order(int)>` is a type.
  return isCall && list.text(at - 1) !== '<' ? walkArguments(walk, at + 1) : at + 1;
}

/** Gives the place after the arguments. */
function walkArguments(walk: Walk, opener: number): number {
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
  if (to === from + 1 && SIZED_TYPE.test(first)) return false;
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
