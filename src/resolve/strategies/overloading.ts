// Calls and types in class-based languages that choose among overloads by the declared types of the arguments.
import type { CallExpr } from '../../facts/model.js';
import { matchArguments, type ArgumentMatch } from '../calls/arguments.js';
import { bestOverloads, scoreOverload, type OverloadChoice, type ScoredOverload } from '../calls/overloads.js';
import type { CodeFile } from '../code-file.js';
import type { Engine } from '../engine.js';
import { isOfModel } from '../library-models.js';
import { mayBeWorkspaceValue } from '../library-values.js';
import type { Rules } from '../rules.js';
import { standardNameOf } from '../standard-library.js';
import { isKnown, union, type Member, type Value } from '../values.js';

/** Where one such language differs from another. */
export interface OverloadOptions {
  /** Whether a candidate that has the right number of arguments still counts. */
  isCandidate?(match: ArgumentMatch): boolean;
  /** Whether a lone candidate's parameter types must be checked, since a method that is not among them may be meant. */
  mayHaveRivals?(match: ArgumentMatch): boolean;
  /** Scores the candidates, and may leave out those that others hide. */
  score?(matches: readonly ArgumentMatch[]): ScoredOverload[];
}

export function chooseByArgumentTypes(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  candidates: readonly Member[],
  options: OverloadOptions = {},
): OverloadChoice {
  // A library's model is abridged, so it gets only the calls that the workspace's own overloads cannot take.
  const own = candidates.filter(({ symbol }) => !isOfModel(symbol));
  const hasBoth = own.length < candidates.length && own.some(({ symbol }) => !symbol.file.isStandard);
  const ownChoice = hasBoth ? chooseByArgumentTypes(engine, file, call, own, options) : undefined;
  if (ownChoice?.applies) return ownChoice;
  const { isCandidate, mayHaveRivals, score } = options;
  // A private overload of another class does not compete.
  const visible = candidates.filter(
    ({ symbol }) => symbol.file === file || !symbol.file.rules.isHiddenFrom(symbol, file),
  );
  const all = (visible.length ? visible : candidates).map((member) => matchArguments(member, call));
  // `f<int>()` is not `f()` or `f<A, B>()`.
  const takesTypeArguments = ({ member }: ArgumentMatch) =>
    call.typeArgs.length === 0 ||
    call.kind === 'new' ||
    member.symbol.declaration.generics.length === call.typeArgs.length;
  const possible = all.filter(
    (match) => match.isPossible && takesTypeArguments(match) && (isCandidate?.(match) ?? true),
  );
  // In `class Log extends PrintStream { void print(Order o) }`, `log.print(1)` runs a method that we cannot see.
  const mayBeInherited = ({ member: { symbol } }: ArgumentMatch) =>
    symbol.kind === 'method' && symbol.parent !== undefined && engine.conversions.extendsLibraryType(symbol.parent);
  const mayLose = (match: ArgumentMatch) =>
    match.receiverParameter ||
    (!match.member.symbol.file.isStandard && mayBeInherited(match)) ||
    mayHaveRivals?.(match);
  if (possible.length === 1 && !possible.some(mayLose)) return { matches: possible, isTie: false, applies: true };
  const scored = score?.(possible) ?? possible.map((match) => scoreOverload(engine, file, call, match));
  const choice: OverloadChoice = possible.length
    ? bestOverloads(engine, file, call, scored)
    : { matches: all, isTie: all.length > 1, applies: false };
  choice.isInherited = !choice.applies && choice.matches.every(mayBeInherited);
  return choice;
}

export const overloadingRules = {
  hasOverloads: true,

  chooseOverload: chooseByArgumentTypes,

  // The result of `file.toString()` is a string even if nothing else is known of `file`'s type.
  findMember(engine, value, lookup, access) {
    const isOfLibrary = value.kind === 'external' && !mayBeWorkspaceValue(value);
    const ofRoot = isOfLibrary ? engine.declaredMembers.ofRootType(lookup, access) : undefined;
    return ofRoot ?? engine.members.searchByKind(value, lookup, access);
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
