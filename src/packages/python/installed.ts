// Finds a project's distributions and the standard library in its Python environment.
import { basename, dirname, join } from 'node:path';
import { isTable, stringsIn, valueAt } from '../../base/config-values.js';
import { captures } from '../../base/text.js';
import { isFolder } from '../../workspace/disk/read.js';
import { isFile, namesIn, stampAt, textAt } from '../installed/disk.js';
import type { LibraryFiles } from '../installed/library-files.js';
import type { Library, Missing, ProjectFiles, SourceModule, Sources } from '../installed/model.js';
import { readToml } from '../toml.js';
import { findEnvironment, type Environment } from './environment.js';
import { STANDARD_MODULES } from './standard-modules.js';

const PACKAGE_FILE = /(?:^|\/)__init__\.pyi?$/;
const NOT_API = ['**/{test,tests,idle_test,__pycache__,site-packages,dist-packages}/**'];
const NOT_STANDARD_API = ['{idlelib,lib2to3,turtledemo,pydoc_data,ensurepip,config-*}/**'];
const SELDOM_WANTED = /^(?:encodings|tkinter|turtle|distutils|this|antigravity)\b/;

const normalised = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

export function findLibraries(project: ProjectFiles): (Library | Missing)[] {
  const folders = [...new Set([...project.roots, ...project.manifests.map(({ path }) => dirname(path))])];
  const environment = findEnvironment(folders);
  const declared = declaredIn(project, folders);
  const distributions = environment.sites.flatMap(distributionsIn);
  const missing = [...declared].filter((name) => !distributions.some((each) => normalised(each.name) === name));
  const libraries = distributions.flatMap((distribution) => {
    const isDirect = declared.size > 0 ? declared.has(normalised(distribution.name)) : environment.isVirtual;
    const isWanted = () =>
      project.wanted &&
      (normalised(project.wanted) === normalised(distribution.name) ||
        topLevelOf(distribution).includes(project.wanted.split('.', 1)[0] ?? ''));
    // Stubs are read in place of the package that they describe.
    if (/^types[-_]|[-_]stubs$/i.test(distribution.name) && !isWanted()) return [];
    return isDirect && !/^(?:pip|setuptools|wheel)$/.test(distribution.name)
      ? [libraryOf(distribution, 'direct', environment)]
      : isWanted()
        ? [libraryOf(distribution, 'indirect', environment)]
        : [];
  });
  const remedy = 'Install it into the project’s virtual environment (.venv), or set VIRTUAL_ENV.';
  return [...libraries, ...missing.map((name) => ({ name, remedy })), ...standardLibrary(environment, project.wanted)];
}

/** The names of the distributions that the project asks for. */
function declaredIn({ manifests }: ProjectFiles, folders: readonly string[]): Set<string> {
  const keysOf = (table: unknown) => (isTable(table) ? Object.keys(table) : []);
  const fromManifests = manifests.flatMap(({ path, text }) => {
    if (basename(path) === 'setup.py')
      return captures(text, /install_requires\s*=\s*\[((?:[^[\]]|\[[^\]]*\])*)\]/g).flatMap((list) =>
        captures(list, /["'](.+?)["']\s*(?:,|$)/gm),
      );
    if (basename(path) !== 'pyproject.toml')
      return captures(text, /^install_requires[ \t]*=(.*(?:\r?\n[ \t]+.*)*)/gm).flatMap((list) => list.split('\n'));
    const toml = readToml(text);
    const groups = valueAt(toml, 'tool', 'poetry', 'group');
    const groupLists = keysOf(valueAt(toml, 'dependency-groups')).map((group) =>
      valueAt(toml, 'dependency-groups', group),
    );
    return [
      ...stringsIn(valueAt(toml, 'project', 'dependencies')),
      ...stringsIn(valueAt(toml, 'project', 'optional-dependencies')),
      ...groupLists.flat().filter((each) => typeof each === 'string'),
      ...keysOf(valueAt(toml, 'tool', 'poetry', 'dependencies')).filter((name) => name !== 'python'),
      ...keysOf(groups).flatMap((group) => keysOf(valueAt(groups, group, 'dependencies'))),
    ];
  });
  const fromFiles = folders.flatMap((folder) => {
    const lists = namesIn(folder).filter((name) => /requirements.*\.(?:txt|in)$/.test(name));
    const pipfile = readToml(textAt(join(folder, 'Pipfile')));
    return [
      ...lists.flatMap((name) => textAt(join(folder, name)).split('\n')),
      ...keysOf(valueAt(pipfile, 'packages')),
    ];
  });
  const names = [...fromManifests, ...fromFiles].map(
    (line) => /^\s*([a-z\d][\w.-]*)\s*(?:$|[[(<>=!~;@#])/i.exec(line)?.[1],
  );
  return new Set(names.flatMap((name) => (name ? normalised(name) : [])));
}

interface Distribution {
  name: string;
  version: string;
  /** Its `.dist-info` or `.egg-info` folder. */
  info: string;
}

function distributionsIn(site: string): Distribution[] {
  return namesIn(site).flatMap((folder) => {
    const [, name, version] = /^([^-]+)-([^-]+?)(?:-py[\d.]+)?\.(?:dist|egg)-info$/.exec(folder) ?? [];
    return name && version ? [{ name, version, info: join(site, folder) }] : [];
  });
}

/** The names that a distribution is imported by. */
function topLevelOf({ name, info }: Distribution): string[] {
  const listed = captures(textAt(join(info, 'top_level.txt')), /^(\w+)/gm);
  const recorded = () => captures(textAt(join(info, 'RECORD')), /^(\w+)(?:(?:-stubs)?\/.*)?\.pyi?,/gm);
  const names = [...new Set(listed.length > 0 ? listed : recorded())];
  return names.length > 0 ? names : [name.toLowerCase()];
}

function libraryOf(distribution: Distribution, role: Library['role'], environment: Environment): Library {
  const { name, version, info } = distribution;
  // Installing anything, stubs too, changes the folder's stamp.
  const stamp = stampAt(info) + stampAt(dirname(info));
  const modules: Library['modules'] = async (files) => {
    const packages = topLevelOf(distribution).flatMap((top) => packageNamed(top, environment) ?? []);
    return (await Promise.all(packages.map((each) => modulesOf(each, files)))).flat();
  };
  return { name, version, role, stamp, modules };
}

interface Package {
  sources: Sources;
  places(files: LibraryFiles): Promise<Map<string, string>>;
}

/** Python files by their paths as imported. A stub stands for the module beside it. */
function packageAt(folder: string, patterns: string[], ignore: string[], follow?: Sources['follow']): Package {
  const places = async (files: LibraryFiles) => {
    const paths = new Set(await files.under(folder, { patterns, ignore: [...NOT_API, ...ignore] }));
    const chosen = [...paths].filter((path) => !paths.has(`${path}i`));
    return new Map(chosen.map((path) => [path.replace(/^(\w+)-stubs\//, '$1/'), join(folder, path)]));
  };
  const key = `${folder} ${patterns.join()}`;
  const load: Sources['load'] = async (files) => files.contentsOf(await places(files), folder);
  return { places, sources: { key, load, ...(follow && { follow }) } };
}

function homeOf(top: string, { sites }: Environment): { site: string; name: string } | undefined {
  const homes = [`${top}-stubs`, top].flatMap((name) => sites.map((site) => ({ site, name })));
  const exists = (path: string) => isFolder(path) || isFile(`${path}.py`) || isFile(`${path}.pyi`);
  return /^\w+$/.test(top) ? homes.find(({ site, name }) => exists(join(site, name))) : undefined;
}

function packageNamed(top: string, environment: Environment): Package | undefined {
  const home = homeOf(top, environment);
  const follow = (specifier: string) => moduleNamed(specifier, environment);
  return home && packageAt(home.site, [`${home.name}/**/*.{py,pyi}`, `${home.name}.{py,pyi}`], [], follow);
}

function moduleNamed(name: string, environment: Environment): SourceModule | undefined {
  const [top = '', ...rest] = name.split('.');
  const [home, found] = [homeOf(top, environment), packageNamed(top, environment)];
  if (!home || !found) return undefined;
  const ending = ['/__init__.pyi', '/__init__.py', '.pyi', '.py'].find((end) =>
    isFile(join(home.site, home.name, ...rest) + end),
  );
  return ending
    ? { name, sources: found.sources, entry: { kind: 'file', path: [top, ...rest].join('/') + ending } }
    : undefined;
}

async function modulesOf({ sources, places }: Package, files: LibraryFiles): Promise<SourceModule[]> {
  const modules = [...(await places(files)).keys()].map((path): SourceModule => {
    const name = path
      .replace(PACKAGE_FILE, '')
      .replace(/\.pyi?$/, '')
      .replaceAll('/', '.');
    return { name, sources, entry: { kind: 'file', path }, onRequest: SELDOM_WANTED.test(name) };
  });
  // A file with a hyphen in its name cannot be imported.
  return modules.filter(({ name }) => !name.includes('-')).sort((a, b) => a.name.length - b.name.length);
}

function standardLibrary({ standard, version, sites }: Environment, wanted: string | undefined): (Library | Missing)[] {
  const holds = (module: string) => STANDARD_MODULES.has(module.split('.', 1)[0] ?? '');
  if (!standard) return [{ name: 'Python', remedy: 'Install it and put it on the PATH, or create a .venv.', holds }];
  const stubs = sites.map((site) => join(site, 'mypy/typeshed/stdlib')).find(isFolder);
  const modules: Library['modules'] = async (files) => {
    const written = await modulesOf(packageAt(standard, ['**/*.py'], NOT_STANDARD_API), files);
    const described = stubs ? await modulesOf(packageAt(stubs, ['**/*.pyi'], []), files) : [];
    const names = new Set(written.map(({ name }) => name));
    return [...written, ...described.filter(({ name }) => !name.includes('.') && !names.has(name))];
  };
  const library: Library = {
    name: 'python',
    version,
    role: 'standard',
    stamp: `${stampAt(standard)} ${stubs}`,
    modules,
  };
  const top = wanted?.split('.', 1)[0] ?? '';
  if (!holds(top) || stubs || isFile(join(standard, `${top}.py`)) || isFolder(join(standard, top))) return [library];
  const remedy = 'It is compiled into Python, or is not in this version. With mypy installed, its stubs are used.';
  return [library, { name: `The source of ${top}`, remedy, holds }];
}
