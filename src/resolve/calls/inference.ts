// Infers the type arguments of one call from its arguments: `first(orders)` is an `Order` for `first<T>(items: T[]): T`.
import { ParameterFlag, type CallExpr, type Generic } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { fillUnknownParts } from '../types/narrowing.js';
import {
  UNKNOWN,
  alternativesOf,
  componentsOf,
  contains,
  hasSameHead,
  union,
  withoutLiteralText,
  type Instance,
  type TypeVariable,
  type Value,
} from '../values.js';
import { isSpread, type ArgumentMatch } from './arguments.js';

/** Type arguments are looked for this deep inside a parameter's type. */
const MAX_INFERENCE_DEPTH = 6;

export class Inference {
  private readonly bindings: Map<Generic | CodeSymbol, Value>;
  private readonly callee: CodeSymbol;

  constructor(
    private readonly engine: Engine,
    private readonly file: CodeFile,
    private readonly call: CallExpr,
    private readonly match: ArgumentMatch,
  ) {
    const { symbol, bindings } = match.member;
    this.callee = symbol;
    this.bindings = new Map(bindings);
    // In `Box::new(order)`, the type's own arguments are for this call to find.
    const isStatic = match.member.receiver?.kind !== 'instance' || symbol.kind === 'constructor';
    if (isStatic) for (const [key, value] of bindings) if (value.kind === 'unknown') this.bindings.delete(key);
  }

  /** `type` with the call's type arguments filled in. Closures from position `until` on are not looked into. */
  complete(type: Value, until = Infinity): Value {
    const { types } = this.engine;
    if (!contains(type, (part) => this.isUnbound(part) || (part.kind === 'instance' && part.symbol.kind === 'object')))
      return types.substitute(type, this.bindings);
    const written = this.callee.declaration.generics.flatMap((generic, i) => {
      const value = types.of(this.file, this.call.typeArgs[i]);
      return value.kind === 'unknown' || this.bindings.has(generic) ? [] : [[generic, value] as const];
    });
    for (const [generic, value] of written) this.bindings.set(generic, value);
    if (contains(type, (part) => this.isUnbound(part)) || written.length === 0) this.fromArguments(until);
    if (until !== Infinity && contains(type, (part) => this.isUnbound(part))) this.fromExpectedType();
    for (const generic of this.callee.declaration.generics) {
      const fallback =
        generic.fallback && types.substitute(types.of(this.callee.file, generic.fallback), this.bindings);
      if (fallback) this.bindings.set(generic, fillUnknownParts(this.bindings.get(generic) ?? UNKNOWN, fallback));
    }
    return this.bindRest(type);
  }

  private fromArguments(until: number): void {
    const { expressions, types } = this.engine;
    const { member, parameters, receiverParameter } = this.match;
    const typeOf = (type: Generic['fallback']) => types.of(this.callee.file, type);
    if (receiverParameter?.type && member.receiver) this.unify(typeOf(receiverParameter.type), member.receiver);
    const closures: [Value, Value][] = [];
    this.call.args.forEach((arg, position) => {
      const parameter = parameters[position];
      const type = typeOf(parameter?.type);
      const isSelf = parameter && !parameter.type && parameter.flags & ParameterFlag.Receiver && this.callee.parent;
      // `Describe::describe(order)` says what `Self` is.
      if (isSelf && this.callee.parent?.kind === 'trait')
        this.bindings.set(this.callee.parent, expressions.typeOf(this.file, arg));
      if (!contains(type, (part) => part.kind === 'variable' && this.isInferredHere(part))) return;
      const inner = arg.kind === 'keyword' ? arg.value : arg;
      const takesContext = inner.kind === 'declaration' || inner.kind === 'either' || inner.kind === 'list';
      if (
        (takesContext && position >= until) ||
        position === until ||
        (isSpread(arg) && !(parameter && parameter.flags & ParameterFlag.Rest))
      )
        return;
      const value = expressions.typeOf(this.file, arg);
      if (value.kind === 'declared') closures.push([type, value]);
      else this.unify(type, value);
    });
    // Closures come last, since their parameters may follow from the other arguments.
    for (const [type, value] of closures) this.unify(type, value);
  }

  /** In `const byTotal: Compare<Order> = comparing((order) => ...)`, the left side says what `order` is. */
  private fromExpectedType(): void {
    const { types, functions } = this.engine;
    const { callee, call } = this;
    if (!call.expectedType) return;
    const result =
      callee.kind === 'constructor' && callee.parent ? types.ownType(callee.parent) : functions.resultOf(callee);
    this.unify(result, types.of(this.file, call.expectedType));
  }

  private isInferredHere({ owner }: TypeVariable): boolean {
    return (
      owner === this.callee ||
      owner.kind === 'variable' ||
      (owner === this.callee.parent && !this.match.member.bindings.has(owner)) ||
      this.isOfConstructedType(owner)
    );
  }

  private isOfConstructedType(owner: CodeSymbol): boolean {
    return (
      owner === this.callee.parent &&
      (this.match.member.receiver?.kind !== 'instance' || this.callee.kind === 'constructor')
    );
  }

  private isUnbound(value: Value): value is TypeVariable {
    return value.kind === 'variable' && !this.bindings.has(value.key) && this.isInferredHere(value);
  }

  /** A `T extends Order` that nothing has bound is an `Order`, and a plain `T` is unknown. */
  private bindRest(type: Value): Value {
    const { types } = this.engine;
    const bind = (value: Value, depth: number): void => {
      if (depth > MAX_INFERENCE_DEPTH) return;
      if (!this.isUnbound(value)) return componentsOf(value).forEach((part) => bind(part, depth + 1));
      this.bindings.set(value.key, UNKNOWN);
      const bounds = types.boundsOf(value);
      const bound =
        bounds.find(({ kind }) => kind === 'signature') ??
        (this.callee.file.rules.infersFromLaterUse ? undefined : bounds[0]);
      if (!bound) return;
      bind(bound, depth + 1);
      this.bindings.set(value.key, types.substitute(bound, this.bindings));
    };
    bind(type, 0);
    return types.substitute(type, this.bindings);
  }

  private unify(type: Value, value: Value, depth = 0): void {
    if (depth > MAX_INFERENCE_DEPTH || value.kind === 'unknown' || value.kind === 'nothing') return;
    if (!contains(type, (part) => this.isUnbound(part) || (part.kind === 'instance' && part.symbol.kind === 'object')))
      return;
    const next = (inner: Value, other: Value | undefined) => this.unify(inner, other ?? UNKNOWN, depth + 1);
    if (type.kind === 'variable') {
      this.bindings.set(type.key, withoutLiteralText(value));
      if ('bounds' in type.key) for (const bound of this.engine.types.boundsOf(type)) next(bound, value);
    } else if (type.kind === 'union') {
      // For `T | T[]`, `T` takes what is no array.
      const shaped = type.items.filter(({ kind }) => kind !== 'variable');
      const rest = alternativesOf(value).filter((each) => !shaped.some((item) => hasSameHead(item, each)));
      for (const item of shaped) next(item, value);
      for (const item of type.items) if (item.kind === 'variable' && rest.length) next(item, union(rest));
    } else if (type.kind === 'intersection') for (const item of type.items) next(item, value);
    else if (value.kind === 'union') for (const item of value.items) next(type, item);
    else if (value.kind === 'declared' || value.kind === 'signature' || type.kind === 'signature')
      this.unifyFunctions(type, value, next);
    else if (type.kind === 'instance') this.unifyInstance(type, value, next);
    else if (type.kind === value.kind) componentsOf(type).forEach((part, i) => next(part, componentsOf(value)[i]));
  }

  private unifyFunctions(type: Value, value: Value, next: (type: Value, value: Value | undefined) => void): void {
    const { calls } = this.engine;
    const wanted = calls.signatureOf(type);
    if (!wanted || !contains(wanted, (part) => this.isUnbound(part))) return;
    const given = calls.signatureOf(value, wanted.parameters.length);
    next(wanted.result, given?.result);
    wanted.parameters.forEach((parameter, i) => next(parameter, given?.parameters[i]));
  }

  private unifyInstance(type: Instance, value: Value, next: (type: Value, value: Value | undefined) => void): void {
    const { hierarchy, operators, types, calls } = this.engine;
    const { file } = type.symbol;
    // `impl IntoIterator<Item = T>` takes anything that a loop can go through.
    const isElement = (name: string) =>
      file.rules.standardTypes.operators?.element?.some((chain) => chain.at(-1) === name);
    for (const [name, inner] of type.associated ?? [])
      next(inner, isElement(name) ? operators.apply('element', value, file) : types.project(value, name));
    const same = hierarchy.asInstanceOf(value, type.symbol);
    if (same) return type.args.forEach((arg, i) => next(arg, same.args[i]));
    if (value.kind === 'class') return next(calls.constructedBy(type) ?? UNKNOWN, value.of);
    // A stub's `Iterable<T>` also takes a value that can be looped over without naming that type.
    const [only] = type.args;
    if (file.isStandard && only && type.args.length === 1 && operators.apply('element', type, file) === only)
      next(only, operators.apply('element', value, file));
  }
}
