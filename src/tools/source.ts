import { largestFitting } from '../base/fitting.js';
import { memoised } from '../base/memo.js';
import { Refusal } from '../base/refusal.js';
import { shorten } from '../base/text.js';
import type { LineRange } from '../graph/context/node-lines.js';
import type { CodeFile } from '../resolve/index.js';
import type { View } from '../workspace/view.js';
import type { ToolContext } from './tool.js';

const SNIPPET_CHARS = 120;
const MAX_INDENT_CHARS = 1000;

/** What follows source that did not fit. */
export interface SourceRest {
  next_line?: number | undefined;
  /** Set when a single line was over the budget, so that only its start is given. */
  line_truncated?: true | undefined;
}

export function lineRange(
  file: CodeFile,
  args: { start_line?: number | undefined; end_line?: number | undefined },
): LineRange {
  const lineCount = Math.max(1, file.facts.lineStarts.length);
  const { start_line: first = 1, end_line: last = lineCount } = args;
  if (first > lineCount) throw new Refusal(`start_line ${first} is past the end of ${file.path} (line ${lineCount}).`);
  if (last < first) throw new Refusal(`end_line ${last} is before start_line ${first}.`);
  return { first, last: Math.min(last, lineCount) };
}

/** Builds an answer around as many whole lines of the range as fit, exactly as they are stored. */
export function withSource<Answer extends object>(
  context: Pick<ToolContext, 'fits'>,
  { view, file, first, last }: LineRange & { view: View; file: CodeFile },
  build: (source: string) => Answer,
  chars = Infinity,
): Answer & SourceRest {
  const text = view.sourceOf(file.path);
  const startOf = (line: number) => file.facts.lineStarts[line - 1] ?? text.length;
  const nextLine = (line: number) => (line <= last && startOf(line) < text.length ? line : undefined);
  const fits = (answer: object) => context.fits(answer, chars);
  const ofLines = (count: number) => ({
    ...build(text.slice(startOf(first), startOf(first + count))),
    next_line: nextLine(first + count),
  });
  const longLine = text.slice(startOf(first), startOf(first + 1));
  const ofChars = (count: number) => ({
    ...build(shorten(longLine, count)),
    next_line: nextLine(first + 1),
    line_truncated: true as const,
  });
  return (
    largestFitting(last - first + 1, ofLines, fits) ?? largestFitting(longLine.length, ofChars, fits) ?? ofChars(1)
  );
}

/** Gives the trimmed line around an offset, reading each file once. */
export function snippetReader(view: View): (file: CodeFile, offset: number) => string {
  const sourceOf = memoised((path: string) => view.sourceOf(path));
  return ({ path }, offset) => snippetAround(sourceOf(path), offset);
}

export function snippetAround(whole: string, offset: number): string {
  // A line of data may be megabytes long.
  const from = Math.max(0, offset - MAX_INDENT_CHARS);
  const near = whole.slice(from, offset + MAX_INDENT_CHARS);
  const start = offset === from ? 0 : near.lastIndexOf('\n', offset - from - 1) + 1;
  const end = near.indexOf('\n', offset - from);
  const text = near.slice(start, end < 0 ? undefined : end);
  const column = offset - from - start - (text.length - text.trimStart().length);
  const trimmed = text.trim();
  if (trimmed.length <= SNIPPET_CHARS || column < SNIPPET_CHARS / 2) return shorten(trimmed, SNIPPET_CHARS);
  return shorten(`…${trimmed.slice(column - SNIPPET_CHARS / 4).replace(/^[\udc00-\udfff]/, '')}`, SNIPPET_CHARS);
}
