// Rust's order of member lookup: the type itself, its `impl` blocks, its derives, what it points at, blanket `impl`s.
import { lastSegmentOf } from '../../base/text.js';
import {
  UNKNOWN,
  alternativesOf,
  fromMembers,
  isDefinite,
  libraryMemberOf,
  mayBeWorkspaceValue,
  modelOf,
  workspaceTypesIn,
  type Access,
  type Engine,
  type External,
  type Lookup,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';
import { DEREF_TARGET, implsOf } from './impls.js';

export const memberRules = {
  findMember(engine, value, lookup, access) {
    const { members, types } = engine;
    const language = access.file?.language;
    if (language && value.kind === 'instance') return findThroughImpls(engine, language, value, lookup, access);
    if (language && value.kind === 'external' && !mayBeWorkspaceValue(value))
      return findInLibraryType(engine, language, value, lookup, access);
    if (language && value.kind === 'variable')
      return (
        members.inAny(types.boundsOf(value), lookup, access) ?? findInEveryType(engine, language, value, lookup, access)
      );
    return members.searchByKind(value, lookup, access);
  },

  extensionsOf: (engine, type) =>
    implsOf(engine)
      .mentioning(type.file.language, type.name)
      .filter((impl) => workspaceTypesIn([engine.types.ownType(impl)])[0] === type),

  asImplementerOf(engine, value, trait) {
    const traits = trait.kind === 'trait' ? implsOf(engine).traitsOf(trait.file.language, value) : [];
    return traits.find(({ symbol }) => symbol === trait);
  },
} satisfies Partial<Rules>;

function findThroughImpls(
  engine: Engine,
  language: Language,
  value: Value,
  lookup: Lookup,
  access: Access,
): Value | undefined {
  const { hierarchy, declaredMembers, members } = engine;
  const impls = implsOf(engine);
  const { receiver } = access;
  const isTrait = value.kind === 'instance' && value.symbol.kind === 'trait';
  // The supertypes of a trait are its supertraits, and those of another type are what it derives.
  const supertypes = value.kind === 'instance' ? hierarchy.selfAndSupertypes(value) : [];
  const found =
    declaredMembers.inFirstOf(isTrait ? supertypes : supertypes.slice(0, 1), lookup, access) ??
    fromMembers(impls.findMembers(language, value, lookup, receiver)) ??
    (lookup.usage === 'callee' ? declaredMembers.inFirstOf(supertypes, lookup, access) : undefined);
  if (found) return found;
  // `rc.clone()` clones the pointer, and not what it points at.
  const staysOnPointer = receiver.kind === 'class' || lookup.name === DEREF_TARGET || lookup.name === 'clone';
  const target = staysOnPointer ? undefined : impls.dereference(language, value);
  const behind = target && members.continueIn(target, lookup, { ...access, self: target });
  if (behind && isDefinite(behind)) return behind;
  const isOfLibrary = (type: Value) => type.kind !== 'instance' || type.symbol.file.isStandard;
  const mayHaveMore = isOfLibrary(value) || (isTrait && supertypes.some(isOfLibrary));
  return (
    findInEveryType(engine, language, value, lookup, access) ??
    behind ??
    (mayHaveMore ? libraryMemberOf(value, lookup.name) : undefined)
  );
}

function findInLibraryType(
  engine: Engine,
  language: Language,
  value: External,
  lookup: Lookup,
  access: Access,
): Value | undefined {
  // A path such as `serde_json::Value` is not known to be a type until something is called on it.
  const isPath = value.typeName === '' && access.receiver.kind === 'external' && lookup.usage === 'callee';
  const type = isPath ? { ...value, typeName: lastSegmentOf(value.origin) } : value;
  const found = findThroughImpls(engine, language, type, lookup, access);
  const model = found && isDefinite(found) ? undefined : modelOf(engine, language, value);
  const inModel = model && engine.members.continueIn(model, lookup, access);
  if (inModel && isDefinite(inModel)) return inModel;
  // A smart pointer that no stub describes may hand the call on to what it holds.
  const hasMember = (held: Value) => {
    // With `T: Add<T>`, what is held leads back here.
    const member = engine.members.continueIn(held, lookup, { ...access, self: held, receiver: held });
    return member?.kind === 'declared' && member.members.some(({ symbol }) => !symbol.file.isStandard);
  };
  return found?.kind === 'external' && value.args.flatMap(alternativesOf).some(hasMember) ? UNKNOWN : found;
}

const findInEveryType = (engine: Engine, language: Language, value: Value, lookup: Lookup, access: Access) =>
  fromMembers(implsOf(engine).findBlanketMethods(language, value, lookup, access.receiver)) ??
  engine.declaredMembers.ofRootType(lookup, access);
