// Routers as a graph of mounts, and the ways through it that lead to each.
import type { CallExpr } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import { COMPUTED } from '../reading/arguments.js';
import { isInTest, type Place } from '../scan.js';
import { joinRoute } from './route-names.js';

export interface Router {
  /** False for a parameter that is a router only if a real one is handed to it. */
  isReal: boolean;
  prefixes: readonly string[];
  parents: Mounting[];
  middleware: Middleware[];
  /** The name of the method that made it, if it is a group. */
  group?: string;
  /** Where it is made, if that is by the library or by a factory. */
  madeAt?: Place | undefined;
  /** Each call of a factory gives a router of its own, which starts as this one inside the factory. */
  template?: Router;
}

export interface Mounting {
  router: Router;
  prefixes: readonly string[];
  replacesPrefix?: boolean | undefined;
  place: Place | undefined;
  /** What is given with the mount, for the mounted routes alone. */
  middleware?: readonly Middleware[];
}

export interface Middleware {
  functions: readonly CodeSymbol[];
  place: Place;
  /** Whether it is only for the routes that are added `later` than it, or only for the `earlier` ones. */
  reaches?: 'later' | 'earlier' | undefined;
  /** It is only for these paths, which are relative to its router. */
  patterns?: readonly string[];
  /** It is only for the route of this call. */
  route?: CallExpr | undefined;
}

/** One way from an application to a router. */
export interface Way {
  prefixes: readonly string[];
  /** Each with the prefixes that lead to the router which has it. */
  middleware: readonly (Middleware & { prefixes: readonly string[] })[];
}

const MAX_WAYS = 32;
const MAX_NESTING = 24;
const START: Way = { prefixes: [], middleware: [] };

/** Finds the ways to routers. Use it only when all mounts are known. */
export class Ways {
  private readonly known = new Map<Router, readonly Way[]>();

  /** What a test mounts or adds counts only for the routes of tests. */
  constructor(private readonly withTests: boolean) {}

  /** The ways to what is added to a router at a place. */
  to(router: Router, place: Place | undefined, nesting = 0): Way[] {
    const middleware = middlewareOf(router).filter((each) => this.counts(each.place) && isInForce(each, place));
    return this.toRouter(router, nesting).map((way) => withMiddleware(way, middleware));
  }

  private counts(place: Place | undefined): boolean {
    return this.withTests || !place || !isInTest(place);
  }

  private toRouter(router: Router, nesting: number): readonly Way[] {
    const known = this.known.get(router);
    if (known || nesting > MAX_NESTING) return known ?? [];
    this.known.set(router, []);
    const parents = router.parents.filter(({ place }) => this.counts(place));
    const mounted = parents.flatMap(({ router: parent, prefixes, replacesPrefix, place, middleware = [] }) => {
      const own = (replacesPrefix && prefixes.length) || parent.template === router ? [] : router.prefixes;
      const ways = this.to(parent, place, nesting + 1).map((way) => withMiddleware(way, middleware));
      return extend(extend(ways, prefixes), own);
    });
    const standsAlone = router.isReal || (parents.length === 0 && router.parents.length > 0);
    const ways = (
      mounted.length || !standsAlone ? withoutOptionalBase(mounted) : extend([START], router.prefixes)
    ).slice(0, MAX_WAYS);
    this.known.set(router, ways);
    return ways;
  }
}

/** A router that is mounted both plainly and under a base path from the settings is taken to have no base path. */
function withoutOptionalBase(ways: readonly Way[]): readonly Way[] {
  const paths = new Set(ways.map(({ prefixes }) => joinRoute(prefixes)));
  return ways.filter(
    ({ prefixes }) =>
      !prefixes.includes(COMPUTED) || !paths.has(joinRoute(prefixes.filter((each) => each !== COMPUTED))),
  );
}

/** What a factory has added is in force for its caller's routes, unless it only wraps earlier ones. */
function middlewareOf({ middleware, template }: Router): Middleware[] {
  const inherited = template ? middlewareOf(template).filter(({ reaches }) => !reaches || reaches === 'later') : [];
  return [...inherited, ...middleware];
}

/** The order of two calls is known only within one function. */
function isInForce({ reaches, place: { file, at } }: Middleware, place: Place | undefined): boolean {
  if (!reaches || place?.file !== file || functionAt(place) !== functionAt({ file, at })) return true;
  return reaches === 'later' ? at <= place.at : at >= place.at;
}

function functionAt({ file, at }: Place): CodeSymbol | undefined {
  const owner = file.ownerAt(at);
  return owner?.kind === 'variable' ? undefined : owner;
}

function withMiddleware(way: Way, added: readonly Middleware[]): Way {
  const { prefixes, middleware } = way;
  return added.length
    ? { prefixes, middleware: [...middleware, ...added.map((each) => ({ ...each, prefixes }))] }
    : way;
}

const extend = (ways: readonly Way[], prefixes: readonly string[]): readonly Way[] =>
  prefixes.length
    ? ways.flatMap((way) => prefixes.map((each) => ({ ...way, prefixes: [...way.prefixes, each] })))
    : ways;
