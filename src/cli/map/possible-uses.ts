// A node's own edges leave out most guesses. These are the rest, by the rules of `find_callers`.
import type { Site } from '../../facts/model.js';
import { append } from '../../frameworks/wiring.js';
import { evidenceFor, mentionsOf } from '../../graph/callers.js';
import { nodeAt } from '../../graph/owners.js';
import { sortedBySigns } from '../../graph/signs.js';
import { folderOf } from '../../languages/shared/paths.js';
import type { CodeFile } from '../../resolve/code-file.js';
import type { CodeSymbol } from '../../resolve/code-symbol.js';
import type { Resolver } from '../../resolve/resolver.js';
import { UNRESOLVED } from '../../resolve/sites.js';
import type { EdgeRow } from './data.js';
import { mergeEdges } from './edge-rows.js';
import type { NodeTable } from './node-table.js';

interface UncertainSite {
  path: string;
  site: Site;
  /** Nothing is known of it, so it need not be resolved again for each namesake. */
  isUnresolved: boolean;
}

export class PossibleUses {
  private readonly sitesByName = new Map<string, UncertainSite[]>();

  constructor(private readonly nodes: NodeTable) {}

  /** Keeps the sites that may mean more than their edges say. */
  addFile(resolver: Resolver, file: CodeFile): void {
    for (const site of file.facts.sitesIn()) {
      const { targets, undecided, isOpen, dispatches } = resolver.resolve(file, site);
      // The overrides of a call's target are among its edges.
      if (!isOpen && !(dispatches && (site.kind !== 'call' || undecided.length > 0))) continue;
      const isUnresolved = targets.length === 0 && undecided.length === 0;
      append(this.sitesByName, site.name, { path: file.path, site, isUnresolved });
    }
  }

  /** Calls come first, and then the nearest. Ask only once every file is added. */
  async edgesTo(resolver: Resolver, symbol: CodeSymbol): Promise<EdgeRow[]> {
    const { nodes } = this;
    const uses = (this.sitesByName.get(symbol.name) ?? []).flatMap(({ path, site, isUnresolved }) => {
      const file = resolver.file(path);
      const evidence =
        file && evidenceFor(resolver, symbol, file, site, isUnresolved ? UNRESOLVED : resolver.resolve(file, site));
      const isCall = site.kind === 'call' || site.kind === 'decorator';
      return file && (evidence === 'dispatch' || evidence === 'name_candidate')
        ? [{ file, at: site.at, isCall, evidence }]
        : [];
    });
    if (uses.length === 0) return [];
    const inReach = new Set((await mentionsOf(resolver, symbol)).map(({ file }) => file));
    const folder = folderOf(symbol.file.path);
    const likeliest = sortedBySigns(
      uses.filter(({ file }) => inReach.has(file)),
      ({ file, isCall, evidence }) => [
        !isCall,
        evidence !== 'dispatch',
        file !== symbol.file,
        folderOf(file.path) !== folder,
      ],
    );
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
}
