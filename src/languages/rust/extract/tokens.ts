// Finds the calls in tokens that are no Rust code by themselves: the rules of a macro, or arguments in its own syntax.
import { UNKNOWN_EXPR, type CallExpr, type Expr } from '../../../facts/model.js';
import { ANY_ARGUMENTS, operatorExpr } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { PATH_KEYWORDS, pathStart } from './expressions.js';
import { visitLiteral } from './literals.js';
import { isConstantName } from './patterns.js';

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
export function splitAtCommas(builder: RustBuilder, tokens: Tokens): SyntaxNode[][] {
  const parts: SyntaxNode[][] = [];
  tokens.forEach((token, at) => {
    const previous = tokens[at - 1];
    if (!previous || commaIn(builder, previous.end, token.start) >= 0) parts.push([]);
    parts.at(-1)?.push(token);
  });
  return parts;
}

/** Where the first comma or semicolon outside comments is in `[start, end)`, or -1. */
export function commaIn(builder: RustBuilder, start: number, end: number): number {
  for (let at = start; at < end; at++) {
    if (builder.source[at] === ',' || builder.source[at] === ';') return at;
    if (builder.source[at] === '/') at = (builder.commentsIn(at, end)[0]?.end ?? at + 1) - 1;
  }
  return -1;
}

/** Reports the names and calls, and returns the values between the commas as far as they are plain chains. */
export function scanTokens(builder: RustBuilder, tokens: Tokens, readGroup?: ReadGroup): Expr[] {
  const read: ReadGroup = readGroup ?? ((group) => scanTokens(builder, group.children));
  return splitAtCommas(builder, tokens).map((part) => new ChainScanner(builder, part, read).scan());
}

class ChainScanner {
  private at = 0;

  constructor(
    private readonly builder: RustBuilder,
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
        value = operatorExpr('try', value);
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
    const isAttribute = before === '#' && this.builder.source[token.start] === '[';
    if (token.type === 'token_repetition') scanTokens(this.builder, token.children);
    else if (token.type === 'token_tree' && !isAttribute) this.readGroup(token);
    return visitLiteral(this.builder, token) ?? UNKNOWN_EXPR;
  }

  /** Reads a name, with its arguments if it has any. */
  private link(token: SyntaxNode, object: Expr | undefined): Expr {
    const { builder } = this;
    const identifier = builder.identifier(token);
    this.at++;
    this.skipTurbofish();
    const next = this.tokens[this.at];
    if (token.type === 'metavariable' && identifier.name !== '$crate') return UNKNOWN_EXPR;
    if (next?.type === '!' && this.tokens[this.at + 1]?.type === 'token_tree') return this.macro(identifier, object);
    if (next?.type === ':' && !object) return UNKNOWN_EXPR;
    const value = object ? builder.member(object, token) : this.firstName(token, identifier, next);
    // In `let rows = $source; rows.len()`, the rule has a variable of its own.
    const isVariable = value.kind === 'name' && next && this.followsDot(next) && !isConstantName(value.name);
    if (isVariable && builder.currentDeclaration?.kind === 'macro') return UNKNOWN_EXPR;
    if (next?.type !== 'token_tree' || builder.source[next.start] !== '(')
      return PATH_KEYWORDS.has(identifier.name) || token.type !== 'identifier'
        ? value
        : builder.addReference(identifier, value);
    this.at++;
    const args = this.readGroup(next);
    // A repetition stands for any number of arguments.
    const repeated = next.has('token_repetition') ? [ANY_ARGUMENTS] : undefined;
    return builder.addCall(identifier, builder.call(value, repeated ?? args));
  }

  private firstName(token: SyntaxNode, { name }: Identifier, next: SyntaxNode | undefined): Expr {
    if (next?.type === '::' || name === 'Self') return pathStart(this.builder, name);
    return name === 'self' ? { kind: 'self', scope: this.builder.scope } : this.builder.name(token, name);
  }

  private macro(identifier: Identifier, path: Expr | undefined): Expr {
    this.at++;
    return addMacroCall(this.builder, identifier, path);
  }

  private skipTurbofish(): void {
    const { tokens } = this;
    if (tokens[this.at]?.type !== '::' || tokens[this.at + 1]?.type !== '<') return;
    this.at++;
    let depth = 0;
    for (let token; (token = tokens[this.at]);) {
      this.at++;
      if (token.type === 'identifier') this.builder.markNameUsed(this.builder.text(token));
      depth += ANGLES.get(token.type) ?? 0;
      if (depth <= 0) return;
    }
  }

  private isName(token: SyntaxNode): boolean {
    return WEAK_KEYWORDS.has(token.type) || (NAMES.has(token.type) && !KEYWORDS.has(this.builder.text(token)));
  }

  private followsDot({ start }: SyntaxNode): boolean {
    return this.builder.source[start - 1] === '.' && this.builder.source[start - 2] !== '.';
  }
}

/** Macros have a namespace of their own, which the `!` in the callee's name stands for. */
export function addMacroCall(builder: RustBuilder, identifier: Identifier, path: Expr | undefined): CallExpr {
  const name = `${identifier.name}!`;
  if (!path) builder.markNameUsed(identifier.name);
  const call = builder.call(path ? { kind: 'member', object: path, name } : builder.nonLocalName(name), []);
  builder.addCall(identifier, call);
  return call;
}
