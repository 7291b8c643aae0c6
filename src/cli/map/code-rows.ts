// Two passes over a view's files: what each node leads to, and then what else may lead to it.
import { fileOf, type CodeNode } from '../../graph/nodes.js';
import { Effort } from '../../graph/uses/edge-model.js';
import { edgesFrom } from '../../graph/uses/edges.js';
import { readPackagesFor, withPackages } from '../../graph/uses/packages.js';
import { resolverFor, type CodeFile, type Resolver } from '../../resolve/index.js';
import type { AskOptions, View } from '../../workspace/view.js';
import { countCalls } from './call-counts.js';
import type { CodeRows, EdgeRow, FileRow } from './data.js';
import { edgeKey, mergeEdges } from './edge-rows.js';
import { HiddenUses } from './hidden-uses.js';
import { NodeTable } from './node-table.js';
import { PossibleUses } from './possible-uses.js';
import { addRoutes } from './route-rows.js';

/** Each `x.get()` may mean each `get`, so with no limit for a symbol the page would grow with the square of the code. */
const MAX_POSSIBLE_EDGES = 25;

export async function codeRowsOf(view: View, { onProgress }: AskOptions = {}): Promise<CodeRows> {
  const paths = [...view.files.keys()].sort();
  const nodes = new NodeTable(paths);
  // Routes come first, since their inline functions own the code in them.
  const edges = addRoutes(resolverFor(view), nodes);
  const rows: Omit<CodeRows, 'hiddenUses'> = {
    files: [],
    nodes: nodes.rows,
    edges,
    possibleEdges: [],
    omittedUses: [],
  };

  /** Each pass is half of the progress. */
  async function eachFile(pass: 0 | 1, visit: (resolver: Resolver, path: string) => Promise<void>) {
    for (const [done, path] of paths.entries()) {
      await visit(resolverFor(view), path);
      onProgress?.({ files_done: Math.floor((pass * paths.length + done + 1) / 2), files_total: paths.length });
    }
  }

  const possibleUses = new PossibleUses(nodes);
  await eachFile(0, async (resolver, path) => {
    const file = resolver.file(path);
    if (file) await readPackagesFor(resolver, file);
    rows.files.push(await withPackages(resolver, () => fileRowOf(resolver, path)));
    if (!file) return;
    possibleUses.addFile(resolver, file);
    for (const node of nodesIn(file))
      for (const row of await withPackages(resolver, () => edgeRowsFrom(resolver, nodes, node))) edges.push(row);
  });

  const known = new Set(edges.map(edgeKey));
  const used = new Set(edges.map(([, to]) => to));
  const hiddenUses = new HiddenUses();
  await eachFile(1, async (resolver, path) => {
    for (const symbol of resolver.file(path)?.symbols ?? []) {
      const node = symbol.name && symbol.primary === symbol ? nodes.find(symbol) : undefined;
      if (node === undefined) continue;
      const found = await withPackages(resolver, () => possibleUses.edgesTo(resolver, symbol));
      const possible = found.filter((row) => !known.has(edgeKey(row)));
      rows.possibleEdges.push(...possible.slice(0, MAX_POSSIBLE_EDGES));
      const omitted = possible.slice(MAX_POSSIBLE_EDGES).reduce((sum, [, , , , , , count]) => sum + count, 0);
      if (omitted > 0) rows.omittedUses.push([node, omitted]);
      if (!used.has(node)) await withPackages(resolver, () => hiddenUses.add(resolver, symbol, node));
    }
  });
  return { ...rows, hiddenUses: hiddenUses.rows(view) };
}

function fileRowOf(resolver: Resolver, path: string): FileRow {
  const file = resolver.file(path);
  if (!file) return { path, lines: 0, calls: { workspace: 0, library: 0, unknown: 0 } };
  // No line starts after the last line break.
  const lines = file.facts.lineAt(resolver.view.sourceOf(path).length - 1);
  return { path, lines, calls: countCalls(resolver, file) };
}

/** Whatever owns code. That leaves out the keys of object literals, which come in only if something uses them. */
const nodesIn = (file: CodeFile): Set<CodeNode> =>
  new Set([file, ...file.stretches.owners.map((owner) => owner ?? file)]);

async function edgeRowsFrom(resolver: Resolver, nodes: NodeTable, node: CodeNode): Promise<EdgeRow[]> {
  nodes.add(resolver, node);
  const edges = await edgesFrom(resolver, node, new Effort());
  return mergeEdges(
    edges.flatMap(({ to, relation, evidence, file, at }): EdgeRow[] => {
      const fileIndex = nodes.fileIndexOf(file);
      if (fileIndex === undefined || nodes.fileIndexOf(fileOf(to)) === undefined) return [];
      const from = nodes.addUser(resolver, node, file, at);
      return [[from, nodes.add(resolver, to), relation, evidence, fileIndex, file.facts.lineAt(at), 1]];
    }),
  );
}
