// The entries of an impact answer, and its text.
import { distinctBy, groupBy } from '../../base/collections.js';
import type { Evidence } from '../../facts/evidence.js';
import { isGuess, witnessOf, type Direction, type Reached } from '../../graph/context/impact.js';
import { fileOf, isTestCase, type CodeNode } from '../../graph/nodes.js';
import { nodeEntry } from '../entries.js';
import { loreSection } from '../lore/related.js';
import { mentionsText, type MentionFields } from '../mentions.js';
import type { Paged } from '../paging.js';
import { cappedSection, lines, moreText, plural, section, shortId } from '../text.js';

export function affectedEntry(step: Reached, direction: Direction) {
  const { node, edge, hops, evidence } = step;
  return {
    ...nodeEntry(node),
    use_line: direction === 'upstream' && edge.file === fileOf(node) ? edge.file.facts.lineAt(edge.at) : undefined,
    hops,
    relation: edge.relation,
    evidence,
    path: witnessOf(step),
    is_test: isTestCase(node) || undefined,
  };
}

/** A test that has itself changed, or a whole file of them, has no evidence. */
export const testEntry = (node: CodeNode, evidence: Evidence | undefined) => ({ ...nodeEntry(node), evidence });

export const testFileEntries = (tests: readonly CodeNode[]) =>
  Array.from(groupBy(tests, fileOf), ([{ path }, { length }]) => ({ file_path: path, tests: length }));

type Affected = ReturnType<typeof affectedEntry>;
type Test = ReturnType<typeof testEntry>;

type Impact = Paged &
  MentionFields &
  Parameters<typeof loreSection>[0] & {
    symbol: string | undefined;
    since: string | undefined;
    to: string | undefined;
    changed: string[] | undefined;
    changed_total: number | undefined;
    direction: Direction;
    max_hops: number;
    affected: Affected[];
    tests: Test[];
    tests_total: number;
    test_files: ReturnType<typeof testFileEntries>;
    test_files_total: number;
    files_total: number;
    cut: { symbols_not_followed: number; files_not_searched: number } | undefined;
  };

export function impactText(answer: Impact): string {
  const { cut, direction, changed = [], changed_total = 0, tests_total, test_files, to } = answer;
  const others = answer.affected.filter(({ is_test }) => !is_test);
  const listed = [...answer.tests, ...answer.affected.filter(({ is_test }) => is_test)];
  const tests = distinctBy(listed, (test) => test.symbol);
  const origin = answer.symbol ?? `${plural(changed_total, 'change')} since ${answer.since}`;
  return lines(
    `${direction} of ${origin}${to ? `, on the way to ${to}` : ''}: ${cut ? 'at least ' : ''}${plural(answer.total, 'symbol')} in ` +
      `${plural(answer.files_total, 'file')} within ${plural(answer.max_hops, 'hop')}` +
      (direction === 'upstream' && others.length ? ', each at its line of use' : ''),
    cappedSection('changed', changed, changed_total),
    Array.from(
      groupBy(others, ({ hops }) => hops),
      ([hops, entries]) =>
        section(
          plural(hops, 'hop'),
          byFile(entries, (group) => affectedText(group, answer.symbol)),
        ),
    ),
    section(
      `tests to run${tests.length < tests_total ? ` (${tests.length} of ${tests_total})` : ''}`,
      byFile(tests, (group) => group.map(testText).join('; ')),
    ),
    tests.length < tests_total &&
      cappedSection(
        'test files',
        test_files.map((file) => `${file.file_path} (${file.tests})`),
        answer.test_files_total,
      ),
    to && answer.total === 0 && `No path leads ${direction} to it. Try the other direction, or more hops.`,
    !to && direction === 'upstream' && tests_total === 0 && 'No test was found within these hops.',
    mentionsText(answer),
    loreSection(answer),
    cut &&
      `The walk stopped at its work limit: ${plural(cut.symbols_not_followed, 'symbol')} not followed, ` +
        `${plural(cut.files_not_searched, 'file')} not searched. Start from one of these symbols, or use find_callers.`,
    moreText(answer),
  );
}

const byFile = <T extends { file_path: string }>(entries: readonly T[], show: (group: T[]) => string) =>
  Array.from(
    groupBy(entries, ({ file_path }) => file_path),
    ([path, group]) => `${path}: ${show(group)}`,
  );

/** The step before is enough for the whole path, since it is listed one hop earlier. */
function affectedText(entries: readonly Affected[], start: string | undefined): string {
  const wayOf = ({ symbol, relation, evidence, path }: Affected) => {
    const before = path.at(-2) ?? symbol;
    return `${relation}, ${evidence}${before === start ? '' : `, via ${before.slice(before.indexOf('#') + 1)}`}`;
  };
  const named = ({ symbol, file_path, line_number, use_line = line_number }: Affected) =>
    `${symbol === file_path ? '(top level)' : shortId(symbol, file_path)}:${use_line}`;
  return Array.from(groupBy(entries, wayOf), ([way, group]) => `[${way}] ${group.map(named).join(', ')}`).join('; ');
}

function testText({ symbol, file_path, line_number, evidence }: Test): string {
  const name = symbol === file_path ? 'all' : `${shortId(symbol, file_path)}:${line_number}`;
  return evidence && isGuess(evidence) ? `${name} [${evidence}]` : name;
}
