// The diagnostics of many files. Each file's are kept across the edits that cannot change them.
import { cached } from '../../base/cache.js';
import { weaklyMemoised } from '../../base/memo.js';
import { fileNameOf, folderOf, isInside } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import type { KeptResults, Pass } from '../../resolve/index.js';
import type { LongWork, View } from '../../workspace/view.js';
import { ImportCycles, loadedBy, type LoadedModules } from './import-cycles.js';
import { byPosition, diagnosticsOf, type Diagnostic, type DiagnosedDisk } from './of-file.js';

export interface AreaOptions {
  disk: DiagnosedDisk;
  /** A folder or a file. */
  area: string;
  withCycles: boolean;
}

const tablesOf = cached((kept: KeptResults) => ({
  diagnostics: kept.table<Diagnostic[]>(),
  loaded: kept.table<LoadedModules>(),
}));

/** Adds each file's to `found` as soon as it is done, by path. */
export async function findDiagnostics(
  view: View,
  kept: KeptResults,
  options: AreaOptions,
  found: Diagnostic[][],
  work: LongWork,
): Promise<void> {
  const [pass, { diagnostics, loaded }] = [kept.passOver(view), tablesOf(kept)];
  const all = [...view.files.keys()].sort();
  const paths = all.filter((path) => isInside(path, options.area));
  work.progress = { files_done: 0, files_total: paths.length };
  const modules = new Map<string, LoadedModules>();
  for (const path of options.withCycles ? all : []) {
    modules.set(path, pass.known(loaded, path) ?? pass.keepFor(loaded, path, loadedBy));
    await pause(work.signal);
  }
  const cycles = new ImportCycles([...modules.values()]);
  const probing = probingDisk(pass, options.disk);
  for (const path of paths) {
    const own =
      pass.known(diagnostics, path) ??
      pass.keepFor(diagnostics, path, (resolver, file) => diagnosticsOf(resolver, file, probing));
    const imports = modules.get(path);
    found.push(imports ? [...cycles.diagnosticsOf(imports), ...own].sort(byPosition) : own);
    work.progress = { files_done: found.length, files_total: paths.length };
    await pause(work.signal);
  }
}

function probingDisk(pass: Pass, disk: DiagnosedDisk): DiagnosedDisk {
  const namesIn = pass.probingDisk('names', disk.namesIn);
  const hasOtherFile = pass.probingDisk('file', disk.hasOtherFile);
  // An import may mean a dozen paths, and one listing rules out most. Some disks ignore case and the form of accents.
  const foldedNames = weaklyMemoised((names: string[]) => new Set(names.map(folded)));
  const mayExist = (path: string) =>
    path.startsWith('..') || foldedNames(namesIn(folderOf(path))).has(folded(fileNameOf(path)));
  return { namesIn, hasOtherFile: (path) => mayExist(path) && hasOtherFile(path) };
}

const folded = (name: string) => name.normalize().toLowerCase();
