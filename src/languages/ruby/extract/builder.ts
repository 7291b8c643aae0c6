// The facts builder, with the state that only Ruby needs during the walk.
import { FILE_SCOPE, Flag, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import { FactsBuilder } from '../../../syntax/builder.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import { implicitMember } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { Span, SyntaxNode, SyntaxTree } from '../../../syntax/tree.js';
import { Heredocs } from './heredocs.js';
import { Mark, markExpr, pathOf } from './marks.js';

/** What `private` and `module_function` have said about the methods below them. */
interface Defaults {
  visibility: number;
  isModuleFunction: boolean;
}

/** The method being visited. Its blocks share it, since `return` and `yield` in a block are the method's. */
export interface Running {
  declaration: Declaration;
  results: Expr[];
  yields: Expr[][];
}

export interface Frame {
  /** The class or module that a constant is declared in. */
  namespace: Declaration | undefined;
  /** The class, module, reopening or group of tests that `def` and the macros add to. */
  holder: Declaration | undefined;
  /** Set in `class << self`. */
  definesStatics: boolean;
  /** Whether `self` is the class, and not an instance of it. */
  isOnClass: boolean;
  /** Set in `included do` and `class_methods do`, which run for each class that includes the holder. */
  isForIncluders: boolean;
  /** Set in `RSpec.configure do`. */
  configuresTests?: boolean;
  defaults: Defaults;
  method: Running | undefined;
  /** What `described_class` stands for. */
  described: Expr | undefined;
}

/** A name as a symbol or a string spells it. */
export type WrittenName = Span & Identifier;

export const publicDefaults = (): Defaults => ({ visibility: Flag.Public, isModuleFunction: false });

const KEYWORD =
  /(?:BEGIN|END|alias|and|begin|break|case|class|def|defined|do|else|elsif|end|ensure|false|for|if|in|module|next|nil|not|or|redo|rescue|retry|return|self|super|then|true|undef|unless|until|when|while|yield)\b(?!:)/y;
const MAGIC_COMMENT = /^#(?:!| *(?:frozen_string_literal|(?:en)?coding|typed|rubocop|standard):| *-\*-)/;

export class RubyBuilder extends FactsBuilder {
  frame: Frame = {
    ...{ namespace: undefined, holder: undefined, method: undefined, described: undefined },
    ...{ definesStatics: false, isOnClass: false, isForIncluders: false, defaults: publicDefaults() },
  };
  /** The end of the branch being visited, beyond which its assignments may not have happened. */
  branchEnd: number | undefined;
  /** Set while the arguments of a macro are visited, whose lambdas run on an instance or on the class. */
  lambdasRunOn: 'instance' | 'class' | undefined;
  /** What `it` and `_1` stand for. */
  implicitParameter: ((position: number) => Expr) | undefined;
  readonly heredocs: Heredocs;
  /** The methods declared so far, by holder and name, for `private :name`. */
  private readonly methods = new Map<string, Declaration[]>();

  constructor(source: string, tree: SyntaxTree) {
    // The grammar's names for constants and hash keys make the tree take them for keywords.
    const isKeyword = (at: number) => ((KEYWORD.lastIndex = at), KEYWORD.test(source));
    super(source, { ...tree, keywords: tree.keywords.filter(isKeyword) });
    this.heredocs = new Heredocs(tree.root);
  }

  get self(): Expr {
    return { kind: 'self', scope: this.scope };
  }

  inFrame<T>(changes: Partial<Frame>, visit: () => T): T {
    const { frame, lambdasRunOn } = this;
    this.frame = { ...frame, ...changes };
    this.lambdasRunOn = undefined;
    const result = visit();
    this.frame = frame;
    this.lambdasRunOn = lambdasRunOn;
    return result;
  }

  /** Visits the inside of a `def`, `class` or `module`, which sees no variable of the code around it. */
  inOwnScope<T>(declaration: Declaration | undefined, changes: Partial<Frame>, visit: () => T): T {
    const { block, scope, branchEnd, implicitParameter } = this;
    this.scope = declaration?.index ?? scope;
    this.block = { parent: undefined, isFunction: true, variables: undefined };
    this.branchEnd = this.implicitParameter = undefined;
    const result = this.inFrame(changes, visit);
    this.block = block;
    this.scope = scope;
    this.branchEnd = branchEnd;
    this.implicitParameter = implicitParameter;
    return result;
  }

  inBranch<T>(end: number, visit: () => T): T {
    const { branchEnd } = this;
    this.branchEnd = end;
    const result = visit();
    this.branchEnd = branchEnd;
    return result;
  }

  /** Declares a method of the holder, with the visibility and the side that its place gives it. */
  declareMethod(spec: DeclarationSpec, isStatic = this.frame.definesStatics): Declaration {
    const { holder, defaults, definesStatics, isForIncluders, method } = this.frame;
    // `private` says nothing about `def self.name`.
    const followsDefaults = isStatic === definesStatics && !method;
    const flags = (spec.flags ?? 0) | (followsDefaults ? defaults.visibility : Flag.Public);
    const declaration = this.declare({
      ...spec,
      kind: holder ? spec.kind : 'function',
      flags: isStatic && holder ? flags | Flag.Static : flags,
      parent: holder?.index ?? FILE_SCOPE,
    });
    if (followsDefaults && defaults.isModuleFunction) declaration.decorators.push(markExpr(Mark.BothSides));
    if (isStatic && isForIncluders) declaration.decorators.push(markExpr(Mark.ForIncluders));
    const key = `${holder?.index} ${declaration.name}`;
    this.methods.set(key, [...(this.methods.get(key)?.slice(-3) ?? []), declaration]);
    return declaration;
  }

  /** The holder's latest methods of a name. */
  methodsNamed(name: string): readonly Declaration[] {
    return this.methods.get(`${this.frame.holder?.index} ${name}`) ?? [];
  }

  /** A method that is called on the holder's instances or on the holder itself, whatever `self` is here. */
  methodOfHolder(name: string, isStatic: boolean): Expr {
    const { self, frame } = this;
    return implicitMember(frame.isOnClass && !isStatic ? this.instanceOf(self) : self, name);
  }

  instanceOf(type: Expr): Expr {
    return { kind: 'operator', operator: 'instance', operand: type };
  }

  /** The class or module that an expression names, if it is a constant. */
  typeNamedBy(expr: Expr | undefined): TypeRef | undefined {
    const path = pathOf(expr);
    return path && this.namedType(path);
  }

  /** The comment above a statement, without the lines that speak to the interpreter or to a linter. */
  docBefore({ start }: Span): Span | undefined {
    const doc = this.commentBefore(start, '#');
    const first = doc && this.commentsIn(doc.start, doc.end).find((line) => !MAGIC_COMMENT.test(this.text(line)));
    return first && { start: first.start, end: doc.end };
  }

  /** The name in `:name`, `"name"` or an item of `%i[name]`, with where it stands. */
  nameIn(node: SyntaxNode | undefined): WrittenName | undefined {
    const [only, ...others] = node?.type === 'simple_symbol' ? [node] : (node?.namedChildren ?? []);
    if (!only || others.length > 0 || (only.type !== 'string_content' && only !== node)) return undefined;
    if (node?.type === 'regex' || node?.type === 'subshell') return undefined;
    const span = { start: only === node ? only.start + 1 : only.start, end: only.end };
    return { start: span.start, end: span.end, name: this.text(span), at: span.start };
  }
}

/** The named children that have a value. The text of a heredoc may stand between any two. */
export const operandsOf = (node: SyntaxNode | undefined): SyntaxNode[] =>
  node?.children.filter(({ named, type }) => named && type !== 'heredoc_body') ?? [];
