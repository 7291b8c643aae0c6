// The tests among what a walk has reached, in the order in which they are worth running.
import { memoised } from '../../base/memo.js';
import type { CodeSymbol } from '../../resolve/index.js';
import { fileOf, idOf, isInTests, isSymbol, isTestCase, type CodeNode } from '../nodes.js';
import { isGuess, type Reached } from './impact.js';

/** Nearest first. A file of tests stands for itself if only its helpers or its top-level code were reached. */
export function testsAmong(starts: readonly CodeNode[], steps: readonly Reached[]): CodeNode[] {
  const inTests = steps.filter(
    ({ node, isThroughRouter }) => isTestCase(node) || (isInTests(node) && !isThroughRouter),
  );
  const nodes = [...new Set([...starts.filter(isInTests), ...nearestFirst(inTests).map(({ node }) => node)])];
  const cases = nodes.filter(isSymbol).filter(isTestCase);
  const covered = new Set(cases.map(fileOf));
  // A suite that holds a listed test says nothing more.
  const suites = new Set(cases.flatMap(ancestorsOf));
  const files = [...new Set(nodes.map(fileOf))].filter((file) => !covered.has(file) && file.listed.some(isTestCase));
  return [...cases.filter((test) => !suites.has(test)), ...files];
}

const ancestorsOf = ({ parent }: CodeSymbol): CodeSymbol[] => (parent ? [parent, ...ancestorsOf(parent)] : []);

const WORD = /\p{Lu}?[\p{Ll}\d]+|\p{Lu}+(?!\p{Ll})/gu;

/** At one distance, a test is the nearer the more words its id shares with the start's: `sms/test_send.py` and `sms/sender.py`. */
function nearestFirst(steps: readonly Reached[]): Reached[] {
  const wordsOf = memoised((id: string) => new Set(id.match(WORD)?.map((word) => word.toLowerCase())));
  const sharedBy = memoised(({ node, start }: Reached) => {
    const words = wordsOf(idOf(node));
    return [...wordsOf(typeof start === 'string' ? start : idOf(start))].filter((word) => words.has(word)).length;
  });
  return steps.toSorted(
    (a, b) => a.hops - b.hops || Number(isGuess(a.evidence)) - Number(isGuess(b.evidence)) || sharedBy(b) - sharedBy(a),
  );
}
