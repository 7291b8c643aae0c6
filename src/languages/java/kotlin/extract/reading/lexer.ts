// Splits Kotlin into tokens. It blanks the comments, and gives every literal a form that the grammar cannot misread.
import { append } from '../../../../../base/collections.js';
import type { RespelledText } from '../../../../../syntax/respelled-text.js';
import { endOfMatch, endOfNestedComment } from '../../../../../syntax/scanning.js';
import { TokenHashes } from '../../../../../syntax/token-hashes.js';
import type { Span } from '../../../../../syntax/tree.js';

export interface Token extends Span {
  kind: 'word' | 'literal' | 'mark';
  /** Empty for a literal. */
  text: string;
  startsLine: boolean;
  /** For a bracket, the index of the other of its pair, or else -1. */
  partner: number;
}

interface OpenString {
  /** Where its first quote stands. */
  at: number;
  isRaw: boolean;
  /** How many dollars start a hole: two in `$$"costs $ $${price}"`. */
  dollars: number;
}

const WORD = /[\p{L}\p{M}\p{N}_$]+|`[^`\r\n]+`/uy;
const [LINE_FEED, SPACE, BACKTICK, ASCII_END] = [0x0a, 0x20, 0x60, 0x80];
const IS_IN_WORD = Array.from({ length: ASCII_END }, (_, code) => /[\w$]/.test(String.fromCharCode(code)));
const NAME_IN_STRING = /[\p{L}_][\p{L}\p{N}_]*|`[^`"\r\n]+`/uy;
const STRING_START = /(\$*)("""|")/y;
const CHARACTER = /'(?:\\u\w{4}|\\.|[^'\\\n]{1,2})'/y;
const LINE_COMMENT = /\/\/.*/y;
const PAIRS = new Set(['->', '::', '?:', '?.', '++', '--', '+=', '-=', '==', '!=', '<=', '&&', '||', '!!', '..']);
const PAIR_STARTS = new Set([...PAIRS].map((pair) => pair.charAt(0)));
const OPENERS = new Set('([{');
const CLOSERS = new Set(')]}');

export class Lexer {
  readonly tokens: Token[] = [];
  readonly comments: Span[] = [];
  /** The text of string literals, without their holes. */
  readonly strings: Span[] = [];
  /** The `name` of each `$name`, by where its string starts. */
  readonly namesInStrings = new Map<number, Span[]>();
  readonly hashes = new TokenHashes();
  /** The indexes of the brackets that are open. A hole's has the string that goes on after it. */
  private readonly open: { index: number; string: OpenString | undefined }[] = [];
  private last: Token | undefined;
  private at = 0;
  private startsLine = true;

  constructor(
    private readonly source: string,
    private readonly text: RespelledText,
  ) {
    if (source.startsWith('#!')) this.addComment(this.matchEnd(/.*/y));
    while (this.skipSpace() < source.length) this.readToken();
  }

  private skipSpace(): number {
    const { source } = this;
    let { at } = this;
    for (let code; at < source.length && (code = source.charCodeAt(at)) <= SPACE; at++)
      if (code === LINE_FEED) this.startsLine = true;
    return (this.at = at);
  }

  /** The pattern is slow, so only words beyond plain ASCII get to it. */
  private endOfWord(): number {
    const { source, at } = this;
    let [end, code] = [at, 0];
    while (end < source.length && (code = source.charCodeAt(end)) < ASCII_END && IS_IN_WORD[code]) end++;
    return code >= ASCII_END || code === BACKTICK ? this.matchEnd(WORD) : end;
  }

  private readToken(): void {
    const { source, at } = this;
    const character = source.charAt(at);
    if (character === '\ufeff') this.at++;
    else if (character === '/' && source[at + 1] === '/') this.addComment(this.matchEnd(LINE_COMMENT));
    else if (character === '/' && source[at + 1] === '*') this.readBlockComment();
    else if ((character === '"' || character === '$') && this.matchEnd(STRING_START) > at) this.startString();
    else if (character === "'" && this.matchEnd(CHARACTER) > at) this.readCharacter();
    else {
      const end = this.endOfWord();
      if (end > at) this.add(character >= '0' && character <= '9' ? 'literal' : 'word', end);
      else this.readMark(character);
    }
  }

  private matchEnd(pattern: RegExp, from = this.at): number {
    return endOfMatch(pattern, this.source, from);
  }

  private add(kind: Token['kind'], end: number): Token {
    const { source, at: start, startsLine } = this;
    const text = kind === 'literal' ? '' : source.slice(start, end);
    const token = { kind, text, start, end, startsLine, partner: -1 };
    // Formatters add and remove semicolons, and the comma that ends a list.
    const { last } = this;
    if (last?.text === ',' && !CLOSERS.has(text)) this.hashes.addToken(source, last.start, last.end, 0, false);
    if (text !== ',' && text !== ';') this.hashes.addToken(source, start, end, 0, kind === 'literal');
    this.tokens.push((this.last = token));
    this.startsLine = false;
    this.at = end;
    return token;
  }

  private readMark(character: string): void {
    const index = this.tokens.length;
    const isPair = PAIR_STARTS.has(character) && PAIRS.has(this.source.slice(this.at, this.at + 2));
    const token = this.add('mark', this.at + (isPair ? 2 : 1));
    if (OPENERS.has(character)) this.open.push({ index, string: undefined });
    const opened = CLOSERS.has(character) ? this.open.pop() : undefined;
    const opener = opened && this.tokens[opened.index];
    if (!opener) return;
    opener.partner = index;
    token.partner = opened.index;
    if (opened.string) this.readStringText(opened.string, this.at);
  }

  private addComment(end: number): void {
    const span = { start: this.at, end };
    this.comments.push(span);
    this.text.blank(span);
    this.at = end;
  }

  /** Comments nest. One that never ends keeps its first character, which the grammar then reports. */
  private readBlockComment(): void {
    const { source, at } = this;
    const end = endOfNestedComment(source, at);
    this.addComment(end ?? source.length);
    if (end === undefined) this.text.put(at, '/');
    this.startsLine ||= source.slice(at, this.at).includes('\n');
  }

  private readCharacter(): void {
    const token = this.add('literal', this.matchEnd(CHARACTER));
    this.strings.push(token);
    this.text.fill(token, '0');
  }

  private startString(): void {
    const at = this.source.indexOf('"', this.at);
    const isRaw = this.source.startsWith('"""', at);
    this.text.fill({ start: this.at, end: at });
    this.readStringText({ at, isRaw, dollars: Math.max(1, at - this.at) }, at + (isRaw ? 3 : 1));
    this.text.put(at, '"');
  }

  /** Reads up to the end of a string, or into its next hole. */
  private readStringText(string: OpenString, from: number): void {
    const { source, text } = this;
    const { isRaw } = string;
    const start = Math.max(this.at, string.at);
    let [at, plainFrom, dollars] = [from, from, 0];
    const isAtEnd = () => (isRaw ? source.startsWith('"""', at) && source[at + 3] !== '"' : source[at] === '"');
    const isAtHole = () => dollars >= string.dollars && source[at] === '{';
    while (at < source.length && !isAtEnd() && !isAtHole() && (isRaw || source[at] !== '\n')) {
      const nameEnd = dollars >= string.dollars ? this.matchEnd(NAME_IN_STRING, at) : at;
      if (nameEnd > at) {
        this.strings.push({ start: plainFrom, end: at - 1 });
        append(this.namesInStrings, string.at, { start: at, end: (plainFrom = nameEnd) });
      }
      dollars = source[at] === '$' ? dollars + 1 : 0;
      at = nameEnd > at ? nameEnd : Math.min(source.length, at + (source[at] === '\\' && !isRaw ? 2 : 1));
    }
    this.strings.push({ start: plainFrom, end: at });
    const isClosed = isAtEnd();
    const end = isClosed ? at + (isRaw ? 3 : 1) : isAtHole() ? at - 1 : at;
    text.fill({ start, end }, 'x');
    if (isClosed) text.put(end - 1, '"');
    this.add('literal', end);
    if (isClosed || !isAtHole()) return;
    this.open.push({ index: this.tokens.length, string });
    this.add('mark', at + 1);
  }
}
