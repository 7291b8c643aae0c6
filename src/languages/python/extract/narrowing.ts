// What a test says about types: `if isinstance(x, A)`.
import type { CallExpr, Expr } from '../../../facts/model.js';
import {
  applyGuards,
  conjunction,
  disjunction,
  negation,
  plainCondition,
  typeTest,
  type Condition,
} from '../../../syntax/conditions.js';
import { BOOLEAN, operatorExpr } from '../../../syntax/expressions.js';
import { withoutParentheses, type SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { visitExpression, visitExpressions } from './expressions.js';

const NO_GUARDS = new Set(['hasattr', 'getattr', 'len', 'callable', 'any', 'all', 'bool']);
/** Evaluates an expression whose truth is tested. */
export function visitCondition(builder: PythonBuilder, written: SyntaxNode | undefined): Condition {
  const node = written && withoutParentheses(written);
  switch (node?.type) {
    case 'not_operator':
      return negation(visitCondition(builder, node.child('argument')));
    case 'boolean_operator': {
      const isAnd = node.has('and');
      const left = visitCondition(builder, node.child('left'));
      applyGuards(builder, isAnd ? left.whenTrue : left.whenFalse, node.child('right'));
      return (isAnd ? conjunction : disjunction)(left, visitCondition(builder, node.child('right')));
    }
    case 'comparison_operator':
      return visitComparison(builder, node);
    case 'call': {
      const value = visitExpression(builder, node);
      return value.kind === 'call' ? callTest(builder, value, node) : plainCondition(value);
    }
    default:
      return plainCondition(visitExpression(builder, node));
  }
}

/** An instance of a class, or of one of a tuple or union of them. */
export function instanceOf(builder: PythonBuilder, classes: Expr): Expr {
  if (classes.kind !== 'tuple' && classes.kind !== 'arithmetic') return operatorExpr('instance', classes);
  return builder.either(classes.items.map((item) => instanceOf(builder, item)));
}

function callTest(builder: PythonBuilder, call: CallExpr, node: SyntaxNode): Condition {
  const name = call.callee.kind === 'name' ? call.callee.name : '';
  const [first, classes] = call.args;
  const written = node.child('arguments')?.firstNamed;
  const assigned = written && withoutParentheses(written);
  const target = assigned?.type === 'named_expression' ? assigned.child('name') : undefined;
  const subject = target ? builder.name(target) : first;
  if (name === 'isinstance' && classes) return typeTest(call, subject, instanceOf(builder, classes));
  if (name === 'issubclass' && classes) return typeTest(call, subject, classes);
  return NO_GUARDS.has(name) ? plainCondition(call) : typeTest(call, subject, call);
}

/** `type(x) is T` narrows too, though its failure rules out no subclass. */
function visitComparison(builder: PythonBuilder, node: SyntaxNode): Condition {
  const [left, right] = visitExpressions(builder, node);
  if (left?.kind !== 'call' || left.callee.kind !== 'name' || left.callee.name !== 'type' || !right)
    return plainCondition(BOOLEAN);
  const test = { ...typeTest(BOOLEAN, left.args[0], instanceOf(builder, right)), whenFalse: [] };
  if (node.has('is') || node.has('==')) return test;
  return node.has('is not') || node.has('!=') ? negation(test) : plainCondition(BOOLEAN);
}
