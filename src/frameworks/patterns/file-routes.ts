// Routes that are declared by the place of a file and by what it exports.
import { groupBy } from '../../base/collections.js';
import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath } from '../../base/paths.js';
import { ImportFlag } from '../../facts/model.js';
import { Packages } from '../../packages/node/manifests.js';
import { fileModule, membersIn, type CodeFile, type CodeSymbol } from '../../resolve/index.js';
import type { View } from '../../workspace/view.js';
import type { Written } from '../reading/tracer.js';
import type { Place, Scan } from '../scan.js';
import type { Route } from '../wiring.js';
import { addRoute, asHandler, handlersIn, type Passed } from './handlers.js';
import { attachMiddleware } from './middleware.js';
import { joinRoute } from './route-names.js';

/** One folder of routes. */
export interface RouteFolder {
  /** Where it may lie in a package. */
  folders: readonly string[];
  /** What a file serves. `parts` are its folders and then its name without the extension. */
  read(parts: readonly string[]): FileRole | undefined;
  /** What runs on the way to a route: the exports of the files of these names, in its folder and in those above. */
  layouts?: Readonly<Record<string, readonly string[]>>;
}

export interface FileRole {
  segments: readonly string[];
  /** For each verb, the exports that serve it. */
  exports: Readonly<Record<string, readonly string[]>>;
  /** The verb that it serves even if it has none of those exports. */
  always?: string;
  /** Whether layouts run for it. */
  isPage?: boolean;
}

export interface FileRouterRules {
  /** A package has these routes if it depends on one of these. */
  packages: readonly string[];
  /** The name of the framework's configuration file, without its extension. */
  config?: string;
  routes: readonly RouteFolder[];
  /** The files or folders of a package, without extensions, whose exports run before its routes. */
  middleware?: Readonly<Record<string, readonly string[]>>;
  /** Whether a file of middleware is for a route. */
  applies?(scan: Scan, middleware: CodeFile, route: Route): boolean;
  /** What stands before every path of a package. */
  basePath?(scan: Scan, home: string): string;
}

const withoutExtension = (path: string) => path.replace(/\.\w+$/, '');
const isRouteFile = (path: string) => !/\.(?:test|spec|stories|d)\.\w+$|\/__tests__\//.test(path);

export function readFileRoutes(scan: Scan, rules: FileRouterRules): void {
  const { view } = scan.resolver;
  const homes = homesOf(view, rules);
  if (homes.length === 0) return;
  const paths = [...view.files.values()]
    .filter(({ language, path }) => language === scan.language && isRouteFile(path))
    .map(({ path }) => path);
  // Where several files serve one route, that of the shortest path declares it.
  paths.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  for (const home of homes) new FileRouter(scan, rules, home, paths).read();
}

/** The folders that depend on the framework or configure it. */
function homesOf(view: View, { packages: names, config }: FileRouterRules): string[] {
  const mentioning = [...view.manifests].filter(
    ([path, text]) => fileNameOf(path) === 'package.json' && names.some((name) => text.includes(`"${name}"`)),
  );
  const packages = new Packages(new Map(mentioning));
  const depending = mentioning
    .map(([path]) => folderOf(path))
    .filter((folder) => names.some((name) => packages.dependsOn(name, folder)));
  // In a monorepo, only the top may name the dependency.
  const configs =
    depending.length && config
      ? [...view.files.keys()].filter((path) => withoutExtension(fileNameOf(path)) === config)
      : [];
  return [...new Set([...depending, ...configs.map(folderOf)])].sort();
}

/** The routes of one package. */
class FileRouter {
  private readonly byStem: ReadonlyMap<string, string[]>;
  private readonly routes = new Map<string, { route: Route; place: Place }>();

  constructor(
    private readonly scan: Scan,
    private readonly rules: FileRouterRules,
    private readonly home: string,
    paths: readonly string[],
  ) {
    this.byStem = groupBy(
      paths.filter((path) => isInside(path, home)),
      withoutExtension,
    );
  }

  read(): void {
    const { scan, rules, home } = this;
    const base = rules.basePath?.(scan, home) ?? '';
    for (const kind of rules.routes) for (const name of kind.folders) this.readFolder(kind, joinPath(home, name), base);
    for (const [name, exports] of Object.entries(rules.middleware ?? {}))
      for (const each of this.stemsIn(joinPath(home, name)).flatMap((stem) => this.exportsAt(stem, exports)))
        for (const { route } of this.routes.values())
          if (rules.applies?.(scan, each.place.file, route) ?? true) passThrough(scan, route, [each]);
  }

  private readFolder(kind: RouteFolder, top: string, base: string): void {
    for (const stem of this.stemsIn(top)) {
      const role = stem === top ? undefined : kind.read(stem.slice(top.length + 1).split('/'));
      if (!role) continue;
      const folders = role.isPage ? foldersUpFrom(folderOf(stem)).filter((folder) => isInside(folder, top)) : [];
      const layouts = folders.flatMap((folder) =>
        Object.entries(kind.layouts ?? {}).flatMap(([name, exports]) =>
          this.exportsAt(joinPath(folder, name), exports),
        ),
      );
      for (const route of this.addRoutes(stem, role, joinRoute([base, ...role.segments])))
        passThrough(this.scan, route, layouts);
    }
  }

  private addRoutes(stem: string, { exports, always }: FileRole, path: string): Route[] {
    const [file] = this.filesAt(stem);
    return Object.entries(exports).flatMap(([verb, names]) => {
      const found = this.exportsAt(stem, names);
      const [first = file && verb === always ? { place: { file, at: 0 }, end: 1 } : undefined] = found;
      if (!first) return [];
      const { place } = this.routes.get(`${verb} ${path}`) ?? first;
      const route = addRoute(
        this.scan,
        path,
        { verb, handlers: found.flatMap(({ passed }) => passed) },
        place,
        first.end,
      );
      this.routes.set(route.name, { route, place });
      return route;
    });
  }

  private stemsIn(folder: string): string[] {
    return [...this.byStem.keys()].filter((stem) => isInside(stem, folder));
  }

  private filesAt(stem: string): CodeFile[] {
    return (this.byStem.get(stem) ?? []).flatMap((path) => this.scan.resolver.file(path) ?? []);
  }

  private exportsAt(stem: string, names: readonly string[]): Exported[] {
    return this.filesAt(stem).flatMap((file) => names.flatMap((name) => exportOf(this.scan, file, name) ?? []));
  }
}

function passThrough(scan: Scan, route: Route, exports: readonly Exported[]): void {
  for (const { passed, place } of exports)
    attachMiddleware(
      scan,
      route,
      passed.map(({ symbol }) => symbol),
      place,
    );
}

interface Exported {
  place: Place;
  end: number;
  passed: Passed[];
}

/** The functions that a file exports under a name: declared there, wrapped, in an object, or taken from another file. */
function exportOf(scan: Scan, file: CodeFile, name: string): Exported | undefined {
  const entry = file.facts.exports.find((each) => each.name === name);
  const [symbol] = exportedSymbols(scan, file, name);
  const reexport = file.facts.imports.find(({ local, flags }) => local === name && flags & ImportFlag.Reexport);
  if (!entry && !symbol && !reexport) return undefined;
  const written: Written | undefined = entry
    ? { file, expr: entry.value }
    : symbol && { file: symbol.file, expr: { kind: 'declaration', index: symbol.index } };
  // The keys of an object such as SvelteKit's `actions` are all handlers.
  const isObject = written && scan.tracer.symbols(written).some(({ kind }) => kind === 'object');
  const found = written ? handlersIn(scan, written) : [];
  const passed = isObject ? found.map((each) => asHandler(each.symbol)) : found;
  if (symbol?.file === file && symbol.name)
    return { place: { file, at: symbol.declaration.start }, end: symbol.declaration.end, passed };
  const at = entry?.at ?? reexport?.at ?? 0;
  const ends = passed.map((each) => (each.symbol.file === file ? each.symbol.declaration.end : 0));
  return { place: { file, at }, end: Math.max(at + 1, ...ends), passed };
}

export function exportedSymbols({ resolver }: Scan, { language, path }: CodeFile, name: string): CodeSymbol[] {
  const found = resolver.exportOf(fileModule(language, path), name, 'value');
  return found ? membersIn(found).map(({ symbol }) => symbol) : [];
}
