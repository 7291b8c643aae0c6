import { fileNameOf } from '../../base/paths.js';
import { JavaProjects } from '../../packages/java/projects.js';
import type { ModuleLookup } from '../../resolve/rules.js';
import { namespaceModules } from '../../resolve/strategies/namespace-modules.js';
import type { Project } from '../../workspace/view.js';

export const createModules = ({ manifests }: Project): ModuleLookup =>
  namespaceModules(new JavaProjects(manifests), (path) => fileNameOf(path) === 'module-info.java');
