// One package in `node_modules`: its entry points, and the files that declare them.
import { randomUUID } from 'node:crypto';
import { isBuiltin } from 'node:module';
import { basename, join } from 'node:path';
import { exports as resolveExports } from 'resolve.exports';
import { keysAt, stringAt, stringsIn, valueAt } from '../../base/config-values.js';
import { attempt } from '../../base/errors.js';
import { once } from '../../base/memo.js';
import { folderOf, joinPath } from '../../base/paths.js';
import { captures } from '../../base/text.js';
import { ancestry } from '../../workspace/ancestry.js';
import { Stamps, isFile, placesIn, realPath, textAt } from '../installed/disk.js';
import type { LibraryFiles } from '../installed/library-files.js';
import type { SourceModule, Sources } from '../installed/model.js';
import { readJson } from '../json.js';
import { mappedTargets } from './manifests.js';
import { splitSpecifier } from './tsconfig.js';

const PACKAGE_NAME = /^(?:@\w[\w.-]*\/)?\w[\w.-]*$/;
const DECLARATION_FILE = /\.d\.[cm]?ts$/;
const DECLARATIONS = { patterns: ['**/*.d.{ts,mts,cts}'] };
const CODE = { patterns: ['**/*.{js,mjs,cjs,jsx,ts,mts,cts,tsx}'], ignore: ['**/*.min.js'] };
/** A pattern in `exports` with more modules than this is a set of icons or locales. They are read when named. */
const MAX_PATTERN_MODULES = 100;

/** The real folder of a package, found as Node finds it. */
export function findFolder(name: string, from: string): string | undefined {
  if (!PACKAGE_NAME.test(name)) return undefined;
  for (const above of ancestry(from)) {
    const folder = join(above, 'node_modules', name);
    if (isFile(join(folder, 'package.json'))) return realPath(folder);
  }
  return undefined;
}

/** One workspace's packages. Every question looks for every dependency, so each is kept until it changes. */
export class NodePackages {
  private readonly opened = new Map<string, NodePackage>();

  at(name: string, folder: string, version?: string): NodePackage {
    const key = `${name} ${folder} ${version}`;
    const known = this.opened.get(key);
    const found = known && !known.stamps.haveChanged() ? known : new NodePackage(this, name, folder, version);
    this.opened.set(key, found);
    return found;
  }

  /** The package itself, or the one that has its types. */
  find(name: string, from: string): NodePackage | undefined {
    const folder = findFolder(name, from);
    const own = folder === undefined ? undefined : this.at(name, folder);
    const types = own?.hasTypes ? undefined : findFolder(`@types/${name.replace(/^@(.*)\//, '$1__')}`, from);
    return types ? this.at(name, types, own?.version) : own;
  }

  /** The module that an import in a folder means. */
  imported(specifier: string, from: string): SourceModule | undefined {
    const [name, subpath] = splitSpecifier(specifier);
    const found = isBuiltin(specifier) ? undefined : this.find(name, from);
    return found?.ambientModule(specifier) ?? found?.moduleAt(subpath);
  }
}

export class NodePackage {
  readonly version: string;
  /** The `node_modules` that it is installed in. A linked package has none. */
  readonly store: string | undefined;
  /** Of the manifest, and of each file that was looked for as an entry point. */
  readonly stamps = new Stamps();
  private readonly manifest: string;
  private readonly json: unknown;
  private readonly key = randomUUID();
  private readonly ambient = once(() => this.ambientModules());
  private readonly isTyped = once(() =>
    this.subpaths().some((subpath) => DECLARATION_FILE.test(this.entryOf(subpath) ?? '')),
  );

  constructor(
    private readonly packages: NodePackages,
    readonly name: string,
    readonly folder: string,
    /** The version of the package that this one only describes. */
    version?: string,
  ) {
    this.manifest = textAt(this.stamped('package.json'));
    this.json = attempt((): unknown => JSON.parse(this.manifest)) ?? readJson(this.manifest);
    this.version = version ?? stringAt(this.json, 'version') ?? 'unknown';
    this.store = ancestry(folder).find((above) => basename(above) === 'node_modules');
  }

  get hasTypes(): boolean {
    return this.isTyped();
  }

  get sources(): Sources {
    const { folder, store, manifest, key } = this;
    const load: Sources['load'] = async (files) => {
      const places = placesIn(folder, await files.under(folder, this.selection));
      return files.contentsOf(places, store, new Map([['package.json', manifest]]));
    };
    return { key, load, follow: (specifier) => this.follow(specifier) };
  }

  async modules(library: LibraryFiles): Promise<SourceModule[]> {
    const patterns = await Promise.all(
      this.subpaths()
        .filter((key) => key.includes('*'))
        .map((key) => this.expand(key, library)),
    );
    const subpaths = [...this.subpaths().filter((key) => !key.includes('*')), ...patterns.flat()];
    const files = subpaths.flatMap((subpath) => this.moduleAt(subpath) ?? []);
    const modules = new Map([...files, ...this.ambient()].map((module) => [module.name, module]));
    return [...modules.values()];
  }

  moduleAt(subpath: string): SourceModule | undefined {
    const path = this.entryOf(subpath);
    if (!path || (this.hasTypes && !DECLARATION_FILE.test(path))) return undefined;
    return {
      name: subpath ? `${this.name}/${subpath}` : this.name,
      sources: this.sources,
      entry: { kind: 'file', path },
    };
  }

  ambientModule(specifier: string): SourceModule | undefined {
    return this.ambient().find(({ name }) => name === specifier);
  }

  private get selection() {
    return this.hasTypes ? DECLARATIONS : CODE;
  }

  /** The place on disk of one of its files. A change to it ends this reading of the package. */
  private stamped(path: string): string {
    const place = join(this.folder, path);
    this.stamps.add(place);
    return place;
  }

  private follow(specifier: string): SourceModule | undefined {
    return this.ambientModule(specifier) ?? this.packages.imported(specifier, this.folder);
  }

  /** The keys of `exports`, without their `./`. */
  private subpaths(): string[] {
    const keys = keysAt(this.json, 'exports').filter((key) => key.startsWith('./'));
    return ['', ...keys.map((key) => key.slice(2))];
  }

  private async expand(pattern: string, files: LibraryFiles): Promise<string[]> {
    const targets = this.targetsOf(pattern.replace('*', 'STAR')).map((each) => joinPath(each));
    // The code's own pattern says whether an import spells out the extension.
    const target = targets.find((each) => each.endsWith('STAR')) ?? targets[0] ?? '';
    const [prefix = '', suffix] = target.split('STAR');
    if (suffix === undefined) return [];
    const stemOf = (path: string) => path.replace(/(?:\.d)?\.[cm]?[jt]sx?$/, '');
    const stems = (await files.under(this.folder, this.selection))
      .map(stemOf)
      .filter((stem) => stem.startsWith(prefix));
    const middles = stems
      .filter((stem) => stem.endsWith(stemOf(suffix)))
      .map((stem) => stem.slice(prefix.length, stem.length - stemOf(suffix).length) + (suffix ? '' : '.js'));
    return middles.length > MAX_PATTERN_MODULES
      ? []
      : [...new Set(middles)].map((each) => pattern.replace('*', () => each));
  }

  private targetsOf(subpath: string): string[] {
    const exports = valueAt(this.json, 'exports');
    const key = subpath ? `./${subpath}` : '.';
    if (exports) {
      const under = (require: boolean) =>
        attempt(() => resolveExports({ name: this.name, exports }, key, { require, conditions: ['types'] }));
      const chosen = under(false) || under(true);
      return chosen ? [...chosen, ...mappedTargets(exports, key)] : [];
    }
    const json = subpath ? readJson(textAt(this.stamped(`${subpath}/package.json`))) : this.json;
    const named = ['types', 'typings', 'main', 'module'].flatMap((field) => stringsIn(valueAt(json, field)));
    return [...named.map((path) => joinPath(subpath, path)), subpath || 'index'];
  }

  /** The declaration file of a subpath if it has one, else its code. */
  private entryOf(subpath: string): string | undefined {
    const targets = this.targetsOf(subpath).map((target) => joinPath(target));
    const inside = targets.filter((path) => !path.startsWith('..') && !path.includes('*'));
    const declarations = inside.flatMap((path) => [
      path.replace(/(?:\.d)?\.([cm]?)[jt]sx?$/, '.d.$1ts'),
      `${path.replace(/\.[cm]?js$/, '')}.d.ts`,
      joinPath(path, 'index.d.ts'),
    ]);
    const code = inside.flatMap((path) => [path, `${path}.js`, `${path}.ts`, joinPath(path, 'index.js')]);
    const exists = (path: string) => /\.[cm]?[jt]sx?$/.test(path) && isFile(this.stamped(path));
    return declarations.find(exists) ?? code.find(exists);
  }

  /** What a package declares with `declare module 'name'` and as globals, if its entry file is no module itself. */
  private ambientModules(): SourceModule[] {
    const entry = this.entryOf('');
    if (!entry || !DECLARATION_FILE.test(entry) || /^(?:import|export)\b/m.test(textAt(join(this.folder, entry))))
      return [];
    const paths = new Set([entry]);
    const modules: SourceModule[] = [];
    const load: Sources['load'] = async (files) => files.contentsOf(placesIn(this.folder, [...paths]), this.store);
    const sources = { ...this.sources, key: `${this.key} ambient`, load };
    for (const path of paths) {
      const text = textAt(this.stamped(path));
      for (const other of captures(text, /^\/\/\/\s*<reference path=["'](.+?)["']/gm).map((each) =>
        joinPath(folderOf(path), each),
      ))
        if (!other.startsWith('..')) paths.add(other);
      for (const name of captures(text, /^declare module ["']([^"'*]+)["']/gm))
        if (!modules.some((module) => module.name === name))
          modules.push({ name, sources, entry: { kind: 'ambient', path, name } });
    }
    const globals: SourceModule = {
      name: modules.length ? 'globalThis' : this.name,
      sources,
      entry: { kind: 'globals' },
    };
    return [...modules, globals];
  }
}
