// From what is passed to a router to the functions that will run.
import { distinctBy } from '../../base/collections.js';
import { isTypeKind } from '../../facts/model.js';
import { isCallable, type CodeSymbol } from '../../resolve/index.js';
import type { Called } from '../reading/arguments.js';
import { allMembersOf, ownTypeOf } from '../reading/library.js';
import type { Origin, Written } from '../reading/tracer.js';
import type { Place, Scan } from '../scan.js';
import type { Route, RouteRole } from '../wiring.js';
import { ANY, VERBS } from './route-names.js';

const MAX_WRAPPERS = 4;
/** Called on a function or class to make a handler of it. */
const ADAPTING_METHODS = new Set(['bind', 'as_view']);

/** A function, closure or class that is passed with a route. */
export interface Passed {
  symbol: CodeSymbol;
  role: RouteRole;
}

export const asHandler = (symbol: CodeSymbol): Passed => ({ symbol, role: 'handler' });

export const asMiddleware = ({ symbol, role }: Passed): Passed => ({
  symbol,
  role: role === 'handler' ? 'middleware' : role,
});

/** In `get('/a', auth, validate(schema), list)` one is the handler, usually the last, and the others are middleware. */
export const withOneHandler = (chain: readonly (readonly Passed[])[], handlerAt = chain.length - 1): Passed[] =>
  chain.flatMap((passed, position) => (position === handlerAt ? passed : passed.map(asMiddleware)));

/** The functions, closures and classes in a handler, a list of them, an options object or a call that wraps them. */
export function handlersIn(scan: Scan, written: Written, depth = 0, isArgument = false): Passed[] {
  if (depth > MAX_WRAPPERS) return [];
  const { tracer } = scan;
  const ofOrigin = (origin: Origin): Passed[] => {
    if (origin.kind === 'call') return wrappedBy(scan, origin, depth, isArgument);
    if (origin.kind !== 'symbol') return [];
    const { symbol } = origin;
    if (symbol.kind === 'object') return depth === 0 ? optionsOf(scan, symbol) : [];
    if (isTypeKind(symbol.kind)) return [{ symbol, role: isArgument ? 'argument' : 'handler' }];
    return isCallable(symbol) ? [asHandler(symbol)] : [];
  };
  const passed = withOneHandler(tracer.items(written).map((item) => tracer.follow(item).flatMap(ofOrigin)));
  return distinctBy(passed, (each) => each.symbol);
}

/** In `{ preHandler: auth, handler: list }` the keys other than `handler` hold middleware. */
function optionsOf(scan: Scan, options: CodeSymbol): Passed[] {
  return options.file.childrenOf(options.index).flatMap((option) => {
    const { file, name, declaration } = option;
    const passed = isCallable(option)
      ? [asHandler(option)]
      : declaration.value
        ? handlersIn(scan, { file, expr: declaration.value }, 1)
        : [];
    return name === 'handler' ? passed : passed.map(asMiddleware);
  });
}

/** A factory stands for the closure that it returns. One that is given a handler, as in `logged(list)`, is middleware. */
function wrappedBy(scan: Scan, { file, call: { callee, args } }: Called, depth: number, isArgument: boolean): Passed[] {
  if (callee.kind === 'member' && ADAPTING_METHODS.has(callee.name))
    return handlersIn(scan, { file, expr: callee.object }, depth + 1);
  const wrapped = args.flatMap((expr) => handlersIn(scan, { file, expr }, depth + 1, true));
  const roleOf = ({ file, index }: CodeSymbol): RouteRole => {
    if (wrapped.some(({ role }) => role === 'handler')) return 'middleware';
    // In `list(openStore())`, `openStore` makes no function, so `list` wraps no handler.
    return isArgument && !file.childrenOf(index).some(isCallable) ? 'argument' : 'handler';
  };
  const factories = scan.tracer.functions({ file, expr: callee });
  return [...factories.map((symbol) => ({ symbol, role: roleOf(symbol) })), ...wrapped];
}

/** The methods of a type that a framework calls by these names, without those that they override. */
export function hooksOf({ resolver }: Scan, type: CodeSymbol | undefined, names: readonly string[]): CodeSymbol[] {
  const members = type && names.length ? allMembersOf(resolver, type) : [];
  return names.flatMap((name) => members.find((member) => member.name === name) ?? []);
}

/** The method of this name, if a value is an instance of a type that has one. */
export const methodOf = (scan: Scan, { file, expr }: Written, name: string): CodeSymbol[] =>
  hooksOf(scan, ownTypeOf(scan.resolver.typeOfExpression(file, expr)), [name]);

export interface Endpoint {
  verb: string;
  handlers: readonly Passed[];
}

/** A class with methods named `get`, `post` and so on serves those verbs, and any other handler serves `fallback`. */
export function endpointsOf(
  { resolver }: Scan,
  handlers: readonly Passed[],
  verbs: readonly string[],
  fallback = ANY,
): Endpoint[] {
  const views = handlers.flatMap(({ symbol, role }) =>
    symbol.kind === 'class' ? [{ members: allMembersOf(resolver, symbol), role }] : [],
  );
  const methodsFor = (verb: string) =>
    views.flatMap(({ members, role }) => {
      const symbol = members.find(({ name }) => name === verb.toLowerCase());
      return symbol ? [{ symbol, role }] : [];
    });
  const served = VERBS.filter((verb) => methodsFor(verb).length > 0);
  return (verbs.length ? verbs : served.length ? served : [fallback]).map((verb) => ({
    verb,
    handlers: [...methodsFor(verb), ...handlers],
  }));
}

/** Says that a route runs a function, as is written at `place`, unless that is known already. */
export function addFunction(
  scan: Scan,
  route: Route,
  symbol: CodeSymbol,
  use: Pick<Route['functions'][number], 'role' | 'isAttached'>,
  place: Place,
): void {
  const [path, index] = [symbol.file.path, symbol.primary.index];
  if (route.functions.some((each) => each.path === path && each.index === index)) return;
  scan.link(route, 'routes_to', symbol, place);
  route.functions.push({ path, index, ...use });
}

/** Reports a route that is written at `place`. It reaches to the end of the handlers that are written with it. */
export function addRoute(
  scan: Scan,
  path: string,
  { verb, handlers }: Endpoint,
  place: Place,
  end = place.at + 1,
): Route {
  const route = scan.addRoute(verb, path, { path: place.file.path, start: place.at, end });
  for (const { symbol, role } of handlers) addFunction(scan, route, symbol, { role }, place);
  return route;
}
