// `require` and `module.exports`.
import {
  FILE_SCOPE,
  FileFlag,
  Flag,
  ImportFlag,
  MODULE_VALUE,
  WHOLE_MODULE,
  type Declaration,
  type Expr,
} from '../../../facts/model.js';
import { declarationExpr, literalExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { TypeScriptBuilder, TypeScriptSpec } from './builder.js';
import { visitExpression } from './expressions.js';
import { tryVisitBoundLiteral } from './functions.js';
import { moduleValue } from './imports.js';
import { isPlainString, unwrapped } from './nodes.js';

function specifierOf(builder: TypeScriptBuilder, call: SyntaxNode | undefined): string | undefined {
  const callee = call?.type === 'call_expression' ? call.child('function') : undefined;
  const first = call?.child('arguments')?.firstNamed;
  return first && isPlainString(first) && callee?.type === 'identifier' && builder.text(callee) === 'require'
    ? builder.unquoted(first)
    : undefined;
}

function reportRequire(builder: TypeScriptBuilder, call: SyntaxNode, specifier: string): void {
  builder.flags |= FileFlag.Module;
  builder.markNonSymbol(call.child('arguments')?.firstNamed);
  builder.addSite(
    'call',
    'require',
    call.start,
    builder.call(builder.name(call, 'require'), [literalExpr('string', specifier)]),
  );
}

/** The value of a call, if it is `require('x')`. */
export function tryVisitRequire(builder: TypeScriptBuilder, call: SyntaxNode): Expr | undefined {
  const specifier = specifierOf(builder, call);
  if (specifier === undefined) return undefined;
  reportRequire(builder, call, specifier);
  return moduleValue(builder, specifier, call.start, ImportFlag.CommonJs);
}

/** Adds the imports of `const pattern = value`, if that does nothing but import. */
export function tryImportByRequire(
  builder: TypeScriptBuilder,
  pattern: SyntaxNode,
  value: SyntaxNode,
  statementAt: number,
): boolean {
  const member = value.type === 'member_expression' ? value.child('property') : undefined;
  const call = member ? value.child('object') : value;
  const module = specifierOf(builder, call);
  if (!call || module === undefined) return false;
  const isPlain = pattern.type === 'identifier';
  if (!isPlain && (member || pattern.type !== 'object_pattern' || !pattern.namedChildren.every(isSimple))) return false;
  reportRequire(builder, call, module);
  const add = (name: string, local: SyntaxNode, written: SyntaxNode) =>
    builder.addImport({
      module,
      name,
      local: builder.text(local),
      flags: ImportFlag.CommonJs,
      at: local.start,
      nameAt: written.start,
      localAt: local.start,
      statementAt,
    });
  if (isPlain) add(member ? builder.text(member) : WHOLE_MODULE, pattern, member ?? pattern);
  else
    for (const entry of pattern.namedChildren)
      add(builder.unquoted(entry.child('key') ?? entry), entry.child('value') ?? entry, entry.child('key') ?? entry);
  return true;
}

const isSimple = (entry: SyntaxNode): boolean =>
  entry.type === 'shorthand_property_identifier_pattern' ||
  (entry.child('value')?.type === 'identifier' && entry.child('key')?.type !== 'computed_property_name');

/** Visits an assignment to `module.exports` or to one of its members. Undefined for any other. */
export function tryExportByAssignment(
  builder: TypeScriptBuilder,
  node: SyntaxNode,
  left: SyntaxNode,
  right: SyntaxNode,
): Expr | undefined {
  if (!builder.source.startsWith('module', left.start) && !builder.source.startsWith('exports', left.start))
    return undefined;
  const match = /^(?:module\.exports|(?:module\.)?exports\.([^.]+))$/.exec(builder.pathOf(left)?.join('.') ?? '');
  if (!match) return undefined;
  const [, name = MODULE_VALUE] = match;
  const isWhole = name === MODULE_VALUE;
  const key = left.child('property') ?? left;
  const nameSpan = isWhole ? unwrapped(right).child('name') : key;
  const spec: TypeScriptSpec = {
    kind: 'function',
    span: node,
    nameSpan,
    name: nameSpan ? undefined : 'default',
    flags: Flag.Local | Flag.Public,
    doc: builder.docBefore(node.start),
  };
  const declared = tryVisitBoundLiteral(builder, right, spec, 'function');
  const value = declared ? declarationExpr(declared) : visitExportedValue(builder, right);
  builder.flags |= FileFlag.Module;
  // Compilers announce their exports with `exports.a = void 0`.
  if (value.kind !== 'literal' || value.type !== 'null')
    builder.addExport({ name, value, at: key.start, valueAt: right.start });
  if (isWhole) exportKeys(builder, value);
  return value;
}

/** Exporting a name is no use of it. */
export const visitExportedValue = (builder: TypeScriptBuilder, node: SyntaxNode): Expr =>
  node.type === 'identifier' ? builder.name(node) : visitExpression(builder, node);

function exportKeys(builder: TypeScriptBuilder, object: Expr): void {
  for (const member of (object.kind === 'declaration' && builder.objectMembers.get(object.index)) || []) {
    // `{ save: store }` exports `store` under another name, and `{ limit: 5 }` exports the key itself.
    const held = member.kind === 'field' ? member.value : undefined;
    const value =
      held && ['name', 'member', 'declaration', 'module'].includes(held.kind) ? held : declarationExpr(member);
    if (member.name) builder.addExport({ name: member.name, value, at: member.nameAt });
  }
}

/** After `const app = module.exports = {}`, the module is whatever `app` is given. */
export function nameModuleValue(builder: TypeScriptBuilder, { name, value, parent, start }: Declaration): void {
  if (parent !== FILE_SCOPE || (builder.exports.at(-1)?.at ?? -1) < start) return;
  const whole = builder.exports.findLast((entry) => entry.name === MODULE_VALUE && entry.value === value);
  if (whole) whole.value = builder.nonLocalName(name);
}
