// Reports the sites in an expression and returns what decides its type.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import {
  BOOLEAN,
  BOOLEAN_OPERATORS,
  SHIFT_OPERATORS,
  combinedType,
  listExpr,
  literalExpr,
  typeExpr,
  typedIfKnown,
} from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { visitCall, visitConstructorCall, visitMethodReference, visitObjectCreation } from './calls.js';
import { visitLambda } from './functions.js';
import { visitAnnotation } from './modifiers.js';
import { visitInstanceOf, visitSwitchExpression } from './patterns.js';
import { visitStatement } from './statements.js';
import { lastNameOf, visitType, withDimensions } from './types.js';

/** Reports the sites in any node, and returns its value. */
export function visitExpression(builder: JavaBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier': {
      const name = builder.name(node);
      return builder.addReference({ name: name.name, at: node.start }, name);
    }
    case 'method_invocation':
      return visitCall(builder, node);
    case 'field_access':
      return visitFieldAccess(builder, node);
    case 'this':
      return { kind: 'self', scope: builder.scope };
    case 'super':
      return { kind: 'super', scope: builder.scope };
    case 'string_literal':
      return stringLiteral(builder, node);
    case 'character_literal':
      return literalExpr('char');
    case 'decimal_integer_literal':
    case 'hex_integer_literal':
    case 'octal_integer_literal':
    case 'binary_integer_literal':
      return literalExpr(endsIn(builder, node, 'l') ? 'long' : 'integer');
    case 'decimal_floating_point_literal':
    case 'hex_floating_point_literal':
      return literalExpr(endsIn(builder, node, 'f') ? 'float' : 'double');
    case 'true':
    case 'false':
      return literalExpr('boolean', node.type);
    case 'null_literal':
      return literalExpr('null');
    case 'parenthesized_expression':
      return node.namedChildren.map((child) => visitExpression(builder, child))[0] ?? UNKNOWN_EXPR;
    case 'update_expression':
      return builder.markWritten(visitExpression(builder, node.firstNamed));
    case 'unary_expression': {
      const operand = visitExpression(builder, node.child('operand'));
      return node.has('!') ? BOOLEAN : operand;
    }
    case 'binary_expression':
      return visitBinary(builder, node);
    case 'assignment_expression': {
      const target = builder.markWritten(visitExpression(builder, node.child('left')));
      builder.expect(visitExpression(builder, node.child('right')), target);
      return target;
    }
    case 'ternary_expression':
      return builder.inBlock(() => {
        visitExpression(builder, node.child('condition'));
        return builder.either([
          visitExpression(builder, node.child('consequence')),
          visitExpression(builder, node.child('alternative')),
        ]);
      });
    case 'cast_expression':
      return visitCast(builder, node);
    case 'instanceof_expression':
      visitInstanceOf(builder, node);
      return BOOLEAN;
    case 'switch_expression':
      return visitSwitchExpression(builder, node);
    case 'object_creation_expression':
      return visitObjectCreation(builder, node);
    case 'explicit_constructor_invocation':
      visitExpression(builder, node.child('object'));
      return visitConstructorCall(builder, builder.identifier(node.child('constructor') ?? node), node);
    case 'array_creation_expression':
      return visitArrayCreation(builder, node);
    case 'array_initializer':
    case 'element_value_array_initializer':
      return listExpr(node.namedChildren.map((item) => visitExpression(builder, item)));
    case 'array_access':
      return {
        kind: 'index',
        object: visitExpression(builder, node.child('array')),
        index: visitExpression(builder, node.child('index')),
      };
    case 'lambda_expression':
      return visitLambda(builder, node);
    case 'method_reference':
      return visitMethodReference(builder, node);
    case 'class_literal':
      return typedIfKnown(builder.namedType(['Class'], [visitType(builder, node.firstNamed)]));
    case 'annotation':
    case 'marker_annotation':
      return visitAnnotation(builder, node);
    case 'type_identifier':
    case 'scoped_type_identifier':
    case 'generic_type':
    case 'array_type':
      return typeExpr(visitType(builder, node));
    default:
      visitStatement(builder, node);
      return UNKNOWN_EXPR;
  }
}

const endsIn = (builder: JavaBuilder, node: SyntaxNode, suffix: string) =>
  builder.source[node.end - 1]?.toLowerCase() === suffix;

function stringLiteral(builder: JavaBuilder, { start, end }: SyntaxNode): Expr {
  const quotes = end - start >= 6 && builder.source.startsWith('"""', start) ? 3 : 1;
  return literalExpr('string', builder.source.slice(start + quotes, end - quotes));
}

function visitBinary(builder: JavaBuilder, node: SyntaxNode): Expr {
  const operator = node.child('operator')?.type ?? '';
  const left = visitExpression(builder, node.child('left'));
  const right = visitExpression(builder, node.child('right'));
  if (BOOLEAN_OPERATORS.has(operator)) return BOOLEAN;
  // A shift has the promoted type of its left side, whatever its distance is.
  return { kind: 'arithmetic', items: [left, SHIFT_OPERATORS.has(operator) ? literalExpr('integer') : right] };
}

function visitCast(builder: JavaBuilder, node: SyntaxNode): Expr {
  const types = node.childrenIn('type').map((type) => visitType(builder, type));
  const result = typedIfKnown(combinedType('intersection', types));
  builder.expect(visitExpression(builder, node.child('value')), result);
  return result;
}

/** The object of a field access or call. `T.super` is an interface of this class, or the base of an outer one. */
export function visitReceiver(builder: JavaBuilder, node: SyntaxNode, object: SyntaxNode): Expr {
  if (object.type === 'super' || !node.has('super')) return visitExpression(builder, object);
  return visitQualifiedSuper(builder, object);
}

function visitQualifiedSuper(builder: JavaBuilder, qualifier: SyntaxNode): Expr {
  const { name } = lastNameOf(builder, qualifier);
  const type = visitType(builder, qualifier);
  const outer = [...builder.enclosingDeclarations()].find((around) => around.kind === 'class' && around.name === name);
  return outer ? { kind: 'super', scope: outer.index } : typedIfKnown(type);
}

function visitFieldAccess(builder: JavaBuilder, node: SyntaxNode): Expr {
  const object = node.child('object');
  const field = node.child('field');
  if (!object || !field) return visitExpression(builder, object);
  if (field.type === 'this') return typedIfKnown(visitType(builder, object));
  const identifier = builder.identifier(field);
  // In `T.super::m` the grammar takes the keyword for a field.
  if (identifier.name === 'super') return visitQualifiedSuper(builder, object);
  return builder.addReference(identifier, builder.member(visitReceiver(builder, node, object), field, identifier.name));
}

function visitArrayCreation(builder: JavaBuilder, node: SyntaxNode): Expr {
  const array = typedIfKnown(withDimensions(builder, visitType(builder, node.child('type')), node));
  for (const size of node.findAll('dimensions_expr')) visitExpression(builder, size);
  builder.expect(visitExpression(builder, node.child('value')), array);
  return array;
}
