import { fileNameOf } from '../../base/paths.js';
import type { ModuleLookup } from '../../resolve/rules.js';
import { namespaceModules } from '../../resolve/strategies/namespace-modules.js';
import type { Project } from '../../workspace/view.js';

/** The host finds these by their names. */
const STARTUP_FILES = new Set(['Program.cs', 'Startup.cs', 'Global.asax.cs']);

export const isProjectFile = (fileName: string): boolean => fileName.toLowerCase().endsWith('.csproj');

export const createModules = (project: Project): ModuleLookup =>
  namespaceModules(project, isProjectFile, (path) => STARTUP_FILES.has(fileNameOf(path)));
