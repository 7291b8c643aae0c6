// Walks the edges from some nodes, to find what a change reaches.
import { groupBy } from '../../base/collections.js';
import { pause } from '../../base/slices.js';
import { EVIDENCE, weaker, type Evidence } from '../../facts/evidence.js';
import { hasOpaqueRequest } from '../../frameworks/requests/requests.js';
import type { Resolver } from '../../resolve/index.js';
import { fileOf, idOf, isInTests, isSymbol, isTestCase, type CodeNode } from '../nodes.js';
import { ownSites } from '../owners.js';
import { RELATIONS, type Edge, type Effort } from '../uses/edge-model.js';
import { edgesFrom, edgesTo } from '../uses/edges.js';
import { isRegistration } from '../uses/registrations.js';

export const DIRECTIONS = ['upstream', 'downstream'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A node that a walk has come to. */
export interface Reached {
  node: CodeNode;
  hops: number;
  /** The weakest on the way. */
  evidence: Evidence;
  /** The last step: the best of `edges`. */
  edge: Edge;
  /** All the edges between it and the node before. */
  edges: readonly Edge[];
  /** Undefined on the first hop. */
  previous: Reached | undefined;
  /** Where the walk began, or the id of a symbol that is gone. */
  start: CodeNode | string;
  /** Whether the way leads through code that only puts a handler on a router. */
  isThroughRouter?: boolean;
}

export interface WalkOptions {
  direction: Direction;
  maxHops: number;
  effort: Effort;
  /** First hops that no edge of this view gives. */
  firstSteps?: readonly Reached[];
  /** Only the edges that pass are followed. */
  follows?(edge: Edge): boolean;
  /** Whether the tests of a route or a fixture that is reached on the last hop are looked for too. */
  findsTests?: boolean;
  /** Asked after each hop. From the first yes on, nothing more is followed. */
  isEnough?(reached: readonly Reached[]): boolean;
  signal?: AbortSignal | undefined;
}

export interface Walk {
  /** Nearest first; within a hop the surest first, and tests last. */
  reached: Reached[];
  /** The test code that lies beyond the last hop. */
  testsBeyond: Reached[];
  /** Every edge that was followed, also those to nodes that had been reached before. */
  edges: Edge[];
  /** How many nodes were not followed because the effort had run out. */
  unfollowed: number;
}

export const isGuess = (evidence: Evidence): boolean => evidence === 'name_candidate' || evidence === 'runtime_unknown';

/** From a route to a helper that requests it, on to a fixture, and to the test. */
const HOPS_TO_TESTS = 3;

/** 0 for a sure way, 1 for a guess, and 2 for a way through a router. */
const roundOf = ({ evidence, isThroughRouter }: Reached) => (isThroughRouter ? 2 : Number(isGuess(evidence)));

/** Follows edges breadth first, in rounds, so that a node gets a sure path if there is one. */
export async function walk(resolver: Resolver, starts: readonly CodeNode[], options: WalkOptions): Promise<Walk> {
  const { direction, maxHops, effort, signal } = options;
  const isUpstream = direction === 'upstream';
  const seen = new Set(starts);
  const result: Walk = { reached: [], testsBeyond: [], edges: [], unfollowed: 0 };
  const waiting = [...(options.firstSteps ?? [])];

  async function follow(origin: CodeNode, previous?: Reached): Promise<void> {
    if (effort.isSpent) return void result.unfollowed++;
    const all = await (isUpstream ? edgesTo : edgesFrom)(resolver, origin, effort);
    const edges = all.filter((edge) => !(previous && isOverride(edge)) && (options.follows?.(edge) ?? true));
    const start = previous?.start ?? origin;
    const hops = (previous?.hops ?? 0) + 1;
    for (const [node, group] of groupBy(edges, (edge) => (isUpstream ? edge.from : edge.to))) {
      const [edge] = group.sort(byStrength);
      if (edge) result.edges.push(edge);
      if (!edge || seen.has(node)) continue;
      const isThroughRouter =
        isUpstream && (previous?.isThroughRouter || group.every((each) => isRegistration(resolver, each)));
      const isBystander = isThroughRouter && isTestCase(node);
      // A test that builds the router runs the handler only if it requests it, and a URL that was read leads there.
      if (isBystander && !hasOpaqueRequest(resolver, fileOf(node), ownSites(node))) continue;
      const evidence = isBystander ? 'runtime_unknown' : weaker(edge.evidence, previous?.evidence ?? edge.evidence);
      waiting.push({ node, hops, evidence, edge, edges: group, previous, start, isThroughRouter });
    }
    await pause(signal);
  }

  const take = (isWanted: (step: Reached) => boolean) =>
    waiting
      .filter(isWanted)
      .sort(byUse)
      .filter(({ node }) => !seen.has(node) && seen.add(node));

  for (const start of starts) await follow(start);
  for (const round of [0, 1, 2]) {
    for (let hops = 1; hops <= maxHops; hops++) {
      const fresh = take((step) => step.hops === hops && roundOf(step) === round);
      for (const step of fresh) result.reached.push(step);
      if (hops === maxHops || options.isEnough?.(result.reached)) continue;
      for (const step of fresh) await follow(step.node, step);
    }
  }
  let last = options.findsTests ? result.reached.filter(({ hops }) => hops === maxHops) : [];
  for (let hops = maxHops + 1; hops <= maxHops + HOPS_TO_TESTS && last.length > 0; hops++) {
    for (const step of last.filter(leadsToTests)) await follow(step.node, step);
    last = take((step) => step.hops === hops && isInTests(step.node));
    for (const step of last) result.testsBeyond.push(step);
  }
  result.reached.sort((a, b) => a.hops - b.hops || byUse(a, b));
  return result;
}

const leadsToTests = ({ node, isThroughRouter }: Reached) =>
  !isThroughRouter && isSymbol(node) && (node.kind === 'route' || (isInTests(node) && !isTestCase(node)));

/** An override shares only its signature with its base, so what reaches the body of one does not reach the other. */
const isOverride = ({ relation, evidence }: Edge) => relation === 'extends' && evidence === 'dispatch';

const rankOf = (evidence: Evidence) => EVIDENCE.indexOf(evidence);

const byStrength = (a: Edge, b: Edge) =>
  Number(isGuess(a.evidence)) - Number(isGuess(b.evidence)) ||
  RELATIONS.indexOf(a.relation) - RELATIONS.indexOf(b.relation) ||
  rankOf(a.evidence) - rankOf(b.evidence);

/** `resolved` and `inferred` count alike, so that the entries of one file stay together. */
const doubtOf = ({ evidence }: Reached) => Math.max(rankOf(evidence), rankOf('inferred'));

const byUse = (a: Reached, b: Reached) =>
  Number(isGuess(a.evidence)) - Number(isGuess(b.evidence)) ||
  Number(isInTests(a.node)) - Number(isInTests(b.node)) ||
  doubtOf(a) - doubtOf(b);

/** The ids from the start to a node. */
export function witnessOf(last: Reached): string[] {
  const ids: string[] = [];
  for (let step: Reached | undefined = last; step; step = step.previous) ids.push(idOf(step.node));
  return [typeof last.start === 'string' ? last.start : idOf(last.start), ...ids.reverse()];
}
