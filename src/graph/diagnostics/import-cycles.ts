// The imports that lead back to their own file. Those that run late or never, in a function or for types alone, do not count.
import { append } from '../../base/collections.js';
import { folderOf } from '../../base/paths.js';
import type { Position } from '../../facts/file-facts.js';
import { FILE_SCOPE, ImportFlag } from '../../facts/model.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import type { Diagnostic } from './of-file.js';

type Graph = Map<string, string[]>;

/** The search for the shortest way back gives up after this many files, since one is made for each import. */
const MAX_VISITED = 500;

/** The imports that run when a file is loaded. */
export interface LoadedModules {
  path: string;
  /** The file itself, or its package. */
  home: string;
  imports: (Position & { statement: string; target: string })[];
}

export function loadedBy(resolver: Resolver, file: CodeFile): LoadedModules {
  const { rules, path, language, facts } = file;
  // The tests of a package may import what imports it.
  const home = rules.importsNameFolders && !language.isTestPath(path) ? folderOf(path) : path;
  const imports = facts.imports.flatMap((entry) => {
    if (entry.scope !== FILE_SCOPE || entry.flags & (ImportFlag.TypeOnly | ImportFlag.Submodule)) return [];
    const { path: target = home } = resolver.importTarget(file, entry);
    const statement = `${entry.statementAt} ${entry.module}`;
    return target === home ? [] : { ...facts.positionAt(entry.at), statement, target };
  });
  return { path, home, imports };
}

export class ImportCycles {
  private readonly graph: Graph = new Map();
  private readonly components: ReadonlyMap<string, string>;

  constructor(files: readonly LoadedModules[]) {
    const reversed: Graph = new Map();
    for (const { home, imports } of files) {
      for (const target of new Set(imports.map((each) => each.target))) {
        append(this.graph, home, target);
        append(reversed, target, home);
      }
    }
    this.components = componentsOf(this.graph, reversed);
  }

  /** One for each of a file's import statements that leads back to it. */
  diagnosticsOf({ path, home, imports }: LoadedModules): Diagnostic[] {
    const reported = new Set<string>();
    return imports.flatMap(({ line, column, statement, target }): Diagnostic[] => {
      const way = reported.has(statement) ? undefined : this.wayBack(target, home);
      if (!way) return [];
      reported.add(statement);
      const message = `This import leads back here${way.length ? `: ${way.join(' -> ')}` : ''}.`;
      const place = { file_path: path, line_number: line, column };
      return [{ ...place, severity: 'warning', code: 'import-cycle', message, source: 'loregrep' }];
    });
  }

  /** The modules that lead from one to the other. Empty if that way is long, and undefined without one. */
  private wayBack(target: string, home: string): string[] | undefined {
    const component = this.components.get(home);
    if (this.components.get(target) !== component) return undefined;
    const ways = new Map([[target, [target]]]);
    for (const [module, way] of ways) {
      if (module === home) return way;
      for (const next of ways.size > MAX_VISITED ? [] : (this.graph.get(module) ?? []))
        if (!ways.has(next) && this.components.get(next) === component) ways.set(next, [...way, next]);
    }
    return [];
  }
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
