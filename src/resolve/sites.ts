// Says what one use of a name means: its targets among the workspace's symbols, and how that is known.
import type { Evidence } from '../facts/evidence.js';
import { Flag, isListed, type CallExpr, type Expr, type Site } from '../facts/model.js';
import type { Invocation } from './calls/calls.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Engine } from './engine.js';
import { UNKNOWN, alternativesOf, membersIn, type Member, type Value } from './values.js';

/** A method that a call runs without naming it. */
export interface ImpliedCall {
  symbol: CodeSymbol;
  evidence: Evidence;
}

/** What one use of a name was found to mean. */
export interface Resolution {
  /** The workspace's symbols that it names. A construction lists the type, and then the constructor that runs. */
  targets: readonly CodeSymbol[];
  /** Overloads, one of which it means. */
  undecided: readonly CodeSymbol[];
  /** What the library's function that it names goes on to run. Its arguments are not theirs. */
  implied: readonly ImpliedCall[];
  /** Whether it may mean any symbol of its name, since the receiver's type is not known. */
  hasUnknownReceiver: boolean;
  evidence: Evidence;
  /** What a member was taken from. */
  receiver: Value | undefined;
  /** Whether a subtype's override may run in the target's place. */
  dispatches: boolean;
}

export const UNRESOLVED: Resolution = {
  targets: [],
  undecided: [],
  implied: [],
  hasUnknownReceiver: true,
  evidence: 'name_candidate',
  receiver: undefined,
  dispatches: false,
};

export function resolveSite(engine: Engine, file: CodeFile, { kind, expr }: Site): Resolution {
  if ((expr.kind === 'call' || expr.kind === 'new') && (kind === 'call' || kind === 'decorator'))
    return file.rules.resolveSpecialCall(engine, file, expr) ?? resolveCall(engine, file, expr);
  const found =
    expr.kind === 'type' && expr.type.kind === 'named'
      ? engine.types.lookUp(file, expr.type)
      : engine.expressions.lookUp(file, expr, 'value');
  // A name that is no value may still be a module or a type, as the `orders` of `orders::load` is.
  const asPath =
    found.kind === 'external' && expr.kind === 'name' ? engine.expressions.lookUp(file, expr, 'qualifier') : found;
  const members = membersIn(asPath);
  return describe(expr, members, {
    targets: workspaceSymbolsAmong(members.map(({ symbol }) => symbol)),
    undecided: [],
    implied: [],
    hasUnknownReceiver: expr.kind === 'member' && alternativesOf(found).some((each) => each.kind === 'unknown'),
  });
}

function resolveCall(engine: Engine, file: CodeFile, call: CallExpr): Resolution {
  const { callee } = call;
  const invocations = engine.calls.invocationsOf(file, call);
  const named = invocations.some(({ isExtension }) => isExtension) ? UNKNOWN : namedBy(engine, file, call);
  const chosen = (isTie: boolean) =>
    invocations.flatMap(({ choice }) =>
      choice?.isTie === isTie && !choice.isInherited ? choice.matches.map(({ member }) => member) : [],
    );
  // A field or variable that holds a function is what the call names, whatever that function is.
  const holders = membersIn(named).filter(({ symbol }) =>
    ['field', 'variable', 'property', 'type'].includes(symbol.kind),
  );
  const isChained = callee.kind === 'super' || callee.kind === 'self';
  const constructed = isChained ? [] : invocations.flatMap((invocation) => constructedTypes(engine, invocation));
  // A variable that was filled from a property of a function type may hold any function.
  const isUnsure = (member: Member) =>
    isDerived(member) ||
    (callee.kind === 'local' && member.symbol.is(Flag.Bodiless) && member.symbol.kind === 'method');
  const members = [...chosen(false).filter((member) => !isUnsure(member)), ...holders];
  const runnersUp = invocations.flatMap(({ choice }) => choice?.runnersUp ?? []).map(({ member }) => member);
  const undecided = [...chosen(true), ...chosen(false).filter(isUnsure), ...runnersUp];
  const isUnknown = (value: Value) => value.kind === 'unknown';
  const hasUnknownReceiver =
    (callee.kind === 'member' || callee.kind === 'name') &&
    holders.length === 0 &&
    invocations.some((invocation) => isUnknown(invocation.callee));
  const targets = workspaceSymbolsAmong([...constructed, ...members.map(({ symbol }) => symbol)]);
  const resolution = describe(callee, [...members, ...undecided], {
    targets,
    undecided: workspaceSymbolsAmong(undecided.map(({ symbol }) => symbol)),
    implied: targets.length ? [] : file.rules.impliedCallsOf(engine, file, call),
    hasUnknownReceiver,
  });
  const constructs = constructed.length > 0 || isChained;
  if (runnersUp.length) resolution.evidence = 'inferred';
  else if (constructs) resolution.evidence = 'resolved';
  if (constructs) return { ...resolution, receiver: undefined, dispatches: false };
  if (resolution.receiver || callee.kind !== 'member') return resolution;
  const receiver = engine.expressions.typeOfDeclarations(engine.expressions.lookUp(file, callee.object, 'qualifier'));
  return { ...resolution, receiver };
}

function namedBy({ calls, types }: Engine, file: CodeFile, call: CallExpr): Value {
  const { callee } = call;
  if (callee.kind === 'type' && callee.type.kind === 'named') return types.lookUp(file, callee.type);
  return calls.lookUpCallee(file, call);
}

function constructedTypes({ hierarchy }: Engine, { constructs }: Invocation): readonly CodeSymbol[] {
  if (constructs?.kind !== 'instance') return [];
  // `new Order()` does not use an `interface Order` that is merged with the class, but `new Task() { ... }` uses `Task`.
  return hierarchy
    .partsOf(constructs.symbol)
    .filter(({ kind, file }) => kind !== 'interface' || !file.rules.typesAreValues);
}

function describe(
  expr: Expr,
  members: readonly Member[],
  found: Pick<Resolution, 'targets' | 'undecided' | 'implied' | 'hasUnknownReceiver'>,
): Resolution {
  const receiver = members.find((member) => member.receiver)?.receiver;
  const isOnInstance = receiver !== undefined && receiver.kind !== 'class';
  const isSuper = expr.kind === 'member' && expr.object.kind === 'super';
  const isOnSubclass = receiver?.kind === 'class' && receiver.of.kind === 'variable';
  return {
    ...found,
    receiver,
    evidence: isOnInstance && expr.kind === 'member' ? 'inferred' : 'resolved',
    dispatches: (isOnInstance || isOnSubclass) && !isSuper,
  };
}

/** A trait's required method on a `#[derive(Parser)] struct Options`: a macro wrote the method that runs. */
function isDerived({ symbol, receiver }: Member): boolean {
  const type = receiver?.kind === 'class' ? receiver.of : receiver;
  const isConcrete = type?.kind === 'instance' && type.symbol.kind !== 'trait' && !type.symbol.file.isStandard;
  return (
    isConcrete &&
    symbol.parent?.kind === 'trait' &&
    symbol.is(Flag.Bodiless) &&
    type.symbol.declaration.supers.length > 0
  );
}

function workspaceSymbolsAmong(symbols: readonly CodeSymbol[]): CodeSymbol[] {
  const primaries = new Set(symbols.map(({ primary }) => primary));
  return [...primaries].filter(
    ({ file, declaration, kind }) =>
      !file.isStandard && (isListed(declaration) || (kind === 'method' && declaration.flags & Flag.Implicit)),
  );
}
