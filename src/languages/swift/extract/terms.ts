// Lays an expression out flat, in source order. The grammar's own nesting cannot be trusted: it reads `a + b.c()` as
// `(a + b).c()`, and `a == .b && c` as `a == (.b && c)`.
import type { SyntaxNode } from '../../../syntax/tree.js';

export interface Term {
  /** A `suffix` is a member's name or the arguments of a call. The node of `ternary` is what stands between `?` and `:`. */
  role: 'operand' | 'prefix' | 'suffix' | 'infix' | 'ternary' | 'cast';
  node: SyntaxNode;
}

const BINARY = new Set([
  ...['additive_expression', 'multiplicative_expression', 'bitwise_operation', 'range_expression', 'infix_expression'],
  ...['comparison_expression', 'equality_expression', 'conjunction_expression', 'disjunction_expression'],
  ...['nil_coalescing_expression', 'assignment'],
]);

/** These leave a value's type as it is, or nearly. */
const TRANSPARENT = new Set([
  ...['postfix_expression', 'directly_assignable_expression', 'value_pack_expansion', 'value_parameter_pack'],
  ...['try_expression', 'await_expression'],
]);

const OTHER_COMPOUNDS = new Set([
  ...['navigation_expression', 'call_expression', 'prefix_expression', 'ternary_expression'],
  ...['as_expression', 'check_expression', 'open_end_range_expression', 'open_start_range_expression'],
]);

export const isCompound = ({ type }: SyntaxNode): boolean =>
  OTHER_COMPOUNDS.has(type) || BINARY.has(type) || TRANSPARENT.has(type);

export function termsOf(expression: SyntaxNode): Term[] {
  const terms: Term[] = [];
  const pending: Term[] = [{ role: 'operand', node: expression }];
  const push = (role: Term['role'], node: SyntaxNode | undefined) => node && pending.push({ role, node });
  for (let term; (term = pending.pop());) {
    const { node } = term;
    const { type, children } = node;
    const [first, last] = [children[0], children.at(-1)];
    if (term.role !== 'operand' || !isCompound(node) || !first) terms.push(term);
    else if (type === 'postfix_expression' || children.length === 1) push('operand', first);
    else if (TRANSPARENT.has(type)) push('operand', last);
    else if (type === 'prefix_expression' || type === 'open_start_range_expression') {
      push('operand', last);
      push('prefix', first);
    } else {
      if (type === 'as_expression' || type === 'check_expression') push('cast', node);
      else if (type === 'navigation_expression' || type === 'call_expression') push('suffix', last);
      else if (type === 'open_end_range_expression') push('infix', last);
      else {
        push('operand', last);
        if (type === 'ternary_expression') push('ternary', node.child('if_true'));
        else
          push(
            'infix',
            children.findLast((child) => child !== last && child.type !== 'ERROR'),
          );
      }
      push('operand', first);
    }
  }
  return terms;
}

/** Takes terms from the front of a list. */
export class TermReader {
  private place = 0;

  constructor(private readonly terms: readonly Term[]) {}

  get next(): Term | undefined {
    return this.terms[this.place];
  }

  take(role: Term['role']): SyntaxNode | undefined {
    return this.next?.role === role ? this.terms[this.place++]?.node : undefined;
  }

  takeAll(role: Term['role']): SyntaxNode[] {
    const nodes: SyntaxNode[] = [];
    for (let node; (node = this.take(role));) nodes.push(node);
    return nodes;
  }
}
