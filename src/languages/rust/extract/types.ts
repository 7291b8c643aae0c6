import { UNKNOWN_TYPE, type Declaration, type SiteKind, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { Label } from '../../../syntax/typed-builder.js';
import type { RustBuilder } from './builder.js';
import { expr } from './expressions.js';

const UNIT_TYPE: TypeRef = { kind: 'tuple', items: [] };
const NOT_TYPES = new Set(['lifetime', 'removed_trait_bound', 'use_bounds', 'attribute_item', 'variadic_parameter']);

type Report = SiteKind | 'none';

const isType = ({ named, type }: SyntaxNode) => named && !NOT_TYPES.has(type);

/** Reads a type and reports the names in it: its own as `site`, unless the caller does so. */
export function typeOf(b: RustBuilder, node: SyntaxNode | undefined, site: Report = 'type'): TypeRef {
  switch (node?.type) {
    case 'primitive_type':
      return b.namedType([b.text(node)]);
    case 'type_identifier':
    case 'identifier':
    case 'self':
    case 'super':
    case 'crate':
    case 'scoped_type_identifier':
    case 'scoped_identifier':
      return pathType(b, node, [], site);
    case 'generic_type':
    case 'generic_type_with_turbofish':
      return pathType(b, node.child('type') ?? node, typeArguments(b, node), site);
    case 'reference_type':
    case 'pointer_type':
    case 'higher_ranked_trait_bound':
    case 'parameter':
      return typeOf(b, node.child('type'), site);
    case 'bracketed_type':
      return typeOf(b, node.firstNamed);
    case 'qualified_type':
      return { kind: 'intersection', items: [typeOf(b, node.child('type')), typeOf(b, node.child('alias'))] };
    case 'array_type':
      expr(b, node.child('length'));
      return b.namedType(['slice'], [typeOf(b, node.child('element'))]);
    case 'unit_type':
      return UNIT_TYPE;
    case 'tuple_type':
      return tupleType(b, node);
    case 'function_type': {
      const result = node.child('return_type');
      const parameters = node.child('parameters')?.children.filter(isType) ?? [];
      return {
        kind: 'function',
        parameters: parameters.map((parameter) => typeOf(b, parameter)),
        result: result ? typeOf(b, result) : UNIT_TYPE,
      };
    }
    case 'abstract_type':
    case 'dynamic_type':
      return { kind: 'intersection', items: flattened(typeOf(b, node.child('trait'))) };
    case 'bounded_type':
    case 'trait_bounds':
      return { kind: 'intersection', items: boundsOf(b, node) };
    case 'type_binding':
      return { kind: 'binding', name: b.text(node.child('name') ?? node), type: typeOf(b, node.child('type')) };
    case 'macro_invocation':
    case 'block':
      expr(b, node);
      return UNKNOWN_TYPE;
    default:
      return UNKNOWN_TYPE;
  }
}

const flattened = (type: TypeRef) => (type.kind === 'intersection' ? type.items : [type]);

export function boundsOf(b: RustBuilder, list: SyntaxNode | undefined, site: Report = 'type'): TypeRef[] {
  return list?.children.filter(isType).flatMap((bound) => flattened(typeOf(b, bound, site))) ?? [];
}

function tupleType(b: RustBuilder, node: SyntaxNode): TypeRef {
  const items = node.namedChildren.map((item) => typeOf(b, item));
  const isGrouping = items.length === 1 && !b.source.slice(node.lastNamed?.end, node.end).includes(',');
  return isGrouping ? (items[0] ?? UNKNOWN_TYPE) : { kind: 'tuple', items };
}

/** The last name of a path. */
export function lastNameOf(b: RustBuilder, node: SyntaxNode): Label {
  const inner = node.child('name') ?? node.child('type');
  return inner ? lastNameOf(b, inner) : b.label(node);
}

function pathType(b: RustBuilder, node: SyntaxNode, args: TypeRef[], site: Report): TypeRef {
  const { name, at } = lastNameOf(b, node);
  if (name === 'Self') return { kind: 'self', scope: b.scope };
  if (name === '_') return UNKNOWN_TYPE;
  const qualifier = node.child('path');
  const of = qualifier && typeOf(b, qualifier, qualifier.type === 'generic_type' ? 'type' : 'none');
  const isPlain = !of || (of.kind === 'named' && of.args.length === 0 && qualifier.type !== 'bracketed_type');
  const type: TypeRef = isPlain
    ? b.namedType(of?.kind === 'named' ? [...of.path, name] : [name], args)
    : { kind: 'projection', of, name };
  if (site !== 'none') b.site(site, name, at, { kind: 'type', type });
  return type;
}

export function typeArguments(b: RustBuilder, node: SyntaxNode): TypeRef[] {
  const list = node.child('type_arguments')?.children.filter(isType) ?? [];
  return list.flatMap((argument, place): TypeRef[] => {
    if (list[place + 1]?.type === 'trait_bounds') return [];
    const type = typeOf(b, argument);
    // `Item: Bound` says as much about the associated type as `Item = impl Bound`.
    const bounded = argument.type === 'trait_bounds' && list[place - 1];
    return [bounded ? { kind: 'binding', name: b.text(bounded), type } : type];
  });
}

/** Gives a declaration its type parameters, with the bounds of its `where` clause. */
export function addGenerics(b: RustBuilder, declaration: Declaration, node: SyntaxNode): void {
  const { generics } = declaration;
  for (const parameter of node.child('type_parameters')?.children ?? []) {
    const name = parameter.child('name');
    if (!name || name.type === 'lifetime') continue;
    const fallback = parameter.child('default_type');
    typeOf(b, parameter.child('type'));
    generics.push({
      name: b.text(name),
      bounds: boundsOf(b, parameter.child('bounds')),
      fallback: fallback && typeOf(b, fallback),
    });
  }
  for (const predicate of node.find('where_clause')?.namedChildren ?? []) {
    const subject = typeOf(b, predicate.child('left'));
    const isSupertrait = subject.kind === 'self' && declaration.kind === 'trait';
    const bounds = boundsOf(b, predicate.child('bounds'), isSupertrait ? 'supertype' : 'type');
    if (isSupertrait) declaration.supers.push(...bounds);
    if (subject.kind !== 'named' || subject.path.length > 1) continue;
    const isSubject = ({ name }: { name: string }) => name === subject.path[0];
    const own = generics.find(isSubject);
    const outer = [...b.enclosing()].flatMap((around) => around.generics).find(isSubject);
    if (own) own.bounds.push(...bounds);
    else if (outer) generics.push({ ...outer, bounds: [...outer.bounds, ...bounds] });
  }
}
