// Ranks the files that have hits by what they are about as a whole.
import { groupBy } from '../../base/collections.js';
import type { WeightedQuery } from './bm25.js';
import { byScore, type Hit } from './hits.js';
import { matchOfPath } from './path-match.js';
import { weightFor } from './weights.js';

/** Each further hit of a file says this much of what the one before it says about the file. */
const FURTHER_HIT_WORTH = 0.7;
/** Beside a file's hits: its whole text, its path, and that it defines the name which is the whole query. */
const WORTH = { text: 0.5, path: 1, definition: 2 };

export interface RankedFile {
  /** Best first. */
  hits: Hit[];
  score: number;
}

/** Both the hits and the files are best first. */
export function rankFiles(hits: readonly Hit[], query: WeightedQuery): RankedFile[] {
  const groups = groupBy(hits, ({ file }) => file);
  const bestHit = hits[0]?.score ?? 1;
  const bestText =
    Math.max(
      ...Array.from(groups.keys(), ({ whole, index }) => whole * weightFor(query, index.weight, index.isTest)),
    ) || 1;
  return Array.from(groups, ([{ whole, index }, ofFile]) => {
    const weight = weightFor(query, index.weight, index.isTest);
    const sumOfHits = ofFile.reduceRight((after, { score }) => score + FURTHER_HIT_WORTH * after, 0);
    const claim = query.isName ? Math.max(...ofFile.map((hit) => hit.claim)) : 0;
    const ofWhole =
      WORTH.text * (whole / bestText) +
      WORTH.path * matchOfPath(index.pathWords, query.words) +
      WORTH.definition * claim;
    return { hits: ofFile, score: ((1 - FURTHER_HIT_WORTH) * sumOfHits) / bestHit + weight * ofWhole };
  }).sort(byScore);
}
