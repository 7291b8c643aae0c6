// Finds a member in a type, its supertypes and the extensions of them all.
import { NONE, flatMap } from '../../base/collections.js';
import { Flag, isTypeKind } from '../../facts/model.js';
import {
  UNKNOWN,
  fromMembers,
  isPosition,
  type Access,
  type CodeSymbol,
  type Engine,
  type Lookup,
  type Member,
  type Value,
} from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';
import { fitOfConstraints, mayBeAnyType } from './conversions.js';
import { elementOf } from './elements.js';
import { extensionsOf, keyOf } from './extensions.js';
import { hasLabels } from './functions.js';
import { undeclaredMemberOf } from './library-members.js';
import { meantAmong } from './member-choice.js';
import { isLibraryType, isProtocol, typesOf } from './supertypes.js';
import { itemOf } from './tuples.js';
import { Reach, reachOf } from './visibility.js';

const isOfType = (symbol: CodeSymbol) =>
  symbol.is(Flag.Static) || symbol.kind === 'constructor' || isTypeKind(symbol.kind);

export function findMember(engine: Engine, value: Value, lookup: Lookup, access: Access): Value | undefined {
  const language = access.file?.language;
  const item = itemOf(value, lookup.name);
  if (item || isPosition(lookup.name)) return item;
  if (!language || !['instance', 'external', 'variable', 'intersection'].includes(value.kind))
    return engine.members.searchByKind(value, lookup, access);
  const types = typesOf(engine, language, value);
  const found = declaredIn(engine, language, types, lookup, access);
  if (found) return found;
  // An optional is taken for what it wraps, so its own members come second.
  const optional = engine.standard.instanceOf(language, 'Optional', [access.self]);
  const isOfValue = access.receiver.kind !== 'class' || lookup.name === 'some' || lookup.name === 'none';
  const mayBeOptional = isOfValue && lookup.name !== 'init' && types[0] !== undefined && !mayBeAnyType(types[0]);
  const ofOptional = mayBeOptional
    ? declaredIn(engine, language, [optional], lookup, { ...access, self: optional })
    : undefined;
  return undeclaredMemberOf(engine, language, types, lookup, access, ofOptional);
}

/** All the overloads, or the nearest of anything else. */
export function declaredIn(
  engine: Engine,
  language: Language,
  types: readonly Value[],
  lookup: Lookup,
  access: Access,
): Value | undefined {
  const [name = '', labels] = lookup.name.split(/(?=\()/);
  const [first] = types;
  const parameter = typeArgumentNamed(types, name);
  if (parameter) return { kind: 'class', of: parameter };
  const all = flatMap(types, (type) => ownedBy(engine, language, type, { ...lookup, name }, access));
  if (all.length === 0) return undefined;
  const isStatic = access.receiver.kind === 'class' || name === 'init' || lookup.usage === 'type';
  const suitable = all.filter(({ symbol }) => isOfType(symbol) === isStatic && hasLabels(symbol, labels));
  // `#selector(Cart.clear)` takes a method from its type.
  const named =
    suitable.length > 0 || !isStatic || lookup.usage !== 'value'
      ? suitable
      : all.filter(({ symbol }) => hasLabels(symbol, labels));
  const visible = named.filter(({ symbol }) => reachOf(engine, symbol, access.user) < Reach.None);
  // Only a type's own members are still meant when they are hidden, which is then a fault.
  const usable =
    visible.length > 0
      ? visible
      : named.filter(({ symbol }) => symbol.parent?.kind !== 'impl' || isOfOwnType(engine, symbol));
  // The `plain` of `extension Style where Self == Plain` is taken from the protocol, as in `.plain`.
  const isOnProtocol = isStatic && first !== undefined && isProtocol(first);
  const applying = usable.filter((member) => isOnProtocol || fitOfConstraints(engine, member).applies !== 'no');
  return fromMembers(meantAmong(engine, applying, first, lookup, access.user));
}

/** The `Element` of an array. The stub writes its protocols' associated types as type parameters too. */
function typeArgumentNamed(types: readonly Value[], name: string): Value | undefined {
  for (const [order, type] of types.entries()) {
    if (type.kind !== 'instance' || (order > 0 && !(type.symbol.file.isStandard && isLibraryType(types[0] ?? type))))
      continue;
    const place = type.symbol.declaration.generics.findIndex((each) => each.name === name);
    if (place >= 0) return type.args[place] ?? UNKNOWN;
  }
  return undefined;
}

const isOfOwnType = (engine: Engine, symbol: CodeSymbol) => {
  const owner = engine.inheritance.ownerOf(symbol);
  return owner !== undefined && !engine.inheritance.hasLibraryBase(owner);
};

/** What one type and its extensions declare. */
function ownedBy(
  engine: Engine,
  language: Language,
  type: Value,
  { name, usage }: Lookup,
  access: Access,
): readonly Member[] {
  const key = keyOf(type);
  if (key === undefined) return NONE;
  const extensions = extensionsOf(engine);
  const inside = typeof key === 'string' ? NONE : key.file.childrenNamed(key.index, name);
  const mayBeType = usage === 'type' || /^\p{Lu}/u.test(name);
  const added = mayBeType ? extensions.nestedTypesOf(language, key, name) : extensions.membersOf(language, key, name);
  if (inside.length + added.length === 0) return NONE;
  const { self, receiver } = access;
  const bindings = type.kind === 'instance' ? engine.types.bindingsOf(type).set(type.symbol, self) : new Map();
  const [element] = type.kind === 'instance' && isProtocol(type) ? type.symbol.declaration.generics : NONE;
  if (element?.name === 'Element' && bindings.get(element)?.kind === 'unknown')
    bindings.set(element, elementOf(engine, self));
  for (const { parent } of added)
    for (const generic of parent?.declaration.generics ?? NONE) {
      const own =
        type.kind === 'instance' && type.symbol.declaration.generics.find((each) => each.name === generic.name);
      bindings.set(generic, generic.name === 'Self' ? self : own ? bindings.get(own) : UNKNOWN);
    }
  return [...inside, ...added].map((symbol) => ({ symbol, bindings, receiver }));
}
