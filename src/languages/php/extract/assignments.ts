// Assignments, which also declare variables and show what a property holds.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { listExpr, operatorExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { PhpBuilder } from './builder.js';
import { noteAssignment } from './classes.js';
import { visitExpression } from './expressions.js';

export function visitAssignment(builder: PhpBuilder, node: SyntaxNode): Expr {
  const left = node.child('left');
  const value = visitExpression(builder, node.child('right'));
  if (node.type !== 'augmented_assignment_expression') {
    assignTo(builder, left, value, node.end);
    return value;
  }
  const former = builder.markWritten(visitExpression(builder, left));
  if (!node.has('??=')) return UNKNOWN_EXPR;
  const either = builder.either([former, value]);
  if (left?.type === 'variable_name') builder.assign(builder.variableName(left), either, node.end);
  else noteIfProperty(builder, former, value);
  return either;
}

/** `from` is where the assignment has taken effect. */
export function assignTo(builder: PhpBuilder, target: SyntaxNode | undefined, value: Expr, from: number): void {
  switch (target?.type) {
    case 'variable_name':
      return builder.assign(builder.variableName(target), value, from);
    case 'by_ref':
      return assignTo(builder, target.firstNamed, value, from);
    case 'list_literal':
      // The items of an array that is taken apart are seldom of one type.
      return target.children.forEach((item, position) => {
        if (target.children[position + 1]?.type === '=>') visitExpression(builder, item);
        else if (item.named) assignTo(builder, item, UNKNOWN_EXPR, from);
      });
    default:
      noteIfProperty(builder, builder.markWritten(visitExpression(builder, target)), value);
  }
}

/** `$this->orders[$id] = $order` puts a list of such into `orders`. */
function noteIfProperty(builder: PhpBuilder, target: Expr, value: Expr): void {
  if (target.kind === 'index') {
    builder.markWritten(target.object);
    return noteIfProperty(builder, target.object, listExpr([value]));
  }
  if (target.kind !== 'member') return;
  const { object } = target;
  const isOwn =
    object.kind === 'self' ||
    (object.kind === 'type' && (object.type.kind === 'self' || object.type === builder.class?.self));
  if (isOwn) noteAssignment(builder, target.name, value);
}

/** `foreach ($orders as $id => $order)` */
export function assignLoopVariables(
  builder: PhpBuilder,
  written: SyntaxNode | undefined,
  list: Expr,
  from: number,
): void {
  const [key, item] = written?.type === 'pair' ? written.namedChildren : [undefined, written];
  if (key) assignTo(builder, key, UNKNOWN_EXPR, from);
  assignTo(builder, item, operatorExpr('element', list), from);
}
