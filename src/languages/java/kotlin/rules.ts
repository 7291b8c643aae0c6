// How Kotlin differs from the resolver's defaults. It shares Java's packages, types and supertypes.
import { Flag, calledNameOf, type CallExpr } from '../../../facts/model.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  alternativesOf,
  fromMembers,
  namespaceOf,
  standardNameOf,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Rules,
  type Value,
} from '../../../resolve/rules.js';
import { namespaceRules } from '../../../resolve/strategies/namespaces.js';
import { overloadingRules } from '../../../resolve/strategies/overloading.js';
import { packagesOf } from '../names.js';
import { rules as java } from '../rules.js';
import { callRules } from './calls.js';
import { OPERATOR_NAMES } from './extract/operator-names.js';
import { getterNameOf, getterNamesOf, setterNameOf } from './extract/accessor-names.js';
import { faultRules } from './faults.js';
import { packageOf } from './file-scope.js';
import { findMember, memberWrittenThrough, propertyNamesFor, propertyOf } from './members.js';
import { nameRules } from './names.js';
import { platformRules } from './platforms.js';
import { asValue, selfTypeIn, unknownIfUntyped } from './receivers.js';
import { standardTypes } from './standard-types.js';
import { constructorPropertiesOf, isExtension, isFunction, isJavaName, isTopLevel } from './symbols.js';

const { pathSeparator, lookUpFirstSegment, possibleImportersOf } = namespaceRules(packagesOf);

const ARITHMETIC = new Set(['plus', 'minus', 'times', 'div', 'rem']);
const NUMBERS_BY_WIDTH = ['Integer', 'Long', 'Float', 'Double'];

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...{ pathSeparator, lookUpFirstSegment, possibleImportersOf },
  ...nameRules,
  ...callRules,
  ...platformRules,
  ...faultRules,
  standardTypes,
  findMember,
  memberWrittenThrough,
  selfTypeIn,
  basesOf: java.basesOf,
  joinBranches: overloadingRules.joinBranches,
  hasOverloads: true,
  constructsThroughAliases: true,
  separateFunctionNames: true,
  erasesTypeParameters: true,
  constructorKeywords: ['super', 'this'],

  // In the type `Shape.Circle`, the first name is a type even if a property has it too.
  lookUpType(engine, file, type) {
    const [name = '', ...rest] = type.path;
    const start = rest.length > 0 ? nameRules.lookUpName(engine, file, type.scope, { name, usage: 'type' }) : undefined;
    return engine.types.followPath(file, type, start);
  },

  typeOfExpression(engine, file, expr) {
    const { expressions, types } = engine;
    if (expr.kind === 'call') return typeOfArithmetic(engine, file, expr);
    if (expr.kind === 'name' || expr.kind === 'member')
      return asValue(engine, unknownIfUntyped(expressions.typeOfDeclarations(expressions.lookUp(file, expr, 'value'))));
    if (expr.kind !== 'operator' || expr.operator !== 'instance') return undefined;
    // `Order::class` and `order::class`
    const named = expressions.typeOfDeclarations(expressions.lookUp(file, expr.operand, 'qualifier'));
    return named.kind === 'class' || named.kind === 'module' ? types.instantiate(named) : named;
  },

  // The `it` of `orders.map { run { it.total } }` is the outer lambda's.
  typeOfUnannotated({ functions, calls, expressions }, closure, { value }) {
    const takesNothing = alternativesOf(functions.expectedTypeOf(closure)).some(
      (type) => calls.parameterCountOf(type) === 0,
    );
    return takesNothing ? expressions.typeOf(closure.file, value) : UNKNOWN;
  },

  callableOf: (engine, value) =>
    engine.hierarchy.selfAndSupertypes(value).find(({ kind }) => kind === 'signature') ??
    java.callableOf(engine, value),

  // `Order(total = 1)` and `order.copy(total = 1)` fill a property.
  memberNamedByKeyword(engine, file, call, keyword) {
    const callee = engine.calls.invocationsOf(file, call)[0]?.choice?.matches[0]?.member.symbol;
    const type = callee?.is(Flag.Implicit) ? callee.parent : undefined;
    if (!type || !constructorPropertiesOf(type).some(({ name }) => name === keyword)) return undefined;
    const found = fromMembers(propertyOf(engine, file, engine.types.ownType(type), keyword));
    return found && { found, isRead: false };
  },

  implicitNamesOf(symbol) {
    if (!isFunction(symbol)) return [];
    if (symbol.name === 'invoke' && !isExtension(symbol)) return 'any';
    return [...(ARITHMETIC.has(symbol.name) ? [`${symbol.name}Assign`] : []), ...jvmNamesOf(symbol)];
  },

  namesForForeignSymbol: propertyNamesFor,

  foreignNamesBehind: (name) => [...getterNamesOf(name), setterNameOf(name)],

  accessorNameAfterRename({ name, primary }, newName) {
    const nameFor = [getterNameOf, setterNameOf].find((each) => each(primary.name) === name);
    return nameFor ? nameFor(newName) : name;
  },

  // In `with(order) { ship() }`, the order may be of any type.
  mayBeNamedBare: () => true,

  mayFollowUnknownQualifier: isExtension,

  // What is in no class must be in the file's package, or be imported.
  mayBeNamedFrom(symbol, file) {
    if (!DEFAULT_RULES.mayBeNamedFrom(symbol, file)) return false;
    const home = namespaceOf(symbol);
    const isImported = () =>
      [...file.importsAs(symbol.name), ...file.importsAs('')].some(({ module }) => module === home);
    return !isTopLevel(symbol) || packageOf(file) === home || isImported();
  },

  doubtAboutRename: (_engine, { id, declaration }) =>
    /^(?:\w+ )*operator\b/.test(declaration.signature)
      ? `${id} is an operator, which is called without its name.`
      : undefined,

  // Nothing overrides unmarked.
  mayBeOverride: (_engine, method) => method.is(Flag.Override),

  isImportNeeded: (_engine, _file, { name }) => OPERATOR_NAMES.test(name),
};

/** `count * 1.5` has the wider of the two types. */
function typeOfArithmetic({ expressions, standard }: Engine, file: CodeFile, call: CallExpr): Value | undefined {
  const { callee, args } = call;
  if (callee.kind !== 'member' || args.length !== 1 || !ARITHMETIC.has(calledNameOf(call))) return undefined;
  const [left = -1, right = -1] = [callee.object, args[0]].map((operand) => {
    const name = standardNameOf(expressions.typeOf(file, operand)) ?? '';
    return NUMBERS_BY_WIDTH.indexOf(
      standardTypes.conversions?.[name]?.find((box) => NUMBERS_BY_WIDTH.includes(box)) ?? name,
    );
  });
  return left < 0 ? undefined : standard.instanceOf(file.language, NUMBERS_BY_WIDTH[Math.max(left, right)]);
}

/** What `@JvmName` calls a function. */
function jvmNamesOf({ file, index, declaration }: CodeSymbol): string[] {
  if (declaration.decorators.length === 0) return [];
  return file
    .childrenOf(declaration.parent)
    .flatMap((each) => (isJavaName(each) && each.declaration.primary === index ? each.name : []));
}
