// Reports the sites in an expression and returns what decides its type.
import { Flag, UNKNOWN_EXPR, type Expr, type SiteKind } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import { BOOLEAN, listExpr, literalExpr, operatorExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { visitCall } from './calls.js';
import { visitLambda } from './functions.js';
import { containerOf, visitComprehension, visitDictionary, visitItems, visitString, visitTuple } from './literals.js';
import { visitCondition } from './narrowing.js';
import { nameStart, withoutStar } from './nodes.js';
import { visitStatement } from './statements.js';
import { typeArgumentsOf } from './types.js';
import { bindName } from './variables.js';

export const CLASS_NAME = /^_*[A-Z]\w*[a-z]/;

/** Reports the sites in an expression and returns its value. */
export function visitExpression(builder: PythonBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'ellipsis':
      return UNKNOWN_EXPR;
    case 'identifier':
    case 'attribute':
      return visitReference(builder, node, 'reference');
    case 'call':
      return visitCall(builder, node);
    case 'string':
      return visitString(builder, node);
    case 'concatenated_string':
      visitExpressions(builder, node);
      return literalExpr('string');
    case 'integer':
      return literalExpr('integer', builder.text(node));
    case 'float':
      return literalExpr('float');
    case 'true':
    case 'false':
      return literalExpr('boolean', node.type);
    case 'none':
      return literalExpr('null');
    case 'parenthesized_expression':
    case 'type':
      return visitExpressions(builder, node)[0] ?? UNKNOWN_EXPR;
    case 'keyword_argument':
      return builder.keywordArgument(
        builder.identifier(node.child('name') ?? node),
        visitExpression(builder, node.child('value')),
      );
    case 'list_splat':
    case 'dictionary_splat':
      return operatorExpr('spread', visitExpression(builder, node.firstNamed));
    case 'await':
      return operatorExpr('await', visitExpression(builder, node.firstNamed));
    case 'subscript':
      return visitSubscript(builder, node);
    case 'tuple':
    case 'expression_list':
      return visitTuple(builder, node);
    case 'list':
      return listExpr(visitItems(builder, node));
    case 'set':
      return containerOf(builder, 'set', [builder.either(visitItems(builder, node))]);
    case 'dictionary':
      return visitDictionary(builder, node);
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      return visitComprehension(builder, node);
    case 'boolean_operator':
    case 'not_operator':
      return visitCondition(builder, node).value;
    case 'comparison_operator':
      visitExpressions(builder, node);
      return BOOLEAN;
    case 'binary_operator':
      return { kind: 'arithmetic', items: visitExpressions(builder, node) };
    case 'unary_operator': {
      const operand = visitExpression(builder, node.child('argument'));
      return operand.kind === 'literal' ? literalExpr(operand.type, builder.text(node)) : operand;
    }
    case 'conditional_expression':
      return visitConditional(builder, node);
    case 'named_expression': {
      const value = visitExpression(builder, node.child('value'));
      const name = node.child('name');
      if (name) bindName(builder, name, { value, from: node.end });
      return value;
    }
    case 'lambda':
      return visitLambda(builder, node);
    case 'yield': {
      if (builder.frame.declaration) builder.frame.declaration.flags |= Flag.Generator;
      const [value] = visitExpressions(builder, node);
      if (value) (builder.frame.yielded ??= []).push(node.has('from') ? operatorExpr('element', value) : value);
      return UNKNOWN_EXPR;
    }
    default:
      for (const child of node.children) if (child.named) visitStatement(builder, child);
      return UNKNOWN_EXPR;
  }
}

export function visitExpressions(builder: PythonBuilder, node: SyntaxNode): Expr[] {
  const values: Expr[] = [];
  for (const child of node.children) if (child.named) values.push(visitExpression(builder, child));
  return values;
}

/** A name or attribute, reported as a site of this kind. */
export function visitReference(builder: PythonBuilder, node: SyntaxNode, kind: SiteKind): Expr {
  const value = visitNameOrMember(builder, node);
  if (value.kind === 'name' || value.kind === 'member') builder.addSite(kind, value.name, nameStart(node), value);
  return value;
}

export function visitNameOrMember(builder: PythonBuilder, node: SyntaxNode): Expr {
  if (node.type === 'identifier') return builder.name(node);
  const object = visitExpression(builder, withoutStar(node.child('object')));
  const name = node.child('attribute');
  return name ? builder.member(object, name) : UNKNOWN_EXPR;
}

function visitSubscript(builder: PythonBuilder, node: SyntaxNode): Expr {
  const object = visitExpression(builder, withoutStar(node.child('value')));
  const nodes = typeArgumentsOf(node);
  const indexes = nodes.map((index) => visitExpression(builder, index));
  if (nodes[0]?.type === 'slice') return operatorExpr('slice', object);
  const index: Expr | undefined = indexes.length > 1 ? { kind: 'tuple', items: indexes } : indexes[0];
  return { kind: 'index', object, index: index ?? UNKNOWN_EXPR };
}

function visitConditional(builder: PythonBuilder, node: SyntaxNode): Expr {
  const [chosen, test, other] = node.namedChildren;
  const { whenTrue, whenFalse } = visitCondition(builder, test);
  applyGuards(builder, whenTrue, chosen);
  applyGuards(builder, whenFalse, other);
  return builder.either([visitExpression(builder, chosen), visitExpression(builder, other)]);
}
