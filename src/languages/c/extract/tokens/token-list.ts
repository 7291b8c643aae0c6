// Tokens that know their brackets. A place is an index into the list.
import type { Token } from './lexer.js';

const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);

/** A `<` that is not closed within this many tokens is taken for a comparison. */
const MAX_TEMPLATE_TOKENS = 400;

/** The places `[from, to)`. */
export interface Range {
  from: number;
  to: number;
}

export const isOpener = (text: string): boolean => text === '(' || text === '{' || text === '[';
export const isCloser = (text: string): boolean => text === ')' || text === '}' || text === ']';

export class TokenList {
  /** For an opening bracket, the place of its partner. For any other token, 0. */
  private readonly closers: Int32Array;

  constructor(
    readonly tokens: readonly Token[],
    readonly isCpp: boolean,
  ) {
    this.closers = new Int32Array(tokens.length);
    const open: number[] = [];
    tokens.forEach(({ text }, at) => {
      if (isOpener(text)) open.push(at);
      if (!isCloser(text)) return;
      // A brace also ends whatever was left open inside it.
      while (text === '}' && open.length > 0 && this.text(open.at(-1) ?? 0) !== '{') open.pop();
      const opener = open.at(-1);
      if (opener === undefined || CLOSERS.get(this.text(opener)) !== text) return;
      this.closers[opener] = at;
      open.pop();
    });
  }

  text(at: number): string {
    return this.tokens[at]?.text ?? '';
  }

  kind(at: number): Token['kind'] | undefined {
    return this.tokens[at]?.kind;
  }

  isName(at: number): boolean {
    return this.kind(at) === 'name';
  }

  isWord(at: number): boolean {
    return this.isName(at) || this.kind(at) === 'keyword';
  }

  startsLine(at: number): boolean {
    return this.tokens[at]?.startsLine ?? true;
  }

  /** Whether a bracket of this kind opens here, and is closed. */
  opens(at: number, bracket: string): boolean {
    return this.text(at) === bracket && this.after(at) > at + 1;
  }

  /** The place after a token, or after the whole group that it opens. */
  after(at: number): number {
    return (this.closers[at] || at) + 1;
  }

  inside(opener: number): Range {
    return { from: opener + 1, to: this.after(opener) - 1 };
  }

  /** The first token of a range that passes a test and is in no group, or else the range's end. */
  find({ from, to }: Range, test: (text: string, at: number) => boolean): number {
    let at = from;
    while (at < to && !test(this.text(at), at)) at = this.after(at);
    return Math.min(at, to);
  }

  some(range: Range, test: (text: string, at: number) => boolean): boolean {
    return this.find(range, test) < range.to;
  }

  /** The place after the `<...>` that starts here, or `at` if there is none. */
  afterTemplateArguments(at: number): number {
    if (!this.isCpp || this.text(at) !== '<') return at;
    const limit = Math.min(this.tokens.length, at + MAX_TEMPLATE_TOKENS);
    for (let next = at, depth = 0; next < limit; next = this.after(next)) {
      const text = this.text(next);
      if (text === ';' || isCloser(text)) break;
      if (text === '<') depth++;
      else if (text === '>' && --depth === 0) return next + 1;
    }
    return at;
  }

  /** The parts of a range between its commas. */
  items({ from, to }: Range): Range[] {
    const items: Range[] = [];
    let start = from;
    for (let at = from; at < to;) {
      if (this.text(at) === ',') {
        items.push({ from: start, to: at });
        start = at + 1;
      }
      const end = this.isWord(at) ? this.afterTemplateArguments(at + 1) : at;
      at = end > at + 1 && end <= to ? end : this.after(at);
    }
    return from < to ? [...items, { from: start, to }] : items;
  }
}
