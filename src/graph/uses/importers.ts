// Which imports lead to a file.
import { cached } from '../../base/cache.js';
import { folderOf } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import { resolverFor, type FileImport, type Resolver } from '../../resolve/index.js';
import type { Language } from '../../workspace/language.js';
import type { View } from '../../workspace/view.js';

/** For each imported file or package folder, the files that import it. */
type ImportGraph = Map<string, Set<string>>;

const importGraphsOf = cached<View, Map<Language, ImportGraph>>(() => new Map());

const pathsOf = ({ path, variants = [] }: ReturnType<Resolver['importTarget']>) =>
  path === undefined ? [] : [path, ...variants];

/** The imports that lead to a file, or to the package that it is part of. */
export async function importersOf(resolver: Resolver, path: string): Promise<FileImport[]> {
  const imported = resolver.file(path);
  if (!imported) return [];
  const { rules, language } = imported;
  const folder = rules.importsNameProjects ? resolver.moduleLookupOf(language).projectOf(path) : folderOf(path);
  const target = rules.importsNameFolders ? folder : path;
  const candidates =
    resolver.possibleImportersOf(imported) ??
    [...((await importGraph(resolver.view, imported.language)).get(target) ?? [])].sort();
  const found: FileImport[] = [];
  for (const candidate of candidates) {
    const file = candidate === path ? undefined : resolver.file(candidate);
    for (const entry of file?.facts.imports ?? []) {
      if (file && pathsOf(resolver.importTarget(file, entry)).includes(target)) found.push({ file, entry });
    }
    await pause();
  }
  return found;
}

/** An alias or a package's entry point can give a file any specifier, so only resolving them all finds its importers. */
async function importGraph(view: View, language: Language): Promise<ImportGraph> {
  const known = importGraphsOf(view).get(language);
  if (known) return known;
  view.requireParsed();
  const graph: ImportGraph = new Map();
  for (const source of view.files.values()) {
    const resolver = resolverFor(view);
    const file = source.language === language ? resolver.file(source.path) : undefined;
    if (!file) continue;
    for (const entry of file.facts.imports) {
      for (const path of pathsOf(resolver.importTarget(file, entry)))
        graph.set(path, (graph.get(path) ?? new Set<string>()).add(file.path));
    }
    await pause();
  }
  importGraphsOf(view).set(language, graph);
  return graph;
}
