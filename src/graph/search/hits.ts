// The documents that match a query best, scored by their words and by their names.
import { FILE_SCOPE } from '../../facts/model.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import type { FileScores } from './bm25.js';
import type { FileIndex } from './file-index.js';
import type { Query } from './query.js';
import { weightFor } from './weights.js';

/** For a name all of whose words are in the query. */
const WHOLE_NAME_BONUS = 0.5;
/** For the definition of a name that the query writes as it is: in a sentence, and alone. */
const EXACT_NAME_BONUS = { inSentence: 0.3, alone: 2 };
/** The others could not lift their files among the first. */
const MAX_HITS = 500;

export interface Hit {
  file: FileScores;
  document: number;
  score: number;
  /** How surely it defines a name that the query writes, from 0 to 1. */
  claim: number;
}

export interface Place {
  path: string;
  /** The index of a declaration, `FILE_SCOPE` for top-level code, or the offset of a section of Markdown. */
  place: number;
}

export const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** Best first. `matching` counts the documents that have any of the words. */
export function bestHits(files: readonly FileScores[], query: Query): { hits: Hit[]; matching: number } {
  const claimOf = claimsTo(query, files);
  let hits: Hit[] = [];
  let [matching, least] = [0, 0];
  const keepBest = () => {
    hits = hits.sort(byScore).slice(0, MAX_HITS);
    least = hits[MAX_HITS - 1]?.score ?? 0;
  };
  for (const file of files) {
    for (let document = 0; document < file.scores.length; document++) {
      if (!file.scores[document]) continue;
      matching++;
      const claim = claimOf(file.index, document);
      const score = scoreOf(file, document, claim, query);
      if (score > least) hits.push({ file, document, score, claim });
    }
    if (hits.length > 2 * MAX_HITS) keepBest();
  }
  keepBest();
  return { hits, matching };
}

/** Gives the `claim` of a document. For a library's name, the module that re-exports it stands in for the definition. */
function claimsTo({ names }: Query, files: readonly FileScores[]): (index: FileIndex, document: number) => number {
  const isDefined = (key: number) =>
    files.some(({ index }) => index.pathWords.nameKey === key || index.nameKeys.includes(key));
  const foreign = [...names].filter(([key]) => !isDefined(key));
  return ({ places, nameKeys, claims, reexports }, document) =>
    places[document] === FILE_SCOPE
      ? Math.max(0, ...foreign.map(([key, worth]) => (reexports.includes(key) ? worth : 0)))
      : (names.get(nameKeys[document] ?? 0) ?? 0) * (claims[document] ?? 0);
}

function scoreOf({ index, scores, wordsInName }: FileScores, document: number, claim: number, query: Query): number {
  const ofName = Math.min(1, bitCount(wordsInName[document] ?? 0) / (index.nameLengths[document] || 1));
  return (
    (scores[document] ?? 0) *
    weightFor(query, index.weights[document] ?? 1, index.tests[document] === 1) *
    (1 + WHOLE_NAME_BONUS * ofName) *
    (1 + claim * (query.isName ? EXACT_NAME_BONUS.alone : EXACT_NAME_BONUS.inSentence))
  );
}

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

export const placeOf = ({ file: { path, index }, document }: Hit): Place => ({
  path,
  place: index.places[document] ?? 0,
});

/** This decodes the hit's file, so it is for the best few. */
export function symbolAt(resolver: Resolver, hit: Hit): CodeSymbol | undefined {
  const { path, place } = placeOf(hit);
  return resolver.file(path)?.symbolAt(place);
}
