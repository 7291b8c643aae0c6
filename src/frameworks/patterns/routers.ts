// Routes that are declared by calling, or decorating with, a method of a router.
import { isFunctionKind } from '../../facts/model.js';
import { COMPUTED, argumentOf, argumentsFrom, textsAt, type Slot } from '../reading/arguments.js';
import { callersAround, callsForRows } from '../reading/call-variants.js';
import { callsLibrary } from '../reading/library.js';
import type { Caller, Written } from '../reading/tracer.js';
import { isInTest, type CallSite, type Place, type Scan } from '../scan.js';
import { addRoute, asHandler, endpointsOf, handlersIn, methodOf, withOneHandler, type Endpoint } from './handlers.js';
import { attachMiddleware, coversPath, extractorsOf } from './middleware.js';
import { ANY, joinRoute, verbsOf } from './route-names.js';
import { RouterGraph } from './router-graph.js';
import { Ways, type Router, type Way } from './router-model.js';
import { decoratedBy, readSetup, type RouterSetup } from './router-setup.js';

export interface RouteMethod {
  /** Its verb, unless the slot `verbs` has some. */
  verb: string;
  verbs?: Slot | ((scan: Scan, site: CallSite) => string[]);
  path: Slot;
  /** The position of the first handler, the slot of the only one, or that it decorates its handler. */
  handlers: number | Slot | 'decorated';
  /** For a framework whose handler argument carries the verbs. */
  endpoints?(scan: Scan, handler: Written): Endpoint[];
  /** Where the arguments of one call stand, if that varies. */
  layout?(scan: Scan, site: CallSite): Partial<RouteMethod>;
  /** The paths, if they are not just what `path` holds. */
  paths?(scan: Scan, site: CallSite): string[];
  /** With this, `trustsNames` holds only for a path that starts with a slash. */
  hasCommonName?: boolean;
}

/** The usual method of one verb: `get(path, ...handlers)`. */
export const verbMethod = (verb: string): RouteMethod => ({ verb, path: [0], handlers: 1 });

/** A method that gives a handler everything below a path. */
export const CATCH_ALL: RouteMethod = {
  ...{ verb: ANY, path: [0], handlers: [1] },
  paths: ({ tracer }, site) => textsAt(tracer, site, [0]).map((path) => `${path}/*`),
};

export interface RouterRules extends RouterSetup {
  routes: Readonly<Record<string, RouteMethod>>;
  /** The group whose routes take no path of their own, as in `app.route('/a').get(handler)`. */
  pathGroup?: string;
  /** Whether a slash at the end of a path counts. With `unlessAlone`, `/` under `/users` is `/users`. */
  keepsSlash?: 'always' | 'unlessAlone';
  /** The method that runs when a handler is an object. */
  handlerMethod?: string;
  /** The methods by which the type of a handler's parameter makes itself from a request. */
  extractorMethods?: readonly string[];
  /** Reads what the tables cannot say. */
  setUp?(graph: RouterGraph): void;
}

/** One call that adds routes. In a helper such as `handle(path, run)`, there is one for each call of the helper. */
interface Declared {
  site: CallSite;
  /** Where the route is said to be. */
  place: Place;
  routers: readonly Router[];
  paths: readonly string[];
  endpoints: readonly Endpoint[];
  end: number;
}

export function readRouters(scan: Scan, rules: RouterRules): void {
  const graph = new RouterGraph(scan, rules);
  readSetup(graph, rules);
  rules.setUp?.(graph);
  const declared = Object.entries(rules.routes).flatMap(([name, method]) =>
    scan.callsNamed(name).flatMap((site) => declaredAt(graph, rules, site, method)),
  );
  const [inProduction, inTests] = [new Ways(false), new Ways(true)];
  for (const each of declared) {
    const ways = isInTest(each.place) ? inTests : inProduction;
    const traced = each.routers.flatMap((router) => ways.to(router, each.place));
    const isTrusted =
      rules.trustsNames &&
      (!rules.routes[each.site.name]?.hasCommonName || each.paths.every((path) => path.startsWith('/')));
    for (const way of traced.length === 0 && isTrusted ? [{ prefixes: [], middleware: [] }] : traced)
      addRoutes(graph, rules, each, way);
  }
}

function declaredAt(graph: RouterGraph, rules: RouterRules, site: CallSite, method: RouteMethod): Declared[] {
  const { scan } = graph;
  const { call } = site;
  if (call.callee.kind !== 'member' || (method.handlers === 'decorated' && !decoratedBy(site, call))) return [];
  // Most calls of a name such as `get` are no routes, and this spares tracing their receivers.
  const mayLackPath = (rules.pathGroup ?? method.layout) && call.callee.object.kind === 'call';
  if (typeof method.handlers === 'number' && call.args.length <= method.handlers && !mayLackPath) return [];
  const routers = graph.receiversOf(site);
  if (rules.trustsNames ? !callsFramework(scan, site) : routers.length === 0) return [];
  return callsForRows(scan.tracer, site).flatMap((row) => {
    const plain = readCall(graph, rules, row, method, routers);
    if (!plain?.paths.some((path) => path.includes(COMPUTED))) return plain ?? [];
    const filled = callersAround(scan, site).flatMap(
      (caller) => readCall(graph, rules, row, method, routers, caller) ?? [],
    );
    return filled.some(({ paths }) => paths.join() !== plain.paths.join()) ? filled : plain;
  });
}

/** An overload of the workspace, `MapPut(handler, path)`, calls the framework's method of its own name. */
function callsFramework({ resolver, tracer }: Scan, site: CallSite): boolean {
  const owner = site.file.ownerAt(site.at);
  const first = argumentOf(tracer, site, [0]);
  if (first && tracer.functions(first).length > 0) return false;
  return callsLibrary(resolver, site) || (owner?.name === site.name && isFunctionKind(owner.kind));
}

function readCall(
  graph: RouterGraph,
  rules: RouterRules,
  site: CallSite,
  usual: RouteMethod,
  routers: readonly Router[],
  caller?: Caller,
): Declared | undefined {
  const scan = caller ? graph.scan.during(caller) : graph.scan;
  const hasPath = !rules.pathGroup || routers.every(({ group }) => group !== rules.pathGroup);
  const method = { ...usual, ...usual.layout?.(scan, site), ...(hasPath ? {} : { handlers: 0 }) };
  const decorated = method.handlers === 'decorated' ? decoratedBy(site, site.call) : undefined;
  const written = handlerArguments(scan, site, method.handlers);
  if ((!decorated && written.length === 0) || (rules.handlerMethod && written.some((each) => holdsRouter(graph, each))))
    return undefined;
  const endpoints = decorated
    ? endpointsOf(scan, [asHandler(decorated)], verbsAt(scan, site, method), method.verb)
    : passedEndpoints(scan, rules, site, method, written);
  const paths = hasPath ? (method.paths?.(scan, site) ?? pathsAt(scan, site, method)) : [''];
  // With a handler of its own, the helper declares the route and its caller only gives a prefix.
  const isCallers = caller && written.some((each) => takesParameter(graph.scan, each));
  return {
    ...{ site, paths, endpoints },
    routers: (caller && routersPassed(graph, site, caller)) ?? routers,
    place: isCallers ? caller : site,
    end: isCallers
      ? endOfArguments(caller, caller.args)
      : (decorated?.declaration.end ?? endOfArguments(site, argumentsFrom(site))),
  };
}

/** Whether it is a parameter, wrapped or not. */
function takesParameter(scan: Scan, written: Written, depth = 0): boolean {
  return scan.tracer
    .follow(written)
    .some((origin) =>
      origin.kind === 'call'
        ? depth < 3 && argumentsFrom(origin).some((each) => takesParameter(scan, each, depth + 1))
        : origin.kind === 'parameter',
    );
}

/** The routers that one caller passes, if the receiver is a parameter. */
function routersPassed(graph: RouterGraph, { file, call }: CallSite, caller: Caller): readonly Router[] | undefined {
  const [origin] = call.callee.kind === 'member' ? graph.scan.tracer.follow({ file, expr: call.callee.object }) : [];
  const passed = origin?.kind === 'parameter' && origin.symbol === caller.callee && caller.args[origin.position];
  const routers = passed ? graph.routersOf(passed) : [];
  return routers.length ? routers : undefined;
}

function addRoutes(graph: RouterGraph, rules: RouterRules, declared: Declared, way: Way): void {
  const { scan } = graph;
  const { site, place, end } = declared;
  for (const pattern of declared.paths) {
    const [, verb, own = pattern] = /^([A-Z]+)\s+(.*)$/.exec(pattern) ?? [];
    const parts = [...way.prefixes, own].filter((part) => rules.keepsSlash !== 'unlessAlone' || part !== '/');
    const path = joinRoute(parts, rules.keepsSlash !== undefined);
    const shared = way.middleware.filter(
      ({ patterns, prefixes, route }) =>
        (!route || route === site.call) &&
        (!patterns?.length || patterns.some((each) => coversPath(joinRoute([...prefixes, each]), path))),
    );
    for (const endpoint of declared.endpoints) {
      const route = addRoute(scan, path, { ...endpoint, verb: verb ?? endpoint.verb }, place, end);
      for (const each of [...shared, ...graph.middlewareOptionAt(site)])
        attachMiddleware(scan, route, each.functions, each.place);
      for (const { symbol } of rules.extractorMethods ? endpoint.handlers : [])
        attachMiddleware(scan, route, extractorsOf(scan, symbol, rules.extractorMethods ?? []), place);
    }
  }
}

/** A path that a helper completes, as in `withPrefix('/health')`, keeps the part that is written. */
function pathsAt({ tracer }: Scan, site: CallSite, { path }: RouteMethod): string[] {
  const texts = textsAt(tracer, site, path);
  const argument = texts.includes(COMPUTED) ? argumentOf(tracer, site, path) : undefined;
  const given = (argument ? tracer.follow(argument) : []).flatMap((origin) =>
    origin.kind === 'call' && origin.call.args.length === 1 ? textsAt(tracer, origin, [0]) : [],
  );
  const completed = given.filter((text) => text.startsWith('/')).map((text) => COMPUTED + text);
  return completed.length ? completed : texts;
}

const verbsAt = (scan: Scan, site: CallSite, { verbs }: RouteMethod) =>
  typeof verbs === 'function' ? verbs(scan, site) : verbsOf(scan.tracer, argumentOf(scan.tracer, site, verbs));

function handlerArguments({ tracer }: Scan, site: CallSite, handlers: RouteMethod['handlers']): Written[] {
  if (handlers === 'decorated') return [];
  return typeof handlers === 'number'
    ? argumentsFrom(site, handlers)
    : [argumentOf(tracer, site, handlers) ?? []].flat();
}

function passedEndpoints(
  scan: Scan,
  rules: RouterRules,
  site: CallSite,
  method: RouteMethod,
  written: Written[],
): Endpoint[] {
  const { handlerMethod } = rules;
  if (method.endpoints) return written.flatMap((each) => method.endpoints?.(scan, each) ?? []);
  const items = written.flatMap((each) => scan.tracer.items(each));
  const handlerAt = items.findLastIndex((each) => !rules.handlesErrors?.(scan, each));
  const chain = items.map((each) => [
    ...(handlerMethod ? methodOf(scan, each, handlerMethod).map(asHandler) : []),
    ...handlersIn(scan, each),
  ]);
  return endpointsOf(scan, withOneHandler(chain, handlerAt), verbsAt(scan, site, method), method.verb);
}

/** A router that is given as a handler, wrapped or not, has routes of its own. */
function holdsRouter(graph: RouterGraph, { file, expr }: Written): boolean {
  const inner = expr.kind === 'call' ? expr.args : [];
  return [expr, ...inner].some((each) => graph.routersOf({ file, expr: each }).some(({ isReal }) => isReal));
}

function endOfArguments({ file, at }: Place, args: readonly (Written | undefined)[]): number {
  const ends = args.map((arg) =>
    arg?.file === file && arg.expr.kind === 'declaration' ? file.symbolAt(arg.expr.index) : undefined,
  );
  return Math.max(at + 1, ...ends.map((symbol) => symbol?.declaration.end ?? 0));
}
