// What the rest of the code says about the best results. Only these few are looked up, whatever the size of the workspace.
import { groupBy } from '../../base/collections.js';
import { memoised } from '../../base/memo.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import { usageOfName } from '../names/name-counts.js';
import { isInTests, isMember } from '../nodes.js';
import type { RankedFile } from './file-ranking.js';
import { byScore, symbolAt, type Hit } from './hits.js';
import { plainNameKey } from './query.js';

const USAGE_BONUS = 0.03;
const DELEGATE_BONUS = 0.5;
const MAX_LOOKED_UP = 20;
const HITS_PER_FILE = 3;
const SITES_PER_WRAPPER = 2;

/** Its methods take and give lists that are best first. */
export class Relations {
  private readonly usageFactorOf = memoised(
    (name: string) => 1 + USAGE_BONUS * Math.log1p(usageOfName(this.resolver.view, name)),
  );

  constructor(private readonly resolver: Resolver) {}

  /** Raises the symbols whose names many files use, and those to which a namesake hands its work. */
  raiseHits(hits: readonly Hit[]): Hit[] {
    const delegates = delegatesAmong(this.resolver.withoutPackages, this.symbolsOf(hits.slice(0, MAX_LOOKED_UP)));
    return raiseBest(hits, (hit) => {
      const symbol = symbolAt(this.resolver, hit);
      return symbol ? this.usageFactorOf(symbol.name) * (delegates.has(symbol) ? 1 + DELEGATE_BONUS : 1) : 1;
    });
  }

  /** Raises the files whose best hits are, or are members of, what many files use. */
  raiseFiles(files: readonly RankedFile[]): RankedFile[] {
    return raiseBest(files, ({ hits }) => {
      const names = this.symbolsOf(hits.slice(0, HITS_PER_FILE)).map(({ containers, name }) => containers[0] ?? name);
      return Math.max(1, ...names.map(this.usageFactorOf));
    });
  }

  private symbolsOf(hits: readonly Hit[]): CodeSymbol[] {
    return hits.flatMap((hit) => symbolAt(this.resolver, hit) ?? []);
  }
}

function raiseBest<T extends { score: number }>(ranked: readonly T[], factorOf: (each: T) => number): T[] {
  const best = ranked.slice(0, MAX_LOOKED_UP).map((each) => ({ ...each, score: each.score * factorOf(each) }));
  return [...best.sort(byScore), ...ranked.slice(MAX_LOOKED_UP)];
}

/**
 * In `def save(order): store.save(order)`, the `save` of the module `store` is the definition, and the other a wrapper.
 * Members are left out: the types of their receivers would cost several times the rest of a search.
 */
function delegatesAmong(resolver: Resolver, symbols: readonly CodeSymbol[]): Set<CodeSymbol> {
  const delegates = new Set<CodeSymbol>();
  for (const namesakes of groupBy(symbols, ({ name }) => plainNameKey(name.toLowerCase())).values()) {
    for (const { file, declaration } of namesakes.filter((symbol) => !isInTests(symbol))) {
      const others = namesakes.filter((other) => other.file !== file && !isMember(other));
      const targets = [...new Set(others.map(({ name }) => name))]
        .flatMap((name) => file.facts.sitesNamed(name))
        .filter(({ at }) => at >= declaration.start && at < declaration.end)
        .slice(0, SITES_PER_WRAPPER)
        .flatMap((site) => resolver.resolve(file, site).targets);
      for (const { primary } of targets) if (others.includes(primary)) delegates.add(primary);
    }
  }
  return delegates;
}
