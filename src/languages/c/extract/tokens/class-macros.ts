// Macros around the name of a class or namespace: `class EXPORT Order final : Base {`, `} PACKED;`.
import type { Region, Walk } from './regions.js';
import type { Range } from './token-list.js';
import { readHead, type Unit } from './units.js';
import { looksLikeAnnotation } from './words.js';

/** Gives the place after the body, or undefined if the keyword at `tag` starts none. */
export function walkClass(walk: Walk, tag: number, limit: number): number | undefined {
  const { list } = walk;
  const isEnum = list.text(tag) === 'enum';
  const from = isEnum && /^(?:class|struct)$/.test(list.text(tag + 1)) ? tag + 2 : tag + 1;
  const { units: all, end } = readHead(list, { from, to: limit }, '');
  const units = all.filter(({ name }, i) => i === 0 || name !== 'final');
  const isAttribute = ({ opener, mayBeMacro }: Unit) => opener !== undefined && mayBeMacro;
  const names = units.filter((unit) => !isAttribute(unit));
  if (names.some(({ sort, opener }) => (sort !== 'word' && sort !== 'path') || opener !== undefined)) return undefined;

  const [first] = units;
  const isForward = list.text(end) === ';' && first && (list.text(tag) === 'class' || looksLikeAnnotation(first.name));
  const opener = list.text(end) === ':' ? list.find({ from: end, to: limit }, (text) => /^[{;]$/.test(text)) : end;
  // `struct order NEW_ORDER(int id) {` is a function.
  const hasBody = list.opens(opener, '{') && !(names.length > 0 && units.at(-1) !== names.at(-1));
  if (!hasBody && !isForward) return undefined;

  const name = names.findLast(({ mayBeMacro }) => !mayBeMacro) ?? names.at(-1);
  for (const unit of units) if (unit !== name && unit.sort === 'word') walk.hide(unit.from, unit.to);
  if (!hasBody) return end;
  if (!list.isCpp && opener > end) walk.hide(end, opener);
  const className = name ? nameOfClass(walk, name) : '';
  const after = walk.enter(opener, isEnum ? 'enumerators' : 'declarations', className);
  return walkAfterBody(walk, { from: after, to: limit }, list.text(tag - 1) === 'typedef');
}

/** The `Box` of `a::Box<int>`. */
function nameOfClass({ list }: Walk, unit: Unit): string {
  return unit.name === '>' ? list.text(list.find(unit, (text) => text === '<') - 1) : unit.name;
}

function walkAfterBody(walk: Walk, range: Range, needsName: boolean): number {
  const { units } = readHead(walk.list, range, '');
  const words = units.filter(({ sort }) => sort === 'word');
  const name =
    words.find(({ mayBeMacro }) => !mayBeMacro) ??
    words.find(({ name, opener }) => opener === undefined && !looksLikeAnnotation(name) && !name.startsWith('__')) ??
    (needsName ? words.at(-1) : undefined);
  for (const unit of words) if (unit !== name && unit.mayBeMacro) walk.hide(unit.from, unit.to);
  return range.from;
}

/** `namespace std VISIBLE(default) {` */
export function walkNamespace(walk: Walk, keyword: number, { to }: Region): number {
  const { list } = walk;
  const opener = list.find({ from: keyword, to }, (text) => text === '{' || text === ';');
  if (!list.opens(opener, '{')) return opener + 1;
  const { units } = readHead(list, { from: keyword + 1, to: opener }, '');
  const name = units.find(({ mayBeMacro }) => !mayBeMacro) ?? units.find((unit) => unit.opener === undefined);
  for (const unit of units) if (unit !== name && unit.mayBeMacro) walk.hide(unit.from, unit.to);
  return walk.enter(opener, 'declarations');
}
