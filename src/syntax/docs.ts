// Turns doc comments and docstrings into plain text.
import { shorten } from '../base/text.js';

const MAX_SUMMARY_LENGTH = 200;
/** How much of a comment is searched for its first sentence. */
const MAX_OPENING_LENGTH = 1000;

/** The text of a doc comment or docstring without its comment marks, quotes and common indentation. */
export function docText(comment: string): string {
  const docstring = /^[a-z]{0,2}("""|'''|"|')([^]*)\1$/i.exec(comment)?.[2];
  const isBlock = comment.startsWith('/*');
  const body = docstring ?? (isBlock ? comment.replace(/^\/\*+!?|(?<!\*)\*+\/$/g, '') : comment);
  const mark = isBlock ? /^\s*\*(?!\*)/ : /^\s*(\/\/[/!]?|#:?)/;
  const [first = '', ...rest] = body
    .split(/\r\n?|\n/)
    .map((line) => (docstring === undefined ? line.replace(mark, '') : line));
  const indent = rest.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return [first, ...rest.map((line) => line.slice(indent))]
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();
}

/** The first sentence of a doc comment or docstring, as plain text on one line. */
export function summaryOf(comment: string): string {
  const opening =
    comment.length > MAX_OPENING_LENGTH ? closeLike(comment, comment.slice(0, MAX_OPENING_LENGTH)) : comment;
  const paragraph = docText(opening)
    .replace(/^<summary>\s*/, '')
    .split(/\n\s*\n|(?:^|\n)\s*@\w|<\/summary>|<p>/, 1)[0];
  const text = (paragraph ?? '')
    .replace(
      /<(?:see|paramref|typeparamref)\s+\w+="(?:\w:)?([^"]*)"\s*\/>|\{@(?:link|linkplain|code)\s+([^}]*)\}/g,
      '$1$2',
    )
    .replace(/<\/?(?:c|code|b|i|em|para)>/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  // U+3002 is the full stop of Chinese and Japanese.
  const end = text.search(/(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?= |$)|\u3002/);
  return shorten(end < 0 ? text : text.slice(0, end + 1), MAX_SUMMARY_LENGTH);
}

/** Gives the start of a long docstring its closing quotes back. */
function closeLike(whole: string, start: string): string {
  return start + (/^[a-z]{0,2}("""|'''|"|')/i.exec(whole)?.[1] ?? '');
}
