import { RouteSymbol, handlersOf } from '../../frameworks/route-symbol.js';
import { idOf } from '../../graph/nodes.js';
import { nodeAt } from '../../graph/owners.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import { placeOf } from '../entries.js';

/** A nameless handler has the id of what it is written in. */
export function handlerEntries(resolver: Resolver, symbol: CodeSymbol) {
  if (!(symbol instanceof RouteSymbol)) return undefined;
  return Array.from(new Set(handlersOf(resolver, symbol.route)), (handler) => {
    const { name, file, declaration } = handler;
    return name
      ? placeOf(handler)
      : { ...placeOf(handler), name: '(inline)', symbol: idOf(nodeAt(file, declaration.start)) };
  });
}
