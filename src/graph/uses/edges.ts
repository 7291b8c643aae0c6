// The edges that impact, context and diff read: the code's own, and those of frameworks, requests and reflection.
// A route with a nameless handler shares the edges that are written in that handler.
import { weaker } from '../../facts/evidence.js';
import { filesServedBy, testWiringOf, wiringOf } from '../../frameworks/frameworks.js';
import { reflectionIn, reflectionOn } from '../../frameworks/reflection.js';
import { RouteSymbol, endOf, nodeOf } from '../../frameworks/route-symbol.js';
import type { InlineLink, Wiring } from '../../frameworks/wiring.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import { fileOf, isInTests, isSymbol, isTestCase, type CodeNode } from '../nodes.js';
import { nodeAt } from '../owners.js';
import { codeEdgesFrom, codeEdgesTo } from './code-edges.js';
import { Effort, type Edge } from './edge-model.js';
import { edgesOfLinks, reflectedEdge } from './framework-edges.js';
import { requestsFrom, requestsTo } from './request-edges.js';

/** What a node depends on or leads to. */
export async function edgesFrom(resolver: Resolver, node: CodeNode, effort = new Effort()): Promise<Edge[]> {
  const file = fileOf(node);
  const wirings = wiringsFor(resolver, node);
  const wired = wirings.flatMap((wiring) => edgesOfLinks(resolver, wiring.from(endOf(node))));
  for (const link of wirings.flatMap((wiring) => wiring.inlineFrom(endOf(node))))
    wired.push(...inlineEdges(resolver, link, effort));
  if (node instanceof RouteSymbol) return wired;
  const reflected = reflectionIn(resolver, file, ({ at }) => nodeAt(file, at) === node).map(reflectedEdge);
  return [...codeEdgesFrom(resolver, node, effort), ...wired, ...reflected, ...requestsFrom(resolver, node)];
}

/** What depends on a node or leads to it. The nearest files are searched first. */
export async function edgesTo(resolver: Resolver, node: CodeNode, effort = new Effort()): Promise<Edge[]> {
  if (node instanceof RouteSymbol) {
    const requests = await requestsTo(resolver, node, effort);
    return [...requests, ...requests.flatMap((edge) => sharesOf(resolver, edge))];
  }
  const written = await codeEdgesTo(resolver, node, effort);
  if (!isSymbol(node)) return written;
  const served = isInTests(node) ? filesServedBy(resolver, node) : [];
  const wirings = [wiringOf(resolver, node.file.language), ...served.map((file) => testWiringOf(resolver, file))];
  const edges = [
    ...written,
    ...reflectionOn(resolver, node).map(reflectedEdge),
    ...wirings.flatMap((wiring) => edgesOfLinks(resolver, wiring.to(endOf(node)))),
  ];
  return [...edges.map(asTested), ...edges.flatMap((edge) => sharesOf(resolver, edge))];
}

function wiringsFor(resolver: Resolver, node: CodeNode): Wiring[] {
  const file = fileOf(node);
  return [wiringOf(resolver, file.language), ...(isInTests(node) ? [testWiringOf(resolver, file)] : [])];
}

/** Seen from the code that a test calls, the test covers it. */
const asTested = (edge: Edge): Edge =>
  edge.relation === 'calls' && isTestCase(edge.from) && !isInTests(edge.to) ? { ...edge, relation: 'tested_by' } : edge;

function inlineEdges(resolver: Resolver, link: InlineLink, effort: Effort): Edge[] {
  const file = resolver.file(link.path);
  if (!file) return [];
  const owner = nodeAt(file, link.start);
  const wired = edgesOfLinks(resolver, wiringOf(resolver, file.language).from(endOf(owner)));
  return [...codeEdgesFrom(resolver, owner, effort), ...wired, ...requestsFrom(resolver, owner)].flatMap((edge) =>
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
