// What the languages share in which types are values, members can be added at run time and annotations are optional.
import type { Language } from '../../workspace/language.js';
import { Flag, isTypeKind } from '../../facts/model.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { untyped } from '../library-values.js';
import { isPosition } from '../members/members.js';
import { bestFor, isInScope, type Lookup } from '../names/lookup.js';
import { attachedIn, withRepeats } from '../names/namesakes.js';
import { searchFor } from '../names/outlines.js';
import { DEFAULT_NAME_RULES } from '../names/rules.js';
import type { Rules } from '../rules.js';
import { Rank, perhaps } from '../types/conversions.js';
import { DEFAULT_USE_RULES } from '../use-rules.js';
import { standardNameOf } from '../standard-library.js';
import { UNKNOWN, declared, membersIn, union, unknownFrom, type Value } from '../values.js';

export const dynamicRules = {
  typesAreValues: true,
  importMayShareName: true,
  hasUnionTypes: true,
  infersResultTypes: true,
  inheritsConstructors: true,

  // `class Order {}` and `interface Order {}` in one scope are one type, as are a class and its redefinition.
  partsOf(_engine, type) {
    if (type.file.named(type.name).length === 1 || !isTypeKind(type.kind)) return [type];
    return withRepeats(type, (other) => isTypeKind(other.kind) && !other.is(Flag.Local));
  },

  // `Order.prototype.save = function () {}`
  attachedMembersOf: (_engine, { file, name: owner }, name) => attachedIn(file, owner, name),

  findMember(engine, value, lookup, access) {
    const { members, declaredMembers, standard } = engine;
    // A function has only the members that were assigned to it.
    if (value.kind === 'declared' || value.kind === 'signature')
      return declaredMembers.attachedToValue(membersIn(value), lookup);
    // `[a, b].map(...)`: a tuple has the members of a list.
    if (value.kind === 'tuple' && !isPosition(lookup.name) && access.file)
      return members.continueIn(standard.listOf(access.file.language, union(value.items)), lookup, access);
    const found = members.searchByKind(value, lookup, access);
    // The `other` of `def __eq__(self, other: object)` may be anything.
    const isOfAnyType =
      found?.kind === 'external' &&
      value.kind === 'instance' &&
      standardNameOf(value) === value.symbol.file.rules.standardTypes.root;
    return isOfAnyType ? UNKNOWN : found && untyped(found);
  },

  findExport(engine, module, lookup, from) {
    const found = DEFAULT_NAME_RULES.findExport(engine, module, lookup, from);
    if (found?.kind !== 'external' || module.at.kind !== 'external') return found;
    // If nothing says where an import leads, it may be to one of our own.
    const mayBeOurs = module.at.isUnexplained && isDeclaredAnywhere(engine, module.language, lookup.name);
    return mayBeOurs ? { kind: 'unknown', origin: found.origin, mayBeOurs } : untyped(found);
  },

  // Any object may have the members of an interface, or be callable. A type parameter may be anything.
  convertUnrelated({ conversions }, question) {
    const { value, type } = question;
    if (value.kind === 'external' || value.kind === 'declared' || value.kind === 'signature')
      return conversions.throughUnknownSupertypes(question);
    if (value.kind !== 'instance') return perhaps(Rank.Hidden);
    const isShape =
      type.kind === 'instance'
        ? type.symbol.kind !== 'class' && type.symbol.kind !== 'enum' && !conversions.isSealed(type)
        : type.kind === 'signature' || type.kind === 'tuple';
    return isShape && !conversions.isSealed(value)
      ? perhaps(Rank.Hidden)
      : conversions.throughUnknownSupertypes(question);
  },

  // `cache.get(key)` may give back anything. That `Flask(name)` constructs is only a guess from its capital.
  resultOfLibraryCall: (_engine, _file, _call, { origin }) => unknownFrom(`${origin}()`),

  // A library's base class may call a method whatever its visibility, unless that is private.
  mayBeOverride: (engine, method, owner) =>
    (!method.is(Flag.Private) && engine.inheritance.hasLibraryBase(owner)) ||
    DEFAULT_USE_RULES.mayBeOverride(engine, method, owner),
} satisfies Partial<Rules>;

const nonMembersNamed = searchFor('no member', ({ kind }) => kind !== 'field' && kind !== 'method');

export const isDeclaredAnywhere = (engine: Engine, language: Language, name: string): boolean =>
  nonMembersNamed(engine, language, name).some(isInScope);

/** Calling an instance calls its member of this name, or else a function type that it extends. */
export const callableThrough =
  (name: string): Rules['callableOf'] =>
  ({ members, hierarchy }, value) =>
    members.findDeclared(value, { name, usage: 'callee' }) ??
    hierarchy.selfAndSupertypes(value).find(({ kind }) => kind === 'signature');

/** What the statements of a class or enum see of its own members. `start` is the member that holds the name. */
export function lookUpInTypeBody(
  { file, index }: CodeSymbol,
  { name, usage }: Lookup,
  start: number,
): Value | undefined {
  // In `codec = json` above `def json(self)`, the method does not exist yet.
  const isLater = (member: CodeSymbol) =>
    start !== index && (member.index === start || (usage !== 'type' && member.index > start));
  const own = file.childrenNamed(index, name).filter((member) => !member.is(Flag.Implicit) && !isLater(member));
  return declared(bestFor(usage, usage === 'type' ? own.filter(({ kind }) => isTypeKind(kind)) : own));
}
