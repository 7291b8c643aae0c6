// Reports the sites in an expression and returns what decides its type. In Ruby every statement is an expression.
import { UNKNOWN_EXPR, type Expr, type SiteKind } from '../../../facts/model.js';
import { ANY_ARGUMENTS, implicitMember, literalExpr, operatorExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { visitAssignment, visitOperatorAssignment, visitVariable } from './assignments.js';
import { visitLambda } from './blocks.js';
import { operandsOf, type RubyBuilder } from './builder.js';
import { visitBareName, visitCall, visitSuper } from './calls.js';
import { visitClass, visitSingletonClass } from './classes.js';
import { visitControlFlow } from './control-flow.js';
import { visitLiteral } from './literals.js';
import { visitAlias } from './macros.js';
import { ROOT } from './marks.js';
import { visitMethod } from './methods.js';
import { visitCondition, visitIndex } from './operators.js';

export function visitExpression(builder: RubyBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier':
      return visitBareName(builder, node);
    case 'call':
      return visitCall(builder, node);
    case 'constant':
    case 'scope_resolution':
      return visitConstant(builder, node, 'reference');
    case 'instance_variable':
    case 'class_variable':
      return visitVariable(builder, node, 'reference');
    case 'global_variable':
    case 'heredoc_end':
      builder.markNonSymbol(node);
      return UNKNOWN_EXPR;
    case 'self':
      return builder.self;
    case 'super':
      return visitSuper(builder, node, [ANY_ARGUMENTS]);
    case 'nil':
      return literalExpr('null');
    case 'assignment':
      return visitAssignment(builder, node);
    case 'operator_assignment':
      return visitOperatorAssignment(builder, node);
    case 'element_reference':
      return visitIndex(builder, node);
    case 'binary':
    case 'unary':
      return visitCondition(builder, node).value;
    case 'method':
    case 'singleton_method':
      return visitMethod(builder, node);
    case 'class':
    case 'module':
      return visitClass(builder, node);
    case 'singleton_class':
      return visitSingletonClass(builder, node);
    case 'alias':
      return visitAlias(builder, node);
    case 'lambda':
      return visitLambda(builder, node);
    case 'splat_argument':
    case 'hash_splat_argument':
    case 'forward_argument':
      return operatorExpr('spread', visitExpression(builder, node.firstNamed));
    // These name what the facts have no place for, and so stay mentions.
    case 'undef':
    case 'heredoc_body':
      return UNKNOWN_EXPR;
    default:
      return visitLiteral(builder, node) ?? visitControlFlow(builder, node);
  }
}

export const visitOperands = (builder: RubyBuilder, node: SyntaxNode | undefined): Expr[] =>
  operandsOf(node).map((operand) => visitExpression(builder, operand));

export const isConstant = (
  node: SyntaxNode | undefined,
): node is SyntaxNode & { type: 'constant' | 'scope_resolution' } =>
  node?.type === 'constant' || node?.type === 'scope_resolution';

/** `Order` or `Shop::Order`. Its last name is reported as a site of this kind, unless the caller does that. */
export function visitConstant(builder: RubyBuilder, node: SyntaxNode, kind: SiteKind | undefined): Expr {
  const last = node.child('name') ?? node;
  const name = builder.text(last);
  const expr = last === node ? builder.nonLocalName(name) : implicitMember(visitQualifier(builder, node), name);
  if (kind) builder.addSite(kind, name, last.start, expr);
  return expr;
}

/** The `Shop` of `Shop::Order`. */
export function visitQualifier(builder: RubyBuilder, node: SyntaxNode): Expr {
  const scope = node.child('scope');
  if (!scope) return builder.nonLocalName(ROOT);
  return isConstant(scope) ? visitConstant(builder, scope, 'qualifier') : visitExpression(builder, scope);
}
