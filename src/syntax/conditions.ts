// What a tested expression says about the types of variables, for languages that narrow them.
import type { Expr } from '../facts/model.js';
import type { FactsBuilder } from './builder.js';
import { BOOLEAN } from './expressions.js';
import type { Span, SyntaxNode } from './tree.js';

/** Keeps a long chain of `&&` linear. */
export const MAX_GUARDS = 8;

/** How far `else if` is followed to see that every branch exits. It keeps a long ladder linear. */
export const MAX_EXIT_DEPTH = 64;

export interface Guard {
  subject: Expr;
  to: Expr;
  negated: boolean;
}

export interface Condition {
  value: Expr;
  whenTrue: Guard[];
  whenFalse: Guard[];
}

export const plainCondition = (value: Expr): Condition => ({ value, whenTrue: [], whenFalse: [] });

/** A `value` that is true where `subject` is of the type of `to`. */
export function typeTest(value: Expr, subject: Expr | undefined, to: Expr): Condition {
  if (subject?.kind !== 'name' && subject?.kind !== 'member') return plainCondition(value);
  return { value, whenTrue: [{ subject, to, negated: false }], whenFalse: [{ subject, to, negated: true }] };
}

export function negation({ whenTrue, whenFalse }: Condition): Condition {
  return { value: BOOLEAN, whenTrue: whenFalse, whenFalse: whenTrue };
}

export function conjunction(left: Condition, right: Condition): Condition {
  return {
    value: right.value,
    whenTrue: [...left.whenTrue, ...right.whenTrue].slice(-MAX_GUARDS),
    whenFalse: eitherGuard(left.whenFalse, right.whenFalse),
  };
}

export function disjunction(left: Condition, right: Condition): Condition {
  return {
    value: { kind: 'either', items: [left.value, right.value] },
    whenTrue: eitherGuard(left.whenTrue, right.whenTrue),
    whenFalse: [...left.whenFalse, ...right.whenFalse].slice(-MAX_GUARDS),
  };
}

export function applyGuards(builder: FactsBuilder, guards: Guard[], span: Span | undefined): void {
  if (span) for (const { subject, to, negated } of guards) builder.narrow(subject, to, span.start, span.end, negated);
}

const EXITS = new Set(['return_statement', 'throw_statement', 'break_statement', 'continue_statement']);

/** Makes a test of whether the code after a statement cannot be reached from it. A node of `blockTypes` ends as its last child does. */
export function exitTestFor(...blockTypes: string[]): (statement: SyntaxNode | undefined) => boolean {
  function exits(node: SyntaxNode | undefined, depth = 0): boolean {
    if (!node || depth > MAX_EXIT_DEPTH) return false;
    if (blockTypes.includes(node.type)) return exits(node.lastNamed, depth + 1);
    if (node.type !== 'if_statement') return EXITS.has(node.type);
    return exits(node.child('consequence'), depth + 1) && exits(node.child('alternative'), depth + 1);
  }
  return exits;
}

/** What holds when one of two tests of the same variable has passed. */
function eitherGuard([left]: Guard[], [right]: Guard[]): Guard[] {
  if (left?.subject.kind !== 'name' || right?.subject.kind !== 'name') return [];
  if (left.subject.name !== right.subject.name || left.negated || right.negated) return [];
  if (left.to.kind === 'call' || right.to.kind === 'call') return [];
  return [{ subject: left.subject, to: { kind: 'either', items: [left.to, right.to] }, negated: false }];
}
