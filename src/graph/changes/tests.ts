// The tests that are nearest to a change.
import type { CodeFile, Resolver } from '../../resolve/index.js';
import { isGuess, testsAmong, walk, type Reached } from '../context/impact.js';
import { isInTests, isSymbol, isTestCase, type CodeNode } from '../nodes.js';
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
  const isEnough = (steps: readonly Reached[]) =>
    testsAmong([...starts, ...steps.map(({ node }) => node)]).length >= ENOUGH_TESTS;
  const options = {
    direction: 'upstream',
    maxHops: MAX_HOPS,
    effort: new Effort(MAX_SITES),
    isEnough,
    signal,
  } as const;
  const { reached } = await walk(resolver, others, options);
  const sure = reached.filter(({ evidence }) => !isGuess(evidence));
  const nodes = (sure.some(({ node }) => isInTests(node)) ? sure : reached).map(({ node }) => node);
  const tests = testsAmong([...starts, ...nodes]);
  const runnable = tests.map((test) =>
    isSymbol(test) && !test.file.language.testRunner.isRunnable(test) ? test.file : test,
  );
  // A suite that holds a listed test says nothing more.
  const suites = new Set<CodeNode | undefined>(runnable.filter(isSymbol).map(({ parent }) => parent));
  return [...new Set(runnable)].filter((test) => !suites.has(test) && (isSymbol(test) || hasTests(test)));
}

const hasTests = ({ listed, language }: CodeFile) =>
  listed.some((each) => isTestCase(each) && language.testRunner.isRunnable(each));

export const testFilesAmong = (resolver: Resolver, paths: readonly string[]): CodeFile[] =>
  paths.flatMap((path) => resolver.file(path) ?? []).filter((file) => isInTests(file) && hasTests(file));
