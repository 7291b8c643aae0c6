import { routesOf } from '../../src/frameworks/frameworks.js';
import { edgesFrom, edgesTo } from '../../src/graph/uses/edges.js';
import { nameOf } from '../../src/graph/nodes.js';
import { symbolsNamed } from '../../src/graph/names/symbol-lookup.js';
import { resolverFor } from '../../src/resolve/resolver.js';
import { parseFixture } from '../support/fixture.js';
import { fixedView } from '../support/view.js';

const label = (node) => node.qualifiedName ?? nameOf(node);
const sorted = (texts: string[]) => [...new Set(texts)].sort();

export async function open(files: string | Record<string, string>) {
  const view = await fixedView(typeof files === 'string' ? parseFixture(files) : files);
  const resolver = resolverFor(view);
  const symbol = (name: string) => {
    const [found] = [...symbolsNamed({ view, resolver }, name), ...resolver.declarationsNamed(name)];
    if (!found) throw new Error(`The fixture has no ${name}.`);
    return found;
  };
  const shown = (edges, end: string, wanted: string) =>
    sorted(edges.filter((edge) => [edge.relation, edge.evidence].includes(wanted)).map((edge) => label(edge[end])));
  return {
    routeNames: () => sorted(routesOf(resolver).map(({ name }) => name)),
    /** Each route with what it leads to, as `GET /a -> handler`. */
    async routes() {
      const lines = [];
      for (const route of routesOf(resolver))
        lines.push(`${route.name} -> ${shown(await edgesFrom(resolver, route), 'to', 'routes_to').join(', ')}`);
      return sorted(lines);
    },
    /** What a symbol leads to, by a relation or with some evidence. */
    from: async (name: string, wanted: string) => shown(await edgesFrom(resolver, symbol(name)), 'to', wanted),
    to: async (name: string, wanted: string) => shown(await edgesTo(resolver, symbol(name)), 'from', wanted),
  };
}

export const routesIn = async (files: string) => (await open(files)).routes();
