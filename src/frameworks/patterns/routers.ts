// Routes that are declared by calling, or decorating with, a method of a router.
import { isFunctionKind } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import { COMPUTED, argumentOf, textsAt, type Slot } from '../reading/arguments.js';
import { callsLibrary } from '../reading/library.js';
import type { Written } from '../reading/tracer.js';
import type { CallSite, Scan } from '../scan.js';
import { addRoute, asHandler, endpointsOf, handlersIn, methodOf, withOneHandler, type Endpoint } from './handlers.js';
import { joinPath, verbsOf } from './route-names.js';
import { RouterGraph, type Mount, type Router, type RouterKinds } from './router-graph.js';

export interface RouteMethod {
  /** Its verb, unless the slot `verbs` has some. */
  verb: string;
  verbs?: Slot;
  path: Slot;
  /** The position of the first handler, the slot of the only one, or that it decorates its handler. */
  handlers: number | Slot | 'decorated';
  /** For a framework whose handler argument carries the verbs. */
  endpoints?(scan: Scan, handler: Written): Endpoint[];
}

export interface RouterRules extends RouterKinds {
  routes: Readonly<Record<string, RouteMethod>>;
  /** The group whose routes take no path of their own, as in `app.route('/a').get(handler)`. */
  pathGroup?: string;
  keepsSlash?: boolean;
  /** The method that runs when a handler is an object. */
  handlerMethod?: string;
  /** Such middleware may follow the handler. */
  handlesErrors?(scan: Scan, passed: Written): boolean;
}

export function readRouters(scan: Scan, rules: RouterRules): void {
  const graph = new RouterGraph(scan, rules);
  for (const [name, mount] of Object.entries(rules.mounts ?? {}))
    for (const site of scan.callsNamed(name)) readMount(graph, site, mount);
  for (const [name, method] of Object.entries(rules.routes))
    for (const site of scan.callsNamed(name)) readRoute(graph, rules, site, method);
}

const receiversOf = (graph: RouterGraph, { file, call: { callee } }: CallSite): readonly Router[] =>
  callee.kind === 'member' ? graph.routersOf({ file, expr: callee.object }) : [];

const argumentsFrom = ({ file, call }: CallSite, first: number): Written[] =>
  call.args.slice(first).map((expr) => ({ file, expr }));

function readMount(graph: RouterGraph, site: CallSite, mount: Mount): void {
  const { tracer } = graph.scan;
  const parents = receiversOf(graph, site);
  if (parents.length === 0) return;
  // Where the prefix is optional and shares its position, a value that is not known to be text is middleware.
  const prefixes = textsAt(tracer, site, mount.prefix).filter((text) => mount.child || text !== COMPUTED);
  const children = mount.child ? (argumentOf(tracer, site, mount.child) ?? []) : argumentsFrom(site, 0);
  const items = [children].flat().flatMap((child) => tracer.items(child));
  for (const router of parents) {
    if (mount.attach) mount.attach(graph, router, site, prefixes);
    else
      for (const child of items.flatMap((item) => graph.routersOf(item)))
        if (child !== router) child.parents.push({ router, prefixes, replacesPrefix: mount.replacesPrefix });
  }
}

function readRoute(graph: RouterGraph, rules: RouterRules, site: CallSite, method: RouteMethod): void {
  const { scan } = graph;
  const { call } = site;
  const decorated = method.handlers === 'decorated' ? decoratedBy(site) : undefined;
  if (call.callee.kind !== 'member' || (method.handlers === 'decorated' && !decorated)) return;
  // Most calls of a name such as `get` are no routes, and this spares tracing their receivers.
  const mayLackPath = rules.pathGroup && call.callee.object.kind === 'call';
  if (typeof method.handlers === 'number' && call.args.length <= method.handlers && !mayLackPath) return;
  const routers = receiversOf(graph, site);
  const hasPath = !rules.pathGroup || routers.every(({ group }) => group !== rules.pathGroup);
  const traced = routers.flatMap((router) => graph.pathsTo(router));
  const prefixes = traced.length === 0 && rules.trustsNames && callsLibrary(scan.resolver, site) ? [[]] : traced;
  if (prefixes.length === 0) return;
  const written = handlerArguments(scan, site, hasPath ? method.handlers : 0);
  if ((!decorated && written.length === 0) || (rules.handlerMethod && written.some((each) => holdsRouter(graph, each))))
    return;
  const endpoints = decorated
    ? endpointsOf(scan, [asHandler(decorated)], verbsAt(scan, site, method), method.verb)
    : passedEndpoints(scan, rules, site, method, written);
  const end = decorated?.declaration.end ?? endOfArguments(site);
  for (const pattern of hasPath ? pathsAt(scan, site, method) : ['']) {
    const [, verb, path = pattern] = /^([A-Z]+)\s+(.*)$/.exec(pattern) ?? [];
    for (const prefix of prefixes)
      for (const endpoint of endpoints)
        addRoute(
          scan,
          joinPath([...prefix, path], rules.keepsSlash),
          { ...endpoint, verb: verb ?? endpoint.verb },
          site,
          end,
        );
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

const verbsAt = ({ tracer }: Scan, site: CallSite, { verbs }: RouteMethod) =>
  verbsOf(tracer, argumentOf(tracer, site, verbs));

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

const decoratedBy = ({ file, at, call }: CallSite): CodeSymbol | undefined =>
  file.symbols.find(
    ({ kind, declaration }) =>
      declaration.outerStart <= at &&
      at < declaration.nameAt &&
      (isFunctionKind(kind) || kind === 'class') &&
      declaration.decorators.includes(call),
  );

function endOfArguments({ file, at, call }: CallSite): number {
  const ends = call.args.map((arg) => (arg.kind === 'declaration' ? file.symbolAt(arg.index) : undefined));
  return Math.max(at + 1, ...ends.map((symbol) => symbol?.declaration.end ?? 0));
}
