// Module lookup for a root that is only part of its checkout. It runs on paths from the checkout's top, called places.
import { folderOf, isInside } from '../../base/paths.js';
import type { Language } from '../../workspace/language.js';
import { pathOf, placeOf, type Surroundings } from '../../workspace/outside/surroundings.js';
import type { Project } from '../../workspace/view.js';
import type { ModuleLookup, ModuleRef } from './module-lookup.js';

export function modulesFromTop(language: Language, project: Project, surroundings: Surroundings): ModuleLookup {
  const { places } = surroundings;
  const fromTop = language.createModules(projectFromTop(project, surroundings));
  let fromRoot: ModuleLookup | undefined;

  function inWorkspace(module: ModuleRef | undefined): ModuleRef | undefined {
    if (!module || !('path' in module)) return module;
    const path = pathOf(places, module.path);
    return path === undefined ? { kind: 'outside', name: module.path, fromTop: module } : { kind: module.kind, path };
  }

  function submodule(parent: ModuleRef, name: string): ModuleRef | undefined {
    if (parent.kind !== 'outside') {
      const placed = 'path' in parent ? { kind: parent.kind, path: placeOf(places, parent.path) } : parent;
      return inWorkspace(fromTop.submodule?.(placed, name));
    }
    const above = parent.fromTop;
    if (!fromTop.submoduleOfUnread) return above && inWorkspace(fromTop.submodule?.(above, name));
    const declared = above && inWorkspace(fromTop.submoduleOfUnread(above.path, name));
    return declared ?? { kind: 'outside', name: `${parent.name}/${name}` };
  }

  return {
    locate(specifier, from, within) {
      const found = inWorkspace(fromTop.locate(specifier, placeOf(places, from), within));
      if (found) return found;
      // Most files outside are not listed, so a module is known to be missing only if it had to be inside a root.
      fromRoot ??= language.createModules(project);
      return fromRoot.locate(specifier, from, within) && { kind: 'outside', name: specifier };
    },
    ...((fromTop.submodule || fromTop.submoduleOfUnread) && { submodule }),
    isPackage: (path) => fromTop.isPackage?.(placeOf(places, path)) ?? false,
    expectedPaths: (specifier, from) =>
      fromTop.expectedPaths?.(specifier, placeOf(places, from)).flatMap((place) => pathOf(places, place) ?? []) ?? [],
    projectOf(path) {
      const place = fromTop.projectOf(placeOf(places, path));
      return pathOf(places, place) ?? `../${place}`;
    },
    projectsOf: (path) => fromTop.projectsOf?.(placeOf(places, path)) ?? [],
    distanceBetween: (from, to) => fromTop.distanceBetween?.(placeOf(places, from), placeOf(places, to)) ?? 0,
    projectImportsOf: (path) => fromTop.projectImportsOf?.(placeOf(places, path)) ?? [],
    isImportedAutomatically: (exporter, user) =>
      fromTop.isImportedAutomatically?.(placeOf(places, exporter), placeOf(places, user)) ?? false,
    isEntryPoint: (path) => fromTop.isEntryPoint(placeOf(places, path)),
  };
}

function projectFromTop(project: Project, { topName, places, manifests, sources }: Surroundings): Project {
  const inside = Array.from(project.manifests, ([path, text]): [string, string] => [placeOf(places, path), text]);
  const outsideSources = new Set(sources);
  return {
    rootName: topName,
    manifests: new Map([...manifests, ...inside]),
    has(place) {
      const path = pathOf(places, place);
      return path === undefined ? outsideSources.has(place) : project.has(path);
    },
    hasFolder(place) {
      const path = pathOf(places, place);
      return path === undefined ? places.some((root) => isInside(root.place, place)) : project.hasFolder(path);
    },
    hasName: (name) => project.hasName(name),
    pathsNamed: (fileName) => project.pathsNamed(fileName).map((path) => placeOf(places, path)),
    recased(place) {
      const path = pathOf(places, place);
      return path === undefined ? place : placeOf(places, project.recased(path));
    },
    filesIn(place) {
      const path = pathOf(places, place);
      if (path === undefined) return sources.filter((source) => folderOf(source) === place);
      return project.filesIn(path).map((file) => placeOf(places, file));
    },
    factsOf(place) {
      const path = pathOf(places, place);
      return path === undefined ? undefined : project.factsOf(path);
    },
  };
}
