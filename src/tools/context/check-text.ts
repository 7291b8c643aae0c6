// The text of a check: what is broken, the files to look at with a line each, and the tests.
import { groupBy } from '../../base/collections.js';
import { printable } from '../../base/printable.js';
import { shorten } from '../../base/text.js';
import type { Certainty, ReasonKind } from '../../graph/changes/files/clues.js';
import { loreSection } from '../lore/related.js';
import type { Paged } from '../paging.js';
import { lines, moreText, plural, section } from '../text.js';

interface BrokenEntry {
  file_path: string;
  line_number: number;
  reason: string;
}

interface FileEntry {
  file_path: string;
  certainty: Certainty;
  reasons: { kind: ReasonKind; line_number: number | undefined; detail: string }[];
}

export type Check = Paged &
  Parameters<typeof loreSection>[0] & {
    since: string;
    /** Set where the caller has asked for a page. */
    limit: number | undefined;
    checked: { changed_files: number; changed_symbols: number; files_searched: number; commits: number };
    broken: BrokenEntry[];
    broken_total: number;
    files: FileEntry[];
    tests: { name: string; file_path: string }[];
    tests_total: number;
    test_commands: string[];
    not_compared: string[];
    not_compared_total: number;
  };

const SHOWN_HINTS = 5;
const SHOWN_NOT_COMPARED = 4;

export function checkText(answer: Check): string {
  const { since, checked, broken_total, files, tests_total, not_compared, not_compared_total } = answer;
  if (checked.changed_files === 0) return `Nothing has changed since ${since}.`;
  const isClear = !answer.limit && broken_total === 0 && files.every(({ certainty }) => certainty === 'hint');
  const scope = `${plural(checked.changed_files, 'changed file')} since ${since}`;
  const history = checked.commits ? `, and ${plural(checked.commits, 'commit')} of history` : '; no history was read';
  // A file that is listed as broken needs no second line, and only the best hints are shown unless more are asked for.
  const listed = new Set(answer.broken.map(({ file_path }) => file_path));
  const open = files.filter(({ file_path }) => !listed.has(file_path));
  const others = open.filter(({ certainty }, place) => answer.limit || certainty !== 'hint' || place < SHOWN_HINTS);
  const shown = not_compared.slice(0, SHOWN_NOT_COMPARED);
  const rest = not_compared_total - shown.length;
  return printable(
    lines(
      isClear
        ? `Nothing is broken, and no file is likely to need an edit. Checked: ${scope}, the uses of ${plural(checked.changed_symbols, 'changed symbol')}, the names in ${plural(checked.files_searched, 'file')}${history}. Types were not checked.`
        : `${scope}: ${broken_total ? `${broken_total} broken` : 'nothing is certainly broken'}.`,
      brokenSection(answer.broken, broken_total),
      section(isClear ? 'hints' : 'files that may need an edit', others.map(fileText)),
      (answer.limit || files.at(-1)?.certainty !== 'hint') && moreText(answer),
      tests_total
        ? section('run the nearest tests', answer.test_commands)
        : 'No test was found that reaches this change.',
      loreSection(answer),
      shown.length > 0 &&
        `Compared only as text, or not at all: ${shown.join(', ')}${rest ? ` and ${rest} more` : ''}.`,
    ),
  );
}

/** The lines of a file that are broken for one reason stand together. */
export function brokenSection(broken: readonly BrokenEntry[], total: number): string {
  const byReason = Array.from(
    groupBy(broken, ({ reason }) => reason),
    ([reason, group]) => {
      const places = Array.from(
        groupBy(group, ({ file_path }) => file_path),
        ([path, entries]) => `${path}:${[...new Set(entries.map(({ line_number }) => line_number))].join(',')}`,
      );
      return `${places.join(' ')}: ${reason}`;
    },
  );
  return section(broken.length < total ? `broken (${broken.length} of ${total})` : 'broken', byReason);
}

function fileText({ file_path, certainty, reasons: [first, ...others] }: FileEntry): string {
  const also = others.length ? ` [also ${others.map(({ kind }) => kind).join(', ')}]` : '';
  return `${file_path}${first?.line_number ? `:${first.line_number}` : ''} (${certainty}) ${shorten(first?.detail ?? '', 150)}${also}`;
}
