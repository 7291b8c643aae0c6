// Calls and types in class-based languages that choose among overloads by the declared types of the arguments.
import { cached } from '../../base/cache.js';
import type { CallExpr } from '../../facts/model.js';
import { matchArguments, type ArgumentMatch } from '../calls/arguments.js';
import type { Invocation } from '../calls/calls.js';
import { bestOverloads, scoreOverload, type OverloadChoice, type ScoredOverload } from '../calls/overloads.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { isOfModel } from '../library-models.js';
import { mayBeWorkspaceValue } from '../library-values.js';
import type { Rules } from '../rules.js';
import { standardNameOf } from '../standard-library.js';
import { isKnown, union, type Member, type Value } from '../values.js';
import { overloadsForArguments, type HasConversions } from './overload-index.js';

/** Where one such language differs from another. */
export interface OverloadOptions {
  /** Whether a candidate that has the right number of arguments still counts. */
  isCandidate?(match: ArgumentMatch): boolean;
  /** Whether a lone candidate's parameter types must be checked, since a method that is not among them may be meant. */
  mayHaveRivals?(match: ArgumentMatch): boolean;
  /** Scores the candidates, and may leave out those that others hide. */
  score?(matches: readonly ArgumentMatch[]): ScoredOverload[];
  hasConversions?: HasConversions;
}

/** Up to this many overloads are all scored. */
const FEW_OVERLOADS = 24;

export function chooseByArgumentTypes(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  candidates: readonly Member[],
  options: OverloadOptions = {},
): OverloadChoice {
  const quick =
    candidates.length > FEW_OVERLOADS ? chooseAmongMany(engine, file, call, candidates, options) : undefined;
  if (quick?.applies) return quick;
  // A library's model is abridged, so it gets only the calls that the workspace's own overloads cannot take.
  const own = candidates.filter(({ symbol }) => !isOfModel(symbol));
  const hasBoth = own.length < candidates.length && own.some(({ symbol }) => !symbol.file.isStandard);
  const ownChoice = hasBoth ? chooseByArgumentTypes(engine, file, call, own, options) : undefined;
  if (ownChoice?.applies) return ownChoice;
  const visible = candidates.filter((member) => isVisibleIn(file, member));
  const all = (visible.length ? visible : candidates).map((member) => matchArguments(member, call));
  const possible = all.filter((match) => isPossible(call, match, options));
  // In `class Log extends PrintStream { void print(Order o) }`, `log.print(1)` runs a method that we cannot see.
  const mayBeInherited = ({ member: { symbol } }: ArgumentMatch) =>
    symbol.kind === 'method' && symbol.parent !== undefined && engine.conversions.extendsLibraryType(symbol.parent);
  const mayLose = (match: ArgumentMatch) =>
    match.receiverParameter ||
    (!match.member.symbol.file.isStandard && mayBeInherited(match)) ||
    options.mayHaveRivals?.(match);
  if (possible.length === 1 && !possible.some(mayLose)) return { matches: possible, isTie: false, applies: true };
  const choice: OverloadChoice = possible.length
    ? bestOf(engine, file, call, possible, options)
    : { matches: all, isTie: all.length > 1, applies: false };
  choice.isInherited = !choice.applies && choice.matches.every(mayBeInherited);
  return choice;
}

/** Scores only the overloads that the arguments' types lead to. That is the whole choice if one of them applies. */
function chooseAmongMany(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  candidates: readonly Member[],
  options: OverloadOptions,
): OverloadChoice | undefined {
  const competes = (member: Member) =>
    isVisibleIn(file, member) && isPossible(call, matchArguments(member, call), options);
  // One alone is chosen without a look at the arguments, whose types may depend on the choice.
  let competing = 0;
  if (!candidates.some((member) => competes(member) && ++competing > 1)) return undefined;
  const likely = overloadsForArguments(engine, file, call, candidates, options.hasConversions);
  const matches = likely?.filter(competes).map((member) => matchArguments(member, call));
  return matches?.length ? bestOf(engine, file, call, matches, options) : undefined;
}

/** A private overload of another class does not compete. */
const isVisibleIn = (file: CodeFile, { symbol }: Member) =>
  symbol.file === file || !symbol.file.rules.isHiddenFrom(symbol, file);

function isPossible({ kind, typeArgs }: CallExpr, match: ArgumentMatch, options: OverloadOptions): boolean {
  // `f<int>()` is not `f()` or `f<A, B>()`.
  const takesTypeArguments =
    typeArgs.length === 0 || kind === 'new' || match.member.symbol.declaration.generics.length === typeArgs.length;
  return match.isPossible && takesTypeArguments && (options.isCandidate?.(match) ?? true);
}

function bestOf(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  matches: readonly ArgumentMatch[],
  options: OverloadOptions,
): OverloadChoice {
  const scored = options.score?.(matches) ?? matches.map((match) => scoreOverload(engine, file, call, match));
  return bestOverloads(engine, file, call, scored);
}

/** The same invocation as one of several that may be meant. */
export const asUndecided = (invocation: Invocation): Invocation => ({
  ...invocation,
  choice: invocation.choice && { ...invocation.choice, isTie: true },
});

const methodsOf = cached((engine: Engine) => engine.memo.table<string, Value | undefined>(undefined));

/** Tells apart the receivers that have no more to them than a type. Undefined for the others. */
function keyOfReceiver(value: Value): string | undefined {
  if (value.kind === 'class') {
    const key = keyOfReceiver(value.of);
    return key && `class ${key}`;
  }
  if (value.kind === 'variable') return value.key === value.owner ? `this ${placeOf(value.owner)}` : undefined;
  const isPlain =
    value.kind === 'instance' && value.args.length === 0 && !(value.associated ?? value.variation ?? value.texts);
  return isPlain ? placeOf(value.symbol) : undefined;
}

const placeOf = ({ index, file }: CodeSymbol) => `${index} ${file.path}`;

export const overloadingRules = {
  hasOverloads: true,

  chooseOverload: chooseByArgumentTypes,

  // The result of `file.toString()` is a string even if nothing else is known of `file`'s type.
  findMember(engine, value, lookup, access) {
    const isOfLibrary = value.kind === 'external' && !mayBeWorkspaceValue(value);
    const ofRoot = isOfLibrary ? engine.declaredMembers.ofRootType(lookup, access) : undefined;
    const search = () => engine.members.searchByKind(value, lookup, access);
    // The calls on one type share one list of its overloads, and so one index of them.
    const isFirstHop = lookup.usage === 'callee' && value === access.self && !access.hops;
    const receiver = isFirstHop ? keyOfReceiver(access.receiver) : undefined;
    return ofRoot ?? (receiver ? methodsOf(engine)(`${lookup.name} ${lookup.arity} ${receiver}`, search) : search());
  },

  // `flag ? cat : dog` is an `Animal`.
  joinBranches({ hierarchy }, branches) {
    const known = branches.filter(isKnown);
    const [first] = known;
    if (!first) return union(branches);
    const coversAll = (type: Value) =>
      type.kind === 'instance' && known.every((other) => hierarchy.asInstanceOf(other, type.symbol));
    const supertypes = () => (first.kind === 'instance' ? hierarchy.selfAndSupertypes(first) : []);
    return known.find(coversAll) ?? supertypes().find(coversAll) ?? union(known);
  },

  // `1 + "a"` is a string. `'a' + 1` is an integer, and `1 + 2L` the wider of the two.
  typeOfExpression({ expressions, standard }, file, expr) {
    if (expr.kind !== 'arithmetic') return undefined;
    const { literals: { string, integer, boolean } = {}, conversions = {} } = file.rules.standardTypes;
    const names = expr.items.map((item) => standardNameOf(expressions.typeOf(file, item)));
    if (string && names.includes(string)) return standard.literal(file.language, 'string');
    if (!integer || names[0] === boolean || names.some((name) => !name || !conversions[name])) return undefined;
    // In `size * 2`, the literal goes along with an unsigned `size`.
    const [first = integer, ...others] = names.filter(
      (_, i) => expr.items[i]?.kind !== 'literal' || names[i] !== integer,
    );
    const keepsType = others.every((name) => name === first) && !conversions[first]?.includes(integer);
    const widest = conversions[integer]?.findLast((name) => names.includes(name));
    return standard.instanceOf(file.language, keepsType ? first : (widest ?? integer));
  },
} satisfies Partial<Rules>;
