// The tests that are nearest to a change.
import { memoised } from '../../base/memo.js';
import type { Resolver } from '../../resolve/index.js';
import type { Language } from '../../workspace/language.js';
import { isGuess, testsAmong, walk } from '../context/impact.js';
import { fileOf, isInTests, isSymbol, isTestCase, type CodeNode } from '../nodes.js';
import { Effort } from '../uses/edge-model.js';
import type { Broken } from './broken/broken.js';
import type { Change } from './changes.js';

const MAX_HOPS = 4;
/** The walk stops after the hop that brings this many tests. */
const ENOUGH_TESTS = 10;
/** About a tenth of a second's work. */
const MAX_SITES = 3000;

/** Nearest first: the changed and the broken ones, then those that reach changed code. A file stands for all its tests. */
export async function testsNear(
  resolver: Resolver,
  changes: readonly Change[],
  broken: readonly Broken[],
  signal: AbortSignal | undefined,
): Promise<CodeNode[]> {
  const changed = changes.flatMap(({ kind, symbol: { path, index } }): CodeNode | [] => {
    const file = kind === 'removed' ? undefined : resolver.file(path);
    return file?.symbolAt(index) ?? file ?? [];
  });
  const starts = [...new Set([...changed, ...broken.map(({ user }) => user)])];
  let tests = testsAmong(starts);
  const mayHaveTests = memoised(
    (language: Language) =>
      language.testRunner.hasInlineTests ||
      [...resolver.view.files.values()].some((file) => file.language === language && language.isTestPath(file.path)),
  );
  const others = starts.filter((node) => !isTestCase(node) && mayHaveTests(fileOf(node).language));
  for (let maxHops = 1; maxHops <= MAX_HOPS && (maxHops === 1 || tests.length < ENOUGH_TESTS); maxHops++) {
    const effort = new Effort(MAX_SITES);
    const { reached } = await walk(resolver, others, { direction: 'upstream', maxHops, effort, signal });
    const sure = reached.filter(({ evidence }) => !isGuess(evidence));
    const nodes = (sure.some(({ node }) => isInTests(node)) ? sure : reached).map(({ node }) => node);
    tests = testsAmong([...starts, ...nodes]);
    if (effort.isSpent || !reached.some(({ hops }) => hops === maxHops)) break;
  }
  const runnable = tests.map((test) => (isSymbol(test) && !test.file.language.testRunner.isRunnable(test) ? test.file : test));
  // A suite that holds a listed test says nothing more.
  const suites = new Set<CodeNode | undefined>(runnable.filter(isSymbol).map(({ parent }) => parent));
  const hasTests = (node: CodeNode) => isSymbol(node) || node.listed.some((each) => isTestCase(each) && node.language.testRunner.isRunnable(each));
  return [...new Set(runnable)].filter((test) => !suites.has(test) && hasTests(test));
}
