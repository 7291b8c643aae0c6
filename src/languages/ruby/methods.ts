// What a method's name means on a value, and what may be assumed where no ancestor declares it.
import { NONE } from '../../base/collections.js';
import { Flag, isFunctionKind } from '../../facts/model.js';
import {
  UNKNOWN,
  asClass,
  external,
  fromMembers,
  searchFor,
  standardNameOf,
  type CodeFile,
  type CodeSymbol,
  type Declared,
  type Engine,
  type Member,
  type Value,
} from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';
import { hasDecorator } from '../decorators.js';
import { UNKNOWN_ANCESTOR, type Ancestor, type Side } from './ancestors.js';
import { CORE_METHODS, OF_MODULES, OF_OBJECTS, RELATION } from './core-methods.js';
import { isLibraryName } from './libraries.js';
import { Mark, withoutSetterSign } from './extract/marks.js';
import {
  ancestorsOfValue,
  declarationsIn,
  isClassValue,
  mixinOfSelf,
  receiversOf,
  rootAncestorsOf,
} from './receivers.js';
import { instanceIn } from './self-type.js';

/** A library's method, of which nothing is known. */
export const LIBRARY_METHOD: Value = external('');

/** The bases that pass on whatever they do not have. */
const DELEGATING = /^(?:SimpleDelegator|Delegator|BasicObject|Draper::\w+)$/;

/** A library may put any module into its classes, as Rails does with helpers. */
export const mixinMethodsNamed = searchFor(
  'method of a mixin',
  ({ kind }, parent) => isFunctionKind(kind) && parent?.kind === 'mixin',
);

export function isOnSide({ declaration }: CodeSymbol, side: Side): boolean {
  const isStatic = (declaration.flags & Flag.Static) !== 0;
  if (side === 'includer') return hasDecorator(declaration, Mark.ForIncluders);
  return isStatic === (side === 'class') || hasDecorator(declaration, Mark.BothSides);
}

/** `def total=`, or an attribute that can be assigned to. */
export const isWriter = (symbol: CodeSymbol): boolean =>
  symbol.is(Flag.Setter) || hasDecorator(symbol.declaration, Mark.Writable);

/** A member as it is reached from a receiver, which is its `self`. */
export function memberOf(engine: Engine, symbol: CodeSymbol, receiver: Value): Member {
  const self = symbol.parent && instanceIn(engine, symbol.parent);
  const bound = symbol.is(Flag.Static) && receiver.kind === 'class' ? receiver.of : receiver;
  return { symbol, receiver, bindings: new Map(self?.kind === 'variable' ? [[self.key, bound]] : []) };
}

/** The nearest of some ancestors that has the method. `name` ends in `=` for a setter. */
export function nearestMethod(
  engine: Engine,
  language: Language,
  ancestors: readonly Ancestor[],
  name: string,
  receiver: Value,
): Declared | undefined {
  const declaredName = withoutSetterSign(name);
  const isMeant = (symbol: CodeSymbol) => (name === declaredName ? !symbol.is(Flag.Setter) : isWriter(symbol));
  for (const ancestor of ancestors) {
    const namesakes = declarationsIn(engine, language, ancestor, declaredName);
    if (namesakes.length === 0) continue;
    const found = namesakes.filter(
      (each) => isFunctionKind(each.kind) && isOnSide(each, ancestor.side) && isMeant(each),
    );
    // A `def` beside an `attr_accessor` takes its place.
    const written = found.some(({ kind }) => kind !== 'property')
      ? found.filter(({ kind }) => kind !== 'property')
      : found;
    if (written.length > 0) return fromMembers(written.map((symbol) => memberOf(engine, symbol, receiver)));
  }
  return undefined;
}

export const isOfEveryValue = (name: string, receiver: Value): boolean =>
  (isClassValue(receiver) ? OF_MODULES : OF_OBJECTS).has(name);

export function findMethod(engine: Engine, language: Language, receiver: Value, name: string): Value {
  const ancestors = ancestorsOfValue(engine, language, receiver);
  const among = (those: readonly Ancestor[], value = receiver) => nearestMethod(engine, language, those, name, value);
  const onOtherSide = (value: Value) => among(ancestorsOfValue(engine, language, value), value);
  const [model] = receiver.kind === 'instance' && standardNameOf(receiver) === RELATION ? receiver.args : NONE;
  const mixin = mixinOfSelf(receiver);
  return (
    among(ancestors) ??
    // `Order.where(...).paid` calls a scope or a class method.
    (model && onOtherSide(asClass(model))) ??
    // `OrderMailer.receipt(order)` runs the method of an instance.
    (receiver.kind === 'class' && ancestors.some((each) => each.name === 'ActionMailer::Base')
      ? onOtherSide(receiver.of)
      : undefined) ??
    (mixin &&
      (inUsers(engine, mixin, receiver, name, false) ??
        (receiver.kind === 'class' ? undefined : onOtherSide(asClass(receiver))))) ??
    among(rootAncestorsOf(engine, language, isClassValue(receiver))) ??
    undeclaredMethod(engine, language, ancestors, name, receiver)
  );
}

/** In a module, a call on `self` means what the classes that use it have. It is unknown where those differ. */
export function inUsers(
  engine: Engine,
  mixin: CodeSymbol,
  self: Value,
  name: string,
  isSuper: boolean,
): Value | undefined {
  const found = receiversOf(engine, mixin, self.kind === 'class').flatMap(
    ({ receiver, ancestors, place }) =>
      nearestMethod(engine, mixin.file.language, ancestors.slice(isSuper ? place + 1 : 0), name, receiver) ?? [],
  );
  const [first] = found;
  // That a test's class has the method says nothing about the other classes that use a module.
  const isTest = ({ path, language }: CodeFile) => language.isTestPath(path);
  if (first?.members.some(({ symbol }) => isTest(symbol.file)) && !isTest(mixin.file)) return UNKNOWN;
  return found.every(({ members }) => members[0]?.symbol === first?.members[0]?.symbol) ? first : UNKNOWN;
}

export const isOfLibrary = ({ name, type }: Ancestor): boolean => !type || isLibraryName(name);

/** It is a library's only where one is among the ancestors, and nothing suggests that it may be the workspace's. */
export function undeclaredMethod(
  engine: Engine,
  language: Language,
  ancestors: readonly Ancestor[],
  name: string,
  receiver: Value,
): Value {
  if (isOfEveryValue(name, receiver) || ancestors.some((each) => CORE_METHODS.get(each.name)?.has(name)))
    return LIBRARY_METHOD;
  const isOpen = (each: Ancestor) =>
    each === UNKNOWN_ANCESTOR || each.name === 'Object' || DELEGATING.test(each.name) || CORE_METHODS.has(each.name);
  if (mixinOfSelf(receiver) || ancestors.some(isOpen) || !ancestors.some(isOfLibrary)) return UNKNOWN;
  if (receiver.kind === 'external') return LIBRARY_METHOD;
  const mayBeOurs =
    mixinMethodsNamed(engine, language, withoutSetterSign(name)).length > 0 ||
    nearestMethod(engine, language, ancestors, 'method_missing', receiver);
  return mayBeOurs ? UNKNOWN : LIBRARY_METHOD;
}
