import { UNKNOWN_TYPE, type Generic, type SiteKind, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { Label } from '../../../syntax/typed-builder.js';
import { operandsOf, type CSharpBuilder } from './builder.js';
import { expr } from './expressions.js';

const REFERENCE_KEYWORDS = new Set(['string', 'object']);

type Report = SiteKind | 'none';

const qualifierOf = (node: SyntaxNode) => node.child('qualifier') ?? node.child('expression');

/** The names of a dotted name, without type arguments and `global::`. */
export function segmentsOf(b: CSharpBuilder, node: SyntaxNode): string[] {
  const qualifier = qualifierOf(node);
  return [...(qualifier ? segmentsOf(b, qualifier) : []), lastNameOf(b, node).name];
}

export function lastNameOf(b: CSharpBuilder, node: SyntaxNode): Label {
  const inner = node.type === 'generic_name' ? node.firstNamed : (node.child('name') ?? node.child('type'));
  return inner ? lastNameOf(b, inner) : b.label(node);
}

/** Reads a type and reports the names in it: its own as `site`, unless the caller does so. */
export function typeOf(b: CSharpBuilder, node: SyntaxNode | undefined, site: Report = 'type'): TypeRef {
  switch (node?.type) {
    case 'predefined_type':
      return b.namedType([b.text(node)]);
    case 'identifier':
    case 'generic_name':
    case 'qualified_name':
    case 'alias_qualified_name':
    case 'member_access_expression':
      return namedType(b, node, site);
    case 'array_type':
      for (const size of operandsOf(node.child('rank'))) expr(b, size);
      return b.arrayOf(typeOf(b, node.child('type')));
    case 'nullable_type': {
      const inner = node.child('type');
      const type = typeOf(b, inner, site);
      const isReference =
        inner?.type === 'array_type' || (inner !== undefined && REFERENCE_KEYWORDS.has(b.text(inner)));
      return isReference ? type : b.namedType(['Nullable'], [type]);
    }
    case 'pointer_type':
    case 'ref_type':
    case 'scoped_type':
    case 'tuple_element':
    case 'function_pointer_parameter':
    case 'primary_constructor_base_type':
      return typeOf(b, node.child('type'), site);
    case 'tuple_type':
      return { kind: 'tuple', items: node.namedChildren.map((item) => typeOf(b, item)) };
    case 'function_pointer_type': {
      const parameters = node.findAll('function_pointer_parameter').map((parameter) => typeOf(b, parameter));
      return { kind: 'function', parameters, result: typeOf(b, node.child('returns')) };
    }
    default:
      return UNKNOWN_TYPE;
  }
}

function namedType(b: CSharpBuilder, node: SyntaxNode, site: Report): TypeRef {
  const path = segmentsOf(b, node);
  if (node.type === 'identifier' && path[0] === 'dynamic') return UNKNOWN_TYPE;
  for (let outer = qualifierOf(node); outer; outer = qualifierOf(outer)) typeArguments(b, outer);
  const args = typeArguments(b, node);
  return site === 'none' ? b.namedType(path, args) : b.namedType(path, args, lastNameOf(b, node).at, site);
}

/** Those of the last name. `Map<,>` has two unknown ones, since their number is part of a type's name. */
export function typeArguments(b: CSharpBuilder, node: SyntaxNode): TypeRef[] {
  const list = (node.child('name') ?? node).find('type_argument_list');
  if (!list) return [];
  if (list.firstNamed) return list.namedChildren.map((argument) => typeOf(b, argument));
  return Array.from(b.text(list).split(','), () => UNKNOWN_TYPE);
}

/** The type of a variable, which `var` leaves to its value. */
export function declaredType(b: CSharpBuilder, node: SyntaxNode | undefined): TypeRef | undefined {
  if (node?.type === 'ref_type' || node?.type === 'scoped_type') return declaredType(b, node.child('type'));
  if (!node || node.type === 'implicit_type') return undefined;
  return lastNameOf(b, node).name === 'var' ? undefined : typeOf(b, node);
}

export function genericsOf(b: CSharpBuilder, node: SyntaxNode): Generic[] {
  const parameters = node.find('type_parameter_list')?.findAll('type_parameter');
  if (!parameters) return [];
  const clauses = node.findAll('type_parameter_constraints_clause');
  return parameters.map((parameter) => {
    const { name } = lastNameOf(b, parameter);
    const clause = clauses.find(({ firstNamed }) => firstNamed && b.text(firstNamed) === name);
    const types = clause?.findAll('type_parameter_constraint').flatMap((bound) => bound.child('type') ?? []) ?? [];
    return { name, bounds: types.map((type) => typeOf(b, type)), fallback: undefined };
  });
}
