// The facts builder, with the state that only Swift needs during the walk.
import {
  UNKNOWN_EXPR,
  type CallExpr,
  type Declaration,
  type Expr,
  type MemberExpr,
  type TypeRef,
} from '../../../facts/model.js';
import { FactsBuilder } from '../../../syntax/builder.js';
import { Conditionals } from '../../../syntax/conditionals.js';
import { createParameter } from '../../../syntax/declarations.js';
import { typeExpr } from '../../../syntax/expressions.js';
import type { Block } from '../../../syntax/locals.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { Parse, Span, SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftTree } from './parse.js';

/** Hands an expression's place on to the parts of it that need it. */
type Expectation = (context: Expr) => void;

/** What the type arguments that the grammar was not shown are parsed behind. */
const TYPE_PREFIX = 'let _:_';
const MAX_SHORTHAND_PARAMETERS = 64;

export class SwiftBuilder extends FactsBuilder {
  /** The properties with a wrapper, of the types that have been met. Each also has a `$name` and a `_name`. */
  readonly wrappedProperties = new Set<string>();
  private readonly conditionals = new Conditionals(this.source.length);
  private readonly typeArgumentEnds = new Map<number, number>();
  private readonly blockStarts = new Map<Block, Block>();
  private readonly expectations = new Map<Expr, Expectation>();

  constructor(
    source: string,
    tree: SwiftTree,
    private readonly parse: Parse,
  ) {
    super(source, tree);
    for (const span of tree.leftOut) {
      const text = this.text(span);
      if (text.startsWith('<')) this.typeArgumentEnds.set(span.start, span.end);
      else if (!/^#[A-Z]|^throws\(|^\(/.test(text)) this.markNonSymbol(span);
      if (text.startsWith('#if')) this.conditionals.add('if', span);
      else if (text.startsWith('#endif')) this.conditionals.add('endif', span);
    }
  }

  isConditional({ start }: Span): boolean {
    return this.conditionals.covers(start);
  }

  /** What a `guard` binds lasts to the end of the block around it, and is not seen in what has been visited. */
  continueInNewBlock(): void {
    const block: Block = { parent: this.block, isFunction: false, variables: undefined };
    this.blockStarts.set(block, this.blockStarts.get(this.block) ?? this.block);
    this.block = block;
  }

  /** A function can be called above its declaration, and so above a `guard`. */
  override bindDeclaration(declaration: Declaration): void {
    super.bindDeclaration(declaration, undefined, this.blockStarts.get(this.block));
  }

  /** Without its backticks. */
  nameSpanOf({ start, end }: Span): Span {
    return this.source[start] === '`' && end - start > 2 ? { start: start + 1, end: end - 1 } : { start, end };
  }

  override identifier(span: Span): Identifier {
    return super.identifier(this.nameSpanOf(span));
  }

  /** The `<Order>` of `Box<Order>.make()`. */
  typeArgumentsAfter({ end }: Span): SyntaxNode | undefined {
    const close = this.typeArgumentEnds.get(end);
    if (close === undefined) return undefined;
    const { root } = this.parse(TYPE_PREFIX + this.source.slice(end, close), end - TYPE_PREFIX.length);
    return root.firstNamed?.find('type_annotation')?.find('user_type')?.find('type_arguments');
  }

  /** `$1`, which makes the closure around it one of at least two parameters. */
  shorthandParameter(position: number): Expr {
    for (const { kind, parameters, index } of position < MAX_SHORTHAND_PARAMETERS ? this.enclosingDeclarations() : []) {
      if (kind !== 'closure') continue;
      for (let next = parameters.length; next <= position; next++) parameters.push(createParameter(`$${next}`));
      return { kind: 'parameter', declaration: index, position };
    }
    return UNKNOWN_EXPR;
  }

  /** `.red`, which is a member of the type that its place expects. */
  contextualMember(name: string): MemberExpr {
    const member: MemberExpr = { kind: 'member', object: UNKNOWN_EXPR, name, bound: undefined };
    return this.whenExpected(member, (context) => (member.object = this.typeOfValue(context)));
  }

  /** The type of a value, to take static members from. */
  typeOfValue(value: Expr): Expr {
    return typeExpr(this.asType(value));
  }

  /** It goes through a variable, since the value may be that of a call which has this type inside it. */
  asType(value: Expr): TypeRef {
    return value.kind === 'typed' ? value.type : { kind: 'typeof', expr: this.temporary(value) };
  }

  whenExpected<T extends Expr>(value: T, expectation: Expectation): T {
    this.expectations.set(value, expectation);
    return value;
  }

  /** `whole` tells `parts` what its own place expects, or what `contextOf` makes of that. */
  passingOn<T extends Expr>(
    whole: T,
    parts: readonly Expr[],
    contextOf: (context: Expr, place: number) => Expr = (context) => context,
  ): T {
    if (parts.includes(whole) || !parts.some((part) => this.needsContext(part))) return whole;
    return this.whenExpected(whole, (context) =>
      parts.forEach((part, place) => this.expect(part, contextOf(context, place))),
    );
  }

  /** In `.shared.theme()`, what is expected of the whole chain is expected of its start. */
  continuing<T extends Expr>(longer: T, chain: Expr): T {
    const expectation = chain.kind === 'declaration' ? undefined : this.expectations.get(chain);
    return expectation ? this.whenExpected(longer, expectation) : longer;
  }

  needsContext(value: Expr): boolean {
    return value.kind === 'declaration' || this.expectations.has(value);
  }

  override expect(value: Expr, context: Expr): void {
    const expectation = this.expectations.get(value);
    this.expectations.delete(value);
    expectation?.(context);
    super.expect(value, context);
  }

  override either(items: Expr[]): Expr {
    return this.passingOn(super.either(items), items);
  }

  override call(callee: Expr, args: Expr[], typeArgs?: TypeRef[], kind?: CallExpr['kind']): CallExpr {
    const call = super.call(callee, args, typeArgs, kind);
    call.args.forEach((arg, position) => {
      if (this.expectations.has(arg)) this.expect(arg, { kind: 'expected', call, position });
    });
    return call;
  }
}
