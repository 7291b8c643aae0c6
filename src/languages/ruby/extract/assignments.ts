// Assignments, which declare variables, fields and constants, or call a setter.
import { Flag, UNKNOWN_EXPR, type Expr, type SiteKind } from '../../../facts/model.js';
import { implicitMember, listExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { operandsOf, type RubyBuilder } from './builder.js';
import { visitBareName } from './calls.js';
import { placeOfConstant, tryMakeClass } from './classes.js';
import { isConstant, visitExpression } from './expressions.js';
import { visitItems } from './literals.js';
import { pathOf } from './marks.js';
import { callOperator, visitIndex } from './operators.js';

export function visitAssignment(builder: RubyBuilder, node: SyntaxNode): Expr {
  const [left, right] = [node.child('left'), node.child('right')];
  if (isConstant(left)) return tryMakeClass(builder, right, node, left) ?? declareConstant(builder, node, left, right);
  const isParallel = left?.type === 'left_assignment_list' && right?.type === 'right_assignment_list';
  const value: Expr =
    isParallel && !right.has('splat_argument')
      ? { kind: 'tuple', items: visitItems(builder, right) }
      : visitExpression(builder, right);
  assignTo(builder, left, value, node.end);
  return value.kind === 'tuple' ? listExpr(value.items) : value;
}

/** `total += 1` reads its target and writes it. */
export function visitOperatorAssignment(builder: RubyBuilder, node: SyntaxNode): Expr {
  const [left, operator] = [node.child('left'), node.child('operator')];
  if (!left || !operator) return UNKNOWN_EXPR;
  if (isConstant(left)) return declareConstant(builder, node, left, node.child('right'));
  const given = visitExpression(builder, node.child('right'));
  const name = operator.type.slice(0, -1);
  const isChoice = name === '||' || name === '&&';
  const combine = (old: Expr) =>
    isChoice ? builder.either([old, given]) : callOperator(builder, old, name, operator, [given]);
  if (left.type === 'element_reference') return combine(visitIndex(builder, left, given, true));
  if (left.type === 'call') return combine(callSetter(builder, left, given, true));
  if (left.type === 'identifier') {
    const value = builder.localMeaning(builder.text(left)) ? combine(visitBareName(builder, left)) : given;
    assignVariable(builder, left, value, node.end);
    return value;
  }
  // What other assignments put into a field is found from those.
  const field = assignTo(builder, left, isChoice ? given : undefined, node.end);
  return isChoice ? field : combine(field);
}

/** Gives what the target then stands for. */
export function assignTo(builder: RubyBuilder, target: SyntaxNode | undefined, value?: Expr, from?: number): Expr {
  if (!target) return UNKNOWN_EXPR;
  const assigned = value ?? UNKNOWN_EXPR;
  switch (target.type) {
    case 'identifier':
      assignVariable(builder, target, assigned, from ?? target.end);
      return assigned;
    case 'instance_variable':
    case 'class_variable':
      return declareField(builder, target, value) ? visitVariable(builder, target, 'write') : assigned;
    case 'call':
      return callSetter(builder, target, assigned, false);
    case 'element_reference':
      return visitIndex(builder, target, assigned);
    case 'constant':
    case 'scope_resolution':
      return declareConstant(builder, target, target, undefined);
    case 'left_assignment_list':
    case 'destructured_left_assignment':
    case 'rest_assignment': {
      const items = assigned.kind === 'tuple' && !target.has('rest_assignment') ? assigned.items : [];
      operandsOf(target).forEach((each, position) => assignTo(builder, each, items[position] ?? UNKNOWN_EXPR, from));
      return assigned;
    }
    default:
      return visitExpression(builder, target);
  }
}

/** The first assignment declares a variable. One in a block may or may not run. */
export function assignVariable(builder: RubyBuilder, node: SyntaxNode, value: Expr, from: number): void {
  const variable = builder.identifier(node);
  const { block, branchEnd } = builder;
  if (block.variables?.has(variable.name) || !builder.localMeaning(variable.name))
    return builder.defineVariable(variable, { value, from, until: branchEnd });
  builder.markNonSymbol(node);
  builder.reassignVariable(variable.name, value, from, branchEnd ?? from);
}

const sigilLengthOf = ({ type }: SyntaxNode) => (type === 'class_variable' ? '@@' : '@').length;

/** A field goes by its name without `@`, since `attr_reader :total` and `@total` are one symbol. */
export function visitVariable(builder: RubyBuilder, node: SyntaxNode, kind: SiteKind): Expr {
  const written = builder.text(node);
  const expr = implicitMember(builder.self, written);
  const skipped = sigilLengthOf(node);
  builder.addSite(kind, written.slice(skipped), node.start + skipped, expr);
  return expr;
}

/** False where it is not known whose field that is. */
function declareField(builder: RubyBuilder, node: SyntaxNode, value: Expr | undefined): boolean {
  const { holder, isOnClass } = builder.frame;
  if (!holder) {
    visitVariable(builder, node, 'write');
    return false;
  }
  const isStatic = isOnClass || node.type === 'class_variable';
  builder.declare({
    kind: 'field',
    span: node,
    nameSpan: { start: node.start + sigilLengthOf(node), end: node.end },
    flags: Flag.Implicit | Flag.Partial | (isStatic ? Flag.Static : 0),
    parent: holder.index,
  }).value = value;
  return true;
}

/** `order.total = 1` calls `total=`. With `alsoReads` it calls `total` too, and gives that. */
function callSetter(builder: RubyBuilder, node: SyntaxNode, value: Expr, alsoReads: boolean): Expr {
  const receiver = visitExpression(builder, node.child('receiver'));
  const method = builder.identifier(node.child('method') ?? node);
  builder.addCall(method, builder.call(implicitMember(receiver, `${method.name}=`), [value]));
  return alsoReads ? builder.addCall(method, builder.call(implicitMember(receiver, method.name), [])) : value;
}

function declareConstant(builder: RubyBuilder, node: SyntaxNode, left: SyntaxNode, right: SyntaxNode | undefined) {
  const { nameSpan, parent, owner } = placeOfConstant(builder, left);
  const doc = builder.docBefore(node);
  const flags = Flag.Public;
  const declaration = builder.declare({
    kind: 'variable',
    span: node,
    nameSpan,
    flags,
    bodyStart: left.end,
    doc,
    parent,
  });
  declaration.owner = owner;
  const value = (declaration.value = visitExpression(builder, right));
  // After `Bill = Shop::Invoice`, `Bill.new` constructs an invoice.
  if (pathOf(value)) builder.addExport({ name: declaration.name, value, at: nameSpan.start, valueAt: node.end });
  return value;
}
