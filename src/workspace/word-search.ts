// The one way to find whole words in a view's source and text files.
import { pause } from '../base/slices.js';
import { probesOf } from '../base/word-filter.js';
import { offsetsOfWord } from '../base/words.js';
import type { TextFile, View } from './view.js';
import { wordFinder } from './views/text-search.js';

/** Text files that are read for the first time get this long in one call. The next call goes on from there. */
const MAX_READING_MS = 10_000;
const FILES_BETWEEN_PAUSES = 64;

export interface WordHits {
  path: string;
  /** Set unless it is a source file of the view. */
  textFile: TextFile | undefined;
  text: string;
  /** In the order of the text. */
  hits: { word: string; at: number }[];
}

export interface WordSearch {
  /** `loose` leaves out the source files in which the words stand only in comments and in code that is understood. */
  source: 'all' | 'loose';
  isWanted(file: TextFile): boolean;
  signal?: AbortSignal | undefined;
}

/** Visits each file that has any of the words. Gives the number of text files that there was no time to read. */
export async function searchWords(
  view: View,
  words: readonly string[],
  { source, isWanted, signal }: WordSearch,
  visit: (found: WordHits) => void,
): Promise<number> {
  const searchIn = (path: string, textFile: TextFile | undefined, text = '') => {
    const hits = words.flatMap((word) => offsetsOfWord(text, word).map((at) => ({ word, at })));
    if (hits.length > 0) visit({ path, textFile, text, hits: hits.sort((a, b) => a.at - b.at) });
  };
  for (const path of view.filesWithAny(words, source === 'loose')) {
    searchIn(path, undefined, view.sourceOf(path));
    await pause(signal);
  }
  const query = {
    probes: words.map((word) => probesOf(word)),
    finders: words.map((word) => wordFinder(Buffer.from(word))),
  };
  const deadline = performance.now() + MAX_READING_MS;
  let [count, unread] = [0, 0];
  for (const file of view.texts?.values() ?? []) {
    if (file.isLeftOut || !isWanted(file)) continue;
    if (!file.isRead && performance.now() > deadline) {
      unread++;
      continue;
    }
    const text = file.readIfMayHold(query);
    if (text !== undefined) searchIn(file.path, file, text);
    if (text !== undefined || ++count % FILES_BETWEEN_PAUSES === 0) await pause(signal);
  }
  return unread;
}
