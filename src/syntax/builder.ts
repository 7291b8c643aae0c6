import { shorten } from '../base/text.js';
import {
  FILE_SCOPE,
  FileFlag,
  Flag,
  ImportFlag,
  UNKNOWN_EXPR,
  isFunctionKind,
  type CallExpr,
  type Declaration,
  type DeclarationKind,
  type Export,
  type Expr,
  type ExtractedFacts,
  type Import,
  type LiteralType,
  type MemberExpr,
  type NameExpr,
  type Operator,
  type Parameter,
  type Site,
  type SiteKind,
  type TypeRef,
} from '../facts/model.js';
import { mergeRedeclarations, setHashes } from './declarations.js';
import { summaryOf } from './docs.js';
import { LocalTable, type Assignment, type Block } from './locals.js';
import { SourceText } from './source-text.js';
import type { Span, SyntaxTree } from './tree.js';

/** Lists cut a signature much shorter. One that is asked for by name is whole, and this much fits in an answer. */
const MAX_SIGNATURE_LENGTH = 16_000;
const MAX_NAME_LENGTH = 400;
const MAX_STRING_LENGTH = 200;
const MAX_ARGUMENTS = 64;
const MAX_ITEMS = 32;
const DEPRECATION_MARK = /@deprecated\b|\bDeprecated: |\.\. deprecated::/;
const GENERATED_MARK =
  /@generated\b|<auto-?generated|\b(?:code|auto-?|automatically) ?generated\b|\bgenerated (?:by|from|with)\b[^]*\bdo not (?:edit|modify)/i;

export interface DeclarationSpec {
  kind: DeclarationKind;
  /** Its extent, without decorators and doc comment. */
  span: Span;
  /** Where the name stands. Leave it out for nameless kinds. */
  nameSpan?: Span | undefined;
  /** The name, if it is not the text of `nameSpan`. */
  name?: string | undefined;
  flags?: number | undefined;
  /** Where the signature ends and the body or initialiser starts. By default there is no body. */
  bodyStart?: number | undefined;
  /** Where its decorators or attributes start. */
  outerStart?: number | undefined;
  doc?: Span | undefined;
  /** By default, the declaration being visited. */
  parent?: number | undefined;
}

export interface BuilderOptions {
  /** Whether declarations of one name in one block are one symbol, as overload signatures and redefinitions are. */
  mergesRedeclarations?: boolean;
}

/** Collects one file's facts. An extractor walks the tree once, in source order, and reports what it meets. */
export class FactsBuilder extends SourceText {
  readonly declarations: Declaration[] = [];
  readonly imports: Import[] = [];
  readonly exports: Export[] = [];
  flags = 0;
  packageName = '';
  /** The file's own documentation. */
  doc: Span | undefined;
  /** The index of the declaration being visited. */
  scope = FILE_SCOPE;
  /** The innermost block. Keep one to declare a variable in it later, as `var` does. */
  block: Block = { parent: undefined, isFunction: false, variables: undefined };
  private readonly sites: Site[] = [];
  private readonly locals = new LocalTable();
  private readonly bodyStarts: number[] = [];
  private readonly homes: (Block | undefined)[] = [];
  private readonly mentioned = new Set<string>();

  constructor(
    source: string,
    tree: SyntaxTree,
    private readonly options: BuilderOptions = {},
  ) {
    super(source, tree);
  }

  get current(): Declaration | undefined {
    return this.scope === FILE_SCOPE ? undefined : this.declarations[this.scope];
  }

  /** Adds a declaration. The caller then fills in its parameters, types and so on, inside `within`. */
  declare({
    kind,
    span,
    nameSpan,
    name,
    flags = 0,
    bodyStart = span.end,
    outerStart = span.start,
    doc,
    parent,
  }: DeclarationSpec): Declaration {
    const index = this.declarations.length;
    const hasSignature =
      kind !== 'closure' && kind !== 'object' && kind !== 'test' && !(flags & Flag.Implicit && kind === 'field');
    const signature = hasSignature
      ? this.oneLine(span.start, bodyStart, MAX_SIGNATURE_LENGTH).replace(/ ?(?:[{:;,=]|=>)$/, '')
      : '';
    const docText = doc ? this.text(doc) : '';
    const declaration: Declaration = {
      index,
      kind,
      name: name ?? (nameSpan ? this.text(nameSpan) : ''),
      flags: doc && DEPRECATION_MARK.test(docText) ? flags | Flag.Deprecated : flags,
      parent: parent ?? this.scope,
      primary: index,
      outerStart: doc && doc.start < outerStart ? doc.start : outerStart,
      start: span.start,
      nameAt: nameSpan?.start ?? span.start,
      end: span.end,
      signature,
      summary: doc ? summaryOf(docText) : '',
      docStart: doc?.start ?? 0,
      docEnd: doc?.end ?? 0,
      generics: [],
      parameters: [],
      type: undefined,
      typeText: '',
      value: undefined,
      supers: [],
      owner: undefined,
      context: undefined,
      decorators: [],
      signatureHash: 0,
      bodyHash: 0,
    };
    this.declarations.push(declaration);
    this.bodyStarts.push(bodyStart);
    this.homes.push(parent === undefined ? this.block : undefined);
    return declaration;
  }

  /**
   * Makes a declaration that stands in a function visible by its name in the current block: everywhere in it,
   * or only after `from` if that is given.
   */
  bindDeclaration(declaration: Declaration, from?: number): void {
    declaration.flags |= Flag.Local;
    const meaning: Expr = { kind: 'declaration', index: declaration.index };
    this.locals.define(this.block, declaration.name, { meaning, from: from ?? 0, shadows: from !== undefined });
  }

  /** Visits the inside of a declaration: its generics, parameters, members and body. */
  within<T>(declaration: Declaration, visit: () => T): T {
    const { scope, block } = this;
    this.scope = declaration.index;
    this.block = {
      parent: block,
      isFunction: isFunctionKind(declaration.kind) || declaration.kind === 'closure',
      variables: undefined,
    };
    const result = visit();
    this.scope = scope;
    this.block = block;
    return result;
  }

  inBlock<T>(visit: () => T): T {
    const { block } = this;
    this.block = { parent: block, isFunction: false, variables: undefined };
    const result = visit();
    this.block = block;
    return result;
  }

  /** Adds a parameter to the declaration being visited, binds its name, and returns its value for a pattern to take apart. */
  parameter(name: string, { flags = 0, type, typeText = '', value, decorators = [] }: Partial<Parameter> = {}): Expr {
    const position = this.current?.parameters.push({ name, flags, type, typeText, value, decorators });
    if (position === undefined) return UNKNOWN_EXPR;
    const expr: Expr = { kind: 'parameter', declaration: this.scope, position: position - 1 };
    if (name) this.locals.define(this.block, name, { type, value: expr, from: 0 });
    return expr;
  }

  /** Declares a variable of a function, or assigns to one where assigning declares. Call it in source order. */
  variable(name: string, assignment: Omit<Assignment, 'meaning'>, block = this.block): void {
    if (assignment.type && assignment.value) this.expect(assignment.value, { kind: 'typed', type: assignment.type });
    this.locals.define(block, name, assignment);
  }

  /** Assigns to a variable that is declared elsewhere. It has certainly happened from `from` up to `until`. */
  assign(name: string, value: Expr, from: number, until: number): void {
    this.locals.reassign(this.block, name, { value, from, until });
  }

  /** Says that in `[from, until)` a variable or member is (or is not) of the type of `to`. Call it before visiting that range. */
  narrow(subject: Expr, to: Expr, from: number, until: number, negated = false): void {
    this.locals.narrow(subject, { to, negated, from, until });
  }

  /** Tells a closure, an object literal or a call that takes one what its place expects. Arguments and typed variables are told already. */
  expect(value: Expr, context: Expr): void {
    if (value.kind === 'keyword') this.expect(value.value, context);
    else if (value.kind === 'either') for (const item of value.items) this.expect(item, context);
    else if (value.kind === 'list')
      for (const item of value.items) this.expect(item, this.operator('element', context));
    else if (value.kind === 'declaration') {
      const declaration = this.declarations[value.index];
      if (declaration) declaration.context ??= context;
    } else if ((value.kind === 'call' || value.kind === 'new') && context.kind === 'typed') {
      if (value.args.some(({ kind }) => kind === 'declaration')) value.expectedType ??= context.type;
    }
  }

  addImport(entry: Omit<Import, 'scope'>): void {
    this.imports.push({ ...entry, scope: this.scope });
    const isInner = this.scope !== FILE_SCOPE && entry.local !== '' && !(entry.flags & ImportFlag.NoBinding);
    if (isInner) this.locals.define(this.block, entry.local, { meaning: 'outer', from: 0 });
  }

  /** A name that may mean a variable. */
  name(span: Span, name = this.text(span)): NameExpr {
    const expr = this.nonLocalName(name);
    this.locals.useName(expr, this.block, span.start);
    return expr;
  }

  /** A name that no variable can hide, such as that of a called method in Java. */
  nonLocalName(name: string): NameExpr {
    this.mention(name);
    return { kind: 'name', name, scope: this.scope, bound: undefined };
  }

  /** Keeps the import of this name from counting as unused, for a use that is no expression or type. */
  mention(name: string): void {
    this.mentioned.add(name);
  }

  member(object: Expr, span: Span, name = this.text(span)): MemberExpr {
    const expr: MemberExpr = { kind: 'member', object, name, bound: undefined };
    this.locals.useMember(expr, span.start);
    return expr;
  }

  /** The expression only: report it with `site` too, unless it stands for something that the source does not spell out. */
  call(callee: Expr, allArgs: Expr[], typeArgs: TypeRef[] = [], kind: CallExpr['kind'] = 'call'): CallExpr {
    const args =
      allArgs.length > MAX_ARGUMENTS
        ? [...allArgs.slice(0, MAX_ARGUMENTS), this.operator('spread', UNKNOWN_EXPR)]
        : allArgs;
    const call: CallExpr = { kind, callee, args, typeArgs };
    args.forEach((arg, position) => {
      if (arg.kind === 'declaration' || arg.kind === 'keyword' || arg.kind === 'list' || arg.kind === 'either') {
        this.expect(arg, { kind: 'expected', call, position });
      }
    });
    return call;
  }

  operator(operator: Operator, operand: Expr): Expr {
    return { kind: 'operator', operator, operand };
  }

  literal(type: LiteralType, text = ''): Expr {
    return { kind: 'literal', type, text: text.length > MAX_STRING_LENGTH ? '' : text };
  }

  /** A string with holes, whose text lies in `inside`. Its parts are kept only if it may be a route's path. */
  template(inside: Span, holes: readonly Span[], values: readonly Expr[]): Expr {
    if (inside.end - inside.start > MAX_STRING_LENGTH || !this.text(inside).includes('/'))
      return this.literal('string');
    const between = (i: number) =>
      this.literal('string', this.source.slice(holes[i - 1]?.end ?? inside.start, holes[i]?.start ?? inside.end));
    return {
      kind: 'arithmetic',
      items: [between(0), ...holes.flatMap((_, i) => [values[i] ?? UNKNOWN_EXPR, between(i + 1)])],
    };
  }

  /** A list literal. Its first items are enough to tell what it holds. */
  list(items: Expr[]): Expr {
    return { kind: 'list', items: items.slice(0, MAX_ITEMS) };
  }

  /** One of several values: the branches of a conditional, or all that a function returns. */
  either(items: Expr[]): Expr {
    return items.length > 1 ? { kind: 'either', items: items.slice(0, MAX_ITEMS) } : (items[0] ?? UNKNOWN_EXPR);
  }

  /** A named type. With `at`, the offset of its last segment, it is also reported as a use. */
  namedType(path: string[], args: TypeRef[] = [], at?: number, kind: SiteKind = 'type'): TypeRef {
    const type: TypeRef = { kind: 'named', path, args, scope: this.scope };
    this.mention(path[0] ?? '');
    if (at !== undefined) this.site(kind, path.at(-1) ?? '', at, { kind: 'type', type });
    return type;
  }

  /** A type's text for display. */
  typeText(span: Span | undefined): string {
    return span ? this.oneLine(span.start, span.end, MAX_STRING_LENGTH) : '';
  }

  /** Reports a use of a name. References that turn out to mean a variable of a function are dropped. */
  site(kind: SiteKind, name: string, at: number, expr: Expr): void {
    this.sites.push({ kind, name: shorten(name, MAX_NAME_LENGTH), at, expr });
  }

  /** Visits code whose uses of names are reported in another way. */
  withoutSites<T>(visit: () => T): T {
    const count = this.sites.length;
    const result = visit();
    this.sites.length = count;
    return result;
  }

  finish(): ExtractedFacts {
    const { declarations, imports, tree } = this;
    this.locals.bind();
    if (this.options.mergesRedeclarations) mergeRedeclarations(declarations, this.homes);
    setHashes(declarations, this.bodyStarts, tree.tokens);
    for (const entry of imports) {
      if (entry.local && !(entry.flags & ImportFlag.NoBinding) && !this.mentioned.has(entry.local))
        entry.flags |= ImportFlag.Unused;
    }
    const headerEnd = declarations.find(({ kind }) => kind !== 'namespace')?.outerStart ?? Infinity;
    const isGenerated = tree.comments
      .slice(0, 30)
      .some((comment) => comment.start < headerEnd && GENERATED_MARK.test(this.text(comment).slice(0, 2000)));
    return {
      flags:
        this.flags | (isGenerated ? FileFlag.Generated : 0) | (/^#![ /]/.test(this.source) ? FileFlag.Executable : 0),
      packageName: this.packageName,
      summary: this.doc ? summaryOf(this.text(this.doc)) : '',
      lineStarts: this.lineStarts(),
      declarations,
      locals: this.locals.locals,
      imports,
      exports: this.exports,
      sites: this.sites.filter(
        ({ kind, expr }) =>
          kind !== 'reference' || expr.kind !== 'name' || !expr.bound || expr.bound.kind === 'declaration',
      ),
      problems: tree.problems,
    };
  }
}
