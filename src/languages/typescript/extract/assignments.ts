// Assignments, which in JavaScript may declare members: `this.x = 1`, `A.prototype.m = f`.
import { merged } from '../../../base/merged.js';
import { Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { declarationExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { MemberOwner, TypeScriptBuilder, TypeScriptSpec } from './builder.js';
import { tryExportByAssignment } from './commonjs.js';
import { visitAssigned, visitExpression } from './expressions.js';
import { tryVisitBoundLiteral } from './functions.js';
import { documentedType } from './jsdoc.js';
import { unwrapped } from './nodes.js';
import { bindPattern } from './patterns.js';
import { holderNamedBy, tryReplacePrototype } from './prototypes.js';
import { reassign } from './variables.js';

export function visitAssignment(builder: TypeScriptBuilder, node: SyntaxNode): Expr {
  const written = node.child('left');
  const right = node.child('right');
  if (!written || !right) return visitExpression(builder, written ?? right);
  const left = written.type === 'non_null_expression' ? unwrapped(written) : written;
  if (left.type === 'member_expression')
    return tryExportByAssignment(builder, node, left, right) ?? visitMemberAssignment(builder, node, left, right);
  const value = visitExpression(builder, right);
  // TypeScript's grammar reads `using x = ...` as an assignment.
  if (left.type === 'subscript_expression') visitSubscriptAssignment(builder, left, value);
  else
    bindPattern(builder, left, value, {
      from: node.end,
      place: node.has('using') ? (builder.localBlock ?? 0) : 'existing',
    });
  return value;
}

export function visitCompoundAssignment(builder: TypeScriptBuilder, node: SyntaxNode): Expr {
  const left = node.child('left');
  const target = visitAssigned(builder, left);
  const value = visitExpression(builder, node.child('right'));
  if (!node.has('??=') && !node.has('||=') && !node.has('&&=')) return target;
  if (left?.type === 'identifier') reassign(builder, left, value, node.end, node.end);
  else builder.expect(value, target);
  return builder.either([target, value]);
}

/** In JavaScript, assigning to a member may be what declares it. */
function visitMemberAssignment(
  builder: TypeScriptBuilder,
  node: SyntaxNode,
  left: SyntaxNode,
  right: SyntaxNode,
): Expr {
  const object = left.child('object');
  const nameSpan = left.child('property');
  if (!builder.isJavaScript || !object || !nameSpan) {
    // `readonly heater;` has the type of what the constructor gives it.
    const field =
      object?.type === 'this' && nameSpan
        ? builder.untypedFields.get(`${builder.frame.self?.parent} ${builder.text(nameSpan)}`)
        : undefined;
    const value = visitPlainAssignment(builder, left, right);
    if (field && builder.frame.declaration?.kind === 'constructor') field.value ??= value;
    return value;
  }
  if (builder.text(nameSpan) === 'prototype' && tryReplacePrototype(builder, object, right)) return UNKNOWN_EXPR;
  const isSelf = object.type === 'this';
  const holder = isSelf ? builder.frame.self : holderNamedBy(builder, object);
  const flags = (holder?.flags ?? 0) | (nameSpan.type === 'property_identifier' ? Flag.Public : Flag.Private);
  const spec: TypeScriptSpec = merged(holder, {
    kind: 'field',
    span: node,
    nameSpan,
    flags,
    doc: builder.docBefore(node.start),
  });
  const declared = tryVisitBoundLiteral(builder, right, holder ? spec : merged(spec, { flags: Flag.Local }), 'method');
  if (declared) {
    const target = builder.member(visitExpression(builder, object), nameSpan);
    // What the place expects is known only where something else declares it.
    if (holder?.owner?.kind === 'typeof' || !holder)
      declared.context ??= builder.addWrite(builder.identifier(nameSpan), target);
    return declarationExpr(declared);
  }
  const value = visitPlainAssignment(builder, left, right);
  if (holder && (isSelf || declaresData(builder, holder)) && !isRebinding(value, builder.text(nameSpan))) {
    const declaration = builder.add(merged(spec, { span: left, flags: flags | Flag.Implicit }));
    const documented = documentedType(builder, spec.doc);
    Object.assign(declaration, { value, type: documented?.type, typeText: documented?.text ?? '' });
    if (documented) builder.expect(value, typed(documented.type));
  }
  return value;
}

/** `this[key] = value` declares a field too, if the key is a constant of the module. */
function visitSubscriptAssignment(builder: TypeScriptBuilder, left: SyntaxNode, value: Expr): void {
  const target = visitAssigned(builder, left);
  const object = left.child('object');
  const method = value.kind === 'declaration' ? builder.declarations[value.index] : undefined;
  // A function put on a prototype under a computed name still has that `this`.
  if (object && method?.kind === 'closure' && builder.isJavaScript) {
    const holder = holderNamedBy(builder, object);
    if (holder?.owner?.kind === 'named')
      Object.assign(method, { owner: holder.owner, flags: method.flags | (holder.flags ?? 0) });
  }
  const key = left.child('index');
  const holder = builder.isJavaScript && object?.type === 'this' ? builder.frame.self : undefined;
  const name = key?.type === 'identifier' ? builder.text(key) : '';
  const isConstant = builder.topLevel.has(name) || builder.imports.some(({ local }) => local === name);
  if (!holder || name === '' || !isConstant) return builder.expect(value, target);
  builder.add({
    ...holder,
    kind: 'field',
    span: left,
    name: `[${name}]`,
    flags: (holder.flags ?? 0) | Flag.Implicit,
  }).value = value;
}

function visitPlainAssignment(builder: TypeScriptBuilder, left: SyntaxNode, right: SyntaxNode): Expr {
  const target = visitAssigned(builder, left);
  const value = visitExpression(builder, right);
  if (!builder.isJavaScript || left.child('object')?.type !== 'this') builder.expect(value, target);
  return value;
}

/** `X.prototype.a = 1` anywhere, and `X.a = 1` beside the declaration of X. */
function declaresData(builder: TypeScriptBuilder, { owner, flags }: MemberOwner): boolean {
  if (owner?.kind !== 'named') return false;
  return !flags || (!builder.frame.isFunction && owner.path.length === 1 && builder.topLevel.has(owner.path[0] ?? ''));
}

/** `this.m = this.m.bind(this)` leaves m the method that it was. */
function isRebinding(value: Expr, name: string): boolean {
  if (value.kind !== 'call' || value.callee.kind !== 'member' || value.callee.name !== 'bind') return false;
  const { object } = value.callee;
  return object.kind === 'member' && object.name === name && object.object.kind === 'self';
}
