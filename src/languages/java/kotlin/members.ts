// The members of a value as Kotlin sees them: with those of companions, and with Java's getters as properties.
import { NONE } from '../../../base/collections.js';
import { Flag, isTypeKind } from '../../../facts/model.js';
import {
  UNKNOWN,
  asClass,
  fromMembers,
  membersIn,
  withType,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Member,
  type NameUsage,
  type Rules,
  type Value,
} from '../../../resolve/rules.js';
import { overloadingRules } from '../../../resolve/strategies/overloading.js';
import { getterNamesOf, propertyNamesOf } from './extract/accessor-names.js';
import { memberOfFileClass } from './packages.js';
import {
  companionOf,
  constructorPropertiesOf,
  isDataClass,
  isExtension,
  isFileClass,
  isJavaName,
  isKotlin,
  isObject,
} from './symbols.js';

export const isStatic = (symbol: CodeSymbol): boolean =>
  symbol.is(Flag.Static) || isTypeKind(symbol.kind) || (symbol.parent !== undefined && isObject(symbol.parent));

/** `Order.create()` means a member of the companion, from Java too. */
export const findMember: Rules['findMember'] = (engine, value, lookup, access) => {
  if (value.kind === 'instance' && isFileClass(value.symbol)) return memberOfFileClass(engine, value.symbol, lookup);
  const found = overloadingRules.findMember(engine, value, lookup, access);
  const companion = value.kind === 'instance' && access.receiver.kind === 'class' && companionOf(value.symbol);
  if (!companion || lookup.usage === 'type') return found;
  const own = membersIn(found ?? UNKNOWN).filter(({ symbol }) => isStatic(symbol));
  const shared = engine.members.findDeclared(asClass(engine.types.ownType(companion)), lookup);
  return shared ? fromMembers([...own, ...membersIn(shared)]) : found;
};

/** All that a value's type declares under a name, extensions included. */
export function declaredMembersOf(
  { members }: Engine,
  file: CodeFile,
  value: Value,
  name: string,
  usage: NameUsage,
): readonly Member[] {
  if (value.kind === 'unknown' || value.kind === 'nothing') return NONE;
  const found =
    value.kind === 'module'
      ? members.ofLookedUp(value, { name, usage }, file)
      : members.find(value, { name, usage }, file);
  return membersIn(found ?? UNKNOWN).filter(({ symbol }) => !isJavaName(symbol));
}

export const isHiddenIn = (file: CodeFile, { symbol }: Member): boolean =>
  symbol.file !== file && symbol.is(Flag.Private);

/** A property, a nested type or an enum entry. Java's getter comes before its field. */
export function propertyOf(engine: Engine, file: CodeFile, value: Value, name: string): readonly Member[] {
  const found = declaredMembersOf(engine, file, value, name, 'value').filter(({ symbol }) => !isExtension(symbol));
  const isMeant = ({ symbol }: Member) => isKotlin(symbol.file) || symbol.is(Flag.Public) || symbol.file.isStandard;
  if (found.some(isMeant) || value.kind === 'class' || value.kind === 'module') return found;
  const getter = getterNamesOf(name)
    .flatMap((each) => declaredMembersOf(engine, file, value, each, 'callee'))
    .find(
      ({ symbol }) => !isKotlin(symbol.file) && !symbol.is(Flag.Static) && symbol.declaration.parameters.length === 0,
    );
  if (!getter) return found;
  return withType([getter], () => engine.types.substitute(engine.functions.resultOf(getter.symbol), getter.bindings));
}

/** `order.total = 1` runs Java's `setTotal`. */
export const memberWrittenThrough: Rules['memberWrittenThrough'] = (engine, file, member) => {
  const { symbol, receiver, type } = member;
  const name = type && symbol.kind === 'method' && symbol.name.replace(/^(?:get|is)/, 'set');
  const setters = name && receiver ? declaredMembersOf(engine, file, receiver, name, 'callee') : NONE;
  return setters.find((each) => each.symbol.declaration.parameters.length === 1) ?? member;
};

/** The names of the properties that Kotlin makes of a Java method. */
export function propertyNamesFor({ file, kind, name, declaration }: CodeSymbol): readonly string[] {
  const isAccessor = kind === 'method' && declaration.parameters.length === (name.startsWith('set') ? 1 : 0);
  return isAccessor && !isKotlin(file) && !(declaration.flags & Flag.Static) ? propertyNamesOf(name) : NONE;
}

/** The type of `b` in `val (a, b) = value`. */
export function componentOf(engine: Engine, file: CodeFile, value: Value, position: number): Value | undefined {
  const { types, expressions, calls } = engine;
  const [type] = value.kind === 'variable' ? types.boundsOf(value) : [value];
  if (type?.kind !== 'instance') return undefined;
  const { symbol } = type;
  const isEntry = symbol.file.isStandard && symbol.name === 'Entry';
  const name = isEntry
    ? ['key', 'value'][position]
    : isDataClass(symbol)
      ? constructorPropertiesOf(symbol)[position]?.name
      : undefined;
  const property = name && fromMembers(propertyOf(engine, file, type, name));
  if (property) return expressions.typeOfDeclarations(property);
  const method = fromMembers(declaredMembersOf(engine, file, type, `component${position + 1}`, 'callee'));
  return method && calls.signatureOf(method)?.result;
}
