// Reads types as they are written, and reports the names in them.
import { UNKNOWN_TYPE, type Generic, type SiteKind, type TypeRef } from '../../../facts/model.js';
import type { SiteKindOrNone } from '../../../syntax/builder.js';
import { combinedType } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { visitDecorators } from './modifiers.js';
import { isAnnotation } from './nodes.js';

/** The most that the JVM allows. */
const MAX_DIMENSIONS = 255;

/** The names of a dotted name or type, without type arguments. */
export function segmentsOf(builder: JavaBuilder, node: SyntaxNode): string[] {
  if (node.type === 'type_identifier') return [builder.text(node)];
  // A respelled record pattern is one identifier with dots in it.
  if (node.type === 'identifier') return builder.text(node).split('.');
  if (node.type === 'type_arguments' || isAnnotation(node)) return [];
  return node.children.flatMap((child) => segmentsOf(builder, child));
}

/** The last name of a dotted name or type. */
export function lastNameOf(builder: JavaBuilder, node: SyntaxNode): Identifier {
  const inner = node.type === 'generic_type' ? node.firstNamed : node.lastNamed;
  if (inner) return lastNameOf(builder, inner);
  const text = builder.text(node);
  const dot = text.lastIndexOf('.') + 1;
  return { name: text.slice(dot), at: node.start + dot };
}

/** Reads a type and reports the names in it: its own as `site`, unless the caller does so. */
export function visitType(builder: JavaBuilder, node: SyntaxNode | undefined, site: SiteKindOrNone = 'type'): TypeRef {
  switch (node?.type) {
    case 'void_type':
    case 'boolean_type':
    case 'integral_type':
    case 'floating_point_type':
      return builder.namedType([builder.text(node)]);
    case 'type_identifier':
    case 'identifier':
    case 'field_access':
    case 'scoped_identifier':
    case 'scoped_type_identifier':
    case 'generic_type': {
      const args = visitTypeArguments(builder, node.find('type_arguments'));
      const path = segmentsOf(builder, node);
      return builder.namedType(path, args, lastNameOf(builder, node).at, site);
    }
    case 'array_type':
      return withDimensions(builder, visitType(builder, node.child('element')), node);
    case 'annotated_type':
    case 'wildcard':
      visitDecorators(builder, node);
      return visitType(builder, node.lastNamed, site);
    case 'catch_type':
      return combinedType('union', visitTypes(builder, node));
    default:
      return UNKNOWN_TYPE;
  }
}

/** The type of a variable, which `var`, and Lombok's `val`, leave to its value. */
export function visitDeclaredType(builder: JavaBuilder, node: SyntaxNode | undefined): TypeRef | undefined {
  const name = node?.type === 'type_identifier' ? builder.text(node) : '';
  const isLomboks = name === 'val' && builder.mayUseLombok;
  if (isLomboks) builder.markNameUsed(name);
  return !node || name === 'var' || isLomboks ? undefined : visitType(builder, node);
}

/** Adds the `[]` that a declarator, an array type or a creation has. */
export function withDimensions(builder: JavaBuilder, element: TypeRef, node: SyntaxNode): TypeRef {
  let type = element;
  for (const child of node.children) {
    if (child.field !== 'dimensions') continue;
    const count = child.type === 'dimensions' ? builder.text(child).split('[').length - 1 : 1;
    for (let i = 0; i < Math.min(count, MAX_DIMENSIONS); i++) type = builder.arrayOf(type);
  }
  return type;
}

export function visitTypes(builder: JavaBuilder, list: SyntaxNode | undefined, site: SiteKind = 'type'): TypeRef[] {
  return (list?.find('type_list') ?? list)?.namedChildren.map((node) => visitType(builder, node, site)) ?? [];
}

export const visitTypeArguments = (builder: JavaBuilder, list: SyntaxNode | undefined): TypeRef[] =>
  visitTypes(builder, list);

export function visitTypeParameters(builder: JavaBuilder, node: SyntaxNode): Generic[] {
  return (node.child('type_parameters')?.namedChildren ?? []).map((parameter) => {
    const name = parameter.find('type_identifier') ?? parameter;
    builder.markNonSymbol(name);
    return { name: builder.text(name), bounds: visitTypes(builder, parameter.find('type_bound')), fallback: undefined };
  });
}
