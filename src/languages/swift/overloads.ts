// Chooses among functions of one name: by their labels, then by the types of the arguments, then by Swift's preferences.
import { Flag, withoutCall, type CallExpr, type Expr, type Parameter } from '../../facts/model.js';
import {
  NO_CONVERSION,
  UNKNOWN,
  allOf,
  asClass,
  certainly,
  nearestTo,
  perhaps,
  type ArgumentMatch,
  type CodeFile,
  type CodeSymbol,
  type Conversion,
  type Engine,
  type Member,
  type OverloadChoice,
  type Signature,
  type Value,
} from '../../resolve/rules.js';
import { hasRestParameter, parameterTypeOf } from '../../resolve/strategies/members.js';
import { hasDecorator } from '../decorators.js';
import { argumentsOf, isAwaited, matchLabels } from './arguments.js';
import { Fit, convert, convertLiteral, fitOfConstraints, mayBeAnyType } from './conversions.js';
import { ownerKeyOf } from './extensions.js';
import { isConstrained, isRequirement } from './member-choice.js';
import { hasSameShape, isSameType } from './overrides.js';
import { mayHaveUnknownMembers, typesOf } from './supertypes.js';
import { reachOf } from './visibility.js';

interface Scored {
  match: ArgumentMatch;
  /** By argument. */
  types: Value[];
  conversions: Conversion[];
}

type Verdict = 'better' | 'worse' | 'equal' | 'unknown';

/** With `hasRivals`, a function that is not read may be meant, so even a lone candidate must take the arguments' types. */
export function chooseOverload(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  candidates: readonly Member[],
  hasRivals = false,
): OverloadChoice {
  // A function that is kept in a variable has lost its labels.
  const isHeld = ['local', 'parameter', 'either', 'call'].includes(call.callee.kind);
  const areLabelled = ({ kind, name }: Member['symbol']) =>
    kind !== 'closure' && (!isHeld || name === 'callAsFunction');
  const all = candidates.map((member) =>
    matchLabels(member, call, (parameter) => takesClosure(engine, member, parameter), areLabelled(member.symbol)),
  );
  const possible = withoutHidden(
    engine,
    all.filter(({ isPossible }) => isPossible),
  );
  if (possible.length === 0) return { matches: all, isTie: all.length > 1, applies: false };
  if (possible.length === 1 && !hasRivals) return { matches: possible, isTie: false, applies: true };
  const scored = possible.map((match) => score(engine, file, call, match));
  const applying = scored.filter(({ conversions }) => allOf(conversions).applies !== 'no');
  if (applying.length === 0) return { matches: possible, isTie: possible.length > 1, applies: false };
  const beats = (a: Scored, b: Scored) => a !== b && compare(engine, file, call, a, b) === 'better';
  const unbeaten = applying.filter((each) => !applying.some((other) => beats(other, each)));
  const matches = (unbeaten.length > 0 ? unbeaten : applying).map(({ match }) => match);
  const [first] = matches;
  const isVariant = ({ member }: ArgumentMatch) =>
    first !== undefined && member.symbol.is(Flag.Conditional) && hasSameShape(engine, member, first.member);
  if (matches.length === 1 || matches.every(isVariant)) return { matches, isTie: false, applies: true };
  // The standard library's is the likeliest, and says what the call gives.
  const [standard, ...others] = matches.filter(({ member }) => member.symbol.file.isStandard);
  if (!standard || others.length > 0) return { matches, isTie: true, applies: true };
  return { matches: [standard], runnersUp: matches.filter((match) => match !== standard), isTie: false, applies: true };
}

function takesClosure(engine: Engine, member: Member, parameter: Parameter): boolean {
  const type = parameterTypeOf(engine, member, parameter);
  return (
    type.kind === 'signature' || (type.kind === 'external' && /Handler|Block|Callback|Closure/.test(type.typeName))
  );
}

/** A method hides the one that it overrides, and a protocol's requirement the default implementation. */
function withoutHidden(engine: Engine, matches: readonly ArgumentMatch[]): ArgumentMatch[] {
  const hides = ({ member: nearer }: ArgumentMatch, { member }: ArgumentMatch) =>
    (ownerKeyOf(engine, nearer.symbol) !== ownerKeyOf(engine, member.symbol) ||
      isRequirement(nearer) !== isRequirement(member)) &&
    fitOfConstraints(engine, nearer).applies === 'yes' &&
    hasSameShape(engine, nearer, member);
  return matches.filter((match, place) => !matches.slice(0, place).some((nearer) => hides(nearer, match)));
}

function score(engine: Engine, file: CodeFile, call: CallExpr, match: ArgumentMatch): Scored {
  const types = match.parameters.map((parameter) => parameterTypeOf(engine, match.member, parameter));
  const conversions = argumentsOf(call).map((arg, position) =>
    fitOf(
      engine,
      file,
      arg.kind === 'keyword' ? arg.value : arg,
      types[position] ?? UNKNOWN,
      match.parameters[position],
    ),
  );
  return { match, types, conversions };
}

const isOptional = (parameter: Parameter | undefined) => /[?!]$|^Optional</.test(parameter?.typeText ?? '');

function fitOf(engine: Engine, file: CodeFile, arg: Expr, type: Value, parameter: Parameter | undefined): Conversion {
  const { language } = file;
  if (arg.kind === 'literal' && arg.type === 'null') {
    const mayBeNil =
      type.kind !== 'instance' ||
      mayBeAnyType(type) ||
      typesOf(engine, language, type).some(
        (each) => each.kind === 'instance' && each.symbol.name === 'ExpressibleByNilLiteral',
      );
    return isOptional(parameter) ? certainly(Fit.Exact) : mayBeNil ? perhaps(Fit.Supertype) : NO_CONVERSION;
  }
  const closure = arg.kind === 'declaration' ? file.symbolAt(arg.index) : undefined;
  if (closure?.kind === 'closure' && type.kind === 'signature') return fitOfClosure(engine, closure, type);
  const contextual = contextualNameIn(file, arg);
  if (contextual === undefined)
    return convertLiteral(engine, language, arg, engine.expressions.typeOf(file, arg), type);
  // The type of `.red` follows from the choice, so it is only asked whether the parameter's type has a `red`.
  if (contextual === '' || contextual === 'init' || mayBeAnyType(type)) return perhaps(Fit.Exact);
  const found = engine.members.find(asClass(type), { name: contextual, usage: 'value' }, file);
  if (found?.kind === 'declared') return certainly(Fit.Exact);
  return typesOf(engine, language, type).some(mayHaveUnknownMembers) ? perhaps(Fit.Supertype) : NO_CONVERSION;
}

/** What a closure gives can be looked at only if that does not follow from the choice, as its parameters do. */
function fitOfClosure(engine: Engine, closure: CodeSymbol, type: Signature): Conversion {
  const { functions, expressions } = engine;
  const { file, declaration } = closure;
  const ofParameters = convert(engine, file.language, expressions.typeOfSymbol(closure), type);
  const { parameters, value } = declaration;
  const isIndependent =
    declaration.type ??
    (parameters.every((each) => each.type) && !(value && contextualNameIn(file, value) !== undefined));
  const result = isIndependent ? functions.resultOf(closure) : UNKNOWN;
  // A lone statement's value may be dropped, and a result builder makes one of any statements.
  if (type.result.kind === 'nothing')
    return allOf([
      ofParameters,
      result.kind === 'nothing' ? certainly(Fit.Exact) : mayBeAnyType(result) ? perhaps(Fit.Exact) : certainly(Fit.Any),
    ]);
  const ofResult = convert(engine, file.language, result, type.result);
  return allOf([ofParameters, ofResult.applies === 'no' && !declaration.type ? perhaps(Fit.Any) : ofResult]);
}

/** The `red` of `.red.lighter()`. It is empty where the member is only a part of the value, as in `isHot ? .red : .blue`. */
function contextualNameIn(file: CodeFile, arg: Expr): string | undefined {
  if (arg.kind === 'either' || arg.kind === 'tuple' || arg.kind === 'arithmetic')
    return arg.items.some((item) => contextualNameIn(file, item) !== undefined) ? '' : undefined;
  let [start, name] = [arg, ''];
  while (start.kind === 'call' || start.kind === 'member')
    [start, name] = start.kind === 'member' ? [start.object, start.name] : [start.callee, name];
  const context = start.kind === 'type' && start.type.kind === 'typeof' ? start.type.expr : undefined;
  const place = context?.kind === 'local' ? file.facts.local(context.index).value : undefined;
  return place && withoutCall(place).kind === 'expected' ? name : undefined;
}

function compare(engine: Engine, file: CodeFile, call: CallExpr, a: Scored, b: Scored): Verdict {
  const byAwait =
    Number(a.match.member.symbol.is(Flag.Async) === isAwaited(call)) -
    Number(b.match.member.symbol.is(Flag.Async) === isAwaited(call));
  if (byAwait !== 0) return byAwait > 0 ? 'better' : 'worse';
  const verdicts = a.types.map((_, position) => compareAt(engine, file, a, b, position));
  if (verdicts.includes('worse')) return 'worse';
  if (verdicts.includes('unknown')) return 'unknown';
  if (verdicts.includes('better')) return 'better';
  const [own, other] = [preferencesOf(engine, file, a, b), preferencesOf(engine, file, b, a)];
  const place = own.findIndex((each, i) => each !== other[i]);
  return place < 0 ? 'equal' : (own[place] ?? 0) < (other[place] ?? 0) ? 'better' : 'worse';
}

function compareAt(engine: Engine, { language }: CodeFile, a: Scored, b: Scored, position: number): Verdict {
  const [ownType = UNKNOWN, otherType = UNKNOWN] = [a.types[position], b.types[position]];
  const [own = NO_CONVERSION, other = NO_CONVERSION] = [a.conversions[position], b.conversions[position]];
  if (isSameType(engine, ownType, otherType)) return 'equal';
  if (own.applies === 'yes' && own.rank < other.rank) return 'better';
  if (other.applies === 'yes' && other.rank < own.rank) return 'worse';
  if (own.applies !== 'yes' || other.applies !== 'yes') return 'unknown';
  const isNarrower = (from: Value, to: Value) => convert(engine, language, from, to).applies === 'yes';
  const [narrower, wider] = [isNarrower(ownType, otherType), isNarrower(otherType, ownType)];
  return narrower === wider ? 'equal' : narrower ? 'better' : 'worse';
}

/** For overloads that take the arguments equally well, the reasons to prefer one, strongest first. Lower is better. */
function preferencesOf(engine: Engine, file: CodeFile, { match }: Scored, rival: Scored): number[] {
  const { member, defaulted } = match;
  const { symbol } = member;
  const isSure = [member, rival.match.member].every((each) => fitOfConstraints(engine, each).applies === 'yes');
  return [
    hasDecorator(symbol.declaration, '_disfavoredOverload'),
    hasRestParameter(symbol),
    symbol.declaration.generics.length > 0,
    isSure && !isConstrained(member),
    defaulted,
    symbol.file.isStandard,
    reachOf(engine, symbol, file),
    !symbol.is(Flag.Conditional) &&
      hasSameShape(engine, member, rival.match.member) &&
      !nearestTo(file.path, [symbol, rival.match.member.symbol]).includes(symbol),
  ].map(Number);
}
