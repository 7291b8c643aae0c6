// Finds what some type variables are, by laying a type that has them over a value: `T[]` over `Order[]` gives `Order`.
import { sortedBySigns } from '../../base/signs.js';
import type { Generic } from '../../facts/model.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { holdsFunction, variablesIn } from '../types/variables.js';
import {
  UNKNOWN,
  alternativesOf,
  componentsOf,
  hasSameHead,
  union,
  withoutLiteralText,
  type Instance,
  type TypeVariable,
  type Value,
} from '../values.js';

/** Type arguments are looked for this deep inside a type. */
const MAX_INFERENCE_DEPTH = 10;

/** Goes on with a part of the type and the matching part of the value, which is worked out only if it is needed. */
export interface Unify {
  (type: Value, value: Value | undefined | (() => Value | undefined)): void;
  isUnbound(value: Value): value is TypeVariable;
}

export class TypeArguments {
  /** Set while the values must be left alone whose own types wait for the outcome. */
  isWaiting: ((value: Value) => boolean) | undefined;

  /** The variables that such a value would have bound. */
  readonly waiting = new Set<TypeVariable>();
  /** Whether `T` is `'get'`, and not any string, even if it has no bound. */
  keepsLiterals = false;

  constructor(
    private readonly engine: Engine,
    readonly bindings: Map<Generic | CodeSymbol, Value>,
    private readonly isSought: (variable: TypeVariable) => boolean,
  ) {}

  readonly isUnbound = (value: Value): value is TypeVariable =>
    value.kind === 'variable' && !this.bindings.has(value.key) && this.isSought(value);

  hasUnbound(type: Value): boolean {
    return variablesIn(type).some(this.isUnbound);
  }

  unify(type: Value, value: Value, depth = 0): void {
    if (depth > MAX_INFERENCE_DEPTH || value.kind === 'unknown' || value.kind === 'nothing') return;
    if (!this.mayLearnFrom(type)) return;
    const step = (inner: Value, other: Parameters<Unify>[1]) => {
      if (this.mayLearnFrom(inner))
        this.unify(inner, (typeof other === 'function' ? other() : other) ?? UNKNOWN, depth + 1);
    };
    const next: Unify = Object.assign(step, { isUnbound: this.isUnbound });
    if (type.kind === 'variable') this.bind(type, value, next);
    else if (type.kind === 'union') this.unifyUnion(type.items, value, next);
    else if (type.kind === 'intersection')
      for (const item of sortedBySigns(type.items, ({ kind }) => [kind !== 'variable'])) next(item, value);
    else if (type.kind === 'computed') type.file.rules.inferByShape(this.engine, type, value, next);
    else if (value.kind === 'union') for (const item of value.items) next(type, item);
    else if ([type, value].some(({ kind }) => kind === 'declared' || kind === 'signature'))
      this.unifyFunctions(type, value, next);
    else if (type.kind === 'instance') this.unifyInstance(type, value, next);
    else if (type.kind === value.kind) componentsOf(type).forEach((part, i) => next(part, componentsOf(value)[i]));
  }

  private mayLearnFrom(type: Value): boolean {
    return this.hasUnbound(type) || holdsFunction(type);
  }

  private bind(variable: TypeVariable, value: Value, next: Unify): void {
    const bounds = 'bounds' in variable.key ? this.engine.types.boundsOf(variable) : [];
    // `<Name extends string>(name: Name)` remembers which string it was given.
    if (this.isWaiting?.(value)) this.waiting.add(variable);
    else this.bindings.set(variable.key, bounds.length > 0 || this.keepsLiterals ? value : withoutLiteralText(value));
    for (const bound of bounds) next(bound, value);
  }

  /** For `T | T[]`, `T` takes what is no array. */
  private unifyUnion(items: readonly Value[], value: Value, next: Unify): void {
    const shaped = items.filter(({ kind }) => kind !== 'variable');
    const isFunction = ({ kind }: Value) => kind === 'declared' || kind === 'signature';
    const isAlike = (item: Value, each: Value) => hasSameHead(item, each) || (isFunction(item) && isFunction(each));
    const rest = alternativesOf(value).filter((each) => !shaped.some((item) => isAlike(item, each)));
    const alike = shaped.filter((item) => alternativesOf(value).some((each) => isAlike(item, each)));
    for (const item of new Set([...alike, ...shaped])) next(item, value);
    for (const item of items) if (item.kind === 'variable' && rest.length) next(item, union(rest));
  }

  private unifyFunctions(type: Value, value: Value, next: Unify): void {
    const { calls } = this.engine;
    const wanted = calls.signatureOf(type);
    if (!wanted || !this.hasUnbound(wanted) || this.isWaiting?.(value)) return;
    const given = calls.erasedSignatureOf(value, wanted.parameters.length);
    if (!given) return;
    next(wanted.result, given.result);
    const fixed = wanted.rest ? wanted.parameters.slice(0, -1) : wanted.parameters;
    fixed.forEach((parameter, i) => next(parameter, given.parameters[i]));
    if (wanted.rest) next(wanted.rest, given.rest ?? { kind: 'tuple', items: given.parameters.slice(fixed.length) });
  }

  private unifyInstance(type: Instance, value: Value, next: Unify): void {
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
    else file.rules.inferByShape(this.engine, type, value, next);
  }
}
