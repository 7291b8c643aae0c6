import { routesOf } from '../../frameworks/frameworks.js';
import type { RouteSymbol } from '../../frameworks/route-symbol.js';
import type { RouteRole } from '../../frameworks/wiring.js';
import { isSymbol } from '../../graph/nodes.js';
import { nodeAt } from '../../graph/owners.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import type { EdgeRow, MapRelation } from './data.js';
import { mergeEdges } from './edge-rows.js';
import type { NodeTable } from './node-table.js';

const RELATIONS: Record<RouteRole, MapRelation> = {
  handler: 'routes_to',
  middleware: 'passes_through',
  argument: 'references',
};

/** Adds every route and its inline functions to the nodes, and gives the edges from each route to what it runs. */
export function addRoutes(resolver: Resolver, nodes: NodeTable): EdgeRow[] {
  return routesOf(resolver).flatMap((route) => {
    const fileIndex = nodes.fileIndexOf(route.file);
    if (fileIndex === undefined) return [];
    const from = nodes.add(resolver, route);
    const rows = route.route.functions.flatMap(({ path, index, role }): EdgeRow[] => {
      const symbol = resolver.file(path)?.symbolAt(index);
      if (!symbol || nodes.fileIndexOf(symbol.file) === undefined) return [];
      const named = symbol.name ? symbol : declarationHolding(symbol, route);
      const to = named
        ? nodes.add(resolver, named)
        : nodes.addInline(resolver, symbol, `inline ${role} of ${route.name}`);
      return [[from, to, RELATIONS[role], 'framework', fileIndex, route.startLine, 1]];
    });
    return mergeEdges(rows);
  });
}

/** In `const list = catchErrors(() => {})` the nameless function goes by `list`. */
function declarationHolding({ file, declaration }: CodeSymbol, route: RouteSymbol): CodeSymbol | undefined {
  const holder = nodeAt(file, declaration.start);
  if (!isSymbol(holder)) return undefined;
  const { outerStart, end } = holder.declaration;
  const holdsRoute = file === route.file && outerStart <= route.route.start && route.route.start < end;
  return holdsRoute ? undefined : holder;
}
