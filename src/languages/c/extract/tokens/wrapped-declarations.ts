// Macros that take a declaration, whole or in pieces, and give it back: `DEPRECATED(int open(void));`.
import type { Walk } from './regions.js';
import type { Range } from './token-list.js';
import { looksLikeType, readHead } from './units.js';
import { looksLikeMacro } from './words.js';

/** Leaves the parser the declaration alone, and gives the place at which the walk goes on. Undefined if there is none. */
export function unwrapDeclaration(walk: Walk, macro: number): number | undefined {
  const { list } = walk;
  const end = list.after(macro + 1);
  const items = list.items(list.inside(macro + 1));
  const [first] = items;
  if (!first || !looksLikeMacro(list.text(macro))) return undefined;
  if (/^MOCK_METHOD\d*$/.test(list.text(macro))) return unwrapMock(walk, macro, items);
  const isPrototype =
    looksLikeType(list, first) && readHead(list, first, '').units.some(({ opener }) => opener !== undefined);
  if (!isPrototype || list.text(first.to - 1) !== ')' || !/^[{;]$/.test(list.text(end))) return undefined;
  keepOnly(walk, macro, [first]);
  walk.add(first, 'parameters');
  return end;
}

/** GoogleMock's `MOCK_METHOD(int, load, (int id), (const, override))`, and the older `MOCK_METHOD1(load, int(int id))`. */
function unwrapMock(walk: Walk, macro: number, items: readonly Range[]): number | undefined {
  const { list } = walk;
  const [first, second, parameters, specifiers] = items;
  if (!first || !second) return undefined;
  const bare = (item: Range) => (list.text(item.from) === '(' ? list.inside(item.from) : item);
  const qualifiers = specifiers ? list.items(bare(specifiers)).filter(({ from, to }) => to === from + 1) : [];
  const signature = { from: list.find(second, (text) => text === '('), to: second.to };
  keepOnly(walk, macro, parameters ? [bare(first), second, parameters, ...qualifiers] : [first, signature]);
  return list.after(macro + 1);
}

function keepOnly(walk: Walk, macro: number, kept: readonly Range[]): void {
  const { list } = walk;
  for (const token of list.tokens.slice(macro, macro + 2)) token.leads = 'specifier';
  let from = macro;
  for (const range of kept) {
    walk.hide(from, range.from);
    from = range.to;
  }
  walk.hide(from, list.after(macro + 1));
}
