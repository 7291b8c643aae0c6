// Collects one file's facts. An extractor walks the tree once, in source order, and reports what it meets.
// Each language extends the builder with the state of its own walk, in its `extract/builder.ts`.
import { shorten } from '../base/text.js';
import {
  FILE_SCOPE,
  Flag,
  ImportFlag,
  UNKNOWN_EXPR,
  WHOLE_MODULE,
  isFunctionKind,
  type Alias,
  type CallExpr,
  type Declaration,
  type Export,
  type Expr,
  type ExtractedFacts,
  type Handover,
  type Import,
  type Initialiser,
  type MemberExpr,
  type NameExpr,
  type Parameter,
  type Shorthand,
  type Site,
  type SiteKind,
  type TypeRef,
  type WordFacts,
} from '../facts/model.js';
import {
  createDeclaration,
  createParameter,
  mergeRedeclarations,
  setHashes,
  type DeclarationSpec,
} from './declarations.js';
import { summaryOf } from './docs.js';
import {
  ANY_ARGUMENTS,
  declarationExpr,
  eitherExpr,
  implicitMember,
  isTemplate,
  operatorExpr,
  typeExpr,
  typed,
  typedIfKnown,
} from './expressions.js';
import { headerFlagsOf } from './file-flags.js';
import { LocalTable, usesVariable, type Assignment, type Block } from './locals.js';
import { SourceText, type Identifier } from './source-text.js';
import { TextMap } from './text-map.js';
import type { Span, SyntaxTree } from './tree.js';

const MAX_NAME_LENGTH = 400;
const MAX_ARGUMENTS = 64;
/** How a type's own name is reported. With `none`, the caller reports it: the `T` of `new T()` is a call. */
export type SiteKindOrNone = SiteKind | 'none';

/** With its place, unless the source does not spell it out there. */
type VariableName = Identifier | string;

/** The places of an import's or export's names default to `at`. */
type WithDefaultPlaces<T, Places extends keyof T> = Omit<T, Places> & Partial<Pick<T, Places>>;

export interface BuilderOptions {
  /** Whether declarations of one name in one block are one symbol, as overload signatures and redefinitions are. */
  mergesRedeclarations?: boolean;
  /** The file's real text, if parts of the source have been blanked. */
  original?: string;
}

export class FactsBuilder extends SourceText {
  readonly declarations: Declaration[] = [];
  readonly imports: Import[] = [];
  readonly exports: Export[] = [];
  readonly shorthands: Shorthand[] = [];
  readonly renamedMembers: Alias[] = [];
  readonly initialisers: Initialiser[] = [];
  readonly handovers: Handover[] = [];
  /** What is prose although it is no comment: a docstring, the title of a test, `#region Totals`. */
  readonly docstrings: Span[] = [];
  flags = 0;
  packageName = '';
  /** The file's own documentation. */
  doc: Span | undefined;
  /** The index of the innermost declaration, which may be a `block`. */
  scope = FILE_SCOPE;
  /** The innermost block. Keep one to declare a variable in it later, as `var` does. */
  block: Block = { parent: undefined, isFunction: false, variables: undefined };
  private readonly sites: Site[] = [];
  private readonly locals = new LocalTable();
  private readonly bodyStarts: number[] = [];
  private readonly declaringBlocks: (Block | undefined)[] = [];
  private readonly usedNames = new Set<string>();
  private readonly nonSymbols: Span[] = [];
  private readonly variableOffsets: number[] = [];
  private readonly keywordOffsets = new Map<Expr, number>();
  private results: Expr[] = [];

  constructor(
    source: string,
    tree: SyntaxTree,
    private readonly options: BuilderOptions = {},
  ) {
    super(source, tree);
  }

  /** The declaration being visited, whichever of its blocks that is in. */
  get currentDeclaration(): Declaration | undefined {
    let around = this.scope === FILE_SCOPE ? undefined : this.declarations[this.scope];
    while (around?.kind === 'block') around = this.declarations[around.parent];
    return around;
  }

  /** The declarations around this place, innermost first. */
  *enclosingDeclarations(): Generator<Declaration> {
    for (let around = this.currentDeclaration; around; around = this.declarations[around.parent]) yield around;
  }

  /** Whether a declaration around this place has a type parameter of this name. */
  isTypeParameter(name: string): boolean {
    for (const { generics } of this.enclosingDeclarations())
      if (generics.some((each) => each.name === name)) return true;
    return false;
  }

  /** Adds a declaration. The caller then fills in its parameters, types and so on, inside `inDeclaration`. */
  declare(spec: DeclarationSpec): Declaration {
    const declaration = createDeclaration(this, spec, this.declarations.length, spec.parent ?? this.scope);
    this.declarations.push(declaration);
    this.bodyStarts.push(spec.bodyStart ?? spec.span.end);
    this.declaringBlocks.push(spec.parent === undefined ? this.block : undefined);
    return declaration;
  }

  /**
   * Makes a declaration that stands in a function visible by its name in a block: everywhere in it,
   * or only after `from` if that is given.
   */
  bindDeclaration(declaration: Declaration, from?: number, block = this.block): void {
    declaration.flags |= Flag.Local;
    const meaning = declarationExpr(declaration);
    this.locals.define(block, declaration.name, { meaning, from: from ?? 0, shadows: from !== undefined });
  }

  /** Gives a declaration its type, with the text that shows it. */
  setType(declaration: Declaration, type: TypeRef, written: Span | undefined): void {
    declaration.type = type;
    declaration.typeText = this.typeText(written);
  }

  /** Adds a member of the enum that is being visited, as a value of that enum. */
  declareEnumMember(spec: DeclarationSpec): Declaration & { type: TypeRef } {
    const typeText = this.currentDeclaration?.name ?? '';
    const type = this.namedType([typeText]);
    return Object.assign(this.declare(spec), { type, typeText });
  }

  /** Gives a field or constant its initialiser. */
  setInitialiser(declaration: Declaration, value: Expr): void {
    declaration.value = value;
    if (declaration.type) this.expect(value, typedIfKnown(declaration.type));
  }

  /** Visits the inside of a declaration: its generics, parameters, members and body. */
  inDeclaration<T>(declaration: Declaration, visit: () => T): T {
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

  /** Visits a function literal, whose value is what it returns unless it declares a result. */
  inClosure(closure: Declaration, visit: () => void): Expr {
    const results = this.collectResults(() => this.inDeclaration(closure, visit));
    if (!closure.type && results.length > 0) closure.value = this.either(results);
    return declarationExpr(closure);
  }

  /** The values that `visit` reports with `addResult`. The code around it does not see them. */
  collectResults(visit: () => void): Expr[] {
    const outer = this.results;
    const results: Expr[] = (this.results = []);
    visit();
    this.results = outer;
    return results;
  }

  /** Reports what the function being visited returns: `return value`. */
  addResult(value: Expr): void {
    const type = this.currentDeclaration?.type;
    if (type) this.expect(value, typedIfKnown(type));
    // A declared `string` does not say which URL a function builds.
    if (!type || isTemplate(value)) this.results.push(value);
  }

  inBlock<T>(visit: () => T): T {
    const { block } = this;
    this.block = { parent: block, isFunction: false, variables: undefined };
    const result = visit();
    this.block = block;
    return result;
  }

  /**
   * Visits a block that declares or imports names which the resolver looks up. It is a scope of its own, so that in
   * `{ struct A; } { struct A; }` each A is seen in its block alone.
   */
  inBlockScope<T>(span: Span, visit: () => T): T {
    return this.inDeclaration(this.declare({ kind: 'block', span }), visit);
  }

  /** Adds a parameter to the declaration being visited, binds its name, and returns its value for a pattern to take apart. */
  addParameter(variable: VariableName, parts?: Partial<Parameter>): Expr {
    const name = this.nameOfVariable(variable);
    const position = this.currentDeclaration?.parameters.push(createParameter(name, parts));
    if (position === undefined) return UNKNOWN_EXPR;
    const expr: Expr = { kind: 'parameter', declaration: this.scope, position: position - 1 };
    if (name) this.locals.define(this.block, name, { type: parts?.type, value: expr, from: 0 });
    return expr;
  }

  /** Declares a variable of a function, or assigns to one where assigning declares. Call it in source order. */
  defineVariable(variable: VariableName, assignment: Omit<Assignment, 'meaning'>, block = this.block): void {
    if (assignment.type && assignment.value) this.expect(assignment.value, typed(assignment.type));
    this.locals.define(block, this.nameOfVariable(variable), assignment);
  }

  /** Declares a variable that exists from `from` to the end of the block: `let x = 1;`. */
  declareVariable(variable: VariableName, from: number, type: TypeRef | undefined, value?: Expr): void {
    const name = this.nameOfVariable(variable);
    if (name !== '_') this.defineVariable(name, { type, value, from, shadows: true });
  }

  private nameOfVariable(variable: VariableName): string {
    if (typeof variable === 'string') return variable;
    this.variableOffsets.push(variable.at);
    return variable.name;
  }

  /** Says that the words in a span mean no symbol: a label, a type parameter, the path of a module. */
  markNonSymbol(span: Span | undefined): void {
    if (span) this.nonSymbols.push(span);
  }

  /** A nameless variable that holds a value, by which a part of an expression can refer to the whole. */
  protected temporary(value: Expr): Expr {
    return { kind: 'local', index: this.locals.locals.push({ type: undefined, value }) - 1 };
  }

  /** What a name means in a block and those around it, as far as they have been visited. */
  localMeaning(name: string, innermost = this.block): 'variable' | 'declared' | undefined {
    for (let block: Block | undefined = innermost; block; block = block.parent) {
      const first = block.variables?.get(name)?.[0];
      if (first) return first.meaning ? 'declared' : 'variable';
    }
    return undefined;
  }

  /** Says that in a block a name means no variable of the blocks around it. */
  hideVariable(name: string, block: Block): void {
    this.locals.define(block, name, { meaning: 'outer', from: 0 });
  }

  /** Assigns to a variable that is declared elsewhere. It has certainly happened from `from` up to `until`. */
  reassignVariable(name: string, value: Expr, from: number, until: number): void {
    this.locals.reassign(this.block, name, { value, from, until });
  }

  /** Says that in `[from, until)` a variable or member is (or is not) of the type of `to`. Call it before visiting that range. */
  narrow(subject: Expr, to: Expr, from: number, until: number, negated = false): void {
    this.locals.narrowings.add(subject, { to, negated, from, until });
  }

  /** Tells a closure, an object literal or a call that takes one what its place expects. Arguments and typed variables are told already. */
  expect(value: Expr, context: Expr): void {
    if (value.kind === 'keyword') this.expect(value.value, context);
    else if (value.kind === 'either') for (const item of value.items) this.expect(item, context);
    else if (value.kind === 'list') for (const item of value.items) this.expect(item, operatorExpr('element', context));
    else if (value.kind === 'declaration') {
      const declaration = this.declarations[value.index];
      if (declaration) declaration.context ??= context;
    } else if ((value.kind === 'call' || value.kind === 'new') && context.kind === 'typed') {
      if (value.args.some(({ kind }) => kind === 'declaration')) value.expectedType ??= context.type;
    }
  }

  addImport(entry: WithDefaultPlaces<Omit<Import, 'scope'>, 'nameAt' | 'localAt'>): void {
    const { module, name, local, flags, at, nameAt = at, localAt = nameAt, statementAt } = entry;
    this.imports.push({ module, name, local, flags, scope: this.scope, at, nameAt, localAt, statementAt });
    const isInner = this.scope !== FILE_SCOPE && entry.local !== '' && !(entry.flags & ImportFlag.NoBinding);
    if (isInner) this.locals.define(this.block, entry.local, { meaning: 'outer', from: 0 });
  }

  /** An import that only loads a module: `#include "a.h"`, `require 'a'`. */
  addUnboundImport(module: string, flags: number, at: number, statementAt = at): void {
    this.addImport({ module, name: WHOLE_MODULE, local: '', flags: flags | ImportFlag.NoBinding, at, statementAt });
  }

  addExport({ name, value, at, nameAt = at, valueAt = at }: WithDefaultPlaces<Export, 'nameAt' | 'valueAt'>): void {
    this.exports.push({ name, value, at, nameAt, valueAt });
  }

  /** A name that may mean a variable. */
  name(span: Span, name = this.text(span)): NameExpr {
    const expr = this.nonLocalName(name);
    this.locals.useName(expr, this.block, span.start);
    return expr;
  }

  /** A name that no variable can hide, such as that of a called method in Java. */
  nonLocalName(name: string): NameExpr {
    this.markNameUsed(name);
    return { kind: 'name', name, scope: this.scope, bound: undefined };
  }

  /** `a.b.c` where no variable can hide a, without a site. */
  dottedName([first = '', ...rest]: string[]): Expr {
    return rest.reduce<Expr>(implicitMember, this.nonLocalName(first));
  }

  /** Keeps the import of this name from counting as unused, for a use that is no expression or type. */
  markNameUsed(name: string): void {
    this.usedNames.add(name);
  }

  /** Counts every word in the first group of each match as used: `{@link Store#save}`. */
  markNamesInDocLinksUsed(link: RegExp): void {
    if (this.imports.length === 0) return;
    for (const comment of this.tree.comments) {
      for (const [, target = ''] of this.text(comment).matchAll(link)) {
        for (const word of target.split(/[^\p{L}\p{N}_$]+/u)) this.markNameUsed(word);
      }
    }
  }

  member(object: Expr, span: Span, name = this.text(span)): MemberExpr {
    const expr: MemberExpr = { kind: 'member', object, name, bound: undefined };
    this.locals.useMember(expr, span.start);
    return expr;
  }

  /** The expression only: report it with `addCall` too, unless it stands for something that the source does not spell out. */
  call(callee: Expr, allArgs: Expr[], typeArgs: TypeRef[] = [], kind: CallExpr['kind'] = 'call'): CallExpr {
    const args = allArgs.length > MAX_ARGUMENTS ? [...allArgs.slice(0, MAX_ARGUMENTS), ANY_ARGUMENTS] : allArgs;
    const call: CallExpr = { kind, callee, args, typeArgs, resultCount: undefined };
    for (const arg of allArgs) {
      const at = arg.kind === 'keyword' ? this.keywordOffsets.get(arg) : undefined;
      if (arg.kind === 'keyword' && at !== undefined) this.addKeyword({ name: arg.name, at }, call);
    }
    args.forEach((arg, position) => {
      if (arg.kind === 'declaration' || arg.kind === 'keyword' || arg.kind === 'list' || arg.kind === 'either') {
        this.expect(arg, { kind: 'expected', call, position });
      }
    });
    return call;
  }

  protected addKeyword({ name, at }: Identifier, call: CallExpr): void {
    this.addSite('key', name, at, { kind: 'keyword', name, value: call });
  }

  construction(callee: Expr, args: Expr[]): CallExpr {
    return this.call(callee, args, [], 'new');
  }

  /** One of several values: the branches of a conditional, or all that a function returns. */
  either(items: Expr[]): Expr {
    return eitherExpr(items);
  }

  /** A named type. With `at`, the offset of its last segment, it is also reported as a use. */
  namedType(path: string[], args: TypeRef[] = [], at?: number, kind: SiteKindOrNone = 'type'): TypeRef {
    const type: TypeRef = { kind: 'named', path, args, scope: this.scope };
    this.markNameUsed(path[0] ?? '');
    if (at === undefined) return type;
    this.addQualifiers(path.slice(0, -1), at);
    if (kind !== 'none') this.addSite(kind, path.at(-1) ?? '', at, typeExpr(type));
    return type;
  }

  /** Reports the `a` and `b` of `a.b.C`, as far as they are written just before `end`. */
  addQualifiers(qualifiers: readonly string[], end: number): void {
    if (qualifiers.length === 0) return;
    const offsets = this.offsetsOfPath(qualifiers, end);
    let expr: Expr | undefined;
    qualifiers.forEach((name, i) => {
      expr = expr ? implicitMember(expr, name) : { kind: 'name', name, scope: this.scope, bound: undefined };
      const at = offsets[i];
      if (at !== undefined) this.addSite('qualifier', name, at, expr);
    });
  }

  arrayOf(element: TypeRef): TypeRef {
    return this.namedType(['Array'], [element]);
  }

  /** Reports a use of a name. References that turn out to mean a variable of a function are dropped. */
  addSite(kind: SiteKind, name: string, at: number, expr: Expr): void {
    this.sites.push({ kind, name: shorten(name, MAX_NAME_LENGTH), at, expr });
  }

  /** Reports a use of a name that is not a call. */
  addReference({ name, at }: Identifier, expr: Expr): Expr {
    this.addSite('reference', name, at, expr);
    return expr;
  }

  /** Reports a member that a literal of a written type gives a value: the `x` of `Point { x: 1 }`. */
  addWrite({ name, at }: Identifier, expr: Expr): Expr {
    this.addSite('write', name, at, expr);
    return expr;
  }

  /** Says that the name, member or tuple of them that was just visited is assigned to. */
  markWritten(target: Expr): Expr {
    if (target.kind === 'tuple') for (const item of target.items) this.markWritten(item);
    if (target.kind !== 'name' && target.kind !== 'member') return target;
    const site = this.sites.findLast(({ expr }, place) => expr === target || place < this.sites.length - MAX_ARGUMENTS);
    if (site?.expr === target && site.kind === 'reference') site.kind = 'write';
    return target;
  }

  /** A named argument. It is reported once its call is made. */
  keywordArgument({ name, at }: Identifier, value: Expr): Expr {
    const argument: Expr = { kind: 'keyword', name, value };
    this.keywordOffsets.set(argument, at);
    return argument;
  }

  /** Reports a call or construction. */
  addCall({ name, at }: Identifier, call: CallExpr): CallExpr {
    this.addSite('call', name, at, call);
    return call;
  }

  /** Visits code whose uses of names are reported in another way. */
  withoutSites<T>(visit: () => T): T {
    const count = this.sites.length;
    const result = visit();
    this.sites.length = count;
    return result;
  }

  /** Visits code whose names are no uses, though a rename must find them. */
  asRepeats(visit: () => void): void {
    const count = this.sites.length;
    visit();
    for (const site of this.sites.slice(count)) site.kind = 'repeat';
  }

  finish(): ExtractedFacts {
    const { declarations, imports, tree } = this;
    this.locals.bind();
    if (this.options.mergesRedeclarations) mergeRedeclarations(declarations, this.declaringBlocks);
    setHashes(declarations, this.bodyStarts, tree.tokens);
    for (const entry of imports) {
      if (entry.local && !(entry.flags & ImportFlag.NoBinding) && !this.usedNames.has(entry.local))
        entry.flags |= ImportFlag.Unused;
    }
    return {
      flags: this.flags | headerFlagsOf(this, declarations),
      packageName: this.packageName,
      summary: this.doc ? summaryOf(this.text(this.doc)) : '',
      lineStarts: this.lineStarts(),
      declarations,
      locals: this.locals.locals,
      imports,
      exports: this.exports,
      sites: this.sites.filter((site) => !usesVariable(site)),
      shorthands: this.shorthands,
      aliases: this.renamedMembers,
      initialisers: this.initialisers,
      handovers: this.handovers,
      words: this.mapWords(),
      problems: tree.problems,
    };
  }

  private mapWords(): WordFacts {
    const { tree } = this;
    const map = new TextMap(this.options.original ?? this.source);
    map.setStrings(tree.strings);
    map.setComments(tree.comments);
    map.setComments(this.docstrings);
    for (const at of tree.keywords) map.explain(at);
    // Where the grammar has failed, a name may have been taken for a keyword.
    map.setUnread(tree.problems);
    map.explainAll(this.nonSymbols);
    for (const at of this.variableOffsets) map.explain(at);
    this.locals.forEachBound((at) => map.explain(at));
    map.explainNames(this.sites, this.declarations, this.imports, this.exports);
    return map.finish();
  }
}
