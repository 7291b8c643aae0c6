// The calls that set a router up: mounts, prefixes and middleware.
import { calledNameOf, isFunctionKind, withoutCall, type CallExpr, type Expr } from '../../facts/model.js';
import { typeNameOf, type CodeSymbol } from '../../resolve/index.js';
import { COMPUTED, argumentOf, argumentsFrom, itemsAt, textsAt, type Slot } from '../reading/arguments.js';
import { agreedTextsAt, callsForRows } from '../reading/call-variants.js';
import { ownTypeOf } from '../reading/library.js';
import type { Written } from '../reading/tracer.js';
import type { CallSite, Place, Scan } from '../scan.js';
import { entryOf } from '../tables.js';
import { hooksOf } from './handlers.js';
import type { Mount, RouterGraph, RouterKinds } from './router-graph.js';
import type { Middleware, Router } from './router-model.js';

/** A method that gives a router middleware. */
export interface MiddlewareMethod {
  /** The position from which its arguments are middleware, or that it decorates a function. */
  passed: number | 'decorated';
  reaches?: Middleware['reaches'];
  /** Whether a first argument that is text limits it to that `prefix`, or to what fits that `pattern`. */
  scope?: 'prefix' | 'pattern';
  /** It adds middleware only if its first argument is one of these. */
  events?: readonly string[];
}

export interface RouterSetup extends RouterKinds {
  routes: Readonly<Record<string, object>>;
  middleware?: Readonly<Record<string, MiddlewareMethod>>;
  /** The method that sets a router's own prefix. */
  prefixSetter?: string;
  /** Whether what is called on the result of a route's method is for that route alone. */
  hasRouteBuilders?: boolean;
  /** Such middleware may follow the handler, and the routes that it serves. */
  handlesErrors?(scan: Scan, passed: Written): boolean;
}

export function readSetup(graph: RouterGraph, rules: RouterSetup): void {
  const { scan } = graph;
  for (const site of rules.prefixSetter ? scan.productionCallsNamed(rules.prefixSetter) : [])
    for (const router of graph.receiversOf(site)) router.prefixes = agreedTextsAt(scan, site, [0]);
  for (const [name, mount] of Object.entries(rules.mounts ?? {}))
    for (const site of scan.callsNamed(name))
      for (const each of callsForRows(scan.tracer, site)) readMount(graph, each, mount);
  for (const [name, method] of Object.entries(rules.middleware ?? {})) {
    if (method.passed === 'decorated') readDecorators(graph, name);
    else for (const site of scan.callsNamed(name)) readMiddleware(graph, rules, site, method, method.passed);
  }
}

function readMount(graph: RouterGraph, site: CallSite, mount: Mount): void {
  const { scan } = graph;
  const parents = graph.receiversOf(site);
  if (parents.length === 0) return;
  const prefixes = mount.child ? agreedTextsAt(scan, site, mount.prefix) : leadingPaths(scan, site);
  const children = mount.child
    ? itemsAt(scan.tracer, site, mount.child)
    : argumentsFrom(site).flatMap((each) => scan.tracer.items(each));
  const { replacesPrefix } = mount;
  const middleware = graph.middlewareOptionAt(site);
  for (const router of parents) {
    if (mount.attach) mount.attach(graph, router, site, prefixes);
    else
      for (const child of children.flatMap((item) => graph.routersOf(item)).map(ungrouped))
        if (child !== router) child.parents.push({ router, prefixes, replacesPrefix, place: site, middleware });
  }
}

/** To mount `new Hono().basePath('/a')` is to mount the router that it is a view of. */
function ungrouped(router: Router): Router {
  const parent = router.group ? router.parents[0]?.router : undefined;
  return parent ? ungrouped(parent) : router;
}

/** For a mount whose last argument is a function that takes the new router. */
export const handingOver = (prefix?: Slot): Mount => ({
  prefix: prefix ?? [],
  child: [],
  attach(graph, router, site, prefixes) {
    const functions = argumentsFrom(site, -1).flatMap((each) => graph.scan.tracer.functions(each));
    for (const child of functions.flatMap((each) => graph.handedTo(each)))
      child.parents.push({ router, prefixes, place: site });
  },
});

/** The paths in the first argument of a call such as `use([path,] ...functions)`. */
export function leadingPaths(scan: Scan, site: CallSite): string[] {
  const first = argumentOf(scan.tracer, site, [0]);
  if (!first || scan.tracer.symbols(first).some(({ kind }) => kind !== 'variable' && kind !== 'field')) return [];
  const texts = agreedTextsAt(scan, site, [0]);
  return texts.includes(COMPUTED) && (site.call.args.length < 2 || !seemsPath(scan, first)) ? [] : texts;
}

const PATH_NAME = /(?:path|prefix|base|url|uri|root|endpoint)$/i;

/** A computed value is a path by its type, as a variable of the environment, or by its name. */
function seemsPath({ resolver, tracer }: Scan, written: Written): boolean {
  if (/^string$/i.test(typeNameOf(resolver.typeOfExpression(written.file, written.expr)) ?? '')) return true;
  const namesOf = (expr: Expr): string[] => {
    if (expr.kind === 'literal') return [expr.type === 'regex' ? 'path' : expr.text];
    if (expr.kind === 'member' && calledNameOf(expr.object) === 'env') return ['path'];
    // `config.get('prefix')`
    return expr.kind === 'call' && calledNameOf(expr) === 'get' ? expr.args.flatMap(namesOf) : [calledNameOf(expr)];
  };
  const names = tracer.follow(written).flatMap((origin) => {
    if (origin.kind === 'parameter') return origin.symbol.declaration.parameters[origin.position]?.name ?? [];
    return origin.kind === 'written' ? namesOf(origin.expr) : origin.kind === 'call' ? namesOf(origin.call) : [];
  });
  return [...namesOf(written.expr), ...names].some((name) => PATH_NAME.test(name));
}

function readMiddleware(
  graph: RouterGraph,
  rules: RouterSetup,
  site: CallSite,
  method: MiddlewareMethod,
  first: number,
): void {
  const { scan } = graph;
  const routers = graph.receiversOf(site);
  if (routers.length === 0) return;
  if (method.events && !textsAt(scan.tracer, site, [0]).some((event) => method.events?.includes(event))) return;
  const paths = method.scope ? leadingPaths(scan, site) : [];
  const patterns = paths.map((path) => (method.scope === 'prefix' ? `${path.replace(/\/?\*$/, '')}/*` : path));
  const route = rules.hasRouteBuilders ? routeCallBefore(scan, rules, site) : undefined;
  const passed = argumentsFrom(site, paths.length ? 1 : first)
    .flatMap((each) => scan.tracer.items(each))
    .filter((each) => graph.routersOf(each).every(({ isReal, parents }) => !isReal && parents.length === 0));
  const added = passed.map((each): Middleware => {
    const reaches = rules.handlesErrors?.(scan, each) ? undefined : method.reaches;
    return { ...graph.middlewareOf([each], site), reaches, patterns, route };
  });
  for (const type of site.call.typeArgs) {
    const own = ownTypeOf(scan.resolver.typeOfAnnotation(site.file, type));
    added.push({ functions: hooksOf(scan, own, rules.middlewareMethods ?? []), place: site, route });
  }
  for (const router of routers) router.middleware.push(...added.filter(({ functions }) => functions.length > 0));
}

/** The `MapGet(...)` of `app.MapGet(...).WithName(...).AddEndpointFilter(...)`. */
function routeCallBefore({ tracer }: Scan, { routes }: RouterSetup, site: CallSite): CallExpr | undefined {
  const chain = new Set([site.call]);
  for (const { callee } of chain) {
    const [origin] = callee.kind === 'member' ? tracer.follow({ file: site.file, expr: callee.object }) : [];
    if (origin?.kind === 'call' && origin.file === site.file) chain.add(origin.call);
  }
  return [...chain].find((call) => entryOf(routes, calledNameOf(call)));
}

/** `@app.before_request` and `@app.middleware("http")`. */
function readDecorators(graph: RouterGraph, name: string): void {
  for (const file of graph.scan.filesUsing(name))
    for (const { at, expr } of file.facts.sitesNamed(name)) {
      const [callee, place] = [withoutCall(expr), { file, at }];
      const decorated = callee.kind === 'member' && decoratedBy(place, expr);
      for (const router of decorated ? graph.routersOf({ file, expr: callee.object }) : [])
        router.middleware.push({ functions: decorated ? [decorated] : [], place });
    }
}

export const decoratedBy = ({ file, at }: Place, decorator: Expr): CodeSymbol | undefined =>
  file.symbols.find(
    ({ kind, declaration }) =>
      declaration.outerStart <= at &&
      at < declaration.nameAt &&
      (isFunctionKind(kind) || kind === 'class') &&
      declaration.decorators.includes(decorator),
  );
