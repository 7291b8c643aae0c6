// Reads types as they are written, and reports the names in them.
import { UNKNOWN_TYPE, type Declaration, type Generic, type TypeRef } from '../../../facts/model.js';
import type { SiteKindOrNone } from '../../../syntax/builder.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { operandsOf } from './nodes.js';

const REFERENCE_KEYWORDS = new Set(['string', 'object']);

const qualifierOf = (node: SyntaxNode) => node.child('qualifier') ?? node.child('expression');

/** The names of a dotted name, without type arguments and `global::`. */
export function segmentsOf(builder: CSharpBuilder, node: SyntaxNode): string[] {
  const qualifier = qualifierOf(node);
  return [...(qualifier ? segmentsOf(builder, qualifier) : []), lastNameOf(builder, node).name];
}

export function lastNameOf(builder: CSharpBuilder, node: SyntaxNode): Identifier {
  const inner = node.type === 'generic_name' ? node.firstNamed : (node.child('name') ?? node.child('type'));
  return inner ? lastNameOf(builder, inner) : builder.identifier(node);
}

/** Reads a type and reports the names in it: its own as `site`, unless the caller does so. */
export function visitType(
  builder: CSharpBuilder,
  node: SyntaxNode | undefined,
  site: SiteKindOrNone = 'type',
): TypeRef {
  switch (node?.type) {
    case 'predefined_type':
      return builder.namedType([builder.text(node)]);
    case 'identifier':
    case 'generic_name':
    case 'qualified_name':
    case 'alias_qualified_name':
    case 'member_access_expression':
      return visitNamedType(builder, node, site);
    case 'array_type':
      for (const size of operandsOf(node.child('rank'))) visitExpression(builder, size);
      return builder.arrayOf(visitType(builder, node.child('type')));
    case 'nullable_type': {
      const inner = node.child('type');
      const type = visitType(builder, inner, site);
      const isReference =
        inner?.type === 'array_type' || (inner !== undefined && REFERENCE_KEYWORDS.has(builder.text(inner)));
      return isReference ? type : builder.namedType(['Nullable'], [type]);
    }
    case 'pointer_type':
    case 'ref_type':
    case 'scoped_type':
    case 'tuple_element':
    case 'function_pointer_parameter':
    case 'primary_constructor_base_type':
      return visitType(builder, node.child('type'), site);
    case 'tuple_type':
      return { kind: 'tuple', items: node.namedChildren.map((item) => visitType(builder, item)) };
    case 'function_pointer_type': {
      const parameters = node.findAll('function_pointer_parameter').map((parameter) => visitType(builder, parameter));
      return { kind: 'function', parameters, result: visitType(builder, node.child('returns')) };
    }
    default:
      return UNKNOWN_TYPE;
  }
}

function visitNamedType(builder: CSharpBuilder, node: SyntaxNode, site: SiteKindOrNone): TypeRef {
  const path = segmentsOf(builder, node);
  if (node.type === 'identifier' && path[0] === 'dynamic') return UNKNOWN_TYPE;
  for (let outer = qualifierOf(node); outer; outer = qualifierOf(outer)) visitTypeArguments(builder, outer);
  const args = visitTypeArguments(builder, node);
  return builder.namedType(path, args, lastNameOf(builder, node).at, site);
}

/** Those of the last name. `Map<,>` has two unknown ones, since their number is part of a type's name. */
export function visitTypeArguments(builder: CSharpBuilder, node: SyntaxNode): TypeRef[] {
  const list = (node.child('name') ?? node).find('type_argument_list');
  if (!list) return [];
  if (list.firstNamed) return list.namedChildren.map((argument) => visitType(builder, argument));
  return Array.from(builder.text(list).split(','), () => UNKNOWN_TYPE);
}

/** The type of a variable, which `var` leaves to its value. */
export function visitDeclaredType(builder: CSharpBuilder, node: SyntaxNode | undefined): TypeRef | undefined {
  if (node?.type === 'ref_type' || node?.type === 'scoped_type') return visitDeclaredType(builder, node.child('type'));
  if (!node || node.type === 'implicit_type') return undefined;
  return lastNameOf(builder, node).name === 'var' ? undefined : visitType(builder, node);
}

export function visitTypeParameters(builder: CSharpBuilder, node: SyntaxNode): Generic[] {
  const parameters = node.find('type_parameter_list')?.findAll('type_parameter');
  if (!parameters) return [];
  const clauses = node.findAll('type_parameter_constraints_clause');
  return parameters.map((parameter) => {
    const { name } = lastNameOf(builder, parameter);
    const clause = clauses.find(({ firstNamed }) => firstNamed && builder.text(firstNamed) === name);
    builder.markNonSymbol(parameter.child('name'));
    builder.markNonSymbol(clause?.firstNamed);
    const types = clause?.findAll('type_parameter_constraint').flatMap((bound) => bound.child('type') ?? []) ?? [];
    return { name, bounds: types.map((type) => visitType(builder, type)), fallback: undefined };
  });
}

/** Gives a declaration the type that is written for it, if there is one. */
export function visitTypeOf(builder: CSharpBuilder, declaration: Declaration, node: SyntaxNode | undefined): void {
  if (node) builder.setType(declaration, visitType(builder, node), node);
}
