// The ways in which JavaScript builds a class without `class`.
import { Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression } from './expressions.js';
import { callable } from './functions.js';
import { keyName, objectMembers } from './objects.js';
import { isFunctionLiteral, type Holder, type Spec, type Walk } from './walk.js';

const HELPERS = new Set(['assign', 'defineProperties', 'defineProperty', 'inherits', 'setPrototypeOf']);

/** Where the members of `X.prototype` or of `X` go. */
export function holderNamedBy(walk: Walk, node: SyntaxNode): Holder | undefined {
  const path = walk.pathOf(node);
  const root = path?.[0];
  if (!path || !root) return undefined;
  const isPrototype = path.length > 1 && path.at(-1) === 'prototype';
  const names = isPrototype ? path.slice(0, -1) : path;
  const flags = isPrototype ? 0 : Flag.Static;
  if (walk.localMeaning(root) !== 'variable') return { owner: walk.namedType(names), flags };
  const start: Expr = walk.name(node, root);
  const expr = names.slice(1).reduce<Expr>((object, name) => ({ kind: 'member', object, name }), start);
  return { owner: { kind: 'typeof', expr }, flags };
}

/** Visits `X.prototype = value` if that gives X its members or its base. */
export function replacesPrototype(walk: Walk, constructor: SyntaxNode, value: SyntaxNode): boolean {
  const owner = holderNamedBy(walk, constructor)?.owner;
  if (value.type === 'object' && owner) {
    objectMembers(walk, value, { owner });
    return true;
  }
  const isCreated = walk.pathOf(value.child('function'))?.join('.') === 'Object.create';
  inherit(walk, constructor, isCreated ? value.child('arguments')?.firstNamed : value.child('constructor'));
  return false;
}

/** Visits the arguments of a call of `Object.assign` or the like, if it adds to a prototype. */
export function prototypeArguments(walk: Walk, callee: string, list: SyntaxNode): Expr[] | undefined {
  if (!walk.isJavaScript || !HELPERS.has(callee)) return undefined;
  const args = list.namedChildren;
  const [target, second] = args;
  const holder = target && walk.pathOf(target)?.at(-1) === 'prototype' ? holderNamedBy(walk, target) : undefined;
  if (callee === 'inherits' || (callee === 'setPrototypeOf' && holder)) inherit(walk, target, second);
  if (!holder || callee === 'setPrototypeOf') return undefined;
  return args.map((arg) => {
    if (arg.type !== 'object') return expression(walk, arg);
    if (callee === 'assign') objectMembers(walk, arg, holder);
    else if (callee === 'defineProperties') descriptors(walk, arg, holder);
    else if (second?.type === 'string') descriptor(walk, walk.unquoted(second), arg, holder);
    else return expression(walk, arg);
    return UNKNOWN_EXPR;
  });
}

function inherit(walk: Walk, derived: SyntaxNode | undefined, base: SyntaxNode | undefined): void {
  const [name] = walk.pathOf(derived) ?? [];
  const path = walk.pathOf(base)?.filter((part) => part !== 'prototype');
  if (name && path) walk.inherited.push({ name, base: walk.namedType(path) });
}

function descriptors(walk: Walk, object: SyntaxNode, holder: Holder): void {
  for (const entry of object.namedChildren) {
    const key = entry.child('key');
    const value = entry.child('value');
    if (key && value?.type === 'object') descriptor(walk, keyName(walk, key), value, holder);
    else expression(walk, entry);
  }
}

/** `{ get() {}, set() {} }` or `{ value }`, for the member of this name. */
function descriptor(walk: Walk, name: string, object: SyntaxNode, holder: Holder): void {
  for (const entry of object.namedChildren) {
    const nameSpan = entry.child('key') ?? entry.child('name');
    const role = nameSpan && walk.unquoted(nameSpan);
    const value = entry.child('value') ?? entry;
    const flags = Flag.Public | (role === 'set' ? Flag.Setter : 0);
    const spec: Spec = { ...holder, kind: 'field', span: entry, nameSpan, name, flags };
    if (value.type === 'method_definition' || isFunctionLiteral(value))
      callable(walk, value, { ...spec, kind: role === 'value' ? 'method' : 'property' });
    else if (role === 'value') walk.add({ ...spec, flags: flags | Flag.Implicit }).value = expression(walk, value);
    else expression(walk, value);
  }
}
