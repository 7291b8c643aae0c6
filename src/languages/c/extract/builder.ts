// The facts builder, with the state that only C and C++ need during the walk.
import { firstAbove } from '../../../base/collections.js';
import { Flag, isFunctionKind, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import { FactsBuilder, type SiteKindOrNone } from '../../../syntax/builder.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import { operatorExpr, typed } from '../../../syntax/expressions.js';
import { firstSpanFrom, type Span } from '../../../syntax/tree.js';
import { POINTER } from './marks.js';
import type { Token } from './tokens/lexer.js';
import type { Preprocessed } from './tokens/preprocess.js';
import { visitUnparsed } from './unparsed.js';

export class CBuilder extends FactsBuilder {
  readonly isCpp: boolean;
  /** The visibility that the members of the class being visited have at this place. */
  access: number = Flag.Public;
  /** Set inside a namespace without a name. */
  isInternal = false;

  /** Those that the file opens or uses, which tell `shop::open` from `Cart::open`. */
  readonly namespaceNames = new Set<string>();

  private readonly macroDeclarations: number[];
  private readonly dropped = new Set<Token>();
  /** The last comes first. */
  private readonly hidden: Token[][];

  constructor(
    readonly preprocessed: Preprocessed,
    readonly isHeader: boolean,
  ) {
    super(preprocessed.source, preprocessed.tree);
    this.isCpp = preprocessed.isCpp;
    this.macroDeclarations = preprocessed.draft.macroDeclarations.toSorted((a, b) => a - b);
    this.hidden = preprocessed.draft.hidden.toSorted((a, b) => (b[0]?.start ?? 0) - (a[0]?.start ?? 0));
  }

  get isInClass(): boolean {
    const kind = this.currentDeclaration?.kind;
    return kind === 'class' || kind === 'struct' || kind === 'union';
  }

  get isInFunction(): boolean {
    const kind = this.currentDeclaration?.kind;
    return kind !== undefined && (isFunctionKind(kind) || kind === 'closure' || kind === 'test');
  }

  /** Reads what was hidden from the parser before an offset, in the scope that is being visited. */
  visitHiddenBefore(offset: number): void {
    while ((this.hidden.at(-1)?.[0]?.start ?? Infinity) < offset) {
      const tokens = this.hidden.pop() ?? [];
      visitUnparsed(this, this.dropped.size > 0 ? tokens.filter((token) => !this.dropped.has(token)) : tokens);
    }
  }

  /** Keeps hidden tokens from being read. */
  dropHidden(tokens: readonly Token[]): void {
    for (const token of tokens) this.dropped.add(token);
  }

  hasMacroDeclarationIn({ start, end }: Span): boolean {
    return firstAbove(this.macroDeclarations, start) < firstAbove(this.macroDeclarations, end);
  }

  /** The words of the attributes in `[start, end)`. */
  attributesIn(start: number, end: number): string {
    const { tokens } = this.preprocessed;
    let words = '';
    for (let place = firstSpanFrom(tokens, start), token; (token = tokens[place]) && token.start < end; place++)
      if (token.leads === 'attribute') words += ` ${token.text}`;
    return words;
  }

  isConditional(offset: number): boolean {
    return this.preprocessed.conditionals.covers(offset);
  }

  /** A declaration's extent with the macros that lead it, its attributes and its doc comment. */
  headerOf({ start, end }: Span): Pick<DeclarationSpec, 'span' | 'outerStart' | 'doc'> {
    const { tokens } = this.preprocessed;
    let outerStart = start;
    for (let place = firstSpanFrom(tokens, start) - 1, token; (token = tokens[place])?.leads; place--) {
      outerStart = token?.start ?? outerStart;
      if (token?.leads === 'specifier') start = outerStart;
    }
    return { span: { start, end }, outerStart, doc: this.docBefore(outerStart) };
  }

  docBefore(offset: number): Span | undefined {
    return this.commentBefore(offset, '//') ?? this.commentBefore(offset, '/*');
  }

  override declare(spec: DeclarationSpec): Declaration {
    const declaration = super.declare(spec);
    if (this.isConditional(declaration.nameAt)) declaration.flags |= Flag.Conditional;
    return declaration;
  }

  /** The flags of what stands in a file or namespace. All that a header has is for other files. */
  linkage(isStatic: boolean): number {
    return this.isHeader || !(isStatic || this.isInternal) ? Flag.Public : 0;
  }

  /** Where the tokens before an offset end. */
  endBefore(offset: number): number {
    const { tokens } = this.preprocessed;
    return tokens[firstSpanFrom(tokens, offset) - 1]?.end ?? offset;
  }

  mark(name: string): Expr {
    return { kind: 'name', name, scope: this.scope };
  }

  typeNamed(name: Span, kind: SiteKindOrNone = 'type'): TypeRef {
    return this.namedType([this.text(name)], [], name.start, kind);
  }

  pointerTo(type: TypeRef): TypeRef {
    return this.namedType([POINTER], [type]);
  }

  /** `&value`. A pointer is this language's list. */
  addressOf(value: Expr): Expr {
    return { kind: 'list', items: [value] };
  }

  /** `*pointer`, and what `pointer->` takes its member from. */
  pointee(pointer: Expr): Expr {
    return (pointer.kind === 'list' && pointer.items[0]) || operatorExpr('dereference', pointer);
  }

  thisPointer(): Expr {
    return this.addressOf({ kind: 'self', scope: this.scope });
  }

  stringLiteral(): Expr {
    return typed(this.pointerTo(this.namedType(['char'])));
  }
}
