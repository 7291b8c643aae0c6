// Operators, which call the functions that they stand for: `a + b` is `a.plus(b)`.
import { UNKNOWN_EXPR, type Expr } from '../../../../facts/model.js';
import { BOOLEAN, operatorExpr, typedIfKnown } from '../../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';
import { visitCondition } from './conditions.js';
import { visitExpression, visitReceiver } from './expressions.js';
import { visitType } from './types.js';

const FUNCTION_NAMES = new Map([
  ['+', 'plus'],
  ['-', 'minus'],
  ['*', 'times'],
  ['/', 'div'],
  ['%', 'rem'],
  ['..', 'rangeTo'],
  ['..<', 'rangeUntil'],
  ...['<', '>', '<=', '>='].map((operator) => [operator, 'compareTo'] as const),
]);

const isText = (value: Expr) => value.kind === 'arithmetic' || (value.kind === 'literal' && value.type === 'string');

/** It is a site at the operator, unless only literals take part. */
function operatorCall(builder: KotlinBuilder, at: number, object: Expr, name: string, args: Expr[]): Expr {
  const call = builder.implicitCall(object, name, args);
  return [object, ...args].every(({ kind }) => kind === 'literal') ? call : builder.addCall({ name, at }, call);
}

export function visitBinary(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const operator = node.children.find(({ named }) => !named);
  if (operator?.type === '&&' || operator?.type === '||') return visitCondition(builder, node).value;
  const left = visitExpression(builder, node.firstNamed);
  const right = visitExpression(builder, node.lastNamed);
  if (!operator) return UNKNOWN_EXPR;
  if (operator.type === '?:') return builder.either([left, right]);
  if (operator.type === '+' && isText(left)) return { kind: 'arithmetic', items: [left, right] };
  const name = FUNCTION_NAMES.get(operator.type);
  if (node.type === 'in_expression') operatorCall(builder, operator.start, right, 'contains', [left]);
  // A route's path may be `BASE + "/orders"`.
  if (operator.type === '+' && isText(right)) {
    operatorCall(builder, operator.start, left, 'plus', [right]);
    return { kind: 'arithmetic', items: [left, right] };
  }
  const result = name ? operatorCall(builder, operator.start, left, name, [right]) : BOOLEAN;
  return name === 'compareTo' ? BOOLEAN : result;
}

export function visitUnary(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const operator = node.child('operator')?.type;
  const operand = visitExpression(builder, node.child('argument'));
  if (operator === '++' || operator === '--') markWritten(builder, operand);
  return operator === '!' ? BOOLEAN : operand;
}

export function markWritten(builder: KotlinBuilder, target: Expr): void {
  if (target.kind === 'narrowed') markWritten(builder, target.operand);
  else builder.markWritten(target);
}

/** `rows[i]`, or with `assigned`, `rows[i] = row`. */
export function visitIndex(builder: KotlinBuilder, node: SyntaxNode, assigned?: SyntaxNode): Expr {
  const [first, ...indexes] = node.namedChildren;
  const object = visitReceiver(builder, first);
  const args = (assigned ? [...indexes, assigned] : indexes).map((each) => visitExpression(builder, each));
  return operatorCall(builder, first?.end ?? node.start, object, assigned ? 'set' : 'get', args);
}

export function visitAssignment(builder: KotlinBuilder, node: SyntaxNode): void {
  const [left, operator, right] = [node.child('left'), node.child('operator'), node.child('right')];
  if (left?.type === 'index_expression' && operator?.type === '=') return void visitIndex(builder, left, right);
  const target = visitExpression(builder, left);
  markWritten(builder, target);
  const value = visitExpression(builder, right);
  const name = FUNCTION_NAMES.get(operator?.type.slice(0, -1) ?? '');
  if (operator && name) operatorCall(builder, operator.start, target, `${name}Assign`, [value]);
  else builder.expect(value, target);
}

export function visitCast(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const value = visitExpression(builder, node.child('left'));
  const result = typedIfKnown(visitType(builder, node.child('right')));
  builder.expect(value, result);
  return result;
}

export const visitSpread = (builder: KotlinBuilder, node: SyntaxNode): Expr =>
  operatorExpr('spread', visitExpression(builder, node.lastNamed));
