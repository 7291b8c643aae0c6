// C#'s extension methods, and where its choice among overloads is its own.
import { Flag, ParameterFlag, type CallExpr } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  NO_BINDINGS,
  allOf,
  isOfModel,
  isUnknown,
  mayBeWorkspaceValue,
  scoreOverload,
  searchFor,
  takesReceiver,
  type ArgumentMatch,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Invocation,
  type Rules,
  type ScoredOverload,
} from '../../resolve/rules.js';
import { parameterTypeOf } from '../../resolve/strategies/members.js';
import { asUndecided, chooseByArgumentTypes } from '../../resolve/strategies/overloading.js';
import { namespacesOf } from './names.js';

export const callRules = {
  // `order.Total()` means an extension method only if no method of the type applies.
  invocationsOf(engine, file, call) {
    const found = DEFAULT_RULES.invocationsOf(engine, file, call);
    // `type.BaseType()` does not mean the property `BaseType`, which holds no delegate.
    const applying = found.filter(({ choice }) => choice?.applies);
    if (applying.some(({ choice }) => !choice?.isDoubtful)) return found;
    const extension = findExtension(engine, file, call);
    if (!extension?.choice || applying.length === 0) return extension ? [extension] : found;
    // With `x` unknown, `reader.Read(x)` may suit the type's own method, or else only the extension.
    return [...applying, extension].map(asUndecided);
  },

  chooseOverload: (engine, file, call, candidates) =>
    chooseByArgumentTypes(engine, file, call, candidates, {
      isCandidate: ({ member }) => call.typeArgs.length > 0 || canInferTypeArguments(member.symbol),
      // An extension method may take what a type's own method does not.
      mayHaveRivals: ({ member: { symbol } }) =>
        symbol.file.isStandard || extensionsNamed(engine, file.language, symbol.name).length > 0,
      hasConversions: (type) =>
        engine.hierarchy.partsOf(type).some(({ file, index }) => file.childrenNamed(index, 'op_Implicit').length > 0),
      score: (matches) =>
        withoutHiddenBases(
          engine,
          matches.map((match) => scoreWithReceiver(engine, file, call, match)),
        ),
    }),

  // `order.Total()` fills `this Order order`. `Totals.Total(order)` does not, and nor does `Total(order)` inside `Totals`.
  bindsReceiver: ({ symbol, receiver }) =>
    receiver !== undefined &&
    receiver.kind !== 'class' &&
    !(receiver.kind === 'variable' && receiver.owner === symbol.parent),
} satisfies Partial<Rules>;

const isExtension = (symbol: CodeSymbol) => symbol.kind === 'method' && takesReceiver(symbol);

const extensionsNamed = searchFor(
  'extension',
  (declaration) =>
    declaration.kind === 'method' && ((declaration.parameters[0]?.flags ?? 0) & ParameterFlag.Receiver) !== 0,
);

function findExtension(engine: Engine, file: CodeFile, call: CallExpr): Invocation | undefined {
  const { callee } = call;
  if (callee.kind !== 'member') return undefined;
  const { language } = file;
  const own = namespacesOf(engine).visibleExtensions(file, extensionsNamed(engine, language, callee.name));
  const stubbed = engine.standard.fileOf(language).named(callee.name).filter(isExtension);
  const receiver = own.length || stubbed.length ? engine.expressions.typeOf(file, callee.object) : undefined;
  if (!receiver || receiver.kind === 'class') return undefined;
  // That a library is used at all is only a guess, so its method must not hide one of an unknown receiver's own.
  const hasUnknownReceiver = isUnknown(receiver) || (receiver.kind === 'external' && mayBeWorkspaceValue(receiver));
  const standard = stubbed.filter((symbol) => !hasUnknownReceiver || !isOfModel(symbol));
  // A polyfill under `#if NET20` gives way to the standard library.
  const groups = [
    own.filter((symbol) => !symbol.is(Flag.Conditional)),
    standard,
    own.filter((symbol) => symbol.is(Flag.Conditional)),
  ];
  for (const symbols of groups.filter((group) => group.length > 0)) {
    const members = symbols.map((symbol) => ({ symbol, bindings: NO_BINDINGS, receiver }));
    const choice = file.rules.chooseOverload(engine, file, call, members);
    const isOfOtherProject = !symbols.some((symbol) => namespacesOf(engine).isReferenced(symbol, file));
    const isTie = choice.isTie || receiver.kind === 'unknown' || isOfOtherProject;
    if (choice.applies)
      return { callee: { kind: 'declared', members }, choice: { ...choice, isTie }, skipsNameLookup: true };
  }
  return undefined;
}

/** `Read()` is not `T Read<T>()`, since no argument says what `T` is. */
const canInferTypeArguments = ({ declaration: { generics, parameters } }: CodeSymbol) =>
  generics.every(({ name }) => parameters.some(({ typeText }) => typeText.split(/\W+/).includes(name)));

/** The receiver of an extension method is converted like any argument. */
function scoreWithReceiver(engine: Engine, file: CodeFile, call: CallExpr, match: ArgumentMatch): ScoredOverload {
  const scored = scoreOverload(engine, file, call, match);
  const { receiver } = match.member;
  if (!match.receiverParameter?.type || !receiver) return scored;
  const type = parameterTypeOf(engine, match.member, match.receiverParameter);
  const ofReceiver = engine.conversions.between(file, receiver, type);
  return {
    match,
    types: [...scored.types, type],
    conversions: [...scored.conversions, ofReceiver],
    conversion: allOf([scored.conversion, ofReceiver]),
  };
}

/** If `Derived.F(object)` applies, `Base.F(int)` does not compete. An `override` counts as its base's method. */
function withoutHiddenBases({ inheritance }: Engine, scored: ScoredOverload[]): ScoredOverload[] {
  const ownerOf = ({ match }: ScoredOverload) => match.member.symbol.parent?.qualifiedName;
  const nearest = scored.find(
    ({ match, conversion }) =>
      conversion.applies === 'yes' && !match.member.symbol.is(Flag.Override) && !match.receiverParameter,
  );
  if (!nearest) return scored;
  const own = scored.slice(0, scored.findLastIndex((each) => ownerOf(each) === ownerOf(nearest)) + 1);
  if (nearest.match.member.symbol.file.isStandard) return own;
  const declaredAnew = own.filter(({ match }) => !match.member.symbol.is(Flag.Override));
  return own.filter(
    (each) =>
      declaredAnew.includes(each) ||
      declaredAnew.some((base) => inheritance.overrides(each.match.member.symbol, base.match.member.symbol)),
  );
}
