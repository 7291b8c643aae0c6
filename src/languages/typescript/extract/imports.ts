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
import type { SyntaxNode } from '../../../syntax/tree.js';
import { decoratorsIn } from './classes.js';
import { exportedValue } from './commonjs.js';
import { boundLiteral } from './functions.js';
import { declaration, statements } from './statements.js';
import { originOf, unwrapped, valueOf, type Origin, type Walk } from './walk.js';

type AddImport = (name: string, local: string, at: SyntaxNode, flags?: number) => void;

/** A module that is used without being bound to a name. */
export function moduleValue(walk: Walk, specifier: string, at: number, flags: number): Expr {
  walk.addImport({
    module: specifier,
    name: WHOLE_MODULE,
    local: '',
    flags: flags | ImportFlag.NoBinding,
    at,
    statementAt: at,
  });
  return { kind: 'module', specifier };
}

function importer(walk: Walk, statement: SyntaxNode, source: SyntaxNode, sharedFlags: number): AddImport {
  const module = walk.unquoted(source);
  return (name, local, at, flags = 0) => {
    const typeOnly = statement.has('type') || at.has('type') ? ImportFlag.TypeOnly : 0;
    walk.addImport({
      module,
      name,
      local,
      flags: sharedFlags | flags | typeOnly,
      at: at.start,
      statementAt: statement.start,
    });
  };
}

function specifiers(walk: Walk, list: SyntaxNode | undefined) {
  return (list?.namedChildren ?? []).flatMap((node) => {
    const name = node.child('name');
    return name ? [{ node, name: walk.unquoted(name), alias: walk.unquoted(node.child('alias') ?? name) }] : [];
  });
}

export function importStatement(walk: Walk, node: SyntaxNode): void {
  const required = node.find('import_require_clause');
  const source = (required ?? node).child('source');
  if (!source) return;
  if (walk.scope === FILE_SCOPE) walk.flags |= FileFlag.Module;
  const add = importer(walk, node, source, required ? ImportFlag.CommonJs : 0);
  const { length } = walk.imports;
  if (required) add(WHOLE_MODULE, walk.text(required.firstNamed ?? required), required);
  for (const part of node.find('import_clause')?.namedChildren ?? []) {
    if (part.type === 'identifier') add('default', walk.text(part), part);
    else if (part.type === 'namespace_import') add(WHOLE_MODULE, walk.text(part.firstNamed ?? part), part);
    else for (const { name, alias, node: at } of specifiers(walk, part)) add(name, alias, at);
  }
  if (walk.imports.length === length) add(WHOLE_MODULE, '', source, ImportFlag.NoBinding);
}

export function exportStatement(walk: Walk, node: SyntaxNode): void {
  if (walk.scope === FILE_SCOPE) walk.flags |= FileFlag.Module;
  const source = node.child('source');
  const declared = node.child('declaration');
  if (source) return reexports(walk, node, source);
  const isDefault = node.has('default');
  const origin = {
    ...originOf(node, Flag.Public | (isDefault ? 0 : Flag.Exported)),
    decorators: decoratorsIn(walk, node),
  };
  if (declared) {
    const result = declaration(walk, declared, origin);
    const isRepeat = walk.exports.at(-1)?.name === 'default';
    if (result && isDefault && !isRepeat) addExport(walk, 'default', walk.nonLocalName(result.name), declared);
  } else if (isDefault || node.has('=')) exportValue(walk, node, isDefault ? 'default' : MODULE_VALUE, origin);
  else if (node.has('export_clause')) {
    for (const { name, alias, node: at } of specifiers(walk, node.find('export_clause')))
      addExport(walk, alias, walk.nonLocalName(name), at);
  } else if (!node.has('namespace')) statements(walk, node);
}

function exportValue(walk: Walk, node: SyntaxNode, name: string, origin: Origin): void {
  const value = node.child('value') ?? node.lastNamed;
  if (!value) return;
  const nameSpan = unwrapped(value).child('name');
  const spec = { ...walk.specOf('function', node, origin), nameSpan, name: nameSpan ? undefined : 'default' };
  const declared = boundLiteral(walk, value, spec, 'function');
  addExport(walk, name, declared ? valueOf(declared) : exportedValue(walk, value), value);
}

/** A file's exports are its own, so those of a namespace or an ambient module become its members. */
function addExport(walk: Walk, name: string, value: Expr, at: SyntaxNode): void {
  if (walk.scope === FILE_SCOPE) walk.exports.push({ name, value, at: at.start });
  else if (value.kind !== 'name' || value.name !== name)
    walk.add({ kind: 'variable', span: at, name, flags: Flag.Implicit | Flag.Exported | Flag.Public }).value = value;
}

function reexports(walk: Walk, node: SyntaxNode, source: SyntaxNode): void {
  const add = importer(walk, node, source, ImportFlag.Reexport | ImportFlag.NoBinding);
  const whole = node.find('namespace_export');
  if (whole) add(WHOLE_MODULE, walk.unquoted(whole.children.at(-1) ?? whole), whole);
  else if (node.has('*')) add(EVERY_NAME, '', source);
  for (const { name, alias, node: at } of specifiers(walk, node.find('export_clause'))) add(name, alias, at);
}
