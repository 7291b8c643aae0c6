// The facts builder, with the state that only Rust needs during the walk.
import type { CallExpr, Expr } from '../../../facts/model.js';
import { FactsBuilder } from '../../../syntax/builder.js';
import type { Parse, SyntaxTree } from '../../../syntax/tree.js';

/** The value of code that does not come back. It is told from other unknown values by its identity. */
export const DIVERGES: Expr = { kind: 'unknown' };
export const UNIT: Expr = { kind: 'tuple', items: [] };

export class RustBuilder extends FactsBuilder {
  /** The loops and labelled blocks around this place, with the values that `break` gives them. */
  readonly breakTargets: { label: string; values: Expr[] }[] = [];
  /** Variables whose type only later code shows: by an assignment, or by a `push` to this empty vector. */
  readonly untypedVariables = new Map<string, CallExpr | 'assigned'>();
  /** How many macro invocations lie around this place. */
  macroDepth = 0;
  /** The flags that the attributes of a macro invocation pass to the items in it. */
  inheritedFlags = 0;

  constructor(
    source: string,
    tree: SyntaxTree,
    readonly parse: Parse,
  ) {
    super(source, tree);
  }

  /** One of the branches that come back. */
  override either(branches: Expr[]): Expr {
    const values = branches.filter((value) => value !== DIVERGES);
    return values.length > 0 ? super.either(values) : DIVERGES;
  }

  /** `Default::default()` is the method of whatever type its place expects. */
  override expect(value: Expr, context: Expr): void {
    const callee = value.kind === 'call' ? value.callee : undefined;
    if (callee?.kind === 'member' && callee.object.kind === 'name' && callee.object.name === 'Default') {
      callee.object = { kind: 'type', type: { kind: 'typeof', expr: context } };
    } else super.expect(value, context);
  }

  vectorOf(items: Expr[]): CallExpr {
    return this.construction({ kind: 'type', type: this.namedType(['Vec']) }, items);
  }
}
