// How Ruby differs from the resolver's defaults.
import { Flag } from '../../facts/model.js';
import { DEFAULT_RULES, UNKNOWN, instance, union, type CodeSymbol, type Rules } from '../../resolve/rules.js';
import { namespaceOf, reopeningsOf } from './ancestors.js';
import { chooseDefinitions, mayBeCalledOnSelf, mayTakeArguments } from './arguments.js';
import { invocationsOf, lookUpFunction, undeclaredFunction } from './calls.js';
import { constantIn, lookUpConstant, lookUpType, undeclaredConstant } from './constant-lookup.js';
import { fullNameOf, isNamedType, partsOfType } from './constants.js';
import { mayBeUsedUnnamed } from './discovery.js';
import { ROOT, isConstantName } from './extract/marks.js';
import { faultRules } from './faults.js';
import { findField, mainFieldOf } from './fields.js';
import { findMethod, isWriter } from './methods.js';
import { overrideRules } from './overrides.js';
import { ENQUEUERS, impliedCallsOf, memberNamedByKeyword } from './rails.js';
import { doubtAboutRename } from './renaming.js';
import { typeOfExpression } from './results.js';
import { selfTypeIn } from './self-type.js';

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...faultRules,
  ...overrideRules,
  standardTypes: { list: 'Array', map: 'Hash', literals: { string: 'String', integer: 'Integer', regex: 'Regexp' } },
  typesAreValues: true,
  hasUnionTypes: true,
  inheritsConstructors: true,
  // `klass.new`, where the class is worked out
  constructorKeywords: ['new'],

  lookUpName: (engine, file, scope, { name }) =>
    name === ROOT || isConstantName(name)
      ? lookUpConstant(engine, file, scope, name)
      : lookUpFunction(engine, file, name),
  lookUpUndeclared: (engine, file, _scope, { name }) =>
    isConstantName(name) ? undeclaredConstant(engine, file, name) : undeclaredFunction(name),
  lookUpType,

  partsOf: partsOfType,
  mainPartsOf: (engine, part) =>
    part.kind === 'field' ? [mainFieldOf(engine, part)] : partsOfType(engine, part).slice(0, 1),
  extensionsOf: (engine, type) =>
    isNamedType(type) ? reopeningsOf(engine, type.file.language, fullNameOf(engine, type)) : [],
  // `extend self` makes a module no subtype of itself.
  basesOf: (engine, part) =>
    engine.hierarchy
      .writtenBasesOf(part)
      .filter((base) => namespaceOf(engine, base)?.name !== namespaceOf(engine, instance(part))?.name),

  findMember(engine, value, lookup, access) {
    const { name } = lookup;
    const { file, receiver } = access;
    if (!file || value.kind === 'union' || value.kind === 'intersection')
      return engine.members.searchByKind(value, lookup, access);
    if (isConstantName(name)) return constantIn(engine, file, value, name);
    if (value.kind !== 'instance' && value.kind !== 'variable' && (value.kind !== 'external' || value.origin === ''))
      return UNKNOWN;
    const on = receiver.kind === 'class' ? { kind: receiver.kind, of: value } : value;
    return (name.startsWith('@') ? findField : findMethod)(engine, file.language, on, name);
  },
  memberNamedByKeyword,

  selfTypeIn,
  typeOfExpression,
  joinBranches: (_engine, branches) => union(branches),

  invocationsOf,
  chooseOverload: chooseDefinitions,
  impliedCallsOf,
  // `subject(:order) { ... }` has two names.
  implicitNamesOf: ({ name, declaration }) =>
    name === 'perform' ? ENQUEUERS : /^subject!?\(/.test(declaration.signature) ? ['subject'] : [],

  mayBeUsedUnnamed,
  doubtAboutRename,
  mayTakeArguments,
  mayTakeValues: mayBeCalledOnSelf,
  // A `def` in a block at the top of a file may be a method of anything, and such a file may itself be run on any object.
  mayFollowUnknownQualifier: () => true,
  mayBeNamedBare: () => true,

  distinctionOf: (symbol) =>
    symbol.kind === 'field' ? '(field)' : (symbol.is(Flag.Static) ? '(class)' : '') + (isOnlySetter(symbol) ? '=' : ''),
};

/** Beside `def total`, an `attr_accessor :total` is left with its setter. */
const isOnlySetter = (symbol: CodeSymbol) =>
  symbol.is(Flag.Setter) ||
  (isWriter(symbol) &&
    symbol.file
      .childrenNamed(symbol.declaration.parent, symbol.name)
      .some((other) => other.kind === 'method' && !other.is(Flag.Setter | Flag.Static)));
