// A node's own edges leave out most guesses. These are the rest, by the rules of `find_callers`.
import { append } from '../../base/collections.js';
import { folderOf } from '../../base/paths.js';
import { sortedBySigns } from '../../base/signs.js';
import type { Evidence } from '../../facts/evidence.js';
import type { Site } from '../../facts/model.js';
import { nodeAt } from '../../graph/owners.js';
import { candidatesFor } from '../../graph/uses/candidates.js';
import { isCertain, isProper, useAt } from '../../graph/uses/search.js';
import { UNRESOLVED, type CodeFile, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import type { EdgeRow } from './data.js';
import { mergeEdges } from './edge-rows.js';
import type { NodeTable } from './node-table.js';

interface UncertainSite {
  path: string;
  site: Site;
  /** Nothing is known of it, so it need not be resolved again for each namesake. */
  isUnresolved: boolean;
}

interface PossibleUse {
  file: CodeFile;
  at: number;
  isCall: boolean;
  evidence: Evidence;
}

export class PossibleUses {
  private readonly sitesByName = new Map<string, UncertainSite[]>();

  constructor(private readonly nodes: NodeTable) {}

  /** Keeps the sites that may mean more than their edges say. */
  addFile(resolver: Resolver, file: CodeFile): void {
    for (const site of file.facts.sitesIn()) {
      if (site.kind === 'key' || site.kind === 'repeat') continue;
      const { targets, undecided, hasUnknownReceiver, dispatches, receiver } = resolver.resolve(file, site);
      // A call of a method has edges to its overrides already.
      const callsMethod =
        site.kind === 'call' && undecided.length === 0 && targets.every(({ kind }) => kind === 'method');
      const hasNoTarget = targets.length === 0 && undecided.length === 0;
      const mayBeOfSubtype = hasNoTarget && receiver !== undefined && file.rules.typesAreValues;
      if (!hasUnknownReceiver && !mayBeOfSubtype && (!dispatches || callsMethod)) continue;
      const isUnresolved = hasNoTarget && hasUnknownReceiver;
      append(this.sitesByName, site.name, { path: file.path, site, isUnresolved });
    }
  }

  /** Calls come first, and then the surest and the nearest. Ask only once every file is added. */
  async edgesTo(resolver: Resolver, symbol: CodeSymbol): Promise<EdgeRow[]> {
    const { nodes } = this;
    const folder = folderOf(symbol.file.path);
    const likeliest = sortedBySigns(await this.usesByName(resolver, symbol), ({ file, isCall, evidence }) => [
      !isCall,
      evidence !== 'dispatch',
      file !== symbol.file,
      folderOf(file.path) !== folder,
    ]);
    const to = nodes.add(resolver, symbol);
    return mergeEdges(
      likeliest.map(({ file, at, isCall, evidence }) => [
        nodes.addUser(resolver, nodeAt(file, at), file, at),
        to,
        isCall ? 'calls' : 'references',
        evidence,
        nodes.fileIndexOf(file) ?? 0,
        file.facts.lineAt(at),
        1,
      ]),
    );
  }

  private async usesByName(resolver: Resolver, symbol: CodeSymbol): Promise<PossibleUse[]> {
    const uses = (this.sitesByName.get(symbol.name) ?? []).flatMap(({ path, site, isUnresolved }): PossibleUse[] => {
      const file = resolver.file(path);
      if (!file) return [];
      const use = useAt(resolver, symbol, file, site, isUnresolved ? UNRESOLVED : resolver.resolve(file, site));
      if (!use || !isProper(use) || isCertain(use.evidence)) return [];
      return [{ file, at: site.at, isCall: site.kind === 'call' || site.kind === 'decorator', evidence: use.evidence }];
    });
    if (uses.length === 0) return [];
    const inReach = new Set((await candidatesFor(resolver, symbol)).map(({ file }) => file));
    return uses.filter(({ file }) => inReach.has(file));
  }
}
