import { memoised } from '../../base/memo.js';
import { folderOf, foldersUpFrom } from '../../base/paths.js';
import type { ModuleLookup } from '../names/module-lookup.js';

/** What a language's build files say. A project is known by its folder. */
export interface ProjectGraph {
  isProject(folder: string): boolean;
  dependenciesOf(project: string): readonly string[];
  /** The projects that compile a file although it need not lie in their folders. */
  linking?(path: string): readonly string[];
}

/** Module lookup where files declare their namespace, so that paths matter only for telling projects apart. */
export function namespaceModules(graph: ProjectGraph, isEntryPoint: (path: string) => boolean): ModuleLookup {
  const projectAround = memoised((folder) => foldersUpFrom(folder).find((above) => graph.isProject(above)));
  const projectsOf = memoised((path) => {
    const projects = new Set([projectAround(folderOf(path)) ?? [], graph.linking?.(path) ?? []].flat());
    return projects.size > 0 ? [...projects] : [''];
  });
  const distancesFrom = memoised((start) => {
    const distances = new Map([[start, 0]]);
    for (const [project, distance] of distances)
      for (const next of graph.dependenciesOf(project)) if (!distances.has(next)) distances.set(next, distance + 1);
    return distances;
  });
  return {
    locate: (name) => ({ kind: 'namespace', name }),
    projectOf: (path) => projectAround(folderOf(path)) ?? graph.linking?.(path)[0] ?? '',
    distanceBetween: (from, to) =>
      Math.min(...projectsOf(from).flatMap((a) => projectsOf(to).map((b) => distancesFrom(a).get(b) ?? Infinity))),
    isEntryPoint,
  };
}
