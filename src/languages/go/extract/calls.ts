import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression, unreported } from './expressions.js';
import { bracketed, typeOf, typesOf } from './types.js';
import { typed, withoutParentheses, type Walk } from './walk.js';

const NAMES = new Set(['identifier', 'type_identifier', 'selector_expression', 'qualified_type']);
const BRACKETS = new Set(['index_expression', 'generic_type', 'type_instantiation_expression']);

/** A call or a conversion, which the grammar often cannot tell apart. */
export function call(walk: Walk, node: SyntaxNode): Expr {
  const head = node.firstNamed;
  if (!head) return UNKNOWN_EXPR;
  const written = withoutParentheses(head);
  const nodes = node.child('arguments')?.namedChildren ?? node.childrenIn('operand');
  if (!NAMES.has(written.type) && !BRACKETS.has(written.type) && mayBeType(walk, written)) {
    for (const arg of nodes) expression(walk, arg);
    return typed(typeOf(walk, written));
  }
  const isInstantiation = BRACKETS.has(written.type) && mayBeType(walk, written);
  const target = (isInstantiation && written.firstNamed) || written;
  const callee = NAMES.has(target.type) ? unreported(walk, target) : expression(walk, target);
  const name = NAMES.has(target.type) && (callee.kind === 'name' || callee.kind === 'member') ? callee.name : '';
  const typeArgs = typesOf(
    walk,
    isInstantiation ? bracketed(written) : (node.child('type_arguments')?.namedChildren ?? []),
  );
  const builtIn = callee.kind === 'name' && !walk.isVariable(target) ? name : '';
  const takesType = builtIn === 'make' || builtIn === 'new';
  const args = nodes.map((arg, position) =>
    takesType && position === 0 && mayBeType(walk, arg) ? typed(typeOf(walk, arg)) : expression(walk, arg),
  );
  const value = walk.call(callee, args, typeArgs);
  walk.site('call', name, name ? (target.lastNamed ?? target).start : node.start, value);
  return ((takesType || builtIn === 'append') && args[0]) || value;
}

/** Whether a node can be a type or a generic function, as far as this file can tell. */
function mayBeType(walk: Walk, node: SyntaxNode | undefined): boolean {
  if (!node) return false;
  switch (node.type) {
    case 'identifier':
    case 'type_identifier':
    case 'package_identifier':
      return !walk.isVariable(node);
    case 'selector_expression':
    case 'qualified_type':
      return node.firstNamed?.children.length === 0 && mayBeType(walk, node.firstNamed);
    case 'unary_expression':
    case 'pointer_type':
      return node.has('*') && mayBeType(walk, node.firstNamed);
    case 'parenthesized_expression':
    case 'parenthesized_type':
      return mayBeType(walk, node.firstNamed);
    default:
      if (!BRACKETS.has(node.type)) return node.type.endsWith('_type');
      return (
        NAMES.has(node.firstNamed?.type ?? '') &&
        mayBeType(walk, node.firstNamed) &&
        bracketed(node).every((arg) => mayBeType(walk, arg))
      );
  }
}
