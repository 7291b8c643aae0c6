// Chooses among the functions of one level by the arguments, the receiver and the lambdas of a call.
import { Flag, ParameterFlag, type CallExpr, type Parameter } from '../../../facts/model.js';
import {
  NO_CONVERSION,
  Rank,
  UNKNOWN,
  allOf,
  certainly,
  matchArguments,
  scoreOverload,
  type ArgumentMatch,
  type CodeFile,
  isSpread,
  membersIn,
  type Signature,
  type Conversion,
  type Engine,
  type Member,
  type OverloadChoice,
  type ScoredOverload,
  type Value,
} from '../../../resolve/rules.js';
import { hasOptionalParameter, hasRestParameter } from '../../../resolve/strategies/members.js';
import { chooseByArgumentTypes } from '../../../resolve/strategies/overloading.js';
import { receiverConversionOf, receiverTypeOf } from './extensions.js';
import { isFunInterface, isKotlin } from './symbols.js';

/** `f(vararg a: Int)` loses to an equal `f(a: Int)`, and `f(a: Int = 0)` to an equal `f()`. */
const REST_RANK = 0.1;
const DEFAULT_RANK = 0.001;

export function chooseOverload(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  candidates: readonly Member[],
): OverloadChoice {
  const choice = chooseByArgumentTypes(engine, file, call, candidates, {
    // An extension, or a function of an outer scope, may take what a nearer one does not.
    mayHaveRivals: () => true,
    score: (matches) => withoutOverridden(engine, matches).map((match) => score(engine, file, call, match)),
  });
  choice.matches = leastGeneric(choice).map((match) =>
    withJoinedArguments(engine, file, call, asOverridden(engine, call, match, candidates)),
  );
  // Overloads that differ only in what the facts leave out, such as `?`, are no variants of one function.
  choice.isTie ||= choice.matches.length > 1 && !choice.matches.every(({ member }) => member.symbol.is(Flag.Partial));
  return choice;
}

/** An override writes no defaults, so it does not look like the function that it hides. */
function withoutOverridden({ inheritance }: Engine, matches: readonly ArgumentMatch[]): readonly ArgumentMatch[] {
  const overriding = matches.map(({ member }) => member.symbol).filter((symbol) => symbol.is(Flag.Override));
  const isOverridden = ({ member: { symbol }, defaulted }: ArgumentMatch) =>
    defaulted === 0 && hasOptionalParameter(symbol) && overriding.some((other) => inheritance.overrides(other, symbol));
  return overriding.length > 0 ? matches.filter((match) => !isOverridden(match)) : matches;
}

/** Of equals, `f(a: Any)` beats `<T> f(a: Any)`. */
function leastGeneric({ matches, isTie }: OverloadChoice): ArgumentMatch[] {
  const countOf = ({ member }: ArgumentMatch) => member.symbol.declaration.generics.length;
  const least = matches.reduce((count, match) => Math.min(count, countOf(match)), Infinity);
  return isTie ? matches : matches.filter((match) => countOf(match) === least);
}

function score(engine: Engine, file: CodeFile, call: CallExpr, match: ArgumentMatch): ScoredOverload {
  const { member, receiverParameter, defaulted, parameters } = match;
  const args = call.args.map((arg) => (arg.kind === 'keyword' ? arg.value : arg));
  const plain = scoreOverload(engine, file, { ...call, args }, match);
  const types = [...plain.types];
  const conversions = plain.conversions.map((conversion, i) => {
    const [arg, type = UNKNOWN] = [args[i], types[i]];
    const isNull = arg?.kind === 'literal' && arg.type === 'null';
    if (isNull && isKotlin(member.symbol.file) && !member.symbol.file.isStandard && excludesNull(type, parameters[i]))
      return NO_CONVERSION;
    const value = engine.expressions.typeOf(file, arg);
    const isRest = ((parameters[i]?.flags ?? 0) & ParameterFlag.Rest) !== 0;
    if (arg && isSpread(arg)) return isRest ? engine.conversions.between(file, value, type) : NO_CONVERSION;
    // `f(items = array)`
    if (isRest && call.args[i]?.kind === 'keyword') return certainly(Rank.Exact);
    // Only `*items` passes an array as all of a `vararg`.
    const isWholeArray = conversion.rank < 0;
    return (
      conversionOfFunction(engine, file, value, type) ??
      (isWholeArray ? engine.conversions.between(file, value, type) : conversion)
    );
  });
  if (receiverParameter) {
    types.push(receiverTypeOf(engine, member));
    conversions.push(receiverConversionOf(engine, file, member));
  }
  const ofShape = certainly(defaulted * DEFAULT_RANK + (hasRestParameter(member.symbol) ? REST_RANK : 0));
  return { match, types, conversions, conversion: allOf([...conversions, ofShape]) };
}

/** A type parameter or an alias may take null without a `?` of its own. */
function excludesNull(type: Value, parameter: Parameter | undefined): boolean {
  const written = parameter?.typeText ?? '?';
  return (
    !written.endsWith('?') &&
    (type.kind === 'signature' ? written.includes('->') : type.kind === 'instance' && !/^\w$/.test(written))
  );
}

/** Undefined unless the value is a lambda or has a function type, and the type takes functions. */
function conversionOfFunction(engine: Engine, file: CodeFile, value: Value, type: Value): Conversion | undefined {
  const lambda = membersIn(value).find(({ symbol }) => symbol.kind === 'closure')?.symbol;
  const mayTakeIt = (lambda || value.kind === 'signature') && (type.kind === 'signature' || type.kind === 'instance');
  const wanted = mayTakeIt ? engine.calls.signatureOf(type) : undefined;
  if (!wanted) return undefined;
  if (type.kind === 'instance' && isKotlin(type.symbol.file) && !isFunInterface(type.symbol)) return NO_CONVERSION;
  const rank = type.kind === 'signature' ? Rank.Exact : Rank.Step;
  const written = lambda?.declaration.parameters.filter(({ flags }) => !(flags & ParameterFlag.Receiver)) ?? [];
  // A lambda without an arrow takes one parameter or none.
  if (written.some(({ flags }) => flags & ParameterFlag.Optional))
    return wanted.parameters.length > 1
      ? NO_CONVERSION
      : certainly(rank + wanted.parameters.length * Rank.TypeArguments);
  const withReceiver = ({ receiver, parameters }: Signature) => (receiver ? [receiver, ...parameters] : parameters);
  const [own, given] =
    value.kind === 'signature'
      ? [withReceiver(value), withReceiver(wanted)]
      : [written.map((each) => engine.types.of(lambda?.file ?? file, each.type)), wanted.parameters];
  const isRefused = (each: Value, i: number) =>
    each.kind === 'instance' && engine.conversions.between(file, each, own[i] ?? UNKNOWN).applies === 'no';
  return own.length !== given.length || given.some(isRefused) ? NO_CONVERSION : certainly(rank);
}

/** An override has the defaults of the function that it overrides, although it may not write them. */
function asOverridden(
  { inheritance }: Engine,
  call: CallExpr,
  match: ArgumentMatch,
  candidates: readonly Member[],
): ArgumentMatch {
  if (match.defaulted === 0 || !match.isPossible) return match;
  const nearer = candidates.find(
    ({ symbol }) => symbol.is(Flag.Override) && inheritance.overrides(symbol, match.member.symbol),
  );
  return nearer ? { ...matchArguments(nearer, call), isPossible: true } : match;
}

/** `listOf(cat, dog)` is a list of what both are. */
function withJoinedArguments(engine: Engine, file: CodeFile, call: CallExpr, match: ArgumentMatch): ArgumentMatch {
  const { member, parameters } = match;
  const rest =
    call.args.length > 1 && call.typeArgs.length === 0
      ? parameters.find((each) => each && each.flags & ParameterFlag.Rest)
      : undefined;
  const type = rest && engine.types.of(member.symbol.file, rest.type);
  if (type?.kind !== 'variable' || type.owner !== member.symbol) return match;
  const items = call.args.filter((_, i) => parameters[i] === rest).map((arg) => engine.expressions.typeOf(file, arg));
  const bindings = new Map([...member.bindings, [type.key, file.rules.joinBranches(engine, items)]]);
  return { ...match, member: { symbol: member.symbol, bindings, receiver: member.receiver } };
}
