// The imports that lead back to their own file. Those that run late or never, in a function or for types alone, do not count.
import { cached } from '../base/cache.js';
import { append } from '../base/collections.js';
import { folderOf } from '../base/paths.js';
import { pause } from '../base/slices.js';
import { FILE_SCOPE, ImportFlag, type Import } from '../facts/model.js';
import { resolverFor, type CodeFile, type Resolver } from '../resolve/index.js';
import type { View } from '../workspace/view.js';

type Graph = Map<string, string[]>;

/** The search for the shortest way back gives up after this many files, since one is made for each import. */
const MAX_VISITED = 500;

export class ImportCycles {
  constructor(
    private readonly graph: Graph,
    private readonly components: ReadonlyMap<string, string>,
  ) {}

  /** The modules that an import leads through, back to its own. Empty if that way is long, and undefined without one. */
  cycleOf(resolver: Resolver, file: CodeFile, entry: Import): string[] | undefined {
    const [home, target] = [moduleOf(file), targetOf(resolver, file, entry)];
    const component = this.components.get(home);
    if (target === undefined || this.components.get(target) !== component) return undefined;
    const ways = new Map([[target, [target]]]);
    for (const [module, way] of ways) {
      if (module === home) return way;
      for (const next of ways.size > MAX_VISITED ? [] : (this.graph.get(module) ?? []))
        if (!ways.has(next) && this.components.get(next) === component) ways.set(next, [...way, next]);
    }
    return [];
  }
}

/** The tests of a package may import what imports it. */
const moduleOf = ({ rules, path, language }: CodeFile) =>
  rules.importsNameFolders && !language.isTestPath(path) ? folderOf(path) : path;

function targetOf(resolver: Resolver, file: CodeFile, entry: Import): string | undefined {
  if (entry.scope !== FILE_SCOPE || entry.flags & (ImportFlag.TypeOnly | ImportFlag.Submodule)) return undefined;
  const { path } = resolver.importTarget(file, entry);
  return path === moduleOf(file) ? undefined : path;
}

const knownCyclesOf = cached<View, { cycles?: ImportCycles }>(() => ({}));

export async function importCyclesOf(view: View, signal: AbortSignal | undefined): Promise<ImportCycles> {
  const known = knownCyclesOf(view);
  if (known.cycles) return known.cycles;
  view.requireParsed();
  const [graph, reversed]: [Graph, Graph] = [new Map(), new Map()];
  for (const path of view.files.keys()) {
    const resolver = resolverFor(view);
    const file = resolver.file(path);
    if (!file) continue;
    for (const target of new Set(file.facts.imports.flatMap((entry) => targetOf(resolver, file, entry) ?? []))) {
      append(graph, moduleOf(file), target);
      append(reversed, target, moduleOf(file));
    }
    await pause(signal);
  }
  return (known.cycles = new ImportCycles(graph, componentsOf(graph, reversed)));
}

/** Kosaraju's algorithm: gives each module one that stands for all those which reach it and which it reaches. */
function componentsOf(graph: Graph, reversed: Graph): Map<string, string> {
  const finished: string[] = [];
  const seen = new Set<string>();
  const stack = Array.from(graph.keys(), (module) => ({ module, isDone: false }));
  for (let top; (top = stack.pop());) {
    const { module, isDone } = top;
    if (isDone) finished.push(module);
    if (seen.has(module)) continue;
    seen.add(module);
    stack.push({ module, isDone: true });
    for (const next of graph.get(module) ?? []) stack.push({ module: next, isDone: false });
  }
  const components = new Map<string, string>();
  for (const root of finished.reverse()) {
    const waiting = [root];
    for (const module of waiting) {
      if (components.has(module)) continue;
      components.set(module, root);
      for (const next of reversed.get(module) ?? []) waiting.push(next);
    }
  }
  return components;
}
