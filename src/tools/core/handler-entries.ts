import { RouteSymbol } from '../../frameworks/route-symbol.js';
import { idOf } from '../../graph/nodes.js';
import { nodeAt } from '../../graph/owners.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import { placeOf } from '../entries.js';

/** The functions and classes that answer a route. A nameless one has the id of what it is written in. */
export function handlerEntries(resolver: Resolver, symbol: CodeSymbol) {
  if (!(symbol instanceof RouteSymbol)) return undefined;
  const handlers = symbol.route.functions.flatMap(
    ({ path, index, role }) => (role === 'handler' && resolver.file(path)?.symbolAt(index)) || [],
  );
  return Array.from(new Set(handlers), (handler) => {
    const { name, file, declaration } = handler;
    return name
      ? placeOf(handler)
      : { ...placeOf(handler), name: '(inline)', symbol: idOf(nodeAt(file, declaration.start)) };
  });
}
