// How TypeScript and JavaScript differ from the resolver's defaults.
import { FILE_SCOPE } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  hasSameHead,
  instance,
  mapAlternatives,
  membersIn,
  narrowByAssignment,
  standardNameOf,
  union,
  unknownFrom,
  type Access,
  type Engine,
  type Lookup,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { callableThrough, dynamicRules } from '../../resolve/strategies/dynamic.js';
import { describesShape, hasMethodsOf } from '../../resolve/strategies/structural.js';
import { faultRules, needsMoreArguments } from './faults.js';
import { isOptional, typesOfLiteral } from './literal-types.js';
import { nameRules } from './names.js';
import { standardTypes } from './standard-types.js';
import { thisTypeIn } from './this-type.js';

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...dynamicRules,
  ...nameRules,
  ...faultRules,
  standardTypes,
  separateStatics: true,
  callbacksMayIgnoreArguments: true,
  // `super(...)`, and `new this(...)` in a static method
  constructorKeywords: ['super', 'this'],

  // `order['total']` and `Color['Red']` are members.
  typeOfExpression({ expressions, operators }, file, expr) {
    if (expr.kind !== 'index') return undefined;
    return mapAlternatives(expressions.typeOf(file, expr.object), (value) => {
      if (value.kind === 'declared') return value;
      const ofKey = standardNameOf(value) ? undefined : expressions.typeOfKey(value, expr.index);
      return ofKey ?? operators.apply('index', value, file);
    });
  },

  selfTypeIn: thisTypeIn,

  typesOfLiteral,

  // The compiler takes the type of `x` in `f(x = new Order())` from its default.
  typeOfUnannotated({ expressions }, { file }, { value }) {
    const fallback = expressions.typeOf(file, value);
    return fallback.kind === 'instance' ? fallback : UNKNOWN;
  },

  // After `let pet: Cat | Dog = new Dog()`, `pet` is a `Dog`. After `let pet: Animal = new Dog()`, it is not.
  typeAfterAssignment: (engine, written, assigned) =>
    written.kind === 'union' ? narrowByAssignment(engine, written, assigned(), false) : written,

  // `flag ? animal : dog` is an `Animal`.
  joinBranches({ hierarchy }, branches) {
    const isSubtypeOf = (value: Value, other: Value) =>
      other.kind === 'instance' && !hasSameHead(value, other) && hierarchy.asInstanceOf(value, other.symbol);
    const kept = branches.filter((value) => !branches.some((other) => isSubtypeOf(value, other)));
    return union(kept.length ? kept : branches);
  },

  findMember(engine, value, lookup, access) {
    const found =
      findBuiltInMember(engine, value, lookup, access) ?? dynamicRules.findMember(engine, value, lookup, access);
    // Any object passes as a `Record<string, unknown>`.
    if (found?.kind === 'external' && standardNameOf(value) === 'Record') return UNKNOWN;
    // A library's `Selectable<Order>` or `infer<typeof schema>` may have the very members of its argument.
    const mayBeMapped =
      value.kind === 'external' ||
      (value.kind === 'instance' && value.symbol.kind !== 'class' && !value.symbol.file.isStandard);
    return mayBeMapped && found?.kind === 'external' && found.args.length > 0 ? unknownFrom(found.origin) : found;
  },

  // A class implements `interface Saver { save(): void; flush?(): void }` by having a `save`.
  implementsImplicitly: (engine, method, base) =>
    describesShape(base) &&
    !needsMoreArguments(method.symbol, base.symbol) &&
    // A literal that is handed to something else, such as a library, was written for that.
    !(method.owner.kind === 'object' && method.owner.declaration.context) &&
    hasMethodsOf(engine, method.owner, base.owner, isOptional),

  // The extractor's name for the call signature in `interface Handler { (): void }`.
  callableOf: callableThrough('__call'),

  // No argument ever fills the `this` of `function save(this: Order)`.
  bindsReceiver: () => true,

  // `(order as any).secret` reaches a private member.
  mayBeNamedFrom: () => true,

  // The `x` of `x.parse()` may be a module, or an object that holds any function.
  mayFollowUnknownQualifier: () => true,
};

/** No compiler checks JavaScript's arguments. */
export const javaScriptRules: Rules = {
  ...rules,
  typeOfUnannotated: DEFAULT_RULES.typeOfUnannotated,
  mayTakeArguments: () => true,
};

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
