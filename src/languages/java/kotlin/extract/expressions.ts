// Reports the sites in an expression and returns what decides its type.
import { UNKNOWN_EXPR, type Expr } from '../../../../facts/model.js';
import { listExpr, literalExpr, templateExpr, typedIfKnown } from '../../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';
import { visitCall, visitCallableReference, visitInfixCall, visitLabelled } from './calls.js';
import { visitObjectLiteral } from './classes.js';
import { visitCondition, visitIf, visitWhen } from './conditions.js';
import { visitAnonymousFunction, visitLambda } from './functions.js';
import { markWritten, visitBinary, visitCast, visitIndex, visitSpread, visitUnary } from './operators.js';
import { NO_VALUE, visitBlock, visitReturn, visitStatement, visitTry } from './statements.js';
import { isType, visitType } from './types.js';

/** The grammar reads these as names. */
const CONSTANTS = new Map([
  ['true', literalExpr('boolean', 'true')],
  ['false', literalExpr('boolean', 'false')],
  ...['null', 'break', 'continue'].map((keyword) => [keyword, literalExpr('null')] as const),
]);

/** Reports the sites in any node, and returns its value. */
export function visitExpression(builder: KotlinBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier':
      return visitName(builder, node);
    case 'call_expression':
      return visitCall(builder, node);
    case 'navigation_expression': {
      const member = visitNavigation(builder, node);
      if (/^(?:\+\+|--)/.test(builder.source.slice(node.start, node.start + 2))) markWritten(builder, member);
      return member;
    }
    case 'block':
      return visitBlock(builder, node);
    case 'string_literal':
      return visitString(builder, node);
    case 'number_literal':
      return numberLiteral(builder.text(node));
    case 'float_literal':
      return literalExpr(/f$/i.test(builder.text(node)) ? 'float' : 'double');
    case 'this_expression':
    case 'super_expression':
      return visitSelf(builder, node);
    case 'parenthesized_expression':
      return visitExpression(builder, node.firstNamed);
    case 'binary_expression':
    case 'range_expression':
    case 'in_expression':
      return visitBinary(builder, node);
    case 'unary_expression':
      return visitUnary(builder, node);
    case 'infix_expression':
      return visitInfixCall(builder, node);
    case 'index_expression':
      return visitIndex(builder, node);
    case 'is_expression':
      return visitCondition(builder, node).value;
    case 'as_expression':
      return visitCast(builder, node);
    case 'spread_expression':
      return visitSpread(builder, node);
    case 'if_expression':
      return visitIf(builder, node);
    case 'when_expression':
      return visitWhen(builder, node);
    case 'try_expression':
      return visitTry(builder, node);
    case 'return_expression':
      return visitReturn(builder, node);
    case 'throw_expression':
      visitExpression(builder, node.lastNamed);
      return NO_VALUE;
    case 'lambda_literal':
      return visitLambda(builder, node);
    case 'anonymous_function':
      return visitAnonymousFunction(builder, node);
    case 'object_literal':
      return visitObjectLiteral(builder, node);
    case 'callable_reference':
      return visitCallableReference(builder, node);
    case 'labeled_expression':
      return visitLabelled(builder, node);
    case 'collection_literal':
      return listExpr(node.namedChildren.map((item) => visitExpression(builder, item)));
    default:
      return isType(node) ? typedIfKnown(visitType(builder, node)) : visitStatement(builder, node);
  }
}

/** The grammar reads `!order.isPaid()` as `(!order).isPaid()`, so an operator before a receiver is not the receiver's. */
export function withoutPrefixOperators(node: SyntaxNode): SyntaxNode {
  const operand = node.type === 'unary_expression' ? node.child('argument') : undefined;
  return operand && operand.start > node.start ? withoutPrefixOperators(operand) : node;
}

/** What a member is taken from. */
export function visitReceiver(builder: KotlinBuilder, written: SyntaxNode | undefined): Expr {
  const node = written && withoutPrefixOperators(written);
  return node?.type === 'navigation_expression' ? visitNavigation(builder, node) : visitExpression(builder, node);
}

function visitName(builder: KotlinBuilder, span: Span): Expr {
  const text = builder.text(span);
  const constant = text === 'this' ? { kind: 'self' as const, scope: builder.scope } : CONSTANTS.get(text);
  if (constant) builder.markNonSymbol(span);
  if (constant) return constant;
  const identifier = builder.identifier(span);
  const name = builder.addReference(identifier, builder.name(builder.unquoted(span), identifier.name));
  return builder.smartCasts.ofVariable(identifier.name, name, 0, span.start);
}

function visitNavigation(builder: KotlinBuilder, node: SyntaxNode): Expr {
  if (node.has('::')) return visitCallableReference(builder, node);
  const object = visitReceiver(builder, node.firstNamed);
  const last = node.lastNamed;
  if (last?.type !== 'identifier' || last === node.firstNamed) return UNKNOWN_EXPR;
  const identifier = builder.identifier(last);
  builder.markNameUsed(identifier.name);
  return builder.addReference(identifier, builder.member(object, last, identifier.name));
}

/** `this`, `this@Outer`, `super` and `super<Base>`. */
function visitSelf(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const [label, base] = [node.find('identifier'), node.children.find(isType)];
  builder.markNonSymbol(label);
  if (base) return typedIfKnown(visitType(builder, base));
  const kind = node.type === 'this_expression' ? 'self' : 'super';
  if (!label) return builder.smartCasts.ofVariable(builder.text(node), { kind, scope: builder.scope }, 0, node.start);
  const { name } = builder.identifier(label);
  for (const around of builder.enclosingDeclarations())
    if ((builder.labels.get(around) ?? around.name) === name && around.kind !== 'constructor')
      return { kind, scope: around.index };
  return UNKNOWN_EXPR;
}

/** The grammar was given characters and empty lists as numbers. */
function numberLiteral(text: string): Expr {
  if (text.startsWith('[')) return listExpr([]);
  return literalExpr(text.startsWith("'") ? 'char' : text.endsWith('L') ? 'long' : 'integer');
}

function visitString(builder: KotlinBuilder, node: SyntaxNode): Expr {
  const { source } = builder;
  const quotes = source.startsWith('"""', node.start) ? 3 : 1;
  const inside = { start: node.start + quotes, end: node.end - quotes };
  const holes = [
    ...node
      .findAll('interpolation')
      .map((hole) => ({ start: hole.start, end: hole.end, value: visitExpression(builder, hole.firstNamed) })),
    ...(builder.parsed.namesInStrings.get(node.start) ?? []).map((name) => ({
      start: name.start - 1,
      end: name.end,
      value: visitName(builder, name),
    })),
  ].sort((a, b) => a.start - b.start);
  if (holes.length === 0) return literalExpr('string', builder.text(inside).replaceAll('\\$', '$'));
  return templateExpr(
    source,
    inside,
    holes,
    holes.map(({ value }) => value),
  );
}
