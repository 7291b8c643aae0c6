// Takes the comments and the text of strings out of a file. The respellings then meet only code, and the grammar
// meets no regular expression, which it often misreads.
import { blank } from '../../../syntax/respelling.js';
import { endOfNestedComment } from '../../../syntax/scanning.js';
import type { Span } from '../../../syntax/tree.js';

export interface Masked {
  /** As long as the source. Each string is a plain one, whose text is underscores. */
  text: string;
  comments: Span[];
  /** The text of strings, without their holes. */
  strings: Span[];
}

/** A string that is open, with the parentheses that are open in its current hole. */
interface OpenString {
  quotes: string;
  hashes: string;
  depth: number;
}

const OUTSIDE_STRINGS = /\/[/*]|`[^`\n]{1,500}`|#{0,9}"(?:"")?|#{1,9}\/|(?<=[(,=:] ?)\/(?=[^\s/*=)])/g;
const IN_HOLES = new RegExp(`${OUTSIDE_STRINGS.source}|[()]`, 'g');
const BARE_REGEX = /\/(?:[^\\/\n]|\\.){1,500}(?<! )\//y;
const LINE_END = /\r?\n|$/g;
const TEXT_END = /["\\\n]|$/g;

const filled = (text: string) => text.replace(/[^\r\n]/g, '_');

export const mask = (source: string): Masked => new Masker(source).run();

class Masker {
  private readonly masked: Masked = { text: '', comments: [], strings: [] };
  private readonly open: OpenString[] = [];
  /** How much of the source has been copied or replaced. */
  private done = 0;

  constructor(private readonly source: string) {}

  run(): Masked {
    for (let at = 0, found; (found = this.find(this.open.length > 0 ? IN_HOLES : OUTSIDE_STRINGS, at));)
      at = this.skip(found[0], found.index);
    this.replace(this.source.length, '');
    return this.masked;
  }

  private find(pattern: RegExp, from: number): RegExpExecArray | null {
    pattern.lastIndex = from;
    return pattern.exec(this.source);
  }

  private replace(start: number, text: string): number {
    this.masked.text += this.source.slice(this.done, start) + text;
    return (this.done = start + text.length);
  }

  /** Gives the offset at which code goes on. */
  private skip(opener: string, start: number): number {
    if (opener === '//' || opener === '/*') return this.skipComment(opener, start);
    // A name in backticks may be a whole sentence.
    if (opener.startsWith('`')) return this.replace(start, `\`${filled(opener.slice(2))}\``);
    if (opener.endsWith('/')) return this.skipRegex(opener.slice(0, -1), start);
    if (opener.endsWith('"')) return this.skipQuotes(opener, start);
    const string = this.open.at(-1);
    const isEndOfHole = string && (string.depth += opener === '(' ? 1 : -1) === 0;
    return isEndOfHole ? this.skipText(string, start + 1) : start + 1;
  }

  /** Block comments nest. One that never ends leaves the grammar a stray `@`, since it may take minutes over the comment. */
  private skipComment(opener: string, start: number): number {
    const { source } = this;
    const end = opener === '//' ? (this.find(LINE_END, start)?.index ?? start) : endOfNestedComment(source, start);
    this.masked.comments.push({ start, end: end ?? source.length });
    if (end === undefined) return this.replace(start, `@${blank(source.slice(start + 1))}`);
    return this.replace(start, opener === '//' ? ' '.repeat(end - start) : blank(source.slice(start, end)));
  }

  private skipRegex(hashes: string, start: number): number {
    const closer = hashes ? this.source.indexOf(`/${hashes}`, start + hashes.length + 1) : -1;
    if (hashes && closer < 0) return this.source.length;
    const length = hashes ? closer + hashes.length + 1 - start : this.find(BARE_REGEX, start)?.[0].length;
    if (!length) return start + 1;
    this.masked.strings.push({ start: start + 1, end: start + length - 1 });
    return this.replace(start, `"${'_'.repeat(length - 2)}"`);
  }

  private skipQuotes(opener: string, start: number): number {
    const hashes = opener.slice(0, opener.indexOf('"'));
    // `#"""#` is one quote, since the text of a multi-line string starts on a new line.
    const isMultiLine = opener.endsWith('"""') && /\s/.test(this.source.charAt(start + opener.length));
    const string = { quotes: isMultiLine ? '"""' : '"', hashes, depth: 0 };
    this.open.push(string);
    return this.skipText(string, this.replace(start, string.quotes + filled(hashes)));
  }

  /** Up to the next hole, or to the end of the string. */
  private skipText(string: OpenString, start: number): number {
    const { source } = this;
    const { quotes, hashes } = string;
    for (let at = start; ;) {
      const end = this.find(TEXT_END, at)?.index ?? source.length;
      const isHole = source.startsWith(`\\${hashes}(`, end);
      const isClosed = source.startsWith(quotes + hashes, end);
      if (isHole || isClosed || end === source.length || (source[end] === '\n' && quotes === '"')) {
        this.masked.strings.push({ start, end });
        if (isHole) string.depth = 1;
        else this.open.pop();
        const closer = isHole ? `${filled(hashes)}\\(` : isClosed ? filled(hashes) + quotes : '';
        return this.replace(start, filled(source.slice(start, end)) + closer);
      }
      at = end + (source.startsWith(`\\${hashes}`, end) ? hashes.length + 2 : 1);
    }
  }
}
