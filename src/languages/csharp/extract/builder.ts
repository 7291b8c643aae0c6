// The facts builder, with the state that only C# needs during the walk.
import { Flag, type Declaration, type Expr, type SiteKind } from '../../../facts/model.js';
import { FactsBuilder } from '../../../syntax/builder.js';
import type { Conditionals } from '../../../syntax/conditionals.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { Alternative, Preprocessed } from './preprocessor.js';

const AT_SIGN = 0x40;

export class CSharpBuilder extends FactsBuilder {
  /** What the delegate type of each lambda around this place returns. */
  readonly expectedResults = new Map<Declaration | undefined, Expr>();
  private readonly conditionals: Conditionals;
  private alternatives: Alternative[];
  /** While an alternative is visited, the branch that it stands for. The rest of it has been reported already. */
  private branch: Span | undefined;

  constructor({ text, source, directives, tree, conditionals, alternatives }: Preprocessed) {
    super(text, tree, { original: source });
    for (const directive of directives) this.docstrings.push(directive);
    this.conditionals = conditionals;
    this.alternatives = alternatives;
  }

  /** `@class` is the name `class`. */
  override text({ start, end }: Span): string {
    return this.source.slice(this.source.charCodeAt(start) === AT_SIGN ? start + 1 : start, end);
  }

  override declare(spec: DeclarationSpec): Declaration {
    const declaration = super.declare(spec);
    if (this.isConditional(declaration.nameAt)) declaration.flags |= Flag.Conditional;
    return declaration;
  }

  override addSite(kind: SiteKind, name: string, at: number, expr: Expr): void {
    if (!this.branch || (this.branch.start <= at && at < this.branch.end)) super.addSite(kind, name, at, expr);
  }

  isConditional(at: number): boolean {
    return this.conditionals.covers(at);
  }

  /** Visits, in the present scope, the members or the code of the `#else` branches that start in this range. */
  visitAlternatives({ start, end }: Span, members: boolean, visit: (node: SyntaxNode) => unknown): void {
    if (this.alternatives.length === 0 || this.branch) return;
    const isDue = ({ branch, isMember }: Alternative) =>
      isMember === members && start <= branch.start && branch.start < end;
    const due = this.alternatives.filter(isDue);
    this.alternatives = this.alternatives.filter((alternative) => !isDue(alternative));
    for (const { node, branch } of due) {
      this.branch = branch;
      visit(node);
    }
    this.branch = undefined;
  }
}
