// The extensions that a place can see, and which of them take a receiver.
import { NONE, flatMap } from '../../../base/collections.js';
import { Flag } from '../../../facts/model.js';
import {
  NO_CONVERSION,
  Rank,
  TypeArguments,
  UNKNOWN,
  alternativesOf,
  certainly,
  standardNameOf,
  fromMembers,
  isUnknown,
  isUnknownType,
  membersIn,
  perhaps,
  withType,
  type CodeFile,
  type CodeSymbol,
  type Conversion,
  type Engine,
  type Member,
  type Value,
} from '../../../resolve/rules.js';
import { asMember, parameterTypeOf } from '../../../resolve/strategies/members.js';
import { levelsInFile } from './file-scope.js';
import { declaredMembersOf, isHiddenIn } from './members.js';
import { extensionsNamed } from './packages.js';
import { receiversIn } from './receivers.js';
import { isExtension, isFunction, isProperty, isTopLevel } from './symbols.js';

/** What the functions and blocks around a scope declare, innermost first. */
export function localsNamed(scope: CodeSymbol | undefined, name: string): Member[][] {
  const levels: Member[][] = [];
  if (!scope?.file.named(name).some(isLocal)) return levels;
  for (let around: CodeSymbol | undefined = scope; around; around = around.parent) {
    const own = around.file.childrenNamed(around.index, name).filter(isLocal);
    if (own.length > 0) levels.push(own.map(asMember));
  }
  return levels;
}

const isLocal = (symbol: CodeSymbol) => symbol.is(Flag.Local);

/** The extension functions or properties of a name, nearest first. They have no receiver yet. */
export function visibleExtensions(
  engine: Engine,
  file: CodeFile,
  scope: CodeSymbol | undefined,
  name: string,
  usage: 'callee' | 'value',
): Member[][] {
  const hasMembers = extensionsNamed(engine, file.language, name).some((each) => !isTopLevel(each));
  const ofReceivers = hasMembers
    ? receiversIn(engine, scope).map((each) => declaredMembersOf(engine, file, each, name, usage))
    : NONE;
  const isWanted = (member: Member) =>
    (usage === 'callee' ? isFunction : isProperty)(member.symbol) &&
    isExtension(member.symbol) &&
    !isHiddenIn(file, member);
  return [...localsNamed(scope, name), ...ofReceivers, ...levelsInFile(engine, file, name).map(membersIn)]
    .map((level) => level.filter(isWanted))
    .filter((level) => level.length > 0);
}

export const receiverTypeOf = (engine: Engine, member: Member): Value =>
  parameterTypeOf(engine, member, member.symbol.declaration.parameters[0]);

/** `fun <T> T.also(...)` and `fun Any.describe()` */
function takesAnyReceiver(engine: Engine, member: Member): boolean {
  const type = receiverTypeOf(engine, member);
  const bounds = type.kind === 'variable' ? engine.types.boundsOf(type) : [type];
  return bounds.every(
    (bound) => bound.kind === 'instance' && bound.symbol.file.isStandard && bound.symbol.name === 'Object',
  );
}

/** Whether an extension can be called on its `receiver`. */
export function receiverConversionOf(engine: Engine, file: CodeFile, member: Member): Conversion {
  const { symbol, receiver = UNKNOWN } = member;
  const type = receiverTypeOf(engine, member);
  if (takesAnyReceiver(engine, member))
    return { applies: 'yes', rank: type.kind === 'variable' ? Rank.ToRoot - Rank.Step : Rank.ToRoot };
  const known = (isUnknown(receiver) && alternativesOf(receiver).find(({ kind }) => kind !== 'unknown')) || receiver;
  // The stub declares once what the standard library has for arrays and for iterables.
  const isArrayAsList =
    symbol.file.isStandard && standardNameOf(known) === 'Array' && standardNameOf(type) === 'Iterable';
  const conversion = isArrayAsList ? certainly(Rank.Boxing) : engine.conversions.between(file, known, type);
  if (conversion.applies !== 'unknown') return conversion;
  // A library's `map` need not be that of a list, and its result would then be false.
  if (symbol.file.isStandard) return NO_CONVERSION;
  return isUnknownType(receiver) ? perhaps(Rank.Hidden) : conversion;
}

/** Those of some extensions that may take a receiver, with that. */
export const onReceiver = (engine: Engine, file: CodeFile, level: readonly Member[], receiver: Value): Member[] =>
  level
    .map(({ symbol, bindings }) => ({ symbol, bindings, receiver }))
    .filter((member) => receiverConversionOf(engine, file, member).applies !== 'no');

/** The best extension property for a receiver, with the type that it has there. */
export function extensionPropertyOf(
  engine: Engine,
  file: CodeFile,
  levels: readonly (readonly Member[])[],
  receiver: Value,
): Value | undefined {
  const ranked = flatMap(levels, (level) =>
    onReceiver(engine, file, level, receiver)
      .map((member) => ({ member, conversion: receiverConversionOf(engine, file, member) }))
      .sort((a, b) => a.conversion.rank - b.conversion.rank),
  );
  const best = (ranked.find(({ conversion }) => conversion.applies === 'yes') ?? ranked[0])?.member;
  if (!best || (isUnknown(receiver) && !takesAnyReceiver(engine, best))) return undefined;
  return fromMembers(withType([best], () => typeOnReceiver(engine, best, receiver)));
}

/** `val <T> List<T>.second: T` is an `Order` on a `List<Order>`. */
function typeOnReceiver(engine: Engine, member: Member, receiver: Value): Value {
  const { symbol } = member;
  const found = new TypeArguments(engine, new Map(member.bindings), ({ owner }) => owner === symbol);
  found.unify(receiverTypeOf(engine, member), receiver);
  const unbound = symbol.declaration.generics.map((generic) => [generic, UNKNOWN] as const);
  return engine.types.substitute(engine.expressions.typeOfSymbol(symbol), new Map([...unbound, ...found.bindings]));
}
