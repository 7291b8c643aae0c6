// Infers the type arguments of one call from its arguments: `first(orders)` is an `Order` for `first<T>(items: T[]): T`.
import { ParameterFlag, restTypeOf, type CallExpr, type Expr, type TypeRef } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { fillUnknownParts } from '../types/narrowing.js';
import { holdsFunction, variablesIn } from '../types/variables.js';
import { UNKNOWN, membersIn, type TypeVariable, type Value } from '../values.js';
import { isSpread, type ArgumentMatch } from './arguments.js';
import { holdsCodeNeedingContext, outerCallsOf, waitsForContext } from './contexts.js';
import { TypeArguments } from './type-arguments.js';

export class Inference {
  private readonly found: TypeArguments;
  private readonly callee: CodeSymbol;
  /** In `Box::new(order)` and `new Box(order)`, the type's own arguments are for this call to find. */
  private readonly isOnType: boolean;

  constructor(
    private readonly engine: Engine,
    private readonly file: CodeFile,
    private readonly call: CallExpr,
    private readonly match: ArgumentMatch,
  ) {
    const { symbol, bindings } = match.member;
    this.callee = symbol;
    this.isOnType = match.member.receiver?.kind !== 'instance' || symbol.kind === 'constructor';
    const known = [...bindings].filter(
      ([key, value]) => !this.isOnType || value.kind !== 'unknown' || !this.mayBeSought(key),
    );
    this.found = new TypeArguments(engine, new Map(known), (variable) => this.isInferredHere(variable));
  }

  /** The type that the callee wants for one argument. */
  expectedAt(position: number): Value {
    const { types, functions, operators } = this.engine;
    const { parameters } = this.match;
    const parameter = parameters[position];
    // `const Card: FC<Props> = (props) => ...`
    if (parameter && !parameter.type && this.callee.declaration.context && this.callee.name) {
      const type = functions.typeOfParameter(this.callee, this.callee.declaration.parameters.indexOf(parameter));
      return types.substitute(type, this.found.bindings);
    }
    const rest = restTypeOf(parameter?.type);
    const type = this.complete(this.typeOf(rest ?? parameter?.type), position);
    if (!rest) return type;
    const item = type.kind === 'tuple' ? type.items[position - parameters.indexOf(parameter)] : undefined;
    return item ?? operators.apply('element', type, this.file);
  }

  /** `type` with the call's type arguments filled in. Closures from position `until` on are not looked into. */
  complete(type: Value, until = Infinity): Value {
    const { types, calls } = this.engine;
    const { found } = this;
    if (!found.hasUnbound(type) && !holdsFunction(type)) return types.substitute(type, found.bindings);
    const written = this.callee.declaration.generics.flatMap((generic, i) => {
      const value = types.of(this.file, this.call.typeArgs[i]);
      const isLeftOpen = value.kind === 'unknown' && !(this.call.typeArgs[i] && this.file.rules.infersFromOuterCall);
      return isLeftOpen || found.bindings.has(generic) ? [] : [[generic, value] as const];
    });
    for (const [generic, value] of written) found.bindings.set(generic, value);
    if (found.hasUnbound(type) || written.length === 0) this.fromArguments(until);
    const mayLearnFromPlace = () =>
      until !== Infinity || (this.file.rules.infersFromOuterCall && calls.asFunction(type));
    if (found.hasUnbound(type) && mayLearnFromPlace()) this.fromExpectedType();
    return this.bindRest(type);
  }

  private typeOf(type: TypeRef | undefined): Value {
    return this.engine.types.of(this.callee.file, type);
  }

  private fromArguments(until: number): void {
    const { found, call, file } = this;
    const { member, parameters, receiverParameter } = this.match;
    if (receiverParameter?.type && member.receiver) found.unify(this.typeOf(receiverParameter.type), member.receiver);
    const closures: [Value, Value][] = [];
    const learn = (type: Value, value: Value) =>
      value.kind === 'declared' ? closures.push([type, value]) : found.unify(type, value);
    call.args.forEach((arg, position) => {
      const parameter = parameters[position];
      const rest = restTypeOf(parameter?.type);
      const type = this.typeOf(rest ?? parameter?.type);
      const isSelf = parameter && !parameter.type && parameter.flags & ParameterFlag.Receiver && this.callee.parent;
      // `Describe::describe(order)` says what `Self` is.
      if (isSelf && this.callee.parent?.kind === 'trait')
        found.bindings.set(this.callee.parent, this.engine.expressions.typeOf(file, arg));
      if (!found.hasUnbound(type) && !(holdsFunction(type) && this.callee.declaration.generics.length > 0)) return;
      if (isSpread(arg) && !(parameter && parameter.flags & ParameterFlag.Rest)) return;
      if (!rest) {
        if (position < until || !this.takesContext(arg, type, position === until)) learn(type, this.valueOf(arg, type));
        else this.fromKeys(type, arg);
      } else if (parameters.indexOf(parameter) === position) {
        const items = call.args
          .slice(position)
          .map((each, i) =>
            position + i < until || !this.takesContext(each, UNKNOWN, position + i === until)
              ? this.valueOf(each, UNKNOWN)
              : UNKNOWN,
          );
        learn(type, call.args.some(isSpread) ? UNKNOWN : { kind: 'tuple', items });
      }
    });
    // Closures come last, since their parameters may follow from the other arguments.
    for (const [type, value] of closures) found.unify(type, value);
  }

  /** Whether an argument's own type may wait for what is expected of an argument at or before it. */
  private takesContext(arg: Expr, type: Value, isAsked: boolean): boolean {
    if (isAsked) return true;
    const { file } = this;
    const inner = arg.kind === 'keyword' ? arg.value : arg;
    if (!file.rules.infersFromOuterCall) return ['declaration', 'either', 'list'].includes(inner.kind);
    if (inner.kind !== 'call') return holdsCodeNeedingContext(file, inner);
    return (
      inner.args.some((each) => holdsCodeNeedingContext(file, each)) || this.engine.calls.asFunction(type) !== undefined
    );
  }

  /** In `define({ state: initial, reducers: { add(state) {} } })`, one key says what the functions of another take. */
  private fromKeys(type: Value, arg: Expr): void {
    const literal = arg.kind === 'declaration' ? this.file.symbolAt(arg.index) : undefined;
    if (!literal || !this.file.rules.infersFromOuterCall) return;
    const isLiteral = (value: Value) =>
      (value.kind === 'instance' ? value.symbol : membersIn(value)[0]?.symbol) === literal;
    this.found.isWaiting = (value) => isLiteral(value) || waitsForContext(value);
    this.found.unify(type, this.engine.expressions.typeOf(this.file, arg));
    this.found.isWaiting = undefined;
  }

  /** A list that is written out is a tuple where the callee asks for one: `all<T>(items: [...T])`. */
  private valueOf(arg: Expr, type: Value): Value {
    const { expressions, types } = this.engine;
    const wantsTuple = ({ kind }: Value) => kind === 'tuple' || kind === 'computed';
    const isTuple =
      arg.kind === 'list' &&
      this.file.rules.infersFromOuterCall &&
      arg.items.every(({ kind }) => kind !== 'operator') &&
      [type, ...(type.kind === 'variable' ? types.boundsOf(type) : [])].some(wantsTuple);
    return isTuple
      ? { kind: 'tuple', items: arg.items.map((item) => expressions.typeOf(this.file, item)) }
      : expressions.typeOf(this.file, arg);
  }

  /** In `const byTotal: Compare<Order> = comparing((order) => ...)`, the left side says what `order` is. */
  private fromExpectedType(): void {
    const { types, functions, calls } = this.engine;
    const { callee, call, file } = this;
    const outer = !call.expectedType && file.rules.infersFromOuterCall ? outerCallsOf(file).get(call) : undefined;
    if (!call.expectedType && !outer) return;
    const expected = outer ? calls.expectedTypeAt(file, outer.call, outer.position) : types.of(file, call.expectedType);
    const result =
      callee.kind === 'constructor' && callee.parent ? types.ownType(callee.parent) : functions.resultOf(callee);
    this.found.unify(result, expected);
  }

  private mayBeSought(key: TypeVariable['key']): boolean {
    const { parent, declaration } = this.callee;
    return (
      key === parent ||
      [declaration, parent?.declaration].some((each) => each?.generics.some((generic) => generic === key))
    );
  }

  private isInferredHere({ owner }: TypeVariable): boolean {
    return (
      owner === this.callee ||
      owner.kind === 'variable' ||
      (owner === this.callee.parent && (this.isOnType || !this.match.member.bindings.has(owner)))
    );
  }

  /** What nothing has bound is its default, or else an `Order` for a `T extends Order`, or else unknown. */
  private bindRest(type: Value): Value {
    const { types } = this.engine;
    const { found, callee } = this;
    const filled = (value: Value): Value => {
      for (const variable of variablesIn(value)) if (found.isUnbound(variable)) bind(variable);
      return types.substitute(value, found.bindings);
    };
    const bind = (variable: TypeVariable): void => {
      found.bindings.set(variable.key, UNKNOWN);
      const bounds = types.boundsOf(variable);
      const bound =
        bounds.find(({ kind }) => kind === 'signature') ??
        (callee.file.rules.infersFromLaterUse ? undefined : bounds[0]);
      const written = variable.owner === callee && 'fallback' in variable.key ? variable.key.fallback : undefined;
      const fallback = written && this.typeOf(written);
      // A literal whose functions are still to be typed is held to the bound.
      const chosen = found.waiting.has(variable) ? (bound ?? fallback) : (fallback ?? bound);
      if (chosen) found.bindings.set(variable.key, filled(chosen));
    };
    for (const generic of callee.declaration.generics) {
      const [value, variable] = [found.bindings.get(generic), types.variable(callee, generic)];
      if (!value && holdsFunction(type)) bind(variable);
      else if (value && generic.fallback && !this.file.rules.infersFromOuterCall)
        found.bindings.set(generic, fillUnknownParts(value, filled(this.typeOf(generic.fallback))));
    }
    return filled(type);
  }
}
