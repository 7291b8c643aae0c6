// Expressions, as far as they decide a type.
import { UNKNOWN_EXPR, type Expr, type TypeRef } from '../../../facts/model.js';
import type { SiteKindOrNone } from '../../../syntax/builder.js';
import {
  BOOLEAN,
  BOOLEAN_OPERATORS,
  SHIFT_OPERATORS,
  literalExpr,
  operatorExpr,
  typeExpr,
  typed,
} from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { visitArguments, visitCall, visitConstruction, visitOffset } from './calls.js';
import { visitLambda } from './functions.js';
import { NULL_POINTER } from './marks.js';
import { identifierOf, visitPath } from './paths.js';
import { visitStatement } from './statements.js';
import { visitType } from './types.js';

const NAMES = new Set(['identifier', 'qualified_identifier', 'template_function', 'operator_name']);

export const isName = ({ type }: SyntaxNode): boolean => NAMES.has(type);

export function visitExpression(builder: CBuilder, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  const visit = (field: string) => visitExpression(builder, node.child(field));
  switch (node.type) {
    case 'identifier':
      return builder.addReference(builder.identifier(node), builder.name(node));
    case 'qualified_identifier':
    case 'template_function':
    case 'field_expression': {
      const { identifier, expr } = nameExprOf(builder, node);
      return builder.addReference(identifier, expr);
    }
    case 'call_expression':
      return visitCall(builder, node);
    case 'number_literal':
      return numberOf(builder, builder.text(node));
    case 'concatenated_string':
      for (const part of node.findAll('identifier')) visitExpression(builder, part);
      return builder.stringLiteral();
    case 'string_literal':
    case 'raw_string_literal':
      return builder.stringLiteral();
    case 'char_literal':
      return literalExpr('char');
    case 'true':
    case 'false':
      // The C grammar takes `TRUE` for a keyword too.
      if (/^[A-Z]/.test(builder.text(node)) || !builder.isCpp)
        builder.addReference(builder.identifier(node), builder.name(node));
      return BOOLEAN;
    case 'null':
      builder.markNonSymbol(node);
      return typed(builder.namedType([NULL_POINTER]));
    case 'this':
      return builder.thisPointer();
    case 'parenthesized_expression':
      return node.children.reduce((_, child) => visitExpression(builder, child), UNKNOWN_EXPR);
    case 'pointer_expression':
      return node.child('operator')?.type === '&'
        ? builder.addressOf(visit('argument'))
        : builder.pointee(visit('argument'));
    case 'subscript_expression': {
      const object = visit('argument');
      visit('index');
      visitArguments(builder, node.child('indices'));
      return { kind: 'index', object, index: UNKNOWN_EXPR };
    }
    case 'assignment_expression': {
      const target = builder.markWritten(visit('left'));
      const value = node.child('right');
      if (value?.type === 'initializer_list') visitArguments(builder, value, target);
      else visitExpression(builder, value);
      return target;
    }
    case 'update_expression':
      return builder.markWritten(visit('argument'));
    case 'unary_expression': {
      const value = visit('argument');
      return /^(?:!|not)$/.test(node.child('operator')?.type ?? '') ? BOOLEAN : { kind: 'arithmetic', items: [value] };
    }
    case 'binary_expression':
      return visitBinary(builder, node);
    case 'conditional_expression':
      visit('condition');
      return builder.either([visit('consequence'), visit('alternative')]);
    case 'comma_expression':
      visit('left');
      return visit('right');
    case 'cast_expression': {
      const type = visitType(builder, node.child('type'));
      visit('value');
      return typed(type);
    }
    case 'sizeof_expression':
    case 'alignof_expression':
      visitType(builder, node.child('type'));
      visit('value');
      return typed(builder.namedType(['size_t']));
    case 'new_expression':
    case 'compound_literal_expression':
      return visitConstruction(builder, node);
    case 'offsetof_expression':
      return visitOffset(builder, node);
    case 'lambda_expression':
      return visitLambda(builder, node);
    case 'initializer_list':
      visitArguments(builder, node);
      return UNKNOWN_EXPR;
    case 'parameter_pack_expansion':
      return operatorExpr('spread', visit('pattern'));
    case 'type_descriptor':
    case 'type_identifier':
    case 'template_type':
      return typeExpr(visitType(builder, node));
    default:
      visitStatement(builder, node);
      return UNKNOWN_EXPR;
  }
}

interface Named {
  identifier: Identifier;
  expr: Expr;
  typeArgs: TypeRef[];
}

/** A name, a path or a member, which the caller reports. */
export function nameExprOf(builder: CBuilder, node: SyntaxNode, ofFirstArgument?: SiteKindOrNone): Named {
  const field = node.type === 'field_expression' ? node.child('field') : undefined;
  const value = node.type === 'field_expression' ? visitExpression(builder, node.child('argument')) : undefined;
  const { owner, name, typeArgs } = visitPath(builder, field ?? node, 'qualifier', ofFirstArgument);
  const identifier = identifierOf(builder, name);
  const operator = node.child('operator')?.type;
  if (name.type === 'destructor_name' && name.firstNamed) builder.typeNamed(name.firstNamed, 'repeat');
  // In `(order.*method)()`, `method` is a variable.
  const object = owner
    ? typeExpr(owner)
    : operator === '.*'
      ? undefined
      : operator === '->' && value
        ? builder.pointee(value)
        : value;
  const expr = object ? builder.member(object, name, identifier.name) : builder.name(name, identifier.name);
  return { identifier, expr, typeArgs };
}

/** A long chain nests to the left, and is gone through in a loop. */
function visitBinary(builder: CBuilder, node: SyntaxNode): Expr {
  const links: SyntaxNode[] = [];
  let first: SyntaxNode | undefined = node;
  for (; first?.type === 'binary_expression'; first = first.child('left')) links.push(first);
  return links.reduceRight(
    (left, link): Expr => {
      const operator = link.child('operator')?.type ?? '';
      const right = visitExpression(builder, link.child('right'));
      if (BOOLEAN_OPERATORS.has(operator)) return BOOLEAN;
      if (SHIFT_OPERATORS.has(operator))
        return left.kind === 'arithmetic' ? left : { kind: 'arithmetic', items: [left] };
      return {
        kind: 'arithmetic',
        items: left.kind === 'arithmetic' ? [...left.items.slice(0, 2), right] : [left, right],
      };
    },
    visitExpression(builder, first),
  );
}

function numberOf(builder: CBuilder, text: string): Expr {
  if (/^[-+]?\d+$/.test(text)) return literalExpr('integer', text === '0' ? text : '');
  const isHex = /^[-+]?0x/i.test(text);
  if ((isHex ? /[.p]/i : /[.e]/i).test(text)) return literalExpr(/f$/i.test(text) ? 'float' : 'double');
  const size = /llu?$/i.test(text) ? 'long long' : /lu?$/i.test(text) ? 'long' : 'int';
  return typed(builder.namedType([/ul*$/i.test(text) ? `unsigned ${size}` : size]));
}
