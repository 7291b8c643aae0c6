// Reads types as they are written, and reports the names in them.
import { UNKNOWN_TYPE, type Declaration, type TypeRef } from '../../../facts/model.js';
import type { SiteKindOrNone } from '../../../syntax/builder.js';
import { typeExpr } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { PATH_KEYWORDS, visitExpression } from './expressions.js';

const UNIT_TYPE: TypeRef = { kind: 'tuple', items: [] };
const NOT_TYPES = new Set(['lifetime', 'removed_trait_bound', 'use_bounds', 'attribute_item', 'variadic_parameter']);

const isType = ({ named, type }: SyntaxNode) => named && !NOT_TYPES.has(type);

/** Reads a type and reports the names in it: its own as `site`, unless the caller does so. */
export function visitType(builder: RustBuilder, node: SyntaxNode | undefined, site: SiteKindOrNone = 'type'): TypeRef {
  switch (node?.type) {
    case 'primitive_type':
      return builder.namedType([builder.text(node)]);
    case 'type_identifier':
    case 'identifier':
    case 'self':
    case 'super':
    case 'crate':
    case 'metavariable':
    case 'scoped_type_identifier':
    case 'scoped_identifier':
      return visitNamedType(builder, node, [], site);
    case 'generic_type':
    case 'generic_type_with_turbofish':
      return visitNamedType(builder, node.child('type') ?? node, visitTypeArguments(builder, node), site);
    case 'reference_type':
    case 'pointer_type':
    case 'higher_ranked_trait_bound':
    case 'parameter':
      return visitType(builder, node.child('type'), site);
    case 'bracketed_type':
      return visitType(builder, node.firstNamed);
    case 'qualified_type':
      return {
        kind: 'intersection',
        items: [visitType(builder, node.child('type')), visitType(builder, node.child('alias'))],
      };
    case 'array_type':
      visitExpression(builder, node.child('length'));
      return builder.namedType(['slice'], [visitType(builder, node.child('element'))]);
    case 'unit_type':
      return UNIT_TYPE;
    case 'tuple_type':
      return visitTupleType(builder, node);
    case 'function_type': {
      const result = node.child('return_type');
      const parameters = node.child('parameters')?.children.filter(isType) ?? [];
      return {
        kind: 'function',
        parameters: parameters.map((parameter) => visitType(builder, parameter)),
        result: result ? visitType(builder, result) : UNIT_TYPE,
      };
    }
    case 'abstract_type':
    case 'dynamic_type':
      return { kind: 'intersection', items: flattened(visitType(builder, node.child('trait'))) };
    case 'bounded_type':
    case 'trait_bounds':
      return { kind: 'intersection', items: visitBounds(builder, node) };
    case 'type_binding':
      return {
        kind: 'binding',
        name: builder.text(node.child('name') ?? node),
        type: visitType(builder, node.child('type')),
      };
    case 'macro_invocation':
    case 'block':
      visitExpression(builder, node);
      return UNKNOWN_TYPE;
    default:
      return UNKNOWN_TYPE;
  }
}

const flattened = (type: TypeRef) => (type.kind === 'intersection' ? type.items : [type]);

export function visitBounds(
  builder: RustBuilder,
  list: SyntaxNode | undefined,
  site: SiteKindOrNone = 'type',
): TypeRef[] {
  return list?.children.filter(isType).flatMap((bound) => flattened(visitType(builder, bound, site))) ?? [];
}

function visitTupleType(builder: RustBuilder, node: SyntaxNode): TypeRef {
  const items = node.namedChildren.map((item) => visitType(builder, item));
  const isGrouping = items.length === 1 && !builder.source.slice(node.lastNamed?.end, node.end).includes(',');
  return isGrouping ? (items[0] ?? UNKNOWN_TYPE) : { kind: 'tuple', items };
}

/** The last name of a path. */
export function lastNameOf(builder: RustBuilder, node: SyntaxNode): Identifier {
  const inner = node.child('name') ?? node.child('type');
  return inner ? lastNameOf(builder, inner) : builder.identifier(node);
}

function visitNamedType(builder: RustBuilder, node: SyntaxNode, args: TypeRef[], site: SiteKindOrNone): TypeRef {
  const { name: written, at } = lastNameOf(builder, node);
  const name = builder.substitutedName(written);
  if (name.startsWith('$')) return builder.fragments?.get(name)?.type ?? UNKNOWN_TYPE;
  if (name === 'Self') return { kind: 'self', scope: builder.scope };
  if (name === '_') return UNKNOWN_TYPE;
  const qualifier = node.child('path');
  const of = qualifier && visitType(builder, qualifier, qualifier.type === 'generic_type' ? 'type' : 'qualifier');
  const isPlain = !of || (of.kind === 'named' && of.args.length === 0 && qualifier.type !== 'bracketed_type');
  const type: TypeRef = isPlain
    ? builder.namedType(of?.kind === 'named' ? [...of.path, name] : [name], args)
    : { kind: 'projection', of, name };
  if (site === 'qualifier' && type.kind === 'named') {
    if (!PATH_KEYWORDS.has(name)) builder.addSite(site, name, at, builder.dottedName(type.path));
  } else if (site !== 'none') builder.addSite(site, name, at, typeExpr(type));
  return type;
}

export function visitTypeArguments(builder: RustBuilder, node: SyntaxNode): TypeRef[] {
  const list = node.child('type_arguments')?.children.filter(isType) ?? [];
  return list.flatMap((argument, place): TypeRef[] => {
    if (list[place + 1]?.type === 'trait_bounds') return [];
    const type = visitType(builder, argument);
    // `Item: Bound` says as much about the associated type as `Item = impl Bound`.
    const bounded = argument.type === 'trait_bounds' && list[place - 1];
    return [bounded ? { kind: 'binding', name: builder.text(bounded), type } : type];
  });
}

/** Gives a declaration its type parameters, with the bounds of its `where` clause. */
export function visitTypeParameters(builder: RustBuilder, declaration: Declaration, node: SyntaxNode): void {
  const { generics } = declaration;
  for (const parameter of node.child('type_parameters')?.children ?? []) {
    const name = parameter.child('name');
    if (!name || name.type === 'lifetime') continue;
    builder.markNonSymbol(name);
    const fallback = parameter.child('default_type');
    visitType(builder, parameter.child('type'));
    generics.push({
      name: builder.text(name),
      bounds: visitBounds(builder, parameter.child('bounds')),
      fallback: fallback && visitType(builder, fallback),
    });
  }
  for (const predicate of node.find('where_clause')?.namedChildren ?? []) {
    const subject = visitType(builder, predicate.child('left'));
    const isSupertrait = subject.kind === 'self' && declaration.kind === 'trait';
    const bounds = visitBounds(builder, predicate.child('bounds'), isSupertrait ? 'supertype' : 'type');
    if (isSupertrait) declaration.supers.push(...bounds);
    if (subject.kind !== 'named' || subject.path.length > 1) continue;
    const isSubject = ({ name }: { name: string }) => name === subject.path[0];
    const own = generics.find(isSubject);
    const outer = [...builder.enclosingDeclarations()].flatMap((around) => around.generics).find(isSubject);
    if (own) own.bounds.push(...bounds);
    else if (outer) generics.push({ ...outer, bounds: [...outer.bounds, ...bounds] });
  }
}

/** Gives a declaration the type that is written for it, if there is one. */
export function visitTypeOf(builder: RustBuilder, declaration: Declaration, node: SyntaxNode | undefined): void {
  if (node) builder.setType(declaration, visitType(builder, node), node);
}
