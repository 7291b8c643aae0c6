// Files that list the siblings of something new, but not it. A field is usually added to every layer that has the others.
import { append } from '../../../base/collections.js';
import { fileNameOf } from '../../../base/paths.js';
import { MAX_HOLDERS, isRecordOfThePast, type Inquiry } from './clues.js';
import type { Family } from './families.js';
import { partsOf, termOf, type TermSearch } from './terms.js';

/** A file has few siblings in common with another by chance, so those count more. */
const STRENGTH_OF_FILES = 3;
const MAX_LIKELY = 8;
const LINES_PER_SIBLING = 6;
const SHOWN_SIBLINGS = 2;

export function addSiblingClues(inquiry: Inquiry, families: readonly Family[], search: TermSearch): void {
  const holdersOf = (word: string) => search.holders.get(termOf(word)) ?? [];
  const rarityOf = (word: string) => search.rarityOf(termOf(word));
  const weightOf = (words: readonly string[]) => words.reduce((sum, word) => sum + rarityOf(word), 0);
  for (const { kind, added, siblings, path: from } of families) {
    const [name = ''] = added.toSorted((a, b) => holdersOf(a).length - holdersOf(b).length);
    const done = new Set([from, ...holdersOf(name)]);
    const listed = new Map<string, string[]>();
    for (const sibling of siblings.toSorted((a, b) => rarityOf(b) - rarityOf(a)))
      for (const path of holdersOf(sibling)) if (!done.has(path)) append(listed, path, sibling);
    const whole = weightOf(siblings);
    const open = Array.from(listed, ([path, words]) => ({ path, words, share: weightOf(words) / whole }));
    const total = open.reduce((sum, { share }) => sum + share ** 2, 0);
    // Something new that no other changed file has is probably only begun. Otherwise the author has chosen its layers.
    const isAlone = holdersOf(name).every((path) => path === from || !inquiry.changedPaths.has(path));
    const hasMost = ({ length }: readonly string[]) => length > 1 && length >= siblings.length * (isAlone ? 1 / 2 : 2 / 3);
    const isCommon = open.filter(({ words }) => hasMost(words)).length > MAX_LIKELY;
    const isPressing = isAlone ? kind === 'data' || kind === 'keys' : kind === 'data' && !isCommon;
    const pressed = new Set<string>();
    for (const { path, words, share } of open.sort((a, b) => b.share - a.share).slice(0, MAX_HOLDERS)) {
      const mayBeLikely = isPressing && (pressed.size < MAX_LIKELY || pressed.has(inquiry.twinsOf(path))) && hasMost(words) && mayNeedAll(inquiry, path, words);
      const listLine = mayBeLikely ? lineOfList(inquiry, path, words) : undefined;
      if (listLine) pressed.add(inquiry.twinsOf(path));
      const more = words.length > SHOWN_SIBLINGS ? ` and ${words.length - SHOWN_SIBLINGS} more` : '';
      inquiry.add(path, {
        signal: 'sibling',
        strength: ((kind === 'files' ? STRENGTH_OF_FILES : 1) * share ** 2) / Math.sqrt(1 + total),
        reason:
          words.length > 1 || siblings.length === 1
            ? {
                kind: 'sibling',
                certainty: listLine ? 'likely' : 'hint',
                isVague: !hasMost(words),
                explain: () => ({
                  line: listLine ?? inquiry.lineOf(path, termOf(words[0] ?? '')),
                  detail: `lacks ${name}, new in ${fileNameOf(from)}, but has its siblings ${words.slice(0, SHOWN_SIBLINGS).join(', ')}${more}`,
                }),
              }
            : undefined,
      });
    }
  }
}

/** A test may leave a field out, and two plain words, such as `name` and `title`, may stand anywhere. */
function mayNeedAll(inquiry: Inquiry, path: string, words: readonly string[]): boolean {
  const isTelling = words.length > 2 || words.flatMap(partsOf).length > 3;
  return isTelling && !inquiry.isTest(path) && !isRecordOfThePast(path) && inquiry.view.texts?.get(path)?.kind !== 'prose';
}

/** Where the words first stand close together, if they do. */
function lineOfList(inquiry: Inquiry, path: string, words: readonly string[]): number | undefined {
  const linesByWord = words.map((word) => Array.from(inquiry.placesOf(path, termOf(word)), ({ line }) => line));
  const starts = linesByWord.flat().sort((a, b) => a - b);
  const reach = LINES_PER_SIBLING * words.length;
  return starts.find((start) => linesByWord.every((lines) => lines.some((line) => line >= start && line <= start + reach)));
}
