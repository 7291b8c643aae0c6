// How well the name and the folders of a file say what a query asks for.
import type { Language } from '../../workspace/language.js';
import { isSubsequence, standsForFolder } from '../names/name-parts.js';
import type { WeightedWord } from './bm25.js';
import { plainNameKey } from './query.js';
import { identifiersIn, isStopWord, termOf, termsIn, wordsOf } from './terms.js';

const MIN_PART_CHARS = 4;
const WITHOUT_VOWELS = /^[b-df-hj-np-tv-z]{3,}$/;

export interface PathWords {
  name: { text: string; term: number }[];
  /** The `plainNameKey` of the whole name. */
  nameKey: number;
  folders: number[];
  /** Such as `orders/index.ts`, which goes by the name `orders`. */
  isFolderModule: boolean;
}

export function pathWordsOf(path: string, language?: Language): PathWords {
  const folders = path.replace(/(?:\.\w)?\.\w+$/, '').split('/');
  const stem = folders.pop() ?? '';
  const isFolderModule = language !== undefined && standsForFolder(language, stem);
  const name = (isFolderModule && folders.at(-1)) || stem;
  const words = new Set(identifiersIn(name).flatMap(wordsOf));
  return {
    name: [...words].filter((word) => !isStopWord(word)).map((text) => ({ text, term: termOf(text) })),
    nameKey: plainNameKey(name),
    folders: termsIn(folders.join(' ')),
    isFolderModule,
  };
}

/** 1 for a name that has all the words of the query and no other, and for folders that have them. */
export function matchOfPath({ name, folders, isFolderModule }: PathWords, words: readonly WeightedWord[]): number {
  const covered = name.map(() => 0);
  let [inName, inFolders] = [0, 0];
  for (const word of words) {
    let best = 0;
    for (const [i, { text, term }] of name.entries()) {
      const match = word.spellings.get(term) ?? looseMatch(text, word.text);
      covered[i] = Math.min(1, (covered[i] ?? 0) + match);
      best = Math.max(best, match);
    }
    inName += best * word.share;
    // A word counts once, but twice for a folder's own module, which so comes before the files beside it.
    if (best === 0 || isFolderModule)
      inFolders += Math.max(0, ...folders.map((term) => word.spellings.get(term) ?? 0)) * word.share;
  }
  const ofName = covered.reduce((a, b) => a + b, 0) / (name.length || 1);
  // The root lets a name of one word count in a query of many.
  return ofName * Math.sqrt(inName) + inFolders;
}

/** File names run words together, as `httpcache` does, and leave out their vowels, as `msg` does. */
function looseMatch(inName: string, word: string): number {
  if (word.length >= MIN_PART_CHARS && (inName.startsWith(word) || inName.endsWith(word)))
    return word.length / inName.length;
  return inName[0] === word[0] && WITHOUT_VOWELS.test(inName) && isSubsequence(inName, word) ? 1 : 0;
}
