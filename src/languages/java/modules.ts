import { weaklyMemoised } from '../../base/memo.js';
import { fileNameOf } from '../../base/paths.js';
import { JavaProjects } from '../../packages/java/projects.js';
import type { ModuleLookup } from '../../resolve/rules.js';
import { namespaceModules } from '../../resolve/strategies/namespace-modules.js';
import type { Project } from '../../workspace/view.js';

/** Views share their manifests until one changes, so an edit to code reads no build file again. */
const projectsIn = weaklyMemoised((manifests: Project['manifests']) => new JavaProjects(manifests));

export const createModules = ({ manifests }: Project): ModuleLookup =>
  namespaceModules(projectsIn(manifests), (path) => fileNameOf(path) === 'module-info.java');
