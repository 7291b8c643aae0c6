import { UNKNOWN_EXPR, type Expr, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { call } from './calls.js';
import { closure } from './functions.js';
import { statements } from './statements.js';
import { bracketed, typeOf } from './types.js';
import { typed, type Walk } from './walk.js';

const COMPARISONS = new Set(['==', '!=', '<', '<=', '>', '>=', '&&', '||']);

/** Reports the sites in an expression and returns its value. The grammar reads some names as types. */
export function expression(walk: Walk, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier':
    case 'type_identifier':
    case 'selector_expression':
    case 'qualified_type':
      return reference(walk, node);
    case 'call_expression':
    case 'type_conversion_expression':
      return call(walk, node);
    case 'interpreted_string_literal':
    case 'raw_string_literal':
      return walk.literal('string', walk.source.slice(node.start + 1, node.end - 1));
    case 'int_literal':
      return walk.literal('integer', walk.text(node));
    case 'iota':
      return walk.literal('integer');
    case 'float_literal':
    case 'imaginary_literal':
      return walk.literal('double');
    case 'rune_literal':
      return walk.literal('char');
    case 'true':
    case 'false':
      return walk.literal('boolean', node.type);
    case 'nil':
      return walk.literal('null');
    case 'binary_expression':
      return binary(walk, node);
    case 'unary_expression': {
      const operand = field(walk, node, 'operand');
      return node.has('<-') ? walk.operator('element', operand) : node.has('!') ? walk.literal('boolean') : operand;
    }
    case 'parenthesized_expression':
    case 'parenthesized_type':
    case 'pointer_type':
    case 'literal_element':
      return expression(walk, node.firstNamed);
    case 'variadic_argument':
      return walk.operator('spread', expression(walk, node.firstNamed));
    case 'index_expression':
    case 'generic_type':
    case 'type_instantiation_expression': {
      const object = expression(walk, node.firstNamed);
      const [index = UNKNOWN_EXPR] = bracketed(node).map((item) => expression(walk, item));
      return { kind: 'index', object, index };
    }
    case 'slice_expression': {
      const [operand = UNKNOWN_EXPR] = node.namedChildren.map((part) => expression(walk, part));
      return walk.operator('slice', operand);
    }
    case 'type_assertion_expression':
      field(walk, node, 'operand');
      return typed(typeOf(walk, node.child('type')));
    case 'composite_literal': {
      const value = typed(typeOf(walk, node.child('type')));
      elements(walk, node.child('body'), value);
      return value;
    }
    case 'func_literal':
      return closure(walk, node);
    case 'slice_type':
    case 'array_type':
    case 'map_type':
    case 'channel_type':
    case 'function_type':
    case 'struct_type':
    case 'interface_type':
      return { kind: 'type', type: typeOf(walk, node) };
    default:
      statements(walk, node);
      return UNKNOWN_EXPR;
  }
}

export const field = (walk: Walk, node: SyntaxNode, name: string): Expr => expression(walk, node.child(name));

/** A name, or the selection of one, without its own site. */
export function unreported(walk: Walk, node: SyntaxNode): Expr {
  const { firstNamed: operand, lastNamed: name } = node;
  if (!operand || !name) return walk.name(node);
  const object = operand.type === 'package_identifier' ? reference(walk, operand) : expression(walk, operand);
  return name === operand ? UNKNOWN_EXPR : walk.member(object, name);
}

function reference(walk: Walk, node: SyntaxNode): Expr {
  const value = unreported(walk, node);
  if ((value.kind === 'name' || value.kind === 'member') && value.name !== '_')
    walk.site('reference', value.name, (node.lastNamed ?? node).start, value);
  return value;
}

function binary(walk: Walk, node: SyntaxNode): Expr {
  const left = field(walk, node, 'left');
  const right = field(walk, node, 'right');
  const operator = node.child('operator')?.type ?? '';
  if (COMPARISONS.has(operator)) return walk.literal('boolean');
  return operator === '<<' || operator === '>>' ? left : { kind: 'arithmetic', items: [left, right] };
}

/** The braces of a composite literal whose value is `whole`. */
function elements(walk: Walk, body: SyntaxNode | undefined, whole: Expr): void {
  const collection = collectionType(whole);
  const [first, last] = [collection?.args[0], collection?.args.at(-1)];
  for (const entry of body?.namedChildren ?? []) {
    const key = entry.child('key')?.firstNamed;
    let expected = last ? typed(last) : walk.operator('element', whole);
    if (key?.type === 'identifier' && !collection) {
      expected = walk.member(whole, key);
      walk.site('reference', walk.text(key), key.start, expected);
    } else element(walk, key, first ? typed(first) : UNKNOWN_EXPR);
    element(walk, entry.type === 'ERROR' ? entry : (entry.child('value') ?? entry).firstNamed, expected);
  }
}

function element(walk: Walk, node: SyntaxNode | undefined, expected: Expr): void {
  if (node?.type === 'literal_value') elements(walk, node, expected);
  else walk.expect(expression(walk, node), expected);
}

function collectionType(value: Expr): Extract<TypeRef, { kind: 'named' }> | undefined {
  const type = value.kind === 'typed' && value.type.kind === 'named' ? value.type : undefined;
  return type?.args.length && (type.path[0] === 'slice' || type.path[0] === 'map') ? type : undefined;
}
