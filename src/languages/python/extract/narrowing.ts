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
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression, expressions } from './expressions.js';
import { withoutParentheses, type Walk } from './walk.js';

const NO_GUARDS = new Set(['hasattr', 'getattr', 'len', 'callable', 'any', 'all', 'bool']);
const EXITS = new Set(['return_statement', 'raise_statement', 'continue_statement', 'break_statement']);

/** Evaluates an expression whose truth is tested. */
export function condition(walk: Walk, written: SyntaxNode | undefined): Condition {
  const node = written && withoutParentheses(written);
  switch (node?.type) {
    case 'not_operator':
      return negation(condition(walk, node.child('argument')));
    case 'boolean_operator': {
      const isAnd = node.has('and');
      const left = condition(walk, node.child('left'));
      applyGuards(walk, isAnd ? left.whenTrue : left.whenFalse, node.child('right'));
      return (isAnd ? conjunction : disjunction)(left, condition(walk, node.child('right')));
    }
    case 'comparison_operator':
      return comparison(walk, node);
    case 'call': {
      const value = expression(walk, node);
      return value.kind === 'call' ? callTest(walk, value, node) : plainCondition(value);
    }
    default:
      return plainCondition(expression(walk, node));
  }
}

/** An instance of a class, or of one of a tuple or union of them. */
export function instanceOf(walk: Walk, classes: Expr): Expr {
  if (classes.kind !== 'tuple' && classes.kind !== 'arithmetic') return walk.operator('instance', classes);
  return walk.either(classes.items.map((item) => instanceOf(walk, item)));
}

/** Whether the code after this block cannot be reached from it. */
export function exits(block: SyntaxNode | undefined): boolean {
  const last = block?.lastNamed;
  if (last?.type !== 'if_statement') return last !== undefined && EXITS.has(last.type);
  const branches = [last, ...last.childrenIn('alternative')];
  return last.has('else_clause') && branches.every((branch) => exits(branch.find('block')));
}

function callTest(walk: Walk, call: CallExpr, node: SyntaxNode): Condition {
  const name = call.callee.kind === 'name' ? call.callee.name : '';
  const [first, classes] = call.args;
  const written = node.child('arguments')?.firstNamed;
  const assigned = written && withoutParentheses(written);
  const target = assigned?.type === 'named_expression' ? assigned.child('name') : undefined;
  const subject = target ? walk.name(target) : first;
  if (name === 'isinstance' && classes) return typeTest(call, subject, instanceOf(walk, classes));
  if (name === 'issubclass' && classes) return typeTest(call, subject, classes);
  return NO_GUARDS.has(name) ? plainCondition(call) : typeTest(call, subject, call);
}

/** `type(x) is T` narrows too, though its failure rules out no subclass. */
function comparison(walk: Walk, node: SyntaxNode): Condition {
  const [left, right] = expressions(walk, node);
  const value = walk.literal('boolean');
  if (left?.kind !== 'call' || left.callee.kind !== 'name' || left.callee.name !== 'type' || !right)
    return plainCondition(value);
  const test = { ...typeTest(value, left.args[0], instanceOf(walk, right)), whenFalse: [] };
  if (node.has('is') || node.has('==')) return test;
  return node.has('is not') || node.has('!=') ? negation(test) : plainCondition(value);
}
