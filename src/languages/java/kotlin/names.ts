// What a name means that is not called: a type, a property, an object, or a function after `::`.
import { isTypeKind, type MemberExpr } from '../../../facts/model.js';
import {
  UNKNOWN,
  asClass,
  isUnknown,
  union,
  fromMembers,
  isPosition,
  isTypeScope,
  membersIn,
  withoutClass,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Lookup,
  type Member,
  type NameUsage,
  type Rules,
  type Value,
} from '../../../resolve/rules.js';
import { asMember } from '../../../resolve/strategies/members.js';
import { extensionPropertyOf, localsNamed, onReceiver, visibleExtensions } from './extensions.js';
import { levelsInFile } from './file-scope.js';
import { componentOf, declaredMembersOf, isHiddenIn, isStatic, propertyOf } from './members.js';
import { extensionsNamed } from './packages.js';
import { POSSIBLE_RECEIVER, asValue, hasUnknownReceiver, receiverOf, receiversIn } from './receivers.js';
import { companionOf, isExtension, isFunction, isProperty, isTopLevel } from './symbols.js';

/** The first names of libraries' packages, which need no import: `java.io.File(path)`. */
const PACKAGE_ROOTS = new Set(['java', 'javax', 'jakarta', 'kotlin', 'kotlinx', 'android', 'androidx', 'com', 'org']);

const isType = ({ symbol }: Member) => isTypeKind(symbol.kind);

function typeNamed(engine: Engine, file: CodeFile, start: CodeSymbol | undefined, lookup: Lookup): Value | undefined {
  const { types } = engine;
  const { name } = lookup;
  for (let scope = start; scope && scope.kind !== 'namespace'; scope = scope.parent) {
    const holders = isTypeScope(scope) && scope.kind !== 'type' ? [scope, companionOf(scope) ?? []].flat() : [];
    const found =
      typeParameterOf(engine, scope, name) ??
      fromMembers(file.childrenNamed(scope.index, name).map(asMember).filter(isType)) ??
      fromMembers(
        holders
          .flatMap((each) => declaredMembersOf(engine, file, asClass(types.ownType(each)), name, 'type'))
          .filter(isType),
      );
    if (found) return found;
  }
  return firstInFile(levelsInFile(engine, file, name, true), [isType]);
}

/** From the first level that has any, the members that pass the first test that any passes. */
function firstInFile(levels: readonly Value[], tests: readonly ((member: Member) => boolean)[]): Value | undefined {
  for (const level of levels) {
    if (level.kind !== 'declared') return level;
    const found = tests.map((test) => level.members.filter(test)).find(({ length }) => length > 0);
    if (found) return fromMembers(found);
  }
  return undefined;
}

/** A property of an implicit receiver, or an extension property on one. */
function propertyInScope(
  engine: Engine,
  file: CodeFile,
  scope: CodeSymbol | undefined,
  name: string,
): Value | undefined {
  const extensions = visibleExtensions(engine, file, scope, name, 'value');
  for (const receiver of receiversIn(engine, scope)) {
    const isOffered = (member: Member) =>
      !isHiddenIn(file, member) && (receiver.kind !== 'class' || isStatic(member.symbol));
    const own = fromMembers(propertyOf(engine, file, receiver, name).filter(isOffered));
    const takesExtensions = extensions.length > 0 && receiver.kind !== 'class' && receiver !== POSSIBLE_RECEIVER;
    const found = own ?? (takesExtensions ? extensionPropertyOf(engine, file, extensions, receiver) : undefined);
    if (found) return found;
  }
  return undefined;
}

function valueNamed(engine: Engine, file: CodeFile, scope: CodeSymbol | undefined, name: string): Value | undefined {
  const isValue = ({ symbol }: Member) => (isProperty(symbol) && !isExtension(symbol)) || symbol.kind === 'variant';
  return (
    fromMembers(localsNamed(scope, name).flat().filter(isType).slice(0, 1)) ??
    propertyInScope(engine, file, scope, name) ??
    firstInFile(levelsInFile(engine, file, name), [isValue, isType])
  );
}

/** By the name alone. A call goes on to choose by its arguments. */
function functionNamed(engine: Engine, file: CodeFile, scope: CodeSymbol | undefined, name: string): Value | undefined {
  const ofReceivers = receiversIn(engine, scope).map((each) => declaredMembersOf(engine, file, each, name, 'callee'));
  const levels = [...localsNamed(scope, name), ...ofReceivers, ...levelsInFile(engine, file, name).map(membersIn)];
  return fromMembers(
    levels.map((level) => level.filter(({ symbol }) => isFunction(symbol))).find(({ length }) => length > 0) ?? [],
  );
}

/** What `object.name` means where the type of `object` declares no such property. */
function addedMember(engine: Engine, file: CodeFile, receiver: Value, name: string): Value | undefined {
  // A member does not say in which class it is used, so those of any class in its file count.
  const inFile = file.named(name).filter((each) => each.kind === 'field' && isExtension(each));
  const levels = [inFile.map(asMember), ...visibleExtensions(engine, file, undefined, name, 'value')];
  return extensionPropertyOf(engine, file, levels, asValue(engine, receiver));
}

/** `Order::describe` and `order::describe`, for an extension. */
function extensionReference(engine: Engine, file: CodeFile, receiver: Value, name: string): Value | undefined {
  const held = withoutClass(receiver);
  if (held.kind !== 'instance' && held.kind !== 'variable') return undefined;
  const levels = visibleExtensions(engine, file, undefined, name, 'callee');
  return fromMembers(
    levels.map((level) => onReceiver(engine, file, level, held)).find(({ length }) => length > 0) ?? [],
  );
}

function memberAsSeen(
  engine: Engine,
  file: CodeFile,
  { object, name }: MemberExpr,
  usage: NameUsage,
  found: Value,
): Value {
  if (usage === 'type' || (usage === 'callee' && found.kind === 'declared')) return found;
  const receiver = receiverOf(engine, file, object);
  if (isPosition(name)) return componentOf(engine, file, receiver, Number(name)) ?? found;
  if (
    name === 'entries' &&
    receiver.kind === 'class' &&
    receiver.of.kind === 'instance' &&
    receiver.of.symbol.kind === 'enum'
  )
    return engine.standard.instanceOf(file.language, 'List', [receiver.of]);
  const own = object.kind === 'super' ? membersIn(found) : propertyOf(engine, file, receiver, name);
  const visible = fromMembers(own.filter((member) => !isHiddenIn(file, member)));
  if (visible) return found.kind === 'union' && isUnknown(found) ? union([visible, UNKNOWN]) : visible;
  const added = addedMember(engine, file, receiver, name);
  if (added ?? found.kind === 'declared') return added ?? found;
  // One that another file's class declares is in scope only in that class, its subclasses and their lambdas.
  const mayBeInherited = extensionsNamed(engine, file.language, name).some(
    (each) => isProperty(each) && !isTopLevel(each),
  );
  return mayBeInherited
    ? UNKNOWN
    : ((usage === 'value' ? extensionReference(engine, file, receiver, name) : undefined) ?? found);
}

export const nameRules = {
  memberAsSeen,

  lookUpName(engine, file, index, lookup) {
    const { name, usage } = lookup;
    const scope = file.symbolAt(index);
    if (usage === 'type') return typeNamed(engine, file, scope, lookup);
    if (usage === 'qualifier' && isTypeParameter(engine, scope, name)) return typeNamed(engine, file, scope, lookup);
    const value = valueNamed(engine, file, scope, name);
    return value ?? (usage === 'qualifier' ? undefined : functionNamed(engine, file, scope, name));
  },

  // In a lambda whose receiver is not known, a name that nothing declares may be a member of any type.
  lookUpUndeclared(engine, file, scope, { name, usage }) {
    const { modules } = engine;
    if (usage === 'type' || /^\p{Lu}/u.test(name)) return undefined;
    const isPackage = usage === 'qualifier' && (PACKAGE_ROOTS.has(name) || modules.hasNamespace(file.language, name));
    if (isPackage) return modules.locate(file, name);
    return hasUnknownReceiver(engine, file.symbolAt(scope)) ? UNKNOWN : undefined;
  },
} satisfies Partial<Rules>;

/** A property may have some too: `val <T> List<T>.second: T`. */
function typeParameterOf({ types }: Engine, scope: CodeSymbol, name: string): Value | undefined {
  const generic = scope.declaration.generics.find((each) => each.name === name);
  return generic && asClass(types.variable(scope, generic));
}

function isTypeParameter(engine: Engine, start: CodeSymbol | undefined, name: string): boolean {
  for (let scope = start; scope; scope = scope.parent) if (typeParameterOf(engine, scope, name)) return true;
  return false;
}
