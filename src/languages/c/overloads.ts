// Chooses among the functions that a call's name has led to.
import { flatMap, groupBy } from '../../base/collections.js';
import { Flag, type CallExpr, type Expr, type Parameter } from '../../facts/model.js';
import {
  NO_CONVERSION,
  Rank,
  UNKNOWN,
  allOf,
  certainly,
  isSpread,
  matchArguments,
  membersIn,
  perhaps,
  type ArgumentMatch,
  type CodeFile,
  type Conversion,
  type Engine,
  type Member,
  type OverloadChoice,
  type ScoredOverload,
  type Value,
} from '../../resolve/rules.js';
import { hasOptionalParameter, hasRestParameter } from '../../resolve/strategies/members.js';
import { chooseByArgumentTypes } from '../../resolve/strategies/overloading.js';
import { convert, isConstant, pointeeOf } from './conversions.js';
import { CONST } from './extract/marks.js';
import { overloadKeyOf } from './extract/prototypes.js';
import { definitionsOf } from './parts.js';
import { isC, isFunction, isMarked } from './symbols.js';

/** Breaks a tie between overloads that differ only in `const` or in the sort of a reference. */
const SLIGHTLY_WORSE = 0.05;
const THROUGH_ELLIPSIS = 100;
const NULL_CONSTANT = 2 * Rank.Step;

export function chooseOverload(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  candidates: readonly Member[],
): OverloadChoice {
  const functions = withoutRepeats(candidates.filter(({ symbol }) => isFunction(symbol)));
  const others = candidates.filter(({ symbol }) => !isFunction(symbol));
  const matchAll = (members: readonly Member[]) => members.map((member) => matchArguments(member, call));
  // In C, all that has the name is one function, in the variants that its conditions give it.
  if (isC(file) || functions.length === 0) {
    const matches = matchAll([...functions, ...others]);
    return { matches, isTie: false, applies: matches.some(({ isPossible }) => isPossible) };
  }
  const choice = chooseByArgumentTypes(engine, file, { ...call, typeArgs: [] }, functions, {
    // Only the first arguments of a template need be written.
    isCandidate: ({ member: { symbol } }) =>
      call.kind === 'new' ||
      symbol.kind === 'constructor' ||
      call.typeArgs.length === 0 ||
      symbol.declaration.generics.length > 0 ||
      symbol.declaration.signature.startsWith('template'),
    score: (matches) => matches.map((match) => score(engine, file, call, match)),
    hasConversions: () => true,
  });
  choice.isInherited = false;
  if (choice.matches.some(({ member }) => isConstrained(member))) {
    const rivals = functions.filter(
      (each) => isConstrained(each) && !choice.matches.some(({ member }) => member.symbol === each.symbol),
    );
    choice.runnersUp = [...(choice.runnersUp ?? []), ...matchAll(rivals).filter(({ isPossible }) => isPossible)];
  }
  choice.matches = choice.matches.map((match) => withOwnDefinition(engine, file, match));
  return others.length > 0 ? { ...choice, matches: [...choice.matches, ...matchAll(others)] } : choice;
}

/** Whether a template takes only some types, which is not worked out. */
const isConstrained = ({ symbol }: Member) => /\b(?:enable_if|requires\b)/.test(symbol.declaration.signature);

/** Of a prototype's definitions for several programs, a file that has one is linked with that. */
function withOwnDefinition(engine: Engine, file: CodeFile, match: ArgumentMatch): ArgumentMatch {
  const { symbol } = match.member;
  const definitions =
    symbol.is(Flag.Partial) && file.named(symbol.name).length > 0 ? definitionsOf(engine, symbol) : [];
  const [own, ...others] = definitions.filter((each) => each.file === file);
  const isChosen = own && others.length === 0 && definitions.length > 1 && !own.is(Flag.Conditional);
  return isChosen ? { ...match, member: { ...match.member, symbol: own } } : match;
}

/** A definition that is in sight stands for its prototypes, unless they give default arguments or it may not be built. */
function withoutRepeats(functions: readonly Member[]): readonly Member[] {
  if (functions.length < 2) return functions;
  const keyOf = ({ symbol }: Member) =>
    isC(symbol.file)
      ? ''
      : `${symbol.kind === 'function' ? '' : symbol.parent?.name} ${overloadKeyOf(symbol.declaration)}`;
  const groups = functions.some(({ symbol }) => isC(symbol.file))
    ? [functions]
    : [...groupBy(functions, keyOf).values()];
  return flatMap(groups, (parts) => {
    const prototypes = parts.filter(({ symbol }) => symbol.is(Flag.Partial));
    const withDefaults = prototypes.filter(({ symbol }) => hasOptionalParameter(symbol));
    if (withDefaults.length > 0) return withDefaults;
    const definitions = parts.filter(({ symbol }) => !symbol.is(Flag.Partial));
    return definitions.some(({ symbol }) => !symbol.is(Flag.Conditional)) ? definitions : parts;
  });
}

function score(engine: Engine, file: CodeFile, call: CallExpr, match: ArgumentMatch): ScoredOverload {
  const { types, expressions } = engine;
  const { symbol, bindings } = match.member;
  const written = symbol.kind === 'constructor' ? [] : symbol.declaration.generics.slice(0, call.typeArgs.length);
  const all = new Map([
    ...bindings,
    ...written.map((generic, i) => [generic, types.of(file, call.typeArgs[i])] as const),
  ]);
  const parameterTypes = match.parameters.map((each) => types.substitute(types.of(symbol.file, each?.type), all));
  const conversions = call.args.map((arg, position) => {
    const [parameter, type = UNKNOWN] = [match.parameters[position], parameterTypes[position]];
    if (isSpread(arg) || !parameter) return perhaps(Rank.Exact);
    if (parameter.typeText === '...') return certainly(THROUGH_ELLIPSIS);
    if (arg.kind === 'literal' && arg.text === '0' && pointeeOf(type)) return certainly(NULL_CONSTANT);
    const value = expressions.typeOf(file, arg);
    return allOf([convert(engine, { file, value, type }), bindReference(arg, value, parameter)]);
  });
  const ofShape = certainly(hasRestParameter(symbol) ? SLIGHTLY_WORSE : 0);
  const conversion = allOf([...conversions, ofShape, bindReceiver(engine, file, call, match.member)]);
  return { match, types: parameterTypes, conversions, conversion };
}

/** `Order&&` takes only what has no name, and `Order&` only what has one. */
function bindReference(arg: Expr, value: Value, { typeText }: Parameter): Conversion {
  if (!typeText.endsWith('&')) return certainly(Rank.Exact);
  const hasName = ['local', 'parameter', 'name', 'member', 'index', 'operator', 'self'].includes(arg.kind);
  if (typeText.endsWith('&&')) return certainly(hasName ? 3 * SLIGHTLY_WORSE : Rank.Exact);
  if (/\bconst\b/.test(typeText)) return certainly(isConstant(value) ? Rank.Exact : SLIGHTLY_WORSE);
  if (isConstant(value) || arg.kind === 'literal') return NO_CONVERSION;
  return certainly(hasName ? Rank.Exact : 2 * SLIGHTLY_WORSE);
}

/** Of `at()` and `at() const`, a constant object has only the second, and any other prefers the first. */
function bindReceiver(engine: Engine, file: CodeFile, { callee }: CallExpr, { symbol }: Member): Conversion {
  if (symbol.kind !== 'method' || symbol.is(Flag.Static)) return certainly(Rank.Exact);
  const object =
    callee.kind === 'member'
      ? callee.object
      : callee.kind === 'name'
        ? { kind: 'self' as const, scope: callee.scope }
        : callee;
  return certainly(
    isConstantObject(engine, file, object) === isMarked(symbol, CONST) ? Rank.Exact : SLIGHTLY_WORSE / 2,
  );
}

function isConstantObject(engine: Engine, file: CodeFile, object: Expr): boolean {
  if (isConstant(engine.expressions.typeOf(file, object))) return true;
  if (object.kind === 'member' || object.kind === 'name') {
    // A field is as constant as its object, unless it only refers to something.
    const [field] = membersIn(engine.expressions.lookUp(file, object, 'value'));
    const isHeld = field?.symbol.kind === 'field' && !/&$|\bmutable\b/.test(field.symbol.declaration.typeText);
    return (
      isHeld &&
      isConstantObject(engine, file, object.kind === 'member' ? object.object : { kind: 'self', scope: object.scope })
    );
  }
  if (object.kind === 'index')
    return !pointeeOf(engine.expressions.typeOf(file, object.object)) && isConstantObject(engine, file, object.object);
  let scope = object.kind === 'self' ? file.symbolAt(object.scope) : undefined;
  while (scope && scope.kind !== 'method') scope = scope.parent;
  return scope !== undefined && isMarked(scope, CONST);
}
