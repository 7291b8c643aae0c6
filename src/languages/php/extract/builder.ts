// The facts builder, with the state that only PHP needs during the walk.
import { FILE_SCOPE, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import { FactsBuilder } from '../../../syntax/builder.js';
import type { Block } from '../../../syntax/locals.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { Span, SyntaxTree } from '../../../syntax/tree.js';

/** PHP keeps the names of these three apart. */
export type NameKind = 'class' | 'function' | 'const';

/** The namespace being visited, with the full name that each `use` gives a short one. */
export interface NameScope {
  index: number;
  path: readonly string[];
  aliases: Record<NameKind, Map<string, readonly string[]>>;
}

/** The class, interface, trait or enum being visited. */
export interface ClassScope {
  declaration: Declaration;
  /** What `self` and `parent` mean, where that is fixed. */
  self: TypeRef | undefined;
  parent: TypeRef | undefined;
  /** What its methods put into each property. */
  assigned: Map<string, Expr[]>;
}

export const nameScopeOf = (index: number, path: readonly string[]): NameScope => ({
  index,
  path,
  aliases: { class: new Map(), function: new Map(), const: new Map() },
});

export class PhpBuilder extends FactsBuilder {
  names = nameScopeOf(FILE_SCOPE, []);
  class: ClassScope | undefined;
  /** The block that holds the variables of the function being visited. PHP has no others. */
  variables: Block = this.block;
  /** The end of the innermost branch or loop. */
  branchEnd = this.source.length;
  /** Inside an `if` or a function, where a declaration may have variants. */
  isConditional = false;
  /** The types that `@var` gives to variables in the statement being visited. */
  hints: ReadonlyMap<string, TypeRef> | undefined;

  constructor(source: string, tree: SyntaxTree) {
    super(source, tree, { mergesRedeclarations: true });
  }

  docBefore(offset: number): Span | undefined {
    return this.commentBefore(offset, '/**', 1);
  }

  /** The `total` of `$total`. */
  variableName({ start, end }: Span): Identifier {
    return this.identifier({ start: this.source.indexOf('$', start) + 1, end });
  }

  assign(variable: Identifier, given: Expr, from: number): void {
    const hint = this.hints?.get(variable.name);
    const value: Expr = hint ? { kind: 'typed', type: hint } : given;
    // Until then, a closure's variable is the one that it has taken from outside.
    const shadows = !this.variables.variables?.has(variable.name);
    this.defineVariable(variable, { value, from, until: this.branchEnd, shadows }, this.variables);
  }

  inBranch(span: Span, visit: () => void): void {
    const { branchEnd, isConditional } = this;
    [this.branchEnd, this.isConditional] = [span.end, true];
    visit();
    [this.branchEnd, this.isConditional] = [branchEnd, isConditional];
  }

  /** Visits the inside of a function, and gives it what that returns. */
  inFunction(declaration: Declaration, visit: () => void): Expr {
    const { variables, hints } = this;
    const value = this.inClosure(declaration, () => {
      [this.variables, this.hints] = [this.block, undefined];
      this.inBranch(declaration, visit);
    });
    [this.variables, this.hints] = [variables, hints];
    return value;
  }
}
