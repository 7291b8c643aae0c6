import { memoised } from '../../base/memo.js';
import { folderOf, foldersUpFrom } from '../../base/paths.js';
import type { ModuleLookup } from '../names/module-lookup.js';

/** What a language's build files say. A project is known by its folder. */
export interface ProjectGraph {
  isProject(folder: string): boolean;
  dependenciesOf(project: string): readonly string[];
  /** The projects that compile a file although it need not lie in their folders. */
  linking?(path: string): readonly string[];
  /** Whether a project leaves out a file that lies in its folder. */
  excludes?(project: string, path: string): boolean;
}

/** A file that no project is known to compile may be part of any, but comes after every real dependency. */
const WITHOUT_PROJECT = Number.MAX_SAFE_INTEGER;

/** Module lookup where files declare their namespace, so that paths matter only for telling projects apart. */
export function namespaceModules(graph: ProjectGraph, isEntryPoint: (path: string) => boolean): ModuleLookup {
  const projectAround = memoised((folder) => foldersUpFrom(folder).find((above) => graph.isProject(above)));
  const projectsOf = memoised((path) => {
    const around = projectAround(folderOf(path));
    const own = around === undefined || graph.excludes?.(around, path) ? [] : [around];
    return [...new Set([...own, ...(graph.linking?.(path) ?? [])])];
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
    projectsOf,
    distanceBetween(from, to) {
      const [users, holders] = [projectsOf(from), projectsOf(to)];
      if (users.length === 0 && holders.length === 0) return 0;
      if (users.length === 0 || holders.length === 0) return WITHOUT_PROJECT;
      return Math.min(...users.flatMap((user) => holders.map((holder) => distancesFrom(user).get(holder) ?? Infinity)));
    },
    isEntryPoint,
  };
}
