import { fileNameOf, folderOf } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import { Role } from '../../facts/names.js';
import { resolverFor, type FileImport, type Resolver } from '../../resolve/index.js';
import type { Language } from '../../workspace/language.js';
import type { View } from '../../workspace/view.js';

/** For each imported file or package folder, the files that import it. */
type ImportGraph = Map<string, Set<string>>;

const graphs = new WeakMap<View, Map<Language, ImportGraph>>();

/** The imports that lead to a file, or to the package that it is part of. */
export async function importersOf(resolver: Resolver, path: string): Promise<FileImport[]> {
  const language = resolver.view.files.get(path)?.language;
  if (!language) return [];
  const target = language.semantics.folderPackages ? folderOf(path) : path;
  const found: FileImport[] = [];
  for (const candidate of await candidatesFor(resolver, language, path, target)) {
    const file = candidate === path ? undefined : resolver.file(candidate);
    for (const entry of file?.facts.imports ?? []) {
      if (file && resolver.importTarget(file, entry).path === target) found.push({ file, entry });
    }
    await pause();
  }
  return found;
}

async function candidatesFor(resolver: Resolver, language: Language, path: string, target: string): Promise<string[]> {
  const { view } = resolver;
  if (language.semantics.namespaces) {
    // Such an import names a type, whatever its file is called.
    const names =
      resolver
        .file(path)
        ?.listed.filter(({ parent }) => !parent || parent.kind === 'namespace')
        .map(({ name }) => name) ?? [];
    return [...new Set(names.flatMap((name) => view.filesUsing(name, Role.Imports, { language })))].sort();
  }
  const folderName = fileNameOf(target);
  if (
    language.semantics.folderPackages &&
    /^\w+$/.test(folderName) &&
    resolver.modules.lookupFor(language).projectOf(path) !== target
  ) {
    return [...view.filesUsing(folderName, Role.Imports, { language })];
  }
  return [...((await importGraph(view, language)).get(target) ?? [])].sort();
}

/** An alias or a package's entry point can give a file any specifier, so only resolving them all finds its importers. */
async function importGraph(view: View, language: Language): Promise<ImportGraph> {
  const known = graphs.get(view)?.get(language);
  if (known) return known;
  view.requireParsed();
  const graph: ImportGraph = new Map();
  for (const source of view.files.values()) {
    const resolver = resolverFor(view);
    const file = source.language === language ? resolver.file(source.path) : undefined;
    if (!file) continue;
    for (const entry of file.facts.imports) {
      const { path } = resolver.importTarget(file, entry);
      if (path !== undefined) graph.set(path, (graph.get(path) ?? new Set<string>()).add(file.path));
    }
    await pause();
  }
  graphs.set(view, (graphs.get(view) ?? new Map<Language, ImportGraph>()).set(language, graph));
  return graph;
}
