// The grammar misreads much valid Kotlin, often without an error: `load<Order>(id)` as two comparisons, `open(file)` as a
// modifier. So every file is respelled before it is parsed, and the parts that mislead the grammar are parsed apart.
import type { RespelledText } from '../../../../../syntax/respelled-text.js';
import type { Span } from '../../../../../syntax/tree.js';
import { importAt, type WrittenImport } from './imports.js';
import type { Token } from './lexer.js';
import { mayStartPrefix, prefixAt, type Prefix } from './prefixes.js';
import { HARD_KEYWORDS, type TokenList } from './token-list.js';

const AFTER_TYPE_NAME = new Set(['>', ',', ':', '<', '.', '?']);
const STARTS_MEMBER = new Set(['fun', 'val', 'var', 'class', 'object', 'companion']);
const PLAIN_WORD = /^\w+$/;

export class Respeller {
  readonly imports: WrittenImport[] = [];
  /** By where the token after each starts. */
  readonly prefixes = new Map<number, Prefix>();
  /** The `<Order>` of `load<Order>(id)`, by where the name before it ends. */
  readonly typeArguments = new Map<number, Span>();
  /** The `store` of `class Cache : Store by store`, by where the type before it ends. */
  readonly delegates = new Map<number, Span>();
  /** The text of those, and of the arguments of annotations, by where it starts. */
  readonly fragments = new Map<number, string>();
  /** The keywords that the grammar does not get to see. */
  readonly keywords: number[] = [];
  private readonly detached: { span: Span; isKept: boolean }[] = [];
  private readonly brackets: string[] = [];
  /** The index at which the latest prefix starts, and that of the token after it. */
  private prefixed = { first: -1, next: -1 };

  constructor(
    private readonly tokens: TokenList,
    private readonly text: RespelledText,
  ) {
    let afterImport = 0;
    tokens.all.forEach((token, index) => {
      if (token.text === 'import' && index >= afterImport) afterImport = this.detachImport(index);
      if (index < afterImport) return;
      if (index >= this.prefixed.next && mayStartPrefix(token)) this.detachPrefix(index);
      if (token.kind === 'word') this.respellWord(token, index);
      else if (token.kind === 'mark') this.respellMark(token, index);
    });
    // Inner parts go first, so that the parts around them are without them.
    for (const { span, isKept } of this.detached.sort((a, b) => b.span.start - a.span.start)) {
      if (isKept) this.fragments.set(span.start, text.cut(span));
      else text.fill(span);
    }
  }

  /** Gives the index of the first token that is left. */
  private detachImport(first: number): number {
    const written = this.brackets.length === 0 ? importAt(this.tokens, first) : undefined;
    if (!written) return first;
    this.imports.push(written);
    this.keywords.push(...written.keywords);
    this.text.fill(written);
    return written.next;
  }

  private detachPrefix(first: number): void {
    const prefix = prefixAt(this.tokens, first);
    if (!prefix) return;
    this.prefixed = { first, next: prefix.next };
    this.prefixes.set(prefix.next < this.tokens.all.length ? this.tokens.at(prefix.next).start : -1, prefix);
    this.detached.push({ span: prefix, isKept: false });
    for (const { start } of prefix.modifiers) this.keywords.push(start);
    for (const { arguments: span } of prefix.annotations) if (span) this.detached.push({ span, isKept: true });
  }

  private respellWord(token: Token, index: number): void {
    const { tokens, text } = this;
    const first = index === this.prefixed.next ? this.prefixed.first : index;
    if (token.text === 'if') return this.respellGuard(index);
    // `class A { fun f() {} fun g() {} }`
    if (STARTS_MEMBER.has(token.text) && tokens.text(first - 1) === '}') text.putBefore(tokens.at(first).start, '\n');
    if (HARD_KEYWORDS.has(token.text) || this.respellSoftKeyword(index, first)) return;
    // No name may look like a keyword, not even by its first letters.
    if (PLAIN_WORD.test(token.text)) text.put(token.start, 'X');
    else text.fill(token, 'X');
  }

  /** False if the word is a name here. `first` is where its prefix starts. */
  private respellSoftKeyword(index: number, first: number): boolean {
    const { tokens } = this;
    const [before, next] = [tokens.text(first - 1), tokens.text(index + 1)];
    switch (tokens.text(index)) {
      case 'get':
      case 'set':
        return tokens.isAccessor(index, first);
      case 'by':
        return tokens.at(index + 1).text !== ':' && !tokens.followsDot(index) && this.respellDelegation(index);
      case 'constructor': {
        const isPrimary = tokens.text(first - 2) === 'class' || before === '>';
        if (isPrimary && next === '(' && tokens.declaringKeywordBefore(first) === 'class') this.joinLines(first, index);
        return next === '(' && before !== 'fun' && !tokens.followsDot(index);
      }
      case 'catch':
      case 'finally':
        if (before === '}') this.joinLines(first, index);
        return before === '}';
      case 'init':
        return next === '{';
      case 'companion':
        return next === 'object';
      // One that is not sound is left for the grammar to report.
      case 'import':
        return this.brackets.length === 0 && tokens.isName(index + 1) && !tokens.followsDot(index);
      case 'where':
        return tokens.isName(index + 1) && tokens.text(index + 2) === ':' && !tokens.at(index + 1).startsLine;
      case 'out':
      case 'reified':
        return tokens.isName(index + 1) && AFTER_TYPE_NAME.has(tokens.text(index + 2)) && /^[<,]$/.test(before);
      default:
        return false;
    }
  }

  /** In `class Cache : Store by store { ... }`, the body is no lambda for `store`. */
  private respellDelegation(index: number): boolean {
    const { tokens } = this;
    const keyword = tokens.declaringKeywordBefore(index);
    const followsType = tokens.endsOperand(index - 1) || ['>', '?'].includes(tokens.text(index - 1));
    if (!keyword || keyword === 'fun' || !followsType) return false;
    if (keyword === 'val' || keyword === 'var') return true;
    const word = tokens.at(index);
    const span = { start: word.end, end: Math.max(word.end, tokens.at(tokens.endOfDelegate(index) - 1).end) };
    this.text.fill(word);
    this.keywords.push(word.start);
    this.delegates.set(tokens.at(index - 1).end, span);
    this.detached.push({ span, isKept: true });
    return true;
  }

  /** The guard of `is Cat if cat.isHungry ->` becomes a further condition. */
  private respellGuard(index: number): void {
    const { tokens, text } = this;
    const token = tokens.at(index);
    const followsElse = tokens.text(index - 1) === 'else';
    const isGuard =
      tokens.text(index + 1) !== '(' || tokens.followsTypeTest(index) || tokens.text(tokens.after(index + 1)) === '->';
    if (!isGuard || this.brackets.at(-1) !== '{') return;
    for (const word of followsElse ? [tokens.at(index - 1), token] : [token]) {
      text.fill(word);
      this.keywords.push(word.start);
    }
    if (!followsElse) text.put(token.start, ',');
  }

  private respellMark(token: Token, index: number): void {
    const { tokens, text, brackets } = this;
    const startsStatement = token.startsLine && (brackets.at(-1) ?? '{') === '{';
    if (token.partner > index) brackets.push(token.text);
    else if (token.partner >= 0) brackets.pop();
    switch (token.text) {
      case '<':
        return this.detachTypeArguments(index);
      // The last member of a class must end its line.
      case '}':
        return tokens.text(token.partner) === '{' ? text.putBefore(token.start, '\n') : undefined;
      // These start a statement, where the grammar would go on with the line above.
      case '+':
      case '-':
        return startsStatement ? text.fill(token) : undefined;
      case '::':
        return startsStatement && /^[}\w]/.test(tokens.text(index - 1)) && tokens.endsOperand(index - 1)
          ? text.putBefore(token.start, ';')
          : undefined;
      case ',':
        return [')', ']', '>'].includes(tokens.text(index + 1)) ? text.fill(token) : undefined;
      case ';':
        return tokens.text(index - 1) === ';' ? text.fill(token) : undefined;
      case '[':
        return token.partner === index + 1
          ? text.fill({ start: token.start, end: tokens.at(index + 1).end }, '0')
          : undefined;
    }
  }

  private detachTypeArguments(index: number): void {
    const { tokens } = this;
    const before = tokens.text(index - 2);
    if (!tokens.isName(index - 1) || before === 'class' || before === 'interface') return;
    const last = tokens.endOfTypeArguments(index);
    const next = last === undefined ? undefined : tokens.at(last + 1);
    if (last === undefined || !next || next.startsLine || (next.text !== '(' && next.text !== '{')) return;
    const span = { start: tokens.at(index).start, end: tokens.at(last).end };
    this.typeArguments.set(tokens.at(index - 1).end, span);
    this.detached.push({ span, isKept: true });
  }

  /** Puts a token, with the prefix that starts at `first`, on the line of the token before. */
  private joinLines(first: number, index: number): void {
    const { tokens, text } = this;
    text.fill({ start: tokens.at(first - 1).end, end: tokens.at(first).start });
    text.fill({ start: tokens.at(index - 1).end, end: tokens.at(index).start });
  }
}
