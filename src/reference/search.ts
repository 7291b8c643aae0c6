import { memoised } from '../base/memo.js';
import { depthOf } from '../packages/installed/module-names.js';
import { abridged } from './entries.js';
import type { IndexedModule } from './indexing.js';
import type { Entry } from './model.js';
import { ShapeMatcher } from './shapes/match.js';
import { isShapeQuery, parseShape } from './shapes/parse.js';
import { TextMatcher } from './text-match.js';

const MAX_NEAREST = 5;

export interface Hit {
  entry: Entry;
  indexed: IndexedModule;
}

/** Higher is better, and undefined is no match. */
type Score = (entry: Entry, module: string) => number | undefined;

export interface Query {
  candidatesIn(indexed: IndexedModule): readonly Entry[];
  score: Score;
  /** A looser score, for when nothing matches. */
  likeness?: Score;
}

/** Throws a `Refusal` for a malformed shape. */
export function compileQuery(query: string): Query {
  if (!isShapeQuery(query)) {
    const matcher = new TextMatcher(query);
    return {
      candidatesIn: (indexed) => matcher.candidatesIn(indexed),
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

export function search(query: Query, modules: readonly IndexedModule[]): { hits: Hit[]; nearest: Hit[] } {
  const { score, likeness } = query;
  const hits = ranked(query, score, modules);
  return { hits, nearest: hits.length === 0 && likeness ? ranked(query, likeness, modules).slice(0, MAX_NEAREST) : [] };
}

/** Among equal matches: the workspace, dependencies, standard libraries; then what is current, top-level and near the top of its package. */
function ranked(query: Query, scoreOf: Score, modules: readonly IndexedModule[]): Hit[] {
  const hits: (Hit & { score: number; order: number })[] = [];
  for (const indexed of modules) {
    const tier = !indexed.library ? 0 : indexed.library.role === 'standard' ? 2 : 1;
    const depth = indexed.library ? Math.min(9, depthOf(indexed.module)) : 0;
    for (const entry of query.candidatesIn(indexed)) {
      const score = scoreOf(entry, indexed.module);
      if (score === undefined) continue;
      const order = 1000 * tier + 100 * Number(entry.deprecated) + 10 * Number(entry.container !== '') + depth;
      hits.push({ entry: abridged(entry), indexed, score, order });
    }
  }
  hits.sort((a, b) => b.score - a.score || a.order - b.order || a.entry.name.length - b.entry.name.length);
  // One declaration may be offered by several modules of its library, and have several signatures.
  const seenIn = memoised<Set<string>, IndexedModule['library']>(() => new Set());
  return hits.filter(({ entry: { id }, indexed: { library } }) => !seenIn(library).has(id) && seenIn(library).add(id));
}
