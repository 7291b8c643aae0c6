// Calls, conversions and instantiations, which look alike: `f(x)`, `T(x)`, `f[T](x)`.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { takingResults, typed } from '../../../syntax/expressions.js';
import { withoutParentheses, type SyntaxNode } from '../../../syntax/tree.js';
import type { GoBuilder } from './builder.js';
import { visitExpression, visitNameOrMember } from './expressions.js';
import { PRIMITIVE, bracketedNodes, visitType, visitTypes } from './types.js';

const NAMES = new Set(['identifier', 'type_identifier', 'selector_expression', 'qualified_type']);
const BRACKETS = new Set(['index_expression', 'generic_type', 'type_instantiation_expression']);

/** A call or a conversion, which the grammar often cannot tell apart. */
export function visitCall(builder: GoBuilder, node: SyntaxNode): Expr {
  const head = node.firstNamed;
  if (!head) return UNKNOWN_EXPR;
  const written = withoutParentheses(head);
  const nodes = node.child('arguments')?.namedChildren ?? node.childrenIn('operand');
  if (!NAMES.has(written.type) && !BRACKETS.has(written.type) && mayBeType(builder, written)) {
    for (const arg of nodes) visitExpression(builder, arg);
    return typed(visitType(builder, written));
  }
  const isInstantiation =
    BRACKETS.has(written.type) && (mayBeType(builder, written) || instantiatesMethod(builder, written));
  const target = (isInstantiation && written.firstNamed) || written;
  const callee = NAMES.has(target.type) ? visitNameOrMember(builder, target) : visitExpression(builder, target);
  const name = NAMES.has(target.type) && (callee.kind === 'name' || callee.kind === 'member') ? callee.name : '';
  const typeArgs = visitTypes(
    builder,
    isInstantiation ? bracketedNodes(written) : (node.child('type_arguments')?.namedChildren ?? []),
  );
  const builtIn = callee.kind === 'name' && builder.localMeaning(name) !== 'variable' ? name : '';
  const takesType = builtIn === 'make' || builtIn === 'new';
  const args = nodes.map((arg, position) =>
    takesType && position === 0 && mayBeType(builder, arg) && !namesValue(builder, arg)
      ? typed(visitType(builder, arg))
      : visitExpression(builder, arg),
  );
  // `f(g())` passes all the results of `g`.
  if (args.length === 1 && args[0]) takingResults(args[0], undefined);
  const at = name ? (target.lastNamed ?? target).start : node.start;
  const value = builder.addCall({ name, at }, builder.call(callee, args, typeArgs));
  takingResults(value, 1);
  return ((takesType || builtIn === 'append') && args[0]) || value;
}

/** `new(limit)` and `new(defaults.Limit)`, where this file declares the variable. */
function namesValue(builder: GoBuilder, node: SyntaxNode): boolean {
  return NAMES.has(node.type) && builder.topLevelMeaning(builder.text(node.firstNamed ?? node)) === 'value';
}

/**
 * `list.Map[User](f)` looks like `server.handlers[Ping](f)`. Where this file cannot tell what is in the brackets,
 * an exported member is taken for a method.
 */
function instantiatesMethod(builder: GoBuilder, node: SyntaxNode): boolean {
  const method = node.firstNamed;
  if (method?.type !== 'selector_expression' && method?.type !== 'qualified_type') return false;
  const args = bracketedNodes(node);
  if (!args.every((arg) => mayBeType(builder, arg) && !namesValue(builder, arg))) return false;
  return args.some((arg) => isCertainlyType(builder, arg)) || /^\p{Lu}/u.test(builder.text(method.lastNamed ?? method));
}

function isCertainlyType(builder: GoBuilder, node: SyntaxNode): boolean {
  if (!NAMES.has(node.type)) return !BRACKETS.has(node.type);
  const name = builder.text(node);
  return (
    builder.isTypeParameter(name) || name === 'any' || PRIMITIVE.test(name) || builder.topLevelMeaning(name) === 'type'
  );
}

/** Whether a node can be a type or a generic function, as far as this file can tell. */
function mayBeType(builder: GoBuilder, node: SyntaxNode | undefined): boolean {
  if (!node) return false;
  switch (node.type) {
    case 'identifier':
    case 'type_identifier':
    case 'package_identifier':
      return builder.localMeaning(builder.text(node)) !== 'variable';
    case 'selector_expression':
    case 'qualified_type':
      return node.firstNamed?.children.length === 0 && mayBeType(builder, node.firstNamed);
    case 'unary_expression':
    case 'pointer_type':
      return node.has('*') && mayBeType(builder, node.firstNamed);
    case 'parenthesized_expression':
    case 'parenthesized_type':
      return mayBeType(builder, node.firstNamed);
    default:
      if (!BRACKETS.has(node.type)) return node.type.endsWith('_type');
      return (
        NAMES.has(node.firstNamed?.type ?? '') &&
        mayBeType(builder, node.firstNamed) &&
        bracketedNodes(node).every((arg) => mayBeType(builder, arg))
      );
  }
}
