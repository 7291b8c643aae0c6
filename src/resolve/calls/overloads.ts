// Compares the functions that a call may mean by how well its arguments convert to their parameters.
import { append } from '../../base/collections.js';
import { Flag, ParameterFlag, type CallExpr, type Expr } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import { writtenNameOf, type CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import {
  NO_CONVERSION,
  Rank,
  allOf,
  bestOf,
  certainly,
  isUnknownType,
  perhaps,
  type Conversion,
} from '../types/conversions.js';
import {
  UNKNOWN,
  componentsOf,
  hasSameHead,
  type Bindings,
  type Member,
  type TypeVariable,
  type Value,
} from '../values.js';
import { isSpread, matchArguments, type ArgumentMatch } from './arguments.js';

export interface OverloadChoice {
  /** The best candidates. Several are variants under different conditions, or a tie that could not be broken. */
  matches: ArgumentMatch[];
  isTie: boolean;
  /** Those that lose by the arguments whose types are known, but may win by the others. */
  runnersUp?: ArgumentMatch[];
  /** Whether the arguments can be passed to any of them. */
  applies: boolean;
  /** Set if that rests on types that are not known. */
  isDoubtful?: boolean;
  /** Set if they cannot, and a library's base class may have the method that is meant. */
  isInherited?: boolean;
}

export interface ScoredOverload {
  match: ArgumentMatch;
  /** The types of the parameters that the arguments go to. */
  types: Value[];
  /** For each of those, and for the whole call. */
  conversions: Conversion[];
  conversion: Conversion;
}

/** `f(int...)` is the last resort, and `f(int a = 0)` loses only to an equal `f()`. */
const REST_RANK = 1000;
const DEFAULT_RANK = 0.01;

/**
 * The choice where a name means one function. Its overload signatures are tried in order, and its variants under
 * several conditions all count.
 */
export function chooseSignature(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  candidates: readonly Member[],
  mayApply = (match: ArgumentMatch) => scoreOverload(engine, file, call, match).conversion.applies !== 'no',
): OverloadChoice {
  const hasSignatures = candidates.some(({ symbol }) => symbol.is(Flag.Bodiless) && symbol.primary !== symbol);
  const members = hasSignatures ? candidates.filter(({ symbol }) => symbol.is(Flag.Bodiless)) : candidates;
  const all = members.map((member) => matchArguments(member, call));
  const possible = all.filter(({ isPossible }) => isPossible);
  if (possible.length === 0) return { matches: all, isTie: false, applies: false };
  if (possible.length === 1 || !hasSignatures) return { matches: possible, isTie: false, applies: true };
  const first = possible.find(mayApply);
  return { matches: first ? [first] : possible.slice(0, 1), isTie: false, applies: true };
}

export function scoreOverload(engine: Engine, file: CodeFile, call: CallExpr, match: ArgumentMatch): ScoredOverload {
  const { conversions, expressions, types, standard } = engine;
  const { symbol } = match.member;
  const bindings = call.typeArgs.length ? withTypeArguments(engine, file, call, match.member) : match.member.bindings;
  const parameterTypes = match.parameters.map((each) => types.substitute(types.of(symbol.file, each?.type), bindings));
  const rest = symbol.declaration.parameters.find(({ flags }) => flags & ParameterFlag.Rest);
  const restCount = match.parameters.filter((parameter) => parameter === rest).length;
  const convert = (arg: Expr, position: number): Conversion => {
    const parameter = match.parameters[position];
    const type = parameterTypes[position] ?? UNKNOWN;
    if (isSpread(arg) || !parameter) return perhaps(Rank.Exact);
    if (isByReference(arg) !== ((parameter.flags & ParameterFlag.ByReference) !== 0)) return NO_CONVERSION;
    const value = isByReference(arg) && isTargetTyped(file, arg) ? UNKNOWN : expressions.typeOf(file, arg);
    const direct = bestOf([conversions.between(file, value, type), conversions.ofConstant(file, arg, type)]);
    if (parameter !== rest || restCount > 1 || isUnknownType(value)) return direct;
    // In `f(items)`, one argument may be the whole array of `f(int... values)`, which is then no last resort.
    const asArray = conversions.between(file, value, standard.listOf(file.language, type));
    const refund = value.kind === 'nothing' ? REST_RANK - Rank.Step : REST_RANK;
    return bestOf([direct, allOf([asArray], asArray.rank - refund)]);
  };
  const ofShape = certainly(match.defaulted * DEFAULT_RANK + (rest ? REST_RANK : 0));
  const ofArguments = call.args.map(convert);
  return { match, types: parameterTypes, conversions: ofArguments, conversion: allOf([...ofArguments, ofShape]) };
}

/** The best of some overloads, which come nearest type first. If none applies, they all tie. */
export function bestOverloads(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  scored: readonly ScoredOverload[],
): OverloadChoice {
  const applicable = scored.filter(({ conversion }) => conversion.applies !== 'no');
  const pool = withoutOverridden(applicable.length ? applicable : scored);
  const least = pool.reduce((rank, { conversion }) => Math.min(rank, conversion.rank), Infinity);
  const tied = pool.filter(({ conversion }) => conversion.rank === least);
  const areTypesKnown = call.args.every((arg) => !isUnknownType(engine.expressions.typeOf(file, arg)));
  const best = areTypesKnown ? mostSpecific(engine, file, tied) : tied;
  const rivals = pool.filter((each) => each.conversion.rank !== least && best.every((leader) => mayBeat(each, leader)));
  const isTie =
    best.some((each) => !haveSameParameters(each, best[0] ?? each)) ||
    rivals.some((rival) => !best.some((leader) => isSurelyBetterSomewhere(leader, rival)));
  const matchesOf = (overloads: readonly ScoredOverload[]) => overloads.map(({ match }) => match);
  const applies = applicable.length > 0;
  const isDoubtful = applicable.every(({ conversion }) => conversion.applies === 'unknown');
  if (isTie) return { matches: matchesOf([...best, ...rivals]), isTie, applies, isDoubtful };
  return { matches: matchesOf(best), isTie, runnersUp: matchesOf(rivals), applies, isDoubtful };
}

/** Whether an overload that ranks behind could be the one that runs, if the types that are not known were. */
function mayBeat(rival: ScoredOverload, leader: ScoredOverload): boolean {
  const differing = differingConversions(leader, rival);
  // With `x` unknown, `f(x)` may not fit `f(String)` at all, and then means `f(Object...)`.
  if (differing.some(([own]) => own.applies === 'unknown')) return true;
  // A library's `File` may be a `Path`, for all we know, so `f(Object)` does not rule out `f(Path)`.
  return differing.some(([, other]) => other.applies === 'unknown') && !isSurelyBetterSomewhere(leader, rival);
}

/** In `equal(2, x)`, the first argument suits `equal(int, int)` better than `equal(Object, Object)`, whatever `x` is. */
const isSurelyBetterSomewhere = (leader: ScoredOverload, rival: ScoredOverload) =>
  differingConversions(leader, rival).some(
    ([own, other]) => own.applies === 'yes' && own.rank < (other.applies === 'yes' ? other.rank : Rank.Hidden),
  );

/** The conversions of each argument that two overloads take differently. */
function differingConversions(a: ScoredOverload, b: ScoredOverload): [Conversion, Conversion][] {
  return a.conversions.flatMap((own, i): [Conversion, Conversion][] => {
    const isSame = isRestAt(a, i) === isRestAt(b, i) && isAlike(a.types[i] ?? UNKNOWN, b.types[i] ?? UNKNOWN);
    return isSame ? [] : [[own, b.conversions[i] ?? own]];
  });
}

const isRestAt = ({ match }: ScoredOverload, position: number) =>
  ((match.parameters[position]?.flags ?? 0) & ParameterFlag.Rest) !== 0;

/** In `create<Order>(items)`, a parameter `T` is an `Order`. */
function withTypeArguments(
  { types }: Engine,
  file: CodeFile,
  { typeArgs }: CallExpr,
  { symbol, bindings }: Member,
): Bindings {
  const written = symbol.declaration.generics.map((generic, i) => [generic, types.of(file, typeArgs[i])] as const);
  return new Map([...bindings, ...written.filter(([, type]) => type.kind !== 'unknown')]);
}

function isByReference(arg: Expr): boolean {
  return arg.kind === 'keyword' ? isByReference(arg.value) : arg.kind === 'operator' && arg.operator === 'reference';
}

/** `out var x` takes its type from the overload, so it cannot help to choose it. */
function isTargetTyped(file: CodeFile, arg: Expr): boolean {
  const operand = arg.kind === 'operator' ? arg.operand : arg;
  const local = operand.kind === 'local' ? file.facts.local(operand.index) : undefined;
  return local ? !local.type && local.value?.kind === 'expected' : operand.kind === 'expected';
}

/** Whether two overloads could be one method and its override, or its variant for another target. */
function haveSameParameters(a: ScoredOverload, b: ScoredOverload): boolean {
  return (
    a.match.defaulted === b.match.defaulted &&
    a.match.parameters.every((parameter, i) => parameter?.flags === b.match.parameters[i]?.flags) &&
    a.types.length === b.types.length &&
    a.types.every((type, i) => isAlike(type, b.types[i] ?? UNKNOWN))
  );
}

function isAlike(type: Value, other: Value): boolean {
  if (type.kind === 'variable' && other.kind === 'variable') return boundNamesOf(type) === boundNamesOf(other);
  const others = componentsOf(other);
  const isNamed = (part: Value | undefined) => part?.kind === 'instance' || part?.kind === 'external';
  return (
    hasSameHead(type, other) &&
    componentsOf(type).every((part, i) => !isNamed(part) || !isNamed(others[i]) || isAlike(part, others[i] ?? part))
  );
}

const boundNamesOf = ({ key }: TypeVariable) => ('bounds' in key ? key.bounds.map(writtenNameOf).join() : '');

/** A method hides those with the same parameters in the types above. */
function withoutOverridden(candidates: readonly ScoredOverload[]): readonly ScoredOverload[] {
  const ownerOf = ({ match }: ScoredOverload) => match.member.symbol.parent;
  const hides = (nearer: ScoredOverload, other: ScoredOverload) =>
    ownerOf(nearer) !== ownerOf(other) && ownerOf(nearer)?.kind !== 'impl' && haveSameParameters(nearer, other);
  const [first] = candidates;
  if (!first || candidates.every((each) => ownerOf(each) === ownerOf(first))) return candidates;
  const byFirstType = new Map<CodeSymbol | undefined, ScoredOverload[]>();
  return candidates.filter((candidate) => {
    const [type] = candidate.types;
    const key = type?.kind === 'instance' ? type.symbol : undefined;
    const isHidden = byFirstType.get(key)?.some((nearer) => hides(nearer, candidate));
    append(byFirstType, key, candidate);
    return !isHidden;
  });
}

/** For `f(null)`, `f(String)` beats `f(CharSequence)`, since the first could call the second. */
function mostSpecific({ conversions }: Engine, file: CodeFile, tied: ScoredOverload[]): ScoredOverload[] {
  const canCall = (a: ScoredOverload, b: ScoredOverload) =>
    a.types.every((type, i) => conversions.between(file, type, b.types[i] ?? UNKNOWN).applies !== 'no');
  const best = tied.filter((candidate) => tied.every((other) => other === candidate || canCall(candidate, other)));
  return best.length ? best : tied;
}
