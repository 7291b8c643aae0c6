// Which of the members of one name, in a type and all that it inherits from, are meant.
import { NONE } from '../../base/collections.js';
import { Flag, isTypeKind } from '../../facts/model.js';
import { nearestTo, type CodeFile, type Engine, type Lookup, type Member, type Value } from '../../resolve/rules.js';
import { fitOfConstraints } from './conversions.js';
import { ownerKeyOf } from './extensions.js';
import { isFunction } from './functions.js';
import { isProtocol } from './supertypes.js';

export const isRequirement = ({ symbol }: Member): boolean => symbol.parent?.kind === 'interface';

/** Whether it stands in an extension with a `where` clause. */
export const isConstrained = ({ symbol: { parent } }: Member): boolean =>
  parent?.kind === 'impl' && parent.declaration.generics.length > 0;

/** All the overloads for a call, nearest first, and else the nearest. */
export function meantAmong(
  engine: Engine,
  found: readonly Member[],
  receiverType: Value | undefined,
  { usage }: Lookup,
  user: CodeFile | undefined,
): readonly Member[] {
  const members = found.length > 1 ? inOrder(engine, found, receiverType) : found;
  const functions = members.filter(({ symbol }) => isFunction(symbol));
  if (usage === 'callee' && functions.length > 0) return functions;
  const others = members.filter(({ symbol }) => (usage === 'type' ? isTypeKind(symbol.kind) : !isFunction(symbol)));
  const [nearest] = others.length > 0 || usage === 'type' ? others : functions;
  if (!nearest) return NONE;
  const beside = (others.length > 0 ? others : functions).filter(
    (each) =>
      ownerKeyOf(engine, each.symbol) === ownerKeyOf(engine, nearest.symbol) &&
      isRequirement(each) === isRequirement(nearest) &&
      (isConstrained(each) === isConstrained(nearest) || isFunction(each.symbol)),
  );
  // Each branch of an `#if` may have its own, and so may each application that shares the module.
  if (others.length === 0 || beside.every(({ symbol }) => symbol.is(Flag.Conditional))) return beside;
  const near = nearestTo(
    user?.path ?? '',
    beside.map(({ symbol }) => symbol),
  );
  return beside.filter(({ symbol }) => near.includes(symbol));
}

/**
 * A type's own members come before those of protocols, and a constrained extension's before a plain one's. On a value
 * of a protocol a requirement comes first, and on any other last.
 */
function inOrder(engine: Engine, members: readonly Member[], receiverType: Value | undefined): readonly Member[] {
  const owners = members.map(({ symbol }) => ownerKeyOf(engine, symbol));
  const rankOf = (member: Member, place: number) => {
    if (isRequirement(member)) return receiverType && isProtocol(receiverType) ? -1 : members.length + 1;
    const owner = owners[place];
    const isOfProtocol = typeof owner === 'object' && owner.kind === 'interface';
    const isPreferred = isConstrained(member) && fitOfConstraints(engine, member).applies === 'yes';
    return (isOfProtocol ? members.length : owners.indexOf(owner)) + (isPreferred ? 0 : 0.5);
  };
  const ranks = new Map(members.map((member, place) => [member, rankOf(member, place)]));
  return members.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}
