// Reports the sites in an expression and returns what decides its type.
import { UNKNOWN_EXPR, type Expr, type SiteKind, type TypeRef } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import { listExpr, literalExpr, operatorExpr, templateExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { visitAssignment, visitCompoundAssignment } from './assignments.js';
import type { TypeScriptBuilder } from './builder.js';
import { visitCall } from './calls.js';
import { visitLambdaOrClass } from './functions.js';
import { documentedCast } from './jsdoc.js';
import { visitClosingTag, visitJsxTag } from './jsx.js';
import { visitCondition } from './narrowing.js';
import { nameStart, wrappedBy } from './nodes.js';
import { visitObjectLiteral } from './objects.js';
import { visitChildren } from './statements.js';
import { visitType, visitTypeArguments } from './types.js';

/** Reports the sites in an expression and returns its value. */
export function visitExpression(builder: TypeScriptBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier':
    case 'shorthand_property_identifier':
    case 'member_expression':
    case 'nested_identifier':
      return visitReference(builder, node, 'reference');
    case 'call_expression':
    case 'new_expression':
      return visitCall(builder, node);
    case 'this':
      return { kind: 'self', scope: builder.scope };
    case 'super':
      return { kind: 'super', scope: builder.scope };
    case 'string':
      return literalExpr('string', builder.unquoted(node));
    case 'template_string':
      if (!node.has('template_substitution')) return literalExpr('string', builder.unquoted(node));
      return templateExpr(
        builder.source,
        { start: node.start + 1, end: node.end - 1 },
        node.findAll('template_substitution'),
        visitSubstitutions(builder, node),
      );
    case 'number':
      return literalExpr('integer', builder.text(node));
    case 'true':
    case 'false':
      return literalExpr('boolean', node.type);
    case 'null':
    case 'undefined':
      builder.embedded.get(node.start)?.();
      return literalExpr('null');
    case 'regex':
      return literalExpr('regex');
    case 'binary_expression':
    case 'unary_expression':
      return visitCondition(builder, node).value;
    case 'assignment_expression':
      return visitAssignment(builder, node);
    case 'augmented_assignment_expression':
      return visitCompoundAssignment(builder, node);
    case 'arrow_function':
    case 'function_expression':
    case 'generator_function':
    case 'class':
      return visitLambdaOrClass(builder, node);
    case 'object':
      return visitObjectLiteral(builder, node);
    case 'array':
      return listExpr(node.namedChildren.map((item) => visitArrayItem(builder, item)));
    case 'subscript_expression':
      return visitSubscript(builder, node, 'reference');
    case 'await_expression':
      return awaited(visitExpression(builder, node.firstNamed));
    case 'spread_element':
      return operatorExpr('spread', visitExpression(builder, node.firstNamed));
    case 'ternary_expression':
      return visitConditional(builder, node);
    case 'parenthesized_expression': {
      const value = visitExpressions(builder, node).at(-1) ?? UNKNOWN_EXPR;
      const cast = documentedCast(builder, node);
      return cast ? castTo(builder, value, cast) : value;
    }
    case 'non_null_expression':
      return visitExpression(builder, nonNullOperand(builder, node));
    case 'sequence_expression':
    case 'jsx_expression':
      return visitExpressions(builder, node).at(-1) ?? UNKNOWN_EXPR;
    case 'update_expression':
      return visitAssigned(builder, node.child('argument'));
    case 'as_expression':
    case 'type_assertion':
    case 'satisfies_expression':
      return visitCast(builder, node);
    case 'instantiation_expression':
      visitTypeArguments(builder, node);
      return visitExpression(builder, node.firstNamed);
    case 'jsx_opening_element':
    case 'jsx_self_closing_element':
      visitJsxTag(builder, node);
      return UNKNOWN_EXPR;
    case 'jsx_closing_element':
      visitClosingTag(builder, node);
      return UNKNOWN_EXPR;
    case 'statement_identifier':
      builder.markNonSymbol(node);
      return UNKNOWN_EXPR;
    default:
      visitChildren(builder, node);
      return UNKNOWN_EXPR;
  }
}

/** The left side of an assignment. */
export function visitAssigned(builder: TypeScriptBuilder, node: SyntaxNode | undefined): Expr {
  return node?.type === 'subscript_expression'
    ? visitSubscript(builder, node, 'write')
    : builder.markWritten(visitExpression(builder, node));
}

export function visitExpressions(builder: TypeScriptBuilder, node: SyntaxNode): Expr[] {
  const values: Expr[] = [];
  for (const child of node.children) if (child.named) values.push(visitExpression(builder, child));
  return values;
}

export const visitSubstitutions = (builder: TypeScriptBuilder, template: SyntaxNode): Expr[] =>
  template.findAll('template_substitution').map((part) => visitExpression(builder, part.firstNamed));

export const awaited = (value: Expr): Expr => (value.kind === 'module' ? value : operatorExpr('await', value));

/** A name or member, reported as a site of this kind. */
export function visitReference(builder: TypeScriptBuilder, node: SyntaxNode, kind: SiteKind): Expr {
  const value = visitNameOrMember(builder, node);
  if (value.kind === 'name' || value.kind === 'member') builder.addSite(kind, value.name, nameStart(node), value);
  return value;
}

export function visitNameOrMember(builder: TypeScriptBuilder, node: SyntaxNode): Expr {
  const object = node.child('object');
  // In `<this.Frame />`, the grammar takes the keyword for a name.
  if (!object) return builder.text(node) === 'this' ? { kind: 'self', scope: builder.scope } : builder.valueNamed(node);
  const value = visitExpression(builder, object);
  const name = node.child('property');
  return name ? builder.member(value, name) : UNKNOWN_EXPR;
}

/** Visits the types around `(value as A) as B`, and returns the outermost. */
export function visitWrapperTypes(builder: TypeScriptBuilder, node: SyntaxNode): TypeRef | undefined {
  const inner = wrappedBy(node);
  if (!inner) return undefined;
  const innerType = visitWrapperTypes(builder, inner);
  return visitAssertedType(builder, node) ?? innerType;
}

/** The grammar reads `a && b!.c` as `(a && b)!.c`. This visits what stands before b, and returns b. */
export function nonNullOperand(builder: TypeScriptBuilder, node: SyntaxNode): SyntaxNode | undefined {
  let operand = node.firstNamed;
  while (operand?.type === 'binary_expression' || operand?.type === 'unary_expression') {
    const { whenTrue, whenFalse } = visitCondition(builder, operand.child('left'));
    applyGuards(builder, operand.has('&&') ? whenTrue : operand.has('||') ? whenFalse : [], operand.lastNamed);
    operand = operand.lastNamed;
  }
  return operand;
}

function visitAssertedType(builder: TypeScriptBuilder, node: SyntaxNode): TypeRef | undefined {
  const written = node.type === 'type_assertion' ? node.firstNamed?.firstNamed : node.namedChildren[1];
  return written && !builder.source.startsWith('const>', written.start) ? visitType(builder, written) : undefined;
}

function visitCast(builder: TypeScriptBuilder, node: SyntaxNode): Expr {
  const value = visitExpression(builder, wrappedBy(node));
  const type = visitAssertedType(builder, node);
  if (!type) return value;
  if (node.type !== 'satisfies_expression') return castTo(builder, value, type);
  builder.expect(value, typed(type));
  return value;
}

function castTo(builder: TypeScriptBuilder, value: Expr, type: TypeRef): Expr {
  // `{ id: 1 } as Order` need not be a whole `Order`, so that is only one of the things that it may be.
  builder.expect(value, 'args' in value ? typed(type) : { kind: 'either', items: [typed(type)] });
  return typed(type);
}

function visitArrayItem(builder: TypeScriptBuilder, item: SyntaxNode): Expr {
  if (item.type !== 'spread_element') return visitExpression(builder, item);
  return operatorExpr('element', visitExpression(builder, item.firstNamed));
}

function visitSubscript(builder: TypeScriptBuilder, node: SyntaxNode, kind: SiteKind): Expr {
  const object = visitExpression(builder, node.child('object'));
  const index = visitExpression(builder, node.child('index'));
  builder.addQuotedMember(kind, object, node.child('index'));
  return { kind: 'index', object, index };
}

function visitConditional(builder: TypeScriptBuilder, node: SyntaxNode): Expr {
  const { whenTrue, whenFalse } = visitCondition(builder, node.child('condition'));
  applyGuards(builder, whenTrue, node.child('consequence'));
  applyGuards(builder, whenFalse, node.child('alternative'));
  return builder.either([
    visitExpression(builder, node.child('consequence')),
    visitExpression(builder, node.child('alternative')),
  ]);
}
