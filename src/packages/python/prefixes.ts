// Where each tool keeps the environment of a project. A prefix is an environment's folder.
import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { stringAt } from '../../base/config-values.js';
import { foldersFromEnv, foldersIn, isFile, isFolder, newestFirst, pathsIn, textAt } from '../installed/disk.js';
import { readYaml } from '../yaml.js';

const USUAL_FOLDERS = ['.venv', 'venv', 'env', '.env', '.conda', '.pixi/envs/default'];
const CONDA_HOMES = ['.conda', 'miniconda3', 'anaconda3', 'miniforge3', 'mambaforge', 'micromamba'];

const isMarked = (prefix: string) => isFile(join(prefix, 'pyvenv.cfg')) || isFolder(join(prefix, 'conda-meta'));

export const usualPrefixesIn = (folder: string): string[] => USUAL_FOLDERS.map((name) => join(folder, name));

/** The places where a folder's own environments may be, the likeliest first. */
export const prefixesOf = (folder: string): string[] => [
  ...foldersFromEnv('UV_PROJECT_ENVIRONMENT').map((path) => resolve(folder, path)),
  ...usualPrefixesIn(folder),
  ...[folder, join(folder, '.pixi/envs')].flatMap(foldersIn).filter(isMarked),
  ...ofPoetry(folder),
  ...ofPipenv(folder),
  ...ofConda(folder),
  ...ofPyenv(folder),
];

/** Poetry and Pipenv put this into an environment's name. */
const hashOf = (path: string) => createHash('sha256').update(path).digest('base64url').slice(0, 8);

function ofPoetry(folder: string): string[] {
  if (!isFile(join(folder, 'poetry.lock'))) return [];
  const caches = [
    ...foldersFromEnv('POETRY_CACHE_DIR'),
    ...[...foldersFromEnv('XDG_CACHE_HOME'), join(homedir(), '.cache'), join(homedir(), 'Library/Caches')].map(
      (cache) => join(cache, 'pypoetry'),
    ),
    ...foldersFromEnv('LOCALAPPDATA').map((data) => join(data, 'pypoetry/Cache')),
  ];
  const stores = [...foldersFromEnv('POETRY_VIRTUALENVS_PATH'), ...caches.map((cache) => join(cache, 'virtualenvs'))];
  const hash = hashOf(process.platform === 'win32' ? folder.toLowerCase() : folder);
  return newestFirst(stores.flatMap(pathsIn).filter((prefix) => basename(prefix).includes(`-${hash}-py`)));
}

function ofPipenv(folder: string): string[] {
  const pipfile = join(folder, 'Pipfile');
  if (!isFile(pipfile)) return [];
  const usual = ['.local/share/virtualenvs', '.virtualenvs'].map((path) => join(homedir(), path));
  const prefixes = [...foldersFromEnv('WORKON_HOME'), ...usual].flatMap(pathsIn);
  return prefixes.filter((prefix) => basename(prefix).includes(`-${hashOf(pipfile)}`));
}

/** The one that `environment.yml` names. */
function ofConda(folder: string): string[] {
  const text = textAt(join(folder, 'environment.yml')) || textAt(join(folder, 'environment.yaml'));
  const name = stringAt(readYaml(text), 'name');
  if (!name) return [];
  const homes = [
    ...foldersFromEnv('MAMBA_ROOT_PREFIX'),
    ...foldersFromEnv('CONDA_EXE').map((program) => dirname(dirname(program))),
    ...CONDA_HOMES.map((home) => join(homedir(), home)),
  ];
  const registered = textAt(join(homedir(), '.conda/environments.txt')).split(/\r?\n/);
  return [...homes.flatMap((home) => pathsIn(join(home, 'envs'))), ...registered].filter(
    (prefix) => basename(prefix) === name,
  );
}

/** `.python-version` may name a virtual environment in place of a version. */
function ofPyenv(folder: string): string[] {
  const [name] = /^\w[\w.-]*/.exec(textAt(join(folder, '.python-version'))) ?? [];
  const root = process.env.PYENV_ROOT || join(homedir(), '.pyenv');
  return name ? [join(root, 'versions', name)].filter(isMarked) : [];
}
