import { groupBy } from '../../../base/collections.js';
import { memoised } from '../../../base/memo.js';
import type { Expr } from '../../../facts/model.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import type { Adapter } from '../../adapter.js';
import { addRoute, asHandler } from '../../patterns/handlers.js';
import { attachMiddleware } from '../../patterns/middleware.js';
import { ownTypeOf } from '../../reading/library.js';
import type { CallSite, Scan } from '../../scan.js';
import { controllerNamed, filtersFor, filtersOf, methodsOf } from './controllers.js';
import { RouteReader, blockOf, type WrittenRoute } from './routes.js';
import { TOP_SCOPE } from './scopes.js';

export const rails: Adapter = {
  name: 'Rails',
  language: 'ruby',
  words: ['routes'],
  read(scan) {
    for (const site of scan.productionCallsNamed('draw', 'prepend', 'append')) {
      const { callee } = site.call;
      const routes = callee.kind === 'member' && callee.object.kind === 'call' ? callee.object.callee : undefined;
      if (routes?.kind !== 'member' || routes.name !== 'routes') continue;
      const reader = new RouteReader(scan);
      reader.read(blockOf(site), { ...TOP_SCOPE, module: moduleOfEngine(routes.object) });
      addRoutes(scan, site, reader.routes);
    }
  },
};

/** The controllers of `Shop::Engine` lie in `shop`. */
function moduleOfEngine(owner: Expr): string {
  const names: string[] = [];
  let outer = owner.kind === 'member' && owner.name === 'Engine' ? owner.object : undefined;
  for (; outer && 'name' in outer; outer = outer.kind === 'member' ? outer.object : undefined)
    names.unshift(outer.name);
  return names
    .join('/')
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, '_')
    .toLowerCase();
}

function addRoutes(scan: Scan, { file }: CallSite, routes: readonly WrittenRoute[]): void {
  const controllerOf = memoised((name) => controllerNamed(scan, file, name));
  const filtersIn = memoised((controller: CodeSymbol) =>
    filtersOf(scan, controller).map((filter) => ({ ...filter, methods: methodsOf(scan, controller, filter.name) })),
  );
  const byPath = groupBy(routes, ({ path }) => path);
  for (const { verb, path, site, action = '', application, controller: name } of routes) {
    const controller = name ? controllerOf(name) : undefined;
    const methods = controller && action ? methodsOf(scan, controller, action) : [];
    const mounted = application && ownTypeOf(scan.resolver.typeOfExpression(application.file, application.expr));
    // An action without a method only renders its template.
    const handlers = methods.length > 0 ? methods : [controller ?? mounted].filter((each) => each !== undefined);
    const route = addRoute(scan, path, { verb, handlers: handlers.map(asHandler) }, site);
    // A helper gives a path, whichever verb that is then requested with.
    route.helpers = [
      ...new Set(byPath.get(path)?.flatMap(({ name }) => (name ? [`${name}_path`, `${name}_url`] : []))),
    ];
    for (const filter of controller ? filtersFor(filtersIn(controller), action) : [])
      attachMiddleware(scan, route, filter.methods, filter.site);
  }
}
