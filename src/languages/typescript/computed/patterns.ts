// Takes a value apart as a tuple or template type does, into one part for each of its operands.
import type { Computed, Engine, Value } from '../../../resolve/rules.js';
import { TypeOperator } from '../extract/type-operators.js';
import { stringsOf, textsIn } from './keys.js';
import type { Operands } from './operands.js';

export const isSpreadAt = ({ type }: Computed, place: number): boolean => type.operands[place]?.kind === 'binding';

export const isPattern = ({ type }: Computed): boolean =>
  type.operator === TypeOperator.Tuple || type.operator === TypeOperator.Template;

/** Undefined if the value does not fit. */
export function partsOf(engine: Engine, pattern: Computed, operands: Operands, value: Value): Value[] | undefined {
  if (pattern.type.operator === TypeOperator.Tuple) return partsOfTuple(pattern, value);
  const [text] = textsIn(value);
  const options = pattern.type.operands.map((_, place) => textsIn(operands.at(place)));
  return (text === undefined ? undefined : partsOfText(options, text))?.map((part) =>
    stringsOf(engine, pattern.file, [part]),
  );
}

/** `[First, ...Rest, Last]` */
function partsOfTuple(pattern: Computed, value: Value): Value[] | undefined {
  const { operands } = pattern.type;
  if (value.kind !== 'tuple') return operands.length === 1 ? [value] : undefined;
  const { items } = value;
  const start = operands.findIndex((_, place) => isSpreadAt(pattern, place));
  const end = items.length - (operands.length - start - 1);
  if (end < start) return undefined;
  return [...items.slice(0, start), { kind: 'tuple', items: items.slice(start, end) }, ...items.slice(end)];
}

/** `${infer Table}.${infer Column}`: a hole, which has no options, ends at the first place where the next text follows. */
function partsOfText(options: readonly string[][], text: string): string[] | undefined {
  let at = 0;
  const parts: string[] = [];
  for (const [place, own] of options.entries()) {
    const following = options[place + 1];
    const endsOfHole = () =>
      following?.length === 0 ? [at + 1] : (following?.map((option) => text.indexOf(option, at)) ?? [text.length]);
    const ends = own.length
      ? own.filter((option) => text.startsWith(option, at)).map((option) => at + option.length)
      : endsOfHole();
    const end = ends.find((each) => each >= 0 && each <= text.length);
    if (end === undefined) return undefined;
    parts.push(text.slice(at, end));
    at = end;
  }
  return at === text.length ? parts : undefined;
}
