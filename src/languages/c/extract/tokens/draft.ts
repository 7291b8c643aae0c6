// The text that the parser gets: the source, with all blanked that only a preprocessor could make sense of.
import { RespelledText } from '../../../../syntax/respelled-text.js';
import type { Token } from './lexer.js';
import type { Range, TokenList } from './token-list.js';

export class Draft extends RespelledText {
  /** Code that the parser does not get. Its uses of names are read from its tokens. */
  readonly hidden: Token[][] = [];
  /** The macro calls that stand for the head of a function, as `TEST(Cart, Adds)` does, by where they start. */
  readonly macroHeads = new Map<number, Token[]>();
  /** Where macros stand for whole declarations, in no particular order. */
  readonly macroDeclarations: number[] = [];

  /** Blanks some tokens, and writes `standIn` at their start. */
  hide(tokens: Token[], standIn = ''): void {
    const [first] = tokens;
    if (!first) return;
    for (const token of tokens) this.fill(token);
    this.write(first.start, standIn);
    this.hidden.push(tokens);
  }

  hideRange(list: TokenList, { from, to }: Range, standIn = ''): void {
    this.hide(list.tokens.slice(from, to), standIn);
  }

  /** Writes another token of the same length in the place of one. */
  replace(list: TokenList, at: number, text: string): void {
    const token = list.tokens[at];
    if (token) this.write(token.start, text.padEnd(token.text.length));
  }
}
