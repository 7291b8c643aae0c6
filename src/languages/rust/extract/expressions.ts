import { UNKNOWN_EXPR, UNKNOWN_TYPE, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { BOOLEAN, typeExpr, typed, type Label } from '../../../syntax/typed-builder.js';
import { DIVERGES, UNIT, type RustBuilder } from './builder.js';
import { block, breakValue, ifValue, loopValue, matchValue } from './control-flow.js';
import { asyncBlock, closure } from './functions.js';
import { items } from './items.js';
import { literal } from './literals.js';
import { macroInvocation } from './macros.js';
import { bindPattern } from './patterns.js';
import { lastNameOf, typeArguments, typeOf } from './types.js';

const TESTS = new Set(['==', '!=', '<', '>', '<=', '>=', '&&', '||']);
export const PATH_KEYWORDS = new Set(['self', 'Self', 'super', 'crate', '$crate']);

/** Reports the sites in any node, and returns its value. */
export function expr(b: RustBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier':
    case 'scoped_identifier':
    case 'field_expression':
      return pathReference(b, node);
    case 'self':
      return { kind: 'self', scope: b.scope };
    case 'call_expression':
      return call(b, node);
    case 'generic_function':
      typeArguments(b, node);
      return expr(b, node.child('function'));
    case 'macro_invocation':
      return macroInvocation(b, node, true);
    case 'reference_expression':
      return expr(b, node.child('value'));
    case 'parenthesized_expression':
    case 'unsafe_block':
    case 'const_block':
      return expr(b, node.lastNamed);
    case 'unary_expression':
      return node.has('*') ? b.operator('dereference', expr(b, node.lastNamed)) : expr(b, node.lastNamed);
    case 'try_expression':
      return b.operator('try', expr(b, node.firstNamed));
    case 'await_expression':
      return b.operator('await', expr(b, node.firstNamed));
    case 'binary_expression': {
      const sides = [expr(b, node.child('left')), expr(b, node.child('right'))];
      return TESTS.has(node.child('operator')?.type ?? '') ? BOOLEAN : { kind: 'arithmetic', items: sides };
    }
    case 'assignment_expression':
      return assignment(b, node);
    case 'type_cast_expression':
      expr(b, node.child('value'));
      return typed(typeOf(b, node.child('type')));
    case 'index_expression':
      return index(b, node);
    case 'range_expression':
      operands(b, node);
      return typed(b.namedType(['Range'], [UNKNOWN_TYPE]));
    case 'array_expression': {
      const values = operands(b, node);
      return b.list(node.child('length') ? values.slice(0, 1) : values);
    }
    case 'tuple_expression':
    case 'unit_expression':
      return { kind: 'tuple', items: operands(b, node) };
    case 'struct_expression':
      return structLiteral(b, node);
    case 'closure_expression':
      return closure(b, node);
    case 'async_block':
      return asyncBlock(b, node);
    default:
      return literal(b, node) ?? controlFlow(b, node);
  }
}

function controlFlow(b: RustBuilder, node: SyntaxNode): Expr {
  switch (node.type) {
    case 'block':
      return block(b, node);
    case 'if_expression':
      return ifValue(b, node);
    case 'match_expression':
      return matchValue(b, node);
    case 'loop_expression':
    case 'while_expression':
    case 'for_expression':
      return loopValue(b, node);
    case 'let_condition':
      bindPattern(b, node.child('pattern'), expr(b, node.child('value')), node.end);
      return BOOLEAN;
    case 'return_expression':
      b.returns(node.firstNamed ? expr(b, node.firstNamed) : UNIT);
      return DIVERGES;
    case 'break_expression':
      return breakValue(b, node);
    case 'continue_expression':
      return DIVERGES;
    case 'lifetime':
    case 'token_tree':
      return UNKNOWN_EXPR;
    default:
      items(b, node, true);
      return UNKNOWN_EXPR;
  }
}

export function operands(b: RustBuilder, node: SyntaxNode | undefined): Expr[] {
  const values: Expr[] = [];
  for (const child of node?.children ?? []) {
    if (child.named && child.type !== 'attribute_item') values.push(expr(b, child));
  }
  return values;
}

/** The first segment of a path that goes on. */
export function pathStart(b: RustBuilder, name: string): Expr {
  if (name === 'Self') return typeExpr({ kind: 'self', scope: b.scope });
  return b.nonLocalName(name === '$crate' ? 'crate' : name);
}

/** A name, path or field, with a site for each part but the last. Other nodes have no label. */
function place(b: RustBuilder, node: SyntaxNode | undefined, isQualifier = false): [Expr, Label?] {
  switch (node?.type) {
    case 'identifier':
    case 'type_identifier':
    case 'super':
    case 'crate':
    case 'metavariable': {
      const label = b.label(node);
      return [isQualifier || label.name === 'Self' ? pathStart(b, label.name) : b.name(node, label.name), label];
    }
    case 'self':
      return [isQualifier ? pathStart(b, 'self') : expr(b, node)];
    case 'scoped_identifier':
    case 'scoped_type_identifier': {
      const label = lastNameOf(b, node);
      const path = node.child('path');
      return [path ? b.member(pathReference(b, path, true), node, label.name) : pathStart(b, label.name), label];
    }
    case 'field_expression': {
      const object = expr(b, node.child('value'));
      const field = node.child('field');
      return field
        ? [b.member(object, field), field.type === 'integer_literal' ? undefined : b.label(field)]
        : [UNKNOWN_EXPR];
    }
    case 'generic_type':
    case 'bracketed_type':
      return [typeExpr(typeOf(b, node))];
    default:
      return [expr(b, node)];
  }
}

export function pathReference(b: RustBuilder, node: SyntaxNode | undefined, isQualifier = false): Expr {
  const [value, label] = place(b, node, isQualifier);
  return label && !PATH_KEYWORDS.has(label.name) ? b.reference(label, value) : value;
}

function call(b: RustBuilder, node: SyntaxNode): Expr {
  const target = node.child('function');
  const generic = target?.type === 'generic_function' ? target : undefined;
  const [callee, label = { name: '', at: node.start }] = place(b, generic ? generic.child('function') : target);
  const args = operands(b, node.child('arguments'));
  if (label.name === 'push' && callee.kind === 'member' && callee.object.kind === 'name') {
    const vector = b.untyped.get(callee.object.name);
    if (typeof vector === 'object' && vector.args.length === 0) vector.args = args.slice(0, 1);
  }
  return b.invoke(label, b.call(callee, args, generic && typeArguments(b, generic)));
}

function assignment(b: RustBuilder, node: SyntaxNode): Expr {
  const target = expr(b, node.child('left'));
  const value = expr(b, node.child('right'));
  const isNone = value.kind === 'name' && value.name === 'None';
  if (target.kind === 'name' && b.untyped.get(target.name) === 'assigned' && !isNone) {
    b.untyped.delete(target.name);
    b.assign(target.name, value, node.end, Infinity);
  } else b.expect(value, target);
  return UNIT;
}

function index(b: RustBuilder, node: SyntaxNode): Expr {
  const [object = UNKNOWN_EXPR, position = UNKNOWN_EXPR] = operands(b, node);
  if (node.lastNamed?.type === 'range_expression') return b.operator('slice', object);
  return { kind: 'index', object, index: position };
}

function structLiteral(b: RustBuilder, node: SyntaxNode): Expr {
  const name = node.child('name') ?? node;
  const type = typeOf(b, name, 'none');
  const result = typed(type);
  // The enum of `Enum::Variant {}` is used here too.
  const qualifier = name.child('path');
  if (type.kind === 'named' && qualifier?.type === 'identifier') pathReference(b, qualifier, true);
  b.invoke(lastNameOf(b, name), b.construction(typeExpr(type), []));
  for (const initialiser of node.child('body')?.namedChildren ?? []) {
    const field =
      initialiser.type === 'shorthand_field_initializer' ? initialiser.lastNamed : initialiser.child('field');
    if (field) b.expect(expr(b, initialiser.lastNamed), b.reference(b.label(field), b.member(result, field)));
    else b.expect(expr(b, initialiser.type === 'base_field_initializer' ? initialiser.lastNamed : initialiser), result);
  }
  return result;
}
