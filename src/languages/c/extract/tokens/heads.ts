// A declaration has one type and one name, so any further word in its head is a macro, whatever a header makes of it.
import type { Draft } from './draft.js';
import type { Range, TokenList } from './token-list.js';
import { looksLikeParameters, type Unit } from './units.js';
import { looksLikeAnnotation, looksLikeMacro } from './words.js';

/** The unit that a head declares, if it declares any. */
export function nameAmong(list: TokenList, units: readonly Unit[]): Unit | undefined {
  const isNamed = ({ sort }: Unit) => sort === 'word' || sort === 'path';
  const sure =
    units.findLast(
      (unit, i) => unit.opener !== undefined && !unit.mayBeMacro && (i > 0 || !units.some(isDeclarator)),
    ) ??
    units.find(({ sort }) => sort === 'group') ??
    units.findLast(({ opener }, i) => i > 0 && opener !== undefined && looksLikeParameters(list, opener));
  if (sure) return sure;
  const firm = units.findLast(({ mayBeMacro, sort }) => !mayBeMacro && sort !== 'pointer');
  const place = firm ? units.indexOf(firm) : -1;
  const [before, after] = [units.slice(0, Math.max(0, place)), units.slice(place + 1)];
  // `DWORD count UNUSED` declares its second word, and `API Status OK` its third.
  const hasType =
    before.some(({ mayBeMacro }) => !mayBeMacro) || after.length === 0 || /^[a-z](?!\w*_t$)/.test(firm?.name ?? '');
  if (firm && isNamed(firm) && place > 0 && hasType && !after.some(({ sort }) => sort === 'pointer')) return firm;
  const named = units.filter((unit, i) => i > Math.max(0, place, units.findLastIndex(isPointer)) && isNamed(unit));
  return firm ? named[0] : named.at(-1);
}

const isPointer = ({ sort }: Unit) => sort === 'pointer';

/** The `load` of `PyAPI_FUNC(int) load;`. */
const isDeclarator = ({ sort, mayBeMacro }: Unit, place: number) =>
  place > 0 && (sort === 'word' || sort === 'group') && !mayBeMacro;

/** Constructors, destructors and conversions have no type before them. */
export function needsNoType(list: TokenList, { from, to, opener = to, name }: Unit, className: string): boolean {
  if (!list.isCpp || opener === to) return false;
  const texts = list.tokens.slice(from, opener).map(({ text }) => text);
  const operatorAt = texts.indexOf('operator');
  if (operatorAt >= 0)
    return list.isWord(from + operatorAt + 1) && !/^(?:new|delete)$/.test(texts[operatorAt + 1] ?? '');
  return (
    texts.includes('~') ||
    (texts.length === 1 ? name === className : texts.indexOf(name) < texts.length - 1 && name !== '>')
  );
}

/** Hides what is neither the type nor the name. */
export function hideSurplus(list: TokenList, draft: Draft, units: readonly Unit[], name: Unit, isTyped: boolean): void {
  const place = units.indexOf(name);
  const before = units.slice(0, place);
  const type = isTyped ? typeAmong(before) : undefined;
  for (const unit of before) {
    if (unit === type && unit.opener !== undefined) respellMacroType(list, draft, unit, unit.opener);
    else if (unit !== type && unit.sort === 'word') hideLeading(list, draft, unit);
  }
  const after = units.slice(place + 1);
  // The old way to declare parameters: `int add(a, b) int a;`
  const isOldStyle = !list.isCpp && after.length > 1 && after.at(-1)?.mayBeMacro === false;
  for (const unit of isOldStyle ? [] : after) if (unit.sort === 'word') draft.hideRange(list, unit);
  if (name.sort === 'group') hideCallingConvention(list, draft, name.from + 1);
}

function typeAmong(units: readonly Unit[]): Unit | undefined {
  const pointerAt = units.findIndex(isPointer);
  const candidates = pointerAt < 0 ? units : units.slice(0, pointerAt);
  const words = candidates.filter(({ opener }) => opener === undefined);
  return (
    words.find(({ sort }) => sort !== 'word') ??
    words.findLast(({ mayBeMacro }) => !mayBeMacro) ??
    words.findLast(({ name }) => !looksLikeAnnotation(name)) ??
    candidates.findLast(({ opener }) => opener !== undefined) ??
    candidates.at(-1)
  );
}

export function hideLeading(list: TokenList, draft: Draft, unit: Unit): void {
  draft.hideRange(list, unit);
  // One on a line of its own may as well stand for a statement.
  if (!list.startsLine(unit.to) || looksLikeAnnotation(unit.name))
    for (const token of list.tokens.slice(unit.from, unit.to)) token.leads = 'specifier';
}

/** `EXPORT(char *) name()` gives a `char *`. What `LIST_OF(order) all` is, only the macro's name says. */
function respellMacroType(list: TokenList, draft: Draft, unit: Unit, opener: number): void {
  const holdsType = looksLikeAnnotation(unit.name) || looksLikeParameters(list, opener);
  if (!holdsType || list.items(list.inside(opener)).length !== 1)
    return draft.hideRange(list, { from: opener, to: unit.to });
  hideLeading(list, draft, { ...unit, to: opener });
  const token = list.tokens[opener];
  if (token) token.leads = 'specifier';
  for (const at of [opener, unit.to - 1]) draft.replace(list, at, '');
}

/** The `WINAPI` of `int (WINAPI *run)(void)`. The grammar also fails on the `Job::` of `int (Job::*run)()`. */
function hideCallingConvention(list: TokenList, draft: Draft, at: number): void {
  if (list.isName(at) && list.text(at + 1) === '*') draft.hideRange(list, { from: at, to: at + 1 });
  else if (list.text(at + 1) === '::' && list.text(at + 2) === '*') draft.hideRange(list, { from: at, to: at + 2 });
  else if (list.text(at) === '*' && list.isName(at + 1) && list.isName(at + 2))
    draft.hideRange(
      list,
      looksLikeMacro(list.text(at + 1)) ? { from: at + 1, to: at + 2 } : { from: at + 2, to: at + 3 },
    );
}

/** The `OF((int size))` by which old code hides a prototype's parameters from older compilers. */
export function unwrapParameters(list: TokenList, draft: Draft, { from, to, opener }: Unit): Range | undefined {
  if (opener === undefined || !list.opens(opener + 1, '(') || list.after(opener + 1) !== to - 1) return undefined;
  if (!looksLikeParameters(list, opener + 1)) return undefined;
  draft.hideRange(list, { from, to: opener });
  for (const at of [opener, to - 1]) draft.replace(list, at, '');
  return list.inside(opener + 1);
}
