// Which members override or implement which, wherever either is declared.
import { Flag, isTypeKind } from '../../facts/model.js';
import {
  componentsOf,
  hasSameHead,
  instance,
  membersIn,
  UNKNOWN,
  asClass,
  withoutClass,
  type CodeSymbol,
  type Engine,
  type Member,
  type Value,
} from '../../resolve/rules.js';
import { hasModifier } from '../../resolve/strategies/implementers.js';
import { asMember, parameterTypeOf } from '../../resolve/strategies/members.js';
import { hasDecorator } from '../decorators.js';
import { mayBeAnyType } from './conversions.js';
import { keyOf, ownerKeyOf } from './extensions.js';
import { labelOf } from './extract/labels.js';
import { isFunction } from './functions.js';
import { isRequirement } from './member-choice.js';
import { mayHaveUnknownMembers, typesOf, typesOfSymbol } from './supertypes.js';

const MAX_DEPTH = 4;

/** Type parameters are the same if their bounds are. */
export function isSameType(
  engine: Engine,
  a: Value,
  b: Value,
  isWildcard: (type: Value) => boolean = () => false,
  depth = 0,
): boolean {
  if (a === b || depth > MAX_DEPTH || isWildcard(a) || isWildcard(b)) return true;
  const areVariables = a.kind === 'variable' && b.kind === 'variable';
  if (!areVariables && !hasSameHead(a, b)) return false;
  const partsOf = (type: Value) => (areVariables ? engine.types.boundsOf(type) : componentsOf(type));
  const [own, other] = [partsOf(a), partsOf(b)];
  return (
    own.length === other.length &&
    own.every((part, i) => isSameType(engine, part, other[i] ?? UNKNOWN, isWildcard, depth + 1))
  );
}

/** Whether two functions have the same labels and parameter types, as far as those are known. */
export function hasSameShape(engine: Engine, a: Member, b: Member): boolean {
  const [own, other] = [a.symbol.declaration.parameters, b.symbol.declaration.parameters];
  // `Self`, and a parameter of the type, are whatever a subtype makes of them.
  const isWildcard = (type: Value) => mayBeAnyType(type) || (type.kind === 'variable' && !isFunction(type.owner));
  return (
    own.length === other.length &&
    (a.symbol.is(Flag.Async) === b.symbol.is(Flag.Async) ||
      [a, b].some((each) => isRequirement(each) && each.symbol.is(Flag.Async))) &&
    own.every(
      (parameter, i) =>
        other[i] &&
        labelOf(parameter) === labelOf(other[i]) &&
        isSameType(engine, parameterTypeOf(engine, a, parameter), parameterTypeOf(engine, b, other[i]), isWildcard),
    )
  );
}

export function overrides(engine: Engine, member: CodeSymbol, base: CodeSymbol, receiver: Value | undefined): boolean {
  const { parent } = member;
  const baseType = ownerKeyOf(engine, base);
  if (!parent || member === base || member.name !== base.name || typeof baseType !== 'object') return false;
  const isRequired = base.parent?.kind === 'interface';
  if (!(isRequired || (baseType.kind === 'class' && member.is(Flag.Override))) || !couldStandFor(engine, member, base))
    return false;
  const owner = ownerKeyOf(engine, member);
  if (owner === baseType) return isRequired && parent.kind === 'impl';
  const isAmong = (types: readonly Value[], type: typeof owner) => types.some((each) => keyOf(each) === type);
  const own = typesOfSymbol(engine, parent);
  // `cat.speak()` never runs `Dog.speak`.
  const [seen] = receiver ? typesOf(engine, member.file.language, withoutClass(receiver)) : [];
  if (
    seen?.kind === 'instance' &&
    seen.symbol.kind !== 'interface' &&
    seen.symbol.kind !== 'type' &&
    !isAmong(own, seen.symbol)
  )
    return false;
  if (isAmong(own, baseType)) return true;
  // In `class Cat: Animal, Named`, what `Animal` has implements `Named`.
  const isInherited =
    isRequired &&
    parent.kind !== 'interface' &&
    (typeof owner !== 'object' || owner.kind === 'class' || owner.kind === 'interface');
  return (
    isInherited &&
    engine.inheritance
      .subtypesOf(baseType)
      .some((type) => isAmong(typesOfSymbol(engine, type), owner) && isNearest(engine, type, member))
  );
}

function isNearest({ members }: Engine, type: CodeSymbol, member: CodeSymbol): boolean {
  const receiver = member.is(Flag.Static) ? asClass(instance(type)) : instance(type);
  const found = membersIn(members.find(receiver, { name: member.name, usage: 'value' }) ?? UNKNOWN);
  return found.some(({ symbol }) => symbol === member);
}

function couldStandFor(engine: Engine, member: CodeSymbol, base: CodeSymbol): boolean {
  if (isTypeKind(member.kind) || isTypeKind(base.kind))
    return isTypeKind(member.kind) && base.kind === 'type' && base.is(Flag.Bodiless);
  if (member.is(Flag.Static) !== base.is(Flag.Static) || isFunction(member) !== isFunction(base)) return false;
  return hasSameShape(engine, asMember(member), asMember(base));
}

/** Whether a member may be what a protocol asks for, or what the Objective-C runtime calls. */
export function mayBeOverride(engine: Engine, member: CodeSymbol, owner: CodeSymbol): boolean {
  const isConfined = member.is(Flag.Private);
  if (isConfined && hasModifier(member, 'private')) return false;
  // What only its file sees can implement only a protocol of that file, unless its type is seen no further.
  if (isConfined && !owner.is(Flag.Private))
    return member.file.named(member.name).some((base) => overrides(engine, member, base, undefined));
  if (hasDecorator(owner.declaration, 'objcMembers')) return true;
  const types =
    owner.kind === 'interface' || owner.kind === 'class' ? [owner, ...engine.inheritance.subtypesOf(owner)] : [owner];
  return types.some((type) =>
    typesOfSymbol(engine, type).some((supertype) => {
      if (supertype.kind !== 'instance') return true;
      const { file, index, kind } = supertype.symbol;
      if (kind !== 'interface') return false;
      const required = file.childrenNamed(index, member.name);
      return (
        mayHaveUnknownMembers(supertype) ||
        required.some((base) => base !== member && (file.isStandard || couldStandFor(engine, member, base)))
      );
    }),
  );
}
