// Scores each document, and each file as a whole, by BM25. It reads nothing but the files' indexes.
import { pause } from '../../base/slices.js';
import { COUNT_MASK, Field, postingsOf, type FileIndex } from './file-index.js';
import type { Query, QueryWord } from './query.js';

const SATURATION = 2;
const LENGTH_NORMALISATION = 0.5;
/** What standing in a field is worth, in occurrences in source of average length. */
const WORTH = { name: 4, summary: 2, place: 2, signature: 0.7 };

export interface WeightedWord extends QueryWord {
  /** Its rarity, as a share of that of all the query's words. */
  share: number;
}

export interface WeightedQuery extends Query {
  words: WeightedWord[];
}

export interface FileScores {
  path: string;
  index: FileIndex;
  /** Of all its text as one document. */
  whole: number;
  /** By document: its score, and the query's words that its name has, as bits. */
  scores: Float32Array;
  wordsInName: Int32Array;
}

/** A word counts once in a document, by the spelling that scores best there. */
export async function scoreFiles(
  indexed: ReadonlyMap<string, FileIndex>,
  words: readonly QueryWord[],
  signal?: AbortSignal,
): Promise<{ files: FileScores[]; words: WeightedWord[] }> {
  const indexes = [...indexed.values()];
  const documents = sum(indexes.map(({ lengths }) => lengths.length));
  const length = sum(indexes.map((index) => index.length)) || 1;
  const averages = { document: length / documents, file: length / indexes.length };
  const rarityOf = (term: number) => {
    let holding = 0;
    for (const index of indexes) holding += postingsOf(index, term)?.length ?? 0;
    return holding && Math.log(1 + (documents - holding + 0.5) / (holding + 0.5));
  };
  const weighted: Spelling[][] = [];
  const rarities: number[] = [];
  for (const { term: own, spellings } of words) {
    const rarity = rarityOf(own);
    rarities.push(rarity);
    // A rare spelling of a common word says no more than the word.
    const weightOf = (term: number) => (term === own ? rarity : Math.min(rarityOf(term), rarity || Infinity));
    const all = Array.from(spellings, ([term, worth]) => ({ term, weight: worth * weightOf(term) }));
    weighted.push(all.filter(({ weight }) => weight > 0));
    await pause(signal);
  }
  const files: FileScores[] = [];
  for (const [path, index] of indexed) {
    const scores = scoreFile(index, weighted, averages);
    if (scores) files.push({ path, index, ...scores });
    await pause(signal);
  }
  const total = sum(rarities) || 1;
  return { files, words: words.map((word, i) => ({ ...word, share: (rarities[i] ?? 0) / total })) };
}

interface Spelling {
  term: number;
  weight: number;
}

function scoreFile(
  index: FileIndex,
  words: readonly (readonly Spelling[])[],
  averages: { document: number; file: number },
): Omit<FileScores, 'path' | 'index'> | undefined {
  let found: ReturnType<typeof emptyScores> | undefined;
  let whole = 0;
  for (const [word, spellings] of words.entries()) {
    let inWhole = 0;
    for (const { term, weight } of spellings) {
      const postings = postingsOf(index, term);
      if (!postings) continue;
      const { scores, wordsInName, ofWord } = (found ??= emptyScores(index.lengths.length));
      let count = 0;
      for (const posting of postings) {
        const document = posting >> 8;
        const inSource = normalised(posting & COUNT_MASK, (index.lengths[document] ?? 0) / averages.document);
        const gain = weight * saturated(inSource + worthOfFields(posting)) - (ofWord[document] ?? 0);
        if (gain > 0) {
          scores[document] = (scores[document] ?? 0) + gain;
          ofWord[document] = (ofWord[document] ?? 0) + gain;
        }
        if (posting & Field.Name) wordsInName[document] = (wordsInName[document] ?? 0) | (1 << word);
        count += posting & COUNT_MASK;
      }
      inWhole = Math.max(inWhole, weight * saturated(normalised(count, index.length / averages.file)));
    }
    whole += inWhole;
    found?.ofWord.fill(0);
  }
  return found && { whole, scores: found.scores, wordsInName: found.wordsInName };
}

const emptyScores = (documents: number) => ({
  scores: new Float32Array(documents),
  wordsInName: new Int32Array(documents),
  /** The part of each score that is from the word at hand. */
  ofWord: new Float32Array(documents),
});

const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);

const saturated = (frequency: number) => frequency / (frequency + SATURATION);

const normalised = (count: number, relativeLength: number) =>
  count / (1 - LENGTH_NORMALISATION + LENGTH_NORMALISATION * relativeLength);

const worthOfFields = (posting: number) =>
  (posting & Field.Name ? WORTH.name : 0) +
  (posting & Field.Summary ? WORTH.summary : 0) +
  (posting & Field.Place ? WORTH.place : 0) +
  (posting & Field.Signature ? WORTH.signature : 0);
