import { UNKNOWN_TYPE, type Generic, type SiteKind, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { Label } from '../../../syntax/typed-builder.js';
import type { JavaBuilder } from './builder.js';
import { decorators, isAnnotation } from './modifiers.js';

/** The names of a dotted name or type, without type arguments. */
export function segmentsOf(b: JavaBuilder, node: SyntaxNode): string[] {
  if (node.type === 'type_identifier') return [b.text(node)];
  // A respelled record pattern is one identifier with dots in it.
  if (node.type === 'identifier') return b.text(node).split('.');
  if (node.type === 'type_arguments' || isAnnotation(node)) return [];
  return node.children.flatMap((child) => segmentsOf(b, child));
}

/** The last name of a dotted name or type. */
export function lastNameOf(b: JavaBuilder, node: SyntaxNode): Label {
  const inner = node.type === 'generic_type' ? node.firstNamed : node.lastNamed;
  if (inner) return lastNameOf(b, inner);
  const text = b.text(node);
  const dot = text.lastIndexOf('.') + 1;
  return { name: text.slice(dot), at: node.start + dot };
}

/** Reads a type and reports the names in it: its own as `site`, unless the caller does so. */
export function typeOf(b: JavaBuilder, node: SyntaxNode | undefined, site: SiteKind | 'none' = 'type'): TypeRef {
  switch (node?.type) {
    case 'void_type':
    case 'boolean_type':
    case 'integral_type':
    case 'floating_point_type':
      return b.namedType([b.text(node)]);
    case 'type_identifier':
    case 'identifier':
    case 'field_access':
    case 'scoped_identifier':
    case 'scoped_type_identifier':
    case 'generic_type': {
      const args = typeArguments(b, node.find('type_arguments'));
      const path = segmentsOf(b, node);
      return site === 'none' ? b.namedType(path, args) : b.namedType(path, args, lastNameOf(b, node).at, site);
    }
    case 'array_type':
      return withDimensions(b, typeOf(b, node.child('element')), node);
    case 'annotated_type':
    case 'wildcard':
      decorators(b, node);
      return typeOf(b, node.lastNamed, site);
    case 'catch_type':
      return combined('union', typesIn(b, node));
    default:
      return UNKNOWN_TYPE;
  }
}

export const combined = (kind: 'union' | 'intersection', items: TypeRef[]): TypeRef =>
  items.length > 1 ? { kind, items } : (items[0] ?? UNKNOWN_TYPE);

/** The type of a variable, which `var` leaves to its value. */
export function declaredType(b: JavaBuilder, node: SyntaxNode | undefined): TypeRef | undefined {
  return !node || (node.type === 'type_identifier' && b.text(node) === 'var') ? undefined : typeOf(b, node);
}

/** Adds the `[]` that a declarator, an array type or a creation has. */
export function withDimensions(b: JavaBuilder, element: TypeRef, node: SyntaxNode): TypeRef {
  let type = element;
  for (const child of node.children) {
    if (child.field !== 'dimensions') continue;
    const count = child.type === 'dimensions' ? b.text(child).split('[').length - 1 : 1;
    for (let i = 0; i < Math.min(count, 255); i++) type = b.arrayOf(type);
  }
  return type;
}

export function typesIn(b: JavaBuilder, list: SyntaxNode | undefined, site: SiteKind = 'type'): TypeRef[] {
  return (list?.find('type_list') ?? list)?.namedChildren.map((node) => typeOf(b, node, site)) ?? [];
}

export const typeArguments = (b: JavaBuilder, list: SyntaxNode | undefined): TypeRef[] => typesIn(b, list);

export function genericsOf(b: JavaBuilder, node: SyntaxNode): Generic[] {
  return (node.child('type_parameters')?.namedChildren ?? []).map((parameter) => ({
    name: b.text(parameter.find('type_identifier') ?? parameter),
    bounds: typesIn(b, parameter.find('type_bound')),
    fallback: undefined,
  }));
}
