// The tests that are nearest to a change.
import type { CodeFile, Resolver } from '../../resolve/index.js';
import { isGuess, walk, type Reached } from '../context/impact.js';
import { testsAmong } from '../context/tests.js';
import { isInTests, isTestCase, type CodeNode } from '../nodes.js';
import { Effort } from '../uses/edge-model.js';
import type { Broken } from './broken/broken.js';
import { changedNodesOf, type Change } from './changes.js';

const MAX_HOPS = 4;
/** The walk stops after the hop that brings this many tests. */
const ENOUGH_TESTS = 10;
/** About a twentieth of a second's work. */
const MAX_SITES = 2500;

/** Nearest first: the changed and the broken ones, then those that reach changed code. A file stands for all its tests. */
export async function testsNear(
  resolver: Resolver,
  changes: readonly Change[],
  broken: readonly Broken[],
  signal: AbortSignal | undefined,
): Promise<CodeNode[]> {
  const starts = [...new Set([...changedNodesOf(resolver, changes), ...broken.map(({ user }) => user)])];
  const others = starts.filter((node) => !isTestCase(node));
  const options = {
    direction: 'upstream',
    maxHops: MAX_HOPS,
    effort: new Effort(MAX_SITES),
    isEnough: (steps: readonly Reached[]) => testsAmong(starts, steps).length >= ENOUGH_TESTS,
    findsTests: true,
    signal,
  } as const;
  const { reached, testsBeyond } = await walk(resolver, others, options);
  const steps = [...reached, ...testsBeyond];
  const sure = steps.filter(({ evidence }) => !isGuess(evidence));
  return testsAmong(starts, testsAmong([], sure).length ? sure : steps);
}

export const testFilesAmong = (resolver: Resolver, paths: readonly string[]): CodeFile[] =>
  paths.flatMap((path) => resolver.file(path) ?? []).filter((file) => isInTests(file) && file.listed.some(isTestCase));
