// Turns one Kotlin file into its facts.
import { EVERY_NAME, FileFlag, Flag } from '../../../../facts/model.js';
import type { Extractor } from '../../../../syntax/dialect.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import { capitalised } from '../../../spelling.js';
import { KotlinBuilder } from './builder.js';
import { isNamedInScope, visitMembers } from './declarations.js';
import { jvmNameAmong, visitOtherAnnotations } from './modifiers.js';
import type { WrittenImport } from './reading/imports.js';
import { ParsedFile } from './reading/parsed-file.js';

/** `[Order.ship]` and `@see Order` */
const DOC_LINK = /(?:\[|@(?:see|throws|exception|sample) +)([\p{L}\p{N}_.]+)/gu;
const DECLARATIVE = new Set(['package_header', 'import', 'property_declaration', 'ERROR']);

export const extract: Extractor = (source, parse, { fileName }) => {
  const builder = new KotlinBuilder(source, new ParsedFile(source, parse));
  const { root, problems } = builder.tree;
  for (const written of builder.parsed.imports) visitImport(builder, written);
  const isScript = root.namedChildren.some((node) => !DECLARATIVE.has(node.type) && !isNamedInScope(node));
  if (isScript && problems.length === 0) builder.flags |= FileFlag.Executable;
  const visitContents = () => {
    declareFileClass(builder, fileName);
    visitMembers(builder, root);
    visitOtherAnnotations(builder);
  };
  const clause = root.find('package_header');
  const nameSpan = clause?.find('qualified_identifier');
  if (clause && nameSpan) {
    const name = segmentsOf(builder, nameSpan).join('.');
    const span = { start: clause.start, end: source.length };
    const namespace = builder.declare({
      kind: 'namespace',
      span,
      nameSpan,
      name,
      flags: Flag.Public,
      bodyStart: clause.end,
    });
    builder.inDeclaration(namespace, visitContents);
  } else visitContents();
  builder.markNamesInDocLinksUsed(DOC_LINK);
  return builder.finish();
};

const segmentsOf = (builder: KotlinBuilder, path: SyntaxNode) =>
  path.namedChildren.map((part) => builder.identifier(part).name);

/** Java finds the functions and properties of `Fares.kt` in `FaresKt`, or in the class that `@file:JvmName` names. */
function declareFileClass(builder: KotlinBuilder, fileName: string): void {
  const { root } = builder.tree;
  if (!fileName || !(root.has('function_declaration') || root.has('property_declaration'))) return;
  const [first] = builder.parsed.prefixes.values();
  const stem = capitalised(fileName.replace(/\.\w+$/, '').replace(/[^\p{L}\p{N}]/gu, '_'));
  const name = jvmNameAmong(builder, first?.annotations ?? [], 'file') ?? `${stem}Kt`;
  const span = { start: builder.source.length, end: builder.source.length };
  builder.declare({ kind: 'class', name, span, flags: Flag.Implicit | Flag.Public });
}

function visitImport(builder: KotlinBuilder, { qualifiers, last, alias, start }: WrittenImport): void {
  const segments = qualifiers.map((part) => builder.identifier(part).name);
  const isWildcard = last.text === '*';
  const { name, at } = isWildcard ? { name: EVERY_NAME, at: last.start } : builder.identifier(last);
  const local = alias ? builder.identifier(alias) : { name: isWildcard ? '' : name, at };
  builder.addQualifiers(segments, at);
  builder.addImport({
    module: segments.join('.'),
    name,
    local: local.name,
    flags: 0,
    at,
    localAt: local.at,
    statementAt: start,
  });
}
