// What modifiers and attributes say about a declaration.
import { FileFlag, Flag, type DeclarationKind, type Expr } from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitType } from './types.js';

const ACCESS = Flag.Public | Flag.Private;

/** `package` is respelled as `public`. */
const KEYWORD_FLAGS = new Map<string, number>([
  ['public', Flag.Public],
  ['open', Flag.Public],
  ['private', Flag.Private],
  ['fileprivate', Flag.Private],
  ['static', Flag.Static],
  ['class', Flag.Static],
  ['override', Flag.Override],
]);

const TEST_ATTRIBUTES = new Set(['Test', 'Suite']);
const STARTS_PROGRAM = /^(?:main|(?:UI|NS)ApplicationMain)$/;
/** The compiler's own attributes, whose arguments are no expressions. */
const BUILT_IN = /^[a-z_]|^(?:IB|NSManaged$|NSCopying$|(?:UI|NS)ApplicationMain$)/;
/** The modifiers that the grammar is not shown, at the end of the text before a declaration. */
const HIDDEN_MODIFIER = /\b(?:nonisolated\(\w+\)|consuming|borrowing|distributed|isolated) $/;
const MAX_HIDDEN_LENGTH = 25;

export const attributesOf = (node: SyntaxNode): SyntaxNode[] => (node.find('modifiers') ?? node).findAll('attribute');

const attributeName = (builder: SwiftBuilder, attribute: SyntaxNode): string =>
  builder.text(attribute.find('user_type')?.findAll('type_identifier').at(-1) ?? attribute);

/** What every declaration has: its extent after the leading attributes, its flags and its documentation. */
export function declarationSpecOf(
  builder: SwiftBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  name: Span | undefined,
): DeclarationSpec & { flags: number } {
  const parts = node.children.flatMap((child) => (child.type === 'modifiers' ? child.children : child));
  const keyword = (parts.find(({ type }) => type !== 'attribute') ?? node).start;
  const before = builder.source.slice(Math.max(0, keyword - MAX_HIDDEN_LENGTH), keyword);
  const start = keyword - (HIDDEN_MODIFIER.exec(before)?.[0].length ?? Number(before.endsWith('p')));
  const outerStart = Math.min(start, node.start);
  return {
    kind,
    span: { start, end: node.end },
    nameSpan: name && builder.nameSpanOf(name),
    flags: flagsOf(builder, node, kind) | (builder.isConditional(node) ? Flag.Conditional : 0),
    bodyStart: (node.child('body') ?? node.find('computed_property'))?.start,
    outerStart,
    doc: builder.commentBefore(outerStart, '///') ?? builder.commentBefore(outerStart, '/**', 1),
  };
}

function flagsOf(builder: SwiftBuilder, node: SyntaxNode, kind: DeclarationKind): number {
  let flags = node.has('async') ? Flag.Async : 0;
  if (node.type !== 'class_declaration' && node.has('class')) flags |= Flag.Static;
  let hasAccess = false;
  for (const modifier of node.find('modifiers')?.children ?? []) {
    // `private(set)` says nothing about reading.
    if (modifier.has('set')) continue;
    hasAccess ||= modifier.type === 'visibility_modifier';
    flags |=
      modifier.type === 'attribute'
        ? flagsOfAttribute(builder, modifier)
        : (KEYWORD_FLAGS.get(modifier.children[0]?.type ?? '') ?? 0);
  }
  // What an extension or a protocol holds, and an enum's cases, are as visible as that is.
  const around = builder.currentDeclaration;
  const inherits = !hasAccess && (around?.kind === 'impl' || around?.kind === 'interface' || kind === 'variant');
  return inherits ? flags | ((around?.flags ?? 0) & (around?.kind === 'impl' ? ACCESS : Flag.Public)) : flags;
}

function flagsOfAttribute(builder: SwiftBuilder, attribute: SyntaxNode): number {
  const name = attributeName(builder, attribute);
  if (STARTS_PROGRAM.test(name)) builder.flags |= FileFlag.Executable;
  if (name === 'available' && /\bdeprecated\b/.test(builder.text(attribute))) return Flag.Deprecated;
  return TEST_ATTRIBUTES.has(name) ? Flag.Test : 0;
}

/** Reports the attributes of a declaration or closure. A property wrapper gets the property's value as `first`. */
export const visitAttributes = (builder: SwiftBuilder, node: SyntaxNode, first?: Expr): Expr[] =>
  attributesOf(node).map((attribute) => visitAttribute(builder, attribute, first));

export function visitAttribute(builder: SwiftBuilder, node: SyntaxNode, first?: Expr): Expr {
  const [, typeNode, ...parts] = node.children;
  const name = typeNode?.findAll('type_identifier').at(-1);
  if (!name || BUILT_IN.test(builder.text(name))) {
    // The name in `@objc(save:)` is one by which other code may call it.
    builder.markNonSymbol(name && builder.text(name) === 'objc' ? name : node);
    return builder.nonLocalName(attributeName(builder, node));
  }
  const type = visitType(builder, typeNode, 'none');
  const callee = builder.dottedName(type.kind === 'named' ? type.path : []);
  const args = first ? [first] : [];
  parts.forEach((part, place) => {
    if (parts[place + 1]?.type === ':') return builder.markNonSymbol(part);
    if (part.type === ':') return;
    const label = parts[place - 1]?.type === ':' ? parts[place - 2] : undefined;
    const value = visitExpression(builder, part);
    args.push(label ? { kind: 'keyword', name: builder.identifier(label).name, value } : value);
  });
  const isCall = builder.source[typeNode?.end ?? 0] === '(';
  const value = first || isCall ? builder.call(callee, args) : callee;
  builder.addSite(isCall ? 'call' : 'decorator', builder.text(name), name.start, value);
  return value;
}
