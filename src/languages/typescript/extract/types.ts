import {
  ImportFlag,
  UNKNOWN_TYPE,
  type Expr,
  type Generic,
  type SiteKind,
  type TypeRef,
} from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { implicitSignature, members } from './classes.js';
import { expression } from './expressions.js';
import { moduleValue } from './imports.js';
import { typed, valueOf, type Walk } from './walk.js';

/** The standard library's name for each keyword type, or '' for those that say nothing. */
const KEYWORD_TYPES = new Map([
  ...Object.entries({ string: 'String', number: 'Number', boolean: 'Boolean', true: 'Boolean', false: 'Boolean' }),
  ...Object.entries({
    symbol: 'Symbol',
    'unique symbol': 'Symbol',
    bigint: 'BigInt',
    any: '',
    unknown: '',
    object: '',
  }),
  ...Object.entries({ void: 'void', never: 'void', null: 'void', undefined: 'void' }),
]);
const IMPORT_TYPE = /^import\(["'](.*)["']\)$/;

export function keywordType(walk: Walk, keyword: string): TypeRef | undefined {
  const name = KEYWORD_TYPES.get(keyword);
  return name === undefined ? undefined : name ? walk.namedType([name]) : UNKNOWN_TYPE;
}

export function typeOf(walk: Walk, node: SyntaxNode | undefined, kind: SiteKind = 'type'): TypeRef {
  if (!node) return UNKNOWN_TYPE;
  switch (node.type) {
    case 'type_identifier':
    case 'nested_type_identifier':
      return typeName(walk, node, [], kind);
    case 'generic_type':
      return typeName(walk, node.child('name') ?? node, typeArguments(walk, node), kind);
    case 'predefined_type':
      return keywordType(walk, walk.text(node)) ?? UNKNOWN_TYPE;
    case 'literal_type':
      if (node.firstNamed?.type === 'string') return { kind: 'typeof', expr: expression(walk, node.firstNamed) };
      return keywordType(walk, walk.text(node)) ?? walk.namedType(['Number']);
    case 'this_type':
      return { kind: 'self', scope: walk.scope };
    case 'array_type':
      return walk.namedType(['Array'], [typeOf(walk, node.firstNamed)]);
    case 'union_type':
      return unionOf(typesIn(walk, node));
    case 'intersection_type':
      return intersectionOf(typesIn(walk, node));
    case 'tuple_type':
      return tupleType(walk, node);
    case 'function_type':
      return functionType(walk, node);
    case 'object_type':
      return inlineType(walk, node, () => members(walk, node));
    case 'constructor_type':
      return inlineType(walk, node, () => implicitSignature(walk, node));
    case 'conditional_type':
      return conditionalType(walk, node);
    case 'infer_type':
      walk.looseTypeNames.push(walk.text(node.firstNamed ?? node));
      typesIn(walk, node);
      return UNKNOWN_TYPE;
    case 'lookup_type':
      return lookupType(typeOf(walk, node.firstNamed), typeOf(walk, node.lastNamed));
    case 'index_type_query':
    case 'template_literal_type':
      typesIn(walk, node);
      return walk.namedType(['String']);
    case 'type_query':
      return { kind: 'typeof', expr: expression(walk, node.firstNamed) };
    case 'member_expression':
    case 'call_expression':
      return { kind: 'typeof', expr: expression(walk, node) };
    case 'type_predicate': {
      const type = typeOf(walk, node.child('type'));
      return node.child('name')?.type === 'this' ? walk.namedType(['Boolean']) : { kind: 'predicate', type };
    }
    case 'asserts':
      return node.has('type_predicate') ? typeOf(walk, node.firstNamed) : walk.namedType(['void']);
    default:
      // Annotations, parentheses, `readonly` and the like hold their type last.
      return typesIn(walk, node).at(-1) ?? UNKNOWN_TYPE;
  }
}

function typesIn(walk: Walk, node: SyntaxNode): TypeRef[] {
  const types: TypeRef[] = [];
  for (const child of node.children) if (child.named) types.push(typeOf(walk, child));
  return types;
}

/** The text of an annotation, without its colon. */
export const typeTextOf = (walk: Walk, annotation: SyntaxNode | undefined): string =>
  walk.typeText(annotation?.type.endsWith('annotation') ? annotation.firstNamed : annotation);

export function typeArguments(walk: Walk, node: SyntaxNode): TypeRef[] {
  const list = node.find('type_arguments');
  return list ? typesIn(walk, list) : [];
}

export function genericsOf(walk: Walk, node: SyntaxNode): Generic[] {
  return (node.child('type_parameters')?.findAll('type_parameter') ?? []).map((parameter) => {
    const bound = parameter.child('constraint');
    const fallback = parameter.child('value');
    return {
      name: walk.text(parameter.child('name') ?? parameter),
      bounds: bound ? [typeOf(walk, bound)] : [],
      fallback: fallback && typeOf(walk, fallback),
    };
  });
}

export function unionOf(types: TypeRef[]): TypeRef {
  const all = types.flatMap((type) => (type.kind === 'union' ? type.items : [type]));
  const items = all.filter((type) => type.kind !== 'named' || type.path[0] !== 'void');
  return items.length > 1 ? { kind: 'union', items } : (items[0] ?? all[0] ?? UNKNOWN_TYPE);
}

export function intersectionOf(types: TypeRef[]): TypeRef {
  const items = types.flatMap((type) => (type.kind === 'intersection' ? type.items : [type]));
  return items.length > 1 ? { kind: 'intersection', items } : (items[0] ?? UNKNOWN_TYPE);
}

export function elementType(type: TypeRef): TypeRef {
  if (type.kind === 'unknown') return type;
  if (type.kind === 'named' && /^(?:Readonly)?Array$/.test(type.path[0] ?? '')) return type.args[0] ?? UNKNOWN_TYPE;
  return { kind: 'typeof', expr: { kind: 'operator', operator: 'element', operand: typed(type) } };
}

/** `import('x').A.B` */
export function importedType(walk: Walk, specifier: string, path: string[], at: number): TypeRef {
  const module = moduleValue(walk, specifier, at, ImportFlag.TypeOnly);
  return { kind: 'typeof', expr: path.reduce<Expr>((object, name) => ({ kind: 'member', object, name }), module) };
}

/** A nameless type whose members `visit` declares. */
export function inlineType(walk: Walk, span: { start: number; end: number }, visit: () => void): TypeRef {
  const declaration = walk.add({ kind: 'object', span });
  walk.within(declaration, visit);
  return { kind: 'typeof', expr: valueOf(declaration) };
}

function typeName(walk: Walk, node: SyntaxNode, args: TypeRef[], kind: SiteKind): TypeRef {
  const path = walk.pathOf(node);
  const root = path?.[0];
  if (!path || !root || walk.looseTypeNames.includes(root)) return UNKNOWN_TYPE;
  const specifier = root.endsWith(')') ? IMPORT_TYPE.exec(root)?.[1] : undefined;
  if (specifier !== undefined) return importedType(walk, specifier, path.slice(1), node.start);
  return (
    (path.length === 1 && keywordType(walk, root)) || walk.namedType(path, args, (node.lastNamed ?? node).start, kind)
  );
}

function tupleType(walk: Walk, node: SyntaxNode): TypeRef {
  const isRest = (item: SyntaxNode) => item.type === 'rest_type' || item.has('rest_pattern');
  const nodes = node.namedChildren;
  const items = nodes.map((item) => (isRest(item) ? elementType(typeOf(walk, item)) : typeOf(walk, item)));
  return nodes.some(isRest) ? walk.namedType(['Array'], [unionOf(items)]) : { kind: 'tuple', items };
}

function functionType(walk: Walk, node: SyntaxNode): TypeRef {
  const { length } = walk.looseTypeNames;
  const generics = genericsOf(walk, node);
  const own = generics.map(({ name }) => name);
  walk.looseTypeNames.push(...own);
  const parameters = (node.child('parameters')?.namedChildren ?? []).map((parameter) => {
    const written = parameter.child('type');
    const generic = own.length ? generics[own.indexOf(typeTextOf(walk, written))] : undefined;
    const type = generic?.bounds[0] ?? typeOf(walk, written);
    const pattern = parameter.child('pattern')?.type;
    if (pattern === 'this') return { kind: 'binding', name: 'this', type } as const;
    return pattern === 'rest_pattern' ? elementType(type) : type;
  });
  const result = typeOf(walk, node.child('return_type'));
  walk.looseTypeNames.splice(length, own.length);
  return { kind: 'function', parameters, result };
}

function conditionalType(walk: Walk, node: SyntaxNode): TypeRef {
  const { length } = walk.looseTypeNames;
  const [, , ...branches] = typesIn(walk, node);
  walk.looseTypeNames.length = length;
  return unionOf(branches);
}

export function lookupType(of: TypeRef, key: TypeRef): TypeRef {
  if (key.kind === 'typeof' && key.expr.kind === 'literal') return { kind: 'projection', of, name: key.expr.text };
  return { kind: 'typeof', expr: { kind: 'index', object: typed(of), index: typed(key) } };
}
