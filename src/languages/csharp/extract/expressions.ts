// Reports the sites in an expression and returns what decides its type.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import {
  BOOLEAN,
  BOOLEAN_OPERATORS,
  SHIFT_OPERATORS,
  implicitMember,
  literalExpr,
  operatorExpr,
  templateExpr,
  typeExpr,
  typedIfKnown,
} from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { valueOfTarget, visitCall } from './calls.js';
import { visitAnonymousObject, visitCollection, visitInitialiser, visitObjectCreation } from './creations.js';
import { visitLambda } from './functions.js';
import { visitLiteral } from './literals.js';
import { lastOperandOf, operandsOf } from './nodes.js';
import { bindDeconstruction, bindPattern, visitSwitchExpression } from './patterns.js';
import { visitQuery } from './queries.js';
import { visitStatement } from './statements.js';
import { lastNameOf, visitType, visitTypeArguments } from './types.js';

/** Reports the sites in any node, and returns its value. `target` is a value of the type that its place expects. */
export function visitExpression(builder: CSharpBuilder, node: SyntaxNode | undefined, target?: Expr): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'identifier':
    case 'generic_name':
    case 'alias_qualified_name':
    case 'qualified_name':
    case 'member_access_expression':
    case 'conditional_access_expression': {
      const { value, identifier, name } = visitNameOrMember(builder, node);
      if (name && name.type !== 'identifier') visitTypeArguments(builder, name);
      return identifier ? builder.addReference(identifier, value) : value;
    }
    case 'invocation_expression':
      return visitCall(builder, node);
    case 'this':
      return { kind: 'self', scope: builder.scope };
    case 'base':
      return { kind: 'super', scope: builder.scope };
    case 'predefined_type':
      return typeExpr(visitType(builder, node));
    case 'argument':
    case 'parenthesized_expression':
    case 'checked_expression':
    case 'ref_expression':
    case 'collection_element':
    case 'expression_element':
      return visitExpression(builder, lastOperandOf(node), target);
    case 'postfix_unary_expression':
    case 'prefix_unary_expression': {
      const isPostfix = node.type === 'postfix_unary_expression';
      const operand = visitExpression(builder, lastOperandOf(node), isPostfix ? target : undefined);
      if (node.has('++') || node.has('--')) builder.markWritten(operand);
      if (isPostfix) return operand;
      return node.has('!') ? BOOLEAN : node.has('^') ? typedIfKnown(builder.namedType(['System', 'Index'])) : operand;
    }
    case 'binary_expression':
      return visitBinary(builder, node, target);
    case 'assignment_expression':
      return visitAssignment(builder, node);
    case 'conditional_expression':
      visitExpression(builder, node.child('condition'));
      return visitBranches(builder, [node.child('consequence'), node.child('alternative')], target);
    case 'await_expression':
      return operatorExpr('await', visitExpression(builder, lastOperandOf(node)));
    case 'spread_element':
      return operatorExpr('element', visitExpression(builder, lastOperandOf(node)));
    case 'element_access_expression':
      return visitSubscript(builder, visitExpression(builder, node.child('expression')), node.child('subscript'));
    case 'tuple_expression':
      return {
        kind: 'tuple',
        items: node.namedChildren.map((item, position) =>
          visitExpression(builder, item, target && itemTargetOf(target, position)),
        ),
      };
    case 'interpolated_string_expression': {
      const holes = node.findAll('interpolation');
      const values = holes.map(
        (hole) =>
          hole.namedChildren
            .filter(({ type }) => !type.startsWith('interpolation_'))
            .map((part) => visitExpression(builder, part))[0] ?? UNKNOWN_EXPR,
      );
      return templateExpr(
        builder.source,
        { start: builder.source.indexOf('"', node.start) + 1, end: node.end - 1 },
        holes,
        values,
      );
    }
    case 'lambda_expression':
    case 'anonymous_method_expression':
      return visitLambda(builder, node, target);
    case 'switch_expression':
      return visitSwitchExpression(builder, node, target);
    case 'query_expression':
      return builder.inBlock(() => visitQuery(builder, node));
    default:
      return (
        visitLiteral(builder, node) ??
        visitCreation(builder, node, target) ??
        visitWithWrittenType(builder, node, target)
      );
  }
}

/** What `(Boat, int) pair = (new(), 1)` expects of one item. */
function itemTargetOf(tuple: Expr, position: number): Expr {
  const type = tuple.kind === 'typed' && tuple.type.kind === 'tuple' ? tuple.type.items[position] : undefined;
  return type ? typedIfKnown(type) : implicitMember(tuple, position);
}

function visitCreation(builder: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr | undefined {
  switch (node.type) {
    case 'object_creation_expression':
    case 'implicit_object_creation_expression':
      return visitObjectCreation(builder, node, target);
    case 'anonymous_object_creation_expression':
      return visitAnonymousObject(builder, node);
    case 'array_creation_expression':
    case 'stackalloc_expression': {
      const array = typedIfKnown(visitType(builder, node.child('type')));
      builder.expect(visitExpression(builder, node.find('initializer_expression'), array), array);
      return array;
    }
    case 'implicit_array_creation_expression':
    case 'implicit_stackalloc_expression':
      return visitExpression(builder, node.find('initializer_expression'));
    case 'initializer_expression':
    case 'collection_expression':
      return visitCollection(builder, node, target);
    case 'with_expression': {
      const original = visitExpression(builder, operandsOf(node)[0]);
      visitInitialiser(builder, node.findAll('with_initializer'), original);
      return original;
    }
    default:
      return undefined;
  }
}

/** Casts, tests and the other expressions whose type does not depend on an operand. */
function visitWithWrittenType(builder: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  switch (node.type) {
    case 'cast_expression':
    case 'as_expression': {
      const result = typedIfKnown(visitType(builder, node.child('type') ?? node.child('right')));
      builder.expect(visitExpression(builder, node.child('value') ?? node.child('left'), result), result);
      return result;
    }
    case 'is_expression':
      visitExpression(builder, node.child('left'));
      visitType(builder, node.child('right'));
      return BOOLEAN;
    case 'is_pattern_expression':
      bindPattern(builder, node.child('pattern'), visitExpression(builder, node.child('expression')));
      return BOOLEAN;
    case 'default_expression':
      return node.child('type') ? typedIfKnown(visitType(builder, node.child('type'))) : valueOfTarget(target);
    case 'typeof_expression':
      return typedIfKnown(builder.namedType(['Type'], [visitType(builder, node.child('type'))]));
    case 'sizeof_expression':
      visitType(builder, node.child('type'));
      return literalExpr('integer');
    case 'range_expression':
      visitStatement(builder, node);
      return typedIfKnown(builder.namedType(['System', 'Range']));
    case 'declaration_expression':
      bindDeconstruction(builder, node, UNKNOWN_EXPR, node.end);
      return UNKNOWN_EXPR;
    default:
      visitStatement(builder, node);
      return UNKNOWN_EXPR;
  }
}

interface NamedValue {
  value: Expr;
  identifier?: Identifier;
  /** The node of its last name, with any type arguments. */
  name?: SyntaxNode;
}

/** A name or member, with a site for each part but the last. Other nodes have no identifier. */
export function visitNameOrMember(builder: CSharpBuilder, node: SyntaxNode | undefined): NamedValue {
  switch (node?.type) {
    case 'identifier':
    case 'generic_name':
    case 'alias_qualified_name': {
      const identifier = lastNameOf(builder, node);
      const value =
        node.type === 'alias_qualified_name'
          ? builder.nonLocalName(identifier.name)
          : builder.name(node, identifier.name);
      return { value, identifier, name: node };
    }
    case 'member_access_expression':
    case 'qualified_name':
      return memberOf(
        builder,
        visitReceiver(builder, node.child('expression') ?? node.child('qualifier')),
        node.child('name'),
      );
    case 'conditional_access_expression': {
      const object = visitExpression(builder, node.child('condition'));
      const subscript = node.find('element_binding_expression');
      if (subscript) return { value: visitSubscript(builder, object, subscript) };
      return memberOf(builder, object, node.find('member_binding_expression')?.child('name'));
    }
    default:
      return { value: visitExpression(builder, node) };
  }
}

/** Before a dot, a name with type arguments can only be a type. */
function visitReceiver(builder: CSharpBuilder, node: SyntaxNode | undefined): Expr {
  const isGenericType = node && (node.child('name') ?? node).type === 'generic_name';
  return isGenericType ? typeExpr(visitType(builder, node)) : visitExpression(builder, node);
}

function memberOf(builder: CSharpBuilder, object: Expr, name: SyntaxNode | undefined): NamedValue {
  if (!name) return { value: UNKNOWN_EXPR };
  const identifier = lastNameOf(builder, name);
  return { value: builder.member(object, name, identifier.name), identifier, name };
}

export function visitSubscript(builder: CSharpBuilder, object: Expr, subscript: SyntaxNode | undefined): Expr {
  const [position = UNKNOWN_EXPR] = operandsOf(subscript).map((argument) => visitExpression(builder, argument));
  if (subscript?.firstNamed?.has('range_expression')) return operatorExpr('slice', object);
  return { kind: 'index', object, index: position };
}

/** One of the branches that do not throw. */
function visitBranches(builder: CSharpBuilder, branches: (SyntaxNode | undefined)[], target: Expr | undefined): Expr {
  const values = branches.map((branch) => visitExpression(builder, branch, target));
  return builder.either(values.filter((_, at) => branches[at]?.type !== 'throw_expression'));
}

function visitBinary(builder: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  const operator = node.child('operator')?.type ?? '';
  if (operator === '??') return visitBranches(builder, [node.child('left'), node.child('right')], target);
  const left = visitExpression(builder, node.child('left'));
  const right = visitExpression(builder, node.child('right'));
  if (BOOLEAN_OPERATORS.has(operator)) return BOOLEAN;
  return { kind: 'arithmetic', items: [left, SHIFT_OPERATORS.has(operator) ? literalExpr('integer') : right] };
}

function visitAssignment(builder: CSharpBuilder, node: SyntaxNode): Expr {
  const left = node.child('left');
  if (left?.type === 'tuple_expression') {
    const value = visitExpression(builder, node.child('right'));
    bindDeconstruction(builder, left, value, node.end);
    return value;
  }
  const target = builder.markWritten(visitExpression(builder, left));
  builder.expect(visitExpression(builder, node.child('right'), target), target);
  return target;
}
