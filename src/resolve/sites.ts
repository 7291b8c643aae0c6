import type { Evidence } from '../facts/evidence.js';
import { Flag, isListed, type CallExpr, type Expr, type Site } from '../facts/model.js';
import type { Invocation } from './calls.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import { macrosInvokedBy } from './macros.js';
import type { Choice } from './overloads.js';
import type { Resolver } from './resolver.js';
import { alternativesOf, type Member, type Value } from './values.js';

/** What one use of a name was found to mean. */
export interface Resolution {
  /** The workspace's symbols that it names. A construction lists the type, and then the constructor that runs. */
  targets: readonly CodeSymbol[];
  /** Overloads, one of which it means. */
  undecided: readonly CodeSymbol[];
  /** Whether it may mean any symbol of its name, since the receiver's type is not known. */
  isOpen: boolean;
  evidence: Evidence;
  /** What a member was taken from. */
  receiver: Value | undefined;
  /** Whether a subtype's override may run in the target's place. */
  dispatches: boolean;
}

export const UNRESOLVED: Resolution = {
  targets: [],
  undecided: [],
  isOpen: true,
  evidence: 'name_candidate',
  receiver: undefined,
  dispatches: false,
};

export function resolveSite(resolver: Resolver, file: CodeFile, { kind, expr }: Site): Resolution {
  if ((expr.kind === 'call' || expr.kind === 'new') && (kind === 'call' || kind === 'decorator'))
    return resolveCall(resolver, file, expr);
  const found =
    expr.kind === 'type' && expr.type.kind === 'named'
      ? resolver.types.find(file, expr.type)
      : resolver.expressions.find(file, expr, 'value');
  const asPath =
    found.kind === 'external' && expr.kind === 'name' ? resolver.expressions.find(file, expr, 'qualifier') : found;
  const members = membersOf(asPath);
  return describe(expr, members, {
    targets: ownSymbols(members.map(({ symbol }) => symbol)),
    undecided: [],
    isOpen: expr.kind === 'member' && alternativesOf(found).some((each) => each.kind === 'unknown'),
  });
}

function resolveCall(resolver: Resolver, file: CodeFile, call: CallExpr): Resolution {
  const { callee } = call;
  const macros = macrosInvokedBy(resolver, file, call);
  if (macros) return { ...UNRESOLVED, targets: macros, isOpen: false, evidence: 'resolved' };
  const invocations = resolver.calls.invocationsOf(file, call);
  const named = namedBy(resolver, file, call);
  const chosen = (isTie: boolean) =>
    invocations.flatMap(({ choice }) =>
      choice?.isTie === isTie && !isInherited(resolver, choice) ? choice.pairings.map(({ member }) => member) : [],
    );
  // A field or variable that holds a function is what the call names, whatever that function is.
  const holders = membersOf(named).filter(({ symbol }) =>
    ['field', 'variable', 'property', 'type'].includes(symbol.kind),
  );
  const isChained = callee.kind === 'super' || callee.kind === 'self';
  const constructed = isChained ? [] : invocations.flatMap((invocation) => constructedTypes(resolver, invocation));
  // A variable that was filled from a property of a function type may hold any function.
  const isUnsure = (member: Member) =>
    isDerived(member) ||
    (callee.kind === 'local' && member.symbol.is(Flag.Bodiless) && member.symbol.kind === 'method');
  const members = [...chosen(false).filter((member) => !isUnsure(member)), ...holders];
  const undecided = [...chosen(true), ...chosen(false).filter(isUnsure)];
  const isUnknown = (value: Value) => value.kind === 'unknown';
  const isOpen =
    (callee.kind === 'member' || callee.kind === 'name') &&
    holders.length === 0 &&
    invocations.some((invocation) => isUnknown(invocation.callee));
  const resolution = describe(callee, [...members, ...undecided], {
    targets: ownSymbols([...constructed, ...members.map(({ symbol }) => symbol)]),
    undecided: ownSymbols(undecided.map(({ symbol }) => symbol)),
    isOpen,
  });
  if (constructed.length || isChained)
    return { ...resolution, evidence: 'resolved', receiver: undefined, dispatches: false };
  if (resolution.receiver || callee.kind !== 'member') return resolution;
  const receiver = resolver.expressions.settle(resolver.expressions.find(file, callee.object, 'qualifier'));
  return { ...resolution, receiver };
}

function namedBy({ expressions, types }: Resolver, file: CodeFile, { callee, kind }: CallExpr): Value {
  if (callee.kind === 'type' && callee.type.kind === 'named') return types.find(file, callee.type);
  return expressions.find(file, callee, kind === 'new' && !file.language.semantics.dynamic ? 'type' : 'callee');
}

function constructedTypes({ hierarchy }: Resolver, { constructs }: Invocation): readonly CodeSymbol[] {
  return constructs?.kind === 'instance'
    ? hierarchy
        .partsOf(constructs.symbol)
        .filter(({ kind }) => kind !== 'interface' || !constructs.symbol.file.language.semantics.dynamic)
    : [];
}

function describe(
  expr: Expr,
  members: readonly Member[],
  found: Pick<Resolution, 'targets' | 'undecided' | 'isOpen'>,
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

/** No overload of ours takes these arguments, but one of a library's base class may. */
function isInherited({ conversions }: Resolver, { pairings, applies }: Choice): boolean {
  return (
    !applies &&
    pairings.every(
      ({
        member: {
          symbol: { file, kind, parent },
        },
      }) => {
        return (
          file.language.semantics.overloads && kind === 'method' && parent && conversions.extendsLibraryClass(parent)
        );
      },
    )
  );
}

/** A trait's required method on a concrete type: a macro wrote the method that runs. */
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

const membersOf = (found: Value) =>
  alternativesOf(found).flatMap((each) => (each.kind === 'declared' ? each.members : []));

function ownSymbols(symbols: readonly CodeSymbol[]): CodeSymbol[] {
  const primaries = new Set(symbols.map(({ primary }) => primary));
  return [...primaries].filter(
    ({ file, declaration, kind }) =>
      !file.isStandard && (isListed(declaration) || (kind === 'method' && declaration.flags & Flag.Implicit)),
  );
}
