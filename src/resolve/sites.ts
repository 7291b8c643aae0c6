// Says what one use of a name means: its targets among the workspace's symbols, and how that is known.
import { NONE, flatMap } from '../base/collections.js';
import type { Evidence } from '../facts/evidence.js';
import { Flag, isListed, type CallExpr, type Expr, type Site } from '../facts/model.js';
import { isAccessor } from './accessors.js';
import { isLongListOfMethods } from './calls/arguments.js';
import type { Invocation } from './calls/calls.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Engine } from './engine.js';
import { mainPartsOf } from './parts.js';
import { lookUpTypeName, namedIn, resolveReference, withoutNarrowing } from './references.js';
import { UNKNOWN, isUnknown, membersIn, withoutClass, type Member, type Value } from './values.js';

/** A method that a call runs without naming it. */
export interface ImpliedCall {
  symbol: CodeSymbol;
  evidence: Evidence;
}

/** What one use of a name was found to mean. */
export interface Resolution {
  /** The workspace's symbols that it names. A construction lists the type, and then the constructor that runs. */
  targets: readonly CodeSymbol[];
  /** Those of the targets that it reaches through a variable or a field, and does not name itself. */
  indirect: readonly CodeSymbol[];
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
  /** Set for a key that only reads its member, as one in a query does. */
  isRead?: boolean;
}

export const UNRESOLVED: Resolution = {
  targets: [],
  indirect: [],
  undecided: [],
  implied: [],
  hasUnknownReceiver: true,
  evidence: 'name_candidate',
  receiver: undefined,
  dispatches: false,
};

const KINDS_WITH_CALLS = new Set(['call', 'decorator', 'type', 'reference']);

export function resolveSite(engine: Engine, file: CodeFile, site: Site): Resolution {
  const { kind, name } = site;
  const expr = withoutNarrowing(site.expr);
  if ((expr.kind === 'call' || expr.kind === 'new') && KINDS_WITH_CALLS.has(kind))
    return file.rules.resolveSpecialCall(engine, file, expr) ?? resolveCall(engine, file, expr, name);
  const { members, undecided = NONE, hasUnknownReceiver, isRead = false } = resolveReference(engine, file, site);
  const resolution = describe(expr, members, hasUnknownReceiver);
  resolution.targets = workspaceSymbolsAmong(engine, members.map(symbolOf));
  resolution.undecided = workspaceSymbolsAmong(engine, undecided.map(symbolOf));
  if (kind !== 'key') return withReceiver(engine, file, expr, resolution);
  resolution.evidence = 'inferred';
  resolution.dispatches = false;
  resolution.isRead = isRead;
  return resolution;
}

function resolveCall(engine: Engine, file: CodeFile, call: CallExpr, name: string): Resolution {
  const callee = withoutNarrowing(call.callee);
  const invocations = engine.calls.invocationsOf(file, call);
  const named = invocations.some(({ skipsNameLookup }) => skipsNameLookup) ? UNKNOWN : namedBy(engine, file, call);
  const chosen = (isTie: boolean) =>
    flatMap(invocations, ({ choice }) =>
      choice?.isTie === isTie && !choice.isInherited ? choice.matches.map(({ member }) => member) : NONE,
    );
  // A field or variable that holds a function is what the call names, whatever that function is.
  const others = isLongListOfMethods(named) ? UNKNOWN : named;
  const holders = namedIn(others).filter(
    ({ symbol: { kind }, type }) =>
      type !== undefined ||
      ['field', 'variable', 'property', 'type'].includes(kind) ||
      (kind === 'variant' && callee.kind === 'type'),
  );
  const isChained = callee.kind === 'super' || callee.kind === 'self';
  const constructed = isChained ? NONE : flatMap(invocations, (invocation) => constructedTypes(engine, invocation));
  // A variable that was filled from a property of a function type may hold any function.
  const isUnsure = (member: Member) =>
    isDerived(member) ||
    (callee.kind === 'local' && member.symbol.is(Flag.Bodiless) && member.symbol.kind === 'method');
  const winners = chosen(false);
  const members = [...winners.filter((member) => !isUnsure(member)), ...holders];
  const runnersUp = flatMap(invocations, ({ choice }) => choice?.runnersUp ?? NONE).map(({ member }) => member);
  const undecided = [...chosen(true), ...winners.filter(isUnsure), ...runnersUp];
  const isNamed = callee.kind === 'member' || callee.kind === 'name';
  const hasUnknownReceiver =
    (isNamed || callee.kind === 'type' || isTakenFromUnknown(engine, file, callee, name)) &&
    holders.length === 0 &&
    (membersIn(others).some((each) => each.isUndeclared) ||
      invocations.some((invocation) => isUnknown(invocation.callee.kind === 'class' ? named : invocation.callee)));
  const targets = workspaceSymbolsAmong(engine, [...constructed, ...members.map(symbolOf)]);
  const held = workspaceSymbolsAmong(engine, holders.map(symbolOf));
  const indirect = targets.filter((target) => isVariable(callee) || (holders.length > 0 && !held.includes(target)));
  const resolution = describe(callee, [...members, ...undecided], hasUnknownReceiver);
  resolution.targets = targets;
  if (indirect.length > 0) resolution.indirect = [...indirect, ...resolution.indirect];
  resolution.undecided = workspaceSymbolsAmong(engine, undecided.map(symbolOf));
  if (targets.length === 0) resolution.implied = file.rules.impliedCallsOf(engine, file, call);
  const constructs = constructed.length > 0 || isChained;
  if (runnersUp.length) resolution.evidence = 'inferred';
  else if (constructs) resolution.evidence = 'resolved';
  if (!constructs) return withReceiver(engine, file, callee, resolution);
  resolution.receiver = undefined;
  resolution.dispatches = false;
  return resolution;
}

/** Fills in the receiver of a member that was not found. */
function withReceiver({ expressions }: Engine, file: CodeFile, expr: Expr, resolution: Resolution): Resolution {
  if (expr.kind === 'member')
    resolution.receiver ??= expressions.typeOfDeclarations(expressions.lookUp(file, expr.object, 'qualifier'));
  return resolution;
}

const symbolOf = ({ symbol }: Member) => symbol;

const isVariable = (callee: Expr): boolean =>
  callee.kind === 'either' ? callee.items.every(isVariable) : callee.kind === 'local' || callee.kind === 'parameter';

/** The `save` of `const { save } = store; save()`, where nothing is known of `store`. */
function isTakenFromUnknown({ expressions }: Engine, file: CodeFile, callee: Expr, name: string): boolean {
  const value = callee.kind === 'local' ? file.facts.local(callee.index).value : undefined;
  return value?.kind === 'member' && value.name === name && isUnknown(expressions.lookUp(file, value, 'value'));
}

function namedBy(engine: Engine, file: CodeFile, call: CallExpr): Value {
  const { callee } = call;
  const type = callee.kind === 'type' ? lookUpTypeName(engine, file, callee.type) : undefined;
  return (
    type ??
    engine.calls.lookUpCallee(file, callee.kind === 'narrowed' ? { ...call, callee: withoutNarrowing(callee) } : call)
  );
}

function constructedTypes({ hierarchy }: Engine, { constructs }: Invocation): readonly CodeSymbol[] {
  if (constructs?.kind !== 'instance') return [];
  // `new Order()` does not use an `interface Order` that is merged with the class, but `new Task() { ... }` uses `Task`.
  return hierarchy
    .partsOf(constructs.symbol)
    .filter(({ kind, file }) => kind !== 'interface' || !file.rules.typesAreValues);
}

/** A new resolution with what the members say of how they were reached. The caller fills in its targets. */
function describe(expr: Expr, members: readonly Member[], hasUnknownReceiver: boolean): Resolution {
  const receiver = members.find((member) => member.receiver)?.receiver;
  const isOnInstance = receiver !== undefined && receiver.kind !== 'class';
  const isSuper = expr.kind === 'member' && expr.object.kind === 'super';
  const isOnSubclass = receiver?.kind === 'class' && receiver.of.kind === 'variable';
  return {
    targets: NONE,
    indirect: flatMap(members, ({ symbol }) => (isAccessor(symbol) ? [symbol.primary] : NONE)),
    undecided: NONE,
    implied: NONE,
    hasUnknownReceiver,
    receiver,
    evidence: isOnInstance && expr.kind === 'member' ? 'inferred' : 'resolved',
    dispatches: (isOnInstance || isOnSubclass) && !isSuper,
    isRead: false,
  };
}

/** A trait's required method on a `#[derive(Parser)] struct Options`: a macro wrote the method that runs. */
function isDerived({ symbol, receiver }: Member): boolean {
  const type = receiver && withoutClass(receiver);
  const isConcrete = type?.kind === 'instance' && type.symbol.kind !== 'trait' && !type.symbol.file.isStandard;
  return (
    isConcrete &&
    symbol.parent?.kind === 'trait' &&
    symbol.is(Flag.Bodiless) &&
    type.symbol.declaration.supers.length > 0
  );
}

function workspaceSymbolsAmong(engine: Engine, symbols: readonly CodeSymbol[]): readonly CodeSymbol[] {
  if (symbols.length === 0) return NONE;
  const primaries = mainPartsOf(engine, symbols).map(({ primary }) => primary);
  return (primaries.length > 1 ? [...new Set(primaries)] : primaries).filter(
    ({ file, declaration, kind }) =>
      file.isOwn && (isListed(declaration) || (kind === 'method' && declaration.flags & Flag.Implicit)),
  );
}
