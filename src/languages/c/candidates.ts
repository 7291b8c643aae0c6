// Makes the declarations that a scope has under one name into what a use of that name means.
import { cached } from '../../base/cache.js';
import { NONE, flatMap } from '../../base/collections.js';
import { Flag, isTypeKind } from '../../facts/model.js';
import {
  fromMembers,
  membersIn,
  namespaceOf,
  nearestTo,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Lookup,
  type Member,
  type Value,
} from '../../resolve/rules.js';
import { definedOutside } from './containers.js';
import { lookUpPath } from './names.js';
import { namespacesOf } from './namespaces.js';
import { isAlias, isClass, isForward, isInternal, isMacro } from './symbols.js';
import { isSpecialisation } from './templates.js';

/** `file` is where the name is used. A type is wanted before `::` too, where it may be a namespace. */
export function meaningOf(
  engine: Engine,
  file: CodeFile,
  found: readonly Member[],
  { usage }: Lookup,
): Value | undefined {
  if (found.length === 0) return undefined;
  const aliased = flatMap(found, ({ symbol }) => {
    const { type } = symbol.declaration;
    if (!isAlias(symbol) || type?.kind !== 'named') return NONE;
    return [throughAlias(engine, symbol, usage)];
  });
  const members = [
    ...found.filter(({ symbol }) => !isAlias(symbol)),
    ...flatMap(aliased, (each) => (each ? membersIn(each) : NONE)),
  ];
  const types = members.filter(({ symbol }) => isTypeKind(symbol.kind) && !isSpecialisation(symbol));
  const others = members.filter(({ symbol }) => !isTypeKind(symbol.kind));
  // `struct stat` and the function `stat` stand side by side.
  if (usage !== 'type' && others.length > 0) return fromMembers(others);
  return (
    fromMembers(definitionsAmong(engine, file, types)) ?? aliased.find((value) => value && value.kind !== 'declared')
  );
}

/** Two aliases may name each other. */
const aliasesOf = cached((engine: Engine) => engine.memo.table<string, Value | undefined>(undefined));

function throughAlias(
  engine: Engine,
  { file, index, declaration: { type } }: CodeSymbol,
  usage: Lookup['usage'],
): Value | undefined {
  return aliasesOf(engine)(`${usage} ${index} ${file.path}`, () =>
    type?.kind === 'named' ? lookUpPath(engine, file, type, usage) : undefined,
  );
}

/** A class that is only announced here is defined in some other file, if in any. */
function definitionsAmong(engine: Engine, file: CodeFile, types: readonly Member[]): readonly Member[] {
  const defined = types.filter(({ symbol }) => !isForward(symbol));
  const [first] = types;
  if (defined.length > 0 || !first)
    return defined.filter((each, i) => defined.findIndex(({ symbol }) => symbol === each.symbol) === i);
  const { parent, name } = first.symbol;
  const all =
    parent && isClass(parent)
      ? definedOutside(engine, parent, name)
      : (namespacesOf(engine).everywhere(file, name).get(namespaceOf(parent)) ?? NONE);
  const definitions = all.filter((each) => isClass(each) && !each.is(Flag.Implicit) && !isSpecialisation(each));
  const shared = definitions.filter((each) => !isInternal(each));
  const nearest = nearestTo(first.symbol.file.path, shared.length > 0 ? shared : definitions);
  return nearest.length > 0 ? nearest.map((symbol) => ({ ...first, symbol })) : [first];
}

/** Macros are apart from all scopes. One with parameters stands only for a call. */
export const macrosAmong = (symbols: readonly CodeSymbol[], { usage }: Lookup): CodeSymbol[] =>
  symbols.filter((symbol) => isMacro(symbol) && (usage !== 'qualifier' || symbol.kind !== 'macro'));
