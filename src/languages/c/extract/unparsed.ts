// Finds the uses of names in code that the parser does not get: the bodies of macros, and what was hidden from it.
// It reads chains such as `a::b(c)->d`, and passes over all that lies between them.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { listExpr, literalExpr, operatorExpr, typeExpr, typed } from '../../../syntax/expressions.js';
import type { CBuilder } from './builder.js';
import { GLOBAL_NAMESPACE, PASTE } from './marks.js';
import type { Token } from './tokens/lexer.js';
import { TokenList, isOpener, type Range } from './tokens/token-list.js';
import { PRIMITIVES, TAGS, looksLikeMacro } from './tokens/words.js';

/** What lies deeper stays unexplained, and so shows as mentions. */
const MAX_DEPTH = 64;

/** Gives the value of the tokens, if they are one chain. */
export function visitUnparsed(builder: CBuilder, tokens: readonly Token[]): Expr {
  return new Reader(builder, new TokenList(tokens, builder.isCpp)).read({ from: 0, to: tokens.length });
}

/** A value, and the place after its tokens. */
type Step = [value: Expr, next: number];

class Reader {
  private depth = 0;

  constructor(
    private readonly builder: CBuilder,
    private readonly list: TokenList,
  ) {}

  read({ from, to }: Range): Expr {
    if (this.depth >= MAX_DEPTH) return UNKNOWN_EXPR;
    this.depth++;
    let [value, count] = [UNKNOWN_EXPR, 0];
    for (let at = from; at < to; count++) [value, at] = this.chain(at, to);
    this.depth--;
    return count === 1 ? value : UNKNOWN_EXPR;
  }

  private chain(from: number, to: number): Step {
    const { list, builder } = this;
    let [value, at] = this.start(from, to);
    while (
      at < to &&
      (list.isWord(at - 1)
        ? list.kind(at - 1) === 'name' || list.text(at - 1) === 'this'
        : /^[)\]]$/.test(list.text(at - 1)))
    ) {
      const text = list.text(at);
      if (list.opens(at, '[')) {
        value = { kind: 'index', object: value, index: this.read(list.inside(at)) };
        at = list.after(at);
      } else if ((text === '.' || text === '->') && list.isName(at + 1)) {
        const object = text === '->' ? builder.pointee(value) : value;
        [value, at] = this.named(at + 1, (token) => builder.member(object, token));
      } else break;
    }
    return [value, at];
  }

  private start(at: number, to: number): Step {
    const { list, builder } = this;
    const text = list.text(at);
    if (isOpener(text)) return this.cast(at, to) ?? [this.read(list.inside(at)), list.after(at)];
    if (list.kind(at) === 'number') return [/^\d+$/.test(text) ? literalExpr('integer', text) : UNKNOWN_EXPR, at + 1];
    if (list.kind(at) === 'string') return [text.endsWith('"') ? builder.stringLiteral() : UNKNOWN_EXPR, at + 1];
    if (text === 'this' && list.isCpp) return [builder.thisPointer(), at + 1];
    if (text === '::' && list.isName(at + 1))
      return this.path(at + 1, list.text(at - 1) === '>' ? undefined : [GLOBAL_NAMESPACE]);
    if (!list.isName(at)) return [UNKNOWN_EXPR, at + 1];
    if (/^(?:\.|->)$/.test(list.text(at - 1))) return this.named(at, (token) => builder.member(UNKNOWN_EXPR, token));
    if (TAGS.has(list.text(at - 1))) return [typeExpr(builder.typeNamed(this.token(at))), at + 1];
    return this.variable(at) ?? this.path(at, []);
  }

  /** `(struct order *)item` */
  private cast(opener: number, limit: number): Step | undefined {
    const { list, builder } = this;
    const { from, to } = list.inside(opener);
    const nameAt = list.find({ from, to }, (text) => text !== 'const' && !TAGS.has(text));
    const isCast = list.isName(nameAt) && nameAt + 2 === to && list.text(to - 1) === '*' && to + 1 < limit;
    if (!isCast || builder.localMeaning(list.text(nameAt)) || this.depth >= MAX_DEPTH) return undefined;
    const type = builder.pointerTo(builder.typeNamed(this.token(nameAt)));
    this.depth++;
    const [, next] = this.chain(/^[&*]$/.test(list.text(to + 1)) ? to + 2 : to + 1, limit);
    this.depth--;
    return [typed(type), next];
  }

  /** The `item` of `Order *item = first;` in a macro's body. */
  private variable(at: number): Step | undefined {
    const { list, builder } = this;
    const isPointer = list.text(at - 1) === '*' && list.text(at + 1) === '=';
    const typeAt = isPointer ? at - 2 : at - 1;
    const hasType = list.isName(typeAt) || PRIMITIVES.has(list.text(typeAt));
    if (!hasType || !/^[=;]$/.test(list.text(at + 1)) || builder.currentDeclaration?.kind !== 'macro') return undefined;
    if (builder.localMeaning(list.text(at))) return undefined;
    const token = this.token(at);
    const isWritten = list.isName(typeAt) && !builder.localMeaning(list.text(typeAt));
    const type = isWritten ? builder.namedType([list.text(typeAt)]) : undefined;
    builder.declareVariable(builder.identifier(token), token.start, type && isPointer ? builder.pointerTo(type) : type);
    return [UNKNOWN_EXPR, at + 1];
  }

  /** `qualifiers` are undefined where the path goes on from something that is not known. */
  private path(from: number, qualifiers: string[] | undefined): Step {
    const { list, builder } = this;
    let at = from;
    for (; list.text(at + 1) === '::' && list.isName(at + 2); at += 2) {
      const token = this.token(at);
      if (qualifiers?.length === 0 && builder.localMeaning(token.text) === 'variable') qualifiers = undefined;
      qualifiers?.push(token.text);
      if (qualifiers)
        builder.addSite('qualifier', token.text, token.start, typeExpr(builder.namedType([...qualifiers])));
    }
    const owner = qualifiers ? typeExpr(builder.namedType(qualifiers)) : UNKNOWN_EXPR;
    return this.named(at, (token) => (qualifiers?.length === 0 ? builder.name(token) : builder.member(owner, token)));
  }

  /** Reports a name or member, with the call that follows it. */
  private named(at: number, exprOf: (token: Token) => Expr): Step {
    const { list, builder } = this;
    const token = this.token(at);
    // The `on_` of `on_##name` is no whole name.
    const isPiece = list.text(at + 1) === PASTE || list.text(at - 1) === PASTE;
    if (isPiece || /^(?:__VA_\w+__|defined)$/.test(token.text)) {
      if (isPiece) this.addPiece(at);
      builder.markNonSymbol(token);
      return [UNKNOWN_EXPR, at + 1];
    }
    const [name, expr] = [builder.identifier(token), exprOf(token)];
    const opener = list.afterTemplateArguments(at + 1);
    if (!list.opens(opener, '(') || this.isDeclared(at)) {
      const isAssigned = /^(?:[-+*/%&|^]?=|\+\+|--)$/.test(list.text(at + 1));
      return [isAssigned ? builder.addWrite(name, expr) : builder.addReference(name, expr), at + 1];
    }
    this.read({ from: at + 1, to: opener });
    const args = list
      .items(list.inside(opener))
      .map((item) =>
        list.some(item, (text) => text.startsWith('__VA_')) ? operatorExpr('spread', this.read(item)) : this.read(item),
      );
    return [builder.addCall(name, builder.call(expr, args)), list.after(opener)];
  }

  private addPiece(at: number): void {
    const { list, builder } = this;
    const token = this.token(at);
    const [before, after] = [at - 1, at + 1].map((place) => (list.text(place) === PASTE ? PASTE : ''));
    // A site that is only a parameter would be left out of the facts.
    if (builder.localMeaning(token.text))
      builder.addSite('repeat', PASTE, token.start, listExpr([builder.name(token)]));
    else builder.addSite('repeat', `${before}${token.text}${after}`, token.start, UNKNOWN_EXPR);
  }

  /** `int load(long id) {` calls nothing. */
  private isDeclared(at: number): boolean {
    const { list } = this;
    const before = list.text(at - 1) === '*' && PRIMITIVES.has(list.text(at - 2)) ? at - 2 : at - 1;
    const text = list.text(before);
    return PRIMITIVES.has(text) || (list.isName(before) && !looksLikeMacro(text) && !list.startsLine(at));
  }

  private token(at: number): Token {
    return this.list.tokens[at] ?? { kind: 'name', text: '', start: 0, end: 0, startsLine: false, leads: undefined };
  }
}
