// Reads types as they are written, and reports the names in them.
import {
  ImportFlag,
  UNKNOWN_TYPE,
  type Expr,
  type Generic,
  type SiteKind,
  type TypeRef,
} from '../../../facts/model.js';
import {
  combinedType,
  declarationExpr,
  implicitMember,
  operatorExpr,
  typed,
  unionWithout,
} from '../../../syntax/expressions.js';
import { operandsOfChain, type Span, type SyntaxNode } from '../../../syntax/tree.js';
import { TypeOperator } from './type-operators.js';
import type { TypeScriptBuilder } from './builder.js';
import { visitCallSignature, visitMembers } from './classes.js';
import {
  computedType,
  lookupType,
  mappingOf,
  visitConditionalType,
  visitInferType,
  visitMappedType,
  visitTemplateType,
} from './computed-types.js';
import { visitExpression } from './expressions.js';
import { visitFunction } from './functions.js';
import { moduleValue } from './imports.js';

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

export function keywordType(builder: TypeScriptBuilder, keyword: string): TypeRef | undefined {
  const name = KEYWORD_TYPES.get(keyword);
  return name === undefined ? undefined : name ? builder.namedType([name]) : UNKNOWN_TYPE;
}

export function visitType(builder: TypeScriptBuilder, node: SyntaxNode | undefined, kind: SiteKind = 'type'): TypeRef {
  if (!node) return UNKNOWN_TYPE;
  switch (node.type) {
    case 'type_identifier':
    case 'nested_type_identifier':
      return visitNamedType(builder, node, [], kind);
    case 'generic_type':
      return visitNamedType(builder, node.child('name') ?? node, visitTypeArguments(builder, node), kind);
    case 'predefined_type':
      return keywordType(builder, builder.text(node)) ?? UNKNOWN_TYPE;
    case 'literal_type':
      if (node.has('null') || node.has('undefined')) return builder.namedType(['void']);
      return { kind: 'typeof', expr: visitExpression(builder, node.firstNamed) };
    case 'this_type':
      return { kind: 'self', scope: builder.scope };
    case 'array_type':
      return builder.arrayOf(visitType(builder, node.firstNamed));
    case 'union_type':
      return unionOf(visitOperands(builder, node));
    case 'intersection_type':
      return intersectionOf(visitOperands(builder, node));
    case 'tuple_type':
      return visitTupleType(builder, node);
    case 'function_type':
      return visitFunctionType(builder, node);
    case 'object_type': {
      const mapping = mappingOf(node);
      return mapping ? visitMappedType(builder, mapping) : inlineType(builder, node, () => visitMembers(builder, node));
    }
    case 'constructor_type':
      return inlineType(builder, node, () => visitCallSignature(builder, node));
    case 'conditional_type':
      return visitConditionalType(builder, node);
    case 'infer_type':
      return visitInferType(builder, node);
    case 'lookup_type': {
      const of = visitType(builder, node.firstNamed);
      builder.addQuotedMember('reference', typed(of), node.lastNamed?.firstNamed);
      return lookupType(builder, of, visitType(builder, node.lastNamed));
    }
    case 'index_type_query':
      return computedType(builder, TypeOperator.KeyOf, visitTypes(builder, node));
    case 'template_literal_type':
      return visitTemplateType(builder, node);
    case 'type_query': {
      const operand = node.firstNamed;
      const specifier = operand?.type === 'identifier' ? IMPORT_TYPE.exec(builder.text(operand))?.[1] : undefined;
      if (specifier === undefined) return { kind: 'typeof', expr: visitExpression(builder, operand) };
      builder.markNonSymbol(operand);
      return { kind: 'typeof', expr: moduleValue(builder, specifier, node.start, ImportFlag.TypeOnly) };
    }
    case 'member_expression':
    case 'call_expression':
      return { kind: 'typeof', expr: visitExpression(builder, node) };
    case 'type_predicate': {
      const type = visitType(builder, node.child('type'));
      builder.markNonSymbol(node.child('name'));
      return { kind: 'predicate', type };
    }
    case 'asserts':
      return node.has('type_predicate') ? visitType(builder, node.firstNamed) : builder.namedType(['void']);
    default:
      // Annotations, parentheses, `readonly` and the like hold their type last.
      return visitTypes(builder, node).at(-1) ?? UNKNOWN_TYPE;
  }
}

function visitTypes(builder: TypeScriptBuilder, node: SyntaxNode): TypeRef[] {
  const types: TypeRef[] = [];
  for (const child of node.children) if (child.named) types.push(visitType(builder, child));
  return types;
}

const visitOperands = (builder: TypeScriptBuilder, chain: SyntaxNode): TypeRef[] =>
  operandsOfChain(chain, ({ type }) => type === chain.type).map((operand) => visitType(builder, operand));

/** The text of an annotation, without its colon. */
export const typeTextOf = (builder: TypeScriptBuilder, annotation: SyntaxNode | undefined): string =>
  builder.typeText(annotation?.type.endsWith('annotation') ? annotation.firstNamed : annotation);

export function visitTypeArguments(builder: TypeScriptBuilder, node: SyntaxNode): TypeRef[] {
  const list = node.find('type_arguments');
  return list ? visitTypes(builder, list) : [];
}

export function visitTypeParameters(builder: TypeScriptBuilder, node: SyntaxNode): Generic[] {
  return (node.child('type_parameters')?.findAll('type_parameter') ?? []).map((parameter) => {
    builder.markNonSymbol(parameter.child('name'));
    const bound = parameter.child('constraint');
    const fallback = parameter.child('value');
    return {
      name: builder.text(parameter.child('name') ?? parameter),
      bounds: bound ? [visitType(builder, bound)] : [],
      fallback: fallback && visitType(builder, fallback),
    };
  });
}

export const unionOf = (types: TypeRef[]): TypeRef => unionWithout('void', types);

export function intersectionOf(types: TypeRef[]): TypeRef {
  const items = types.flatMap((type) => (type.kind === 'intersection' ? type.items : [type]));
  return combinedType('intersection', items);
}

export function elementType(type: TypeRef): TypeRef {
  if (type.kind === 'unknown') return type;
  if (type.kind === 'named' && /^(?:Readonly)?Array$/.test(type.path[0] ?? '')) return type.args[0] ?? UNKNOWN_TYPE;
  return itemOfRest(type);
}

/** In the form that `restTypeOf` reads, which also tells `(...items: any[]) => void` from `(item: any) => void`. */
const itemOfRest = (type: TypeRef): TypeRef => ({ kind: 'typeof', expr: operatorExpr('element', typed(type)) });

/** `import('x').A.B` */
export function importedType(builder: TypeScriptBuilder, specifier: string, path: string[], at: number): TypeRef {
  const module = moduleValue(builder, specifier, at, ImportFlag.TypeOnly);
  return { kind: 'typeof', expr: path.reduce<Expr>(implicitMember, module) };
}

/** A nameless type whose members `visit` declares. */
export function inlineType(builder: TypeScriptBuilder, span: Span, visit: () => void): TypeRef {
  const declaration = builder.add({ kind: 'object', span });
  builder.inDeclaration(declaration, visit);
  return { kind: 'typeof', expr: declarationExpr(declaration) };
}

function visitNamedType(builder: TypeScriptBuilder, node: SyntaxNode, args: TypeRef[], kind: SiteKind): TypeRef {
  const path = builder.pathOf(node);
  const root = path?.[0];
  if (!path || !root) return UNKNOWN_TYPE;
  const specifier = root.endsWith(')') ? IMPORT_TYPE.exec(root)?.[1] : undefined;
  if (specifier !== undefined) return importedType(builder, specifier, path.slice(1), node.start);
  return (
    (path.length === 1 && keywordType(builder, root)) ||
    builder.namedType(path, args, (node.lastNamed ?? node).start, kind)
  );
}

function visitTupleType(builder: TypeScriptBuilder, node: SyntaxNode): TypeRef {
  const items = node.namedChildren.map((item): TypeRef => {
    const type = visitType(builder, item.child('type') ?? item);
    builder.markNonSymbol(item.child('name'));
    return item.type === 'rest_type' || item.has('rest_pattern') ? { kind: 'binding', name: '...', type } : type;
  });
  const hasSpread = items.some(({ kind }) => kind === 'binding');
  return hasSpread ? computedType(builder, TypeOperator.Tuple, items) : { kind: 'tuple', items };
}

function visitFunctionType(builder: TypeScriptBuilder, node: SyntaxNode): TypeRef {
  // Only a declaration can have type parameters.
  if (node.child('type_parameters'))
    return { kind: 'typeof', expr: declarationExpr(visitFunction(builder, node, { kind: 'closure', span: node })) };
  const parameters = (node.child('parameters')?.namedChildren ?? []).map((parameter) => {
    const type = visitType(builder, parameter.child('type'));
    const pattern = parameter.child('pattern')?.type;
    if (pattern !== 'object_pattern') builder.markNonSymbol(parameter.child('pattern'));
    if (pattern === 'this') return { kind: 'binding', name: 'this', type } as const;
    return pattern === 'rest_pattern' ? itemOfRest(type) : type;
  });
  return { kind: 'function', parameters, result: visitType(builder, node.child('return_type')) };
}
