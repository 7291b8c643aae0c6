import { fileNameOf } from '../../base/paths.js';
import type { ModuleLookup } from '../../resolve/rules.js';
import { namespaceModules } from '../../resolve/strategies/namespace-modules.js';
import type { Project } from '../../workspace/view.js';

const BUILD_FILES = new Set(['pom.xml', 'build.gradle', 'build.gradle.kts']);

export const isBuildFile = (fileName: string): boolean => BUILD_FILES.has(fileName);

export const createModules = (project: Project): ModuleLookup =>
  namespaceModules(project, isBuildFile, (path) => fileNameOf(path) === 'module-info.java');
