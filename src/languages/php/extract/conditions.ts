// Operators, and what a test says about types: `if ($node instanceof Leaf)`.
import { UNKNOWN_EXPR } from '../../../facts/model.js';
import {
  applyGuards,
  conjunction,
  disjunction,
  negation,
  plainCondition,
  typeTest,
  type Condition,
} from '../../../syntax/conditions.js';
import { BOOLEAN, operatorExpr, typed } from '../../../syntax/expressions.js';
import { operandsOfChain, type SyntaxNode } from '../../../syntax/tree.js';
import type { PhpBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { isName, visitClassName } from './names.js';

const isConcatenation = (node: SyntaxNode) => node.type === 'binary_expression' && node.child('operator')?.type === '.';

export function visitCondition(builder: PhpBuilder, node: SyntaxNode | undefined): Condition {
  if (node?.type === 'parenthesized_expression') return visitCondition(builder, node.firstNamed);
  if (node?.type === 'binary_expression') return visitBinary(builder, node);
  if (node?.type === 'unary_op_expression' && node.has('!')) return negation(visitCondition(builder, node.lastNamed));
  return plainCondition(visitExpression(builder, node));
}

function visitBinary(builder: PhpBuilder, node: SyntaxNode): Condition {
  const [left, right] = [node.child('left'), node.child('right')];
  const operator = node.child('operator')?.type;
  switch (operator) {
    case '&&':
    case 'and':
    case '||':
    case 'or': {
      const isConjunction = operator === '&&' || operator === 'and';
      const first = visitCondition(builder, left);
      applyGuards(builder, isConjunction ? first.whenTrue : first.whenFalse, right);
      return { ...(isConjunction ? conjunction : disjunction)(first, visitCondition(builder, right)), value: BOOLEAN };
    }
    case 'instanceof': {
      // The grammar reads `!$a instanceof B` as `(!$a) instanceof B`.
      const isNegated = left?.type === 'unary_op_expression' && left.has('!');
      const subject = visitExpression(builder, isNegated ? left.lastNamed : left);
      const type = isName(right)
        ? typed(visitClassName(builder, right))
        : operatorExpr('instance', visitExpression(builder, right));
      const test = typeTest(BOOLEAN, subject, type);
      return isNegated ? negation(test) : test;
    }
    case '??':
      return plainCondition(builder.either([visitExpression(builder, left), visitExpression(builder, right)]));
    case '.': {
      const items = operandsOfChain(node, isConcatenation).map((item) => visitExpression(builder, item));
      return plainCondition(items.length > MAX_PARTS ? UNKNOWN_EXPR : { kind: 'arithmetic', items });
    }
    default:
      visitExpression(builder, left);
      visitExpression(builder, right);
      return plainCondition(operator === '|>' ? UNKNOWN_EXPR : BOOLEAN);
  }
}

/** A text of more parts is no route's path. */
const MAX_PARTS = 8;
