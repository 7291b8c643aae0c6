// The members of a class. Those of one name hide all that its bases have, unless `using` brings them in.
import { flatMap } from '../../base/collections.js';
import { Flag } from '../../facts/model.js';
import {
  isPosition,
  libraryMemberOf,
  membersIn,
  type Access,
  type Engine,
  type Instance,
  type Lookup,
  type Member,
  type Value,
} from '../../resolve/rules.js';
import { meaningOf } from './candidates.js';
import { definedOutside } from './containers.js';
import { HAS_MACROS } from './extract/marks.js';
import { isAlias, isMarked, isScopedEnum } from './symbols.js';

export function findMember(engine: Engine, value: Value, lookup: Lookup, access: Access): Value | undefined {
  if (value.kind !== 'instance') return engine.members.searchByKind(value, lookup, access);
  const { file, index } = value.symbol;
  // `auto [key, count] = entry;`
  const field = isPosition(lookup.name)
    ? file.childrenOf(index).filter((each) => each.kind === 'field' && !each.is(Flag.Static))[Number(lookup.name)]
    : undefined;
  const wanted = field ? { ...lookup, name: field.name } : lookup;

  let guess: Value | undefined;
  let inherited: Member[] = [];
  for (const type of engine.hierarchy.selfAndSupertypes(value)) {
    if (type.kind === 'external' || (type.kind === 'instance' && type.symbol.file.isStandard))
      guess ??= libraryMemberOf(type, lookup.name);
    if (type.kind !== 'instance') continue;
    const own = ownMembersOf(engine, type, wanted, access);
    const found = meaningOf(
      engine,
      type.symbol.file,
      own.filter(({ symbol }) => !isAlias(symbol)),
      wanted,
    );
    if (found) inherited = [...inherited, ...membersIn(found)];
    if (found && !own.some(({ symbol }) => isAlias(symbol))) break;
  }
  if (inherited.length > 0) return { kind: 'declared', members: inherited };
  return value.symbol.file.isStandard ||
    engine.hierarchy.supertypesOf(value.symbol).every(({ kind }) => kind === 'instance' || kind === 'external')
    ? guess
    : undefined;
}

function ownMembersOf(engine: Engine, type: Instance, { name }: Lookup, { self, receiver }: Access): Member[] {
  const { file, index } = type.symbol;
  const children = file.childrenNamed(index, name).filter(({ kind }) => kind !== 'constructor' && kind !== 'function');
  const enumerators =
    children.length > 0
      ? []
      : file
          .named(name)
          .filter(
            ({ kind, parent }) =>
              kind === 'variant' && parent?.parent === type.symbol && !isScopedEnum(parent.declaration),
          );
  // What a macro declares in the class shows only in its definition.
  if (children.length === 0 && isMarked(type.symbol, HAS_MACROS))
    children.push(...definedOutside(engine, type.symbol, name).filter(({ kind }) => kind !== 'constructor'));
  if (children.length + enumerators.length === 0) return [];
  const bindings = engine.types.bindingsOf(type).set(type.symbol, self);
  return flatMap([children, enumerators], (symbols) => symbols.map((symbol) => ({ symbol, bindings, receiver })));
}
