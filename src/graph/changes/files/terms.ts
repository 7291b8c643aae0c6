// Finds a name in any spelling. A term is a word without its case and its joints, so `GrossWeight`, `GROSS_WEIGHT` and
// `gross-weight` are one. A file's terms are kept as hashes for as long as it is unchanged.
import { cached, type Cache } from '../../../base/cache.js';
import { append } from '../../../base/collections.js';
import { pause } from '../../../base/slices.js';
import type { View } from '../../../workspace/view.js';
import { forEachWord, hashOfTerm } from './term-hashes.js';

/** `HTTPPort2` is `HTTP` and `Port2`. */
const PART = /\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?\p{Ll}+\p{N}*|[\p{L}\p{N}]+/gu;
const HAS_JOINT = /[_-]|.[A-Z]/;
const MIN_LENGTH = 3;
const MAX_LENGTH = 80;
/** A word that is kept may keep its whole text alive. */
const MAX_KNOWN_WORDS = 30_000;
/** Files that are read for the first time get this long in one call. The next call goes on from there. */
const MAX_READING_MS = 10_000;
/** Translations that a tool has compiled or collected, lock files and the like are not edited by hand. */
const NOT_EDITED = /\.(?:mo|lock|sum|log|map|svg|snap)$|[.-]lock\.(?:json|yaml)$/;

export const isEditedByHand = (path: string): boolean => !NOT_EDITED.test(path);

export const termOf = (word: string): string => word.replace(/[_-]/g, '').toLowerCase();

export const partsOf = (word: string): string[] => word.match(PART) ?? [];

function wordsIn(text: string): string[] {
  const words: string[] = [];
  forEachWord(text, (start, end) => words.push(text.slice(start, end)));
  return words;
}

/** A word's own term, and those of each two parts of a longer one: `getGrossWeight` also has `grossweight`. */
function termsOfWord(word: string): string[] {
  if (word.length < MIN_LENGTH || word.length > MAX_LENGTH) return [];
  if (!HAS_JOINT.test(word)) return [word.toLowerCase()];
  const parts = partsOf(word);
  const pairs = parts.length > 2 ? parts.slice(1).map((part, at) => `${parts[at]}${part}`) : [];
  const withoutFirst =
    parts.length > 3 || /^(?:get|set|is|with)$/i.test(parts[0] ?? '') ? [parts.slice(1).join('')] : [];
  return [word, ...pairs, ...withoutFirst, ...(word.includes('-') ? word.split('-') : [])]
    .map(termOf)
    .filter(({ length }) => length >= MIN_LENGTH);
}

/** Each term of a text, with the first word that has it. */
export function termsIn(text: string): Map<string, string> {
  const terms = new Map<string, string>();
  for (const word of new Set(wordsIn(text)))
    for (const term of termsOfWord(word)) if (!terms.has(term)) terms.set(term, word);
  return terms;
}

/** The terms of whole words alone. */
export const wholeTermsIn = (text: string): Map<string, string> =>
  new Map(
    wordsIn(text)
      .flatMap((word) => (word.includes('-') ? [word, ...word.split('-')] : word))
      .filter(({ length }) => length >= MIN_LENGTH && length <= MAX_LENGTH)
      .map((word) => [termOf(word), word]),
  );

/** The same terms as `termsIn` gives. `known` has those of the longer words that earlier texts had. */
function hashesOf(text: string, known: Map<string, number[]>): Int32Array {
  const hashes = new Set<number>();
  forEachWord(text, (start, end, hash, hasJoint) => {
    if (end - start < MIN_LENGTH || end - start > MAX_LENGTH) return;
    if (!hasJoint) return void hashes.add(hash);
    const word = text.slice(start, end);
    let ofWord = known.get(word);
    if (!ofWord) known.set(word, (ofWord = termsOfWord(word).map(hashOfTerm)));
    for (const each of ofWord) hashes.add(each);
  });
  if (known.size > MAX_KNOWN_WORDS) known.clear();
  return Int32Array.from(hashes);
}

const indexOf = cached<{ cache: Cache }, { hashes?: Int32Array }>(() => ({}));

export class TermSearch {
  /** The paths of the files that have each term. */
  readonly holders = new Map<string, string[]>();
  /** How many terms each of the searched files has. */
  readonly sizes = new Map<string, number>();
  /** How many files there was no time for. */
  unsearched = 0;

  /** The inverse document frequency. */
  rarityOf(term: string): number {
    return Math.log((this.sizes.size + 1) / (this.holders.get(term)?.length ?? 1));
  }

  /** The files that have the rarest few of some terms. */
  holdersOfAll(terms: readonly string[]): readonly string[] {
    const [rarest = [], ...others] = terms
      .map((term) => this.holders.get(term) ?? [])
      .sort((a, b) => a.length - b.length);
    const sets = rarest.length ? others.slice(0, 3).map((paths) => new Set(paths)) : [];
    return rarest.filter((path) => sets.every((paths) => paths.has(path)));
  }
}

export async function searchTerms(view: View, terms: Iterable<string>, signal?: AbortSignal): Promise<TermSearch> {
  const wanted = new Map(Array.from(terms, (term) => [hashOfTerm(term), term]));
  const mayBeWanted = new Uint8Array(1 << 16);
  for (const hash of wanted.keys()) mayBeWanted[hash & 0xffff] = 1;
  const texts = [...(view.texts?.values() ?? [])].filter(
    ({ path, kind, isLeftOut }) => !isLeftOut && kind !== 'minified' && isEditedByHand(path),
  );
  const deadline = performance.now() + MAX_READING_MS;
  const knownWords = new Map<string, number[]>();
  const search = new TermSearch();
  for (const file of [...view.files.values(), ...texts]) {
    const index = indexOf(file);
    if (!index.hashes) {
      if (performance.now() > deadline) {
        search.unsearched++;
        continue;
      }
      const text = 'read' in file ? file.read() : view.sourceOf(file.path);
      index.hashes = hashesOf(text ?? '', knownWords);
      await pause(signal);
    }
    search.sizes.set(file.path, index.hashes.length);
    for (const hash of index.hashes) {
      const term = mayBeWanted[hash & 0xffff] && wanted.get(hash);
      if (term) append(search.holders, term, file.path);
    }
  }
  return search;
}
