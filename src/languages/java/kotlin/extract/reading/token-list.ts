// Questions about the tokens around one token, which is given by its index. Each looks only so far.
import type { Token } from './lexer.js';

export const HARD_KEYWORDS: ReadonlySet<string> = new Set(
  `as class do else for fun if in interface is object package return super this throw try typealias val var when
  while`.split(/\s+/),
);

const DECLARING = new Set(['val', 'var', 'fun', 'class', 'interface', 'object']);
const OPERAND_ENDS = new Set([')', ']', '}', '!!', '++', '--', 'this', 'super']);
const MARKS_IN_TYPES = new Set([',', '.', '?', '?.', '*', '->', '@', '&', ':']);
const MAX_DISTANCE = 300;

const NO_TOKEN: Token = { kind: 'mark', text: '', start: 0, end: 0, startsLine: true, partner: -1 };

export class TokenList {
  constructor(readonly all: readonly Token[]) {}

  at(index: number): Token {
    return this.all[index] ?? NO_TOKEN;
  }

  text(index: number): string {
    return this.at(index).text;
  }

  isName(index: number): boolean {
    const { kind, text } = this.at(index);
    return kind === 'word' && !HARD_KEYWORDS.has(text);
  }

  /** Whether no space stands before it. */
  isAttached(index: number): boolean {
    return index > 0 && this.at(index - 1).end === this.at(index).start;
  }

  followsDot(index: number): boolean {
    const before = this.text(index - 1);
    return before === '.' || before === '?.' || before === '::';
  }

  endsOperand(index: number): boolean {
    return this.isName(index) || this.at(index).kind === 'literal' || OPERAND_ENDS.has(this.text(index));
  }

  /** The next token, or for an opening bracket the one after its pair. */
  after(index: number): number {
    return Math.max(index, this.at(index).partner) + 1;
  }

  /** The keyword of the nearest declaration that starts before a token, within the same brackets. */
  declaringKeywordBefore(index: number): string | undefined {
    for (let at = index - 1, steps = 0; at >= 0 && steps < MAX_DISTANCE; at--, steps++) {
      const { text, partner } = this.at(at);
      if (partner > at) return undefined;
      if (partner >= 0) at = partner;
      else if (DECLARING.has(text) && !this.followsDot(at)) return text;
    }
    return undefined;
  }

  /** The `>` that closes a `<`, if only types lie between them. */
  endOfTypeArguments(index: number): number | undefined {
    for (let at = index, depth = 0, steps = 0; steps < MAX_DISTANCE; at = this.after(at), steps++) {
      const { text } = this.at(at);
      if (text === '<') depth++;
      else if (text === '>' && --depth === 0) return at;
      else if (!(this.isName(at) || MARKS_IN_TYPES.has(text) || text === '>' || text === '(' || text === 'in')) break;
    }
    return undefined;
  }

  /** Whether `is Box<*>` stands before a token, on its line. */
  followsTypeTest(index: number): boolean {
    let at = index - 1;
    const isInType = () => this.isName(at) || /^[.<>*?,]$/.test(this.text(at));
    while (at > index - MAX_DISTANCE && !this.at(at + 1).startsLine && isInType()) at--;
    return this.text(at) === 'is' && !this.at(at + 1).startsLine && this.text(index - 1) !== ',';
  }

  /** The token after the `b` of `class A : I by b {`. */
  endOfDelegate(index: number): number {
    let at = index;
    for (let steps = 0; steps < MAX_DISTANCE; steps++) {
      at = this.text(at) === '<' ? (this.endOfTypeArguments(at) ?? at) + 1 : this.after(at);
      const { text, partner, startsLine } = this.at(at);
      const isClosing = partner >= 0 && partner < at && this.text(partner) !== '${';
      const startsStatement = startsLine && this.endsOperand(at - 1) && !this.followsDot(at + 1) && steps > 0;
      if (['{', ',', ';', 'where'].includes(text) || isClosing || startsStatement || at >= this.all.length) break;
    }
    return at;
  }

  /** Whether a `get` or `set` starts the accessor of a property. `from` is where its modifiers start. */
  isAccessor(index: number, from: number): boolean {
    const keyword = this.followsDot(from) ? undefined : this.declaringKeywordBefore(from);
    if ((keyword !== 'val' && keyword !== 'var') || DECLARING.has(this.text(from - 1))) return false;
    if (this.text(index + 1) !== '(') return from < index && this.text(index + 1) !== ':';
    const hasParameter = this.text(index + 2) !== ')';
    const suits = this.text(index) === 'get' ? !hasParameter : this.at(index + 2).kind === 'word';
    return suits && this.text(from - 1) !== '=' && ['=', '{', ':'].includes(this.text(this.after(index + 1)));
  }
}
