import { merged } from '../../../base/merged.js';
import { Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { exportsByAssignment } from './commonjs.js';
import { expression, field } from './expressions.js';
import { boundLiteral } from './functions.js';
import { documentedType } from './jsdoc.js';
import { holderNamedBy, replacesPrototype } from './prototypes.js';
import { bindPattern, reassign } from './variables.js';
import { typed, unwrapped, valueOf, type Holder, type Spec, type Walk } from './walk.js';

export function assignment(walk: Walk, node: SyntaxNode): Expr {
  const written = node.child('left');
  const right = node.child('right');
  if (!written || !right) return expression(walk, written ?? right);
  const left = written.type === 'non_null_expression' ? unwrapped(written) : written;
  if (left.type === 'member_expression')
    return exportsByAssignment(walk, node, left, right) ?? memberAssignment(walk, node, left, right);
  const value = expression(walk, right);
  // TypeScript's grammar reads `using x = ...` as an assignment.
  if (left.type === 'subscript_expression') subscriptAssignment(walk, left, value);
  else bindPattern(walk, left, value, { from: node.end, place: node.has('using') ? (walk.home ?? 0) : 'existing' });
  return value;
}

export function compoundAssignment(walk: Walk, node: SyntaxNode): Expr {
  const left = node.child('left');
  const target = expression(walk, left);
  const value = field(walk, node, 'right');
  if (!node.has('??=') && !node.has('||=') && !node.has('&&=')) return target;
  if (left?.type === 'identifier') reassign(walk, left, value, node.end, node.end);
  else walk.expect(value, target);
  return walk.either([target, value]);
}

/** In JavaScript, assigning to a member may be what declares it. */
function memberAssignment(walk: Walk, node: SyntaxNode, left: SyntaxNode, right: SyntaxNode): Expr {
  const object = left.child('object');
  const nameSpan = left.child('property');
  if (!walk.isJavaScript || !object || !nameSpan) return plainAssignment(walk, left, right);
  if (walk.text(nameSpan) === 'prototype' && replacesPrototype(walk, object, right)) return UNKNOWN_EXPR;
  const isSelf = object.type === 'this';
  const holder = isSelf ? walk.frame.self : holderNamedBy(walk, object);
  const flags = (holder?.flags ?? 0) | (nameSpan.type === 'property_identifier' ? Flag.Public : Flag.Private);
  const spec: Spec = merged(holder, { kind: 'field', span: node, nameSpan, flags, doc: walk.docBefore(node.start) });
  const declared = boundLiteral(walk, right, holder ? spec : merged(spec, { flags: Flag.Local }), 'method');
  if (declared) {
    const target = expression(walk, object);
    // What the place expects is known only where something else declares it.
    if (holder?.owner?.kind === 'typeof' || !holder) declared.context ??= walk.member(target, nameSpan);
    return valueOf(declared);
  }
  const value = plainAssignment(walk, left, right);
  if (holder && (isSelf || declaresData(walk, holder)) && !isRebinding(value, walk.text(nameSpan))) {
    const declaration = walk.add(merged(spec, { span: left, flags: flags | Flag.Implicit }));
    const documented = documentedType(walk, spec.doc);
    Object.assign(declaration, { value, type: documented?.type, typeText: documented?.text ?? '' });
    if (documented) walk.expect(value, typed(documented.type));
  }
  return value;
}

/** `this[key] = value` declares a field too, if the key is a constant of the module. */
function subscriptAssignment(walk: Walk, left: SyntaxNode, value: Expr): void {
  const target = expression(walk, left);
  const object = left.child('object');
  const method = value.kind === 'declaration' ? walk.declarations[value.index] : undefined;
  // A function put on a prototype under a computed name still has that `this`.
  if (object && method?.kind === 'closure' && walk.isJavaScript) {
    const holder = holderNamedBy(walk, object);
    if (holder?.owner?.kind === 'named')
      Object.assign(method, { owner: holder.owner, flags: method.flags | (holder.flags ?? 0) });
  }
  const key = left.child('index');
  const holder = walk.isJavaScript && object?.type === 'this' ? walk.frame.self : undefined;
  const name = key?.type === 'identifier' ? walk.text(key) : '';
  const isConstant = walk.topLevel.has(name) || walk.imports.some(({ local }) => local === name);
  if (!holder || name === '' || !isConstant) return walk.expect(value, target);
  walk.add({
    ...holder,
    kind: 'field',
    span: left,
    name: `[${name}]`,
    flags: (holder.flags ?? 0) | Flag.Implicit,
  }).value = value;
}

function plainAssignment(walk: Walk, left: SyntaxNode, right: SyntaxNode): Expr {
  const target = expression(walk, left);
  const value = expression(walk, right);
  if (!walk.isJavaScript || left.child('object')?.type !== 'this') walk.expect(value, target);
  return value;
}

/** `X.prototype.a = 1` anywhere, and `X.a = 1` beside the declaration of X. */
function declaresData(walk: Walk, { owner, flags }: Holder): boolean {
  if (owner?.kind !== 'named') return false;
  return !flags || (!walk.frame.isFunction && owner.path.length === 1 && walk.topLevel.has(owner.path[0] ?? ''));
}

/** `this.m = this.m.bind(this)` leaves m the method that it was. */
function isRebinding(value: Expr, name: string): boolean {
  if (value.kind !== 'call' || value.callee.kind !== 'member' || value.callee.name !== 'bind') return false;
  const { object } = value.callee;
  return object.kind === 'member' && object.name === name && object.object.kind === 'self';
}
