// The paths from some nodes to others, such as from a button to a query.
import { groupBy } from '../../base/collections.js';
import type { Resolver } from '../../resolve/index.js';
import type { CodeNode } from '../nodes.js';
import { Effort, type Edge } from '../uses/edge-model.js';
import { isGuess, walk, type Direction, type Walk, type WalkOptions } from './impact.js';

/** The work for the search from the far end, and for the walk along what it has found. */
const SITES_FROM_TARGET = 15_000;

/** A walk with only the nodes that lie on a path to one of the targets. Guesses count only if no path is sure. */
export async function trace(
  resolver: Resolver,
  starts: readonly CodeNode[],
  targets: readonly CodeNode[],
  options: WalkOptions,
): Promise<Walk> {
  const { direction, maxHops, signal } = options;
  const isTarget = new Set(targets);
  const follows = (edge: Edge) => !isTarget.has(endsOf(edge, direction)[0]) && (options.follows?.(edge) ?? true);
  const forward = onPaths(await walk(resolver, starts, { ...options, follows }), targets, options);
  if (forward.reached.length > 0 || !options.effort.isSpent) return forward;
  // Code often fans out in one direction only, so the search from the far end may get through.
  const opposite = direction === 'upstream' ? 'downstream' : 'upstream';
  const back = { direction: opposite, maxHops, follows, signal, effort: new Effort(SITES_FROM_TARGET) } as const;
  const between = onPaths(await walk(resolver, targets, back), starts, back).reached.map(({ node }) => node);
  if (between.length === 0) return forward;
  const isBetween = new Set([...between, ...targets]);
  const along = (edge: Edge) => follows(edge) && isBetween.has(endsOf(edge, direction)[1]);
  const narrow = await walk(resolver, starts, { ...options, follows: along, effort: new Effort(SITES_FROM_TARGET) });
  return { ...onPaths(narrow, targets, options), unfollowed: forward.unfollowed };
}

const endsOf = ({ from, to }: Edge, direction: Direction): [near: CodeNode, far: CodeNode] =>
  direction === 'upstream' ? [to, from] : [from, to];

function onPaths(whole: Walk, targets: readonly CodeNode[], { direction, maxHops }: WalkOptions): Walk {
  const hopsLeft = new Map(targets.map((target) => [target, 0]));
  const isSure = whole.reached.some(({ node, evidence }) => hopsLeft.has(node) && !isGuess(evidence));
  const counts = ({ evidence }: Pick<Edge, 'evidence'>) => !isSure || !isGuess(evidence);
  const edgesInto = groupBy(whole.edges.filter(counts), (edge) => endsOf(edge, direction)[1]);
  for (const [node, hops] of hopsLeft) {
    for (const [near] of (edgesInto.get(node) ?? []).map((edge) => endsOf(edge, direction)))
      if (!hopsLeft.has(near)) hopsLeft.set(near, hops + 1);
  }
  const isReached = whole.reached.some(({ node }) => hopsLeft.get(node) === 0);
  const reached = whole.reached.filter(
    (step) => counts(step) && step.hops + (hopsLeft.get(step.node) ?? Infinity) <= maxHops,
  );
  return { ...whole, reached: isReached ? reached : [] };
}
