import {
  FileFlag,
  Flag,
  UNKNOWN_EXPR,
  type Declaration,
  type DeclarationKind,
  type Expr,
} from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/builder.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { literal } from './literals.js';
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

function metaOf(b: RustBuilder, tokens: readonly SyntaxNode[]): Meta {
  const flat = (token: SyntaxNode): SyntaxNode[] =>
    token.type === 'scoped_identifier' ? token.children.flatMap(flat) : [token];
  const all = tokens.flatMap(flat);
  const end = all.findIndex(({ type }) => type !== '::' && !NAME_TOKENS.has(type));
  const path = all.slice(0, end < 0 ? undefined : end).filter(({ type }) => type !== '::');
  const last = path.at(-1);
  return { path, name: last ? b.text(last) : '', rest: end < 0 ? [] : all.slice(end) };
}

const argumentsOf = (b: RustBuilder, { rest: [list] }: Meta): Meta[] =>
  list?.type === 'token_tree' ? splitAtCommas(b, list.children).map((tokens) => metaOf(b, tokens)) : [];

/** The attributes, with those that a `cfg_attr` holds in its place. */
function metasOf(b: RustBuilder, attributes: Attributes): Meta[] {
  return attributes.flatMap((item) => {
    const meta = metaOf(b, item.find('attribute')?.children ?? []);
    if (meta.name !== 'cfg_attr') return [meta];
    return argumentsOf(b, meta).slice(1);
  });
}

export function attributeFlags(b: RustBuilder, attributes: Attributes): number {
  let flags = b.inheritedFlags | ((b.current?.flags ?? 0) & Flag.Conditional);
  for (const { name, rest } of metasOf(b, attributes)) {
    if (name === 'cfg') flags |= Flag.Conditional | (rest[0] && ONLY_IN_TESTS.test(b.text(rest[0])) ? Flag.Test : 0);
    else if (name === 'deprecated') flags |= Flag.Deprecated;
    else if (name === 'macro_export') flags |= Flag.Public | Flag.Exported;
    else if (TEST_ATTRIBUTE.test(name)) flags |= Flag.Test;
  }
  return flags;
}

export function innerAttribute(b: RustBuilder, node: SyntaxNode): void {
  const flags = attributeFlags(b, [node]);
  if (b.current) b.current.flags |= flags;
  else if (flags & Flag.Conditional) b.flags |= FileFlag.Conditional;
}

/** Where the attributes say that a module's file may be, or else `usual`. */
export function modulePaths(b: RustBuilder, attributes: Attributes, usual: string): string[] {
  const metas = metasOf(b, attributes).filter(({ name }) => name === 'path');
  const values = metas.map(({ rest }) => rest[1] && literal(b, rest[1]));
  const paths = values.flatMap((value) => (value?.kind === 'literal' ? [value.text] : []));
  return paths.length > 0 ? paths : [usual];
}

/** Any `pub` exports a name from its module, but only a plain one takes it out of the crate. */
export function visibilityOf(node: SyntaxNode | undefined): number {
  if (!node || node.has('self')) return 0;
  return node.firstNamed ? Flag.Exported : Flag.Exported | Flag.Public;
}

export function headerOf(
  b: RustBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  attributes: Attributes,
  implied = 0,
): DeclarationSpec {
  const docBefore = ({ start }: SyntaxNode) => b.commentBefore(start, '///', 1) ?? b.commentBefore(start, '/**', 1);
  const body = node.child('body');
  return {
    kind,
    span: node,
    nameSpan: node.child('name'),
    flags: implied | visibilityOf(node.find('visibility_modifier')) | attributeFlags(b, attributes),
    bodyStart: body?.type === 'ordered_field_declaration_list' ? undefined : body?.start,
    outerStart: attributes[0]?.start,
    doc: [...attributes, node].map(docBefore).find((doc) => doc),
  };
}

/** Adds derived traits to the declaration's supertypes, and other attributes to its decorators. */
export function applyAttributes(b: RustBuilder, declaration: Declaration, attributes: Attributes): void {
  for (const meta of metasOf(b, attributes)) {
    const last = meta.path.at(-1);
    if (!last || meta.name === 'doc') continue;
    if (meta.name === 'derive') {
      for (const { path } of argumentsOf(b, meta)) {
        if (path.length > 0)
          declaration.supers.push(b.namedType(namesOf(b, path), [], path.at(-1)?.start, 'supertype'));
      }
      continue;
    }
    const decorator = metaValue(b, meta);
    declaration.decorators.push(decorator);
    if (meta.path.length > 1 || !BUILT_IN.has(meta.name)) b.site('decorator', meta.name, last.start, decorator);
  }
}

const namesOf = (b: RustBuilder, path: SyntaxNode[]) => path.map((segment) => b.text(segment));

function metaValue(b: RustBuilder, meta: Meta, isArgument = false): Expr {
  const [first, ...others] = meta.rest;
  if (meta.path.length === 0) return (first && literal(b, first)) ?? UNKNOWN_EXPR;
  const callee = b.path(namesOf(b, meta.path));
  if (first?.type === 'token_tree') {
    const args = argumentsOf(b, meta).map((argument) => metaValue(b, argument, true));
    return b.call(callee, args);
  }
  if (first?.type !== '=') return callee;
  const assigned = metaOf(b, others);
  const value = metaValue(b, assigned, true);
  // As in `#[arg(value_parser = parse_port)]`, which may be the only use of that function.
  const last = assigned.path.at(-1);
  if (last) b.reference(b.label(last), b.path(namesOf(b, assigned.path)));
  return isArgument ? { kind: 'keyword', name: meta.name, value } : b.call(callee, [value]);
}
