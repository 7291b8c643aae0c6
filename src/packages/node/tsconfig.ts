import { entriesAt, isTable, listAt, stringAt, stringsIn, valueAt } from '../../base/config-values.js';
import { memoised, once } from '../../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath } from '../../base/paths.js';
import type { Project } from '../../workspace/view.js';
import { readJson } from '../json.js';
import { importMapNamedBy } from './import-maps.js';
import { Packages } from './manifests.js';

const CONFIG_NAMES = ['tsconfig.json', 'jsconfig.json', 'tsconfig.base.json'];

/** The settings that bear on module lookup, with root-relative paths. */
export interface Config {
  baseUrl?: string | undefined;
  /** With the folder of the file that set them, which is their base when there is no `baseUrl`. */
  paths?: { folder: string; patterns: [string, string[]][] } | undefined;
  rootDir?: string | undefined;
  rootDirs?: string[] | undefined;
  outDir?: string | undefined;
  /** What is tried between a module's name and its extension, such as `.ios`. */
  moduleSuffixes?: string[] | undefined;
  /** The folders that `include` and `files` name. */
  included?: string[] | undefined;
}

type PackageFolder = (name: string) => string | undefined;

export class Configs {
  /** The configurations that may govern a folder's files, the likeliest first. */
  readonly of = memoised((folder) => this.configsOf(folder));
  private readonly json = memoised((path) => readJson(this.project.manifests.get(path)));
  private readonly loaded = new Map<string, Config>();

  constructor(
    private readonly project: Project,
    private readonly packageFolder: PackageFolder,
  ) {}

  private configsOf(folder: string): Config[] {
    const nearest = foldersUpFrom(folder)
      .flatMap((above) => CONFIG_NAMES.map((name) => joinPath(above, name)))
      .find((path) => this.project.manifests.has(path));
    if (nearest === undefined) return [];
    const paths = new Set([nearest]);
    for (const path of paths) {
      for (const reference of referencesOf(this.json(path), folderOf(path))) {
        const target = this.configAt(reference);
        if (target) paths.add(target);
      }
    }
    const [own, ...referenced] = [...paths].map((path) => ({ path, config: this.load(path, folderOf(path)) }));
    const covering = referenced.filter(({ path, config }) =>
      (config.included ?? [folderOf(path)]).some((included) => isInside(folder, included)),
    );
    return [...covering, ...(own ? [own] : [])].map(({ config }) => config);
  }

  private configAt(path: string): string | undefined {
    return configFilesFor(path).find((file) => this.project.manifests.has(file));
  }

  /** `leaf` is the folder of the file that extends this one, which `${configDir}` stands for. */
  private load(path: string, leaf: string): Config {
    const key = `${path}\n${leaf}`;
    const known = this.loaded.get(key);
    if (known) return known;
    // Entered before it is filled, so that a cycle ends.
    const config: Config = {};
    this.loaded.set(key, config);
    for (const specifier of stringsIn(valueAt(this.json(path), 'extends'))) {
      const extended = extendedPath(specifier, folderOf(path), this.packageFolder);
      const base = extended === undefined ? undefined : this.configAt(extended);
      if (base) Object.assign(config, this.load(base, leaf));
    }
    const own = Object.entries(settingsOf(this.json(path), folderOf(path), leaf));
    return Object.assign(config, Object.fromEntries(own.filter(([, value]) => value !== undefined)));
  }
}

/** The files that these configurations extend and refer to, with undefined for one in a package that is not among them. */
function filesNamedBy(manifests: ReadonlyMap<string, string>): (string | undefined)[] {
  const packages = once(() => new Packages(manifests));
  const packageFolder: PackageFolder = (name) => packages().named(name, '')?.folder;
  // It runs whenever a manifest changes, so the others are not parsed.
  const configs = [...manifests].filter(
    ([path, text]) => /(?<!package)\.jsonc?$/.test(path) && /"(?:extends|references|importMap)"/.test(text),
  );
  return configs.flatMap(([path, text]) => {
    const json = readJson(text);
    const bases = stringsIn(valueAt(json, 'extends')).map((each) => extendedPath(each, folderOf(path), packageFolder));
    const named = [...bases, ...referencesOf(json, folderOf(path))].flatMap((each): (string | undefined)[] => {
      if (each === undefined) return [undefined];
      return configFilesFor(each).some((file) => manifests.has(file)) ? [] : configFilesFor(each);
    });
    return named.concat(importMapNamedBy(path, json) ?? []);
  });
}

export const configsIncludedBy = (manifests: ReadonlyMap<string, string>): string[] =>
  filesNamedBy(manifests).filter((path) => path !== undefined);

/** A package that a configuration extends may be any member of the workspace. */
export const membersNamedBy = (manifests: ReadonlyMap<string, string>): string[] =>
  filesNamedBy(manifests).includes(undefined) ? new Packages(manifests).memberManifests() : [];

const configFilesFor = (path: string): string[] =>
  path.endsWith('.json') ? [path] : [path, `${path}.json`, joinPath(path, 'tsconfig.json')];

const referencesOf = (json: unknown, folder: string): string[] =>
  listAt(json, 'references').map((reference) => joinPath(folder, stringAt(reference, 'path') ?? ''));

function extendedPath(specifier: string, folder: string, packageFolder: PackageFolder): string | undefined {
  if (specifier.startsWith('.')) return joinPath(folder, specifier);
  const [name, subpath] = splitSpecifier(specifier);
  const home = packageFolder(name);
  return home === undefined ? undefined : joinPath(home, subpath);
}

/** A bare specifier's package name, and the rest. */
export function splitSpecifier(specifier: string): [string, string] {
  const parts = specifier.split('/');
  const length = specifier.startsWith('@') ? 2 : 1;
  return [parts.slice(0, length).join('/'), parts.slice(length).join('/')];
}

/** The paths that `paths` gives for a specifier: those of its exact entry, or else of the longest matching prefix. */
export function aliasTargets(
  { paths, baseUrl }: Config,
  specifier: string,
): { targets: string[]; prefix: string } | undefined {
  for (const [pattern, targets] of paths?.patterns ?? []) {
    const [prefix = '', suffix] = pattern.split('*');
    const matches =
      suffix === undefined ? specifier === prefix : specifier.startsWith(prefix) && specifier.endsWith(suffix);
    if (!matches) continue;
    const middle = specifier.slice(prefix.length, specifier.length - (suffix?.length ?? 0));
    const place = (target: string) =>
      target.startsWith('/') ? joinPath(target.slice(1)) : joinPath(baseUrl ?? paths?.folder ?? '', target);
    return { prefix, targets: targets.map((target) => place(target.replace('*', () => middle))) };
  }
  return undefined;
}

function settingsOf(json: unknown, folder: string, leaf: string): Config {
  const options = valueAt(json, 'compilerOptions');
  // A leading slash marks a path that is relative to the root already.
  const expand = (path: string) => path.replaceAll('\\', '/').replace('${configDir}', () => `/${leaf || '.'}`);
  const place = (written: string) => {
    const path = expand(written);
    return path.startsWith('/') ? joinPath(path.slice(1)) : joinPath(folder, path);
  };
  const places = (value: unknown) => (value === undefined ? undefined : stringsIn(value).map(place));
  const paths = valueAt(options, 'paths');
  const suffixes = valueAt(options, 'moduleSuffixes');
  const rank = (pattern: string) => (pattern.includes('*') ? pattern.indexOf('*') : Number.MAX_SAFE_INTEGER);
  const patterns = entriesAt(paths)
    .map(([pattern, targets]): [string, string[]] => [pattern, stringsIn(targets).map(expand)])
    .sort(([a], [b]) => rank(b) - rank(a));
  return {
    baseUrl: places(valueAt(options, 'baseUrl'))?.[0],
    paths: isTable(paths) ? { folder, patterns } : undefined,
    rootDir: places(valueAt(options, 'rootDir'))?.[0],
    rootDirs: places(valueAt(options, 'rootDirs')),
    outDir: places(valueAt(options, 'outDir'))?.[0],
    moduleSuffixes: suffixes === undefined ? undefined : stringsIn(suffixes),
    included: places(valueAt(json, 'include') ?? valueAt(json, 'files'))?.map(fixedFolder),
  };
}

function fixedFolder(glob: string): string {
  if (glob.includes('*')) return folderOf(glob.slice(0, glob.indexOf('*')));
  return /\.\w+$/.test(fileNameOf(glob)) ? folderOf(glob) : glob;
}
