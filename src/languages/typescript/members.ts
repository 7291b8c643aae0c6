// What `value.name` means, beyond what the dynamic languages share.
import { FILE_SCOPE } from '../../facts/model.js';
import {
  UNKNOWN,
  alternativesOf,
  instance,
  isCallable,
  isDefinite,
  membersIn,
  standardNameOf,
  unknownFrom,
  withType,
  type Access,
  type Engine,
  type Lookup,
  type Value,
} from '../../resolve/rules.js';
import { dynamicRules } from '../../resolve/strategies/dynamic.js';
import { Mapping, isMapped } from './computed/mapping.js';
import { INDEX_MEMBER } from './extract/type-operators.js';

export function findMember(engine: Engine, value: Value, lookup: Lookup, access: Access): Value | undefined {
  if (value.kind === 'computed' && isMapped(value))
    return engine.memo.computation(() => new Mapping(engine, value).find(lookup), UNKNOWN);
  const found =
    findBuiltInMember(engine, value, lookup, access) ??
    (value.kind === 'intersection' ? inAllOf(engine, value.items, lookup, access) : undefined) ??
    dynamicRules.findMember(engine, value, lookup, access);
  const indexed =
    !found || found.kind === 'external' ? throughIndexSignature(engine, value, lookup, access) : undefined;
  if (indexed) return indexed;
  // A library's `Selectable<Order>` or `infer<typeof schema>` may have the very members of its argument.
  const mayBeMapped =
    value.kind === 'external' ||
    (value.kind === 'instance' && value.symbol.kind !== 'class' && !value.symbol.file.isStandard);
  return mayBeMapped && found?.kind === 'external' && found.args.length > 0 ? unknownFrom(found.origin) : found;
}

/** In `{ input: A } & { input: B }`, `input` is an `A & B`. */
function inAllOf(
  { members, expressions }: Engine,
  types: readonly Value[],
  lookup: Lookup,
  access: Access,
): Value | undefined {
  const found = types.flatMap((type) => members.continueIn(type, lookup, access) ?? []);
  const definite = found.filter((each) => alternativesOf(each).some(isDefinite));
  const isIndexed = (each: Value) => membersIn(each).some(({ isUndeclared }) => isUndeclared);
  const [first, ...others] = definite.length > 0 ? definite : found.filter(isIndexed);
  const isField = (each: Value) => membersIn(each).every(({ symbol, type }) => type ?? !isCallable(symbol));
  if (!first)
    return (
      found.find(({ kind }) => kind === 'unknown') ?? found.find(({ kind }) => kind === 'declared') ?? found.at(-1)
    );
  if (others.length === 0 || !isField(first)) return first;
  const intersect = (): Value => {
    const all = [first, ...others].map((each) => expressions.typeOfDeclarations(each));
    const [only = UNKNOWN, ...rest] = all.filter(({ kind }) => kind !== 'unknown');
    return rest.length === 0 || standardNameOf(only) ? only : { kind: 'intersection', items: [only, ...rest] };
  };
  return { kind: 'declared', members: withType(membersIn(first), intersect) };
}

/** Any object passes as a `Record<string, Order>`, so this gives a member its type but does not say which one it is. */
function throughIndexSignature(
  { declaredMembers, hierarchy }: Engine,
  value: Value,
  { name }: Lookup,
  access: Access,
): Value | undefined {
  if (value.kind !== 'instance' || name.startsWith('__') || access.receiver.kind === 'class') return undefined;
  const shapes = hierarchy.selfAndSupertypes(value).filter((each) => (standardNameOf(each) ?? 'Record') === 'Record');
  const found = declaredMembers.inFirstOf(shapes, { name: INDEX_MEMBER, usage: 'value' }, access);
  return found && { kind: 'declared', members: found.members.map((member) => ({ ...member, isUndeclared: true })) };
}

/** `module.exports`, and what every function and class has. */
function findBuiltInMember(
  { modules, calls }: Engine,
  value: Value,
  { name }: Lookup,
  access: Access,
): Value | undefined {
  const { file } = access;
  if (value.kind === 'external')
    return file && name === 'exports' && value.origin === 'module' ? modules.around(file, FILE_SCOPE) : undefined;
  if (name === 'prototype' && access.receiver.kind === 'class') return access.receiver.of;
  if (value.kind !== 'declared' && value.kind !== 'signature') return undefined;
  const returning = (result: Value): Value => ({ kind: 'signature', parameters: [], result });
  if (name === 'bind') return returning(value);
  if (name === 'call' || name === 'apply') return returning(calls.signatureOf(value)?.result ?? UNKNOWN);
  const [constructor] = name === 'prototype' ? membersIn(value) : [];
  return constructor && instance(constructor.symbol);
}
