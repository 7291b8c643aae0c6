import { fileNameOf, folderOf, foldersUpFrom } from '../../base/paths.js';
import type { Project } from '../../workspace/view.js';
import type { ModuleLookup } from '../names/module-lookup.js';

/** Module lookup where files declare their namespace, so that paths matter only for telling projects apart. */
export function namespaceModules(
  project: Project,
  isProjectFile: (fileName: string) => boolean,
  isEntryPoint: (path: string) => boolean,
): ModuleLookup {
  let projects: Set<string> | undefined;
  const projectByFolder = new Map<string, string>();
  return {
    locate: (name) => ({ kind: 'namespace', name }),
    projectOf(path) {
      const folder = folderOf(path);
      let found = projectByFolder.get(folder);
      if (found === undefined) {
        projects ??= new Set([...project.manifests.keys()].filter((at) => isProjectFile(fileNameOf(at))).map(folderOf));
        found = foldersUpFrom(folder).find((above) => projects?.has(above)) ?? '';
        projectByFolder.set(folder, found);
      }
      return found;
    },
    isEntryPoint,
  };
}
