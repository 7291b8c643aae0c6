// What a whole word is. As for `grep -w`, it is a run of letters, digits and underscores, so `$price` has the word `price`.

const WORDS = /[\p{L}\p{M}\p{N}_]+/gu;
const ENDS_IN_WORD = /[\p{L}\p{M}\p{N}_]$/u;
const STARTS_IN_WORD = /^[\p{L}\p{M}\p{N}_]/u;

export const wordsIn = (text: string): string[] => text.match(WORDS) ?? [];

export const matchesOfWords = (text: string): Iterable<RegExpExecArray> => text.matchAll(WORDS);

/** Where a name stands in a text without being part of a longer word. */
export function offsetsOfWord(text: string, name: string): number[] {
  const offsets: number[] = [];
  const [startsInWord, endsInWord] = [STARTS_IN_WORD.test(name), ENDS_IN_WORD.test(name)];
  for (let at = name ? text.indexOf(name) : -1; at >= 0; at = text.indexOf(name, at + 1)) {
    const end = at + name.length;
    if (startsInWord && ENDS_IN_WORD.test(text.slice(Math.max(0, at - 2), at))) continue;
    if (!endsInWord || !STARTS_IN_WORD.test(text.slice(end, end + 2))) offsets.push(at);
  }
  return offsets;
}
