// What stands before the name of a declaration.
import { Flag, type DeclarationKind } from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { PhpBuilder } from './builder.js';

/** `private(set)` only limits writing. */
export function modifiersOf(builder: PhpBuilder, node: SyntaxNode): number {
  const written = node.findAll('visibility_modifier').map((each) => builder.text(each).toLowerCase());
  const visibility = written.includes('private')
    ? Flag.Private
    : written.includes('protected')
      ? Flag.Protected
      : Flag.Public;
  return visibility | (node.has('static_modifier') ? Flag.Static : 0);
}

/** The parts that all declarations share. */
export function specOf(builder: PhpBuilder, kind: DeclarationKind, node: SyntaxNode): DeclarationSpec {
  const start = node.children.find(({ field }) => field !== 'attributes')?.start ?? node.start;
  return {
    kind,
    span: { start, end: node.end },
    nameSpan: node.child('name'),
    flags: modifiersOf(builder, node),
    bodyStart: node.child('body')?.start,
    outerStart: node.start,
    doc: builder.docBefore(node.start) ?? (start > node.start ? builder.docBefore(start) : undefined),
  };
}

/** A class or function belongs to its namespace wherever it is declared. */
export function topLevelSpecOf(builder: PhpBuilder, kind: DeclarationKind, node: SyntaxNode): DeclarationSpec {
  const flags = Flag.Public | (builder.isConditional ? Flag.Conditional : 0);
  return Object.assign(specOf(builder, kind, node), { flags, parent: builder.names.index });
}
