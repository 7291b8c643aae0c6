// Adds to the code's own edges those that frameworks, test runners and reflection make.
import { weaker } from '../../facts/evidence.js';
import { filesServedBy, testWiringOf, wiringOf } from '../../frameworks/frameworks.js';
import { reflectionIn, reflectionOn, type ReflectiveUse } from '../../frameworks/reflection.js';
import { RouteSymbol, endOf, nodeOf } from '../../frameworks/route-symbol.js';
import type { InlineLink, Link, Wiring } from '../../frameworks/wiring.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import type { Language } from '../../workspace/language.js';
import { fileOf, isInTests, isSymbol, isTestCase, type CodeNode } from '../nodes.js';
import { nodeAt } from '../owners.js';
import { isMarkedTest } from '../test-code.js';
import type { Edge, EdgeSource, Effort } from './edge-model.js';
import { requestsFrom, requestsTo } from './request-edges.js';

/** It wraps the code's edges, since a route with a nameless handler shares the edges that are written in it. */
export const withFrameworks = (code: EdgeSource): EdgeSource => ({
  async from(resolver, node, effort) {
    const file = fileOf(node);
    const wirings = wiringsFor(resolver, node);
    const edges = wirings.flatMap((wiring) => linked(resolver, wiring.from(endOf(node))));
    for (const link of wirings.flatMap((wiring) => wiring.inlineFrom(endOf(node))))
      edges.push(...(await inlineEdges(resolver, code, link, effort)));
    if (node instanceof RouteSymbol) return edges;
    const reflected = reflectionIn(resolver, file, ({ at }) => nodeAt(file, at) === node).map(reflectedEdge);
    return [...(await code.from(resolver, node, effort)), ...edges, ...reflected, ...requestsFrom(resolver, node)];
  },

  async to(resolver, node, effort) {
    if (node instanceof RouteSymbol) {
      const requests = await requestsTo(resolver, node, effort);
      return [...requests, ...requests.flatMap((edge) => sharesOf(resolver, edge))];
    }
    const written = await code.to(resolver, node, effort);
    if (!isSymbol(node)) return written;
    const served = isInTests(node) ? filesServedBy(resolver, node) : [];
    const wirings = [wiringOf(resolver, node.file.language), ...served.map((file) => testWiringOf(resolver, file))];
    const edges = [
      ...written,
      ...reflectionOn(resolver, node).map(reflectedEdge),
      ...wirings.flatMap((wiring) => linked(resolver, wiring.to(endOf(node)))),
    ];
    return [...edges.map(asTested), ...edges.flatMap((edge) => sharesOf(resolver, edge))];
  },
});

/** All the edges that the frameworks of a language make. */
export const wiredEdges = (resolver: Resolver, language: Language): Edge[] =>
  linked(resolver, wiringOf(resolver, language).all);

/** The edges that a file's test runner and its look-ups of computed names make. */
export function unnamedEdgesIn(resolver: Resolver, file: CodeFile): Edge[] {
  const ofTests = file.symbols.some(isMarkedTest) ? testWiringOf(resolver, file).all : [];
  const computed = reflectionIn(resolver, file, () => true).filter(({ evidence }) => evidence === 'runtime_unknown');
  return [
    ...linked(
      resolver,
      ofTests.filter(({ path }) => path === file.path),
    ),
    ...computed.map(reflectedEdge),
  ];
}

function wiringsFor(resolver: Resolver, node: CodeNode): Wiring[] {
  const file = fileOf(node);
  return [wiringOf(resolver, file.language), ...(isInTests(node) ? [testWiringOf(resolver, file)] : [])];
}

function linked(resolver: Resolver, links: readonly Link[]): Edge[] {
  return links.flatMap(({ relation, at, ...link }) => {
    const [from, to, file] = [nodeOf(resolver, link.from), nodeOf(resolver, link.to), resolver.file(link.path)];
    return from && to && file ? [{ from, to, relation, evidence: 'framework', file, at }] : [];
  });
}

const reflectedEdge = ({ file, site: { at }, target, evidence }: ReflectiveUse): Edge => ({
  from: nodeAt(file, at),
  to: target,
  relation: 'calls',
  evidence,
  file,
  at,
});

/** Seen from the code that a test calls, the test covers it. */
const asTested = (edge: Edge): Edge =>
  edge.relation === 'calls' && isTestCase(edge.from) && !isInTests(edge.to) ? { ...edge, relation: 'tested_by' } : edge;

async function inlineEdges(resolver: Resolver, code: EdgeSource, link: InlineLink, effort: Effort): Promise<Edge[]> {
  const file = resolver.file(link.path);
  if (!file) return [];
  const owner = nodeAt(file, link.start);
  const wired = linked(resolver, wiringOf(resolver, file.language).from(endOf(owner)));
  return [...(await code.from(resolver, owner, effort)), ...wired, ...requestsFrom(resolver, owner)].flatMap((edge) =>
    shared(resolver, link, edge),
  );
}

function sharesOf(resolver: Resolver, edge: Edge): Edge[] {
  const links = wiringsFor(resolver, edge.from).flatMap((wiring) => wiring.inlineWithin(edge.file.path));
  return links.flatMap((link) => shared(resolver, link, edge));
}

/** An edge that is written in a nameless function, as an edge of what runs that function. */
function shared(resolver: Resolver, link: InlineLink, edge: Edge): Edge[] {
  const from = isWithin(link, edge.file, edge.at) && nodeOf(resolver, link.from);
  const relation = edge.relation === 'calls' ? link.relation : edge.relation;
  return from ? [{ ...edge, from, relation, evidence: weaker(edge.evidence, 'framework') }] : [];
}

const isWithin = ({ path, start, end }: InlineLink, file: CodeFile, at: number) =>
  file.path === path && start <= at && at < end;
