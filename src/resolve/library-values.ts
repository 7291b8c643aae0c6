// What can be said about the values of libraries that no stub describes.
import {
  UNKNOWN,
  componentsOf,
  contains,
  external,
  typeNameOf,
  unknownFrom,
  type External,
  type Value,
} from './values.js';

/** A member of a library's value. Only its origin is known, and whether it may hold something of the workspace. */
export function libraryMemberOf(owner: Value, name?: string): Value {
  if (owner.kind === 'unknown' || (owner.kind === 'external' && owner.isUntyped))
    return unknownFrom(owner.origin && name && `${owner.origin}.${name}`);
  const origin = owner.kind === 'external' ? owner.origin : (typeNameOf(owner) ?? '');
  const held = componentsOf(owner).some(mayHoldWorkspaceType) ? [UNKNOWN] : [];
  return external(name ? `${origin}.${name}` : origin, '', held);
}

/** Where nothing declares types, a library's member may hold one of the workspace's values. */
export const untyped = (member: Value): Value => (member.kind === 'external' ? { ...member, isUntyped: true } : member);

/** Where types are declared, a library's function gives back a library's type, unless the workspace's own went into it. */
export function resultOfLibraryCall(callee: Value, inputs: readonly Value[]): Value {
  if (callee.kind !== 'external' || [...callee.args, ...inputs].some(mayHoldWorkspaceType)) return UNKNOWN;
  return external(`${callee.origin}()`);
}

/** Whether it was taken from a library's container of the workspace's types: the `Value` of an `Option<Order>`. */
export const mayBeWorkspaceValue = ({ typeName, args }: External): boolean => typeName === '' && args.length > 0;

function mayHoldWorkspaceType(value: Value): boolean {
  return contains(value, (part) => {
    if (part.kind === 'instance') return !part.symbol.file.isStandard;
    return part.kind === 'unknown' || part.kind === 'variable' || part.kind === 'declared';
  });
}
