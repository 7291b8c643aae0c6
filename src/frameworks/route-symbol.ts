import { cached } from '../base/cache.js';
import { FILE_SCOPE, Flag } from '../facts/model.js';
import { CodeSymbol, type CodeFile, type Resolver } from '../resolve/index.js';
import type { End, Route } from './wiring.js';

/** The index of no declaration. */
const UNDECLARED = -2;

/** A route as a symbol of the file that declares it. Its name depends on other files, so no file's facts hold it. */
export class RouteSymbol extends CodeSymbol {
  constructor(
    file: CodeFile,
    readonly route: Route,
  ) {
    const { name, start, end, framework } = route;
    super(file, {
      ...{ kind: 'route', name, flags: Flag.Public, index: UNDECLARED, primary: UNDECLARED, parent: FILE_SCOPE },
      ...{ outerStart: start, start, nameAt: start, end, docStart: 0, docEnd: 0, signatureHash: 0, bodyHash: 0 },
      ...{ signature: name, summary: `${framework} route.`, typeText: '' },
      ...{ generics: [], parameters: [], supers: [], decorators: [] },
      ...{ type: undefined, value: undefined, owner: undefined, context: undefined },
    });
  }

  override get id(): string {
    return `${this.file.path}#${this.name}`;
  }
}

const routeSymbolsOf = cached<CodeFile, Map<Route, RouteSymbol>>(() => new Map());

/** Within one resolver there is one object per route, as there is per declaration. */
export function routeSymbol(resolver: Resolver, route: Route): RouteSymbol | undefined {
  const file = resolver.file(route.path);
  if (!file) return undefined;
  const known = routeSymbolsOf(file);
  const symbol = known.get(route) ?? new RouteSymbol(file, route);
  known.set(route, symbol);
  return symbol;
}

/** The functions and classes that answer a route, without its middleware. */
export const handlersOf = (resolver: Resolver, { functions }: Route): CodeSymbol[] =>
  functions.flatMap(({ path, index, role }) => (role === 'handler' && resolver.file(path)?.symbolAt(index)) || []);

export function endOf(node: CodeSymbol | CodeFile): End {
  if (node instanceof RouteSymbol) return node.route;
  return node instanceof CodeSymbol
    ? { path: node.file.path, index: node.primary.index }
    : { path: node.path, index: FILE_SCOPE };
}

export function nodeOf(resolver: Resolver, end: End): CodeSymbol | CodeFile | undefined {
  if (!('index' in end)) return routeSymbol(resolver, end);
  const file = resolver.file(end.path);
  return file?.symbolAt(end.index) ?? file;
}
