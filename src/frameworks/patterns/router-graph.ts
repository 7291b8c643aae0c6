import type { Expr, MemberExpr } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import { textsAt, type Called, type Slot } from '../reading/arguments.js';
import { callsLibrary, libraryTypesOf, lookUp } from '../reading/library.js';
import type { Origin, Written } from '../reading/tracer.js';
import { callsInside, type Scan } from '../scan.js';

/** How a framework's routers come to be. Any other method of a router is taken to return that router. */
export interface RouterKinds {
  /** The library's functions and classes that make a router, each with the slot of the router's own prefix. */
  creators: Readonly<Record<string, Slot>>;
  /** The library's types that a router may be declared with. */
  types: readonly string[];
  /** Methods that return a router under a prefix. */
  groups?: Readonly<Record<string, Slot>>;
  /** Methods that put other routers under a prefix. */
  mounts?: Readonly<Record<string, Mount>>;
  /** Whether its methods' names are so distinctive that any receiver will do. */
  trustsNames?: boolean;
}

export interface Mount {
  prefix?: Slot;
  /** Every argument when left out. */
  child?: Slot;
  /** Whether a prefix given here stands in place of the child's own. */
  replacesPrefix?: boolean;
  /** For a framework that mounts something other than routers. */
  attach?(graph: RouterGraph, parent: Router, mount: Called, prefixes: readonly string[]): void;
}

export interface Router {
  /** False for a parameter that is a router only if a real one is handed to it. */
  isReal: boolean;
  prefixes: readonly string[];
  parents: { router: Router; prefixes: readonly string[]; replacesPrefix?: boolean | undefined }[];
  /** The name of the method that made it, if it is a group. */
  group?: string;
}

const MAX_PREFIXES = 32;
const MAX_NESTING = 12;
const MAX_DEPTH = 600;

export const entryOf = <T>(table: Readonly<Record<string, T>> | undefined, key = ''): T | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

/** The routers of a workspace, and which is mounted on which. */
export class RouterGraph {
  private readonly routers = new Map<object, Router>();
  private readonly known = new Map<Expr, readonly Router[]>();
  private readonly paths = new Map<Router, readonly (readonly string[])[]>();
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

  /** The router that a framework hands to a function as its first parameter. */
  handedTo({ declaration }: CodeSymbol): Router[] {
    return declaration.parameters.slice(0, 1).map((parameter) => this.routerFor(parameter, false));
  }

  /** The lists of prefixes under which a router is reached. Ask only when all mounts are known. */
  pathsTo(router: Router, nesting = 0): readonly (readonly string[])[] {
    const known = this.paths.get(router);
    if (known || nesting > MAX_NESTING) return known ?? [];
    this.paths.set(router, []);
    const mounted = router.parents.flatMap(({ router: parent, prefixes, replacesPrefix }) => {
      const own = replacesPrefix && prefixes.length ? [] : router.prefixes;
      return extend(extend(this.pathsTo(parent, nesting + 1), prefixes), own);
    });
    const paths = mounted.length || !router.isReal ? mounted : extend([[]], router.prefixes);
    this.paths.set(router, paths.slice(0, MAX_PREFIXES));
    return paths.slice(0, MAX_PREFIXES);
  }

  private ofOrigin(origin: Origin): readonly Router[] {
    if (origin.kind === 'call') return this.ofCall(origin);
    if (origin.kind === 'module' || origin.kind === 'written') return [];
    const { symbol } = origin;
    const { file, index } = symbol;
    if (origin.kind === 'symbol') return this.byType({ file, expr: { kind: 'declaration', index } }, symbol);
    const parameter = symbol.declaration.parameters[origin.position];
    if (!parameter) return [];
    const typed = this.byType(
      { file, expr: { kind: 'parameter', declaration: index, position: origin.position } },
      parameter,
    );
    const passed = this.scan.tracer.argumentsFor(symbol, origin.position).flatMap((each) => this.routersOf(each));
    const own = this.routerFor(parameter, false);
    own.isReal = typed.length > 0 && passed.length === 0;
    return [own, ...passed];
  }

  private ofCall(called: Called): readonly Router[] {
    const { file, call } = called;
    const created = this.created(called);
    if (created) return [created];
    const factories = this.scan.tracer.functions({ file, expr: call.callee });
    const returned = factories.flatMap((factory) => this.returnedBy(factory));
    if (returned.length || call.callee.kind !== 'member') return returned;
    return this.derived(called, call.callee);
  }

  private created(called: Called): Router | undefined {
    const { resolver } = this.scan;
    const names = libraryTypesOf(resolver, resolver.typeOfExpression(called.file, called.call.callee));
    const slot = names.map((name) => entryOf(this.kinds.creators, name)).find(Boolean);
    return slot && this.routerFor(called.call, true, textsAt(this.scan.tracer, called, slot));
  }

  private derived(called: Called, { object, name }: MemberExpr): readonly Router[] {
    const receiver = { file: called.file, expr: object };
    // A package that stands for its default router has many functions that return something else.
    if (lookUp(this.scan.resolver, receiver, 'qualifier').kind === 'module') return [];
    const parents = this.routersOf(receiver);
    const slot = entryOf(this.kinds.groups, name);
    const prefixes = slot ? textsAt(this.scan.tracer, called, slot) : [];
    if (prefixes.length === 0) return parents;
    const standsAlone = parents.length === 0 && !!this.kinds.trustsNames && callsLibrary(this.scan.resolver, called);
    const group = this.routerFor(called.call, standsAlone, prefixes);
    group.group = name;
    group.parents = parents.map((router) => ({ router, prefixes: [] }));
    return parents.length || standsAlone ? [group] : [];
  }

  /** Facts hold no returned value beside a declared result, so then it is the router made there and not mounted there. */
  private returnedBy(factory: CodeSymbol): readonly Router[] {
    const { file, declaration } = factory;
    if (declaration.value) return this.routersOf({ file, expr: declaration.value });
    if (!declaration.type) return [];
    const calls = callsInside(factory);
    const mounted = calls
      .filter(({ name }) => entryOf(this.kinds.mounts, name))
      .flatMap(({ call }) => call.args.flatMap((expr) => this.routersOf({ file, expr })));
    return calls.flatMap((each) => this.created(each) ?? []).filter((router) => !mounted.includes(router));
  }

  private byType(written: Written, key: object): Router[] {
    const { resolver } = this.scan;
    const found = lookUp(resolver, written, 'qualifier');
    const types = written.expr.kind === 'super' ? [] : libraryTypesOf(resolver, found);
    return types.some((type) => this.kinds.types.includes(type)) ? [this.routerFor(key, true)] : [];
  }

  private routerFor(key: object, isReal: boolean, prefixes: readonly string[] = []): Router {
    const router = this.routers.get(key) ?? { isReal, prefixes, parents: [] };
    this.routers.set(key, router);
    return router;
  }
}

const extend = (paths: readonly (readonly string[])[], prefixes: readonly string[]) =>
  prefixes.length ? paths.flatMap((path) => prefixes.map((prefix) => [...path, prefix])) : paths;
