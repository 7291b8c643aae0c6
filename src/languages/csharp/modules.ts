import { memoised, weaklyMemoised } from '../../base/memo.js';
import { fileNameOf } from '../../base/paths.js';
import { DotnetProjects } from '../../packages/nuget/projects.js';
import type { ModuleLookup } from '../../resolve/rules.js';
import { namespaceModules } from '../../resolve/strategies/namespace-modules.js';
import type { Project } from '../../workspace/view.js';

/** The host finds these by their names. */
const STARTUP_FILES = new Set(['Program.cs', 'Startup.cs', 'Global.asax.cs']);

/** Views share their manifests until one changes, so an edit to code evaluates no project again. */
const projectsIn = weaklyMemoised((manifests: Project['manifests']) => new DotnetProjects(manifests));

export function createModules({ manifests }: Project): ModuleLookup {
  const projects = projectsIn(manifests);
  const modules = namespaceModules(projects, (path) => STARTUP_FILES.has(fileNameOf(path)));
  const importsOf = memoised((folder) =>
    projects.usingsOf(folder).map(({ value, metadata }) => ({ path: value, alias: metadata.Alias })),
  );
  return { ...modules, projectImportsOf: (path) => importsOf(modules.projectOf(path)) };
}
