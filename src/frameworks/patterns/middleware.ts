// Code that runs on the way to a handler although it is not passed with the route.
import type { CodeSymbol } from '../../resolve/index.js';
import { ownTypeOf, ownTypesIn } from '../reading/library.js';
import type { Written } from '../reading/tracer.js';
import type { Place, Scan } from '../scan.js';
import type { Route } from '../wiring.js';
import { addFunction, handlersIn, hooksOf } from './handlers.js';

/** Says that a route passes through some functions, as is written at `place`. */
export function attachMiddleware(scan: Scan, route: Route, functions: readonly CodeSymbol[], place: Place): void {
  for (const symbol of functions) addFunction(scan, route, symbol, { role: 'middleware', isAttached: true }, place);
}

/** The same for the routes of the application that is set up there: those of its project, or all if that project has none. */
export function attachToApplication(
  scan: Scan,
  functions: readonly CodeSymbol[],
  place: Place,
  applies: (route: Route) => boolean = () => true,
): void {
  if (functions.length === 0) return;
  const { resolver, language, routes } = scan;
  const lookup = resolver.moduleLookupOf(language);
  const project = lookup.projectOf(place.file.path);
  const own = routes.filter(({ path }) => lookup.projectOf(path) === project);
  for (const route of (own.length ? own : routes).filter(applies)) attachMiddleware(scan, route, functions, place);
}

/** What runs for a value that is given as middleware: a function, or the `hooks` of a class or an instance. */
export function middlewareIn(scan: Scan, written: Written, hooks: readonly string[] = []): CodeSymbol[] {
  const type = hooks.length ? ownTypeOf(scan.resolver.typeOfExpression(written.file, written.expr)) : undefined;
  const methods = hooksOf(scan, type, hooks);
  if (methods.length) return methods;
  return handlersIn(scan, written).flatMap(({ symbol, role }) => {
    const inner = symbol.kind === 'class' || symbol.kind === 'struct' ? hooksOf(scan, symbol, hooks) : [];
    return inner.length || role === 'argument' ? inner : [symbol];
  });
}

/** The methods by which the types of a handler's parameters make themselves from a request. */
export const extractorsOf = (scan: Scan, { file, declaration }: CodeSymbol, names: readonly string[]): CodeSymbol[] =>
  declaration.parameters
    .flatMap(({ type }) => ownTypesIn(scan.resolver.typeOfAnnotation(file, type)))
    .flatMap((type) => hooksOf(scan, type, names));

const isWildcard = (segment: string) => /^(?:\{?\*|\(\.\*\)|:\w+[*+]$|\{\*)/.test(segment);
const isParameter = (segment: string) => /^[:{<[]/.test(segment);

/**
 * Whether a pattern such as `/admin/*` or `/users/:id` takes in a route's path. A wildcard at its end stands for all the
 * rest, and so does nothing if it `isPrefix`.
 */
export function coversPath(pattern: string, path: string, isPrefix = false): boolean {
  const [wanted = [], actual = []] = [pattern, path].map((each) => each.split('/').filter(Boolean));
  const isOpen = isWildcard(wanted.at(-1) ?? '');
  const fixed = isOpen ? wanted.slice(0, -1) : wanted;
  if (isOpen || isPrefix ? actual.length < fixed.length : actual.length !== fixed.length) return false;
  return fixed.every((segment, i) => segment === actual[i] || isParameter(segment) || isWildcard(segment));
}
