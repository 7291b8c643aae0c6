// A file's text, with what its tree knows about the comments in it.
import { shorten } from '../base/text.js';
import { firstSpanFrom, type Span, type SyntaxTree } from './tree.js';

const MAX_TYPE_TEXT_LENGTH = 200;
/** Indentation and line breaks may make code this many times as long as it is on one line. */
const MAX_WHITESPACE_FACTOR = 8;
const MAX_SEPARATOR_LENGTH = 100;
/** What may stand between two names of a path. */
const SEPARATOR = /^[\s.:]*$/;

/** A name and where it stands. */
export interface Identifier {
  name: string;
  at: number;
}

export class SourceText {
  constructor(
    readonly source: string,
    readonly tree: SyntaxTree,
  ) {}

  text({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  identifier(span: Span): Identifier {
    return { name: this.text(span), at: span.start };
  }

  /** A type's text for display. */
  typeText(span: Span | undefined): string {
    return span ? this.oneLine(span.start, span.end, MAX_TYPE_TEXT_LENGTH) : '';
  }

  /** The code in `[start, end)` on one line, without comments. */
  oneLine(start: number, end: number, maxLength: number): string {
    const { comments } = this.tree;
    let text = '';
    let position = start;
    for (let i = firstSpanFrom(comments, start), comment; (comment = comments[i]) && comment.end <= end; i++) {
      text += this.source.slice(position, comment.start);
      position = comment.end;
      if (text.length > MAX_WHITESPACE_FACTOR * maxLength) break;
    }
    text = (text + this.source.slice(position, Math.min(end, position + MAX_WHITESPACE_FACTOR * maxLength))).trim();
    if (/[\n\r\t]| {2}/.test(text)) text = text.replace(/\s+/g, ' ').replace(/([([<]) |,? (?=[)\]])/g, '$1');
    return shorten(text, maxLength);
  }

  /**
   * The doc comment that ends just above `offset`: one block comment or a run of line comments, each on lines
   * of its own and starting with `prefix`. Up to `maxBlankLines` may lie between it and `offset`.
   */
  commentBefore(offset: number, prefix: string, maxBlankLines = 0): Span | undefined {
    const { comments } = this.tree;
    let doc: Span | undefined;
    for (let i = firstSpanFrom(comments, offset) - 1, comment; (comment = comments[i]); i--) {
      if (!this.isGap(comment.end, doc?.start ?? offset, doc ? 0 : maxBlankLines)) break;
      if (!this.source.startsWith(prefix, comment.start) || !this.startsLine(comment.start)) break;
      doc = { start: comment.start, end: doc?.end ?? comment.end };
      if (prefix.startsWith('/*')) break;
    }
    return doc;
  }

  /** The comments that start in `[start, end)`. */
  commentsIn(start: number, end: number): Span[] {
    const { comments } = this.tree;
    return comments.slice(firstSpanFrom(comments, start), firstSpanFrom(comments, end));
  }

  protected lineStarts(): number[] {
    const starts = [0];
    for (let at = this.source.indexOf('\n'); at >= 0; at = this.source.indexOf('\n', at + 1)) starts.push(at + 1);
    return starts;
  }

  /** Where the names of a path start, as far as they are written just before `end`. */
  protected offsetsOfPath(names: readonly string[], end: number): (number | undefined)[] {
    const offsets: number[] = [];
    for (let i = names.length - 1, next = end; i >= 0; i--) {
      const name = names[i] ?? '';
      const from = Math.max(0, next - name.length - MAX_SEPARATOR_LENGTH);
      const found = this.source.slice(from, next).lastIndexOf(name);
      if (found < 0 || !SEPARATOR.test(this.source.slice(from + found + name.length, next))) break;
      offsets[i] = next = from + found;
    }
    return offsets;
  }

  private isGap(start: number, end: number, maxBlankLines: number): boolean {
    // Some grammars count the line break as part of a line comment.
    let breaks = this.source[start - 1] === '\n' ? 1 : 0;
    for (let at = start; at < end; at++) {
      const code = this.source.charCodeAt(at);
      if (code > 0x20 || (code === 0x0a && ++breaks > maxBlankLines + 1)) return false;
    }
    return true;
  }

  private startsLine(offset: number): boolean {
    let at = offset - 1;
    while (this.source[at] === ' ' || this.source[at] === '\t') at--;
    return at < 0 || this.source[at] === '\n';
  }
}
