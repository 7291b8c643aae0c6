// Walks the edges from some nodes, to find what a change reaches.
import { groupBy } from '../../base/collections.js';
import { pause } from '../../base/slices.js';
import { EVIDENCE, weaker, type Evidence } from '../../facts/evidence.js';
import type { Resolver } from '../../resolve/index.js';
import { fileOf, idOf, isInTests, isTestCase, type CodeNode } from '../nodes.js';
import { RELATIONS, type Edge, type Effort } from '../uses/edge-model.js';
import { edgesFrom, edgesTo } from '../uses/edges.js';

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
}

export interface WalkOptions {
  direction: Direction;
  maxHops: number;
  effort: Effort;
  /** First hops that no edge of this view gives. */
  firstSteps?: readonly Reached[];
  /** Asked after each hop. From the first yes on, nothing more is followed. */
  isEnough?(reached: readonly Reached[]): boolean;
  signal?: AbortSignal | undefined;
}

export interface Walk {
  /** Nearest first; within a hop the surest first, and tests last. */
  reached: Reached[];
  /** How many nodes were not followed because the effort had run out. */
  unfollowed: number;
}

export const isGuess = (evidence: Evidence): boolean => evidence === 'name_candidate' || evidence === 'runtime_unknown';

/** Follows edges breadth first. Guesses come after all else, so a node gets a sure path if there is one. */
export async function walk(resolver: Resolver, starts: readonly CodeNode[], options: WalkOptions): Promise<Walk> {
  const { direction, maxHops, effort, signal } = options;
  const seen = new Set(starts);
  const result: Walk = { reached: [], unfollowed: 0 };
  const waiting = [...(options.firstSteps ?? [])];

  async function follow(origin: CodeNode, previous?: Reached): Promise<void> {
    if (effort.isSpent) return void result.unfollowed++;
    const all = await (direction === 'upstream' ? edgesTo : edgesFrom)(resolver, origin, effort);
    const edges = previous ? all.filter((edge) => !isOverride(edge)) : all;
    const start = previous?.start ?? origin;
    const hops = (previous?.hops ?? 0) + 1;
    for (const [node, group] of groupBy(edges, (edge) => (direction === 'upstream' ? edge.from : edge.to))) {
      const [edge] = group.sort(byStrength);
      if (!edge || seen.has(node)) continue;
      const evidence = weaker(edge.evidence, previous?.evidence ?? edge.evidence);
      waiting.push({ node, hops, evidence, edge, edges: group, previous, start });
    }
    await pause(signal);
  }

  for (const start of starts) await follow(start);
  for (const guesses of [false, true]) {
    for (let hops = 1; hops <= maxHops; hops++) {
      const steps = waiting.filter((step) => step.hops === hops && isGuess(step.evidence) === guesses);
      const fresh = steps.sort(byUse).filter(({ node }) => !seen.has(node) && seen.add(node));
      for (const step of fresh) result.reached.push(step);
      if (hops === maxHops || options.isEnough?.(result.reached)) continue;
      for (const step of fresh) await follow(step.node, step);
    }
  }
  result.reached.sort((a, b) => a.hops - b.hops || byUse(a, b));
  return result;
}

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

/** The tests among some nodes. A file of tests stands for itself if only its helpers or its top-level code are there. */
export function testsAmong(nodes: readonly CodeNode[]): CodeNode[] {
  const cases = nodes.filter(isTestCase);
  const covered = new Set(cases.map(fileOf));
  const files = new Set(nodes.filter(isInTests).map(fileOf));
  return [...cases, ...[...files].filter((file) => !covered.has(file) && file.symbols.some(isTestCase))];
}
