// How well an argument converts to a parameter, in the ranks of C++: exact, promoted, converted, and by a constructor.
import { NONE } from '../../base/collections.js';
import { ParameterFlag } from '../../facts/model.js';
import {
  NO_CONVERSION,
  Rank,
  UNKNOWN,
  allOf,
  certainly,
  hasSameHead,
  perhaps,
  standardNameOf,
  typeNameOf,
  type Conversion,
  type ConversionQuestion,
  type Engine,
  type Instance,
  type Value,
} from '../../resolve/rules.js';
import { CONST, EXPLICIT, NULL_POINTER, POINTER } from './extract/marks.js';
import { isMarked, isScopedEnum } from './symbols.js';

const PROMOTION = Rank.Step;
const CONVERSION = 2 * Rank.Step;
const TO_BOOLEAN = 4 * Rank.Step;
const BY_CLASS = Rank.Boxing;
const ADDS_CONST = 0.1;

const ARITHMETIC =
  /^(?:(?:unsigned )?(?:long )?(?:char|short|int|long|double)|float|bool|u?int\w+_t|s?size_t|ptrdiff_t|off_t|time_t|w?char\d*_t)$/;

/** What the standard names stand for on most 64-bit systems. */
const USUAL_TYPES = new Map([
  ...Object.entries({ int8_t: 'char', int16_t: 'short', int32_t: 'int', int64_t: 'long' }).flatMap(
    ([name, type]): [string, string][] => [
      [name, type],
      [`u${name}`, `unsigned ${type}`],
    ],
  ),
  ...Object.entries({
    size_t: 'unsigned long',
    uintptr_t: 'unsigned long',
    ssize_t: 'long',
    ptrdiff_t: 'long',
    intptr_t: 'long',
  }),
]);

export function arithmeticNameOf(value: Value): string | undefined {
  const name = value.kind === 'external' ? value.typeName : '';
  return ARITHMETIC.test(name) ? (USUAL_TYPES.get(name) ?? name) : undefined;
}

export const pointeeOf = (value: Value): Value | undefined =>
  value.kind === 'instance' && standardNameOf(value) === POINTER ? (value.args[0] ?? UNKNOWN) : undefined;

export const isConstant = (value: Value): boolean => value.kind === 'instance' && value.associated?.has(CONST) === true;

const isNamed = (value: Value) =>
  value.kind === 'instance' || value.kind === 'nothing' || (value.kind === 'external' && value.typeName !== '');

/** A library's name for a type may stand for any other of a library. */
const isOpaque = (value: Value) =>
  value.kind === 'external' &&
  !arithmeticNameOf(value) &&
  value.typeName !== NULL_POINTER &&
  value.typeName !== 'va_list';

const isWorkspaceType = (value: Value): value is Instance => value.kind === 'instance' && !value.symbol.file.isStandard;

/** False only for types that are known to differ. */
export function mayBeSameType(a: Value, b: Value): boolean {
  if (!isNamed(a) || !isNamed(b)) return true;
  if (a.kind === 'instance' && b.kind === 'instance')
    return a.symbol.name === b.symbol.name && a.args.every((arg, i) => mayBeSameType(arg, b.args[i] ?? UNKNOWN));
  if (isOpaque(a) || isOpaque(b)) return typeNameOf(a) === typeNameOf(b) || ![a, b].some(isWorkspaceType);
  return a.kind === b.kind && arithmeticNameOf(a) === arithmeticNameOf(b);
}

export function convert(engine: Engine, { file, value, type }: ConversionQuestion, mayConstruct = true): Conversion {
  if (value.kind === 'variable' && !('bounds' in value.key))
    return convert(engine, { file, value: engine.types.ownType(value.owner), type }, mayConstruct);
  if (type.kind === 'variable') return certainly(hasSameHead(value, type) ? Rank.Exact : Rank.TypeParameter);
  if (value.kind === 'declared' || value.kind === 'signature') return toFunction(engine, value, type);
  if (!isNamed(value)) return perhaps(Rank.Exact);
  if (type.kind === 'signature') return typeNameOf(value) === NULL_POINTER ? certainly(CONVERSION) : NO_CONVERSION;
  if (!isNamed(type)) return perhaps(Rank.Hidden);
  const standard = standardConversion(engine, value, type);
  if (standard.applies === 'yes' || !mayConstruct) return standard;
  const byClass = [
    ...constructorsOf(engine, type).map((parameter) => ({ file, value, type: parameter })),
    ...conversionsOf(engine, value).map((result) => ({ file, value: result, type })),
  ]
    .map((question) => convert(engine, question, false))
    .reduce((best, each) => (each.applies === 'yes' || best.applies === 'no' ? each : best), NO_CONVERSION);
  return byClass.applies === 'no' || (byClass.applies === 'unknown' && standard.applies === 'unknown')
    ? standard
    : allOf([byClass], BY_CLASS);
}

function standardConversion(engine: Engine, value: Value, type: Value): Conversion {
  const [from, to] = [arithmeticNameOf(value), arithmeticNameOf(type)];
  if (from && to) {
    const isPromotion = to === 'int' ? /char|short|bool/.test(from) : from === 'float' && to === 'double';
    return certainly(from === to ? Rank.Exact : isPromotion ? PROMOTION : CONVERSION);
  }
  const [held, wanted] = [pointeeOf(value), pointeeOf(type)];
  if (held && wanted) return betweenPointers(engine, held, wanted);
  if (wanted && typeNameOf(value) === NULL_POINTER) return certainly(CONVERSION);
  if (held && to === 'bool') return certainly(TO_BOOLEAN);
  if (to && value.kind === 'instance' && value.symbol.kind === 'enum')
    return isScopedEnum(value.symbol.declaration) ? NO_CONVERSION : certainly(to === 'int' ? PROMOTION : CONVERSION);
  return toBase(engine, value, type);
}

function betweenPointers(engine: Engine, held: Value, wanted: Value): Conversion {
  if (wanted.kind === 'nothing') return certainly(held.kind === 'nothing' ? Rank.Exact : CONVERSION + PROMOTION);
  if (wanted.kind === 'variable') return certainly(Rank.TypeArguments);
  const own = held.kind === 'variable' && !('bounds' in held.key) ? engine.types.ownType(held.owner) : held;
  if (!isNamed(own) || !isNamed(wanted)) return perhaps(Rank.Exact);
  if (isConstant(own) && wanted.kind === 'instance' && !isConstant(wanted)) return NO_CONVERSION;
  const toType = toBase(engine, own, wanted);
  return allOf([toType], toType.rank + (isConstant(wanted) && !isConstant(own) ? ADDS_CONST : 0));
}

function toBase(engine: Engine, value: Value, type: Value): Conversion {
  const types = value.kind === 'instance' ? engine.hierarchy.selfAndSupertypes(value) : [value];
  const isSame = (each: Value) => hasSameHead(each, type) || (arithmeticNameOf(each) ?? '') === arithmeticNameOf(type);
  const steps = types.findIndex(isSame);
  const same = types[steps];
  if (same && mayBeSameType(same, type)) {
    const isGeneric = type.kind === 'instance' && type.args.some(({ kind }) => kind === 'variable');
    return certainly((steps > 0 ? CONVERSION + steps * ADDS_CONST : Rank.Exact) + (isGeneric ? Rank.TypeArguments : 0));
  }
  // `unique_ptr<Dog>` is a `unique_ptr<Animal>`.
  if (same?.kind === 'instance' && same.symbol.file.isStandard && standardNameOf(same)?.endsWith('_ptr'))
    return perhaps(BY_CLASS);
  if (isWorkspaceType(type)) return types.some((each) => !isNamed(each)) ? perhaps(Rank.Hidden) : NO_CONVERSION;
  return isOpaque(type) || types.some((each) => isOpaque(each) || !isNamed(each))
    ? perhaps(Rank.Hidden)
    : NO_CONVERSION;
}

/** What each constructor takes that makes the type from one value without being named. */
function constructorsOf({ types }: Engine, type: Value): readonly Value[] {
  if (type.kind !== 'instance') return NONE;
  const { file, index, name } = type.symbol;
  return file.childrenNamed(index, name).flatMap((constructor) => {
    const [first, second] = constructor.declaration.parameters;
    const takesOne = first && (!second || second.flags & (ParameterFlag.Optional | ParameterFlag.Rest));
    return takesOne && !isMarked(constructor, EXPLICIT)
      ? [types.substitute(types.of(file, first.type), types.bindingsOf(type))]
      : [];
  });
}

/** What each `operator T()` of a value gives. */
function conversionsOf({ types }: Engine, value: Value): readonly Value[] {
  if (value.kind !== 'instance') return NONE;
  const { file, index } = value.symbol;
  return file
    .childrenOf(index)
    .filter((each) => each.name.startsWith('operator ') && !isMarked(each, EXPLICIT))
    .map(({ declaration }) => types.substitute(types.of(file, declaration.type), types.bindingsOf(value)));
}

function toFunction({ calls }: Engine, value: Value, type: Value): Conversion {
  const wanted = calls.parameterCountOf(type);
  if (wanted === undefined)
    return arithmeticNameOf(type) || standardNameOf(type) ? NO_CONVERSION : perhaps(Rank.Hidden);
  const isOverloaded = value.kind === 'declared' && value.members.length > 1;
  return isOverloaded || calls.parameterCountOf(value) === wanted ? certainly(Rank.Exact) : NO_CONVERSION;
}
