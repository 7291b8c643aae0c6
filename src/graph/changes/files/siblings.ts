// Files that list the siblings of something new, but not it. A field is usually added to every layer that has the others.
import { append, firstAbove } from '../../../base/collections.js';
import { fileNameOf } from '../../../base/paths.js';
import { MAX_HOLDERS, isRecordOfThePast, type Inquiry } from './clues.js';
import type { Family } from './families.js';
import { partsOf, termOf, type TermSearch } from './terms.js';

/** A file that has some of a family's siblings. */
interface Listing {
  path: string;
  /** Rarest first. */
  words: string[];
  /** Their part of the rarity of all the siblings. */
  share: number;
}

/** A file seldom names the files of a folder by chance, so those count more. */
const STRENGTH_OF_FILES = 3;
const MAX_LIKELY = 8;
const LINES_PER_SIBLING = 6;
const SHOWN_SIBLINGS = 2;
/**
 * The share of the siblings that makes a file `likely`. Once the new one is used or stands in another changed file, the
 * author has probably chosen where it belongs, so it takes more.
 */
const LIKELY_SHARE = { whileAlone: 0.5, onceSpread: 0.9 };

export function addSiblingClues(inquiry: Inquiry, families: readonly Family[], search: TermSearch): void {
  const holdersOf = (word: string) => search.holders.get(termOf(word)) ?? [];
  for (const family of families) {
    const { kind, added, siblings, path: from } = family;
    const [name = ''] = added.toSorted((a, b) => holdersOf(a).length - holdersOf(b).length);
    const listings = listingsOf(siblings, new Set([from, ...holdersOf(name)]), search);
    const total = listings.reduce((sum, { share }) => sum + share ** 2, 0);
    const isAlone =
      !family.isInUse && holdersOf(name).every((path) => path === from || !inquiry.changedPaths.has(path));
    const likely = new Set<string>();
    for (const listing of listings.slice(0, MAX_HOLDERS)) {
      const { path, words, share } = listing;
      const hasRoom = likely.size < MAX_LIKELY || likely.has(inquiry.twinsOf(path));
      const listLine =
        hasRoom && mayNeedAll(inquiry, family, listing, isAlone) ? lineOfList(inquiry, listing) : undefined;
      if (listLine) likely.add(inquiry.twinsOf(path));
      const more = words.length > SHOWN_SIBLINGS ? ` and ${words.length - SHOWN_SIBLINGS} more` : '';
      const explain = () => ({
        line: listLine ?? inquiry.lineOf(path, termOf(words[0] ?? '')),
        detail: `lacks ${name}, new in ${fileNameOf(from)}, but has its siblings ${words.slice(0, SHOWN_SIBLINGS).join(', ')}${more}`,
      });
      const saysLittle = words.length < Math.max(2, siblings.length / 2);
      inquiry.add(path, {
        signal: 'sibling',
        strength: ((kind === 'files' ? STRENGTH_OF_FILES : 1) * share ** 2) / Math.sqrt(1 + total),
        reason:
          words.length > 1 || siblings.length === 1
            ? { kind: 'sibling', certainty: listLine ? 'likely' : 'hint', saysLittle, explain }
            : undefined,
      });
    }
  }
}

/** The fullest first. */
function listingsOf(siblings: readonly string[], done: ReadonlySet<string>, search: TermSearch): Listing[] {
  const rarityOf = (word: string) => search.rarityOf(termOf(word));
  const weightOf = (words: readonly string[]) => words.reduce((sum, word) => sum + rarityOf(word), 0);
  const listed = new Map<string, string[]>();
  for (const sibling of siblings.toSorted((a, b) => rarityOf(b) - rarityOf(a)))
    for (const path of search.holders.get(termOf(sibling)) ?? []) if (!done.has(path)) append(listed, path, sibling);
  const whole = weightOf(siblings);
  return Array.from(listed, ([path, words]) => ({ path, words, share: weightOf(words) / whole })).sort(
    (a, b) => b.share - a.share,
  );
}

function mayNeedAll(inquiry: Inquiry, family: Family, { path, words }: Listing, isAlone: boolean): boolean {
  const { view } = inquiry;
  const { kind, siblings } = family;
  const isOfItsKind =
    kind === 'fields' ||
    (kind === 'settings' && !view.has(path)) ||
    (kind === 'keys' && inquiry.twinsOf(path) === inquiry.twinsOf(family.path));
  const hasMost =
    words.length >= siblings.length * (isAlone && kind !== 'keys' ? LIKELY_SHARE.whileAlone : LIKELY_SHARE.onceSpread);
  // Two plain words, such as `name` and `title`, may stand anywhere.
  const isTelling = words.length > 2 || (isAlone && words.length === 2 && words.flatMap(partsOf).length > 3);
  // A test may leave a field out.
  const isExempt = inquiry.isTest(path) || isRecordOfThePast(path) || view.texts?.get(path)?.kind === 'prose';
  return isOfItsKind && hasMost && isTelling && !isExempt;
}

/** Where the words first stand close together, if they do. */
function lineOfList(inquiry: Inquiry, { path, words }: Listing): number | undefined {
  const linesByWord = words.map((word) => Array.from(inquiry.placesOf(path, termOf(word)), ({ line }) => line));
  const reach = LINES_PER_SIBLING * words.length;
  const isNear = (lines: readonly number[], start: number) =>
    (lines[firstAbove(lines, start - 1)] ?? Infinity) <= start + reach;
  return linesByWord
    .flat()
    .sort((a, b) => a - b)
    .find((start) => linesByWord.every((lines) => isNear(lines, start)));
}
