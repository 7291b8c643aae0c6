// Works out which Python a project would run with, and its `sys.path`, without running it.
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import {
  foldersFromEnv,
  foldersIn,
  isFile,
  isFolder,
  namesIn,
  newestFirst,
  programsNamed,
  realPath,
  textAt,
} from '../installed/disk.js';
import { prefixesOf, usualPrefixesIn } from './prefixes.js';

export interface Environment {
  /** The folders of installed distributions, in the order of `sys.path`. */
  sites: string[];
  /** The folder of the standard library. */
  standard: string | undefined;
  version: string;
  isVirtual: boolean;
}

const isEnvironment = (prefix: string) =>
  isFile(join(prefix, 'pyvenv.cfg')) || sitesOf(libraryFolders(prefix)).length > 0;

/** The prefixes of the environments that belong to a folder, the likeliest first. */
export const ownPrefixesOf = (folder: string): string[] => [...new Set(prefixesOf(folder))].filter(isEnvironment);

/** Those in the folders directly below one, which need have no manifest. */
export const prefixesBelow = (folder: string): string[] =>
  foldersIn(folder).flatMap(usualPrefixesIn).filter(isEnvironment);

/** The environment at a prefix, else the active one, else the Python on the `PATH`, which `folders` may choose. */
export function environmentAt(prefix: string | undefined, folders: readonly string[]): Environment {
  const virtual = prefix ?? foldersFromEnv('VIRTUAL_ENV', 'CONDA_PREFIX').find(isEnvironment);
  const config = virtual ? textAt(join(virtual, 'pyvenv.cfg')) : '';
  const setting = (key: string) => new RegExp(`^${key}\\s*=\\s*(.*\\S)`, 'm').exec(config)?.[1];
  const configured = setting('version(?:_info)?')?.split('.', 3).join('.');
  const programs = [...programsIn(setting('home')), ...(virtual ? [join(virtual, 'bin', 'python')] : [])];
  const standard = standardOf(programs, configured) ?? standardOf(programsOnPath(folders), configured);
  const seesSystem = !virtual || setting('include-system-site-packages') === 'true';
  return {
    sites: [
      ...(virtual ? sitesOf(libraryFolders(virtual)) : []),
      ...(standard && seesSystem ? systemSites(standard) : []),
    ],
    standard,
    version: configured ?? versionOf(standard ?? ''),
    isVirtual: virtual !== undefined,
  };
}

const programsIn = (home: string | undefined): string[] =>
  home ? [realPath(join(home, 'python3')), join(home, 'python')] : [];

/** `lib/python3.N`, or `Lib` on Windows. */
function libraryFolders(prefix: string): string[] {
  const versioned = newestFirst(namesIn(join(prefix, 'lib')).filter((name) => /^(?:python|pypy)\d+\.\d+/.test(name)));
  return [...versioned.map((name) => join(prefix, 'lib', name)), join(prefix, 'Lib')];
}

const sitesOf = (libraries: readonly string[]): string[] =>
  libraries.map((folder) => join(folder, 'site-packages')).filter(isFolder);

function systemSites(standard: string): string[] {
  const name = basename(standard);
  const debian = [join(standard, '../../local/lib', name, 'dist-packages'), join(standard, '../python3/dist-packages')];
  return [...sitesOf([join(homedir(), '.local/lib', name), standard]), ...debian.filter(isFolder)];
}

function standardOf(programs: readonly string[], version: string | undefined): string | undefined {
  for (const program of programs) {
    const minor = /\d+\.\d+/.exec(version ?? basename(program))?.[0];
    const folders = [dirname(dirname(program)), dirname(program)].flatMap(libraryFolders);
    const isMeant = (folder: string) =>
      !minor || basename(folder) === 'Lib' || /\d+\.\d+/.exec(basename(folder))?.[0] === minor;
    const found = folders.find((folder) => isMeant(folder) && isFile(join(folder, 'os.py')));
    if (found) return found;
  }
  return undefined;
}

/** A pyenv shim is a script, so its choice of version is worked out from the files that it would read. */
function programsOnPath(folders: readonly string[]): string[] {
  return ['python3', 'python'].flatMap(programsNamed).flatMap((program) => {
    if (basename(dirname(program)) !== 'shims') return [program];
    const root = dirname(dirname(program));
    const files = [...folders.map((folder) => join(folder, '.python-version')), join(root, 'version')];
    const [chosen] = [...foldersFromEnv('PYENV_VERSION'), ...files.map(textAt)].flatMap(
      (text) => /^[\w.-]+/.exec(text) ?? [],
    );
    const versions = newestFirst(namesIn(join(root, 'versions'))).filter((name) => `${name}.`.startsWith(`${chosen}.`));
    return versions.map((name) => join(root, 'versions', name, 'bin', 'python'));
  });
}

function versionOf(standard: string): string {
  const headers = [join(standard, '../../include', basename(standard)), join(standard, '../include')];
  const exact = headers.map((folder) => /PY_VERSION\s+"(.+)"/.exec(textAt(join(folder, 'patchlevel.h')))?.[1]);
  return exact.find(Boolean) ?? /\d+\.\d+/.exec(basename(standard))?.[0] ?? 'unknown';
}
