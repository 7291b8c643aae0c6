// Operators, which are calls of methods, and what a test says about the class of a variable.
import { FileFlag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import {
  applyGuards,
  conjunction,
  disjunction,
  negation,
  plainCondition,
  typeTest,
  type Condition,
} from '../../../syntax/conditions.js';
import { BOOLEAN, implicitMember } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { operandsOf, type RubyBuilder } from './builder.js';
import { visitExpression } from './expressions.js';

const CLASS_TESTS = new Set(['is_a?', 'kind_of?', 'instance_of?']);
const MAIN_GUARD = /^(?:__FILE__ == \$(?:0|PROGRAM_NAME)|\$(?:0|PROGRAM_NAME) == __FILE__)$/;
const MAX_MAIN_GUARD_LENGTH = 25;

export function visitCondition(builder: RubyBuilder, node: SyntaxNode | undefined): Condition {
  if (node?.type === 'binary') return visitBinary(builder, node);
  if (node?.type === 'unary') return visitUnary(builder, node);
  const [only, ...others] = node?.type === 'parenthesized_statements' ? operandsOf(node) : [];
  if (only && others.length === 0) return visitCondition(builder, only);
  const value = visitExpression(builder, node);
  const [type] = value.kind === 'call' ? value.args : [];
  if (value.kind !== 'call' || value.callee.kind !== 'member' || !type || !CLASS_TESTS.has(value.callee.name))
    return plainCondition(value);
  return classTest(builder, value, value.callee.object, type);
}

/** Only a variable is narrowed. Anything else is a call, which may give another value each time. */
export const classTest = (builder: RubyBuilder, value: Expr, subject: Expr, type: Expr): Condition =>
  subject.kind === 'name' ? typeTest(value, subject, builder.instanceOf(type)) : plainCondition(value);

function visitBinary(builder: RubyBuilder, node: SyntaxNode): Condition {
  const [operator, rightNode] = [node.child('operator'), node.child('right')];
  const left = visitCondition(builder, node.child('left'));
  const name = operator?.type ?? '';
  const isAnd = name === '&&' || name === 'and';
  if (isAnd || name === '||' || name === 'or') {
    applyGuards(builder, isAnd ? left.whenTrue : left.whenFalse, rightNode);
    const right = visitCondition(builder, rightNode);
    return isAnd ? conjunction(left, right) : disjunction(left, right);
  }
  if (node.end - node.start <= MAX_MAIN_GUARD_LENGTH && MAIN_GUARD.test(builder.text(node)))
    builder.flags |= FileFlag.Executable;
  const right = visitExpression(builder, rightNode);
  // `a != b` runs `==`, unless a class says otherwise.
  const value = callOperator(builder, left.value, name === '!=' ? '==' : name, operator ?? node, [right]);
  return name === '===' ? classTest(builder, value, right, left.value) : plainCondition(value);
}

function visitUnary(builder: RubyBuilder, node: SyntaxNode): Condition {
  const name = node.child('operator')?.type ?? '';
  const operand = visitCondition(builder, node.child('operand'));
  if (name === '!' || name === 'not') return negation(operand);
  if (name === 'defined?') return plainCondition(BOOLEAN);
  return plainCondition(callOperator(builder, operand.value, name === '~' ? name : `${name}@`, node, []));
}

export function callOperator(builder: RubyBuilder, object: Expr, name: string, place: SyntaxNode, args: Expr[]): Expr {
  if (object.kind === 'literal' && object.type !== 'null') return object.type === 'string' ? UNKNOWN_EXPR : object;
  return builder.addCall({ name, at: place.start }, builder.call(implicitMember(object, name), args));
}

/** `list[key]`, or with a value `list[key] = value`. `alsoReads` is for `list[key] ||= value`. */
export function visitIndex(builder: RubyBuilder, node: SyntaxNode, assigned?: Expr, alsoReads = false): Expr {
  const [objectNode, ...keyNodes] = operandsOf(node);
  const object = visitExpression(builder, objectNode);
  const keys = keyNodes.map((key) => visitExpression(builder, key));
  const call = (name: string, args: Expr[]) =>
    builder.addCall({ name, at: objectNode?.end ?? node.start }, builder.call(implicitMember(object, name), args));
  if (assigned) call('[]=', [...keys, assigned]);
  return !assigned || alsoReads ? call('[]', keys) : assigned;
}
