import { abridged } from './entries.js';
import type { Shelf } from './indexing.js';
import type { Entry } from './model.js';
import { depthOf } from './module-names.js';
import { ShapeMatcher } from './shapes/match.js';
import { isShapeQuery, parseShape } from './shapes/parse.js';
import { TextMatcher } from './text-match.js';

const MAX_NEAREST = 5;

export interface Hit {
  entry: Entry;
  shelf: Shelf;
}

/** Higher is better, and undefined is no match. */
type Score = (entry: Entry, module: string) => number | undefined;

export interface Query {
  candidatesIn(shelf: Shelf): readonly Entry[];
  score: Score;
  /** A looser score, for when nothing matches. */
  likeness?: Score;
}

/** Throws a `Refusal` for a malformed shape. */
export function compileQuery(query: string): Query {
  if (!isShapeQuery(query)) {
    const matcher = new TextMatcher(query);
    return {
      candidatesIn: (shelf) => matcher.candidatesIn(shelf),
      score: (entry, module) => matcher.scoreOf(entry, module),
    };
  }
  const matcher = new ShapeMatcher(parseShape(query));
  return {
    candidatesIn: ({ entries }) => entries,
    score({ shape }) {
      const cost = shape && matcher.costOf(shape);
      // Sums of the same costs in another order must be equal.
      return cost === undefined ? undefined : -Math.round(100 * cost);
    },
    likeness: ({ shape }) => (shape && matcher.likenessOf(shape)) || undefined,
  };
}

export function search(query: Query, shelves: readonly Shelf[]): { hits: Hit[]; nearest: Hit[] } {
  const { score, likeness } = query;
  const hits = ranked(query, score, shelves);
  return { hits, nearest: hits.length === 0 && likeness ? ranked(query, likeness, shelves).slice(0, MAX_NEAREST) : [] };
}

/** Among equal matches: the workspace, dependencies, standard libraries; then what is current, top-level and near the top of its package. */
function ranked(query: Query, scoreOf: Score, shelves: readonly Shelf[]): Hit[] {
  const hits: (Hit & { score: number; order: number })[] = [];
  for (const shelf of shelves) {
    const tier = !shelf.library ? 0 : shelf.library.role === 'standard' ? 2 : 1;
    const depth = shelf.library ? Math.min(9, depthOf(shelf.module)) : 0;
    for (const entry of query.candidatesIn(shelf)) {
      const score = scoreOf(entry, shelf.module);
      if (score === undefined) continue;
      const order = 1000 * tier + 100 * Number(entry.deprecated) + 10 * Number(entry.container !== '') + depth;
      hits.push({ entry: abridged(entry), shelf, score, order });
    }
  }
  hits.sort((a, b) => b.score - a.score || a.order - b.order || a.entry.name.length - b.entry.name.length);
  const seen = new Map<Shelf['library'], Set<string>>();
  return hits.filter(({ entry, shelf: { library } }) => {
    const ids = seen.get(library) ?? new Set();
    seen.set(library, ids);
    return ids.size < ids.add(entry.id).size;
  });
}
