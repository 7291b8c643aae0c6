// What a test or an assignment says about the type of a variable.
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { alternativesOf, hasSameHead, isSame, membersIn, union, type Value } from '../values.js';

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

/** That a value has a member, and with `tag` that the member equals that. */
export interface MemberTest {
  name: string;
  tag: Value | undefined;
}

/** The `x` where `x.kind === 'moved'` or `'speed' in x` holds for one of the tests, or with `negated` for none. */
export function narrowByMembers(engine: Engine, value: Value, tests: readonly MemberTest[], negated: boolean): Value {
  const { members, expressions } = engine;
  const textsOf = (type: Value) => (type.kind === 'instance' ? type.texts : undefined);
  const fits = (type: Value): boolean => {
    if (type.kind === 'unknown' || type.kind === 'external') return true;
    const found = members.findDeclared(type, { name: tests[0]?.name ?? '', usage: 'value' });
    if (tests.some(({ tag }) => !tag)) return negated ? !found || mayBeLeftOut(found) : found !== undefined;
    const own = found && textsOf(expressions.typeOfDeclarations(found));
    const wanted = tests.map(({ tag }) => tag && textsOf(tag));
    if (!own || wanted.some((texts) => texts?.length !== 1)) return true;
    return own.some((text) => wanted.flat().includes(text) !== negated);
  };
  const alternatives = distributed(value);
  const isOneMember = tests.every(({ name }) => name === tests[0]?.name);
  const fitting = alternatives.length > 1 && isOneMember ? alternatives.filter(fits) : [];
  return fitting.length > 0 && fitting.length < alternatives.length ? union(fitting) : value;
}

const mayBeLeftOut = (found: Value) => membersIn(found).some(({ symbol }) => isOptional(symbol));

/** `flush?(): void` */
export const isOptional = ({ name, declaration }: CodeSymbol): boolean => declaration.signature.includes(`${name}?`);

/** The alternatives of a type, where `(A | B) & C` is `A & C` or `B & C`. */
export const distributed = (value: Value): Value[] =>
  alternativesOf(value).flatMap((type) => {
    const choice = type.kind === 'intersection' ? type.items.find(({ kind }) => kind === 'union') : undefined;
    if (!choice || type.kind !== 'intersection') return [type];
    const rest = type.items.filter((item) => item !== choice);
    return alternativesOf(choice).map((each): Value => ({ kind: 'intersection', items: [each, ...rest] }));
  });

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
