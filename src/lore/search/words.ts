import { stemmer } from 'stemmer';

const MAX_QUERY_WORDS = 64;
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
const STOP_WORDS = new Set(
  `a an and are as at be by can do does for from has have how i if in is it its of on or our s should so t that the their
   there they this to was we what when where which who why will with you`.split(/\s+/),
);

/** The form in which literal search compares: without case, spacing or Unicode's other spellings. */
export const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    .replaceAll('ς', 'σ')
    .replace(/[\s\0]+/g, ' ');

export const splitIdentifiers = (text: string): string =>
  text.replace(/(?<=[\p{Ll}\d])(?=\p{Lu})/gu, ' ').replaceAll('_', ' ');

/** As they are written. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .replace(UNSPACED, (run) => ` ${pairsOf([...run]).join(' ')} `)
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];

const pairsOf = (letters: string[]) =>
  letters.length === 1 ? letters : letters.slice(1).map((letter, i) => letters[i] + letter);

const partsOf = (word: string) => [...new Set([word, ...splitIdentifiers(word).split(' ')])].map(fold);

const stemOf = (part: string) => stemmer(part.normalize('NFD').replace(/(?<=\p{sc=Latin})\p{M}+/gu, ''));

/** What ranked search knows a word by: `evictingCaches` is itself, `evict` and `cach`. */
export const termsOf = (word: string): string[] => partsOf(word).map(stemOf);

export function queryTermsOf(text: string): string[] {
  const parts = [...new Set(wordsOf(text).flatMap(partsOf))];
  const telling = parts.filter((part) => !STOP_WORDS.has(part));
  return [...new Set((telling.length ? telling : parts).slice(0, MAX_QUERY_WORDS).map(stemOf))];
}
