// What the code that starts an application says about its paths.
import { append } from '../../../base/collections.js';
import { memoised } from '../../../base/memo.js';
import { folderOf, isInside } from '../../../base/paths.js';
import { calledNameOf } from '../../../facts/model.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import type { Action } from '../../patterns/controllers.js';
import { coversPath } from '../../patterns/middleware.js';
import { ANY, constantVerb, joinRoute, pathOf } from '../../patterns/route-names.js';
import { argumentOf, flagAt, itemsAt, textsAt, textsOf, valueAt } from '../../reading/arguments.js';
import { agreedTextsAt } from '../../reading/call-variants.js';
import { calleeName } from '../../reading/library.js';
import type { Written } from '../../reading/tracer.js';
import { callsNamedIn, type CallSite, type Scan } from '../../scan.js';
import type { Route } from '../../wiring.js';
import { listedBy } from './decorators.js';

const MAX_NESTING = 12;

export class Applications {
  /** The folders in which an application is created, deepest first. */
  private readonly homes: readonly string[];
  private readonly callsNamed = memoised((name) => this.scan.productionCallsNamed(name));
  private readonly modulePaths = new Map<CodeSymbol, string[]>();
  private readonly localPaths = new Map<string, string>();

  constructor(private readonly scan: Scan) {
    const creations = scan
      .filesUsing('NestFactory')
      .filter((file) => !file.language.isTestPath(file.path))
      .filter((file) => callsNamedIn(file, 'create').some((site) => this.isFromNest(site)));
    this.homes = [...new Set(creations.map(({ path }) => folderOf(path)))].sort((a, b) => b.length - a.length);
    for (const file of scan.filesUsing('RouterModule'))
      for (const site of callsNamedIn(file, 'register'))
        if (this.isFromNest(site)) this.readModuleRoutes(itemsAt(scan.tracer, site, [0]), []);
  }

  /** The calls of a name that set up the application to which a file belongs. */
  private callsFor(name: string, path: string): CallSite[] {
    return this.callsNamed(name).filter(({ file }) => this.shareApplication(file.path, path));
  }

  shareApplication(first: string, second: string): boolean {
    const homeOf = (path: string) => this.homes.find((home) => isInside(path, home));
    return this.homes.length < 2 || homeOf(first) === homeOf(second);
  }

  /** The global prefix, the version, the module's path and then `parts`. */
  pathsOf(action: Action, verb: string, parts: readonly string[]): string[] {
    return (this.modulePaths.get(action.controller) ?? ['']).flatMap((start) => {
      const local = joinRoute([start, ...parts]);
      const prefix = this.globalPrefixOf(action, verb, local);
      const paths = this.versionsOf(action).map((version) => joinRoute([prefix, version, local]));
      for (const path of paths) this.localPaths.set(path, local);
      return paths;
    });
  }

  /** A route's path without the global prefix and the version. */
  localPathOf(route: Route): string {
    return this.localPaths.get(pathOf(route)) ?? pathOf(route);
  }

  private globalPrefixOf({ controller }: Action, verb: string, localPath: string): string {
    const { scan } = this;
    const sites = this.callsFor('setGlobalPrefix', controller.file.path);
    const [prefix = '', other] = new Set(sites.flatMap((site) => agreedTextsAt(scan, site, [0])));
    const excluded = sites.flatMap((site) => itemsAt(scan.tracer, site, ['exclude']));
    return other !== undefined || excluded.some((each) => namesRoute(scan, each, verb, localPath)) ? '' : prefix;
  }

  /** Such as `v1`, and empty where the path has no version. */
  private versionsOf({ controller, levels: [own = []], controllerAnnotations }: Action): string[] {
    const { tracer } = this.scan;
    const [site] = this.callsFor('enableVersioning', controller.file.path);
    const type = site && argumentOf(tracer, site, ['type']);
    if (!site || (type && calledNameOf(type.expr) !== 'URI')) return [''];
    const [given] = [
      ...own.map((each) => (each.name === 'Version' ? argumentOf(tracer, each, [0]) : undefined)),
      ...controllerAnnotations.map((each) =>
        each.name === 'Controller' ? argumentOf(tracer, each, ['version']) : undefined,
      ),
      argumentOf(tracer, site, ['defaultVersion']),
    ].filter(Boolean);
    const [prefix = 'v'] = flagAt(tracer, site, ['prefix']) === false ? [''] : textsAt(tracer, site, ['prefix']);
    if (!given) return [''];
    return tracer
      .items(given)
      .flatMap((item) =>
        calledNameOf(item.expr) === 'VERSION_NEUTRAL' ? '' : textsOf(tracer, item).map((text) => prefix + text),
      );
  }

  private isFromNest(site: CallSite): boolean {
    return calleeName(this.scan.resolver, site)?.startsWith('@nestjs/core') ?? false;
  }

  /** `RouterModule.register([{ path, module, children }])`, where a child is another such entry or a module. */
  private readModuleRoutes(entries: readonly Written[], above: readonly string[]): void {
    const { tracer } = this.scan;
    for (const entry of above.length > MAX_NESTING ? [] : entries.flatMap((each) => tracer.symbols(each))) {
      const [path, module, children] = ['path', 'module', 'children'].map((key) =>
        entry.kind === 'object' ? valueAt(entry, key) : undefined,
      );
      const parts = [...above, ...(path ? textsOf(tracer, path).slice(0, 1) : [''])];
      for (const each of module ? tracer.symbols(module) : [entry])
        for (const controller of listedBy(this.scan, each, 'controllers'))
          append(this.modulePaths, controller, joinRoute(parts));
      if (children) this.readModuleRoutes(tracer.items(children), parts);
    }
  }
}

/** Whether a path, or a `{ path, method }`, takes in a route. */
export function namesRoute({ tracer }: Scan, written: Written, verb: string, path: string, isPrefix = false): boolean {
  const [entry] = tracer.symbols(written);
  const [pattern, method] = entry ? [valueAt(entry, 'path'), valueAt(entry, 'method')] : [written];
  const named = method ? constantVerb(method.expr) : ANY;
  const patterns = pattern && (named === ANY || named === verb) ? textsOf(tracer, pattern) : [];
  return patterns.some((each) => coversPath(each, path, isPrefix && !entry));
}
