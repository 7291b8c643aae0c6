// What modifiers and annotations say about a declaration.
import { Flag, calledNameOf, type DeclarationKind, type Expr } from '../../../../facts/model.js';
import type { DeclarationSpec } from '../../../../syntax/declarations.js';
import { listExpr } from '../../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../../syntax/tree.js';
import { annotationFlagsOf } from '../../extract/annotation-flags.js';
import type { KotlinBuilder } from './builder.js';
import { visitArguments } from './calls.js';
import type { Annotation } from './reading/prefixes.js';

const MODIFIER_FLAGS = new Map<string, number>([
  ['private', Flag.Private],
  ['protected', Flag.Protected],
  ['override', Flag.Override],
  ['suspend', Flag.Async],
  ['expect', Flag.Partial | Flag.Bodiless],
  ['actual', Flag.Partial],
]);
const RESTRICTING = new Set(['private', 'protected', 'internal']);

export const hasModifier = (builder: KotlinBuilder, node: Span, keyword: string): boolean =>
  builder.parsed.prefixes.get(node.start)?.modifiers.some(({ text }) => text === keyword) ?? false;

const annotationsOf = (builder: KotlinBuilder, node: Span) =>
  builder.parsed.prefixes.get(node.start)?.annotations ?? [];

const nameOf = (builder: KotlinBuilder, { path }: Annotation) => builder.text(path.at(-1) ?? { start: 0, end: 0 });

/** The `size` of `@get:JvmName("size")`, for the target `get`. */
export function jvmNameAmong(
  builder: KotlinBuilder,
  annotations: readonly Annotation[],
  target = '',
): string | undefined {
  const list = annotations.find((each) => each.target === target && nameOf(builder, each) === 'JvmName')?.arguments;
  return list && /"([^"]+)"/.exec(builder.text(list))?.[1];
}

export const jvmNameOf = (builder: KotlinBuilder, node: Span, target = ''): string | undefined =>
  jvmNameAmong(builder, annotationsOf(builder, node), target);

export const hasAnnotation = (builder: KotlinBuilder, node: Span, name: string): boolean =>
  annotationsOf(builder, node).some((each) => nameOf(builder, each) === name);

/** What every declaration has: its extent after the leading annotations, its flags and its KDoc. */
export function declarationSpecOf(
  builder: KotlinBuilder,
  node: Span,
  kind: DeclarationKind,
  name: SyntaxNode | undefined,
  implied = 0,
): DeclarationSpec {
  const {
    modifiers = [],
    annotations = [],
    start: outerStart = node.start,
  } = builder.parsed.prefixes.get(node.start) ?? {};
  let flags = implied;
  for (const { text } of modifiers) flags |= MODIFIER_FLAGS.get(text) ?? 0;
  for (const each of annotations) flags |= annotationFlagsOf(nameOf(builder, each), each.arguments !== undefined);
  if (!(flags & Flag.Local) && !modifiers.some(({ text }) => RESTRICTING.has(text))) flags |= Flag.Public;
  // All that an `expect class` holds is expected too.
  const around = builder.currentDeclaration?.flags ?? 0;
  if (around & Flag.Partial && around & Flag.Bodiless) flags |= Flag.Partial | Flag.Bodiless;
  return {
    kind,
    span: {
      start: modifiers[0]?.start ?? node.start,
      end: Math.min(builder.parsed.endOfType(node), builder.source.length),
    },
    nameSpan: name && builder.unquoted(name),
    flags,
    outerStart,
    doc: builder.commentBefore(outerStart, '/**', 1),
  };
}

/** Reports the annotations of a declaration or a parameter. */
export const visitDecorators = (builder: KotlinBuilder, node: Span): Expr[] =>
  annotationsOf(builder, node).map((each) => visitAnnotation(builder, each));

/** Those of the file, and of types and expressions. */
export function visitOtherAnnotations(builder: KotlinBuilder): void {
  for (const { annotations } of builder.parsed.prefixes.values())
    for (const each of annotations) if (!builder.visitedAnnotations.has(each)) visitAnnotation(builder, each);
}

function visitAnnotation(builder: KotlinBuilder, annotation: Annotation): Expr {
  builder.visitedAnnotations.add(annotation);
  const names = annotation.path.map((span) => builder.identifier(span));
  const path = names.map(({ name }) => name);
  const { name = '', at = 0 } = names.at(-1) ?? {};
  const [first] = annotation.path;
  if (first && annotation.target)
    builder.markNonSymbol({ start: first.start - annotation.target.length - 1, end: first.start });
  const list = annotation.arguments && builder.parsed.argumentsIn(annotation.arguments);
  const callee = builder.dottedName(path);
  const value = list ? builder.construction(callee, visitArguments(builder, list).map(withArrayAsList)) : callee;
  builder.addQualifiers(path.slice(0, -1), at);
  builder.addSite('decorator', name, at, value);
  return value;
}

/** `arrayOf("/a", "/b")` is the older way to write `["/a", "/b"]`. */
function withArrayAsList(arg: Expr): Expr {
  if (arg.kind === 'keyword') arg.value = withArrayAsList(arg.value);
  return arg.kind === 'call' && calledNameOf(arg) === 'arrayOf' ? listExpr(arg.args) : arg;
}
