import { entriesAt, listAt, stringAt, stringsIn, valueAt } from '../../base/config-values.js';
import { fileNameOf, folderOf, joinPath } from '../../base/paths.js';
import { captures } from '../../base/text.js';
import { readIni } from '../ini.js';
import { readJson } from '../json.js';
import { readToml } from '../toml.js';

export interface PythonProject {
  /** The folders that its top-level packages lie in. */
  roots: string[];
  /** The packages whose folders have other names: `package-dir = { tides = "src" }`. */
  renamed: (readonly [name: string, folder: string])[];
  /** The modules that its scripts and plugins start in. */
  entryModules: string[];
}

/** The manifests that make their folder a project. */
const READERS = new Map<string, (text: string) => Partial<PythonProject>>([
  ['pyproject.toml', readPyproject],
  ['setup.py', readSetupScript],
  ...['setup.cfg', 'tox.ini', 'pytest.ini', '.pytest.ini'].map((name) => [name, readIniFile] as const),
  ...['pytest.toml', '.pytest.toml'].map((name) => [name, readPytestToml] as const),
  ['pyrightconfig.json', (text) => ({ roots: pyrightPaths(readJson(text)) })],
]);

export const REQUIREMENTS_FILE = /requirements.*\.(?:txt|in)$/;
/** These say only what is installed, and where. */
const DEPENDENCY_LIST = /^(?:Pipfile|pixi\.toml|environment\.ya?ml)$/;

export const isManifest = (fileName: string): boolean =>
  READERS.has(fileName) || REQUIREMENTS_FILE.test(fileName) || DEPENDENCY_LIST.test(fileName);

/** The projects of a workspace, by folder. */
export function readProjects(manifests: ReadonlyMap<string, string>): Map<string, PythonProject> {
  const projects = new Map<string, PythonProject>();
  for (const path of [...manifests.keys()].sort()) {
    const read = READERS.get(fileNameOf(path));
    if (!read) continue;
    const { roots = [], renamed = [], entryModules = [] } = read(manifests.get(path) ?? '');
    const folder = folderOf(path);
    const project = projects.get(folder) ?? { roots: [], renamed: [], entryModules: [] };
    // The folder of the package without a name is a root.
    const placed = [...roots.map((root) => ['', root]), ...renamed].map(
      ([name = '', place = '']) => [name, joinPath(folder, place.replaceAll('\\', '/'))] as const,
    );
    project.roots.push(...placed.filter(([name]) => name === '').map(([, place]) => place));
    project.renamed.push(...placed.filter(([name]) => name !== ''));
    project.entryModules.push(...entryModules);
    projects.set(folder, project);
  }
  return projects;
}

const wordsIn = (value: unknown): string[] => stringsIn(value).flatMap((text) => text.match(/[^\s,]+/g) ?? []);

const stringEntriesAt = (table: unknown, ...keys: string[]) =>
  entriesAt(table, ...keys).flatMap(([key, value]) => (typeof value === 'string' ? [[key, value] as const] : []));

const pyrightPaths = (config: unknown): string[] =>
  [config, ...listAt(config, 'executionEnvironments')].flatMap((each) =>
    stringsIn([valueAt(each, 'root'), valueAt(each, 'extraPaths')]),
  );

const mypyPaths = (value: unknown): string[] =>
  wordsIn(value).flatMap((paths) => paths.replaceAll('$MYPY_CONFIG_FILE_DIR', '.').split(':'));

function readPyproject(text: string): PythonProject {
  const toml = readToml(text);
  const tool = (...keys: string[]) => valueAt(toml, 'tool', ...keys);
  const hatchBuilds = [tool('hatch', 'build'), tool('hatch', 'build', 'targets', 'wheel')];
  const roots = [
    tool('setuptools', 'packages', 'find', 'where'),
    listAt(tool('poetry', 'packages')).map((entry) => stringAt(entry, 'from')),
    hatchBuilds.map((build) => [stringsIn(valueAt(build, 'packages')).map(folderOf), listAt(build, 'sources')]),
    tool('pdm', 'build', 'package-dir'),
    tool('maturin', 'python-source'),
    tool('uv', 'build-backend', 'module-root'),
    tool('pytest', 'pythonpath'),
    wordsIn(tool('pytest', 'ini_options', 'pythonpath')),
    [tool('pyright'), tool('basedpyright')].map(pyrightPaths),
    mypyPaths(tool('mypy', 'mypy_path')),
  ];
  const renamed = [
    ...stringEntriesAt(tool('setuptools', 'package-dir')),
    ...hatchBuilds
      .flatMap((build) => stringEntriesAt(build, 'sources'))
      .map(([folder, path]) => [joinPath(path).replaceAll('/', '.'), folder] as const),
  ];
  const scripts = ['scripts', 'gui-scripts', 'entry-points'].map((key) => valueAt(toml, 'project', key));
  const entryModules = stringsIn([scripts, tool('poetry', 'scripts')]).map((entry) => entry.replace(/\s*:.*/, ''));
  return { roots: stringsIn(roots), renamed, entryModules };
}

function readPytestToml(text: string): Partial<PythonProject> {
  return { roots: stringsIn(valueAt(readToml(text), 'pytest', 'pythonpath')) };
}

const entryModulesIn = (text: string) => captures(text, /= *([\w.]+):[A-Za-z_]/g);

function readIniFile(text: string): PythonProject {
  const ini = readIni(text);
  const folders = stringAt(ini, 'options', 'package_dir') ?? '';
  return {
    roots: [
      ...wordsIn([ini['options.packages.find']?.where, ini.pytest?.pythonpath, ini['tool:pytest']?.pythonpath]),
      ...mypyPaths(ini.mypy?.mypy_path),
    ],
    renamed: pairsIn(folders, /([\w.]*) *= *([\w./-]+)/g),
    entryModules: entryModulesIn(text),
  };
}

/** It is code, so only what it spells out is read. */
function readSetupScript(text: string): Partial<PythonProject> {
  const folders = captures(text, /package_dir["']?\s*[=:]\s*(?:\{|dict\()([^})]*)/g).join();
  return {
    renamed: pairsIn(folders, /([\w.]*)["']?\s*[:=]\s*["']([\w./-]*)["']/g),
    entryModules: entryModulesIn(text),
  };
}

const pairsIn = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, name = '', folder = '']) => [name, folder] as const);
