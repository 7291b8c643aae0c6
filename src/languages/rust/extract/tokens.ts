// Finds the calls in tokens that are no Rust code by themselves: the rules of a macro, or arguments in its own syntax.
import { UNKNOWN_EXPR, type CallExpr, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { Label } from '../../../syntax/typed-builder.js';
import type { RustBuilder } from './builder.js';
import { PATH_KEYWORDS, pathStart } from './expressions.js';
import { literal } from './literals.js';

type Tokens = readonly SyntaxNode[];
/** Reads the inside of a pair of brackets and returns the values between its commas. */
type ReadGroup = (group: SyntaxNode) => Expr[];

const NAMES = new Set(['identifier', 'self', 'super', 'crate', 'metavariable', 'primitive_type']);
/** Words that the grammar takes for keywords in a token tree, but that are names in most places. */
const WEAK_KEYWORDS = new Set(['default', 'union', 'gen']);
/** And the keywords that it takes for names. */
const KEYWORDS = new Set(['else', 'in', 'move', 'ref', 'dyn', 'extern', 'yield']);
const BEFORE_DEFINITION = new Set(['fn', 'struct', 'enum', 'trait', 'type', 'mod', 'let', "'", '#', '$']);
const ANGLES = new Map([
  ['<', 1],
  ['<<', 2],
  ['>', -1],
  ['>>', -2],
]);

/** The tree leaves out commas and semicolons, so they are looked for between the tokens. */
export function splitAtCommas(b: RustBuilder, tokens: Tokens): SyntaxNode[][] {
  const parts: SyntaxNode[][] = [];
  tokens.forEach((token, at) => {
    const previous = tokens[at - 1];
    if (!previous || commaIn(b, previous.end, token.start) >= 0) parts.push([]);
    parts.at(-1)?.push(token);
  });
  return parts;
}

/** Where the first comma or semicolon outside comments is in `[start, end)`, or -1. */
export function commaIn(b: RustBuilder, start: number, end: number): number {
  for (let at = start; at < end; at++) {
    if (b.source[at] === ',' || b.source[at] === ';') return at;
    if (b.source[at] === '/') at = (b.commentsIn(at, end)[0]?.end ?? at + 1) - 1;
  }
  return -1;
}

/** Reports the names and calls, and returns the values between the commas as far as they are plain chains. */
export function scanTokens(b: RustBuilder, tokens: Tokens, readGroup?: ReadGroup): Expr[] {
  const read: ReadGroup = readGroup ?? ((group) => scanTokens(b, group.children));
  return splitAtCommas(b, tokens).map((part) => new ChainScanner(b, part, read).scan());
}

class ChainScanner {
  private at = 0;

  constructor(
    private readonly b: RustBuilder,
    private readonly tokens: Tokens,
    private readonly readGroup: ReadGroup,
  ) {}

  scan(): Expr {
    const values: Expr[] = [];
    for (let token; (token = this.tokens[this.at]);) {
      if (token.type === '&' || token.type === 'mutable_specifier') this.at++;
      else values.push(this.chain(token));
    }
    return (values.length === 1 ? values[0] : undefined) ?? UNKNOWN_EXPR;
  }

  private chain(first: SyntaxNode): Expr {
    let value = this.start(first);
    for (let token; (token = this.tokens[this.at]);) {
      const next = this.tokens[this.at + 1];
      if (token.type === '?') {
        this.at++;
        value = this.b.operator('try', value);
      } else if (token.type === '::' && next && this.isName(next)) {
        this.at++;
        value = this.link(next, value);
      } else if (this.followsDot(token) && (this.isName(token) || token.type === 'integer_literal')) {
        value = this.link(token, value);
      } else break;
    }
    return value;
  }

  private start(token: SyntaxNode): Expr {
    const before = this.tokens[this.at - 1]?.type ?? '';
    if (this.isName(token) && !BEFORE_DEFINITION.has(before))
      return this.link(token, this.followsDot(token) ? UNKNOWN_EXPR : undefined);
    this.at++;
    const isAttribute = before === '#' && this.b.source[token.start] === '[';
    if (token.type === 'token_repetition') scanTokens(this.b, token.children);
    else if (token.type === 'token_tree' && !isAttribute) this.readGroup(token);
    return literal(this.b, token) ?? UNKNOWN_EXPR;
  }

  /** Reads a name, with its arguments if it has any. */
  private link(token: SyntaxNode, object: Expr | undefined): Expr {
    const { b } = this;
    const label = b.label(token);
    this.at++;
    this.skipTurbofish();
    const next = this.tokens[this.at];
    if (token.type === 'metavariable' && label.name !== '$crate') return UNKNOWN_EXPR;
    if (next?.type === '!' && this.tokens[this.at + 1]?.type === 'token_tree') return this.macro(label, object);
    if (next?.type === ':' && !object) return UNKNOWN_EXPR;
    const value = object ? b.member(object, token) : this.firstName(token, label, next);
    if (next?.type !== 'token_tree' || b.source[next.start] !== '(')
      return PATH_KEYWORDS.has(label.name) || token.type !== 'identifier' ? value : b.reference(label, value);
    this.at++;
    const args = this.readGroup(next);
    // A repetition stands for any number of arguments.
    const repeated = next.has('token_repetition') ? [b.operator('spread', UNKNOWN_EXPR)] : undefined;
    return b.invoke(label, b.call(value, repeated ?? args));
  }

  private firstName(token: SyntaxNode, { name }: Label, next: SyntaxNode | undefined): Expr {
    if (next?.type === '::' || name === 'Self') return pathStart(this.b, name);
    return name === 'self' ? { kind: 'self', scope: this.b.scope } : this.b.name(token, name);
  }

  private macro(label: Label, path: Expr | undefined): Expr {
    this.at++;
    return invokeMacro(this.b, label, path);
  }

  private skipTurbofish(): void {
    const { tokens } = this;
    if (tokens[this.at]?.type !== '::' || tokens[this.at + 1]?.type !== '<') return;
    this.at++;
    let depth = 0;
    for (let token; (token = tokens[this.at]);) {
      this.at++;
      if (token.type === 'identifier') this.b.mention(this.b.text(token));
      depth += ANGLES.get(token.type) ?? 0;
      if (depth <= 0) return;
    }
  }

  private isName(token: SyntaxNode): boolean {
    return WEAK_KEYWORDS.has(token.type) || (NAMES.has(token.type) && !KEYWORDS.has(this.b.text(token)));
  }

  private followsDot({ start }: SyntaxNode): boolean {
    return this.b.source[start - 1] === '.' && this.b.source[start - 2] !== '.';
  }
}

/** Macros have a namespace of their own, which the `!` in the callee's name stands for. */
export function invokeMacro(b: RustBuilder, label: Label, path: Expr | undefined): CallExpr {
  const name = `${label.name}!`;
  if (!path) b.mention(label.name);
  const call = b.call(path ? { kind: 'member', object: path, name } : b.nonLocalName(name), []);
  b.invoke(label, call);
  return call;
}
