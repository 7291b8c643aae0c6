// The facts builder, with the state that only Rust needs during the walk.
import type { CallExpr, Expr, TypeRef } from '../../../facts/model.js';
import { FactsBuilder } from '../../../syntax/builder.js';
import type { Parse, Span, SyntaxNode, SyntaxTree } from '../../../syntax/tree.js';
import type { Token } from './macro-tokens.js';

/** The value of code that does not come back. It is told from other unknown values by its identity. */
export const DIVERGES: Expr = { kind: 'unknown' };
export const UNIT: Expr = { kind: 'tuple', items: [] };

/** One rule of a `macro_rules!`, with what has been worked out about it so far. */
export interface MacroRule {
  pattern: Span;
  body: Span;
  patternTokens: Token[] | undefined;
  /** By their text, which depends on the repetitions that an invocation fills. */
  parsedBodies: Map<string, SyntaxNode | undefined>;
}

/** What a metavariable stands for, in each way that it can be read: as `x.$name`, `$value + 1` or `$type::new()`. */
export interface Fragment {
  name: string | undefined;
  value: Expr;
  type: TypeRef | undefined;
  tokens: Token[] | undefined;
}

/** By their names, such as `$x`. */
export type Fragments = ReadonlyMap<string, Fragment>;

/** The methods whose result type, and so the `impl` that they run, is decided by their place. */
const CONVERSIONS = new Set(['into', 'try_into', 'parse', 'collect']);

export class RustBuilder extends FactsBuilder {
  /** The loops and labelled blocks around this place, with the values that `break` gives them. */
  readonly breakTargets: { label: string; values: Expr[] }[] = [];
  /** Variables whose type only later code shows: by an assignment, or by a `push` to this empty vector. */
  untypedVariables = new Map<string, CallExpr | 'assigned'>();
  /** How many macro invocations lie around this place. */
  macroDepth = 0;
  /** The flags that the attributes of a macro invocation pass to the items in it. */
  inheritedFlags = 0;
  /** The macros that have been defined so far. */
  readonly macros = new Map<string, MacroRule[]>();
  /** Set while a macro's rule is evaluated. */
  fragments: Fragments | undefined;
  /** How many macros the outermost invocation has expanded. */
  expansionCount = 0;
  /** The conversions, and the calls around them, such as `Ok(x.into())`. */
  private readonly targetTyped = new Set<Expr>();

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
      callee.object = { kind: 'type', type: this.typeOfContext(context) };
      return;
    }
    const call = withoutUnwrapping(value);
    if (call.kind === 'call' && this.targetTyped.has(call)) call.expectedType ??= this.typeOfContext(context);
    else super.expect(value, context);
  }

  override call(callee: Expr, args: Expr[], typeArgs?: TypeRef[], kind?: CallExpr['kind']): CallExpr {
    const call = super.call(callee, args, typeArgs, kind);
    if (callee.kind === 'member' && args.length === 0 && CONVERSIONS.has(callee.name)) this.targetTyped.add(call);
    call.args.forEach((arg, position) => {
      if (!this.targetTyped.has(withoutUnwrapping(arg))) return;
      this.expect(arg, { kind: 'expected', call, position });
      if (callee.kind === 'name') this.targetTyped.add(call);
    });
    return call;
  }

  /** Visits the code of a macro for its value alone. */
  withFragments<T>(fragments: Fragments, visit: () => T): T {
    const { fragments: outer, untypedVariables } = this;
    this.fragments = fragments;
    this.untypedVariables = new Map();
    const result = this.withoutSites(visit);
    this.fragments = outer;
    this.untypedVariables = untypedVariables;
    return result;
  }

  /** The name that `$method` stands for, or any other name as it is. */
  substitutedName(name: string): string {
    return this.fragments?.get(name)?.name ?? name;
  }

  /** In `f([x.into()])` the context is the very call that holds the value, so it cannot be part of that value. */
  private typeOfContext(context: Expr): TypeRef {
    return context.kind === 'typed' ? context.type : { kind: 'typeof', expr: this.temporary(context) };
  }

  vectorOf(items: Expr[]): CallExpr {
    return this.construction({ kind: 'type', type: this.namedType(['Vec']) }, items);
  }
}

/** The `x.parse()` of `x.parse()?` and of `x.parse().unwrap()`. */
function withoutUnwrapping(value: Expr): Expr {
  if (value.kind === 'operator' && value.operator === 'try') return value.operand;
  const callee = value.kind === 'call' ? value.callee : undefined;
  return callee?.kind === 'member' && (callee.name === 'unwrap' || callee.name === 'expect') ? callee.object : value;
}
