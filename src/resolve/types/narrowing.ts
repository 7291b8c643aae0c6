// What a test or an assignment says about the type of a variable.
import type { Engine } from '../engine.js';
import { alternativesOf, hasSameHead, isSame, union, type Value } from '../values.js';

function isKindOf(engine: Engine, value: Value, type: Value): boolean {
  return (
    hasSameHead(value, type) ||
    (type.kind === 'instance' && engine.hierarchy.asInstanceOf(value, type.symbol) !== undefined)
  );
}

/** The `x` inside `if (x instanceof Order) { ... }`. */
export function narrowTo(engine: Engine, value: Value, type: Value): Value {
  if (type.kind === 'unknown') return value;
  return union(
    alternativesOf(type).flatMap((wanted) => {
      const matching = alternativesOf(value).filter((each) => isKindOf(engine, each, wanted));
      if (matching.length) return matching;
      const isUnrelated = (value.kind === 'instance' || value.kind === 'variable') && !isKindOf(engine, wanted, value);
      return [isUnrelated ? { kind: 'intersection', items: [wanted, value] } : wanted];
    }),
  );
}

/** The `x` in the `else` branch of that. */
export function narrowAway(engine: Engine, value: Value, type: Value): Value {
  const rest = alternativesOf(value).filter(
    (each) => each.kind === 'unknown' || !alternativesOf(type).some((other) => isKindOf(engine, each, other)),
  );
  return rest.length ? union(rest) : value;
}

/** The type of a variable with a declared type, just after `assigned` was put into it. With `toSubtypes`, it may get narrower than any declared alternative. */
export function narrowByAssignment(engine: Engine, declared: Value, assigned: Value, toSubtypes: boolean): Value {
  if (declared.kind === 'unknown' || alternativesOf(assigned).some(({ kind }) => kind !== 'instance')) return declared;
  return union(
    alternativesOf(assigned).map((value) => {
      const fitting = alternativesOf(declared).filter((each) => isKindOf(engine, value, each));
      const isSubtype =
        toSubtypes &&
        !fitting.some((each) => hasSameHead(each, value)) &&
        value.kind === 'instance' &&
        !value.symbol.file.isStandard;
      return isSubtype ? value : fitting.length ? union(fitting) : declared;
    }),
  );
}

/** Fills the `_` of a written `Vec<_>` from what is known of the value. */
export function fillUnknownParts(written: Value, known: Value): Value {
  if (written.kind === 'unknown') return known;
  if (
    written.kind !== 'instance' ||
    known.kind !== 'instance' ||
    written.args.length !== known.args.length ||
    isSame(written, known)
  )
    return written;
  return { ...written, args: written.args.map((arg, i) => fillUnknownParts(arg, known.args[i] ?? arg)) };
}
