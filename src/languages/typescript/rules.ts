// How TypeScript and JavaScript differ from the resolver's defaults.
import {
  DEFAULT_RULES,
  UNKNOWN,
  hasSameHead,
  isOptional,
  mapAlternatives,
  narrowByAssignment,
  shapeMembersNamed,
  standardNameOf,
  union,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { callableThrough, dynamicRules } from '../../resolve/strategies/dynamic.js';
import { describesShape, hasMethodsOf } from '../../resolve/strategies/structural.js';
import { boundsOfComputed, computeType } from './computed/evaluation.js';
import { lookUpKeys } from './computed/keys.js';
import { inferByShape } from './computed/shape-inference.js';
import { faultRules, needsMoreArguments } from './faults.js';
import { typesOfLiteral } from './literal-types.js';
import { findMember } from './members.js';
import { nameRules } from './names.js';
import { chooseOverload } from './overloads.js';
import { standardTypes } from './standard-types.js';
import { thisTypeIn } from './this-type.js';
import { CALL_MEMBER } from './extract/type-operators.js';

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...dynamicRules,
  ...nameRules,
  ...faultRules,
  standardTypes,
  separateStatics: true,
  fieldsInheritTypes: false,
  infersFromOuterCall: true,
  // `super(...)`, and `new this(...)` in a static method
  constructorKeywords: ['super', 'this'],

  // `order['total']` and `Color['Red']` are members.
  typeOfExpression(engine, file, expr) {
    const { expressions, operators } = engine;
    if (expr.kind !== 'index') return undefined;
    return mapAlternatives(expressions.typeOf(file, expr.object), (value) => {
      if (value.kind === 'declared') return value;
      const ofKey = standardNameOf(value) ? undefined : expressions.typeOfKey(value, expr.index);
      if (ofKey) return ofKey;
      const key = standardNameOf(value) ? UNKNOWN : expressions.typeOf(file, expr.index);
      return key.kind === 'instance' && key.texts
        ? lookUpKeys(engine, file, value, key)
        : operators.apply('index', value, file);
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

  findMember,

  computeType,

  boundsOfComputed,

  inferByShape,

  chooseOverload,

  // A class implements `interface Saver { save(): void; flush?(): void }` by having a `save`.
  implementsImplicitly: (engine, method, base) =>
    describesShape(base) &&
    !needsMoreArguments(method.symbol, base.symbol) &&
    // A literal that is handed to something else, such as a library, was written for that.
    !(method.owner.kind === 'object' && method.owner.declaration.context) &&
    hasMethodsOf(engine, method.owner, base.owner, isOptional),

  implicitBasesNamed: shapeMembersNamed,

  // `interface Handler { (): void }`
  callableOf: callableThrough(CALL_MEMBER),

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
  fieldsInheritTypes: true,
  typeOfUnannotated: DEFAULT_RULES.typeOfUnannotated,
  mayTakeArguments: () => true,
};
