// `import` and `export` statements.
import {
  EVERY_NAME,
  FILE_SCOPE,
  FileFlag,
  Flag,
  ImportFlag,
  MODULE_VALUE,
  WHOLE_MODULE,
  type Expr,
} from '../../../facts/model.js';
import { declarationExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { statementInfoOf, type StatementInfo, type TypeScriptBuilder } from './builder.js';
import { visitExportedValue } from './commonjs.js';
import { visitDeclaration } from './declarations.js';
import { tryVisitBoundLiteral, visitFunction } from './functions.js';
import { visitDecorators } from './modifiers.js';
import { unwrapped } from './nodes.js';
import { visitChildren } from './statements.js';

type AddImport = (name: string, local: string, at: SyntaxNode, flags?: number) => void;

/** The name and the alias of `a as b`, `type a`, `* as b` or `b = require('x')`. */
function placesIn(specifier: SyntaxNode): { nameAt: number; localAt: number } {
  const name = specifier.child('name') ?? specifier.firstNamed ?? specifier;
  return { nameAt: name.start, localAt: (specifier.child('alias') ?? name).start };
}

/** A module that is used without being bound to a name. */
export function moduleValue(builder: TypeScriptBuilder, specifier: string, at: number, flags: number): Expr {
  builder.addUnboundImport(specifier, flags, at);
  return { kind: 'module', specifier };
}

function importer(
  builder: TypeScriptBuilder,
  statement: SyntaxNode,
  source: SyntaxNode,
  sharedFlags: number,
): AddImport {
  const module = builder.unquoted(source);
  builder.markNonSymbol(source);
  return (name, local, at, flags = 0) => {
    const typeOnly = statement.has('type') || at.has('type') ? ImportFlag.TypeOnly : 0;
    builder.addImport({
      module,
      name,
      local,
      flags: sharedFlags | flags | typeOnly,
      at: at.start,
      ...placesIn(at),
      statementAt: statement.start,
    });
  };
}

function specifiers(builder: TypeScriptBuilder, list: SyntaxNode | undefined) {
  return (list?.namedChildren ?? []).flatMap((node) => {
    const name = node.child('name');
    return name ? [{ node, name: builder.unquoted(name), alias: builder.unquoted(node.child('alias') ?? name) }] : [];
  });
}

export function visitImport(builder: TypeScriptBuilder, node: SyntaxNode): void {
  const required = node.find('import_require_clause');
  const source = (required ?? node).child('source');
  if (!source) return;
  if (builder.scope === FILE_SCOPE) builder.flags |= FileFlag.Module;
  const add = importer(builder, node, source, required ? ImportFlag.CommonJs : 0);
  const { length } = builder.imports;
  if (required) add(WHOLE_MODULE, builder.text(required.firstNamed ?? required), required);
  for (const part of node.find('import_clause')?.namedChildren ?? []) {
    // The default of `./a?worker` or `./a?raw` is what a bundler makes of the module.
    const isMade = /\?(?:(?:shared)?worker|raw|url)\b/.test(builder.text(source));
    if (part.type === 'identifier') add(isMade ? WHOLE_MODULE : 'default', builder.text(part), part);
    else if (part.type === 'namespace_import') add(WHOLE_MODULE, builder.text(part.firstNamed ?? part), part);
    else for (const { name, alias, node: at } of specifiers(builder, part)) add(name, alias, at);
  }
  if (builder.imports.length === length) add(WHOLE_MODULE, '', source, ImportFlag.NoBinding);
}

export function visitExport(builder: TypeScriptBuilder, node: SyntaxNode): void {
  if (builder.scope === FILE_SCOPE) builder.flags |= FileFlag.Module;
  const source = node.child('source');
  const declared = node.child('declaration');
  if (source) return visitReexports(builder, node, source);
  const isRespelled = declared !== undefined && builder.source.startsWith('default', declared.start);
  const isDefault = isRespelled || node.has('default');
  const origin = {
    ...statementInfoOf(node, Flag.Public | (isDefault ? 0 : Flag.Exported)),
    decorators: visitDecorators(builder, node),
  };
  if (isRespelled) {
    const spec = { ...builder.declarationSpecOf('function', declared, origin), nameSpan: undefined, name: 'default' };
    const value = declarationExpr(visitFunction(builder, declared, spec));
    if (builder.exports.at(-1)?.name !== 'default') addExport(builder, 'default', value, declared);
  } else if (declared) {
    const result = visitDeclaration(builder, declared, origin);
    const isRepeat = builder.exports.at(-1)?.name === 'default';
    if (result && isDefault && !isRepeat) addExport(builder, 'default', builder.nonLocalName(result.name), declared);
  } else if (isDefault || node.has('=')) visitValueExport(builder, node, isDefault ? 'default' : MODULE_VALUE, origin);
  else if (node.has('export_clause')) {
    for (const { name, alias, node: at } of specifiers(builder, node.find('export_clause')))
      addExport(builder, alias, builder.nonLocalName(name), at);
  } else if (!node.has('namespace')) visitChildren(builder, node);
}

function visitValueExport(builder: TypeScriptBuilder, node: SyntaxNode, name: string, origin: StatementInfo): void {
  const value = node.child('value') ?? node.lastNamed;
  if (!value) return;
  const nameSpan = unwrapped(value).child('name');
  const spec = {
    ...builder.declarationSpecOf('function', node, origin),
    nameSpan,
    name: nameSpan ? undefined : 'default',
  };
  const declared = tryVisitBoundLiteral(builder, value, spec, 'function');
  addExport(builder, name, declared ? declarationExpr(declared) : visitExportedValue(builder, value), value);
}

/** A file's exports are its own, so those of a namespace or an ambient module become its members. */
function addExport(builder: TypeScriptBuilder, name: string, value: Expr, at: SyntaxNode): void {
  const { nameAt: valueAt, localAt: nameAt } =
    at.type === 'export_specifier' ? placesIn(at) : { nameAt: at.start, localAt: at.start };
  if (builder.scope === FILE_SCOPE) builder.addExport({ name, value, at: at.start, nameAt, valueAt });
  else if (value.kind !== 'name' || value.name !== name)
    builder.add({ kind: 'variable', span: at, name, flags: Flag.Implicit | Flag.Exported | Flag.Public }).value = value;
}

function visitReexports(builder: TypeScriptBuilder, node: SyntaxNode, source: SyntaxNode): void {
  const add = importer(builder, node, source, ImportFlag.Reexport | ImportFlag.NoBinding);
  const whole = node.find('namespace_export');
  if (whole) add(WHOLE_MODULE, builder.unquoted(whole.children.at(-1) ?? whole), whole);
  else if (node.has('*')) add(EVERY_NAME, '', source);
  for (const { name, alias, node: at } of specifiers(builder, node.find('export_clause'))) add(name, alias, at);
}
