// Works out what computed types come to. One whose operands still have type parameters waits until those are bound.
import {
  NOTHING,
  TypeArguments,
  UNKNOWN,
  isKnown,
  standardNameOf,
  union,
  variablesIn,
  type Bindings,
  type Computed,
  type Engine,
  type Value,
} from '../../../resolve/rules.js';
import { TypeOperator } from '../extract/type-operators.js';
import { Assignability, type Verdict } from './assignability.js';
import { casesOf, isLiteral, keysOf, lookUpKeys, stringsOf, textsIn } from './keys.js';
import { Mapping, isMapped } from './mapping.js';
import { Operands, isGeneric, isWaiting } from './operands.js';
import { isSpreadAt } from './patterns.js';

/** A template with more strings than this stays a pattern. */
const MAX_TEMPLATE_STRINGS = 500;

export function computeType(engine: Engine, computed: Computed): Value | undefined {
  if (isMapped(computed)) return new Mapping(engine, computed).simplified();
  const operands = new Operands(engine, computed);
  const { file, type } = computed;
  if (type.operator === TypeOperator.Conditional) return conditional(engine, computed, operands, false);
  const values = type.operands.map((_, place) => operands.at(place));
  const [first = UNKNOWN, second = UNKNOWN] = values;
  switch (type.operator) {
    case TypeOperator.KeyOf:
      return isWaiting(first) || (standardNameOf(first) && isGeneric(first)) ? undefined : keysOf(engine, file, first);
    case TypeOperator.Lookup:
      return values.some(isWaiting) ? undefined : lookUpKeys(engine, file, first, second);
    case TypeOperator.Template:
      return values.some(isWaiting) ? undefined : template(engine, computed, values);
    default:
      return values.some((value, place) => isSpreadAt(computed, place) && isWaiting(value))
        ? undefined
        : tuple(engine, computed, values);
  }
}

/** Inside generic code, a type parameter is taken for its bound. */
export function boundsOfComputed(engine: Engine, computed: Computed): Value[] {
  const { file, type } = computed;
  if (isMapped(computed)) return [new Mapping(engine, computed).approximated() ?? []].flat();
  const operands = new Operands(engine, computed);
  if (type.operator === TypeOperator.Conditional) return [conditional(engine, computed, operands, true) ?? UNKNOWN];
  const values = type.operands.map((_, place) => operands.at(place));
  if (type.operator === TypeOperator.Tuple) return [tuple(engine, computed, values)];
  if (type.operator !== TypeOperator.Lookup) return [stringsOf(engine, file)];
  const [of = UNKNOWN, key = UNKNOWN] = values.map((value) =>
    isWaiting(value) ? (engine.types.boundsOf(value)[0] ?? UNKNOWN) : value,
  );
  return [lookUpKeys(engine, file, of, key)];
}

function conditional(engine: Engine, computed: Computed, operands: Operands, isForced: boolean): Value | undefined {
  const [written, , , , ...declared] = computed.type.operands;
  const subject = operands.at(0);
  if (!isForced && (isWaiting(subject) || isGeneric(subject))) return undefined;
  // Not knowing which branch counts still leaves what both have from the other type arguments.
  if (subject.kind === 'unknown' && !computed.args.some(isKnown)) return UNKNOWN;
  const sought = declared.flatMap((each) => operands.variableOf(each) ?? []);
  const decide = (value: Value, rebound: Bindings): Value | undefined => {
    const pattern = operands.at(1, rebound);
    if (!isForced && variablesIn(pattern).some((each) => 'bounds' in each.key && !sought.includes(each)))
      return undefined;
    const found = new TypeArguments(engine, new Map(), (variable) => sought.includes(variable));
    found.keepsLiterals = true;
    found.unify(pattern, value);
    const isTop = written?.kind === 'unknown' && pattern.kind !== 'unknown';
    const verdict: Verdict = isTop ? 'no' : new Assignability(engine, computed.file).between(value, pattern);
    const inferred = new Map([
      ...rebound,
      ...sought.map(({ key }) => [key, found.bindings.get(key) ?? UNKNOWN] as const),
    ]);
    return union([
      verdict === 'no' ? NOTHING : operands.at(2, inferred),
      verdict === 'yes' ? NOTHING : operands.at(3, rebound),
    ]);
  };
  // `T extends A ? B : C` is asked of each alternative of `T`.
  const variable = operands.variableOf(written);
  const cases = variable ? casesOf(subject) : [subject];
  const results = cases.map((each) => decide(each, new Map(variable ? [[variable.key, each]] : [])));
  return results.every((result) => result !== undefined) ? union(results) : undefined;
}

function template(engine: Engine, { file }: Computed, parts: readonly Value[]): Value | undefined {
  if (parts.some(({ kind }) => kind === 'unknown')) return UNKNOWN;
  const count = parts.reduce((product, part) => product * textsIn(part).length, 1);
  if (!parts.every(isLiteral) || count > MAX_TEMPLATE_STRINGS) return undefined;
  const join = (starts: string[], part: Value) => starts.flatMap((start) => textsIn(part).map((text) => start + text));
  return stringsOf(engine, file, parts.reduce(join, ['']));
}

/** With a list of any length spread into it, it is a list. */
function tuple({ operators, standard }: Engine, computed: Computed, values: readonly Value[]): Value {
  const { file } = computed;
  const isFixed = values.every((value, place) => !isSpreadAt(computed, place) || value.kind === 'tuple');
  const items = values.flatMap((value, place) => {
    if (!isSpreadAt(computed, place)) return [value];
    return value.kind === 'tuple' ? value.items : [operators.apply('element', value, file)];
  });
  return isFixed ? { kind: 'tuple', items } : standard.listOf(file.language, union(items));
}
