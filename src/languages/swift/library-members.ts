// What a member is that no known type of a value declares.
import {
  UNKNOWN,
  contains,
  external,
  libraryMemberOf,
  mayBeWorkspaceValue,
  membersIn,
  standardNameOf,
  type Access,
  type CodeFile,
  type Engine,
  type Lookup,
  type Value,
} from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';
import { extensionsOf, isOfLibrary, type TypeKey } from './extensions.js';
import { isLibraryType, mayHaveUnknownMembers, isProtocol } from './supertypes.js';
import { Reach, reachOf } from './visibility.js';

/** `ofOptional` is the member of that name which the value has if it is an optional. */
export function undeclaredMemberOf(
  engine: Engine,
  language: Language,
  types: readonly Value[],
  lookup: Lookup,
  { receiver, user }: Access,
  ofOptional: Value | undefined,
): Value | undefined {
  const { name, usage } = lookup;
  const [first] = types;
  const base = types.find(mayHaveUnknownMembers) ?? types.find(isLibraryType);
  // A library's own `map` is as likely as the optional's.
  if (
    ofOptional &&
    !(types.some(({ kind }) => kind === 'external') && membersIn(ofOptional)[0]?.symbol.file.isStandard)
  )
    return ofOptional;
  if (name === 'init') return external('');
  if (!first || !base) return undefined;
  if (standardNameOf(first) === 'Any' || mayBeAddedByExtension(engine, language, types, name, user)) return UNKNOWN;
  // A wrapper such as `Binding<Cart>` passes the members of what it holds on.
  const holdsOurs = first.kind === 'external' && usage !== 'type' && first.args.some((arg) => contains(arg, isOurs));
  if (base.kind === 'unknown' || holdsOurs || (first.kind === 'external' && mayBeWorkspaceValue(first))) return UNKNOWN;
  if (usage === 'callee' && receiver.kind !== 'class' && isView(types)) return modifierOf(engine, language);
  // What a library gives a type of ours may hand that type back, as `parse()` does, or its elements.
  if (!isLibraryType(first)) return external(name, '', [UNKNOWN]);
  const member = libraryMemberOf(base, name);
  const isNestedType = usage !== 'type' && receiver.kind === 'class' && /^\p{Lu}\p{Ll}/u.test(name);
  return isNestedType && member.kind === 'external' ? libraryClass(name, member.origin) : member;
}

const isOurs = (value: Value) => value.kind === 'unknown' || value.kind === 'variable' || !isLibraryType(value);

/** A library's type as a value, from which the static members of its extensions can be taken. */
export const libraryClass = (name: string, origin = name): Value => ({ kind: 'class', of: external(origin, name) });

export const isView = (types: readonly Value[]): boolean => types.some((type) => standardNameOf(type) === 'View');

/** SwiftUI has hundreds of methods that each give another view. */
export const modifierOf = ({ standard }: Engine, language: Language): Value => ({
  kind: 'signature',
  parameters: [],
  result: standard.instanceOf(language, 'View'),
});

/** With `extension UIView { func shake() }`, the `shake` of a `MapView` may be that one, since its bases are not known. */
export function mayBeAddedByExtension(
  engine: Engine,
  language: Language,
  types: readonly Value[],
  name: string,
  user: CodeFile | undefined,
): boolean {
  const extensions = extensionsOf(engine);
  const [first] = types;
  const mayBeAnySubtype =
    first !== undefined && (first.kind === 'external' || (isLibraryType(first) && isProtocol(first)));
  if (!mayBeAnySubtype && !types.some(mayHaveUnknownMembers)) return false;
  const hasUnknownBases = mayBeAnySubtype || types.some(({ kind }) => kind === 'external');
  const mayBeAmongTypes = (key: TypeKey) => {
    if (typeof key === 'string') return true;
    if (key.file.isStandard)
      return mayBeAnySubtype || key.kind === 'interface' || (key.kind === 'class' && hasUnknownBases);
    const adopters = key.kind === 'interface' && hasUnknownBases ? extensions.naming(language, key.name) : [];
    return adopters.some((block) => isOfLibrary(extensions.extendedBy(block) ?? ''));
  };
  return [...extensions.membersNamed(language, name.replace(/\(.*/, ''))].some(
    ([key, members]) => mayBeAmongTypes(key) && members.some((member) => reachOf(engine, member, user) < Reach.None),
  );
}
