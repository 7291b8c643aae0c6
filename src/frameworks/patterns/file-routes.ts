// Routes that are declared by the place of a file and by what it exports.
import { groupBy } from '../../base/collections.js';
import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath as joinFolders } from '../../base/paths.js';
import { ImportFlag } from '../../facts/model.js';
import { Packages } from '../../packages/node/manifests.js';
import { membersIn, type CodeFile, type CodeSymbol } from '../../resolve/index.js';
import type { Project } from '../../workspace/view.js';
import type { Written } from '../reading/tracer.js';
import type { Place, Scan } from '../scan.js';
import type { Route } from '../wiring.js';
import { addRoute, asHandler, handlersIn, type Passed } from './handlers.js';
import { attachMiddleware } from './middleware.js';
import { joinPath } from './route-names.js';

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

/** The folders of the packages that depend on one of these. */
function homesOf({ manifests }: Project, names: readonly string[]): string[] {
  const mentioning = [...manifests].filter(
    ([path, text]) => fileNameOf(path) === 'package.json' && names.some((name) => text.includes(`"${name}"`)),
  );
  const packages = new Packages(new Map(mentioning));
  return mentioning
    .map(([path]) => folderOf(path))
    .filter((folder) => names.some((name) => packages.dependsOn(name, folder)))
    .sort();
}

export function readFileRoutes(scan: Scan, rules: FileRouterRules): void {
  const { resolver, language } = scan;
  const homes = homesOf(resolver.view, rules.packages);
  const all = homes.length ? [...resolver.view.files.values()] : [];
  const paths = all.flatMap((file) => (file.language === language && isRouteFile(file.path) ? file.path : [])).sort();
  const byStem = groupBy(paths, withoutExtension);
  const exportsAt = (stem: string, names: readonly string[]) =>
    (byStem.get(stem) ?? [])
      .flatMap((path) => resolver.file(path) ?? [])
      .flatMap((file) => names.flatMap((name) => exportOf(scan, file, name) ?? []));
  for (const home of homes) {
    const base = rules.basePath?.(scan, home) ?? '';
    const routes = rules.routes.flatMap((kind) =>
      kind.folders.flatMap((name) => {
        const top = joinFolders(home, name);
        return paths
          .filter((path) => isInside(path, top))
          .flatMap((path) => {
            const role = kind.read(withoutExtension(path.slice(top.length + 1)).split('/'));
            const file = role && resolver.file(path);
            if (!file) return [];
            const folders = role.isPage ? foldersUpFrom(folderOf(path)).filter((folder) => isInside(folder, top)) : [];
            const layouts = folders.flatMap((folder) =>
              Object.entries(kind.layouts ?? {}).flatMap(([stem, names]) =>
                exportsAt(joinFolders(folder, stem), names),
              ),
            );
            return addFileRoutes(scan, file, role, base).map((route) => passThrough(scan, route, layouts));
          });
      }),
    );
    for (const [name, names] of Object.entries(rules.middleware ?? {})) {
      const stems = [...byStem.keys()].filter((stem) => isInside(stem, joinFolders(home, name)));
      for (const each of stems.flatMap((stem) => exportsAt(stem, names)))
        for (const route of routes)
          if (rules.applies?.(scan, each.place.file, route) ?? true) passThrough(scan, route, [each]);
    }
  }
}

function addFileRoutes(scan: Scan, file: CodeFile, { segments, exports, always }: FileRole, base: string): Route[] {
  const path = joinPath([base, ...segments]);
  return Object.entries(exports).flatMap(([verb, names]) => {
    const found = names.flatMap((name) => exportOf(scan, file, name) ?? []);
    const [{ place, end } = { place: { file, at: 0 }, end: 1 }] = found;
    const handlers = found.flatMap(({ passed }) => passed);
    return found.length || verb === always ? addRoute(scan, path, { verb, handlers }, place, end) : [];
  });
}

function passThrough(scan: Scan, route: Route, exports: readonly Exported[]): Route {
  for (const { passed, place } of exports)
    attachMiddleware(
      scan,
      route,
      passed.map(({ symbol }) => symbol),
      place,
    );
  return route;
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
  const found = resolver.exportOf({ kind: 'module', language, at: { kind: 'file', path } }, name, 'value');
  return found ? membersIn(found).map(({ symbol }) => symbol) : [];
}
