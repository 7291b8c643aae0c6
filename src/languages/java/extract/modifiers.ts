// What modifiers and annotations say about a declaration.
import { Flag, type DeclarationKind, type Expr } from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { annotationFlagsOf } from './annotation-flags.js';
import type { JavaBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { isAnnotation } from './nodes.js';
import { lastNameOf, segmentsOf } from './types.js';

const KEYWORD_FLAGS = new Map<string, number>([
  ['public', Flag.Public],
  ['private', Flag.Private],
  ['protected', Flag.Protected],
  ['static', Flag.Static],
]);

/** What every declaration has: its extent after the leading annotations, its flags and its Javadoc. */
export function declarationSpecOf(
  builder: JavaBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  implied = 0,
): DeclarationSpec {
  const modifiers = node.find('modifiers');
  let flags = implied;
  let start: number | undefined;
  for (const modifier of modifiers?.children ?? []) {
    if (isAnnotation(modifier)) flags |= annotationFlags(builder, modifier);
    else {
      start ??= modifier.start;
      flags |= KEYWORD_FLAGS.get(modifier.type) ?? 0;
    }
  }
  if (builder.currentDeclaration?.kind === 'interface' && !(flags & Flag.Private)) flags |= Flag.Public;
  return {
    kind,
    span: { start: start ?? (modifiers ? node.children[1] : undefined)?.start ?? node.start, end: node.end },
    nameSpan: node.child('name'),
    flags,
    bodyStart: node.child('body')?.start,
    outerStart: node.start,
    doc: builder.commentBefore(node.start, '/**', 1) ?? builder.commentBefore(node.start, '///'),
  };
}

function annotationFlags(builder: JavaBuilder, node: SyntaxNode): number {
  const { name } = lastNameOf(builder, node.child('name') ?? node);
  return annotationFlagsOf(name, node.type !== 'marker_annotation');
}

/** Reports the annotations of a declaration, parameter or type. */
export function visitDecorators(builder: JavaBuilder, node: SyntaxNode): Expr[] {
  const found: Expr[] = [];
  for (const child of node.children) {
    if (child.type === 'modifiers') found.push(...visitDecorators(builder, child));
    else if (isAnnotation(child)) found.push(visitAnnotation(builder, child));
  }
  return found;
}

export function visitAnnotation(builder: JavaBuilder, node: SyntaxNode): Expr {
  const nameNode = node.child('name') ?? node;
  const callee = builder.dottedName(segmentsOf(builder, nameNode));
  const args = node.child('arguments')?.namedChildren.map((argument) => visitAnnotationArgument(builder, argument));
  const value = args ? builder.construction(callee, args) : callee;
  const { name, at } = lastNameOf(builder, nameNode);
  builder.addQualifiers(segmentsOf(builder, nameNode).slice(0, -1), at);
  builder.addSite('decorator', name, at, value);
  return value;
}

function visitAnnotationArgument(builder: JavaBuilder, node: SyntaxNode): Expr {
  const key = node.child('key');
  return key
    ? builder.keywordArgument(builder.identifier(key), visitExpression(builder, node.child('value')))
    : visitExpression(builder, node);
}
