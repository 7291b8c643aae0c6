// The facts builder, with the state that only Python needs during the walk.
import { Flag, type CallExpr, type Expr, type Declaration } from '../../../facts/model.js';
import { FactsBuilder } from '../../../syntax/builder.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { Block } from '../../../syntax/locals.js';
import { parseRespelled } from '../../../syntax/respelling.js';
import type { Parse, SyntaxNode } from '../../../syntax/tree.js';
import { RESPELLINGS } from './respellings.js';

/** The module, class or function whose statements are being visited. */
export interface Frame {
  /** What a generator gives its caller. */
  yielded?: Expr[];
  kind: 'module' | 'class' | 'function';
  declaration: Declaration | undefined;
  block: Block;
  /** In a method and the functions in it: what it calls `self`, and its class. */
  receiver: { name: string; owner: Declaration } | undefined;
  /** The names of its `global` and `nonlocal` statements. */
  outerNames: Map<string, 'global' | 'nonlocal'> | undefined;

  /** The end of the statement block being visited, unless that is the body itself. */
  branchEnd: number | undefined;
}

/** The usual last parts of a Django query's keyword, as in `name__startswith`. They say how to compare and are no fields. */
const LOOKUPS = new Set('exact iexact contains icontains in gt gte lt lte startswith endswith isnull range'.split(' '));

export class PythonBuilder extends FactsBuilder {
  frame = this.newFrame('module', undefined);
  /** What the statements around an import say about it. */
  importFlags = 0;
  /** The original names behind `from a import b as c`. */
  readonly aliases = new Map<string, string>();
  readonly typeVariables = new Map<string, Declaration>();

  constructor(
    source: string,
    readonly parse: Parse,
  ) {
    super(source, parseRespelled(source, parse, RESPELLINGS), { mergesRedeclarations: true });
  }

  inFrame(kind: Frame['kind'], declaration: Declaration, visit: (frame: Frame) => void): void {
    const outer = this.frame;
    this.inDeclaration(declaration, () => {
      this.frame = this.newFrame(kind, declaration, outer.receiver);
      visit(this.frame);
    });
    this.frame = outer;
  }

  /** Makes a function or type that stands in a function visible there. */
  bindIfLocal(declaration: Declaration): void {
    if (this.frame.kind !== 'function') return;
    declaration.flags &= ~Flag.Public;
    this.bindDeclaration(declaration, this.block.variables?.has(declaration.name) ? declaration.start : undefined);
  }

  /** The segments of `a.b.c`, if the node is no more than that. */
  pathOf(node: SyntaxNode | undefined): string[] | undefined {
    switch (node?.type) {
      case 'identifier':
        return [this.text(node)];
      case 'type':
        return this.pathOf(node.firstNamed);
      case 'attribute':
      case 'member_type': {
        const path = this.pathOf(node.firstNamed);
        const last = node.lastNamed;
        return path && last && [...path, this.text(last)];
      }
      default:
        return undefined;
    }
  }

  /** The name that a library gave to what is written `name`, `module.name` or under an alias. */
  originalName(node: SyntaxNode | undefined): string {
    if (node?.type === 'identifier') return this.aliases.get(this.text(node)) ?? this.text(node);
    if (node?.type === 'type') return this.originalName(node.firstNamed);
    const last = node?.type === 'attribute' || node?.type === 'member_type' ? node.lastNamed : undefined;
    return last ? this.text(last) : '';
  }

  private newFrame(kind: Frame['kind'], declaration: Declaration | undefined, receiver?: Frame['receiver']): Frame {
    return { kind, declaration, block: this.block, receiver, outerNames: undefined, branchEnd: undefined };
  }

  /** In `filter(author__name="A")`, each part may name a field. Its site has the keyword up to that part. */
  protected override addKeyword({ name, at }: Identifier, call: CallExpr): void {
    super.addKeyword({ name, at }, call);
    const parts = /^[^_].*__[^_]/.test(name) ? name.split('__') : [];
    let offset = 0;
    for (const part of parts) {
      if (part && !LOOKUPS.has(part))
        this.addSite('key', part, at + offset, {
          kind: 'keyword',
          name: name.slice(0, offset + part.length),
          value: call,
        });
      offset += part.length + '__'.length;
    }
  }
}
