// The public members of an exported type or object, with those that it inherits.
import { groupBy } from '../../base/collections.js';
import { Flag, isTypeKind } from '../../facts/model.js';
import type { CodeSymbol, Resolver, Value } from '../../resolve/index.js';
import type { Item } from './exports.js';

/** How many of a type's supertypes, with itself, give members. */
const MAX_TYPES = 40;

/** A member, with the type that declares it if that is not the one asked about. */
export interface MemberItem extends Item {
  inheritedFrom: string | undefined;
  isStatic: boolean;
}

export interface MemberOptions {
  /** Whether a variable offers the members of its type. */
  throughVariables: boolean;
  /** The types whose members are not wanted. Those that are visited are added. */
  done: Set<CodeSymbol>;
  isHidden(symbol: CodeSymbol): boolean;
}

/** The public members of what a name stands for: its own, then the inherited ones that it does not redeclare. */
export function membersOf(resolver: Resolver, { symbols }: Item, options: MemberOptions): MemberItem[] {
  const types = symbols.filter(({ kind }) => isTypeKind(kind));
  // An interface with a variable of its name is how a declaration file writes a class.
  const holders =
    options.throughVariables || types.length > 0 ? symbols.flatMap((each) => heldTypes(resolver, each)) : [];
  const instanceTypes = types.filter((type) => !holders.some(({ name }) => name === type.name));
  const statics = holders.length > 0 && instanceTypes.length < types.length ? [...holders, ...types] : holders;
  return [
    ...ownAndInherited(resolver, instanceTypes, false, options),
    ...ownAndInherited(resolver, statics, true, options),
  ];
}

function ownAndInherited(
  resolver: Resolver,
  own: CodeSymbol[],
  isStatic: boolean,
  options: MemberOptions,
): MemberItem[] {
  const selfAndSupertypes = new Set(own);
  const found = new Map<string, MemberItem>();
  for (const type of selfAndSupertypes) {
    const isOwn = own.includes(type);
    if (options.done.has(type) && !isOwn) continue;
    options.done.add(type);
    const members = declaredMembers(resolver, type).filter(
      (member) => isPublicMember(member) && (isOwn || member.kind !== 'constructor') && !options.isHidden(member),
    );
    for (const [name, symbols] of groupBy(members, ({ name }) => name)) {
      const known = found.get(name);
      if (!known) found.set(name, { name, symbols, isStatic, inheritedFrom: isOwn ? undefined : type.name });
      else if (isOwn) known.symbols = [...new Set([...known.symbols, ...symbols])];
    }
    if (selfAndSupertypes.size < MAX_TYPES) for (const base of basesOf(resolver, type)) selfAndSupertypes.add(base);
  }
  return [...found.values()];
}

function declaredMembers(resolver: Resolver, type: CodeSymbol): CodeSymbol[] {
  return resolver
    .membersOf(type)
    .flatMap((member) => member.file.named(member.name).filter((overload) => overload.primary === member));
}

function isPublicMember(member: CodeSymbol): boolean {
  const { kind, parent, name } = member;
  // The facts give names such as `__call` and `__index` to signatures that have none.
  if (member.is(Flag.Local | Flag.Setter | Flag.Test) || (member.is(Flag.Implicit) && name.startsWith('__')))
    return false;
  // What a trait's implementation holds is documented by the trait.
  if (parent?.kind === 'impl' && parent.declaration.supers.length > 0) return false;
  return member.is(Flag.Public) || kind === 'variant' || parent?.kind === 'trait';
}

function basesOf(resolver: Resolver, type: CodeSymbol): CodeSymbol[] {
  const { file, kind, declaration } = type;
  if (file.language.library.hasImplBlocks && kind !== 'trait' && kind !== 'type') return [];
  const embedded = file.childrenOf(type.index).filter((field) => field.is(Flag.Embedded));
  const aliased = kind === 'type' && !type.is(Flag.Distinct) ? [declaration.type] : [];
  const others = [...aliased, ...embedded.map((field) => field.declaration.type)];
  return [
    ...resolver.basesOf(type),
    ...others.flatMap((each) => typesIn(resolver.typeOfAnnotation(file, each))),
  ].filter((base) => !base.file.isStandard);
}

function heldTypes(resolver: Resolver, symbol: CodeSymbol): CodeSymbol[] {
  if (symbol.kind !== 'variable' && symbol.kind !== 'object') return [];
  return typesIn(resolver.typeOfSymbol(symbol));
}

function typesIn(value: Value): CodeSymbol[] {
  if (value.kind === 'intersection') return value.items.flatMap(typesIn);
  return value.kind === 'instance' && !value.symbol.file.isStandard ? [value.symbol] : [];
}
