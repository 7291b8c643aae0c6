// Where the wildcard imports of one scope lead, directly or not. It is plain data, with files by their paths.
import { cached } from '../../base/cache.js';
import { NONE, groupBy } from '../../base/collections.js';
import { FileFacts } from '../../facts/file-facts.js';
import { EVERY_NAME, FILE_SCOPE, MODULE_VALUE, type Import } from '../../facts/model.js';
import { Pending, PendingFiles, type SourceFile } from '../../workspace/view.js';
import type { CodeFile } from '../code-file.js';
import type { Engine } from '../engine.js';
import { alternativesOf } from '../values.js';

export interface BarrelGraph {
  /** For each file that is reached: the places of the barrel's own wildcards that name it, and the files whose do. */
  files: Map<string, { wildcards: number[]; importers: string[] }>;
  /** The wildcards, and the files, that may offer a name which no reached file writes: `use Color::*`. */
  openWildcards: number[];
  openFiles: Set<string>;
  /** The files that also offer their submodules. */
  packages: string[];
}

/** By their scope. */
const wildcardsIn = cached((file: CodeFile) =>
  groupBy(
    file.importsAs('').filter(({ name }) => name === EVERY_NAME),
    ({ scope }) => scope,
  ),
);

/** Always the same array. */
export const wildcardsOf = (file: CodeFile, scope: number): readonly Import[] =>
  file.importsAs('').length > 0 ? (wildcardsIn(file).get(scope) ?? NONE) : NONE;

/** Whether a file passes on names of others. It is read from the packed facts, so a file that does not is never opened. */
const reexportsOf = cached(({ packed }: SourceFile) => {
  const { imports = NONE, exports = NONE } = packed ? new FileFacts(packed) : {};
  return {
    hasWildcards: imports.some(({ name, scope }) => name === EVERY_NAME && scope === FILE_SCOPE),
    exportsValue: exports.some(({ name }) => name === MODULE_VALUE),
  };
});

export function followWildcards(engine: Engine, start: CodeFile, scope: number): BarrelGraph {
  const view = engine.files.viewOf(start.path);
  const lookup = engine.modules.lookupFor(start.language, start.path);
  const graph: BarrelGraph = { files: new Map(), openWildcards: [], openFiles: new Set(), packages: [] };
  const pending = new PendingFiles();

  /** Undefined stands for a source that is more than one plain file. A library offers nothing. */
  const reach = (file: CodeFile, entry: Import) =>
    alternativesOf(engine.imports.sourceOf(file, entry)).flatMap((source) => {
      if (source.kind === 'unknown' || source.kind === 'external') return [];
      if (source.kind !== 'module') return undefined;
      const { at } = source;
      if (at.kind === 'external' || at.kind === 'outside') return [];
      if (at.kind !== 'file' || at.variants || view.files.get(at.path)?.language !== start.language) return undefined;
      const reached = graph.files.get(at.path) ?? { wildcards: [], importers: [] };
      graph.files.set(at.path, reached);
      return reached;
    });

  const goOnFrom = (path: string) => {
    const source = view.files.get(path);
    if (!source?.packed) throw new Pending([path]);
    const { hasWildcards, exportsValue } = reexportsOf(source);
    if (exportsValue) graph.openFiles.add(path);
    if (lookup.isPackage?.(path)) graph.packages.push(path);
    const file = hasWildcards ? engine.file(path) : undefined;
    for (const reached of file ? wildcardsOf(file, FILE_SCOPE).flatMap((entry) => reach(file, entry)) : NONE) {
      if (reached) reached.importers.push(path);
      else graph.openFiles.add(path);
    }
  };

  for (const [place, entry] of wildcardsOf(start, scope).entries())
    for (const reached of pending.attempt(() => reach(start, entry)) ?? NONE)
      (reached?.wildcards ?? graph.openWildcards).push(place);
  for (const path of graph.files.keys()) pending.attempt(() => goOnFrom(path));
  pending.throwIfAny();
  return graph;
}
