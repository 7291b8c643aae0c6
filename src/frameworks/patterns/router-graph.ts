// Tells which routers an expression stands for.
import { calledNameOf, type Expr, type MemberExpr, type TypeRef } from '../../facts/model.js';
import type { CodeSymbol, Value } from '../../resolve/index.js';
import { COMPUTED, argumentsFrom, itemsAt, type Called, type Slot } from '../reading/arguments.js';
import { agreedTextsAt } from '../reading/call-variants.js';
import { callsLibrary, libraryTypesOf, lookUp } from '../reading/library.js';
import type { Origin, Written } from '../reading/tracer.js';
import { callsAmong, callsInside, isInTest, placeOf, type CallSite, type Place, type Scan } from '../scan.js';
import { entryOf } from '../tables.js';
import { middlewareIn } from './middleware.js';
import type { Middleware, Router } from './router-model.js';

/** How a framework's routers come to be. Any other method of a router is taken to return that router. */
export interface RouterKinds {
  /** The library's functions and classes that make a router, each with the slot of the router's own prefix. */
  creators: Readonly<Record<string, Slot>>;
  /** The library's types that a router may be declared with. */
  types: readonly string[];
  /** Those of the types whose routers always have a prefix. */
  groupTypes?: readonly string[];
  /** Methods that return a router under a prefix, or with middleware from some position on. */
  groups?: Readonly<Record<string, { prefix?: Slot; middleware?: number }>>;
  /** Methods that put other routers under a prefix. */
  mounts?: Readonly<Record<string, Mount>>;
  /** Whether its methods' names are so distinctive that any receiver will do. */
  trustsNames?: boolean;
  /** Where a new router, a mount or a route may be given a list of middleware. */
  middlewareOption?: Slot;
  /** The methods that run when middleware is a class or an object. */
  middlewareMethods?: readonly string[];
  /** The router that a call such as `logged(mux)` wraps. With a `prefix`, the call puts it under that. */
  wrappedBy?(scan: Scan, called: Called): { inner: Written; prefix?: Slot } | undefined;
}

export interface Mount {
  prefix?: Slot;
  /** Every argument when left out. */
  child?: Slot;
  /** Whether a prefix given here stands in place of the child's own. */
  replacesPrefix?: boolean;
  /** For a framework that mounts something other than routers. */
  attach?(graph: RouterGraph, parent: Router, mount: CallSite, prefixes: readonly string[]): void;
}

const MAX_DEPTH = 600;

/** The routers of a workspace. */
export class RouterGraph {
  private readonly routers = new Map<object, Router>();
  private readonly known = new Map<Expr, readonly Router[]>();
  private readonly sites = new Map<string, Map<Expr, CallSite>>();
  private hasComputedGroups: boolean | undefined;
  private depth = 0;

  constructor(
    readonly scan: Scan,
    private readonly kinds: RouterKinds,
  ) {}

  routersOf(written: Written): readonly Router[] {
    const known = this.known.get(written.expr);
    if (known || this.depth > MAX_DEPTH) return known ?? [];
    this.known.set(written.expr, []);
    this.depth++;
    const traced = this.scan.tracer.follow(written).flatMap((origin) => this.ofOrigin(origin));
    this.depth--;
    const routers = traced.length ? [...new Set(traced)] : this.byType(written, written.expr);
    this.known.set(written.expr, routers);
    return routers;
  }

  /** The routers that a method is called on. */
  receiversOf({ file, call: { callee } }: Called): readonly Router[] {
    return callee.kind === 'member' ? this.routersOf({ file, expr: callee.object }) : [];
  }

  /** The router that a framework hands to a function as its first parameter. */
  handedTo({ declaration }: CodeSymbol): Router[] {
    return declaration.parameters.slice(0, 1).map((parameter) => this.routerFor(parameter, false));
  }

  middlewareOf(passed: readonly Written[], place: Place): Middleware {
    const { scan, kinds } = this;
    return { functions: passed.flatMap((each) => middlewareIn(scan, each, kinds.middlewareMethods)), place };
  }

  /** What a call has under the framework's option for middleware. */
  middlewareOptionAt(site: CallSite): Middleware[] {
    const passed = itemsAt(this.scan.tracer, site, this.kinds.middlewareOption);
    return passed.length ? [this.middlewareOf(passed, site)] : [];
  }

  private ofOrigin(origin: Origin): readonly Router[] {
    if (origin.kind === 'call') return this.ofCall(origin);
    if (origin.kind === 'module' || origin.kind === 'written') return [];
    const { symbol } = origin;
    if (origin.kind === 'parameter') return this.ofParameter(symbol, origin.position);
    return this.byType({ file: symbol.file, expr: { kind: 'declaration', index: symbol.index } }, symbol);
  }

  /** A router that only tests pass says that the parameter is one, but not where it is mounted. */
  private ofParameter(symbol: CodeSymbol, position: number): readonly Router[] {
    const { file, index, declaration } = symbol;
    const parameter = declaration.parameters[position];
    if (!parameter) return [];
    const typed = this.byType({ file, expr: { kind: 'parameter', declaration: index, position } }, parameter);
    const callers = this.scan.tracer.callersOf(symbol).map((caller) => {
      const argument = caller.args[position];
      const counts = !isInTest(caller) || isInTest(placeOf(symbol));
      return { routers: argument ? this.routersOf(argument) : [], counts };
    });
    const passed = callers.flatMap(({ routers, counts }) => (counts ? routers : []));
    const isRouter = typed.length > 0 || callers.some(({ routers }) => routers.some(({ isReal }) => isReal));
    const own = this.routerFor(parameter, false);
    own.isReal = isRouter && passed.length === 0;
    if (own.isReal && this.isHandedComputedGroup(symbol, parameter.type)) own.prefixes = [COMPUTED];
    return [own, ...passed];
  }

  /** A group that no known call passes comes by reflection, if groups are made under computed prefixes. */
  private isHandedComputedGroup({ file }: CodeSymbol, type: TypeRef | undefined): boolean {
    const { scan, kinds } = this;
    const names = this.libraryNamesOf(scan.resolver.typeOfAnnotation(file, type));
    if (!names.some((name) => kinds.groupTypes?.includes(name))) return false;
    return (this.hasComputedGroups ??= Object.entries(kinds.groups ?? {}).some(([name, { prefix }]) =>
      scan
        .productionCallsNamed(name)
        .some((site) => agreedTextsAt(scan, site, prefix).some((text) => text.includes(COMPUTED))),
    ));
  }

  private ofCall(called: Called): readonly Router[] {
    const { file, call } = called;
    const created = this.created(called);
    if (created) return [created];
    const wrapped = this.kinds.wrappedBy?.(this.scan, called);
    if (wrapped)
      return wrapped.prefix ? this.underPrefix(called, wrapped.inner, wrapped.prefix) : this.routersOf(wrapped.inner);
    const factories = this.scan.tracer.functions({ file, expr: call.callee });
    const returned = factories.flatMap((factory) =>
      this.returnedBy(factory).map((router) => (isMadeIn(router, factory) ? this.copyOf(router, called) : router)),
    );
    if (returned.length || call.callee.kind !== 'member') return returned;
    return this.derived(called, call.callee);
  }

  private created(called: Called): Router | undefined {
    const known = this.routers.get(called.call);
    if (known?.madeAt) return known;
    const type = this.scan.resolver.typeOfExpression(called.file, called.call.callee);
    const slot = this.libraryNamesOf(type)
      .map((name) => entryOf(this.kinds.creators, name))
      .find(Boolean);
    if (!slot) return undefined;
    const site = this.siteOf(called);
    const router = this.routerFor(called.call, true, agreedTextsAt(this.scan, site, slot));
    return Object.assign(router, { madeAt: site, middleware: this.middlewareOptionAt(site) });
  }

  private underPrefix(called: Called, inner: Written, prefix: Slot): Router[] {
    const known = this.routers.get(called.call);
    const children = this.routersOf(inner).filter(({ isReal }) => isReal);
    if (known || children.length === 0) return known ? [known] : [];
    const place = this.siteOf(called);
    const router = this.routerFor(called.call, true, agreedTextsAt(this.scan, place, prefix));
    router.madeAt = place;
    for (const child of children) child.parents.push({ router, prefixes: [], place });
    return [router];
  }

  /** What the factory adds to its router is mounted on what each call of it gives. */
  private copyOf(template: Router, called: Called): Router {
    const known = template.parents.find(({ router, place }) => router.template && place === this.siteOf(called));
    if (known) return known.router;
    const place = this.siteOf(called);
    const router = { isReal: true, prefixes: template.prefixes, parents: [], middleware: [], madeAt: place, template };
    template.parents.push({ router, prefixes: [], place });
    return router;
  }

  private derived(called: Called, { object, name }: MemberExpr): readonly Router[] {
    const receiver = { file: called.file, expr: object };
    // A package that stands for its default router has many functions that return something else.
    if (lookUp(this.scan.resolver, receiver, 'qualifier').kind === 'module') return [];
    const parents = this.routersOf(receiver);
    const kind = entryOf(this.kinds.groups, name);
    const standsAlone = parents.length === 0 && !!this.kinds.trustsNames && callsLibrary(this.scan.resolver, called);
    if (!kind || (parents.length === 0 && !standsAlone)) return parents;
    const place = this.siteOf(called);
    const group = this.routerFor(called.call, standsAlone, agreedTextsAt(this.scan, place, kind.prefix));
    if (group.group) return [group];
    group.group = name;
    group.parents = parents.map((router) => ({ router, prefixes: [], place }));
    if (kind.middleware !== undefined)
      group.middleware.push(this.middlewareOf(argumentsFrom(called, kind.middleware), place));
    return [group];
  }

  /** Facts hold no returned value beside a declared result, so then it is the router made there and not mounted there. */
  private returnedBy(factory: CodeSymbol): readonly Router[] {
    const { file, declaration } = factory;
    if (declaration.value) return this.routersOf({ file, expr: declaration.value });
    if (!declaration.type) return [];
    const { resolver, tracer } = this.scan;
    const calls = callsInside(factory);
    const prefixing = calls.filter((each) => this.kinds.wrappedBy?.(this.scan, each)?.prefix);
    const mounted = [...calls.filter(({ name }) => entryOf(this.kinds.mounts, name)), ...prefixing].flatMap(
      ({ call }) => call.args.flatMap((expr) => this.routersOf({ file, expr })),
    );
    const isFree = (router: Router) => !mounted.includes(router);
    const made = [
      ...calls.flatMap((each) => this.created(each) ?? []),
      ...prefixing.flatMap(({ call }) => this.routersOf({ file, expr: call })),
    ].filter(isFree);
    if (made.length || !this.returnsRouter(factory)) return made;
    // `func v1(r *gin.Engine) *gin.RouterGroup { return r.Group("/v1") }`
    const groups = calls.filter(({ name }) => entryOf(this.kinds.groups, name));
    if (groups.length)
      return groups.length === 1 ? groups.flatMap(({ call }) => this.routersOf({ file, expr: call })) : [];
    // `fn api() -> Router { users::router().merge(tags::router()) }` and `fn add(router: Router) -> Router`
    const { parameters, index } = declaration;
    const given = parameters.flatMap(({ type }, position): Expr[] =>
      this.isRouterType(resolver.typeOfAnnotation(file, type))
        ? [{ kind: 'parameter', declaration: index, position }]
        : [],
    );
    const fetched = calls
      .map(({ call }) => call)
      .filter(({ callee }) => tracer.functions({ file, expr: callee }).some((each) => this.returnsRouter(each)));
    return [...given, ...fetched].flatMap((expr) => this.routersOf({ file, expr })).filter(isFree);
  }

  private returnsRouter({ file, declaration }: CodeSymbol): boolean {
    return this.isRouterType(this.scan.resolver.typeOfAnnotation(file, declaration.type));
  }

  private byType(written: Written, key: object): Router[] {
    const isRouter =
      written.expr.kind !== 'super' && this.isRouterType(lookUp(this.scan.resolver, written, 'qualifier'));
    return isRouter ? [this.routerFor(key, true)] : [];
  }

  private isRouterType(value: Value): boolean {
    return this.libraryNamesOf(value).some((type) => this.kinds.types.includes(type));
  }

  /** Without the major version of a Go module, as in `chi/v5.Router`. */
  private libraryNamesOf(value: Value): string[] {
    return libraryTypesOf(this.scan.resolver, value).map((name) => name.replace(/\/v\d+(?=\.)/, ''));
  }

  /** An expression does not know where it stands, but its site does. */
  private siteOf({ file, call }: Called): CallSite {
    const name = calledNameOf(call);
    const key = `${file.path}#${name}`;
    const sites =
      this.sites.get(key) ??
      new Map(
        callsAmong(file, name ? file.facts.sitesNamed(name) : file.facts.sitesIn()).map((each) => [each.call, each]),
      );
    const site = sites.get(call) ?? { file, call, name, at: 0 };
    this.sites.set(key, sites.set(call, site));
    return site;
  }

  private routerFor(key: object, isReal: boolean, prefixes: readonly string[] = []): Router {
    const router = this.routers.get(key) ?? { isReal, prefixes, parents: [], middleware: [] };
    this.routers.set(key, router);
    return router;
  }
}

const isMadeIn = ({ madeAt }: Router, { file, declaration }: CodeSymbol) =>
  madeAt?.file === file && declaration.start <= madeAt.at && madeAt.at < declaration.end;
