import { UNKNOWN_EXPR, type Expr, type SiteKind, type TypeRef } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { assignment, compoundAssignment } from './assignments.js';
import { call } from './calls.js';
import { literal } from './functions.js';
import { documentedCast } from './jsdoc.js';
import { jsxTag } from './jsx.js';
import { condition } from './narrowing.js';
import { objectLiteral } from './objects.js';
import { statements } from './statements.js';
import { typeArguments, typeOf } from './types.js';
import { typed, wrappedBy, type Walk } from './walk.js';

/** Reports the sites in an expression and returns its value. */
export function expression(walk: Walk, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier':
    case 'shorthand_property_identifier':
    case 'member_expression':
    case 'nested_identifier':
      return use(walk, node, 'reference');
    case 'call_expression':
    case 'new_expression':
      return call(walk, node);
    case 'this':
      return { kind: 'self', scope: walk.scope };
    case 'super':
      return { kind: 'super', scope: walk.scope };
    case 'string':
      return walk.literal('string', walk.unquoted(node));
    case 'template_string':
      if (!node.has('template_substitution')) return walk.literal('string', walk.unquoted(node));
      return walk.template(
        { start: node.start + 1, end: node.end - 1 },
        node.findAll('template_substitution'),
        substitutions(walk, node),
      );
    case 'number':
      return walk.literal('integer', walk.text(node));
    case 'true':
    case 'false':
      return walk.literal('boolean', node.type);
    case 'null':
    case 'undefined':
      return walk.literal('null');
    case 'regex':
      return walk.literal('regex');
    case 'binary_expression':
    case 'unary_expression':
      return condition(walk, node).value;
    case 'assignment_expression':
      return assignment(walk, node);
    case 'augmented_assignment_expression':
      return compoundAssignment(walk, node);
    case 'arrow_function':
    case 'function_expression':
    case 'generator_function':
    case 'class':
      return literal(walk, node);
    case 'object':
      return objectLiteral(walk, node);
    case 'array':
      return walk.list(node.namedChildren.map((item) => arrayItem(walk, item)));
    case 'subscript_expression':
      return subscript(walk, node);
    case 'await_expression':
      return awaited(walk, expression(walk, node.firstNamed));
    case 'spread_element':
      return walk.operator('spread', expression(walk, node.firstNamed));
    case 'ternary_expression':
      return ternary(walk, node);
    case 'parenthesized_expression': {
      const value = expressions(walk, node).at(-1) ?? UNKNOWN_EXPR;
      const cast = documentedCast(walk, node);
      return cast ? asserted(walk, value, cast) : value;
    }
    case 'non_null_expression':
      return expression(walk, nonNullOperand(walk, node));
    case 'sequence_expression':
    case 'update_expression':
    case 'jsx_expression':
      return expressions(walk, node).at(-1) ?? UNKNOWN_EXPR;
    case 'as_expression':
    case 'type_assertion':
    case 'satisfies_expression':
      return assertion(walk, node);
    case 'instantiation_expression':
      typeArguments(walk, node);
      return expression(walk, node.firstNamed);
    case 'jsx_opening_element':
    case 'jsx_self_closing_element':
      jsxTag(walk, node);
      return UNKNOWN_EXPR;
    case 'jsx_closing_element':
      return UNKNOWN_EXPR;
    default:
      statements(walk, node);
      return UNKNOWN_EXPR;
  }
}

export const field = (walk: Walk, node: SyntaxNode, name: string): Expr => expression(walk, node.child(name));

export function expressions(walk: Walk, node: SyntaxNode): Expr[] {
  const values: Expr[] = [];
  for (const child of node.children) if (child.named) values.push(expression(walk, child));
  return values;
}

export const substitutions = (walk: Walk, template: SyntaxNode): Expr[] =>
  template.findAll('template_substitution').map((part) => expression(walk, part.firstNamed));

export const awaited = (walk: Walk, value: Expr): Expr =>
  value.kind === 'module' ? value : walk.operator('await', value);

/** A name or member, reported as a site of this kind. */
export function use(walk: Walk, node: SyntaxNode, kind: SiteKind): Expr {
  const value = unreported(walk, node);
  if (value.kind === 'name' || value.kind === 'member') walk.site(kind, value.name, nameStart(node), value);
  return value;
}

export const nameStart = (node: SyntaxNode): number => (node.child('property') ?? node).start;

export function unreported(walk: Walk, node: SyntaxNode): Expr {
  const object = node.child('object');
  if (!object) return walk.name(node);
  const value = expression(walk, object);
  const name = node.child('property');
  return name ? walk.member(value, name) : UNKNOWN_EXPR;
}

/** Visits the types around `(value as A) as B`, and returns the outermost. */
export function wrapperType(walk: Walk, node: SyntaxNode): TypeRef | undefined {
  const inner = wrappedBy(node);
  if (!inner) return undefined;
  const innerType = wrapperType(walk, inner);
  return assertedType(walk, node) ?? innerType;
}

/** The grammar reads `a && b!.c` as `(a && b)!.c`. This visits what stands before b, and returns b. */
export function nonNullOperand(walk: Walk, node: SyntaxNode): SyntaxNode | undefined {
  let operand = node.firstNamed;
  while (operand?.type === 'binary_expression' || operand?.type === 'unary_expression') {
    const { whenTrue, whenFalse } = condition(walk, operand.child('left'));
    applyGuards(walk, operand.has('&&') ? whenTrue : operand.has('||') ? whenFalse : [], operand.lastNamed);
    operand = operand.lastNamed;
  }
  return operand;
}

function assertedType(walk: Walk, node: SyntaxNode): TypeRef | undefined {
  const written = node.type === 'type_assertion' ? node.firstNamed?.firstNamed : node.namedChildren[1];
  return written && !walk.source.startsWith('const>', written.start) ? typeOf(walk, written) : undefined;
}

function assertion(walk: Walk, node: SyntaxNode): Expr {
  const value = expression(walk, wrappedBy(node));
  const type = assertedType(walk, node);
  const cast = type ? asserted(walk, value, type) : value;
  return node.type === 'satisfies_expression' ? value : cast;
}

function asserted(walk: Walk, value: Expr, type: TypeRef): Expr {
  walk.expect(value, typed(type));
  return typed(type);
}

function arrayItem(walk: Walk, item: SyntaxNode): Expr {
  if (item.type !== 'spread_element') return expression(walk, item);
  return walk.operator('element', expression(walk, item.firstNamed));
}

function subscript(walk: Walk, node: SyntaxNode): Expr {
  const object = field(walk, node, 'object');
  const index = field(walk, node, 'index');
  return { kind: 'index', object, index };
}

function ternary(walk: Walk, node: SyntaxNode): Expr {
  const { whenTrue, whenFalse } = condition(walk, node.child('condition'));
  applyGuards(walk, whenTrue, node.child('consequence'));
  applyGuards(walk, whenFalse, node.child('alternative'));
  return walk.either([field(walk, node, 'consequence'), field(walk, node, 'alternative')]);
}
