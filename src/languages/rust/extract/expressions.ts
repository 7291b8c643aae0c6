// Reports the sites in an expression and returns what decides its type.
import { UNKNOWN_EXPR, UNKNOWN_TYPE, type Expr } from '../../../facts/model.js';
import {
  BOOLEAN,
  BOOLEAN_OPERATORS,
  listExpr,
  operatorExpr,
  typeExpr,
  typedIfKnown,
} from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { visitCall, visitStructLiteral } from './calls.js';
import { visitAsyncBlock, visitLambda } from './functions.js';
import { visitLiteral } from './literals.js';
import { visitMacroInvocation } from './macros.js';
import { visitControlFlow } from './statements.js';
import { lastNameOf, visitType, visitTypeArguments } from './types.js';
import { visitAssignment } from './variables.js';

export const PATH_KEYWORDS = new Set(['self', 'Self', 'super', 'crate', '$crate']);

/** Reports the sites in any node, and returns its value. */
export function visitExpression(builder: RustBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier':
    case 'scoped_identifier':
    case 'field_expression':
      return visitReference(builder, node);
    case 'metavariable':
      return builder.name(node);
    case 'self':
      return { kind: 'self', scope: builder.scope };
    case 'call_expression':
      return visitCall(builder, node);
    case 'generic_function':
      visitTypeArguments(builder, node);
      return visitExpression(builder, node.child('function'));
    case 'macro_invocation':
      return visitMacroInvocation(builder, node, true);
    case 'reference_expression':
      return visitExpression(builder, node.child('value'));
    case 'parenthesized_expression':
    case 'unsafe_block':
    case 'const_block':
      return visitExpression(builder, node.lastNamed);
    case 'unary_expression':
      return node.has('*')
        ? operatorExpr('dereference', visitExpression(builder, node.lastNamed))
        : visitExpression(builder, node.lastNamed);
    case 'try_expression':
      return operatorExpr('try', visitExpression(builder, node.firstNamed));
    case 'await_expression':
      return operatorExpr('await', visitExpression(builder, node.firstNamed));
    case 'binary_expression': {
      const sides = [visitExpression(builder, node.child('left')), visitExpression(builder, node.child('right'))];
      return BOOLEAN_OPERATORS.has(node.child('operator')?.type ?? '') ? BOOLEAN : { kind: 'arithmetic', items: sides };
    }
    case 'assignment_expression':
      return visitAssignment(builder, node);
    case 'compound_assignment_expr':
      builder.markWritten(visitExpression(builder, node.child('left')));
      visitExpression(builder, node.child('right'));
      return UNKNOWN_EXPR;
    case 'type_cast_expression':
      visitExpression(builder, node.child('value'));
      return typedIfKnown(visitType(builder, node.child('type')));
    case 'index_expression':
      return visitSubscript(builder, node);
    case 'range_expression':
      visitExpressions(builder, node);
      return typedIfKnown(builder.namedType(['Range'], [UNKNOWN_TYPE]));
    case 'array_expression': {
      const values = visitExpressions(builder, node);
      return listExpr(node.child('length') ? values.slice(0, 1) : values);
    }
    case 'tuple_expression':
    case 'unit_expression':
      return { kind: 'tuple', items: visitExpressions(builder, node) };
    case 'struct_expression':
      return visitStructLiteral(builder, node);
    case 'closure_expression':
      return visitLambda(builder, node);
    case 'async_block':
      return visitAsyncBlock(builder, node);
    default:
      return visitLiteral(builder, node) ?? visitControlFlow(builder, node);
  }
}

export function visitExpressions(builder: RustBuilder, node: SyntaxNode | undefined): Expr[] {
  const values: Expr[] = [];
  for (const child of node?.children ?? []) {
    if (child.named && child.type !== 'attribute_item') values.push(visitExpression(builder, child));
  }
  return values;
}

/** The first segment of a path that goes on. */
export function pathStart(builder: RustBuilder, name: string): Expr {
  if (name === 'Self') return typeExpr({ kind: 'self', scope: builder.scope });
  const fragment = builder.fragments?.get(name);
  if (fragment?.name === undefined && fragment?.type) return typeExpr(fragment.type);
  return builder.nonLocalName(name === '$crate' ? 'crate' : builder.substitutedName(name));
}

/** A name, path or field, with a site for each part but the last. Other nodes have no identifier. */
export function visitNameOrMember(
  builder: RustBuilder,
  node: SyntaxNode | undefined,
  isQualifier = false,
): [Expr, Identifier?] {
  switch (node?.type) {
    case 'identifier':
    case 'type_identifier':
    case 'super':
    case 'crate':
    case 'metavariable': {
      const identifier = builder.identifier(node);
      return [
        isQualifier || identifier.name === 'Self'
          ? pathStart(builder, identifier.name)
          : builder.name(node, identifier.name),
        identifier,
      ];
    }
    case 'self':
      return [isQualifier ? pathStart(builder, 'self') : visitExpression(builder, node)];
    case 'scoped_identifier':
    case 'scoped_type_identifier': {
      const identifier = lastNameOf(builder, node);
      const path = node.child('path');
      return [
        path
          ? builder.member(visitReference(builder, path, true), node, builder.substitutedName(identifier.name))
          : pathStart(builder, identifier.name),
        identifier,
      ];
    }
    case 'field_expression': {
      const object = visitExpression(builder, node.child('value'));
      const field = node.child('field');
      return field
        ? [
            builder.member(object, field, builder.substitutedName(builder.text(field))),
            field.type === 'integer_literal' ? undefined : builder.identifier(field),
          ]
        : [UNKNOWN_EXPR];
    }
    case 'generic_type':
    case 'bracketed_type':
      return [typeExpr(visitType(builder, node))];
    default:
      return [visitExpression(builder, node)];
  }
}

export function visitReference(builder: RustBuilder, node: SyntaxNode | undefined, isQualifier = false): Expr {
  const [value, identifier] = visitNameOrMember(builder, node, isQualifier);
  return identifier && !PATH_KEYWORDS.has(identifier.name) ? builder.addReference(identifier, value) : value;
}

function visitSubscript(builder: RustBuilder, node: SyntaxNode): Expr {
  const [object = UNKNOWN_EXPR, position = UNKNOWN_EXPR] = visitExpressions(builder, node);
  if (node.lastNamed?.type === 'range_expression') return operatorExpr('slice', object);
  return { kind: 'index', object, index: position };
}
