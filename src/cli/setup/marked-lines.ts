// Lines of ours in a file of the user's. Taking them out gives back the very text that was there.
import { Refusal } from '../../base/refusal.js';

export interface Markers {
  start: string;
  end: string;
}

export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

/** After a blank line. A file that had no last line end still has none. */
export function appendParagraph(text: string, paragraph: string): string {
  const eol = lineEndOf(text);
  const added = paragraph.replaceAll('\n', eol);
  if (!text) return added + eol;
  return /[\r\n]$/.test(text) ? text + eol + added + eol : text + eol + eol + added;
}

/** Cuts whole lines, with the blank line before them. `end` is before their last line end. */
export function cutParagraph(text: string, start: number, end: number): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (!after) return before.replace(/(?:\r\n?|\n){1,2}$/, '');
  return before.replace(/(?<=\n|\r(?!\n))(?:\r\n?|\n)$/, '') + after.replace(/^(?:\r\n?|\n)/, '');
}

function rangeOf(text: string, markers: Markers): { start: number; end: number } | undefined {
  const [start, end] = [text.indexOf(markers.start), text.indexOf(markers.end)];
  if (start < 0 && end < 0) return undefined;
  if (start < 0 || end < start || start !== text.lastIndexOf(markers.start))
    throw new Refusal(`it must have ${markers.start} once, and then ${markers.end}`);
  return { start, end: end + markers.end.length };
}

export function markedLines(text: string, markers: Markers): string[] {
  const range = rangeOf(text, markers);
  return range
    ? text
        .slice(range.start, range.end)
        .split(/\r\n?|\n/)
        .slice(1, -1)
    : [];
}

/** With no lines, the markers go too. */
export function withMarkedLines(text: string, markers: Markers, lines: readonly string[]): string {
  const range = rangeOf(text, markers);
  if (lines.length === 0) return range ? cutParagraph(text, range.start, range.end) : text;
  const marked = [markers.start, ...lines, markers.end];
  if (!range) return appendParagraph(text, marked.join('\n'));
  return text.slice(0, range.start) + marked.join(lineEndOf(text)) + text.slice(range.end);
}
