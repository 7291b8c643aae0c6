// What `value.name` means where a class attribute is not what an instance holds.
import { Flag } from '../../facts/model.js';
import {
  UNKNOWN,
  alternativesOf,
  mapAlternatives,
  membersIn,
  variablesIn,
  withType,
  type Access,
  type Engine,
  type Lookup,
  type Member,
  type Value,
} from '../../resolve/rules.js';
import { dynamicRules } from '../../resolve/strategies/dynamic.js';
import { djangoMember } from './django/members.js';

export function findMember(engine: Engine, value: Value, lookup: Lookup, access: Access): Value | undefined {
  const found = djangoMember(engine, value, lookup, access, dynamicRules.findMember(engine, value, lookup, access));
  const members = value.kind === 'instance' && found?.kind === 'declared' ? found.members : [];
  const isAttribute = ({ symbol, type }: Member) => symbol.kind === 'field' && !type && !symbol.file.isStandard;
  const attribute = members.every(isAttribute) ? members.find(({ symbol }) => !symbol.is(Flag.Implicit)) : undefined;
  if (!attribute) return found;
  const type = () => {
    const written = engine.expressions.typeOfDeclarations({ kind: 'declared', members });
    return mapAlternatives(
      written,
      (each) =>
        throughDescriptor(engine, each, access) ?? (mayBeReplaced(engine, attribute, each, access) ? UNKNOWN : each),
    );
  };
  return { kind: 'declared', members: withType(members, type) };
}

/** `total: Mapped[int]` is an `int` on an instance, since `Mapped.__get__` says so. */
function throughDescriptor(
  { members, types, functions }: Engine,
  type: Value,
  { receiver, self }: Access,
): Value | undefined {
  const getters =
    type.kind === 'instance'
      ? membersIn(members.findDeclared(type, { name: '__get__', usage: 'callee' }) ?? UNKNOWN)
      : [];
  if (getters.length === 0) return undefined;
  // The overload for a class takes `None` as its instance.
  const isForClass = ({ symbol }: Member) =>
    types.of(symbol.file, symbol.declaration.parameters[1]?.type).kind === 'nothing';
  const getter = getters.find((each) => isForClass(each) === (receiver.kind === 'class'));
  if (!getter) return type;
  const result = types.substitute(functions.resultOf(getter.symbol), getter.bindings);
  if (result.kind === 'nothing') return undefined;
  const isOfCaller = variablesIn(self);
  const unbound = variablesIn(result).filter(
    (variable) =>
      variable.owner.kind === 'variable' && !isOfCaller.includes(variable) && !variablesIn(type).includes(variable),
  );
  return types.substitute(result, new Map(unbound.map(({ key }) => [key, UNKNOWN])));
}

/** A library's base class may turn `title = Column(String)` into something else on its instances. */
function mayBeReplaced({ hierarchy }: Engine, { symbol }: Member, type: Value, { receiver }: Access): boolean {
  const { declaration, parent } = symbol;
  if (receiver.kind === 'class' || declaration.type || !parent || !isOfPackage(type)) return false;
  return hierarchy.supertypesOf(parent).some((base) => base.kind !== 'instance' || isOfPackage(base));
}

const isOfPackage = (type: Value) =>
  alternativesOf(type).some((each) => each.kind === 'instance' && each.symbol.file.isInstalled);
