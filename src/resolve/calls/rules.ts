// The rules for calls and constructions, and what they are unless a language says otherwise.
import { Flag, type CallExpr } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { Engine } from '../engine.js';
import { resultOfLibraryCall } from '../library-values.js';
import type { ImpliedCall, Resolution } from '../sites.js';
import type { Computed, External, Instance, Member, Value } from '../values.js';
import { isSpread } from './arguments.js';
import type { Invocation } from './calls.js';
import type { Unify } from './type-arguments.js';
import { chooseSignature, type OverloadChoice } from './overloads.js';

export interface CallRules {
  /** Whether `f(int)` and `f(String)` in one type are two symbols, chosen by the arguments. */
  hasOverloads: boolean;
  /** Whether a class without a constructor has that of its base. */
  inheritsConstructors: boolean;
  /** Whether a type argument that a call leaves open may be settled by later code, and so is not just its bound. */
  infersFromLaterUse: boolean;
  /** Whether a call that is an argument takes type arguments from that place: the `map` of `orders.pipe(map(...))`. */
  infersFromOuterCall: boolean;

  /** What a call's callee means, and what then runs. */
  invocationsOf(engine: Engine, file: CodeFile, call: CallExpr): Invocation[];
  /** Picks among the functions that a callee's name has led to. */
  chooseOverload(engine: Engine, file: CodeFile, call: CallExpr, candidates: readonly Member[]): OverloadChoice;
  /** Infers from a value that is not declared to be of a type, or into a computed type. `next` takes the parts that match. */
  inferByShape(engine: Engine, type: Instance | Computed, value: Value, next: Unify): void;
  /** What calling an instance calls, if it can be called. */
  callableOf(engine: Engine, value: Instance): Value | undefined;
  /** Whether a function's receiver parameter is filled by what the function was taken from, and not by an argument. */
  bindsReceiver(member: Member): boolean;
  /** Whether a call may pass more or fewer values than it has arguments. */
  hasUnknownArity(call: CallExpr): boolean;
  /** What a function of a library that no stub describes gives back. */
  resultOfLibraryCall(engine: Engine, file: CodeFile, call: CallExpr, callee: External): Value;
  /** The workspace's methods that a library's function runs for its caller: `len(basket)` runs `Basket.__len__`. */
  impliedCallsOf(engine: Engine, file: CodeFile, call: CallExpr): ImpliedCall[];
  /** The resolution of a call that is no call of a function. Undefined leaves it to the resolver. */
  resolveSpecialCall(engine: Engine, file: CodeFile, call: CallExpr): Resolution | undefined;
}

export const DEFAULT_CALL_RULES: CallRules = {
  hasOverloads: false,
  inheritsConstructors: false,
  infersFromLaterUse: false,
  infersFromOuterCall: false,

  invocationsOf: ({ calls }, file, call) => calls.invoke(file, call, calls.calleeOf(file, call)),

  chooseOverload: chooseSignature,

  inferByShape: () => undefined,

  callableOf: () => undefined,

  // `order.save()` fills `self`, and `Order.save(order)` does not. A class method gets its class either way.
  bindsReceiver: ({ symbol, receiver }) =>
    receiver !== undefined && (receiver.kind !== 'class' || symbol.is(Flag.Static)),

  // `f(...items)`
  hasUnknownArity: ({ args }) => args.some(isSpread),

  // `first(orders)` and `parse<Order>(text)` may give back one of the workspace's own values.
  resultOfLibraryCall: ({ types, expressions }, file, { args, typeArgs }, callee) =>
    resultOfLibraryCall(callee, [
      ...typeArgs.map((type) => types.of(file, type)),
      ...args.filter(({ kind }) => kind !== 'literal').map((arg) => expressions.typeOf(file, arg)),
    ]),

  impliedCallsOf: () => [],

  resolveSpecialCall: () => undefined,
};
