import { FILE_SCOPE, Flag, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import { FactsBuilder, type DeclarationSpec } from '../../../syntax/builder.js';
import type { Block } from '../../../syntax/locals.js';
import type { Span, SyntaxNode, SyntaxTree } from '../../../syntax/tree.js';

export interface Spec extends DeclarationSpec {
  owner?: TypeRef | undefined;
  decorators?: Expr[] | undefined;
  /** The block of a function in which its name is visible. */
  home?: Block | undefined;
}

/** Where a member goes. */
export type Holder = Pick<Spec, 'parent' | 'owner' | 'flags'>;

/** What the statement around a declaration says about it. */
export interface Origin {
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
  self: Holder | undefined;
  returned: Expr[];
}

/** The state of the walk over one TypeScript or JavaScript file. */
export class Walk extends FactsBuilder {
  frame: Frame = { declaration: undefined, isFunction: false, block: this.block, self: undefined, returned: [] };
  /** The end of the innermost block or branch. */
  until = this.source.length;
  /** Inside `declare`. */
  isAmbient = false;
  /** The first declaration of each name at the top of the file. */
  readonly topLevel = new Map<string, Declaration>();
  /** The members of each object literal, by its index. */
  readonly objectMembers = new Map<number, Declaration[]>();
  /** The bases that code gives to constructor functions, which may be declared further down. */
  readonly inherited: { name: string; base: TypeRef }[] = [];
  /** Type variables in scope that belong to no declaration: those of `infer`, mapped types and function types. */
  readonly looseTypeNames: string[] = [];

  constructor(
    source: string,
    tree: SyntaxTree,
    readonly isJavaScript: boolean,
  ) {
    super(source, tree, { mergesRedeclarations: true });
  }

  /** The block in which a declaration made here is local, or undefined at the top of a file or namespace. */
  get home(): Block | undefined {
    return this.frame.isFunction || this.block !== this.frame.block ? this.block : undefined;
  }

  add(spec: Spec): Declaration {
    const declaration = this.declare(spec);
    declaration.owner = spec.owner;
    if (spec.decorators) declaration.decorators = spec.decorators;
    if (spec.home) {
      const { block } = this;
      this.block = spec.home;
      this.bindDeclaration(declaration);
      this.block = block;
    }
    const { parent, owner, flags, name } = declaration;
    if (parent === FILE_SCOPE && !owner && !(flags & Flag.Local) && !this.topLevel.has(name))
      this.topLevel.set(name, declaration);
    return declaration;
  }

  /** The parts that all declaration statements share. */
  specOf(kind: Spec['kind'], node: SyntaxNode, { start, outerStart, flags, decorators }: Origin): Spec {
    return {
      kind,
      span: { start, end: node.end },
      nameSpan: node.child('name'),
      flags,
      bodyStart: node.child('body')?.start,
      outerStart,
      doc: this.docBefore(outerStart),
      decorators,
      home: this.home,
    };
  }

  inFrame(declaration: Declaration, isFunction: boolean, self: Holder | undefined, visit: (frame: Frame) => void) {
    const { frame, until } = this;
    this.within(declaration, () => {
      this.frame = { declaration, isFunction, block: this.block, self, returned: [] };
      this.until = declaration.end;
      visit(this.frame);
    });
    this.frame = frame;
    this.until = until;
  }

  inScope(node: Span, visit: () => void): void {
    const { until } = this;
    this.until = node.end;
    this.inBlock(visit);
    this.until = until;
  }

  docBefore(offset: number): Span | undefined {
    return this.commentBefore(offset, '/**');
  }

  /** What a name means in the blocks around this point, as far as they have been visited. */
  localMeaning(name: string): 'variable' | 'declared' | undefined {
    for (let block: Block | undefined = this.block; block; block = block.parent) {
      const first = block.variables?.get(name)?.[0];
      if (first) return first.meaning ? 'declared' : 'variable';
    }
    return undefined;
  }

  /** An object literal hands what is expected of it on to its members. */
  override expect(value: Expr, context: Expr): void {
    const isNew = value.kind === 'declaration' && !this.declarations[value.index]?.context;
    super.expect(value, context);
    for (const member of (isNew && this.objectMembers.get(value.index)) || []) {
      const expected: Expr = member.name ? { kind: 'member', object: context, name: member.name } : context;
      if (member.kind !== 'field') member.context ??= expected;
      else if (member.value) this.expect(member.value, expected);
    }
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

export const originOf = (node: SyntaxNode, flags = 0): Origin => ({
  start: startOf(node),
  outerStart: node.start,
  flags,
  decorators: [],
});

/** Where a declaration starts, after its decorators. */
export function startOf(node: SyntaxNode): number {
  for (const child of node.children) if (child.type !== 'decorator') return child.start;
  return node.start;
}

export const valueOf = ({ index }: Declaration): Expr => ({ kind: 'declaration', index });

export const typed = (type: TypeRef): Expr => ({ kind: 'typed', type });

/** What a node holds if it only adds parentheses or a word about the type. */
export function wrappedBy(node: SyntaxNode): SyntaxNode | undefined {
  switch (node.type) {
    case 'parenthesized_expression':
    case 'as_expression':
    case 'satisfies_expression':
    case 'non_null_expression':
      return node.firstNamed;
    case 'type_assertion':
      return node.lastNamed;
    default:
      return undefined;
  }
}

export function unwrapped(node: SyntaxNode): SyntaxNode {
  const inner = wrappedBy(node);
  return inner ? unwrapped(inner) : node;
}

export const isFunctionLiteral = ({ type }: SyntaxNode): boolean =>
  type === 'arrow_function' || type === 'function_expression' || type === 'generator_function';
