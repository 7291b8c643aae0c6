// Reports the sites in an expression and returns what decides its type.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { literalExpr, typeExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitChain } from './chains.js';
import { visitClosure } from './closures.js';
import { visitArray, visitDictionary, visitString, visitTuple } from './literals.js';
import { visitCompound } from './operators.js';
import { visitStatement } from './statements.js';
import { isCompound } from './terms.js';
import { isType, visitType } from './types.js';

/** Reports the sites in any node, and returns its value. */
export function visitExpression(builder: SwiftBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'simple_identifier':
    case 'type_identifier':
    case 'constructor_expression':
    case 'key_path_expression':
      return visitChain(builder, node, []);
    case 'self_expression':
      return { kind: 'self', scope: builder.scope };
    case 'super_expression':
      return { kind: 'super', scope: builder.scope };
    case 'line_string_literal':
    case 'multi_line_string_literal':
      return visitString(builder, node);
    case 'integer_literal':
    case 'hex_literal':
    case 'oct_literal':
    case 'bin_literal':
      return literalExpr('integer');
    case 'real_literal':
      return literalExpr('double');
    case 'boolean_literal':
      return literalExpr('boolean', builder.text(node));
    case 'fully_open_range':
      return typed(builder.namedType(['Range']));
    case 'nil':
      return literalExpr('null');
    case 'array_literal':
      return visitArray(builder, node);
    case 'dictionary_literal':
      return visitDictionary(builder, node);
    case 'tuple_expression':
      return visitTuple(builder, node);
    case 'lambda_literal':
      return visitClosure(builder, node);
    case 'selector_expression':
    case 'key_path_string_expression':
      visitExpression(builder, node.lastNamed);
      return typed(builder.namedType([node.type === 'selector_expression' ? 'Selector' : 'String']));
    default:
      if (isCompound(node) && node.children.length > 0) return visitCompound(builder, node);
      if (isType(node)) return typeExpr(visitType(builder, node));
      return node.named ? visitStatement(builder, node) : UNKNOWN_EXPR;
  }
}
