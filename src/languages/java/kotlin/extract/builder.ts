// The facts builder, with the state that only Kotlin needs during the walk.
import type { Declaration, Expr, TypeRef } from '../../../../facts/model.js';
import { FactsBuilder } from '../../../../syntax/builder.js';
import type { Block } from '../../../../syntax/locals.js';
import { NarrowingTable } from '../../../../syntax/narrowings.js';
import type { Identifier } from '../../../../syntax/source-text.js';
import type { Span } from '../../../../syntax/tree.js';
import type { ParsedFile } from './reading/parsed-file.js';
import type { Annotation } from './reading/prefixes.js';

/** What a variable's declared type says about a call by its name. An `extension` is called like one: `order.block()`. */
export type Invocability = 'function' | 'extension';

export class KotlinBuilder extends FactsBuilder {
  /** The label of each lambda, by its declaration: the `apply` of `this@apply`. */
  readonly labels = new Map<Declaration, string>();
  /** The parameters of each primary constructor that are no properties, which only initialisers see. */
  readonly constructorVariables = new Map<Declaration, Block['variables']>();
  readonly visitedAnnotations = new Set<Annotation>();
  /** Smart casts of `this` and of the properties that are named without it. Those of variables are the builder's own. */
  readonly smartCasts = new NarrowingTable();
  private readonly functionVariables = new Map<Block, Map<string, Invocability>>();

  constructor(
    source: string,
    readonly parsed: ParsedFile,
  ) {
    super(source, parsed.tree);
  }

  /** A name without its backticks. */
  override identifier(span: Span): Identifier {
    return super.identifier(this.unquoted(span));
  }

  unquoted(span: Span): Span {
    return this.source[span.start] === '`' ? { start: span.start + 1, end: span.end - 1 } : span;
  }

  /** Notes the type of a variable that has just been declared in the current block. */
  noteType(name: string, type: TypeRef | undefined): void {
    if (type?.kind !== 'function') return;
    const known = this.functionVariables.get(this.block) ?? new Map<string, Invocability>();
    this.functionVariables.set(
      this.block,
      known.set(name, type.parameters[0]?.kind === 'binding' ? 'extension' : 'function'),
    );
  }

  /** Undefined unless the name means a variable whose declared type is a function's. */
  invocabilityOf(name: string): Invocability | undefined {
    if (this.functionVariables.size === 0) return undefined;
    let block: Block | undefined = this.block;
    while (block && !block.variables?.has(name)) block = block.parent;
    return block && this.functionVariables.get(block)?.get(name);
  }

  /** Visits the code that sees the parameters of a class's primary constructor. */
  inInitialiser<T>(type: Declaration | undefined, visit: () => T): T {
    const { block } = this;
    this.block = { parent: block, isFunction: false, variables: type && this.constructorVariables.get(type) };
    const result = this.inBlock(visit);
    this.block = block;
    return result;
  }

  /** A call that says where it stands, since the extensions and receivers in scope decide what it means. */
  scopedCall(...parts: Parameters<FactsBuilder['call']>): ReturnType<FactsBuilder['call']> {
    const call = this.call(...parts);
    call.standsIn = this.scope;
    return call;
  }

  /** A call that the source makes without naming it: `a.plus(b)` for `a + b`. */
  implicitCall(object: Expr, name: string, args: Expr[]): ReturnType<FactsBuilder['call']> {
    return this.scopedCall({ kind: 'member', object, name }, args);
  }
}
