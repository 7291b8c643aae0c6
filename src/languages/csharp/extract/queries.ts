import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { operandsOf, type CSharpBuilder } from './builder.js';
import { expr } from './expressions.js';
import { declaredType } from './types.js';

/** Declares the range variables of a query, which evaluates to a list of what it selects. */
export function query(b: CSharpBuilder, node: SyntaxNode): Expr {
  let selected = UNKNOWN_EXPR;
  for (const clause of node.namedChildren) {
    switch (clause.type) {
      case 'from_clause':
      case 'join_clause':
        rangeVariable(b, clause);
        break;
      case 'let_clause': {
        const [name, value] = operandsOf(clause);
        if (name) b.local(b.text(name), clause.end, undefined, expr(b, value));
        break;
      }
      case 'select_clause':
        selected = expr(b, operandsOf(clause)[0]);
        break;
      case 'group_clause': {
        const [element = UNKNOWN_EXPR] = operandsOf(clause).map((part) => expr(b, part));
        selected = b.list([element]);
        break;
      }
      case 'identifier':
        // The name after `into`.
        b.local(b.text(clause), clause.end, undefined, selected);
        break;
      default:
        expr(b, clause);
    }
  }
  return b.list([selected]);
}

function rangeVariable(b: CSharpBuilder, clause: SyntaxNode): void {
  const [name, source, ...rest] = operandsOf(clause).filter(({ field }) => field !== 'type');
  if (!name || !source) return;
  const element = b.operator('element', expr(b, source));
  b.local(b.text(name), source.end, declaredType(b, clause.child('type')), element);
  for (const part of rest) {
    const group = part.type === 'join_into_clause' ? part.firstNamed : undefined;
    if (group) b.local(b.text(group), part.end, undefined, b.list([element]));
    else expr(b, part);
  }
}
