// Reports the sites in an expression and returns what decides its type.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import {
  BOOLEAN,
  BOOLEAN_OPERATORS,
  SHIFT_OPERATORS,
  literalExpr,
  operatorExpr,
  typeExpr,
  typed,
} from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { GoBuilder } from './builder.js';
import { visitCall } from './calls.js';
import { visitLambda } from './functions.js';
import { visitElements } from './literals.js';
import { visitChildren } from './statements.js';
import { bracketedNodes, visitType } from './types.js';

/** Reports the sites in an expression and returns its value. The grammar reads some names as types. */
export function visitExpression(builder: GoBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier':
    case 'type_identifier':
    case 'selector_expression':
    case 'qualified_type':
      return visitReference(builder, node);
    case 'call_expression':
    case 'type_conversion_expression':
      return visitCall(builder, node);
    case 'interpreted_string_literal':
    case 'raw_string_literal':
      return literalExpr('string', builder.source.slice(node.start + 1, node.end - 1));
    case 'int_literal':
      return literalExpr('integer', builder.text(node));
    case 'iota':
      return literalExpr('integer');
    case 'float_literal':
    case 'imaginary_literal':
      return literalExpr('double');
    case 'rune_literal':
      return literalExpr('char');
    case 'true':
    case 'false':
      return literalExpr('boolean', node.type);
    case 'nil':
      return literalExpr('null');
    case 'binary_expression':
      return visitBinary(builder, node);
    case 'unary_expression': {
      const operand = visitExpression(builder, node.child('operand'));
      return node.has('<-') ? operatorExpr('element', operand) : node.has('!') ? BOOLEAN : operand;
    }
    case 'parenthesized_expression':
    case 'parenthesized_type':
    case 'pointer_type':
    case 'literal_element':
      return visitExpression(builder, node.firstNamed);
    case 'variadic_argument':
      return operatorExpr('spread', visitExpression(builder, node.firstNamed));
    case 'index_expression':
    case 'generic_type':
    case 'type_instantiation_expression': {
      const object = visitExpression(builder, node.firstNamed);
      const [index = UNKNOWN_EXPR] = bracketedNodes(node).map((item) => visitExpression(builder, item));
      return { kind: 'index', object, index };
    }
    case 'slice_expression': {
      const [operand = UNKNOWN_EXPR] = node.namedChildren.map((part) => visitExpression(builder, part));
      return operatorExpr('slice', operand);
    }
    case 'type_assertion_expression':
      visitExpression(builder, node.child('operand'));
      return typed(visitType(builder, node.child('type')));
    case 'composite_literal': {
      const value = typed(visitType(builder, node.child('type')));
      visitElements(builder, node.child('body'), value);
      return value;
    }
    case 'func_literal':
      return visitLambda(builder, node);
    case 'slice_type':
    case 'array_type':
    case 'map_type':
    case 'channel_type':
    case 'function_type':
    case 'struct_type':
    case 'interface_type':
      return typeExpr(visitType(builder, node));
    default:
      visitChildren(builder, node);
      return UNKNOWN_EXPR;
  }
}

/** A name, or the selection of one, without its own site. */
export function visitNameOrMember(builder: GoBuilder, node: SyntaxNode): Expr {
  const { firstNamed: operand, lastNamed: name } = node;
  if (!operand || !name) return builder.name(node);
  const object =
    operand.type === 'package_identifier' ? visitReference(builder, operand) : visitExpression(builder, operand);
  return name === operand ? UNKNOWN_EXPR : builder.member(object, name);
}

function visitReference(builder: GoBuilder, node: SyntaxNode): Expr {
  const value = visitNameOrMember(builder, node);
  if ((value.kind === 'name' || value.kind === 'member') && value.name !== '_')
    builder.addSite('reference', value.name, (node.lastNamed ?? node).start, value);
  return value;
}

function visitBinary(builder: GoBuilder, node: SyntaxNode): Expr {
  const left = visitExpression(builder, node.child('left'));
  const right = visitExpression(builder, node.child('right'));
  const operator = node.child('operator')?.type ?? '';
  if (BOOLEAN_OPERATORS.has(operator)) return BOOLEAN;
  return SHIFT_OPERATORS.has(operator) ? left : { kind: 'arithmetic', items: [left, right] };
}
