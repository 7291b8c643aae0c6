import { listAt, stringAt, stringsIn, valueAt } from '../../base/config-values.js';
import { fileNameOf, folderOf, joinPath } from '../../base/paths.js';
import { readToml } from '../toml.js';

export const MANIFEST_NAMES: ReadonlySet<string> = new Set(['pyproject.toml', 'setup.cfg', 'setup.py', 'pytest.ini']);

export interface PythonProject {
  /** The folders that its top-level packages lie in. */
  roots: string[];
  /** The modules that its scripts and plugins start in. */
  entryModules: string[];
}

/** The projects of a workspace, by folder. */
export function readProjects(manifests: ReadonlyMap<string, string>): Map<string, PythonProject> {
  const projects = new Map<string, PythonProject>();
  for (const path of [...manifests.keys()].sort()) {
    const name = fileNameOf(path);
    if (!MANIFEST_NAMES.has(name)) continue;
    const text = manifests.get(path) ?? '';
    const { roots, entryModules } = name === 'pyproject.toml' ? readPyproject(text) : readSetup(text);
    const folder = folderOf(path);
    const project = projects.get(folder) ?? { roots: [], entryModules: [] };
    project.roots.push(...roots.map((root) => joinPath(folder, root)));
    project.entryModules.push(...entryModules);
    projects.set(folder, project);
  }
  return projects;
}

function readPyproject(text: string): PythonProject {
  const toml = readToml(text);
  const tool = (...keys: string[]) => stringsIn(valueAt(toml, 'tool', ...keys));
  const roots = [
    ...tool('setuptools', 'packages', 'find', 'where'),
    ...tool('setuptools', 'package-dir', ''),
    ...listAt(toml, 'tool', 'poetry', 'packages').flatMap((entry) => stringAt(entry, 'from') ?? []),
    ...tool('hatch', 'build', 'targets', 'wheel', 'packages').map(folderOf),
    ...tool('pdm', 'build', 'package-dir'),
    ...tool('maturin', 'python-source'),
    ...tool('uv', 'build-backend', 'module-root'),
    ...tool('pytest', 'ini_options', 'pythonpath'),
    ...tool('pyright', 'extraPaths'),
  ];
  const scripts = ['scripts', 'gui-scripts', 'entry-points'].flatMap((key) => stringsIn(valueAt(toml, 'project', key)));
  const entryModules = [...scripts, ...tool('poetry', 'scripts')].map((entry) => entry.replace(/\s*:.*/, ''));
  return { roots, entryModules };
}

/** setup.py, setup.cfg and pytest.ini, as far as they spell their settings out. */
function readSetup(text: string): PythonProject {
  const matches = (pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? '');
  return {
    roots: [
      ...matches(/package_dir\s*=\s*(?:=|\{\s*(?:""|'')\s*:)\s*["']?([\w./-]+)/g),
      ...matches(/^where\s*=\s*([\w./-]+)/gm),
      ...matches(/^pythonpath\s*=(.*)/gm).flatMap((line) => line.trim().split(/\s+/)),
    ],
    entryModules: matches(/= *([\w.]+):[A-Za-z_]/g),
  };
}
