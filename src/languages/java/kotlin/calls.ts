// What a call runs: the first of its levels that takes its arguments.
import { lastSegmentOf } from '../../../base/text.js';
import {
  FILE_SCOPE,
  Flag,
  LAST_PARAMETER,
  type CallExpr,
  type Expr,
  type MemberExpr,
  type NameExpr,
} from '../../../facts/model.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  external,
  fromMembers,
  isUnknown,
  libraryMemberOf,
  standardNameOf,
  type CodeFile,
  type Engine,
  type Signature,
  type Invocation,
  type Member,
  type Rules,
  type Value,
} from '../../../resolve/rules.js';
import { asUndecided } from '../../../resolve/strategies/overloading.js';
import { levelsForMember, levelsForName, type Level } from './candidates.js';
import { receiverConversionOf } from './extensions.js';
import { levelsInFile } from './file-scope.js';
import { chooseOverload } from './overloads.js';
import { extensionsNamed, methodsNamed } from './packages.js';
import { asValue, hasUnknownReceiver, receiverOf } from './receivers.js';
import { isExtension, isFunInterface, isKotlin, isObject, isTopLevel } from './symbols.js';

/** How well a level suits a call: `perhaps` if that rests on the supertypes of a library's receiver. */
interface Attempt {
  invocations: Invocation[];
  fit: 'yes' | 'perhaps' | 'no';
}

const UNKNOWN_CALLEE: Invocation = { callee: UNKNOWN, skipsNameLookup: true };
/** The functions of Mockito and MockK that give a value of their type argument. */
const MOCKING = new Set(['mock', 'mockk', 'spy', 'spyk']);

function invocationsOf(engine: Engine, file: CodeFile, call: CallExpr): Invocation[] {
  const { callee } = call;
  if (call.kind === 'new') return DEFAULT_RULES.invocationsOf(engine, file, call);
  if (callee.kind === 'name') return invocationsOfName(engine, file, call, callee);
  if (callee.kind === 'member') return invocationsOfMember(engine, file, call, callee);
  // A variable hides a function of its name only if it can be called.
  const [name, variable = callee] = callee.kind === 'either' && callee.items[0]?.kind === 'name' ? callee.items : [];
  const invoked = invokeValue(engine, file, call, engine.expressions.typeOf(file, variable));
  return name?.kind === 'name' && invoked.fit !== 'yes'
    ? invocationsOfName(engine, file, call, name)
    : invoked.invocations;
}

function invocationsOfName(engine: Engine, file: CodeFile, call: CallExpr, callee: NameExpr): Invocation[] {
  const { name, scope } = callee;
  const found = firstThatFits(engine, file, call, name, levelsForName(engine, file, callee));
  if (found?.fit === 'yes') return found.invocations;
  const [imported] = levelsInFile(engine, file, name);
  if (imported && imported.kind !== 'declared' && found?.fit !== 'perhaps')
    return engine.calls.invoke(file, call, imported).map(withoutPropertyFallback);
  const mayBeOnUnknownReceiver = !/^\p{Lu}/u.test(name) && hasUnknownReceiver(engine, file.symbolAt(scope));
  if (!found) return [mayBeOnUnknownReceiver ? UNKNOWN_CALLEE : { callee: external(name), skipsNameLookup: true }];
  return mayBeOnUnknownReceiver && found.fit === 'no'
    ? [...found.invocations.map(asUndecided), UNKNOWN_CALLEE]
    : found.invocations;
}

function invocationsOfMember(engine: Engine, file: CodeFile, call: CallExpr, callee: MemberExpr): Invocation[] {
  const { calls } = engine;
  const { name } = callee;
  const scope = file.symbolAt(call.standsIn ?? FILE_SCOPE);
  const receiver = receiverOf(engine, file, callee.object);
  if (name === 'invoke' && (receiver.kind === 'signature' || receiver.kind === 'declared'))
    return calls.invoke(file, call, receiver).map(withoutPropertyFallback);
  const found = firstThatFits(engine, file, call, name, levelsForMember(engine, file, scope, callee, receiver));
  if (found)
    return isUnknown(receiver) ? withPossibleMembers(engine, file, name, found.invocations) : found.invocations;
  // `total += 1` is `total = total + 1` unless there is a `plusAssign`.
  if (/^(?:plus|minus|times|div|rem)Assign$/.test(name))
    return invocationsOfMember(engine, file, call, { ...callee, name: name.slice(0, -'Assign'.length) });
  const mayBeInScope =
    hasUnknownReceiver(engine, scope) && extensionsNamed(engine, file.language, name).some((each) => !isTopLevel(each));
  if (mayBeInScope) return [UNKNOWN_CALLEE];
  const isImported = !isUnknown(receiver) && file.importsAs(name).length > 0;
  const other = isImported ? libraryMemberOf(receiver, name) : calls.calleeOf(file, call);
  return (other.kind === 'declared' ? [UNKNOWN_CALLEE] : calls.invoke(file, call, other)).map(withoutPropertyFallback);
}

function firstThatFits(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  name: string,
  levels: readonly Level[],
): Attempt | undefined {
  const attempts: Attempt[] = [];
  for (const [place, level] of levels.entries()) {
    const attempt = attemptAt(engine, file, call, level);
    if (attempt && level.isShadowable)
      attempt.invocations = withPossibleMembers(engine, file, name, attempt.invocations);
    if (attempt?.fit === 'yes') return withRivals(engine, file, call, attempt, levels.slice(place + 1));
    if (attempt) attempts.push(attempt);
  }
  const hasArity = ({ invocations }: Attempt) =>
    invocations.some(({ choice }) => choice?.matches.some(({ isPossible }) => isPossible));
  return attempts.find(({ fit }) => fit === 'perhaps') ?? attempts.find(hasArity) ?? attempts[0];
}

/** With `x` unknown, `log.write(x)` may not fit the member after all, and then means an extension. */
function withRivals(engine: Engine, file: CodeFile, call: CallExpr, winner: Attempt, later: readonly Level[]): Attempt {
  const choice = winner.invocations[0]?.choice;
  if (!choice?.isDoubtful) return winner;
  const rivals = later.flatMap((level) => {
    const attempt = attemptAt(engine, file, call, level);
    return attempt?.fit === 'yes' ? attempt.invocations.flatMap((each) => each.choice?.matches ?? []) : [];
  });
  choice.runnersUp = [
    ...(choice.runnersUp ?? []),
    ...rivals.filter(({ member }) => !choice.matches.some((own) => own.member.symbol === member.symbol)),
  ];
  return winner;
}

/** A receiver that is not known may have a method of the name, which would come first. */
function withPossibleMembers(engine: Engine, file: CodeFile, name: string, found: Invocation[]): Invocation[] {
  const isChosen = (method: Member['symbol']) =>
    found.some(({ choice }) => choice?.matches.some(({ member }) => member.symbol === method));
  return methodsNamed(engine, file.language, name).every(isChosen) ? found : [...found, UNKNOWN_CALLEE];
}

/** Undefined for a property that cannot be called, which is then not meant at all. */
function attemptAt(engine: Engine, file: CodeFile, call: CallExpr, { kind, members }: Level): Attempt | undefined {
  const callee = fromMembers(members) ?? UNKNOWN;
  if (kind === 'types') return construct(engine, file, call, engine.expressions.typeOfDeclarations(callee));
  if (kind === 'properties') {
    const invoked = invokeValue(engine, file, call, engine.expressions.typeOfDeclarations(callee));
    return invoked.fit === 'no' && invoked.invocations.every((each) => each.callee.kind === 'unknown')
      ? undefined
      : invoked;
  }
  const choice = chooseOverload(engine, file, call, members);
  const isOnKnown = (member: Member) =>
    kind !== 'extensions' || receiverConversionOf(engine, file, member).applies === 'yes';
  const isSure = choice.matches.some(({ member }) => isOnKnown(member));
  const isOnUnknown = !isSure && choice.matches.some(({ member }) => member.receiver?.kind === 'unknown');
  if (isOnUnknown && members.some(({ symbol }) => mayBeMember(engine, file, symbol.name))) choice.isTie = true;
  // The arguments may fit after all, by a conversion that is not followed.
  if (choice.isInherited && choice.matches.some(({ isPossible }) => isPossible))
    Object.assign(choice, { isInherited: false, isTie: true });
  const invocations = [{ callee, choice, skipsNameLookup: true }];
  return choice.applies ? { invocations, fit: isSure ? 'yes' : 'perhaps' } : { invocations, fit: 'no' };
}

/** Whether a method is known that has an extension's name, so that a receiver which is not known may mean that. */
const mayBeMember = (engine: Engine, file: CodeFile, name: string) =>
  methodsNamed(engine, file.language, name).some((method) => !isExtension(method)) ||
  engine.standard.addedFor(file, name).length > 0 ||
  engine.standard.fileOf(file.language).named(name).length > 0;

function construct(engine: Engine, file: CodeFile, call: CallExpr, callee: Value): Attempt {
  const type = callee.kind === 'class' ? callee.of : undefined;
  if (type?.kind !== 'instance') return { invocations: engine.calls.invoke(file, call, callee), fit: 'yes' };
  const { symbol } = type;
  const invoked = () => invokeValue(engine, file, call, asValue(engine, callee));
  if (isObject(symbol)) return invoked();
  if (symbol.kind === 'interface') {
    // `Runnable { ... }` makes one from a lambda.
    const made =
      call.typeArgs.length > 0 ? { ...type, args: call.typeArgs.map((arg) => engine.types.of(file, arg)) } : type;
    const invocations: Invocation[] = [
      { callee: { kind: 'signature', parameters: [made], result: made }, constructs: made },
    ];
    const takesLambda = call.args.length === 1 && (!isKotlin(symbol.file) || isFunInterface(symbol));
    const ofCompanion = takesLambda ? undefined : invoked();
    return ofCompanion?.fit === 'yes' ? ofCompanion : { invocations, fit: takesLambda ? 'yes' : 'no' };
  }
  const invocations = engine.calls.invoke(file, { ...call, kind: 'new' }, callee);
  const fits = symbol.file.isStandard || (invocations[0]?.choice?.applies ?? call.args.length === 0);
  const isUsable =
    fits &&
    !invocations[0]?.choice?.matches.every(
      ({ member }) => member.symbol.is(Flag.Private) && member.symbol.file !== file,
    );
  const ofCompanion = isUsable ? undefined : invoked();
  return ofCompanion?.fit === 'yes' ? ofCompanion : { invocations, fit: isUsable ? 'yes' : 'no' };
}

/** `handler(order)`, where `handler` holds a function or has an `operator fun invoke`. */
function invokeValue(engine: Engine, file: CodeFile, call: CallExpr, value: Value): Attempt {
  const { calls, members } = engine;
  if (value.kind === 'signature' || value.kind === 'declared') {
    // A function with a receiver may be given that as its first argument.
    const shifted = value.kind === 'signature' && value.receiver && call.args.length > value.parameters.length;
    const callee: Value = shifted ? { ...value, parameters: [value.receiver ?? UNKNOWN, ...value.parameters] } : value;
    const fits = callee.kind !== 'signature' || takesArguments(engine, call, callee);
    return { invocations: calls.invoke(file, call, callee), fit: fits ? 'yes' : 'no' };
  }
  const operator =
    value.kind === 'class' ? undefined : members.findDeclared(value, { name: 'invoke', usage: 'callee' });
  const callable =
    operator ?? (value.kind === 'instance' || value.kind === 'variable' ? calls.asFunction(value) : undefined);
  if (!callable)
    return {
      invocations: [{ callee: UNKNOWN }],
      fit: value.kind === 'unknown' || value.kind === 'external' ? 'perhaps' : 'no',
    };
  const invocations = calls.invoke(file, call, callable);
  return { invocations, fit: invocations.every(({ choice }) => choice?.applies === false) ? 'no' : 'yes' };
}

/** A function type has no named parameters, and a lambda goes only where a function may. */
function takesArguments({ hierarchy }: Engine, { args }: CallExpr, { parameters }: Signature): boolean {
  const holdsData = (type: Value | undefined) =>
    type?.kind === 'instance' &&
    (type.symbol.kind === 'interface'
      ? hierarchy.selfAndSupertypes(type).some((each) => standardNameOf(each) === 'Iterable')
      : standardNameOf(type) !== 'Object');
  const takes = (arg: Expr, i: number) =>
    arg.kind !== 'keyword' || (arg.name === LAST_PARAMETER && !holdsData(parameters[i]));
  return parameters.length === args.length && args.every(takes);
}

/** Keeps the resolver from taking the call for one of a property of that name. */
const withoutPropertyFallback = (invocation: Invocation): Invocation => ({ ...invocation, skipsNameLookup: true });

export const callRules = {
  invocationsOf,
  chooseOverload,

  // `*items` goes to a `vararg` alone. A spread of nothing stands for the arguments that the facts leave out.
  hasUnknownArity: ({ args }) => args.some((arg) => arg.kind === 'operator' && arg.operand.kind === 'unknown'),

  // Nothing but its capital tells `Intent(context)` from a function.
  resultOfLibraryCall(engine, file, call, callee) {
    const name = lastSegmentOf(callee.origin);
    const typeArgs = call.typeArgs.map((type) => engine.types.of(file, type));
    if (/^\p{Lu}.*\p{Ll}/u.test(name)) return external(`${callee.origin}()`, name, typeArgs);
    return (MOCKING.has(name) && typeArgs[0]) || DEFAULT_RULES.resultOfLibraryCall(engine, file, call, callee);
  },
} satisfies Partial<Rules>;
