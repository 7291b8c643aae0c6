// Macros in and between declarations: `API int load(void) REQUIRES(lock);`, `DISALLOW_COPY(Order);`, `TEST(Cart, Adds) {`.
import { walkClass } from './class-macros.js';
import { hideLeading, hideSurplus, nameAmong, needsNoType, unwrapParameters } from './heads.js';
import type { Region, Walk } from './regions.js';
import type { Range, TokenList } from './token-list.js';
import { looksLikeParameters, readHead, type Head, type Unit } from './units.js';
import { TAGS } from './words.js';

/** Macros before one of these are no part of what it starts. */
const STARTS_ANEW =
  /^(?:namespace|template|using|public|private|protected|static_assert|_Static_assert|if|else|for|while|do|switch|case|default|return|break|continue|goto|try)$/;

/** Goes through what may be a declaration, and gives the place after it. */
export function walkDeclaration(walk: Walk, from: number, region: Region): number {
  const { list, draft } = walk;
  const { to, className } = region;
  const head = readHead(list, { from, to }, className);
  const { units, end } = head;
  const firm = units.find(({ mayBeMacro }) => !mayBeMacro);

  if (firm?.sort === 'type' && TAGS.has(list.text(firm.from))) {
    const after = walkClass(walk, firm.from, to);
    if (after !== undefined) {
      for (const unit of units.slice(0, units.indexOf(firm))) hideLeading(list, draft, unit);
      return walkRest(walk, after, region);
    }
  }
  const isLinkage = list.text(end - 1) === 'extern' && list.kind(end) === 'string';
  if (units.length > 0 && !firm && (end >= to || isLinkage || STARTS_ANEW.test(list.text(end)))) {
    for (const unit of units) hideMacro(walk, unit, region);
    return units.at(-1)?.to ?? end;
  }

  const name = nameAmong(list, units);
  const isTyped = !name || !needsNoType(list, name, className);
  if (!name || (isTyped && name === units[0]) || (!firm && isMacroCall(list, name)))
    return walkWithoutName(walk, from, head, region);

  const wrapper = name.opener === undefined && name.sort === 'word' ? units[units.indexOf(name) + 1] : undefined;
  const parameters = wrapper && unwrapParameters(list, draft, wrapper);

  hideSurplus(list, draft, parameters ? units.filter((unit) => unit !== wrapper) : units, name, isTyped);
  return walkDeclarator(walk, parameters ? { ...name, opener: parameters.from - 1 } : name, end, region);
}

/** With only macros in a head, `A(x) B(y);` is two of them, and `BOOL OPEN(int id);` a function. */
const isMacroCall = (list: TokenList, { opener }: Unit) =>
  opener !== undefined && list.after(opener) > opener + 2 && !looksLikeParameters(list, opener);

function hideMacro(walk: Walk, { from, to }: Range, { holds }: Region): number {
  if (holds === 'declarations') walk.draft.macroDeclarations.push(walk.list.tokens[from]?.start ?? 0);
  return walk.hide(from, to);
}

function walkDeclarator(walk: Walk, name: Unit, end: number, region: Region): number {
  const { list, draft } = walk;
  const opener = name.sort === 'group' ? list.after(name.from) : name.opener;
  if (opener === undefined || !list.opens(opener, '(')) return walkRest(walk, end, region);
  const hasArguments = list.after(opener) > opener + 2 && !looksLikeParameters(list, opener);
  if (region.holds === 'statements' && list.isCpp && name.sort === 'word' && hasArguments) {
    // The grammar would take `Lock lock(mutex);` for a function's prototype.
    draft.replace(list, opener, '{');
    draft.replace(list, list.after(opener) - 1, '}');
    walk.enter(opener, 'expressions');
    return walkRest(walk, end, region);
  }
  walk.enter(opener, 'parameters');
  const hasInitialisers = list.text(end) === ':';
  const isBody = (at: number) => !hasInitialisers || /^(?:[)}]|\.\.\.)$/.test(list.text(at - 1));
  const stop = list.find(
    { from: end, to: region.to },
    (text, at) => text === ';' || text === '=' || (text === '{' && isBody(at)),
  );
  if (list.text(stop) !== '{') return walkRest(walk, end, region);
  walk.add({ from: end, to: stop }, 'expressions');
  return walk.enter(stop, 'statements');
}

/** What has no type, or no name, is a statement inside a function. Elsewhere it is the call of a macro. */
function walkWithoutName(walk: Walk, from: number, { units, end }: Head, region: Region): number {
  const { list, draft } = walk;
  const last = units.at(-1);
  if (region.holds === 'statements' || !last || units.some(({ sort }) => sort === 'type'))
    return walkRest(walk, from, region);
  const call = units.find(({ opener }) => opener !== undefined);
  if (call && list.opens(end, '{')) {
    const head = units.findLast(({ opener, name }) => opener !== undefined && name.includes('TEST')) ?? call;
    const tokens = list.tokens.slice(head.from, head.to);
    const [first] = list.tokens.slice(from, end);
    walk.hide(from, end);
    if (first) draft.macroHeads.set(first.start, tokens);
    draft.write(first?.start ?? 0, (tokens.at(-1)?.end ?? 0) - (first?.start ?? 0) > 4 ? 'a b()' : 'b()');
    return walk.enter(end, 'statements');
  }
  // `BENCHMARK(sort)->Range(1, 8);`
  const goesOn = call && /^(?:->|[.=;])$/.test(list.text(end));
  const to =
    goesOn || list.text(end) === ';' ? list.find({ from: end, to: region.to }, (text) => text === ';') + 1 : last.to;
  return hideMacro(walk, { from, to: Math.min(to, region.to) }, region);
}

/** Goes on to the end of a statement, and gives the place after it. */
export function walkRest(walk: Walk, from: number, { to }: Region): number {
  const end = walk.list.find({ from, to }, (text) => text === ';');
  walk.add({ from, to: end }, 'expressions');
  return end + 1;
}

/** `IN const char * RESTRICT name UNUSED` */
export function walkParameters(walk: Walk, region: Region): void {
  const { list, draft } = walk;
  for (const item of list.items(region)) {
    const { units, end } = readHead(list, item, '');
    const name = units.length > 2 ? nameAmong(list, units) : undefined;
    if (name && name !== units[0]) hideSurplus(list, draft, units, name, true);
    // The grammar lacks `void* = 0` and `Options options = {}`.
    if (list.text(end) === '=' && list.text(end - 1) === '*') draft.replace(list, end - 1, '');
    if (list.text(end) === '=' && list.text(end + 1) === '{') walk.hide(end + 1, item.to, '0');
    else walk.add({ from: end, to: item.to }, 'expressions');
  }
}
