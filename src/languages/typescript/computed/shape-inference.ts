// Infers type arguments by shape: `{ state: S }` takes its `S` from any value that has a `state`.
import {
  TypeArguments,
  UNKNOWN,
  standardNameOf,
  varied,
  type Computed,
  type Engine,
  type Instance,
  type Unify,
  type Value,
} from '../../../resolve/rules.js';
import { CALL_MEMBER, INDEX_MEMBER, TypeOperator } from '../extract/type-operators.js';
import { keysOf, lookUpKeys, stringsOf, textsIn } from './keys.js';
import { Mapping, isMapped } from './mapping.js';
import { Operands } from './operands.js';
import { isPattern, partsOf } from './patterns.js';

export function inferByShape(engine: Engine, type: Instance | Computed, value: Value, next: Unify): void {
  engine.memo.computation(() => {
    if (type.kind === 'instance') return fromMembers(engine, type, value, next);
    if (value.kind === 'computed' && value.type === type.type)
      return type.args.forEach((arg, i) => next(arg, value.args[i]));
    const operands = new Operands(engine, type);
    if (isMapped(type)) return intoMapped(engine, type, operands, value, next);
    if (isPattern(type))
      return partsOf(engine, type, operands, value)?.forEach((part, place) => next(operands.at(place), part));
    if (type.type.operator === TypeOperator.Conditional) for (const place of [2, 3]) next(operands.at(place), value);
  }, undefined);
}

function fromMembers(engine: Engine, type: Instance, value: Value, next: Unify): void {
  const { hierarchy, members, expressions, calls } = engine;
  const { file } = type.symbol;
  const isObject =
    value.kind === 'instance'
      ? !value.symbol.file.isStandard
      : value.kind === 'intersection' || value.kind === 'computed';
  if (!isObject) return;
  const typeIn = (holder: Value, name: string) => {
    const found = members.findDeclared(holder, { name, usage: 'value' });
    return found && expressions.typeOfDeclarations(found);
  };
  const valueOfAny = () => lookUpKeys(engine, file, value, keysOf(engine, file, value));
  if (standardNameOf(type) === 'Record') {
    next(type.args[0] ?? UNKNOWN, () => keysOf(engine, file, value));
    return next(type.args[1] ?? UNKNOWN, valueOfAny);
  }
  if (file.isStandard) return;
  const isLiteral = value.kind === 'instance' && value.symbol.kind === 'object';
  const shapes = hierarchy
    .selfAndSupertypes(type)
    .flatMap((each) => (each.kind === 'instance' ? hierarchy.partsOf(each.symbol) : []));
  // Between two large types, the fields say enough, and the methods lead on to ever more types.
  const declared = shapes
    .flatMap((part) => part.file.childrenOf(part.index))
    .filter(({ name, kind }) => name && (isLiteral || kind === 'field' || kind === 'property' || shapes.length === 1));
  const names = isLiteral ? textsIn(keysOf(engine, file, value)) : declared.map(({ name }) => name);
  for (const name of new Set(names)) {
    const given = members.findDeclared(value, { name, usage: 'value' });
    const wanted = given && name !== CALL_MEMBER && typeIn(type, name);
    if (wanted) next(wanted, () => expressions.typeOfDeclarations(given));
  }
  next(typeIn(type, INDEX_MEMBER) ?? UNKNOWN, valueOfAny);
  const signature = calls.asFunction(value) && calls.signatureOf(type);
  if (signature) next(signature, value);
}

/** `{ [K in keyof S]: Reducer<S[K]> }` takes as its `S` the value with each member as what that reducer holds. */
function intoMapped(engine: Engine, type: Computed, operands: Operands, value: Value, next: Unify): void {
  const { file } = type;
  const mapping = new Mapping(engine, type);
  const target = mapping.keyedType && operands.of(mapping.keyedType);
  if (!target) {
    next(operands.at(1), () => keysOf(engine, file, value));
    return next(
      mapping.keepsTypes ? (mapping.approximated() ?? UNKNOWN) : operands.at(2),
      mapping.keepsTypes ? value : () => lookUpKeys(engine, file, value, keysOf(engine, file, value)),
    );
  }
  if (mapping.keepsTypes) return next(target, value);
  const [parameter, key] = [operands.variableOf(mapping.keyedType), operands.variableOf(type.type.operands[0])];
  if (!next.isUnbound(target) || !parameter || !key) return;
  // With `S` as a `Record<string, K>`, each `S[K]` in the template is just `K`, which can then be looked for.
  const anyKey = stringsOf(engine, file);
  const record = engine.standard.instanceOf(file.language, 'Record', [anyKey, key]);
  const template = operands.at(
    2,
    new Map([
      [parameter.key, record],
      [key.key, anyKey],
    ]),
  );
  const mapType = (member: Value) => {
    const found = new TypeArguments(engine, new Map(), (variable) => variable === key);
    found.unify(template, member);
    return found.bindings.get(key.key) ?? UNKNOWN;
  };
  if (value.kind === 'instance') next(target, varied(value, { mapType }));
  else if (value.kind === 'tuple') next(target, { kind: 'tuple', items: value.items.map(mapType) });
}
