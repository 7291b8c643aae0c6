import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { BOOLEAN, typeExpr, typed, type Label } from '../../../syntax/typed-builder.js';
import type { JavaBuilder } from './builder.js';
import { members, parameters } from './declarations.js';
import { annotation, decorators, isAnnotation } from './modifiers.js';
import { instanceOf, switchValue } from './patterns.js';
import { statement } from './statements.js';
import { combined, lastNameOf, typeArguments, typeOf, withDimensions } from './types.js';

const TESTS = new Set(['==', '!=', '<', '>', '<=', '>=', '&&', '||']);
const SHIFTS = new Set(['<<', '>>', '>>>']);

/** Reports the sites in any node, and returns its value. */
export function expr(b: JavaBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier': {
      const name = b.name(node);
      return b.reference({ name: name.name, at: node.start }, name);
    }
    case 'method_invocation':
      return invocation(b, node);
    case 'field_access':
      return fieldAccess(b, node);
    case 'this':
      return { kind: 'self', scope: b.scope };
    case 'super':
      return { kind: 'super', scope: b.scope };
    case 'string_literal':
      return stringLiteral(b, node);
    case 'character_literal':
      return b.literal('char');
    case 'decimal_integer_literal':
    case 'hex_integer_literal':
    case 'octal_integer_literal':
    case 'binary_integer_literal':
      return b.literal(endsIn(b, node, 'l') ? 'long' : 'integer');
    case 'decimal_floating_point_literal':
    case 'hex_floating_point_literal':
      return b.literal(endsIn(b, node, 'f') ? 'float' : 'double');
    case 'true':
    case 'false':
      return b.literal('boolean', node.type);
    case 'null_literal':
      return b.literal('null');
    case 'parenthesized_expression':
    case 'update_expression':
      return node.namedChildren.map((child) => expr(b, child))[0] ?? UNKNOWN_EXPR;
    case 'unary_expression': {
      const operand = expr(b, node.child('operand'));
      return node.has('!') ? BOOLEAN : operand;
    }
    case 'binary_expression':
      return binary(b, node);
    case 'assignment_expression': {
      const target = expr(b, node.child('left'));
      b.expect(expr(b, node.child('right')), target);
      return target;
    }
    case 'ternary_expression':
      return b.inBlock(() => {
        expr(b, node.child('condition'));
        return b.either([expr(b, node.child('consequence')), expr(b, node.child('alternative'))]);
      });
    case 'cast_expression':
      return cast(b, node);
    case 'instanceof_expression':
      instanceOf(b, node);
      return BOOLEAN;
    case 'switch_expression':
      return switchValue(b, node);
    case 'object_creation_expression':
      return creation(b, node);
    case 'explicit_constructor_invocation':
      expr(b, node.child('object'));
      return constructorCall(b, b.label(node.child('constructor') ?? node), node);
    case 'array_creation_expression':
      return arrayCreation(b, node);
    case 'array_initializer':
    case 'element_value_array_initializer':
      return b.list(node.namedChildren.map((item) => expr(b, item)));
    case 'array_access':
      return { kind: 'index', object: expr(b, node.child('array')), index: expr(b, node.child('index')) };
    case 'lambda_expression':
      return lambda(b, node);
    case 'method_reference':
      return methodReference(b, node);
    case 'class_literal':
      return typed(b.namedType(['Class'], [typeOf(b, node.firstNamed)]));
    case 'annotation':
    case 'marker_annotation':
      return annotation(b, node);
    case 'type_identifier':
    case 'scoped_type_identifier':
    case 'generic_type':
    case 'array_type':
      return typeExpr(typeOf(b, node));
    default:
      statement(b, node);
      return UNKNOWN_EXPR;
  }
}

const endsIn = (b: JavaBuilder, node: SyntaxNode, suffix: string) => b.source[node.end - 1]?.toLowerCase() === suffix;

function stringLiteral(b: JavaBuilder, { start, end }: SyntaxNode): Expr {
  const quotes = end - start >= 6 && b.source.startsWith('"""', start) ? 3 : 1;
  return b.literal('string', b.source.slice(start + quotes, end - quotes));
}

export function argumentsOf(b: JavaBuilder, call: SyntaxNode): Expr[] {
  return call.child('arguments')?.namedChildren.map((argument) => expr(b, argument)) ?? [];
}

function binary(b: JavaBuilder, node: SyntaxNode): Expr {
  const operator = node.child('operator')?.type ?? '';
  const left = expr(b, node.child('left'));
  const right = expr(b, node.child('right'));
  if (TESTS.has(operator)) return BOOLEAN;
  // A shift has the promoted type of its left side, whatever its distance is.
  return { kind: 'arithmetic', items: [left, SHIFTS.has(operator) ? b.literal('integer') : right] };
}

function cast(b: JavaBuilder, node: SyntaxNode): Expr {
  const types = node.childrenIn('type').map((type) => typeOf(b, type));
  const result = typed(combined('intersection', types));
  b.expect(expr(b, node.child('value')), result);
  return result;
}

/** The object of a field access or call. `T.super` is an interface of this class, or the base of an outer one. */
function receiverOf(b: JavaBuilder, node: SyntaxNode, object: SyntaxNode): Expr {
  if (object.type === 'super' || !node.has('super')) return expr(b, object);
  return qualifiedSuper(b, object);
}

function qualifiedSuper(b: JavaBuilder, qualifier: SyntaxNode): Expr {
  const { name } = lastNameOf(b, qualifier);
  const type = typeOf(b, qualifier);
  const outer = [...b.enclosing()].find((around) => around.kind === 'class' && around.name === name);
  return outer ? { kind: 'super', scope: outer.index } : typed(type);
}

function fieldAccess(b: JavaBuilder, node: SyntaxNode): Expr {
  const object = node.child('object');
  const field = node.child('field');
  if (!object || !field) return expr(b, object);
  if (field.type === 'this') return typed(typeOf(b, object));
  const label = b.label(field);
  // In `T.super::m` the grammar takes the keyword for a field.
  if (label.name === 'super') return qualifiedSuper(b, object);
  return b.reference(label, b.member(receiverOf(b, node, object), field, label.name));
}

function invocation(b: JavaBuilder, node: SyntaxNode): Expr {
  const object = node.child('object');
  const receiver = object && receiverOf(b, node, object);
  const name = node.child('name');
  const label = name ? b.label(name) : { name: '', at: node.start };
  if (label.name === 'this' || label.name === 'super') return constructorCall(b, label, node);
  const callee = receiver ? b.member(receiver, name ?? node, label.name) : b.nonLocalName(label.name);
  const typeArgs = typeArguments(b, node.child('type_arguments'));
  return b.invoke(label, b.call(callee, argumentsOf(b, node), typeArgs));
}

function constructorCall(b: JavaBuilder, keyword: Label, node: SyntaxNode): Expr {
  const callee: Expr = { kind: keyword.name === 'this' ? 'self' : 'super', scope: b.scope };
  return b.invoke(keyword, b.construction(callee, argumentsOf(b, node)));
}

function creation(b: JavaBuilder, node: SyntaxNode): Expr {
  const [first] = node.children;
  const outer = first?.named && !isAnnotation(first) ? expr(b, first) : undefined;
  decorators(b, node);
  const typeNode = node.child('type');
  const label = typeNode ? lastNameOf(b, typeNode) : { name: '', at: node.start };
  const type = typeOf(b, typeNode, 'none');
  const callee = outer ? b.member(outer, node, label.name) : typeExpr(type);
  const call = b.invoke(label, b.construction(callee, argumentsOf(b, node)));
  const body = node.find('class_body');
  if (!body) return call;
  const object = b.declare({ kind: 'object', span: body });
  object.supers = [type];
  b.within(object, () => members(b, body));
  return { kind: 'declaration', index: object.index };
}

function arrayCreation(b: JavaBuilder, node: SyntaxNode): Expr {
  const array = typed(withDimensions(b, typeOf(b, node.child('type')), node));
  for (const size of node.findAll('dimensions_expr')) expr(b, size);
  b.expect(expr(b, node.child('value')), array);
  return array;
}

function lambda(b: JavaBuilder, node: SyntaxNode): Expr {
  const list = node.child('parameters');
  const body = node.child('body');
  return b.withinClosure(b.declare({ kind: 'closure', span: node, bodyStart: body?.start }), () => {
    if (list?.type === 'identifier') b.parameter(b.text(list));
    else parameters(b, list);
    const value = expr(b, body);
    if (body?.type !== 'block') b.returns(value);
  });
}

function methodReference(b: JavaBuilder, node: SyntaxNode): Expr {
  const [object] = node.children;
  const name = node.children.at(-1);
  if (!object || !name) return UNKNOWN_EXPR;
  typeArguments(b, node.find('type_arguments'));
  if (name.type !== 'new') return b.reference(b.label(name), b.member(expr(b, object), name));
  const type = typeExpr(typeOf(b, object, 'none'));
  return object.type === 'array_type' ? type : b.reference(lastNameOf(b, object), type);
}
