// Reads types as they are written, and reports the names in them.
import { UNKNOWN_TYPE, type Generic, type TypeRef } from '../../../../facts/model.js';
import type { SiteKindOrNone } from '../../../../syntax/builder.js';
import { nodeAfter, type Span, type SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';

export const isType = ({ type }: SyntaxNode): boolean => type.endsWith('_type');

/** The type that follows a node's own colon. */
export const typeAfterColon = ({ children }: SyntaxNode): SyntaxNode | undefined => nodeAfter(children, ':');

/** The `Order` of `fun Order.ship()`, which stands before `end`. */
export const receiverTypeIn = (node: SyntaxNode, end: Span | undefined): SyntaxNode | undefined =>
  node.children.find((child) => isType(child) && end !== undefined && child.end <= end.start);

/** A type's text, with the type arguments that were taken out of its node. */
export function spanOfType(builder: KotlinBuilder, node: SyntaxNode): Span {
  return {
    start: builder.parsed.prefixes.get(node.start)?.modifiers[0]?.start ?? node.start,
    end: builder.parsed.endOfType(node),
  };
}

/** Reads a type and reports the names in it: its own as `site`, unless the caller does so. */
export function visitType(
  builder: KotlinBuilder,
  node: SyntaxNode | undefined,
  site: SiteKindOrNone = 'type',
): TypeRef {
  switch (node?.type) {
    case 'user_type':
      return visitNamedType(builder, node, site);
    case 'nullable_type':
    case 'parenthesized_type':
    case 'type_projection':
    case 'parameter':
      if (node.type === 'parameter') builder.markNonSymbol(node.firstNamed);
      return visitType(builder, node.children.find(isType), site);
    // `T & Any`
    case 'non_nullable_type':
      return node.children.filter(isType).map((each) => visitType(builder, each, site))[0] ?? UNKNOWN_TYPE;
    case 'function_type':
      return visitFunctionType(builder, node);
    default:
      return UNKNOWN_TYPE;
  }
}

function visitNamedType(builder: KotlinBuilder, node: SyntaxNode, site: SiteKindOrNone): TypeRef {
  const names = node.findAll('identifier');
  const last = names.at(-1);
  if (!last) return UNKNOWN_TYPE;
  const lists = node.findAll('type_arguments');
  const own = lists.at(-1) === node.lastNamed ? lists.pop() : builder.parsed.typeArgumentsAfter(last);
  for (const list of lists) visitTypeArguments(builder, list);
  const path = names.map((name) => builder.identifier(name).name);
  if (path[0] === 'dynamic' || path[0] === '_') return UNKNOWN_TYPE;
  return builder.namedType(path, visitTypeArguments(builder, own), builder.identifier(last).at, site);
}

function visitFunctionType(builder: KotlinBuilder, node: SyntaxNode): TypeRef {
  const list = node.find('function_type_parameters');
  const receiver = receiverTypeIn(node, list);
  const parameters = list?.namedChildren.map((each) => visitType(builder, each)) ?? [];
  if (receiver) parameters.unshift({ kind: 'binding', name: 'this', type: visitType(builder, receiver) });
  return { kind: 'function', parameters, result: visitType(builder, node.lastNamed) };
}

export const visitTypeArguments = (builder: KotlinBuilder, list: SyntaxNode | undefined): TypeRef[] =>
  list?.namedChildren.map((each) => visitType(builder, each)) ?? [];

/** With the bounds of a `where` clause. */
export function visitTypeParameters(builder: KotlinBuilder, node: SyntaxNode): Generic[] {
  const generics = new Map<string, Generic>();
  for (const list of [node.find('type_parameters'), node.find('type_constraints')]) {
    for (const parameter of list?.namedChildren ?? []) {
      const nameNode = parameter.find('identifier') ?? parameter;
      builder.markNonSymbol(nameNode);
      const { name } = builder.identifier(nameNode);
      const generic = generics.get(name) ?? { name, bounds: [], fallback: undefined };
      const bound = typeAfterColon(parameter);
      if (bound) generic.bounds.push(visitType(builder, bound));
      generics.set(name, generic);
    }
  }
  return [...generics.values()];
}
