import { Flag, isTypeKind, type DeclarationKind, type Expr } from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/builder.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { lastOperandOf, type CSharpBuilder } from './builder.js';
import { expr } from './expressions.js';
import { lastNameOf, segmentsOf, typeArguments } from './types.js';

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

export const hasModifier = (b: CSharpBuilder, node: SyntaxNode, keyword: string): boolean =>
  node.children.some((child) => child.type === 'modifier' && b.text(child) === keyword);

/** What every declaration has: its extent after the attributes, its flags and its documentation. */
export function headerOf(b: CSharpBuilder, node: SyntaxNode, kind: DeclarationKind, implied = 0): DeclarationSpec {
  let flags = implied;
  let start: number | undefined;
  for (const child of node.children) {
    if (child.type === 'attribute_list') flags |= attributeFlags(b, child);
    else start ??= child.start;
    if (child.type === 'modifier') flags |= KEYWORD_FLAGS.get(b.text(child)) ?? 0;
    else if (child.type === 'explicit_interface_specifier') flags |= Flag.ExplicitImplementation;
  }
  if (flags & Flag.Protected) flags &= ~Flag.Private;
  const owner = b.current?.kind;
  const hasAccess = flags & (ACCESS | Flag.ExplicitImplementation) || hasModifier(b, node, 'internal');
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
    doc: b.commentBefore(node.start, '///', 2) ?? b.commentBefore(node.start, '/**', 2),
  };
}

function attributeFlags(b: CSharpBuilder, list: SyntaxNode): number {
  let flags = 0;
  for (const attribute of list.findAll('attribute')) {
    const name = lastNameOf(b, attribute).name.replace(/Attribute$/, '');
    if (name === 'Obsolete') flags |= Flag.Deprecated;
    else if (TEST_ATTRIBUTE.test(name)) flags |= Flag.Test;
  }
  return flags;
}

/** Reports the attributes among these nodes. */
export function decorators(b: CSharpBuilder, nodes: readonly SyntaxNode[]): Expr[] {
  const found: Expr[] = [];
  for (const node of nodes) {
    if (node.type === 'attribute_list') found.push(...decorators(b, node.children));
    else if (node.type === 'attribute') found.push(attribute(b, node));
  }
  return found;
}

function attribute(b: CSharpBuilder, node: SyntaxNode): Expr {
  const nameNode = node.child('name') ?? node;
  const { name, at } = lastNameOf(b, nameNode);
  const callee = b.path(segmentsOf(b, nameNode));
  const typeArgs = typeArguments(b, nameNode);
  const args = node.find('attribute_argument_list')?.namedChildren.map((argument): Expr => {
    const key = argument.child('name');
    const value = expr(b, lastOperandOf(argument));
    return key ? { kind: 'keyword', name: b.text(key), value } : value;
  });
  const value = args || typeArgs.length > 0 ? b.call(callee, args ?? [], typeArgs, 'new') : callee;
  b.mention(`${name}Attribute`);
  b.site('decorator', name, at, value);
  return value;
}
