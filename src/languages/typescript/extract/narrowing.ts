import type { Expr } from '../../../facts/model.js';
import {
  applyGuards,
  conjunction,
  disjunction,
  negation,
  plainCondition,
  typeTest,
  type Condition,
} from '../../../syntax/conditions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression, field } from './expressions.js';
import { keywordType } from './types.js';
import { typed, type Walk } from './walk.js';

const EXITS = new Set(['return_statement', 'throw_statement', 'continue_statement', 'break_statement']);

/** Evaluates an expression whose truth may be tested. */
export function condition(walk: Walk, node: SyntaxNode | undefined): Condition {
  switch (node?.type) {
    case 'parenthesized_expression':
      return node.children.length === 1 && !walk.source.startsWith('*/', node.start - 3)
        ? condition(walk, node.firstNamed)
        : plainCondition(expression(walk, node));
    case 'unary_expression':
      return node.has('!') ? negation(condition(walk, node.child('argument'))) : plainCondition(unary(walk, node));
    case 'binary_expression':
      return binary(walk, node);
    case 'call_expression': {
      const value = expression(walk, node);
      return value.kind === 'call' ? typeTest(value, value.args[0], value) : plainCondition(value);
    }
    default:
      return plainCondition(expression(walk, node));
  }
}

/** Whether the code after this statement cannot be reached from it. */
export function exits(node: SyntaxNode | undefined): boolean {
  if (node?.type === 'statement_block' || node?.type === 'else_clause') return exits(node.lastNamed);
  if (node?.type === 'if_statement') return exits(node.child('consequence')) && exits(node.child('alternative'));
  return node !== undefined && EXITS.has(node.type);
}

function unary(walk: Walk, node: SyntaxNode): Expr {
  const operand = field(walk, node, 'argument');
  if (node.has('typeof')) return walk.literal('string');
  if (node.has('void')) return walk.literal('null');
  if (node.has('delete')) return walk.literal('boolean');
  return operand.kind === 'literal' ? walk.literal('integer', walk.text(node)) : operand;
}

function binary(walk: Walk, node: SyntaxNode): Condition {
  const operator = node.child('operator')?.type;
  const rightNode = node.child('right');
  switch (operator) {
    case '&&':
    case '||':
    case '??': {
      const left = condition(walk, node.child('left'));
      applyGuards(walk, operator === '&&' ? left.whenTrue : left.whenFalse, rightNode);
      const right = condition(walk, rightNode);
      if (operator === '&&') return conjunction(left, right);
      walk.expect(right.value, left.value);
      return disjunction(left, right);
    }
    case 'instanceof': {
      const subject = field(walk, node, 'left');
      return typeTest(walk.literal('boolean'), subject, walk.operator('instance', expression(walk, rightNode)));
    }
    case '===':
    case '==':
      return equality(walk, node);
    case '!==':
    case '!=':
      return negation(equality(walk, node));
    default: {
      const items = [field(walk, node, 'left'), expression(walk, rightNode)];
      const isComparison = operator === 'in' || operator === '<' || operator === '>' || operator?.endsWith('=');
      return plainCondition(isComparison ? walk.literal('boolean') : { kind: 'arithmetic', items });
    }
  }
}

/** `typeof x === 'string'` narrows x. */
function equality(walk: Walk, node: SyntaxNode): Condition {
  const left = node.child('left');
  const isTypeof = left?.type === 'unary_expression' && left.has('typeof');
  const subject = expression(walk, isTypeof ? left.child('argument') : left);
  const right = field(walk, node, 'right');
  const value = walk.literal('boolean');
  if (!isTypeof || right.kind !== 'literal') return plainCondition(value);
  // `Function` would say less about a function than its declared type does.
  if (right.text === 'function')
    return { ...typeTest(value, subject, typed(walk.namedType(['Function']))), whenTrue: [] };
  const type = right.text === 'undefined' ? undefined : keywordType(walk, right.text);
  return type?.kind === 'named' ? typeTest(value, subject, typed(type)) : plainCondition(value);
}
