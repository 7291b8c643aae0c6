// Reads the head of a declaration as a row of units: `API const Order* find(int id) REQUIRES(lock)` has five.
import type { Range, TokenList } from './token-list.js';
import { PRIMITIVES, SPECIFIERS, TAGS, TYPE_OPERATORS, looksLikeMacro } from './words.js';

export interface Unit extends Range {
  /** A `word` is one name, and a `path` has `::`, `<>`, `~` or `operator`. A `group` is the `(*f)` of `int (*f)(int)`. */
  sort: 'type' | 'word' | 'path' | 'pointer' | 'group';
  /** The last name in it. */
  name: string;
  /** The place of the `(` that follows its name, if it has one. */
  opener: number | undefined;
  mayBeMacro: boolean;
}

export interface Head {
  units: Unit[];
  /** The place after the last unit. */
  end: number;
}

const MAX_UNITS = 32;

/** `className` is that of the class around it, whose name is no macro however it is spelt. */
export function readHead(list: TokenList, { from, to }: Range, className: string): Head {
  const units: Unit[] = [];
  let at = from;
  while (at < to && units.length < MAX_UNITS) {
    const text = list.text(at);
    if ((list.kind(at) === 'keyword' && SPECIFIERS.has(text)) || isVirtualSpecifier(list, at, units)) at++;
    else if (followsParameters(units) && (text === 'noexcept' || text === 'throw'))
      at = list.opens(at + 1, '(') ? list.after(at + 1) : at + 1;
    else if (text === '[' && units.length > 0) at = list.after(at);
    else {
      const unit = unitAt(list, at, className);
      if (!unit || unit.to > to) break;
      units.push(unit);
      at = unit.to;
    }
  }
  return { units, end: at };
}

const followsParameters = (units: readonly Unit[]) =>
  units.some(({ opener, sort }) => opener !== undefined || sort === 'group');

const isVirtualSpecifier = (list: TokenList, at: number, units: readonly Unit[]) =>
  list.isCpp && (list.text(at) === 'override' || list.text(at) === 'final') && followsParameters(units);

const plain = (sort: Unit['sort'], from: number, to: number): Unit => ({
  sort,
  from,
  to,
  name: '',
  opener: undefined,
  mayBeMacro: false,
});

function unitAt(list: TokenList, at: number, className: string): Unit | undefined {
  const text = list.text(at);
  if (text === '*' || text === '&' || text === '&&') return plain('pointer', at, at + 1);
  if (list.opens(at, '(')) {
    const end = list.after(at);
    return plain('group', at, list.opens(end, '(') ? list.after(end) : end);
  }
  if (list.kind(at) === 'keyword' && text !== 'operator') {
    if (PRIMITIVES.has(text)) return plain('type', at, at + 1);
    if (TAGS.has(text)) return plain('type', at, endOfPath(list, at + 1));
    return TYPE_OPERATORS.has(text) && list.opens(at + 1, '(') ? plain('type', at, list.after(at + 1)) : undefined;
  }
  const end = endOfPath(list, at);
  if (end === at) return undefined;
  const isWord = end === at + 1;
  const opener = list.opens(end, '(') && !isNestedDeclarator(list, end) ? end : undefined;
  return {
    sort: isWord ? 'word' : 'path',
    from: at,
    to: opener === undefined ? end : list.after(opener),
    name: list.text(end - 1),
    opener,
    mayBeMacro: isWord && text !== className && looksLikeMacro(text),
  };
}

/** The first parentheses of `Order (*load)(int)`, `Order (load)(int)` and `Order (&all)[2]`. */
function isNestedDeclarator(list: TokenList, opener: number): boolean {
  const { from, to } = list.inside(opener);
  const next = list.text(to + 1);
  if ((next !== '(' && next !== '[') || from === to) return false;
  // In `API(Order *) (load)(int)`, it is the second.
  return list.text(to - 1) !== '*' && !(next === '(' && list.text(list.after(to + 1)) === '(');
}

/** The place after `a::B<int>::~B` or `operator+=`. It is `from` if no name starts there. */
export function endOfPath(list: TokenList, from: number): number {
  let at = list.isCpp && list.text(from) === '::' ? from + 1 : from;
  for (;;) {
    if (list.isCpp && list.text(at) === 'operator') return endOfOperator(list, at + 1);
    if (list.isCpp && (list.text(at) === '~' || (at > from && list.text(at) === 'template'))) at++;
    if (!list.isName(at)) return list.text(at - 1) === '::' ? at : from;
    const isMacro = looksLikeMacro(list.text(at));
    at = list.afterTemplateArguments(at + 1);
    // In `API ::a::B`, the space says that the path starts anew.
    const isApart = isMacro && list.tokens[at - 1]?.end !== list.tokens[at]?.start;
    if (list.text(at) !== '::' || isApart) return at;
    at++;
  }
}

/** The longest name of an operator, such as that of a conversion to a type with arguments. */
const MAX_OPERATOR_TOKENS = 24;

function endOfOperator(list: TokenList, from: number): number {
  if (list.text(from) === '(') return from + 2;
  return list.find({ from, to: from + MAX_OPERATOR_TOKENS }, (text) => text === '(' || text === ';');
}

/** Whether some item is a type, or a type with a name, and so no expression. */
export function looksLikeParameters(list: TokenList, opener: number): boolean {
  return list.items(list.inside(opener)).some((item) => looksLikeType(list, item));
}

export function looksLikeType(list: TokenList, { from, to }: Range): boolean {
  const first = list.text(from);
  if (list.kind(from) === 'keyword') {
    // `int(x)` and `typename T::Size(1)` are conversions.
    const isConversion = first === 'typename' || /^[({]$/.test(list.text(from + 1));
    if ((PRIMITIVES.has(first) || TAGS.has(first) || SPECIFIERS.has(first)) && !isConversion) return true;
  }
  const last = list.text(to - 1);
  if (to - from > 1 && (last === '*' || last === '&' || last === '&&')) return true;
  const end = endOfPath(list, from);
  return end > from && end < to && (list.isName(end) || list.text(end) === 'const');
}
