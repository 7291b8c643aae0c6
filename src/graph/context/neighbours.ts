// What stands around a node, sorted into the tiers of a capsule.
import { fileNameOf } from '../../base/paths.js';
import { sortedBySigns } from '../../base/signs.js';
import { weaker } from '../../facts/evidence.js';
import { isFunctionKind, isTypeKind } from '../../facts/model.js';
import { FRAMEWORK_RELATIONS } from '../../frameworks/adapter.js';
import type { Resolver } from '../../resolve/index.js';
import { fileOf, isInTests, isSymbol, isTestCase, nameOf, withContents, type CodeNode } from '../nodes.js';
import { Effort, type Relation } from '../uses/edge-model.js';
import { isGuess, walk, type Direction, type Reached } from './impact.js';

export const NEIGHBOUR_TIERS = [
  'direct_callees',
  'direct_callers',
  'types',
  'implementations',
  'relevant_tests',
  'framework',
] as const;

export type NeighbourTier = (typeof NEIGHBOUR_TIERS)[number];

export interface Neighbours {
  /** Each with the most useful first. */
  tiers: Record<NeighbourTier, Reached[]>;
  /** How many files that name the target, or one of its users, were not searched. */
  unsearched: number;
}

export interface NeighbourOptions {
  maxHops: number;
  /** How many sites may be resolved in each direction. */
  sites: number;
  signal?: AbortSignal | undefined;
}

const frameworkRelations = new Set<Relation>(FRAMEWORK_RELATIONS);
const isInheritance = (relation: Relation) => relation === 'extends' || relation === 'implements';
/** The share of the effort that goes into finding tests that reach the target only through its callers. */
const INDIRECT_TESTS_SHARE = 0.25;

export async function neighboursOf(
  resolver: Resolver,
  target: CodeNode,
  options: NeighbourOptions,
): Promise<Neighbours> {
  const { maxHops, sites, signal } = options;
  const around = async (starts: CodeNode[], direction: Direction, effort: Effort, hops = maxHops) =>
    (await walk(resolver, starts, { direction, maxHops: hops, effort, signal })).reached;
  const tiers: Neighbours['tiers'] = {
    direct_callees: [],
    direct_callers: [],
    types: [],
    implementations: [],
    relevant_tests: [],
    framework: [],
  };
  const contents = withContents(resolver, target);
  for (const step of await around(contents, 'downstream', new Effort(sites))) {
    const tier = usedTier(step);
    if (tier) tiers[tier].push(step);
  }
  const effort = new Effort(sites);
  for (const step of await around(isSymbol(target) ? [target] : contents, 'upstream', effort))
    if (!contents.includes(step.node)) tiers[userTier(step, target)].push(step);
  if (!tiers.relevant_tests.some(({ node }) => isTestCase(node))) {
    const users = [...tiers.relevant_tests, ...tiers.direct_callers, ...tiers.framework];
    tiers.relevant_tests.unshift(...(await testsThrough(resolver, users, options)));
  }
  tiers.direct_callees.sort((a, b) => a.hops - b.hops || calleeRank(a) - calleeRank(b));
  tiers.relevant_tests = closestTestsFirst(tiers.relevant_tests, target);
  tiers.direct_callers = spreadOverFiles(tiers.direct_callers);
  return { tiers, unsearched: effort.unsearched.size };
}

function usedTier({ node, edge }: Reached): NeighbourTier | undefined {
  if (frameworkRelations.has(edge.relation)) return 'framework';
  if (!isSymbol(node) || node.kind === 'module' || node.kind === 'namespace') return undefined;
  if (isTypeKind(node.kind) || isInheritance(edge.relation)) return 'types';
  // A field is shown by its type, and a guess at one is mostly wrong.
  if (node.kind === 'field' || node.kind === 'variant') return undefined;
  return 'direct_callees';
}

function userTier({ node, edge, hops }: Reached, target: CodeNode): NeighbourTier {
  if (edge.relation === 'tested_by' || (edge.relation === 'requests' && isInTests(node))) return 'relevant_tests';
  if (frameworkRelations.has(edge.relation)) return 'framework';
  if (hops === 1 && isInheritance(edge.relation)) return 'implementations';
  return isTestCase(node) || (isInTests(node) && !isInTests(target)) ? 'relevant_tests' : 'direct_callers';
}

/** Functions that surely run, then constants, then overrides, then guesses. */
function calleeRank({ node, evidence }: Reached): number {
  if (isGuess(evidence)) return 3;
  return evidence === 'dispatch' ? 2 : Number(!isSymbol(node) || !isFunctionKind(node.kind));
}

async function testsThrough(
  resolver: Resolver,
  users: readonly Reached[],
  { sites, signal }: NeighbourOptions,
): Promise<Reached[]> {
  const sure = new Map<Reached['start'], Reached>(
    users
      .filter(({ evidence, isThroughRouter }) => !isGuess(evidence) && !isThroughRouter)
      .map((step) => [step.node, step]),
  );
  const effort = new Effort(sites * INDIRECT_TESTS_SHARE);
  const starts = Array.from(sure.values(), ({ node }) => node).filter(isSymbol);
  const { reached } = await walk(resolver, starts, { direction: 'upstream', maxHops: 1, effort, signal });
  return reached.flatMap((step) => {
    const previous = sure.get(step.start);
    if (!previous || !isTestCase(step.node) || isGuess(step.evidence)) return [];
    const evidence = weaker(step.evidence, previous.evidence);
    return [{ ...step, previous, evidence, hops: previous.hops + 1, start: previous.start }];
  });
}

const folded = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
const stemOf = (node: CodeNode) => folded(fileNameOf(fileOf(node).path).replace(/\.\w+$/, ''));

/** A test that is named after the target, or whose file is, is more likely about it than one that merely uses it. */
function closestTestsFirst(steps: readonly Reached[], target: CodeNode): Reached[] {
  const [name, stem] = [folded(nameOf(target)), stemOf(target)];
  return sortedBySigns(steps, ({ node, evidence }) => [
    isGuess(evidence),
    !isTestCase(node),
    !folded(nameOf(node)).includes(name),
    !stemOf(node).includes(stem),
  ]);
}

/** Puts calls before other uses, and a few of each file first, since they show more ways of use than many of one. */
function spreadOverFiles(steps: readonly Reached[]): Reached[] {
  const counts = new Map<CodeNode, number>();
  return sortedBySigns(steps, ({ node, evidence, edge, hops }) => {
    const earlier = counts.get(fileOf(node)) ?? 0;
    counts.set(fileOf(node), earlier + 1);
    return [hops, isGuess(evidence), edge.relation !== 'calls', earlier >= 3];
  });
}
