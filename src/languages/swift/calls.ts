// What a call runs: a function, an initialiser, an enum case, a subscript or a value that can be called.
import { FILE_SCOPE, Flag, type CallExpr, type Expr } from '../../facts/model.js';
import {
  NOTHING,
  UNKNOWN,
  alternativesOf,
  asClass,
  external,
  fromMembers,
  membersIn,
  resultOfLibraryCall,
  standardNameOf,
  withoutClass,
  type CodeFile,
  type Engine,
  type Invocation,
  type Member,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { asMember } from '../../resolve/strategies/members.js';
import { argumentsOf, hasLabel, matchLabels } from './arguments.js';
import { isView, mayBeAddedByExtension, modifierOf } from './library-members.js';
import { isFunction } from './functions.js';
import { inStandardLibrary } from './names.js';
import { chooseOverload } from './overloads.js';
import { isLibraryType, mayHaveUnknownMembers, typesOf } from './supertypes.js';

export const callRules = {
  inheritsConstructors: true,
  chooseOverload,

  invocationsOf(engine, file, call) {
    const { calls, expressions } = engine;
    const { callee } = call;
    if (callee.kind === 'member' && callee.name === 'init') return initialise(engine, file, call, callee.object);
    const found = callee.kind === 'declaration' ? localOverloadsOf(file, callee.index) : calls.lookUpCallee(file, call);
    const members = found.kind === 'declared' ? found.members : [];
    if (members.length > 0 && members.every(({ symbol }) => isFunction(symbol)))
      return [callFunction(engine, file, call, members)];
    return alternativesOf(expressions.typeOfDeclarations(found)).flatMap((value) => {
      if (value.kind === 'class') return construct(engine, file, call, value.of);
      const callable = calls.asFunction(value);
      // Beside a property `font`, `font(.title)` and `frame(width: 1)` are a library's methods.
      const isMethod = callable
        ? hasLabel(call) && callable.kind === 'signature'
        : value.kind === 'instance' && value.symbol.kind !== 'type';
      const [holder] = members;
      if (holder?.receiver && isMethod) return libraryMethod(engine, file, call, holder.receiver);
      return calls.invoke(file, call, value);
    });
  },

  // A key path can be passed for a function, and is read as one.
  callableOf(engine, value) {
    const [root = UNKNOWN, result = UNKNOWN] = value.args;
    if (standardNameOf(value) === 'KeyPath') return { kind: 'signature', parameters: [root], result };
    return engine.members.findDeclared(value, { name: 'callAsFunction', usage: 'callee' });
  },

  // The `total` of `Order(total: 1)` is a field only if the compiler has written the initialiser.
  memberNamedByKeyword({ calls }, file, call, keyword) {
    const invocations = calls.invocationsOf(file, call);
    const initialiser = invocations[0]?.choice?.matches.find(({ member }) => member.symbol.is(Flag.Implicit))?.member;
    const { parent } = initialiser?.symbol ?? {};
    const fields = parent?.file
      .childrenNamed(parent.index, keyword)
      .filter((each) => each.kind === 'field' && !each.is(Flag.Static));
    const found = initialiser && fromMembers((fields ?? []).map((symbol) => ({ ...initialiser, symbol })));
    return {
      found: found ?? (invocations.some(({ callee }) => callee.kind === 'unknown') ? UNKNOWN : NOTHING),
      isRead: false,
    };
  },

  mayTakeArguments: (symbol, call) => matchLabels(asMember(symbol), call, () => true).isPossible,
} satisfies Partial<Rules>;

/** The functions that a function declares may be overloads too. */
function localOverloadsOf(file: CodeFile, index: number): Value {
  const symbol = file.symbolAt(index);
  const all = symbol?.kind === 'function' ? file.childrenNamed(symbol.declaration.parent, symbol.name) : [];
  const others = all.filter((other) => other.declaration.signature !== symbol?.declaration.signature);
  return fromMembers([...(symbol ? [symbol] : []), ...others].map(asMember)) ?? UNKNOWN;
}

function callFunction(engine: Engine, file: CodeFile, call: CallExpr, members: readonly Member[]): Invocation {
  const { language } = file;
  const { callee } = call;
  const receiver = members[0]?.receiver;
  const types = receiver ? typesOf(engine, language, withoutClass(receiver)) : [];
  const hasRivals = types.some(mayHaveUnknownMembers) || isView(types);
  const isBare = callee.kind === 'name' && !receiver;
  const standard = isBare
    ? membersIn(inStandardLibrary(engine, file, { name: callee.name, usage: 'callee' }) ?? UNKNOWN)
    : [];
  const candidates = [
    ...members,
    ...standard.filter(({ symbol }) => isFunction(symbol) && !members.some((each) => each.symbol === symbol)),
  ];
  const choice = chooseOverload(engine, file, call, candidates, hasRivals || (!receiver && !hasLabel(call)));
  const own: Invocation = { callee: { kind: 'declared', members }, choice };
  if (choice.applies) return own;
  // In an extension of `Array`, `max(a, b)` is no method.
  const outer =
    callee.kind === 'name' && receiver
      ? membersIn(engine.scopes.lookUp(file, FILE_SCOPE, { name: callee.name, usage: 'callee' }))
      : [];
  const ofOuter =
    outer.length > 0 && outer.every(({ symbol }) => isFunction(symbol))
      ? chooseOverload(engine, file, call, outer)
      : undefined;
  if (ofOuter?.applies) return { callee: { kind: 'declared', members: outer }, choice: ofOuter };
  const isOfLibrary = members.every(({ symbol }) => symbol.file.isStandard) || standard.length > 0;
  if (isOfLibrary || (types[0] && isLibraryType(types[0]))) return libraryMethod(engine, file, call, receiver);
  // The workspace's own may have been re-signed, or else a library's base class has the one that is meant.
  const mayBeOther = hasRivals || (!receiver && !hasLabel(call));
  return mayBeOther ? { ...own, choice: { ...choice, isTie: true } } : own;
}

/** A call that none of the declarations of its name can take. */
function libraryMethod(engine: Engine, file: CodeFile, call: CallExpr, receiver: Value | undefined): Invocation {
  const { language } = file;
  const type = receiver?.kind === 'class' ? receiver.of : receiver;
  const types = type ? typesOf(engine, language, type) : [];
  const name = 'name' in call.callee ? call.callee.name : '';
  if (type && (!types.some(isLibraryType) || mayBeAddedByExtension(engine, language, types, name, file)))
    return { callee: UNKNOWN, skipsNameLookup: true };
  if (isView(types)) return { callee: modifierOf(engine, language), skipsNameLookup: true };
  const inputs = [...(type ? [type] : []), ...inputsOf(engine, file, call)];
  return {
    callee: { kind: 'signature', parameters: [], result: resultOfLibraryCall(external(name), inputs) },
    skipsNameLookup: true,
  };
}

/** The types of the arguments, apart from those that take theirs from the call. */
const inputsOf = ({ expressions }: Engine, file: CodeFile, call: CallExpr): Value[] =>
  argumentsOf(call).map((arg) => expressions.typeOf(file, arg));

/** `Order.init(...)` constructs. `self.init(...)` and `super.init(...)` only run another initialiser. */
function initialise(engine: Engine, file: CodeFile, call: CallExpr, object: Expr): Invocation[] {
  const value = engine.expressions.typeOfDeclarations(engine.expressions.lookUp(file, object, 'qualifier'));
  if (value.kind === 'class') return [construct(engine, file, call, value.of)];
  if (object.kind !== 'self' && object.kind !== 'super') return [{ callee: UNKNOWN }];
  const type = object.kind === 'self' ? value : typesOf(engine, file.language, value)[1];
  const { choice, callee } = construct(engine, file, call, type ?? external(''));
  return [{ callee: callee.kind === 'unknown' ? callee : external(''), choice }];
}

function construct(engine: Engine, file: CodeFile, call: CallExpr, named: Value): Invocation {
  if (named.kind === 'unknown' || named.kind === 'projection') return { callee: UNKNOWN };
  const written = call.typeArgs.map((arg) => engine.types.of(file, arg));
  const type =
    written.length > 0 && (named.kind === 'instance' || named.kind === 'external')
      ? { ...named, args: written }
      : named;
  const callee = asClass(type);
  const types = typesOf(engine, file.language, type);
  const initialisers = membersIn(engine.members.find(callee, { name: 'init', usage: 'callee' }, file) ?? UNKNOWN);
  const hasRivals = types.some(mayHaveUnknownMembers);
  const choice = initialisers.length > 0 ? chooseOverload(engine, file, call, initialisers, hasRivals) : undefined;
  // `Logger(cart)` may be generic, or no type at all.
  const mayHoldOurs =
    type.kind === 'external' &&
    type.args.length === 0 &&
    !choice?.applies &&
    resultOfLibraryCall(type, inputsOf(engine, file, call)).kind === 'unknown';
  const constructs = mayHoldOurs ? { ...type, args: [UNKNOWN] } : type;
  const isOurs =
    choice?.applies ||
    (!hasRivals &&
      initialisers.some(
        ({ symbol }) => symbol.parent === (types[0]?.kind === 'instance' && types[0].symbol) && !symbol.file.isStandard,
      ));
  return {
    callee,
    constructs:
      constructs.kind === 'variable' && constructs.key === constructs.owner ? (types[0] ?? constructs) : constructs,
    choice: isOurs ? choice : undefined,
  };
}
