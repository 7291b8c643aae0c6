import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { BOOLEAN, typeExpr, typed, type Label } from '../../../syntax/typed-builder.js';
import { lastOperandOf, operandsOf, type CSharpBuilder } from './builder.js';
import { invocation } from './calls.js';
import { anonymousObject, collection, creation, initialiser } from './creations.js';
import { lambda } from './functions.js';
import { literal } from './literals.js';
import { bindPattern, deconstruct, switchValue } from './patterns.js';
import { query } from './queries.js';
import { statement } from './statements.js';
import { lastNameOf, typeArguments, typeOf } from './types.js';

const TESTS = new Set(['==', '!=', '<', '>', '<=', '>=', '&&', '||']);
const SHIFTS = new Set(['<<', '>>', '>>>']);

/** Reports the sites in any node, and returns its value. `target` is a value of the type that its place expects. */
export function expr(b: CSharpBuilder, node: SyntaxNode | undefined, target?: Expr): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier':
    case 'generic_name':
    case 'alias_qualified_name':
    case 'qualified_name':
    case 'member_access_expression':
    case 'conditional_access_expression': {
      const { value, label, name } = place(b, node);
      if (name && name.type !== 'identifier') typeArguments(b, name);
      return label ? b.reference(label, value) : value;
    }
    case 'invocation_expression':
      return invocation(b, node);
    case 'this':
      return { kind: 'self', scope: b.scope };
    case 'base':
      return { kind: 'super', scope: b.scope };
    case 'predefined_type':
      return typeExpr(typeOf(b, node));
    case 'argument':
    case 'parenthesized_expression':
    case 'checked_expression':
    case 'ref_expression':
    case 'postfix_unary_expression':
    case 'collection_element':
    case 'expression_element':
      return expr(b, lastOperandOf(node), target);
    case 'prefix_unary_expression': {
      const operand = expr(b, lastOperandOf(node));
      return node.has('!') ? BOOLEAN : node.has('^') ? typed(b.namedType(['System', 'Index'])) : operand;
    }
    case 'binary_expression':
      return binary(b, node, target);
    case 'assignment_expression':
      return assignment(b, node);
    case 'conditional_expression':
      expr(b, node.child('condition'));
      return oneOf(b, [node.child('consequence'), node.child('alternative')], target);
    case 'await_expression':
      return b.operator('await', expr(b, lastOperandOf(node)));
    case 'spread_element':
      return b.operator('element', expr(b, lastOperandOf(node)));
    case 'element_access_expression':
      return index(b, expr(b, node.child('expression')), node.child('subscript'));
    case 'tuple_expression':
      return { kind: 'tuple', items: node.namedChildren.map((item) => expr(b, item)) };
    case 'interpolated_string_expression': {
      const holes = node.findAll('interpolation');
      const values = holes.map(
        (hole) =>
          hole.namedChildren.filter(({ type }) => !type.startsWith('interpolation_')).map((part) => expr(b, part))[0] ??
          UNKNOWN_EXPR,
      );
      return b.template({ start: b.source.indexOf('"', node.start) + 1, end: node.end - 1 }, holes, values);
    }
    case 'lambda_expression':
    case 'anonymous_method_expression':
      return lambda(b, node);
    case 'switch_expression':
      return switchValue(b, node, target);
    case 'query_expression':
      return b.inBlock(() => query(b, node));
    default:
      return literal(b, node) ?? created(b, node, target) ?? ofWrittenType(b, node, target);
  }
}

function created(b: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr | undefined {
  switch (node.type) {
    case 'object_creation_expression':
    case 'implicit_object_creation_expression':
      return creation(b, node, target);
    case 'anonymous_object_creation_expression':
      return anonymousObject(b, node);
    case 'array_creation_expression':
    case 'stackalloc_expression': {
      const array = typed(typeOf(b, node.child('type')));
      b.expect(expr(b, node.find('initializer_expression'), array), array);
      return array;
    }
    case 'implicit_array_creation_expression':
    case 'implicit_stackalloc_expression':
      return expr(b, node.find('initializer_expression'));
    case 'initializer_expression':
    case 'collection_expression':
      return collection(b, node, target);
    case 'with_expression': {
      const original = expr(b, operandsOf(node)[0]);
      initialiser(b, node.findAll('with_initializer'), original);
      return original;
    }
    default:
      return undefined;
  }
}

/** Casts, tests and the other expressions whose type does not depend on an operand. */
function ofWrittenType(b: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  switch (node.type) {
    case 'cast_expression':
    case 'as_expression': {
      const result = typed(typeOf(b, node.child('type') ?? node.child('right')));
      b.expect(expr(b, node.child('value') ?? node.child('left'), result), result);
      return result;
    }
    case 'is_expression':
      expr(b, node.child('left'));
      typeOf(b, node.child('right'));
      return BOOLEAN;
    case 'is_pattern_expression':
      bindPattern(b, node.child('pattern'), expr(b, node.child('expression')));
      return BOOLEAN;
    case 'default_expression':
      return node.child('type') ? typed(typeOf(b, node.child('type'))) : (target ?? UNKNOWN_EXPR);
    case 'typeof_expression':
      return typed(b.namedType(['Type'], [typeOf(b, node.child('type'))]));
    case 'sizeof_expression':
      typeOf(b, node.child('type'));
      return b.literal('integer');
    case 'range_expression':
      statement(b, node);
      return typed(b.namedType(['System', 'Range']));
    case 'declaration_expression':
      deconstruct(b, node, UNKNOWN_EXPR, node.end);
      return UNKNOWN_EXPR;
    default:
      statement(b, node);
      return UNKNOWN_EXPR;
  }
}

interface Place {
  value: Expr;
  label?: Label;
  /** The node of its last name, with any type arguments. */
  name?: SyntaxNode;
}

/** A name or member, with a site for each part but the last. Other nodes have no label. */
export function place(b: CSharpBuilder, node: SyntaxNode | undefined): Place {
  switch (node?.type) {
    case 'identifier':
    case 'generic_name':
    case 'alias_qualified_name': {
      const label = lastNameOf(b, node);
      const value = node.type === 'alias_qualified_name' ? b.nonLocalName(label.name) : b.name(node, label.name);
      return { value, label, name: node };
    }
    case 'member_access_expression':
    case 'qualified_name':
      return memberOf(b, objectOf(b, node.child('expression') ?? node.child('qualifier')), node.child('name'));
    case 'conditional_access_expression': {
      const object = expr(b, node.child('condition'));
      const subscript = node.find('element_binding_expression');
      if (subscript) return { value: index(b, object, subscript) };
      return memberOf(b, object, node.find('member_binding_expression')?.child('name'));
    }
    default:
      return { value: expr(b, node) };
  }
}

/** Before a dot, a name with type arguments can only be a type. */
function objectOf(b: CSharpBuilder, node: SyntaxNode | undefined): Expr {
  const isGenericType = node && (node.child('name') ?? node).type === 'generic_name';
  return isGenericType ? typeExpr(typeOf(b, node)) : expr(b, node);
}

function memberOf(b: CSharpBuilder, object: Expr, name: SyntaxNode | undefined): Place {
  if (!name) return { value: UNKNOWN_EXPR };
  const label = lastNameOf(b, name);
  return { value: b.member(object, name, label.name), label, name };
}

export function index(b: CSharpBuilder, object: Expr, subscript: SyntaxNode | undefined): Expr {
  const [position = UNKNOWN_EXPR] = operandsOf(subscript).map((argument) => expr(b, argument));
  if (subscript?.firstNamed?.has('range_expression')) return b.operator('slice', object);
  return { kind: 'index', object, index: position };
}

/** One of the branches that do not throw. */
function oneOf(b: CSharpBuilder, branches: (SyntaxNode | undefined)[], target: Expr | undefined): Expr {
  const values = branches.map((branch) => expr(b, branch, target));
  return b.either(values.filter((_, at) => branches[at]?.type !== 'throw_expression'));
}

function binary(b: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  const operator = node.child('operator')?.type ?? '';
  if (operator === '??') return oneOf(b, [node.child('left'), node.child('right')], target);
  const left = expr(b, node.child('left'));
  const right = expr(b, node.child('right'));
  if (TESTS.has(operator)) return BOOLEAN;
  return { kind: 'arithmetic', items: [left, SHIFTS.has(operator) ? b.literal('integer') : right] };
}

function assignment(b: CSharpBuilder, node: SyntaxNode): Expr {
  const left = node.child('left');
  if (left?.type === 'tuple_expression') {
    const value = expr(b, node.child('right'));
    deconstruct(b, left, value, node.end);
    return value;
  }
  const target = expr(b, left);
  b.expect(expr(b, node.child('right'), target), target);
  return target;
}
