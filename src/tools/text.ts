// Small pieces for the text forms of answers.
import { groupBy } from '../base/collections.js';

type Line = string | false | null | undefined | 0;

/** Joins lines, leaving out the empty and the absent. */
export const lines = (...parts: (Line | readonly Line[])[]): string => parts.flat().filter(Boolean).join('\n');

/** A heading with indented items, or nothing if there are none. */
export const section = (heading: string, items: readonly string[]): string =>
  items.length
    ? lines(
        `${heading}:`,
        items.map((item) => `  ${item}`),
      )
    : '';

/** The same for a capped list, which says how much of the whole it is. */
export const cappedSection = (heading: string, items: readonly string[], total: number): string =>
  section(items.length < total ? `${heading} (${items.length} of ${total})` : heading, items);

/** A section for each file, in the order in which the files first occur. */
export const sectionsByFile = <T extends { file_path: string }>(
  entries: readonly T[],
  show: (entry: T) => string,
): string[] =>
  Array.from(
    groupBy(entries, ({ file_path }) => file_path),
    ([path, group]) => section(path, group.map(show)),
  );

/** `go 3, rust 1` for `{ go: 3, rust: 1 }`. */
export const pairsText = (record: Record<string, string | number>): string =>
  Object.entries(record)
    .map((pair) => pair.join(' '))
    .join(', ');

/** An id without its path, where the path is shown beside it. */
export const shortId = (id: string, path: string): string =>
  id.startsWith(`${path}#`) ? id.slice(path.length + 1) : id;

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const span = ({ start_line, end_line }: { start_line: number; end_line: number }): string =>
  start_line === end_line ? `${start_line}` : `${start_line}-${end_line}`;

export const moreText = ({ next_offset }: { next_offset?: number | undefined }): string =>
  next_offset === undefined ? '' : `More: pass offset ${next_offset}.`;

export const moreSourceText = ({ next_line }: { next_line?: number | undefined }): string =>
  next_line ? `More source: pass start_line ${next_line}.` : '';

export function numbered(source: string, firstLine: number): string {
  const sourceLines = source.replace(/\r?\n$/, '').split(/\r?\n/);
  return sourceLines.map((line, index) => `${firstLine + index}\t${line}`).join('\n');
}
