// Orders the hits for two kinds of question. "Where is X dealt with?" wants a few files, so each of the best files leads
// with one result. "Which function does X?" wants one symbol, which may be the third of its file, so the rest go by their scores.
import { groupBy } from '../../base/collections.js';
import { Flag, isTypeKind } from '../../facts/model.js';
import { CodeSymbol, type Resolver } from '../../resolve/index.js';
import type { WeightedQuery } from './bm25.js';
import { byScore, claimOf, foundAt, symbolAt, type Found, type Hit } from './hits.js';
import { matchOfPath } from './path-match.js';

const LEADING_FILES = 5;
/** A file that scores less than this part of the best does not lead. */
const MIN_LEADING_SCORE = 0.4;
/** Each further hit of a file says this much of what the one before it says about the file. */
const FURTHER_HIT_WORTH = 0.6;
/** Beside a file's hits: its whole text, its path, and that it defines the name which is the whole query. */
const WORTH = { text: 0.5, path: 1, definition: 1 };
/** What a hit gains from the score of its file. */
const FILE_BONUS = 0.3;
/** A type leads in the place of its member if it has this part of the member's score. */
const MIN_TYPE_SCORE = 0.6;
/** Nobody pages further. */
const MAX_RESULTS = 200;

interface RankedFile {
  /** Best first. */
  hits: Hit[];
  score: number;
}

export function orderResults(resolver: Resolver, hits: readonly Hit[], query: WeightedQuery): Found[] {
  const files = rankFiles(hits, query);
  const least = MIN_LEADING_SCORE * (files[0]?.score ?? 0);
  const results = new Results(resolver);
  for (const file of files.slice(0, LEADING_FILES).filter(({ score }) => score >= least))
    withDescribedTypeFirst(resolver, file.hits).some((hit) => results.add(hit));
  const rest = files.flatMap((file) =>
    file.hits.map((hit) => ({ hit, score: hit.score * (1 + FILE_BONUS * file.score) })),
  );
  for (const { hit } of rest.sort(byScore)) if (results.found.length < MAX_RESULTS) results.add(hit);
  return results.found;
}

function rankFiles(hits: readonly Hit[], query: WeightedQuery): RankedFile[] {
  const groups = groupBy(hits, ({ file }) => file);
  const bestHit = hits[0]?.score ?? 1;
  const bestText = Math.max(...Array.from(groups.keys(), ({ whole, index }) => whole * index.weight)) || 1;
  return Array.from(groups, ([{ whole, index }, ofFile]) => {
    const ofHits = ofFile.reduceRight((after, { score }) => score + FURTHER_HIT_WORTH * after, 0);
    const claim = query.isName ? Math.max(...ofFile.map(({ file, document }) => claimOf(file, document, query))) : 0;
    const ofWhole =
      (WORTH.text * whole) / bestText +
      WORTH.path * matchOfPath(index.pathWords, query.words) +
      WORTH.definition * claim;
    return { hits: ofFile, score: ((1 - FURTHER_HIT_WORTH) * ofHits) / bestHit + index.weight * ofWhole };
  }).sort(byScore);
}

/** "session store" means `SessionStore`, not `SessionStore.storeSession`, whose name adds no word of the query. */
function withDescribedTypeFirst(resolver: Resolver, hits: readonly Hit[]): readonly Hit[] {
  const [best] = hits;
  const containers = best && symbolAt(resolver, best)?.containers;
  if (!containers?.length) return hits;
  const wordsInName = ({ file, document }: Hit) => file.wordsInName[document] ?? 0;
  const type = hits.find((hit) => {
    const symbol = symbolAt(resolver, hit);
    return symbol && isTypeKind(symbol.kind) && containers.includes(symbol.name);
  });
  const isDescribed =
    best &&
    type &&
    type.score >= MIN_TYPE_SCORE * best.score &&
    wordsInName(type) &&
    !(wordsInName(best) & ~wordsInName(type));
  return isDescribed ? [type, ...hits] : hits;
}

/** Lists each hit once, and one part of a partial type. */
class Results {
  readonly found: Found[] = [];
  private readonly taken = new Set<Hit | CodeSymbol>();

  constructor(private readonly resolver: Resolver) {}

  /** Whether it was new. */
  add(hit: Hit): boolean {
    const found = this.taken.has(hit) ? undefined : foundAt(this.resolver, hit);
    if (!found || (found instanceof CodeSymbol && this.taken.has(found))) return false;
    this.taken.add(hit);
    // Only the first results are worth resolving.
    if (found instanceof CodeSymbol && found.is(Flag.Partial) && this.found.length < 2 * LEADING_FILES)
      for (const part of this.resolver.partsOf(found)) this.taken.add(part);
    this.found.push(found);
    return true;
  }
}
