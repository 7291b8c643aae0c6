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
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression } from './expressions.js';
import { boundLiteral } from './functions.js';
import { moduleValue } from './imports.js';
import { unwrapped, valueOf, type Spec, type Walk } from './walk.js';

function specifierOf(walk: Walk, call: SyntaxNode | undefined): string | undefined {
  const callee = call?.type === 'call_expression' ? call.child('function') : undefined;
  const first = call?.child('arguments')?.firstNamed;
  const isString =
    first?.type === 'string' || (first?.type === 'template_string' && !first.has('template_substitution'));
  return isString && callee?.type === 'identifier' && walk.text(callee) === 'require'
    ? walk.unquoted(first)
    : undefined;
}

function reportRequire(walk: Walk, call: SyntaxNode, specifier: string): void {
  walk.flags |= FileFlag.Module;
  walk.site('call', 'require', call.start, walk.call(walk.name(call, 'require'), [walk.literal('string', specifier)]));
}

/** The value of a call, if it is `require('x')`. */
export function requiredModule(walk: Walk, call: SyntaxNode): Expr | undefined {
  const specifier = specifierOf(walk, call);
  if (specifier === undefined) return undefined;
  reportRequire(walk, call, specifier);
  return moduleValue(walk, specifier, call.start, ImportFlag.CommonJs);
}

/** Adds the imports of `const pattern = value`, if that does nothing but import. */
export function importsByRequire(walk: Walk, pattern: SyntaxNode, value: SyntaxNode, statementAt: number): boolean {
  const member = value.type === 'member_expression' ? value.child('property') : undefined;
  const call = member ? value.child('object') : value;
  const module = specifierOf(walk, call);
  if (!call || module === undefined) return false;
  const isPlain = pattern.type === 'identifier';
  if (!isPlain && (member || pattern.type !== 'object_pattern' || !pattern.namedChildren.every(isSimple))) return false;
  reportRequire(walk, call, module);
  const add = (name: string, local: SyntaxNode) =>
    walk.addImport({ module, name, local: walk.text(local), flags: ImportFlag.CommonJs, at: local.start, statementAt });
  if (isPlain) add(member ? walk.text(member) : WHOLE_MODULE, pattern);
  else
    for (const entry of pattern.namedChildren)
      add(walk.unquoted(entry.child('key') ?? entry), entry.child('value') ?? entry);
  return true;
}

const isSimple = (entry: SyntaxNode): boolean =>
  entry.type === 'shorthand_property_identifier_pattern' ||
  (entry.child('value')?.type === 'identifier' && entry.child('key')?.type !== 'computed_property_name');

/** Visits an assignment to `module.exports` or to one of its members. Undefined for any other. */
export function exportsByAssignment(
  walk: Walk,
  node: SyntaxNode,
  left: SyntaxNode,
  right: SyntaxNode,
): Expr | undefined {
  if (!walk.source.startsWith('module', left.start) && !walk.source.startsWith('exports', left.start)) return undefined;
  const match = /^(?:module\.exports|(?:module\.)?exports\.([^.]+))$/.exec(walk.pathOf(left)?.join('.') ?? '');
  if (!match) return undefined;
  const [, name = MODULE_VALUE] = match;
  const isWhole = name === MODULE_VALUE;
  const key = left.child('property') ?? left;
  const nameSpan = isWhole ? unwrapped(right).child('name') : key;
  const spec: Spec = {
    kind: 'function',
    span: node,
    nameSpan,
    name: nameSpan ? undefined : 'default',
    flags: Flag.Local | Flag.Public,
    doc: walk.docBefore(node.start),
  };
  const declared = boundLiteral(walk, right, spec, 'function');
  const value = declared ? valueOf(declared) : exportedValue(walk, right);
  walk.flags |= FileFlag.Module;
  // Compilers announce their exports with `exports.a = void 0`.
  if (value.kind !== 'literal' || value.type !== 'null') walk.exports.push({ name, value, at: key.start });
  if (isWhole) exportKeys(walk, value);
  return value;
}

/** Exporting a name is no use of it. */
export const exportedValue = (walk: Walk, node: SyntaxNode): Expr =>
  node.type === 'identifier' ? walk.name(node) : expression(walk, node);

function exportKeys(walk: Walk, object: Expr): void {
  for (const member of (object.kind === 'declaration' && walk.objectMembers.get(object.index)) || []) {
    const value = (member.kind === 'field' && member.value) || valueOf(member);
    if (member.name) walk.exports.push({ name: member.name, value, at: member.nameAt });
  }
}

/** After `const app = module.exports = {}`, the module is whatever `app` is given. */
export function nameModuleValue(walk: Walk, { name, value, parent, start }: Declaration): void {
  if (parent !== FILE_SCOPE || (walk.exports.at(-1)?.at ?? -1) < start) return;
  const whole = walk.exports.findLast((entry) => entry.name === MODULE_VALUE && entry.value === value);
  if (whole) whole.value = walk.nonLocalName(name);
}
