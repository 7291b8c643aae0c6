import { UNKNOWN_TYPE, type Expr, type Generic, type SiteKind, type TypeRef } from '../../../facts/model.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { expression } from './expressions.js';
import type { Walk } from './walk.js';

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
export function annotation(walk: Walk, node: SyntaxNode | undefined, extras?: Expr[]): TypeRef {
  switch (node?.type) {
    case undefined:
    case 'ellipsis':
      return UNKNOWN_TYPE;
    case 'type':
    case 'parenthesized_expression':
      return annotation(walk, node.firstNamed, extras);
    case 'none':
      return walk.namedType(['None']);
    case 'identifier':
    case 'attribute':
    case 'member_type': {
      const path = walk.pathOf(node);
      if (path) return plainType(walk, path, node.end);
      break;
    }
    case 'string': {
      const content = node.find('string_content');
      return content ? quotedAnnotation(walk, content) : UNKNOWN_TYPE;
    }
    case 'union_type':
    case 'binary_operator':
      return unionOf(annotations(walk, node.namedChildren));
    case 'generic_type':
    case 'subscript':
      return subscripted(walk, node, extras);
  }
  expression(walk, node);
  return UNKNOWN_TYPE;
}

/** An annotation in a string or a comment. */
export function quotedAnnotation(walk: Walk, span: Span): TypeRef {
  const text = walk.text(span);
  if (DOTTED_NAME.test(text)) return plainType(walk, text.split('.'), span.end);
  const { root, problems } = walk.parse(`(${text})`, span.start - 1);
  return problems.length > 0 ? UNKNOWN_TYPE : annotation(walk, root.firstNamed?.firstNamed);
}

export const annotations = (walk: Walk, nodes: SyntaxNode[]): TypeRef[] => nodes.map((node) => annotation(walk, node));

export function typeArgumentsOf(node: SyntaxNode): SyntaxNode[] {
  const args = node.find('type_parameter')?.namedChildren ?? node.childrenIn('subscript').filter(({ named }) => named);
  return args.map((arg) => (arg.type === 'type' ? (arg.firstNamed ?? arg) : arg));
}

export function unionOf(types: TypeRef[]): TypeRef {
  const all = types.flatMap((type) => (type.kind === 'union' ? type.items : [type]));
  const items = all.filter((type) => type.kind !== 'named' || type.path[0] !== 'None');
  return items.length > 1 ? { kind: 'union', items } : (items[0] ?? all[0] ?? UNKNOWN_TYPE);
}

/** An entry in a class's list of bases. */
export function baseType(walk: Walk, node: SyntaxNode): TypeRef {
  const head = node.type === 'subscript' ? node.child('value') : node;
  const path = walk.pathOf(head);
  if (!head || !path || isVariable(walk, path[0] ?? '')) return { kind: 'typeof', expr: expression(walk, node) };
  return named(walk, path, head === node ? [] : annotations(walk, typeArgumentsOf(node)), head.end, 'supertype');
}

/** The parameters of `def f[T: Bound]`, `class C[T]` and `type A[T]`. */
export function typeParameters(walk: Walk, list: SyntaxNode | undefined): Generic[] {
  return (list?.namedChildren ?? []).flatMap(({ firstNamed: parameter }) => {
    if (!parameter) return [];
    const name = parameter.type === 'identifier' ? parameter : parameter.firstNamed;
    const bound = parameter.type === 'constrained_type' ? parameter.lastNamed?.firstNamed : undefined;
    const choices = bound?.type === 'tuple' ? bound.namedChildren : bound && [bound];
    const bounds = choices ? [unionOf(annotations(walk, choices))] : [];
    return name ? [{ name: walk.text(name), bounds, fallback: undefined }] : [];
  });
}

function isVariable(walk: Walk, name: string): boolean {
  for (let block = walk.block.parent; block; block = block.parent) {
    const [first] = block.variables?.get(name) ?? [];
    if (first) return !first.meaning;
  }
  return false;
}

function named(walk: Walk, path: string[], args: TypeRef[], end: number, kind?: SiteKind): TypeRef {
  const name = path.at(-1) ?? '';
  return walk.namedType(path, args, PRIMITIVES.has(name) && !kind ? undefined : end - name.length, kind);
}

function plainType(walk: Walk, path: string[], end: number): TypeRef {
  const [root = ''] = path;
  walk.mention(root);
  switch (path.length === 1 ? (walk.aliases.get(root) ?? root) : path.at(-1)) {
    case 'Any':
      return UNKNOWN_TYPE;
    case 'Self':
      return { kind: 'self', scope: walk.scope };
    case 'Callable':
      return { kind: 'function', parameters: [], result: UNKNOWN_TYPE };
    case 'LiteralString':
      return walk.namedType(['str']);
    case 'None':
      return walk.namedType(['None']);
    default:
      return named(walk, path, [], end);
  }
}

function subscripted(walk: Walk, node: SyntaxNode, extras: Expr[] | undefined): TypeRef {
  const head = node.firstNamed;
  const path = walk.pathOf(head);
  if (!head || !path) {
    expression(walk, node);
    return UNKNOWN_TYPE;
  }
  const args = typeArgumentsOf(node);
  walk.mention(path[0] ?? '');
  return (
    specialForm(walk, walk.originalName(head), args, extras) ?? named(walk, path, annotations(walk, args), head.end)
  );
}

function specialForm(walk: Walk, name: string, args: SyntaxNode[], extras: Expr[] = []): TypeRef | undefined {
  const [first, second] = args;
  switch (name) {
    case 'Optional':
    case 'Union':
      return unionOf(annotations(walk, args));
    case 'ClassVar':
    case 'Final':
    case 'Required':
    case 'NotRequired':
    case 'ReadOnly':
    case 'InitVar':
      return annotation(walk, first, extras);
    case 'Annotated': {
      const type = annotation(walk, first, extras);
      for (const extra of args.slice(1)) extras.push(expression(walk, extra));
      return type;
    }
    case 'Callable': {
      const parameters = first?.type === 'list' ? annotations(walk, first.namedChildren) : undefined;
      if (!parameters) annotation(walk, first);
      return { kind: 'function', parameters: parameters ?? [], result: annotation(walk, second) };
    }
    case 'tuple':
    case 'Tuple':
      if (second?.type === 'ellipsis') return walk.namedType(['tuple'], [annotation(walk, first)]);
      return { kind: 'tuple', items: first?.type === 'tuple' ? [] : annotations(walk, args) };
    case 'type':
    case 'Type':
      return walk.namedType(['type'], [annotation(walk, first)]);
    case 'TypeGuard':
    case 'TypeIs':
      return { kind: 'predicate', type: annotation(walk, first) };
    case 'Literal':
      return literalType(walk, args);
    default:
      return undefined;
  }
}

function literalType(walk: Walk, values: SyntaxNode[]): TypeRef {
  const classes = new Set(values.flatMap(({ type }) => LITERAL_CLASSES.get(type) ?? []));
  const members = values.filter(({ type }) => !LITERAL_CLASSES.has(type));
  return unionOf([
    ...[...classes].map((name) => walk.namedType([name])),
    ...members.map((member): TypeRef => ({ kind: 'typeof', expr: expression(walk, member) })),
  ]);
}
