// What attributes and visibility say about an item.
import {
  FileFlag,
  Flag,
  UNKNOWN_EXPR,
  type Declaration,
  type DeclarationKind,
  type Expr,
} from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { visitLiteral } from './literals.js';
import { splitAtCommas } from './tokens.js';

/** The `attribute_item` nodes before an item. */
export type Attributes = readonly SyntaxNode[];

const TEST_ATTRIBUTE = /(?:^|_)(?:test|bench)$|^(?:rstest|fixture|test_case|test_matrix|quickcheck|proptest)$/;
const ONLY_IN_TESTS = /^\(\s*(?:test\s*\)|all\s*\((?:[^()]|\w+\([^()]*\))*?(?<![\w"-])test\s*[,)])/;
/** The compiler's own attributes name nothing in any workspace. */
const BUILT_IN = new Set(
  `allow bench cfg cold deny deprecated doc expect forbid ignore inline link macro_export macro_use must_use no_mangle
  non_exhaustive path repr should_panic test track_caller unsafe warn default`.split(/\s+/),
);

const NAME_TOKENS = new Set(['identifier', 'crate', 'self', 'super', 'default', 'const', 'type']);

/** An attribute as its path and the tokens after that. */
interface Meta {
  path: SyntaxNode[];
  name: string;
  rest: SyntaxNode[];
}

function metaOf(builder: RustBuilder, tokens: readonly SyntaxNode[]): Meta {
  const flat = (token: SyntaxNode): SyntaxNode[] =>
    token.type === 'scoped_identifier' ? token.children.flatMap(flat) : [token];
  const all = tokens.flatMap(flat);
  const end = all.findIndex(({ type }) => type !== '::' && !NAME_TOKENS.has(type));
  const path = all.slice(0, end < 0 ? undefined : end).filter(({ type }) => type !== '::');
  const last = path.at(-1);
  return { path, name: last ? builder.text(last) : '', rest: end < 0 ? [] : all.slice(end) };
}

const argumentsOf = (builder: RustBuilder, { rest: [list] }: Meta): Meta[] =>
  list?.type === 'token_tree' ? splitAtCommas(builder, list.children).map((tokens) => metaOf(builder, tokens)) : [];

/** The attributes, with those that a `cfg_attr` holds in its place. */
function metasOf(builder: RustBuilder, attributes: Attributes): Meta[] {
  return attributes.flatMap((item) => {
    const meta = metaOf(builder, item.find('attribute')?.children ?? []);
    if (meta.name !== 'cfg_attr') return [meta];
    return argumentsOf(builder, meta).slice(1);
  });
}

export function attributeFlags(builder: RustBuilder, attributes: Attributes): number {
  let flags = builder.inheritedFlags | ((builder.currentDeclaration?.flags ?? 0) & Flag.Conditional);
  for (const { name, rest } of metasOf(builder, attributes)) {
    if (name === 'cfg')
      flags |= Flag.Conditional | (rest[0] && ONLY_IN_TESTS.test(builder.text(rest[0])) ? Flag.Test : 0);
    else if (name === 'deprecated') flags |= Flag.Deprecated;
    else if (name === 'macro_export') flags |= Flag.Public | Flag.Exported;
    else if (TEST_ATTRIBUTE.test(name)) flags |= Flag.Test;
  }
  return flags;
}

function visitInnerAttribute(builder: RustBuilder, node: SyntaxNode): void {
  const flags = attributeFlags(builder, [node]);
  if (builder.currentDeclaration) builder.currentDeclaration.flags |= flags;
  else if (flags & Flag.Conditional) builder.flags |= FileFlag.Conditional;
}

/** Where the attributes say that a module's file may be, or else `usual`. */
export function modulePaths(builder: RustBuilder, attributes: Attributes, usual: string): string[] {
  const metas = metasOf(builder, attributes).filter(({ name }) => name === 'path');
  const values = metas.map(({ rest }) => rest[1] && visitLiteral(builder, rest[1]));
  const paths = values.flatMap((value) => (value?.kind === 'literal' ? [value.text] : []));
  return paths.length > 0 ? paths : [usual];
}

/** Any `pub` exports a name from its module, but only a plain one takes it out of the crate. */
export function visibilityOf(node: SyntaxNode | undefined): number {
  if (!node || node.has('self')) return 0;
  return node.firstNamed ? Flag.Exported : Flag.Exported | Flag.Public;
}

export function declarationSpecOf(
  builder: RustBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  attributes: Attributes,
  implied = 0,
): DeclarationSpec {
  const docBefore = ({ start }: SyntaxNode) =>
    builder.commentBefore(start, '///', 1) ?? builder.commentBefore(start, '/**', 1);
  const body = node.child('body');
  return {
    kind,
    span: node,
    nameSpan: node.child('name'),
    flags: implied | visibilityOf(node.find('visibility_modifier')) | attributeFlags(builder, attributes),
    bodyStart: body?.type === 'ordered_field_declaration_list' ? undefined : body?.start,
    outerStart: attributes[0]?.start,
    doc: [...attributes, node].map(docBefore).find((doc) => doc),
  };
}

/** Adds derived traits to the declaration's supertypes, and other attributes to its decorators. */
export function visitDecorators(builder: RustBuilder, declaration: Declaration, attributes: Attributes): void {
  for (const meta of metasOf(builder, attributes)) {
    const last = meta.path.at(-1);
    if (!last || meta.name === 'doc') continue;
    if (meta.name === 'derive') {
      for (const { path } of argumentsOf(builder, meta)) {
        if (path.length > 0)
          declaration.supers.push(builder.namedType(namesOf(builder, path), [], path.at(-1)?.start, 'supertype'));
      }
      continue;
    }
    const decorator = metaValue(builder, meta);
    declaration.decorators.push(decorator);
    if (meta.path.length > 1 || !BUILT_IN.has(meta.name))
      builder.addSite('decorator', meta.name, last.start, decorator);
  }
}

const namesOf = (builder: RustBuilder, path: SyntaxNode[]) => path.map((segment) => builder.text(segment));

function metaValue(builder: RustBuilder, meta: Meta, isArgument = false): Expr {
  const [first, ...others] = meta.rest;
  if (meta.path.length === 0) return (first && visitLiteral(builder, first)) ?? UNKNOWN_EXPR;
  const callee = builder.dottedName(namesOf(builder, meta.path));
  if (first?.type === 'token_tree') {
    const args = argumentsOf(builder, meta).map((argument) => metaValue(builder, argument, true));
    return builder.call(callee, args);
  }
  if (first?.type !== '=') return callee;
  const assigned = metaOf(builder, others);
  const value = metaValue(builder, assigned, true);
  // As in `#[arg(value_parser = parse_port)]`, which may be the only use of that function.
  const last = assigned.path.at(-1);
  if (last) builder.addReference(builder.identifier(last), builder.dottedName(namesOf(builder, assigned.path)));
  return isArgument ? { kind: 'keyword', name: meta.name, value } : builder.call(callee, [value]);
}

const NO_ATTRIBUTES: Attributes = [];

/** The grammar makes attributes the siblings of what they belong to. */
export function forEachWithAttributes(
  builder: RustBuilder,
  list: SyntaxNode | undefined,
  visit: (node: SyntaxNode, attributes: Attributes) => void,
): void {
  let attributes = NO_ATTRIBUTES;
  for (const node of list?.children ?? []) {
    if (node.type === 'attribute_item') attributes = [...attributes, node];
    else if (node.type === 'inner_attribute_item') visitInnerAttribute(builder, node);
    else if ((node.named || node.type === '_') && node.type !== 'visibility_modifier' && node.type !== 'label') {
      visit(node, attributes);
      attributes = NO_ATTRIBUTES;
    }
  }
}

export function withInheritedFlags(builder: RustBuilder, attributes: Attributes, visit: () => Expr): Expr {
  const outer = builder.inheritedFlags;
  builder.inheritedFlags = attributeFlags(builder, attributes) & Flag.Conditional;
  const value = visit();
  builder.inheritedFlags = outer;
  return value;
}
