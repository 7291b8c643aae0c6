// The ways in which JavaScript builds a class without `class`.
import { Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { implicitMember } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { MemberOwner, TypeScriptBuilder, TypeScriptSpec } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitFunction } from './functions.js';
import { isFunctionLiteral } from './nodes.js';
import { keyName, visitObjectMembers } from './objects.js';

const HELPERS = new Set(['assign', 'defineProperties', 'defineProperty', 'inherits', 'setPrototypeOf']);

/** Where the members of `X.prototype` or of `X` go. */
export function holderNamedBy(builder: TypeScriptBuilder, node: SyntaxNode): MemberOwner | undefined {
  const path = builder.pathOf(node);
  const root = path?.[0];
  if (!path || !root) return undefined;
  const isPrototype = path.length > 1 && path.at(-1) === 'prototype';
  const names = isPrototype ? path.slice(0, -1) : path;
  const flags = isPrototype ? 0 : Flag.Static;
  if (builder.localMeaning(root) !== 'variable') return { owner: builder.namedType(names), flags };
  const start: Expr = builder.name(node, root);
  const expr = names.slice(1).reduce<Expr>(implicitMember, start);
  return { owner: { kind: 'typeof', expr }, flags };
}

/** Visits `X.prototype = value` if that gives X its members or its base. */
export function tryReplacePrototype(builder: TypeScriptBuilder, constructor: SyntaxNode, value: SyntaxNode): boolean {
  const owner = holderNamedBy(builder, constructor)?.owner;
  if (value.type === 'object' && owner) {
    visitObjectMembers(builder, value, { owner });
    return true;
  }
  const isCreated = builder.pathOf(value.child('function'))?.join('.') === 'Object.create';
  addInheritance(builder, constructor, isCreated ? value.child('arguments')?.firstNamed : value.child('constructor'));
  return false;
}

/** Visits the arguments of a call of `Object.assign` or the like, if it adds to a prototype. */
export function tryVisitPrototypeArguments(
  builder: TypeScriptBuilder,
  callee: string,
  list: SyntaxNode,
): Expr[] | undefined {
  if (!builder.isJavaScript || !HELPERS.has(callee)) return undefined;
  const args = list.namedChildren;
  const [target, second] = args;
  const holder = target && builder.pathOf(target)?.at(-1) === 'prototype' ? holderNamedBy(builder, target) : undefined;
  if (callee === 'inherits' || (callee === 'setPrototypeOf' && holder)) addInheritance(builder, target, second);
  if (!holder || callee === 'setPrototypeOf') return undefined;
  return args.map((arg) => {
    if (arg.type !== 'object') return visitExpression(builder, arg);
    if (callee === 'assign') visitObjectMembers(builder, arg, holder);
    else if (callee === 'defineProperties') visitDescriptors(builder, arg, holder);
    else if (second?.type === 'string') visitDescriptor(builder, builder.unquoted(second), arg, holder);
    else return visitExpression(builder, arg);
    return UNKNOWN_EXPR;
  });
}

function addInheritance(
  builder: TypeScriptBuilder,
  derived: SyntaxNode | undefined,
  base: SyntaxNode | undefined,
): void {
  const [name] = builder.pathOf(derived) ?? [];
  const path = builder.pathOf(base)?.filter((part) => part !== 'prototype');
  if (name && path) builder.prototypeBases.push({ name, base: builder.namedType(path) });
}

function visitDescriptors(builder: TypeScriptBuilder, object: SyntaxNode, holder: MemberOwner): void {
  for (const entry of object.namedChildren) {
    const key = entry.child('key');
    const value = entry.child('value');
    if (key && value?.type === 'object') visitDescriptor(builder, keyName(builder, key), value, holder);
    else visitExpression(builder, entry);
  }
}

/** `{ get() {}, set() {} }` or `{ value }`, for the member of this name. */
function visitDescriptor(builder: TypeScriptBuilder, name: string, object: SyntaxNode, holder: MemberOwner): void {
  for (const entry of object.namedChildren) {
    const nameSpan = entry.child('key') ?? entry.child('name');
    const role = nameSpan && builder.unquoted(nameSpan);
    const value = entry.child('value') ?? entry;
    const flags = Flag.Public | (role === 'set' ? Flag.Setter : 0);
    const spec: TypeScriptSpec = { ...holder, kind: 'field', span: entry, nameSpan, name, flags };
    if (value.type === 'method_definition' || isFunctionLiteral(value))
      visitFunction(builder, value, { ...spec, kind: role === 'value' ? 'method' : 'property' });
    else if (role === 'value')
      builder.add({ ...spec, flags: flags | Flag.Implicit }).value = visitExpression(builder, value);
    else visitExpression(builder, value);
  }
}
