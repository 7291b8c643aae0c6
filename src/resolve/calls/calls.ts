// Works out what calls invoke and what they give back.
import { lastSegmentOf } from '../../base/text.js';
import { Flag, isTypeKind, restTypeOf, type CallExpr, type TypeRef } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { Engine } from '../engine.js';
import { isOfModel } from '../library-models.js';
import { withRestSpread } from '../types/types.js';
import { variablesIn } from '../types/variables.js';
import {
  NO_BINDINGS,
  UNKNOWN,
  alternativesOf,
  external,
  instance,
  isSame,
  membersIn,
  union,
  unknownFrom,
  type External,
  type Instance,
  type Member,
  type Signature,
  type TypeVariable,
  type Value,
} from '../values.js';
import { isCallable, positionalParametersOf, type ArgumentMatch } from './arguments.js';
import { Inference } from './inference.js';
import type { OverloadChoice } from './overloads.js';

/** One thing that a call may invoke. A callee that is one of several values has several. */
export interface Invocation {
  callee: Value;
  /** The functions or constructors that run. */
  choice?: OverloadChoice | undefined;
  /** The type that is constructed. */
  constructs?: Value | undefined;
  /**
   * Set where the call does not mean what a plain lookup of its name finds: in C#, `list.Count()` calls an extension, and not
   * the property `Count`.
   */
  skipsNameLookup?: boolean;
}

/** A callee is followed through this many wrappers, such as a pointer to a delegate. */
const MAX_CALLEE_DEPTH = 4;

/** The name that the facts give to a construct signature: `interface Factory { new (): Order }`. */
const CONSTRUCT_SIGNATURE = '__new';

export class Calls {
  private readonly invocations;

  constructor(private readonly engine: Engine) {
    this.invocations = engine.memo.table<CallExpr, Invocation[]>([{ callee: UNKNOWN }]);
  }

  invocationsOf(file: CodeFile, call: CallExpr): Invocation[] {
    return this.invocations(call, () => file.rules.invocationsOf(this.engine, file, call));
  }

  resultOf(file: CodeFile, call: CallExpr): Value {
    const result = union(
      this.invocationsOf(file, call).map((invocation) => this.resultOfInvocation(file, call, invocation)),
    );
    return result.kind === 'predicate' ? this.engine.standard.literal(file.language, 'boolean') : result;
  }

  /** The type that a call of a type guard tests for: the `Order` of `isOrder(x): x is Order`. */
  guardedType(file: CodeFile, call: CallExpr): Value | undefined {
    const [invocation] = this.invocationsOf(file, call);
    const isGuard =
      invocation?.callee.kind === 'signature' ||
      invocation?.choice?.matches[0]?.member.symbol.declaration.type?.kind === 'predicate';
    const result = isGuard ? this.resultOfInvocation(file, call, invocation) : undefined;
    return result?.kind === 'predicate' ? result.type : undefined;
  }

  /** The type that a call wants for one of its arguments. */
  expectedTypeAt(file: CodeFile, call: CallExpr, position: number): Value {
    const expected = this.invocationsOf(file, call).map(({ callee, choice }) => {
      const [match] = choice?.matches ?? [];
      if (!match) return (callee.kind === 'signature' && callee.parameters[position]) || UNKNOWN;
      // The library has more overloads than its model.
      if (!choice?.applies && isOfModel(match.member.symbol)) return UNKNOWN;
      return new Inference(this.engine, file, call, match).expectedAt(position);
    });
    return union(expected);
  }

  /** A callable value's parameters and result, apart from any call. `arity` picks among overloads. */
  signatureOf(value: Value, arity?: number): Signature | undefined {
    const { types, functions } = this.engine;
    const callable = this.asFunction(value);
    if (callable?.kind === 'class') return { kind: 'signature', parameters: [], result: callable.of };
    if (callable?.kind !== 'declared') return callable?.kind === 'signature' ? callable : undefined;
    const member =
      callable.members.find((each) => positionalParametersOf(each).length === arity) ?? callable.members[0];
    if (!member) return undefined;
    const { symbol, bindings } = member;
    const typeOf = (type: TypeRef | undefined) => types.substitute(types.of(symbol.file, type), bindings);
    const written = positionalParametersOf(member).map(({ type }) => type);
    const rest = restTypeOf(written.at(-1));
    const unbound = new Map([
      ...symbol.declaration.generics.map((generic) => [generic, UNKNOWN] as const),
      ...bindings,
    ]);
    const result = types.substitute(functions.resultOf(symbol), unbound);
    return withRestSpread({ kind: 'signature', parameters: written.map(typeOf), result, rest: rest && typeOf(rest) });
  }

  /** The same with the function's own type parameters as their defaults or bounds, so that they do not get out. */
  erasedSignatureOf(value: Value, arity: number): Signature | undefined {
    const { types } = this.engine;
    const signature = this.signatureOf(value, arity);
    const functions = signature ? membersIn(this.asFunction(value) ?? UNKNOWN).map(({ symbol }) => symbol) : [];
    const own = signature ? variablesIn(signature).filter(({ owner }) => functions.includes(owner)) : [];
    if (!signature || own.length === 0) return signature;
    const unknown = new Map(
      own.flatMap(({ owner }) => owner.declaration.generics).map((generic) => [generic, UNKNOWN]),
    );
    const erase = ({ key, owner }: TypeVariable) =>
      [
        key,
        types.substitute(types.of(owner.file, 'bounds' in key ? (key.fallback ?? key.bounds[0]) : undefined), unknown),
      ] as const;
    const erased = types.substitute(signature, new Map(own.map(erase)));
    return erased.kind === 'signature' ? erased : undefined;
  }

  /** How many parameters a function type has; undefined for other types. */
  parameterCountOf(type: Value): number | undefined {
    const callable = this.asFunction(type);
    if (callable?.kind === 'signature') return callable.parameters.length;
    const [member] = callable?.kind === 'declared' ? callable.members : [];
    return member && positionalParametersOf(member).length;
  }

  /** What `new` gives for a value of a type with a construct signature. */
  constructedBy(type: Value): Value | undefined {
    const found = this.engine.members.findDeclared(type, { name: CONSTRUCT_SIGNATURE, usage: 'callee' });
    return found && this.signatureOf(found)?.result;
  }

  /** The declarations that a call's callee names. */
  lookUpCallee(file: CodeFile, call: CallExpr): Value {
    return this.engine.expressions.lookUp(file, call.callee, namesType(file, call) ? 'type' : 'callee');
  }

  /** The value that is called. */
  calleeOf(file: CodeFile, call: CallExpr): Value {
    const { expressions, types, hierarchy } = this.engine;
    const { callee } = call;
    // `super(...)` and `this(...)` run another constructor.
    if (callee.kind === 'super' || (callee.kind === 'self' && namesType(file, call))) {
      const type = types.enclosing(file, callee.scope);
      const target = type && (callee.kind === 'self' ? types.ownType(type) : hierarchy.basesOf(type)[0]);
      return target ? { kind: 'class', of: target } : external('');
    }
    return expressions.typeOfDeclarations(this.lookUpCallee(file, call));
  }

  /** What runs when a value is called. */
  invoke(file: CodeFile, call: CallExpr, callee: Value, depth = 0): Invocation[] {
    const { engine } = this;
    const invokeInstead = (value: Value) =>
      depth > MAX_CALLEE_DEPTH ? [{ callee: UNKNOWN }] : this.invoke(file, call, value, depth + 1);
    switch (callee.kind) {
      case 'union':
        return callee.items.flatMap((item) => this.invoke(file, call, item, depth));
      case 'module':
        return invokeInstead(engine.expressions.typeOfDeclarations(engine.modules.asValue(callee, 'callee')));
      case 'class':
        return alternativesOf(callee.of).map((type) => this.construct(file, call, callee, type));
      case 'declared': {
        const first = callee.members[0]?.symbol;
        const constructs =
          call.kind === 'new' && first && first.kind !== 'variant' ? instance(first.primary) : undefined;
        return [{ callee, choice: file.rules.chooseOverload(engine, file, call, callee.members), constructs }];
      }
      case 'signature':
      case 'external':
      case 'unknown':
        return [{ callee }];
    }
    // In `Order order = new();` the callee is a value of the type that the place expects.
    if (namesType(file, call)) return invokeInstead({ kind: 'class', of: callee });
    const constructed = call.kind === 'new' ? this.constructedBy(callee) : undefined;
    const callable = constructed ? undefined : this.asFunction(callee);
    if (callable) return invokeInstead(callable);
    return [{ callee: { kind: 'signature', parameters: [], result: constructed ?? UNKNOWN } }];
  }

  /** What is called for a value, if it can be. */
  asFunction(value: Value, depth = 0): Value | undefined {
    const { types } = this.engine;
    if (depth > MAX_CALLEE_DEPTH) return undefined;
    if (value.kind === 'signature' || value.kind === 'declared' || value.kind === 'class') return value;
    const behind = (type: Value | undefined) => type && this.asFunction(type, depth + 1);
    if (value.kind !== 'instance')
      return (value.kind === 'union' ? value.items : types.boundsOf(value)).map(behind).find((found) => found);
    const { symbol } = value;
    if (symbol.kind === 'delegate')
      return { kind: 'declared', members: [{ symbol, bindings: types.bindingsOf(value) }] };
    // `type Handler func()`
    if (symbol.is(Flag.Distinct)) return behind(types.underlyingTypeOf(value));
    return behind(symbol.file.rules.callableOf(this.engine, value));
  }

  private construct(file: CodeFile, call: CallExpr, callee: Value, type: Value): Invocation {
    const [bound] = type.kind === 'variable' ? this.engine.types.boundsOf(type) : [type];
    if (bound?.kind !== 'instance') return { callee, constructs: type };
    const constructors = this.constructorsOf(bound);
    const choice = constructors.length ? file.rules.chooseOverload(this.engine, file, call, constructors) : undefined;
    return { callee, constructs: type, choice };
  }

  private constructorsOf(type: Instance): Member[] {
    const { hierarchy, types } = this.engine;
    const { symbol } = type;
    if (symbol.kind === 'struct' && symbol.is(Flag.Tuple)) return [{ symbol, bindings: NO_BINDINGS }];
    const owners = symbol.file.rules.inheritsConstructors ? hierarchy.selfAndSupertypes(type) : [type];
    for (const owner of owners.filter((each) => each.kind === 'instance')) {
      const own = hierarchy.partsOf(owner.symbol).flatMap((part) =>
        part.file
          .childrenOf(part.index)
          .filter((member) => member.kind === 'constructor' && !member.is(Flag.Static))
          .map((member) => ({ symbol: member, bindings: types.bindingsOf(owner, part), receiver: type })),
      );
      if (own.length) return own;
    }
    return [];
  }

  private resultOfInvocation(file: CodeFile, call: CallExpr, { callee, choice, constructs }: Invocation): Value {
    const { engine } = this;
    if (constructs) return this.resultOfConstruction(file, call, constructs, choice?.matches[0]);
    if (callee.kind === 'signature') return callee.result;
    if (callee.kind === 'unknown') return unknownFrom(callee.origin && `${callee.origin}()`);
    if (callee.kind === 'external')
      return call.kind === 'new'
        ? this.newLibraryValue(file, call, callee)
        : file.rules.resultOfLibraryCall(engine, file, call, callee);
    const results = (choice?.matches ?? []).map((match) =>
      new Inference(engine, file, call, match).complete(engine.functions.resultOf(match.member.symbol)),
    );
    const [first = UNKNOWN] = results;
    if (choice?.isTie) return results.every((result) => isSame(result, first)) ? first : UNKNOWN;
    return file.rules.hasUnionTypes && results.length ? union(results) : first;
  }

  /** An instance of the library's type that a callee names. */
  private newLibraryValue(file: CodeFile, { typeArgs }: CallExpr, { origin }: External): Value {
    const args = typeArgs.map((type) => this.engine.types.of(file, type));
    return external(`${origin}()`, lastSegmentOf(origin), args);
  }

  private resultOfConstruction(file: CodeFile, call: CallExpr, type: Value, match: ArgumentMatch | undefined): Value {
    const { types, functions } = this.engine;
    if (type.kind !== 'instance') return type;
    const { symbol } = type;
    // `new F()` gives the object that the function `F` returns, if it returns one.
    if (isCallable(symbol)) {
      const returned = functions.resultOf(symbol);
      return returned.kind === 'instance' && !returned.symbol.file.isStandard ? returned : type;
    }
    if (call.typeArgs.length) return { ...type, args: call.typeArgs.map((arg) => types.of(file, arg)) };
    // `new Box(order)` is a `Box<Order>`.
    const isOwnConstructor = match && (match.member.symbol === symbol || match.member.symbol.parent === symbol);
    if (!isOwnConstructor || !isTypeKind(symbol.kind) || !type.args.some(({ kind }) => kind === 'unknown')) return type;
    return new Inference(this.engine, file, call, match).complete(types.ownType(symbol));
  }
}

/** Whether the callee is looked up among types, as in `new Order()` where a variable may also be named `Order`. */
const namesType = (file: CodeFile, { kind }: CallExpr) => kind === 'new' && !file.rules.typesAreValues;
