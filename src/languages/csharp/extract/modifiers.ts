// What modifiers and attributes say about a declaration.
import { Flag, isTypeKind, type DeclarationKind, type Expr } from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { lastOperandOf } from './nodes.js';
import { lastNameOf, segmentsOf, visitTypeArguments } from './types.js';

const KEYWORD_FLAGS = new Map<string, number>([
  ['public', Flag.Public],
  ['private', Flag.Private],
  ['protected', Flag.Protected],
  ['static', Flag.Static],
  ['const', Flag.Static],
  ['async', Flag.Async],
  ['override', Flag.Override],
  ['partial', Flag.Partial],
]);
const ACCESS = Flag.Public | Flag.Private | Flag.Protected;

/** The tests and hooks of xUnit, NUnit, MSTest and BenchmarkDotNet, and attributes derived from them. */
const TEST_ATTRIBUTE =
  /(?:Fact|Theory|TestMethod)$|^(?:Test(?:Case|CaseSource|Fixture|Class)?|(?:OneTime)?(?:SetUp|TearDown)|SetUpFixture|(?:Test|Class|Assembly)(?:Initialize|Cleanup)|Benchmark|(?:Global|Iteration)(?:Setup|Cleanup))$/;

export const hasModifier = (builder: CSharpBuilder, node: SyntaxNode, keyword: string): boolean =>
  node.children.some((child) => child.type === 'modifier' && builder.text(child) === keyword);

/** What every declaration has: its extent after the attributes, its flags and its documentation. */
export function declarationSpecOf(
  builder: CSharpBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  implied = 0,
): DeclarationSpec {
  let flags = implied;
  let start: number | undefined;
  for (const child of node.children) {
    if (child.type === 'attribute_list') flags |= attributeFlags(builder, child);
    else start ??= child.start;
    if (child.type === 'modifier') flags |= KEYWORD_FLAGS.get(builder.text(child)) ?? 0;
    else if (child.type === 'explicit_interface_specifier') flags |= Flag.ExplicitImplementation;
  }
  if (flags & Flag.Protected) flags &= ~Flag.Private;
  const owner = builder.currentDeclaration?.kind;
  const hasAccess = flags & (ACCESS | Flag.ExplicitImplementation) || hasModifier(builder, node, 'internal');
  if (!hasAccess && owner && isTypeKind(owner)) flags |= owner === 'interface' ? Flag.Public : Flag.Private;
  return {
    kind,
    span: { start: start ?? node.start, end: node.end },
    nameSpan: node.child('name'),
    flags,
    bodyStart: (
      node.find('constructor_initializer') ??
      node.child('body') ??
      node.child('accessors') ??
      node.child('value')
    )?.start,
    outerStart: node.start,
    // A directive between the comment and the declaration has left a blank line.
    doc: builder.commentBefore(node.start, '///', 2) ?? builder.commentBefore(node.start, '/**', 2),
  };
}

function attributeFlags(builder: CSharpBuilder, list: SyntaxNode): number {
  let flags = 0;
  for (const attribute of list.findAll('attribute')) {
    const name = lastNameOf(builder, attribute).name.replace(/Attribute$/, '');
    if (name === 'Obsolete') flags |= Flag.Deprecated;
    else if (TEST_ATTRIBUTE.test(name)) flags |= Flag.Test;
  }
  return flags;
}

/** Reports the attributes among these nodes. */
export function visitDecorators(builder: CSharpBuilder, nodes: readonly SyntaxNode[]): Expr[] {
  const found: Expr[] = [];
  for (const node of nodes) {
    if (node.type === 'attribute_list') found.push(...visitDecorators(builder, node.children));
    else if (node.type === 'attribute') found.push(visitAttribute(builder, node));
  }
  return found;
}

function visitAttribute(builder: CSharpBuilder, node: SyntaxNode): Expr {
  const nameNode = node.child('name') ?? node;
  const { name, at } = lastNameOf(builder, nameNode);
  const callee = builder.dottedName(segmentsOf(builder, nameNode));
  const typeArgs = visitTypeArguments(builder, nameNode);
  const args = node.find('attribute_argument_list')?.namedChildren.map((argument): Expr => {
    const key = argument.child('name');
    const value = visitExpression(builder, lastOperandOf(argument));
    return key ? builder.keywordArgument(builder.identifier(key), value) : value;
  });
  const call = builder.call(callee, args ?? [], typeArgs, 'new');
  builder.markNameUsed(`${name}Attribute`);
  builder.addQualifiers(segmentsOf(builder, nameNode).slice(0, -1), at);
  builder.addSite('decorator', name, at, call);
  return args || typeArgs.length > 0 ? call : callee;
}
