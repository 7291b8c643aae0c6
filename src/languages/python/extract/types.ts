// Reads types as they are written, and reports the names in them.
import { UNKNOWN_TYPE, type Expr, type Generic, type SiteKind, type TypeRef } from '../../../facts/model.js';
import { unionWithout } from '../../../syntax/expressions.js';
import { operandsOfChain, type Span, type SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { visitExpression } from './expressions.js';

const PRIMITIVES = new Set(['str', 'int', 'float', 'bool', 'bytes', 'complex', 'object']);
const LITERAL_CLASSES = new Map([
  ['string', 'str'],
  ['integer', 'int'],
  ['unary_operator', 'int'],
  ['true', 'bool'],
  ['false', 'bool'],
  ['none', 'None'],
]);
const DOTTED_NAME = /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*$/;

/** An annotation, or an expression that stands for a type. The extras of `Annotated` are added to `extras`. */
export function visitType(builder: PythonBuilder, node: SyntaxNode | undefined, extras?: Expr[]): TypeRef {
  switch (node?.type) {
    case undefined:
    case 'ellipsis':
      return UNKNOWN_TYPE;
    case 'type':
    case 'splat_type':
    case 'list_splat':
    case 'parenthesized_expression':
      return visitType(builder, node.firstNamed, extras);
    case 'none':
      return builder.namedType(['None']);
    case 'identifier':
    case 'attribute':
    case 'member_type': {
      const path = builder.pathOf(node);
      if (path) return plainType(builder, path, node.end);
      break;
    }
    case 'string': {
      const content = node.find('string_content');
      return content ? visitQuotedType(builder, content) : UNKNOWN_TYPE;
    }
    case 'union_type':
    case 'binary_operator':
      return unionOf(visitTypes(builder, operandsOfChain(node, isUnionLink)));
    case 'generic_type':
    case 'subscript':
      return visitGenericType(builder, node, extras);
  }
  visitExpression(builder, node);
  return UNKNOWN_TYPE;
}

const isUnionLink = ({ type, firstNamed }: SyntaxNode): boolean =>
  type === 'union_type' || type === 'binary_operator' || (type === 'type' && firstNamed?.type === 'union_type');

/** An annotation in a string or a comment. */
export function visitQuotedType(builder: PythonBuilder, span: Span): TypeRef {
  const text = builder.text(span);
  if (DOTTED_NAME.test(text)) return plainType(builder, text.split('.'), span.end);
  const { root, problems } = builder.parse(`(${text})`, span.start - 1);
  return problems.length > 0 ? UNKNOWN_TYPE : visitType(builder, root.firstNamed?.firstNamed);
}

export const visitTypes = (builder: PythonBuilder, nodes: SyntaxNode[]): TypeRef[] =>
  nodes.map((node) => visitType(builder, node));

export function typeArgumentsOf(node: SyntaxNode): SyntaxNode[] {
  const args = node.find('type_parameter')?.namedChildren ?? node.namedChildrenIn('subscript');
  return args.map((arg) => (arg.type === 'type' ? (arg.firstNamed ?? arg) : arg));
}

export const unionOf = (types: TypeRef[]): TypeRef => unionWithout('None', types);

/** An entry in a class's list of bases. */
export function visitSupertype(builder: PythonBuilder, node: SyntaxNode): TypeRef {
  const head = node.type === 'subscript' ? node.child('value') : node;
  const path = builder.pathOf(head);
  if (!head || !path || builder.localMeaning(path[0] ?? '', builder.block.parent) === 'variable')
    return { kind: 'typeof', expr: visitExpression(builder, node) };
  const written = head === node ? [] : typeArgumentsOf(node);
  const args = visitTypes(builder, written);
  // The items of a `class Row(Tuple[*Columns])` are each of another type.
  const isMixed = /^[tT]uple$/.test(path.at(-1) ?? '') && written.some((arg) => isUnpacked(builder, arg));
  return reportedNamedType(builder, path, isMixed ? [UNKNOWN_TYPE] : args, head.end, 'supertype');
}

/** The parameters of `def f[T: Bound = Default]`, `class C[T]` and `type A[T]`. */
export function visitTypeParameters(builder: PythonBuilder, list: SyntaxNode | undefined): Generic[] {
  return (list?.namedChildren ?? []).flatMap((parameter) => {
    const [head, ...parts] = partsBetweenColons(parameter);
    const name = head?.type === 'identifier' ? head : head?.firstNamed;
    if (!name) return [];
    builder.markNonSymbol(name);
    // The `=` before a default has been respelled as a colon.
    const isFirstDefault = builder.source[parameter.firstNamed?.find(':')?.start ?? 0] === '=';
    const [bound, fallback] = isFirstDefault ? [undefined, ...parts] : parts;
    const choices = bound?.type === 'tuple' ? bound.namedChildren : bound && [bound];
    const bounds = choices ? [unionOf(visitTypes(builder, choices))] : [];
    return [{ name: builder.text(name), bounds, fallback: fallback && visitType(builder, fallback) }];
  });
}

function partsBetweenColons({ firstNamed: node }: SyntaxNode): SyntaxNode[] {
  if (node?.type === 'constrained_type') return node.namedChildren.flatMap(partsBetweenColons);
  return node ? [node] : [];
}

function reportedNamedType(
  builder: PythonBuilder,
  path: string[],
  args: TypeRef[],
  end: number,
  kind?: SiteKind,
): TypeRef {
  const name = path.at(-1) ?? '';
  if (PRIMITIVES.has(name)) builder.markNonSymbol({ start: end - name.length, end });
  return builder.namedType(path, args, PRIMITIVES.has(name) && !kind ? undefined : end - name.length, kind);
}

function plainType(builder: PythonBuilder, path: string[], end: number): TypeRef {
  const [root = ''] = path;
  builder.markNameUsed(root);
  switch (path.length === 1 ? (builder.aliases.get(root) ?? root) : path.at(-1)) {
    case 'Any':
      return UNKNOWN_TYPE;
    case 'Self':
      return { kind: 'self', scope: builder.scope };
    case 'Callable':
      return { kind: 'function', parameters: [], result: UNKNOWN_TYPE };
    case 'LiteralString':
      return builder.namedType(['str']);
    case 'None':
    case 'Never':
    case 'NoReturn':
      return builder.namedType(['None']);
    default:
      return reportedNamedType(builder, path, [], end);
  }
}

function visitGenericType(builder: PythonBuilder, node: SyntaxNode, extras: Expr[] | undefined): TypeRef {
  const head = node.firstNamed;
  const path = builder.pathOf(head);
  if (!head || !path) {
    visitExpression(builder, node);
    return UNKNOWN_TYPE;
  }
  const args = typeArgumentsOf(node);
  builder.markNameUsed(path[0] ?? '');
  const special = visitSpecialForm(builder, builder.originalName(head), args, extras);
  if (special) builder.markNonSymbol(head);
  return special ?? reportedNamedType(builder, path, visitTypes(builder, args), head.end);
}

function visitSpecialForm(
  builder: PythonBuilder,
  name: string,
  args: SyntaxNode[],
  extras: Expr[] = [],
): TypeRef | undefined {
  const [first, second] = args;
  switch (name) {
    case 'Optional':
    case 'Union':
      return unionOf(visitTypes(builder, args));
    case 'ClassVar':
    case 'Final':
    case 'Required':
    case 'NotRequired':
    case 'ReadOnly':
    case 'InitVar':
    case 'Unpack':
      // Of `Query[*Columns]`, only the first argument is followed.
      return visitType(builder, first, extras);
    case 'Annotated': {
      const type = visitType(builder, first, extras);
      for (const extra of args.slice(1)) extras.push(visitExpression(builder, extra));
      return type;
    }
    case 'Callable': {
      const parameters = first?.type === 'list' ? visitTypes(builder, first.namedChildren) : undefined;
      if (!parameters) visitType(builder, first);
      return { kind: 'function', parameters: parameters ?? [], result: visitType(builder, second) };
    }
    case 'tuple':
    case 'Tuple':
      if (second?.type === 'ellipsis') return builder.namedType(['tuple'], [visitType(builder, first)]);
      if (args.some((arg) => isUnpacked(builder, arg)))
        return { kind: 'tuple', items: [...visitTypes(builder, args), UNKNOWN_TYPE] };
      return { kind: 'tuple', items: first?.type === 'tuple' ? [] : visitTypes(builder, args) };
    case 'type':
    case 'Type':
      return builder.namedType(['type'], [visitType(builder, first)]);
    case 'TypeGuard':
    case 'TypeIs':
      return { kind: 'predicate', type: visitType(builder, first) };
    case 'Literal':
      return visitLiteralType(builder, args);
    default:
      return undefined;
  }
}

const isUnpacked = (builder: PythonBuilder, node: SyntaxNode): boolean =>
  node.type.includes('splat') || builder.originalName(node.firstNamed) === 'Unpack';

function visitLiteralType(builder: PythonBuilder, values: SyntaxNode[]): TypeRef {
  const classes = new Set(values.flatMap(({ type }) => LITERAL_CLASSES.get(type) ?? []));
  const members = values.filter(({ type }) => !LITERAL_CLASSES.has(type));
  return unionOf([
    ...[...classes].map((name) => builder.namedType([name])),
    ...members.map((member): TypeRef => ({ kind: 'typeof', expr: visitExpression(builder, member) })),
  ]);
}
