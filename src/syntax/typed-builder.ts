import { UNKNOWN_EXPR, type CallExpr, type Declaration, type Expr, type TypeRef } from '../facts/model.js';
import { FactsBuilder } from './builder.js';
import type { Block } from './locals.js';
import type { Span } from './tree.js';

export const BOOLEAN: Expr = { kind: 'literal', type: 'boolean', text: '' };

/** A value of this type. */
export const typed = (type: TypeRef): Expr => (type.kind === 'unknown' ? UNKNOWN_EXPR : { kind: 'typed', type });

/** The type itself. */
export const typeExpr = (type: TypeRef): Expr => ({ kind: 'type', type });

/** A member that the source takes without naming it, as a tuple pattern does. */
export const partOf = (object: Expr, name: string | number): Expr => ({ kind: 'member', object, name: `${name}` });

/** A name and where it stands. */
export interface Label {
  name: string;
  at: number;
}

/** What the languages with declared types and block-scoped variables share. */
export class TypedBuilder extends FactsBuilder {
  private results: Expr[] = [];

  /** Declares a variable that exists from `from` to the end of the block. */
  local(name: string, from: number, type: TypeRef | undefined, value?: Expr): void {
    if (name !== '_') this.variable(name, { type, value, from, shadows: true });
  }

  /** Whether some block around this place has declared the name so far. */
  hasVariable(name: string): boolean {
    for (let block: Block | undefined = this.block; block; block = block.parent) {
      if (block.variables?.has(name)) return true;
    }
    return false;
  }

  /** The declarations around this place, innermost first. */
  *enclosing(): Generator<Declaration> {
    for (let around = this.current; around; around = this.declarations[around.parent]) yield around;
  }

  /** Visits a function literal, whose value is what it returns unless it declares a result. */
  withinClosure(closure: Declaration, visit: () => void): Expr {
    const results = this.collectResults(() => this.within(closure, visit));
    if (!closure.type && results.length > 0) closure.value = this.either(results);
    return { kind: 'declaration', index: closure.index };
  }

  /** The values that `visit` reports with `returns`. The code around it does not see them. */
  collectResults(visit: () => void): Expr[] {
    const outer = this.results;
    const results: Expr[] = (this.results = []);
    visit();
    this.results = outer;
    return results;
  }

  /** Reports a result of the function being visited. */
  returns(value: Expr): void {
    const type = this.current?.type;
    if (type) this.expect(value, typed(type));
    else this.results.push(value);
  }

  /** Gives a field or constant its initialiser. */
  initialise(declaration: Declaration, value: Expr): void {
    declaration.value = value;
    if (declaration.type) this.expect(value, typed(declaration.type));
  }

  label(span: Span): Label {
    return { name: this.text(span), at: span.start };
  }

  /** Reports a use of a name that is not a call. */
  reference({ name, at }: Label, expr: Expr): Expr {
    this.site('reference', name, at, expr);
    return expr;
  }

  /** Reports a call or construction. */
  invoke({ name, at }: Label, call: CallExpr): CallExpr {
    this.site('call', name, at, call);
    return call;
  }

  construction(callee: Expr, args: Expr[]): CallExpr {
    return this.call(callee, args, [], 'new');
  }

  /** A dotted name that no variable can hide, without a site. */
  path([first = '', ...rest]: string[]): Expr {
    return rest.reduce<Expr>(partOf, this.nonLocalName(first));
  }

  arrayOf(element: TypeRef): TypeRef {
    return this.namedType(['Array'], [element]);
  }

  /** Counts every word in the first group of each match as used, for the links in doc comments. */
  mentionInComments(link: RegExp): void {
    if (this.imports.length === 0) return;
    for (const comment of this.tree.comments) {
      for (const [, target = ''] of this.text(comment).matchAll(link)) {
        for (const word of target.split(/[^\p{L}\p{N}_$]+/u)) this.mention(word);
      }
    }
  }
}
