// Orders the hits for two kinds of question. "Where are sessions dealt with?" wants a few files, so each of the best leads
// with one result. "What signs a cookie?" wants one function, which may be the third of its file, so the rest go by score.
import { Flag, isTypeKind } from '../../facts/model.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import type { RankedFile } from './file-ranking.js';
import { byScore, placeOf, symbolAt, type Hit, type Place } from './hits.js';

const LEADING_FILES = 5;
/** A file that scores less than this part of the best does not lead. */
const MIN_LEADING_SCORE = 0.25;
/** What a hit gains from the score of its file. */
const FILE_BONUS = 0.3;
/** A type leads in the place of its member if it has this part of the member's score. */
const MIN_TYPE_SCORE = 0.6;
/** Nobody pages further. */
const MAX_RESULTS = 200;
const MAX_RESOLVED = 20;

export function orderResults(
  resolver: Resolver,
  files: readonly RankedFile[],
  isSearched: (path: string) => boolean,
): Place[] {
  const results = new Results(resolver, isSearched);
  const least = MIN_LEADING_SCORE * (files[0]?.score ?? 0);
  for (const { hits } of files.slice(0, LEADING_FILES).filter(({ score }) => score >= least))
    results.add([describedType(resolver, hits) ?? [], hits].flat(), 1);
  const rest = files
    .flatMap(({ hits, score }) => hits.map((hit) => ({ hit, score: hit.score * (1 + FILE_BONUS * score) })))
    .sort(byScore)
    .map(({ hit }) => hit);
  results.add(rest, MAX_RESULTS - results.found.length);
  return results.found;
}

/** "session store" means `SessionStore`, not `SessionStore.storeSession`, whose name adds no word of the query. */
function describedType(resolver: Resolver, [best, ...others]: readonly Hit[]): Hit | undefined {
  const containers = best && symbolAt(resolver, best)?.containers;
  if (!best || !containers?.length) return undefined;
  return others.find((hit) => {
    const words = wordsInNameOf(hit);
    if (hit.score < MIN_TYPE_SCORE * best.score || !words || wordsInNameOf(best) & ~words) return false;
    const symbol = symbolAt(resolver, hit);
    return symbol && isTypeKind(symbol.kind) && containers.includes(symbol.name);
  });
}

const wordsInNameOf = ({ file, document }: Hit) => file.wordsInName[document] ?? 0;

/** Lists each hit once, a partial type by one of its parts, and a prototype as its definition. */
class Results {
  readonly found: Place[] = [];
  private readonly taken = new Set<string>();

  constructor(
    private readonly resolver: Resolver,
    private readonly isSearched: (path: string) => boolean,
  ) {}

  /** Adds the first so many of the hits that are new. */
  add(hits: readonly Hit[], count: number): void {
    const { resolver, found, taken } = this;
    const end = found.length + count;
    for (const hit of hits) {
      if (found.length >= end) return;
      const place = placeOf(hit);
      if (taken.has(keyOf(place))) continue;
      taken.add(keyOf(place));
      const symbol = found.length < MAX_RESOLVED ? symbolAt(resolver, hit) : undefined;
      const hasParts = symbol && (symbol.is(Flag.Partial) || symbol.file.rules.describingPartOf);
      for (const part of hasParts ? resolver.partsOf(symbol) : []) taken.add(keyOf(placeOfSymbol(part)));
      const [main] = symbol && !isTypeKind(symbol.kind) ? resolver.mainPartsOf([symbol]) : [];
      found.push(main && this.isSearched(main.file.path) ? placeOfSymbol(main) : place);
    }
  }
}

const placeOfSymbol = ({ file, index }: CodeSymbol): Place => ({ path: file.path, place: index });

const keyOf = ({ path, place }: Place) => `${place} ${path}`;
