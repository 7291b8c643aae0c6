// Reads types as they are written, and reports the names in them. An optional is read as what it wraps.
import { UNKNOWN_TYPE, type Generic, type TypeRef } from '../../../facts/model.js';
import type { SiteKindOrNone } from '../../../syntax/builder.js';
import { combinedType, typeExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { LABELLED_TUPLE, keyOfLabel } from './labels.js';

const SEQUENCE = /^(?:(?:Async)?Sequence|(?:Bidirectional|RandomAccess|RangeReplaceable|Mutable)?Collection)$/;

export const isType = ({ type }: SyntaxNode): boolean =>
  (type.endsWith('_type') && type !== 'lambda_function_type') ||
  type === 'metatype' ||
  type === 'type_pack_expansion' ||
  type === 'type_parameter_pack';

/** The grammar gives a type the same field as a name, so it is found by what it is. */
export const typeIn = (node: SyntaxNode | undefined): SyntaxNode | undefined => node?.children.find(isType);

const visitTypesIn = (builder: SwiftBuilder, node: SyntaxNode | undefined, site?: SiteKindOrNone): TypeRef[] =>
  node?.children.filter(isType).map((type) => visitType(builder, type, site)) ?? [];

export const visitTypeArguments = (builder: SwiftBuilder, list: SyntaxNode | undefined): TypeRef[] =>
  visitTypesIn(builder, list);

/** Reads a type and reports the names in it: its own as `site`, unless the caller does so. */
export function visitType(builder: SwiftBuilder, node: SyntaxNode | undefined, site: SiteKindOrNone = 'type'): TypeRef {
  switch (node?.type) {
    case 'user_type':
      return visitNamedType(builder, node, site);
    case 'array_type':
      return builder.namedType(['Array'], visitTypesIn(builder, node));
    case 'dictionary_type':
      return builder.namedType(['Dictionary'], visitTypesIn(builder, node));
    case 'metatype':
      return metatypeOf(builder, visitType(builder, typeIn(node)));
    case 'optional_type':
    case 'opaque_type':
    case 'existential_type':
    case 'type_parameter_pack':
      return visitType(builder, typeIn(node), site);
    case 'protocol_composition_type':
      return combinedType('intersection', visitTypesIn(builder, node, site));
    case 'tuple_type': {
      const items = visitTupleItems(builder, node);
      if (items.length < 2) return items[0] ?? builder.namedType(['Void']);
      const labels = node.findAll('tuple_type_item').map((item) => item.find('simple_identifier'));
      return labels.some(Boolean) ? labelledTuple(builder, items, labels) : { kind: 'tuple', items };
    }
    case 'function_type': {
      const list = node.child('params');
      const parameters = list?.type === 'tuple_type' ? visitTupleItems(builder, list) : [visitType(builder, list)];
      return { kind: 'function', parameters, result: visitType(builder, node.children.findLast(isType)) };
    }
    default:
      visitTypesIn(builder, node);
      return UNKNOWN_TYPE;
  }
}

/** The stub's name for `T.Type`, which no code can have. */
export const metatypeOf = (builder: SwiftBuilder, type: TypeRef): TypeRef => builder.namedType(['__Metatype'], [type]);

/** `(low: Int, high: Int)` is a type of the stub's, which has each item by its position and by its label. */
export function labelledTuple(builder: SwiftBuilder, items: TypeRef[], labels: (SyntaxNode | undefined)[]): TypeRef {
  const named = items.flatMap((type, place): TypeRef | [] => {
    const label = labels[place];
    return label ? { kind: 'binding', name: keyOfLabel(builder.identifier(label).name), type } : [];
  });
  return builder.namedType([LABELLED_TUPLE], [...items, ...named]);
}

function visitTupleItems(builder: SwiftBuilder, tuple: SyntaxNode): TypeRef[] {
  return tuple.findAll('tuple_type_item').map((item) => {
    const type = typeIn(item);
    builder.markNonSymbol(item.find('simple_identifier'));
    return visitType(builder, type);
  });
}

function visitNamedType(builder: SwiftBuilder, node: SyntaxNode, site: SiteKindOrNone): TypeRef {
  const names = node.findAll('type_identifier');
  const isMetatype = names.length > 1 && /^(?:Type|Protocol)$/.test(builder.text(names.at(-1) ?? node));
  if (isMetatype) builder.markNonSymbol(names.pop());
  const argumentLists = node.findAll('type_arguments').map((list) => visitTypeArguments(builder, list));
  const isLastGeneric = builder.source[names.at(-1)?.end ?? 0] === '<';
  const type = visitPath(builder, names, (isLastGeneric && argumentLists.at(-1)) || [], isMetatype ? 'type' : site);
  return isMetatype ? metatypeOf(builder, type) : type;
}

function visitPath(
  builder: SwiftBuilder,
  names: readonly SyntaxNode[],
  args: TypeRef[],
  site: SiteKindOrNone,
): TypeRef {
  const identifiers = names.map((name) => builder.identifier(name));
  const path = identifiers.map(({ name }) => name);
  if (path[0] === '_' || path[0] === '__') return UNKNOWN_TYPE;
  // The respelled empty tuple.
  if (path[0] === '()') return builder.namedType(['Void']);
  const type = builder.namedType(path, args);
  identifiers.forEach(({ name, at }, place) => {
    if (name === 'Self') builder.markNonSymbol(names[place]);
    else if (place < path.length - 1)
      builder.addSite('qualifier', name, at, builder.dottedName(path.slice(0, place + 1)));
    else if (site !== 'none') builder.addSite(site, name, at, typeExpr(type));
  });
  return type;
}

/**
 * The type parameters of a declaration, with the bounds of its `where` clause. That clause may also bound a parameter
 * of the type around it, as in `extension Array where Element: Priced`, which `outer` then has anew.
 */
export function visitGenerics(builder: SwiftBuilder, node: SyntaxNode): { own: Generic[]; outer: Generic[] } {
  const own = (node.find('type_parameters')?.findAll('type_parameter') ?? []).map((parameter): Generic => {
    const [head = parameter, ...rest] = parameter.namedChildren;
    const name = head.find('user_type') ?? head;
    builder.markNonSymbol(name);
    const bounds = rest.filter(isType).map((bound) => visitType(builder, bound));
    return { name: builder.text(name), bounds, fallback: undefined };
  });
  const outer: Generic[] = [];
  for (const { firstNamed: constraint } of node.find('type_constraints')?.findAll('type_constraint') ?? []) {
    const subject = visitPath(builder, constraint?.find('identifier')?.namedChildren ?? [], [], 'type');
    const bound = visitType(builder, typeIn(constraint));
    const path = subject.kind === 'named' ? subject.path : [];
    const [name, inner] = path.filter(
      (part, place) => place === path.length - 1 || (part !== 'Self' && part !== 'Iterator'),
    );
    if (name === undefined) continue;
    const known = [...own, ...outer].find((generic) => generic.name === name);
    if (inner !== undefined) {
      // `S: Sequence` with `S.Element == Order` is `Sequence<Order>`.
      for (const each of inner === 'Element' ? (known?.bounds ?? []) : [])
        if (each.kind === 'named' && each.args.length === 0 && SEQUENCE.test(each.path.at(-1) ?? ''))
          each.args = [bound];
    } else if (known) known.bounds.push(bound);
    else outer.push({ name, bounds: [bound], fallback: undefined });
  }
  return { own, outer };
}
