// Query expressions: `from x in xs select x.Name`.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { listExpr, operatorExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { operandsOf } from './nodes.js';
import { visitDeclaredType } from './types.js';

/** Declares the range variables of a query, which evaluates to a list of what it selects. */
export function visitQuery(builder: CSharpBuilder, node: SyntaxNode): Expr {
  let selected = UNKNOWN_EXPR;
  for (const clause of node.namedChildren) {
    switch (clause.type) {
      case 'from_clause':
      case 'join_clause':
        declareRangeVariable(builder, clause);
        break;
      case 'let_clause': {
        const [name, value] = operandsOf(clause);
        if (name)
          builder.declareVariable(builder.identifier(name), clause.end, undefined, visitExpression(builder, value));
        break;
      }
      case 'select_clause':
        selected = visitExpression(builder, operandsOf(clause)[0]);
        break;
      case 'group_clause': {
        const [element = UNKNOWN_EXPR] = operandsOf(clause).map((part) => visitExpression(builder, part));
        selected = listExpr([element]);
        break;
      }
      case 'identifier':
        // The name after `into`.
        builder.declareVariable(builder.identifier(clause), clause.end, undefined, selected);
        break;
      default:
        visitExpression(builder, clause);
    }
  }
  return listExpr([selected]);
}

function declareRangeVariable(builder: CSharpBuilder, clause: SyntaxNode): void {
  const [name, source, ...rest] = operandsOf(clause).filter(({ field }) => field !== 'type');
  if (!name || !source) return;
  const element = operatorExpr('element', visitExpression(builder, source));
  builder.declareVariable(
    builder.identifier(name),
    source.end,
    visitDeclaredType(builder, clause.child('type')),
    element,
  );
  for (const part of rest) {
    const group = part.type === 'join_into_clause' ? part.firstNamed : undefined;
    if (group) builder.declareVariable(builder.identifier(group), part.end, undefined, listExpr([element]));
    else visitExpression(builder, part);
  }
}
