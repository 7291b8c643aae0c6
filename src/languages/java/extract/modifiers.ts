import { Flag, type DeclarationKind, type Expr } from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/builder.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { expr } from './expressions.js';
import { lastNameOf, segmentsOf } from './types.js';

const KEYWORD_FLAGS = new Map<string, number>([
  ['public', Flag.Public],
  ['private', Flag.Private],
  ['protected', Flag.Protected],
  ['static', Flag.Static],
]);

const ANNOTATION_FLAGS = new Map<string, number>([
  ['Override', Flag.Override],
  ['Deprecated', Flag.Deprecated],
]);

/** The tests and hooks of JUnit, TestNG and JMH, and annotations composed from them. */
const TEST_ANNOTATION =
  /Test$|^(?:Test(?:Factory|Template)|Theory|Nested|Benchmark|DataProvider|(?:Before|After)(?:Each|All|Class|Method|Suite|Groups))$/;
/** JUnit 4's hooks share their names with AspectJ's advice, which takes arguments. */
const BARE_TEST_ANNOTATION = /^(?:Before|After)$/;

export const isAnnotation = ({ type }: SyntaxNode): boolean => type === 'marker_annotation' || type === 'annotation';

/** What every declaration has: its extent after the leading annotations, its flags and its Javadoc. */
export function headerOf(b: JavaBuilder, node: SyntaxNode, kind: DeclarationKind, implied = 0): DeclarationSpec {
  const modifiers = node.find('modifiers');
  let flags = implied;
  let start: number | undefined;
  for (const modifier of modifiers?.children ?? []) {
    if (isAnnotation(modifier)) flags |= annotationFlags(b, modifier);
    else {
      start ??= modifier.start;
      flags |= KEYWORD_FLAGS.get(modifier.type) ?? 0;
    }
  }
  if (b.current?.kind === 'interface' && !(flags & Flag.Private)) flags |= Flag.Public;
  return {
    kind,
    span: { start: start ?? (modifiers ? node.children[1] : undefined)?.start ?? node.start, end: node.end },
    nameSpan: node.child('name'),
    flags,
    bodyStart: node.child('body')?.start,
    outerStart: node.start,
    doc: b.commentBefore(node.start, '/**', 1) ?? b.commentBefore(node.start, '///'),
  };
}

function annotationFlags(b: JavaBuilder, node: SyntaxNode): number {
  const { name } = lastNameOf(b, node.child('name') ?? node);
  const isTest = TEST_ANNOTATION.test(name) || (node.type === 'marker_annotation' && BARE_TEST_ANNOTATION.test(name));
  return isTest ? Flag.Test : (ANNOTATION_FLAGS.get(name) ?? 0);
}

/** Reports the annotations of a declaration, parameter or type. */
export function decorators(b: JavaBuilder, node: SyntaxNode): Expr[] {
  const found: Expr[] = [];
  for (const child of node.children) {
    if (child.type === 'modifiers') found.push(...decorators(b, child));
    else if (isAnnotation(child)) found.push(annotation(b, child));
  }
  return found;
}

export function annotation(b: JavaBuilder, node: SyntaxNode): Expr {
  const nameNode = node.child('name') ?? node;
  const callee = b.path(segmentsOf(b, nameNode));
  const args = node.child('arguments')?.namedChildren.map((argument) => annotationArgument(b, argument));
  const value = args ? b.construction(callee, args) : callee;
  const { name, at } = lastNameOf(b, nameNode);
  b.site('decorator', name, at, value);
  return value;
}

function annotationArgument(b: JavaBuilder, node: SyntaxNode): Expr {
  const key = node.child('key');
  return key ? { kind: 'keyword', name: b.text(key), value: expr(b, node.child('value')) } : expr(b, node);
}
