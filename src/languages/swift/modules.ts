// Which module a file is in. A SwiftPM target is one, and so are all the other files of a package, or of no package.
import { memoised, weaklyMemoised } from '../../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom, joinPath } from '../../base/paths.js';
import { MANIFEST, SwiftTargets, type Target } from '../../packages/swift/targets.js';
import type { ModuleLookup } from '../../resolve/rules.js';
import type { Project } from '../../workspace/view.js';

const STANDARD_MODULES = new Set(
  `Swift _Concurrency Foundation FoundationEssentials Dispatch Darwin Glibc ObjectiveC Observation Synchronization os
  XCTest Testing PackageDescription Combine SwiftUI SwiftData UIKit AppKit CoreData CoreGraphics`.split(/\s+/),
);

/** Views share their manifests until one changes, so an edit to code reads no manifest again. */
const targetsIn = weaklyMemoised((manifests: Project['manifests']) => new SwiftTargets(manifests));

export function createModules(project: Project): ModuleLookup {
  const targets = targetsIn(project.manifests);
  const targetAround = memoised((folder) => targets.around(folder));
  const moduleAround = memoised((folder) => targetAround(folder)?.folder ?? targets.packageAround(folder) ?? '');
  const dependenciesOf = memoised(({ words }: Target) => {
    const names = new Set(words);
    for (const name of names) for (const { words } of targets.named(name)) for (const word of words) names.add(word);
    return names;
  });
  const foldersNamed = memoised((name) =>
    [
      ...targets.named(name).map(({ folder }) => folder),
      ...Array.from(targets.packageFolders, (folder) => joinPath(folder, 'Sources', name)),
    ].filter((folder) => project.hasFolder(folder)),
  );
  /** An application's module is named after its folder, as a rule. */
  const looseFolderNamed = (name: string, from: string) =>
    foldersUpFrom(folderOf(from))
      .map((above) => joinPath(above, name))
      .find((folder) => project.hasFolder(folder) && !targetAround(folder));
  return {
    locate(name, from) {
      if (STANDARD_MODULES.has(name) && targets.named(name).length === 0)
        return { kind: 'external', name, standard: true };
      const home = targets.packageAround(folderOf(from));
      const folders = foldersNamed(name);
      const path =
        folders.find((folder) => targets.packageAround(folder) === home) ??
        folders[0] ??
        (targetAround(folderOf(from)) ? undefined : looseFolderNamed(name, from));
      return path === undefined ? { kind: 'external', name, standard: false } : { kind: 'folder', path };
    },
    projectOf: (path) => moduleAround(folderOf(path)),
    distanceBetween(from, to) {
      if (fileNameOf(to) === MANIFEST || fileNameOf(from) === MANIFEST) return from === to ? 0 : Infinity;
      if (moduleAround(folderOf(from)) === moduleAround(folderOf(to))) return 0;
      const [user, holder] = [targetAround(folderOf(from)), targetAround(folderOf(to))];
      if (!user) return 1;
      return holder && (user.words.length === 0 || dependenciesOf(user).has(holder.name)) ? 1 : Infinity;
    },
    isEntryPoint: (path) => fileNameOf(path) === 'main.swift',
  };
}
