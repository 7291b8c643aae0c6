// Finds a project's distributions and the standard library in its Python environment.
import { dirname, join } from 'node:path';
import { cached } from '../../base/cache.js';
import { memoised } from '../../base/memo.js';
import { captures } from '../../base/text.js';
import { ancestry } from '../../workspace/ancestry.js';
import { pathWithin } from '../../workspace/disk/roots.js';
import { isFile, isFolder, namesIn, stampAt, textAt } from '../installed/disk.js';
import type { LibraryFiles } from '../installed/library-files.js';
import type { FindImported, Library, Missing, ProjectFiles, SourceModule, Sources } from '../installed/model.js';
import { environmentAt, ownPrefixesOf, prefixesBelow, type Environment } from './environment.js';
import { normalised, requirementsIn } from './requirements.js';
import { STANDARD_MODULES } from './standard-modules.js';

const PACKAGE_FILE = /(?:^|\/)__init__\.pyi?$/;
const NOT_API = ['**/{test,tests,idle_test,__pycache__,site-packages,dist-packages}/**'];
const NOT_STANDARD_API = ['{idlelib,lib2to3,turtledemo,pydoc_data,ensurepip,config-*}/**'];
const SELDOM_WANTED = /^(?:encodings|tkinter|turtle|distutils|this|antigravity)\b/;

export function findLibraries(project: ProjectFiles): (Library | Missing)[] {
  const folders = [...new Set([...project.roots, ...project.manifests.map(({ path }) => dirname(path))])];
  const ownedBy = memoised(ownPrefixesOf);
  const prefixes = new Set([...folders.flatMap(ownedBy), ...project.roots.flatMap(prefixesBelow)]);
  const requirements = project.manifests.map(({ path, text }) => ({
    users: ancestry(dirname(path))
      .filter((folder) => folders.includes(folder))
      .map(ownedBy)
      .find((own) => own.length > 0),
    listed: requirementsIn(path, text),
  }));
  const environments = (prefixes.size > 0 ? [...prefixes] : [undefined]).map((prefix) => {
    const environment = environmentAt(prefix, folders);
    const own = requirements.filter(({ users }) => !users || users.some((each) => each === prefix));
    const declared = new Set(own.flatMap(({ listed }) => listed.map(({ name }) => name)));
    return { environment, declared, distributions: environment.sites.flatMap(distributionsIn) };
  });
  const installed = new Set(
    environments.flatMap(({ distributions }) => distributions.map(({ name }) => normalised(name))),
  );
  const remedy = 'Install it into the project’s virtual environment (.venv), or set VIRTUAL_ENV.';
  return [
    ...environments.flatMap((each) => librariesIn(each, project)),
    ...requirements
      .flatMap(({ listed }) => listed)
      .filter(({ name, isOptional }) => !isOptional && !installed.has(name))
      .map(({ name }) => ({ name, remedy })),
    ...environments.slice(0, 1).flatMap(({ environment }) => standardLibrary(environment, project.wanted)),
  ];
}

export const findImported: FindImported = (project, folder, specifier) =>
  moduleNamed(specifier, environmentsOf(project)(folder));

/** By the folder of the code that runs in it. */
const environmentsOf = cached(({ roots }: ProjectFiles) =>
  memoised((folder) => {
    const folders = ancestry(folder).filter((above) => roots.some((root) => pathWithin(root, above) !== undefined));
    const [prefix] = [...folders.flatMap(ownPrefixesOf), ...roots.flatMap(prefixesBelow)];
    return environmentAt(prefix, folders);
  }),
);

interface Installation {
  environment: Environment;
  /** The names that the projects which use it ask for. */
  declared: ReadonlySet<string>;
  distributions: readonly Distribution[];
}

function librariesIn({ environment, declared, distributions }: Installation, project: ProjectFiles): Library[] {
  return distributions.flatMap((distribution) => {
    const isDirect = declared.size > 0 ? declared.has(normalised(distribution.name)) : environment.isVirtual;
    const isWanted = () =>
      project.wanted &&
      (normalised(project.wanted) === normalised(distribution.name) ||
        topLevelOf(distribution).includes(project.wanted.split('.', 1)[0] ?? ''));
    // Stubs are read in place of the package that they describe.
    if (/^types[-_]|[-_]stubs$/i.test(distribution.name) && !isWanted()) return [];
    if (isDirect && !/^(?:pip|setuptools|wheel)$/.test(distribution.name))
      return libraryOf(distribution, 'direct', environment);
    return isWanted() ? libraryOf(distribution, 'indirect', environment) : [];
  });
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
