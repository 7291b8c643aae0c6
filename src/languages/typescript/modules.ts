import { isBuiltin } from 'node:module';
import { stringsIn, valueAt } from '../../base/config-values.js';
import { memoised } from '../../base/memo.js';
import { folderOf, isInside, joinPath, relativeTo } from '../../base/paths.js';
import { ImportMaps } from '../../packages/node/import-maps.js';
import { Packages, mainFiles, mappedTargets, type Package } from '../../packages/node/manifests.js';
import { Configs, aliasTargets, splitSpecifier } from '../../packages/node/tsconfig.js';
import { fileRef, type ModuleLookup, type ModuleRef } from '../../resolve/rules.js';
import type { Project } from '../../workspace/view.js';
import { Aliases } from './aliases.js';
import { isDeclarationFile } from './syntax.js';

const TYPESCRIPT_FIRST = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs', '.d.ts', '.vue'];
/** React Native's bundler takes `./a.ios.ts` for `./a` when it builds for that platform. */
const PLATFORMS = ['.native', '.ios', '.android', '.web', '.windows', '.macos'];
const SOURCE_EXTENSION = /(?:\.d)?\.([cm]?)[jt]sx?$/;
const COMPONENT = /\.(?:vue|svelte|astro)$/;
const ASSET =
  /\.(?:json[c5]?|s?css|sass|less|styl|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|otf|eot|mp[34]|webm|wav|html?|mdx?|txt|csv|ya?ml|toml|xml|wasm|node|graphql|gql|glsl|sql|hbs|pdf)$/i;
/** SvelteKit and React Router write these for each route, into a folder of their own. */
const GENERATED_TYPES = /(?:^|\/)(?:\$types(?:\.js|\.d\.ts)?$|\+types\/)/;
const OUTPUT_FOLDER = /^(?:\.?(?:dist|build|lib|out|output|esm?|cjs|mjs|umd|types|typings|modern|legacy)(?:-\w+)?\/)/;
const ENTRY_PATH = /(?:^|\/)(?:[^/]*\.(?:config|stories|d)|\.[^/]*rc|gulpfile|Gruntfile)\.[cm]?[jt]sx?$/;
const ENTRY_IN_PACKAGE =
  /^(?:src\/)?(?:(?:index|main|cli|server|app|middleware)\.\w+$|(?:bin|scripts|pages)\/|app\/(?:.*\/)?(?:page|layout|route|loading|error|not-found)\.\w+$)/;

/** The files whose exports Nuxt imports into the code of each side. */
const NUXT_IMPORTS = {
  app: /^(?:app\/|src\/)?(?:composables|utils|stores)\/[^/]+$/,
  server: /^server\/utils\//,
  shared: /^shared\/(?:utils|types)\/[^/]+$/,
};

const external = (name: string): ModuleRef => ({
  kind: 'external',
  name,
  standard: name.startsWith('node:') || isBuiltin(name),
});

function firstOf<T, R>(items: readonly T[], find: (item: T) => R | undefined): R | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

export class NodeModules implements ModuleLookup {
  private readonly packages: Packages;
  private readonly configs: Configs;
  private readonly importMaps: ImportMaps;
  private readonly aliases: Aliases;
  private readonly importsFrom = memoised((folder) =>
    memoised((specifier) => this.withVariants(this.find(specifier, folder), specifier)),
  );
  /** The suffixes of the files in a folder that an import may leave out, in the order in which they are tried. */
  private readonly suffixesIn = memoised(
    (folder) => firstOf(this.configs.of(folder), ({ moduleSuffixes }) => moduleSuffixes) ?? [''],
  );
  private readonly isCrossPlatform = memoised(
    (folder) =>
      this.suffixesIn(folder).some(Boolean) ||
      ['react-native', 'expo'].some((name) => this.packages.dependsOn(name, folder)),
  );
  private readonly entriesOf = memoised((folder) => this.entries(folder));

  constructor(private readonly project: Project) {
    this.packages = new Packages(project.manifests);
    this.configs = new Configs(project, (name) => this.packages.named(name, '')?.folder);
    this.importMaps = new ImportMaps(project.manifests);
    this.aliases = new Aliases(project, this.packages);
  }

  locate(specifier: string, from: string): ModuleRef | undefined {
    return this.importsFrom(folderOf(from))(specifier);
  }

  // `rootDirs` and `paths` often lead into a folder that a generator fills and git ignores.
  expectedPaths(specifier: string, from: string): string[] {
    const folder = folderOf(from);
    const path = joinPath(folder, specifier);
    const targets = specifier.startsWith('.')
      ? [path, ...this.twinsInRootDirs(path, folder)]
      : this.configs.of(folder).flatMap((config) => aliasTargets(config, specifier)?.targets ?? []);
    return targets
      .map((target) => target.replace(SOURCE_EXTENSION, ''))
      .flatMap((stem) => [stem, `${stem}.d`, joinPath(stem, 'index'), joinPath(stem, 'index.d')]);
  }

  projectOf(path: string): string {
    return this.packages.around(folderOf(path))[0]?.folder ?? '';
  }

  isImportedAutomatically(exporter: string, user: string): boolean {
    const home = this.projectOf(user);
    const dependsOn = (name: string) => this.projectOf(exporter) === home && this.packages.dependsOn(name, home);
    if (exporter.endsWith('.vue'))
      return (
        /(?:^|\/)components\//.test(relativeTo(home, exporter)) && ['nuxt', 'unplugin-vue-components'].some(dependsOn)
      );
    if (!dependsOn('nuxt')) return false;
    const side = isInside(user, joinPath(home, 'server')) ? 'server' : 'app';
    return [NUXT_IMPORTS.shared, NUXT_IMPORTS[side]].some((folders) => folders.test(relativeTo(home, exporter)));
  }

  isEntryPoint(path: string): boolean {
    const folder = this.projectOf(path);
    if (ENTRY_PATH.test(path) || ENTRY_IN_PACKAGE.test(relativeTo(folder, path))) return true;
    return this.entriesOf(folder).some(([prefix, isPattern]) =>
      isPattern ? path.startsWith(prefix) : path === prefix,
    );
  }

  private find(written: string, folder: string): ModuleRef | undefined {
    // Bundlers take a query, as in `./a.ts?worker`.
    const specifier = written.replace(/\?.*/, '');
    if (/^\.\.?(?:\/|$)/.test(specifier)) return this.relative(specifier, folder);
    const mapped = this.importMaps.map(specifier, folder);
    if (mapped && 'path' in mapped) return this.relative(`./${mapped.path}`, '');
    if (mapped || /^[a-z]+:/.test(specifier)) return this.byScheme(mapped?.specifier ?? specifier, folder);
    const configs = this.configs.of(folder);
    const aliases = configs.flatMap((config) => aliasTargets(config, specifier) ?? []);
    const aliased = firstOf(
      aliases.flatMap(({ targets }) => targets),
      (path) => this.moduleAt(path) ?? this.sourceOf(path),
    );
    if (
      aliased !== undefined &&
      isDeclarationFile(aliased) &&
      this.packages.dependsOn(splitSpecifier(specifier)[0], folder)
    )
      return { kind: 'file', path: aliased, describesLibrary: true };
    if (aliased !== undefined) return fileRef(aliased);
    if (isBuiltin(specifier)) return external(specifier);
    const based = firstOf(configs, ({ baseUrl }) =>
      baseUrl === undefined ? undefined : this.moduleAt(joinPath(baseUrl, specifier)),
    );
    if (based !== undefined) return fileRef(based);
    if (ASSET.test(specifier)) return external(specifier);
    const bundled = firstOf(this.aliases.targetsOf(specifier, folder), (path) => this.moduleAt(path));
    if (bundled !== undefined) return fileRef(bundled);
    if (specifier.startsWith('#')) return this.subpathImport(specifier, folder);
    const [name, subpath] = splitSpecifier(specifier);
    const home = this.packages.named(name, folder);
    const found = home && this.exported(home, subpath);
    const isOurs = aliases.some(
      ({ prefix, targets }) => prefix && targets.some((path) => this.project.hasFolder(folderOf(path))),
    );
    if (found !== undefined || isOurs) return fileRef(found);
    return {
      kind: 'external',
      name: specifier,
      standard: false,
      isUnexplained: !this.packages.dependsOn(name, folder),
    };
  }

  /** `npm:zod@4/mini` is `zod/mini`, and `jsr:@bay/tides@1` may be a member of the workspace. */
  private byScheme(specifier: string, folder: string): ModuleRef {
    const [, scheme, name, subpath = ''] = /^(npm|jsr):\/?((?:@[^/]+\/)?[^/@]+)[^/]*(?:\/(.*))?$/.exec(specifier) ?? [];
    if (!name) return external(specifier);
    const home = scheme === 'jsr' ? this.packages.named(name, folder) : undefined;
    return fileRef(home && this.exported(home, subpath)) ?? external(joinPath(name, subpath));
  }

  /** Adds the files that other platforms take for the same import. */
  private withVariants(found: ModuleRef | undefined, specifier: string): ModuleRef | undefined {
    if (found?.kind !== 'file' || !this.isCrossPlatform(folderOf(found.path))) return found;
    const stem = found.path.replace(SOURCE_EXTENSION, '');
    const suffix = PLATFORMS.find((platform) => stem.endsWith(platform)) ?? '';
    if (suffix && specifier.replace(SOURCE_EXTENSION, '').endsWith(suffix)) return found;
    // Of the suffixes that the configuration lists, the first has won.
    const listed = this.suffixesIn(folderOf(stem));
    const variants = PLATFORMS.filter((platform) => platform !== suffix && !listed.includes(platform)).flatMap(
      (platform) => this.withExtension(stem.slice(0, stem.length - suffix.length), platform) ?? [],
    );
    return variants.length > 0 ? { ...found, variants } : found;
  }

  private relative(specifier: string, folder: string): ModuleRef | undefined {
    const path = joinPath(folder, specifier);
    const found = /(?:^|\/)\.{0,2}$/.test(specifier) ? this.folderModule(path) : this.moduleAt(path);
    const source =
      found ?? firstOf(this.twinsInRootDirs(path, folder), (twin) => this.moduleAt(twin)) ?? this.sourceOf(path);
    const isElsewhere =
      ASSET.test(path) || GENERATED_TYPES.test(path) || /^\.\.(?:\/|$)|(?:^|\/)node_modules\//.test(path);
    return fileRef(source) ?? (isElsewhere ? { kind: 'external', name: specifier, standard: false } : undefined);
  }

  private twinsInRootDirs(path: string, folder: string): string[] {
    const roots = this.configs.of(folder).flatMap(({ rootDirs }) => rootDirs ?? []);
    const own = roots.filter((root) => isInside(path, root)).sort((a, b) => b.length - a.length)[0];
    return own === undefined ? [] : roots.map((root) => joinPath(root, relativeTo(own, path)));
  }

  private subpathImport(specifier: string, folder: string): ModuleRef | undefined {
    const home = this.packages.around(folder).find(({ json }) => valueAt(json, 'imports'));
    const targets = mappedTargets(valueAt(home?.json, 'imports'), specifier);
    // Such as Nuxt's `#imports`, which passes on the workspace's own names.
    const generated: ModuleRef = { kind: 'external', name: specifier, standard: false, isUnexplained: true };
    const library = targets.find((target) => /^[@\w]/.test(target));
    const found =
      home &&
      this.targetIn(
        home,
        targets.filter((target) => target.startsWith('.')),
      );
    return fileRef(found) ?? (library ? this.find(library, folder) : targets.length > 0 ? undefined : generated);
  }

  private exported(home: Package, subpath: string): string | undefined {
    const mapped = mappedTargets(valueAt(home.json, 'exports'), subpath ? `./${subpath}` : '.');
    const usual = subpath ? [subpath, `src/${subpath}`] : [...mainFiles(home), 'index', 'src/index'];
    return this.targetIn(home, mapped) ?? this.targetIn(home, usual);
  }

  /** The source behind the first of a package's targets that has one. Declaration files come last. */
  private targetIn({ folder }: Package, targets: string[]): string | undefined {
    const found = targets.flatMap((target) => {
      const path = joinPath(folder, target);
      return this.sourceOf(path) ?? this.fileAt(path) ?? this.fileAt(joinPath(path, 'index')) ?? [];
    });
    return found.find((path) => !isDeclarationFile(path)) ?? found[0];
  }

  /** The file that a path in a build's output folder is compiled from. */
  private sourceOf(path: string): string | undefined {
    const home = this.packages.around(folderOf(path))[0]?.folder ?? '';
    const stems = this.configs.of(home).flatMap(({ outDir, rootDir }) => {
      if (!outDir || !isInside(path, outDir)) return [];
      const rest = path.slice(outDir.length + 1);
      return (rootDir === undefined ? [joinPath(home, 'src'), home] : [rootDir]).map((root) => joinPath(root, rest));
    });
    for (let rest = `${relativeTo(home, path)}/`; OUTPUT_FOLDER.test(rest);) {
      rest = rest.replace(OUTPUT_FOLDER, '');
      const isUnbuilt = !this.project.hasFolder(folderOf(path)) && !this.project.hasFolder(path);
      for (const root of isUnbuilt ? ['src', 'source', 'lib', ''] : ['src']) stems.push(joinPath(home, root, rest));
    }
    const bare = stems.map((stem) => stem.replace(SOURCE_EXTENSION, ''));
    return firstOf(bare, (stem) => this.fileAt(stem) ?? this.fileAt(joinPath(stem, 'index')));
  }

  private moduleAt(path: string): string | undefined {
    return this.fileAt(path) ?? this.folderModule(path) ?? this.inOtherCase(path);
  }

  /** On Windows and macOS, `./tidy` imports `Tidy.js`. */
  private inOtherCase(path: string): string | undefined {
    const stem = path.replace(SOURCE_EXTENSION, '');
    const recased = this.project.recased(stem) + path.slice(stem.length);
    return recased === path ? undefined : (this.fileAt(recased) ?? this.folderModule(recased));
  }

  private folderModule(folder: string): string | undefined {
    const home = this.packages.at(folder);
    return (
      (home && this.targetIn(home, mainFiles(home))) ??
      this.fileAt(joinPath(folder, 'index')) ??
      (home && this.exported(home, ''))
    );
  }

  private fileAt(path: string): string | undefined {
    const folder = folderOf(path);
    if (!this.project.hasFolder(folder) || !this.isCrossPlatform(folder)) return this.withExtension(path, '');
    return firstOf([...this.suffixesIn(folder), '', ...PLATFORMS], (suffix) => this.withExtension(path, suffix));
  }

  private withExtension(path: string, suffix: string): string | undefined {
    if (COMPONENT.test(path) && this.project.has(path)) return path;
    const { 0: written = '', 1: flavour = '' } = SOURCE_EXTENSION.exec(path) ?? [];
    const stem = path.slice(0, path.length - written.length) + suffix;
    // `./a.js` names the TypeScript file that compiles to it.
    const twins = written ? [`.${flavour}ts`, '.tsx', written, '.jsx', `.d.${flavour}ts`].map((end) => stem + end) : [];
    return [...twins, ...TYPESCRIPT_FIRST.map((extension) => path + suffix + extension)].find((candidate) =>
      this.project.has(candidate),
    );
  }

  /** The files that a package's manifest names, and the prefixes of those that it exports by a pattern. */
  private entries(folder: string): [path: string, isPattern: boolean][] {
    const home = this.packages.at(folder);
    if (!home) return [];
    const stringsOf = (key: string) => stringsIn(valueAt(home.json, key));
    const scripts = stringsOf('scripts').flatMap((script) =>
      script.split(/[\s"'=]+/).filter((word) => SOURCE_EXTENSION.test(word) && !word.includes('*')),
    );
    const targets = [...mainFiles(home), ...['exports', 'bin', 'browser'].flatMap(stringsOf), ...scripts];
    return targets.flatMap((target): [string, boolean][] => {
      const star = target.indexOf('*');
      if (star < 0) return [this.targetIn(home, [target]) ?? []].flat().map((path) => [path, false]);
      const prefix = target.slice(0, star).replace(/^\.\//, '');
      return [prefix, prefix.replace(OUTPUT_FOLDER, 'src/')].map((start) => [
        folder ? `${folder}/${start}` : start,
        true,
      ]);
    });
  }
}
