// The facts builder, with the state that only TypeScript or JavaScript needs during the walk.
import { FILE_SCOPE, Flag, type Declaration, type Expr, type SiteKind, type TypeRef } from '../../../facts/model.js';
import { FactsBuilder } from '../../../syntax/builder.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import { declarationExpr, implicitMember } from '../../../syntax/expressions.js';
import type { Block } from '../../../syntax/locals.js';
import type { Span, SyntaxNode, SyntaxTree } from '../../../syntax/tree.js';
import { isTypeDeclaration, startOf } from './nodes.js';

const NAME = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

export interface TypeScriptSpec extends DeclarationSpec {
  owner?: TypeRef | undefined;
  decorators?: Expr[] | undefined;
  /** The block of a function in which its name is visible. */
  localBlock?: Block | undefined;
}

/** Where a member goes. */
export type MemberOwner = Pick<TypeScriptSpec, 'parent' | 'owner' | 'flags'>;

/** What the statement around a declaration says about it. */
export interface StatementInfo {
  start: number;
  outerStart: number;
  flags: number;
  decorators: Expr[];
}

/** The file, namespace or function whose statements are being visited. */
export interface Frame {
  declaration: Declaration | undefined;
  isFunction: boolean;
  /** Where `var` declares. */
  block: Block;
  /** Where `this.x = ...` declares. */
  self: MemberOwner | undefined;
}

export class TypeScriptBuilder extends FactsBuilder {
  frame: Frame = { declaration: undefined, isFunction: false, block: this.block, self: undefined };
  /** The end of the innermost block or branch. */
  branchEnd = this.source.length;
  /** Inside `declare`. */
  isAmbient = false;
  /** The first declaration of each name at the top of the file. */
  readonly topLevel = new Map<string, Declaration>();
  /** The members of each object literal, by its index. */
  readonly objectMembers = new Map<number, Declaration[]>();
  /** The bases that code gives to constructor functions, which may be declared further down. */
  readonly prototypeBases: { name: string; base: TypeRef }[] = [];
  /** The fields that have neither a type nor an initialiser, by their class's index and their name. */
  readonly untypedFields = new Map<string, Declaration>();
  /** The scope that `infer` declares its variables in. */
  inferring: Declaration | undefined;
  /** Visits the markup for which the `null` at an offset stands in a component's code. */
  readonly embedded = new Map<number, () => void>();

  constructor(
    source: string,
    tree: SyntaxTree,
    readonly isJavaScript: boolean,
  ) {
    super(source, tree, { mergesRedeclarations: true });
  }

  /** The block in which a declaration made here is local, or undefined at the top of a file or namespace. */
  get localBlock(): Block | undefined {
    return this.frame.isFunction || this.block !== this.frame.block ? this.block : undefined;
  }

  /** What a bare name in an expression is. */
  valueNamed(span: Span): Expr {
    return this.name(span);
  }

  add(spec: TypeScriptSpec): Declaration {
    const declaration = this.declare(spec);
    // In `{ 'total': 1 }`, the name starts inside the quotes.
    if (
      spec.kind !== 'test' &&
      spec.name &&
      this.source.startsWith(spec.name, declaration.nameAt + 1) &&
      /['"]/.test(this.source.charAt(declaration.nameAt))
    )
      declaration.nameAt++;
    declaration.owner = spec.owner;
    if (spec.decorators) declaration.decorators = spec.decorators;
    if (spec.localBlock) this.bindDeclaration(declaration, undefined, spec.localBlock);
    const { parent, owner, flags, name } = declaration;
    if (parent === FILE_SCOPE && !owner && !(flags & Flag.Local) && !this.topLevel.has(name))
      this.topLevel.set(name, declaration);
    return declaration;
  }

  /** The parts that all declaration statements share. */
  declarationSpecOf(
    kind: TypeScriptSpec['kind'],
    node: SyntaxNode,
    { start, outerStart, flags, decorators }: StatementInfo,
  ): TypeScriptSpec {
    return {
      kind,
      span: { start, end: node.end },
      nameSpan: node.child('name'),
      flags,
      bodyStart: node.child('body')?.start,
      outerStart,
      doc: this.docBefore(outerStart),
      decorators,
      localBlock: this.localBlock,
    };
  }

  inFrame(declaration: Declaration, isFunction: boolean, self: MemberOwner | undefined, visit: () => void): void {
    const { frame, branchEnd } = this;
    this.inDeclaration(declaration, () => {
      this.frame = { declaration, isFunction, block: this.block, self };
      this.branchEnd = declaration.end;
      visit();
    });
    this.frame = frame;
    this.branchEnd = branchEnd;
  }

  inScope(node: SyntaxNode, visit: () => void): void {
    const { branchEnd } = this;
    this.branchEnd = node.end;
    if (this.frame.isFunction && node.children.some(isTypeDeclaration)) this.inBlockScope(node, visit);
    else this.inBlock(visit);
    this.branchEnd = branchEnd;
  }

  docBefore(offset: number): Span | undefined {
    return this.commentBefore(offset, '/**');
  }

  /** An object literal hands what is expected of it on to its members. */
  override expect(value: Expr, context: Expr): void {
    const isNew = value.kind === 'declaration' && !this.declarations[value.index]?.context;
    super.expect(value, context);
    for (const member of (isNew && this.objectMembers.get(value.index)) || []) {
      const expected: Expr = member.name ? implicitMember(context, member.name) : context;
      if (member.kind !== 'field') member.context ??= expected;
      else if (member.value) this.expect(member.value, expected);
    }
  }

  /** Reports the `total` of `order['total']` and of `Order['total']`, if that is what `key` is. */
  addQuotedMember(kind: SiteKind, object: Expr, key: SyntaxNode | undefined): void {
    const name = key?.type === 'string' ? this.unquoted(key) : '';
    if (key && NAME.test(name)) this.addSite(kind, name, key.start + 1, implicitMember(object, name));
  }

  /** Reports a member of an object literal as a use of the member that its place may expect. */
  addKey(member: Declaration): Declaration {
    if (NAME.test(member.name)) this.addSite('key', member.name, member.nameAt, declarationExpr(member));
    return member;
  }

  /** The segments of `a.b.c`, if the node is no more than that. */
  pathOf(node: SyntaxNode | undefined): string[] | undefined {
    switch (node?.type) {
      case 'identifier':
      case 'type_identifier':
        return [this.text(node)];
      case 'member_expression':
      case 'nested_identifier':
      case 'nested_type_identifier': {
        const path = this.pathOf(node.firstNamed);
        const last = node.lastNamed;
        return path && last && [...path, this.text(last)];
      }
      default:
        return undefined;
    }
  }

  /** A name, or a string without its quotes. */
  unquoted(node: SyntaxNode): string {
    const isQuoted = node.type === 'string' || node.type === 'template_string';
    return isQuoted ? this.source.slice(node.start + 1, node.end - 1) : this.text(node);
  }
}

export const statementInfoOf = (node: SyntaxNode, flags = 0): StatementInfo => ({
  start: startOf(node),
  outerStart: node.start,
  flags,
  decorators: [],
});
