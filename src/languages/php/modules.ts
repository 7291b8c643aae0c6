// An import names a namespace, or else a file that is included.
import { weaklyMemoised } from '../../base/memo.js';
import { folderOf, foldersUpFrom, joinPath, relativeTo } from '../../base/paths.js';
import { ComposerProjects } from '../../packages/php/composer.js';
import { fileRef, type ModuleLookup, type ModuleRef } from '../../resolve/rules.js';
import type { Project } from '../../workspace/view.js';

const projectsIn = weaklyMemoised((manifests: Project['manifests']) => new ComposerProjects(manifests));

const ENTRY_PATH = /^(?:(?:public|web|www)\/)?index\.php$|^bin\//;
const isPath = (specifier: string) => specifier.includes('.');

export function createModules(project: Project): ModuleLookup {
  const projects = projectsIn(project.manifests);
  const projectOf = (path: string) => projects.around(folderOf(path))[0] ?? '';

  /** A relative path may start at the including file, or at the script that was started, which lies above it as a rule. */
  function locateFile(specifier: string, from: string): ModuleRef | undefined {
    const paths = foldersUpFrom(folderOf(from)).map((folder) => project.recased(joinPath(folder, specifier)));
    const isElsewhere = !specifier.endsWith('.php') || /(?:^|\/)vendor\/|^\.\.\//.test(paths[0] ?? '');
    const elsewhere: ModuleRef = { kind: 'external', name: specifier, standard: false };
    return fileRef(paths.find((path) => project.has(path))) ?? (isElsewhere ? elsewhere : undefined);
  }

  return {
    locate: (specifier, from) =>
      isPath(specifier) ? locateFile(specifier, from) : { kind: 'namespace', name: specifier.replaceAll('\\', '.') },
    expectedPaths: (name, from) =>
      isPath(name) ? [] : projects.around(folderOf(from)).flatMap((folder) => projects.pathsOfClass(folder, name)),
    projectOf,
    isEntryPoint: (path) =>
      ENTRY_PATH.test(relativeTo(projectOf(path), path)) || projects.entryFilesOf(projectOf(path)).includes(path),
  };
}
