// Turns written types into values, and fills in their type parameters.
import { LoggedResults } from '../../base/read-log.js';
import { flatMap } from '../../base/collections.js';
import { lastSegmentOf } from '../../base/text.js';
import {
  Flag,
  OPERATORS,
  isFunctionKind,
  isTypeKind,
  restTypeOf,
  type Generic,
  type TypeRef,
} from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import type { Lookup } from '../names/lookup.js';
import { hasRole } from '../standard-library.js';
import {
  ANY,
  MAX_BOUND_DEPTH,
  NOTHING,
  UNKNOWN,
  componentsOf,
  external,
  instance,
  mapAlternatives,
  union,
  withTexts,
  withoutClass,
  type Bindings,
  type Computed,
  type Instance,
  type Signature,
  type TypeVariable,
  type Value,
} from '../values.js';
import { isConcrete, variablesIn } from './variables.js';

export type NamedType = TypeRef & { kind: 'named' };

/** Types that grow deeper than this while being substituted are cut off. */
const MAX_SUBSTITUTION_DEPTH = 16;

/** A stub writes `T['__element']` for what a loop over a `T` yields, and `F['__result']` for what an `F` returns. */
const OPERATOR_BY_MEMBER = new Map([...OPERATORS, 'index' as const].map((operator) => [`__${operator}`, operator]));
const RESULT_MEMBER = '__result';

export class Types {
  private readonly resolved;
  private readonly parametersByScope: LoggedResults<CodeSymbol, readonly TypeVariable[]>;
  private readonly variables: LoggedResults<Generic | CodeSymbol, TypeVariable>;

  constructor(private readonly engine: Engine) {
    this.resolved = engine.memo.table<TypeRef, Value>(UNKNOWN);
    this.parametersByScope = new LoggedResults(engine.cache.log);
    this.variables = new LoggedResults(engine.cache.log);
  }

  /** A value of the written type. */
  of(file: CodeFile, type: TypeRef | undefined): Value {
    if (!type) return UNKNOWN;
    return type.kind === 'unknown' ? ANY : this.resolved(type, () => this.compute(file, type));
  }

  /** What the path of a named type leads to, before any alias is followed. */
  lookUp(file: CodeFile, type: NamedType): Value {
    return file.rules.lookUpType(this.engine, file, type);
  }

  /** Follows `a.b.C` segment by segment. `start` is what `a` means, if that is known already. */
  followPath(file: CodeFile, { path, args, scope }: NamedType, start?: Value): Value {
    const { members, scopes } = this.engine;
    const lookupAt = (place: number): Lookup => {
      const name = path[place] ?? '';
      return place === path.length - 1 ? { name, usage: 'type', arity: args.length } : { name, usage: 'qualifier' };
    };
    let found = start ?? scopes.lookUp(file, scope, lookupAt(0));
    for (let place = 1; place < path.length; place++) {
      // `T::Item` has to wait until `T` is bound.
      if (found.kind === 'class' && found.of.kind === 'variable')
        found = { kind: 'class', of: this.project(found.of, path[place] ?? '') };
      else found = members.ofLookedUp(found, lookupAt(place), file) ?? UNKNOWN;
    }
    return found;
  }

  /** An instance of what a name was found to mean. */
  instantiate(found: Value, args: readonly Value[] = [], associated?: ReadonlyMap<string, Value>): Value {
    return mapAlternatives(found, (value) => {
      if (value.kind === 'class') return value.of;
      if (value.kind === 'external') return external(value.origin, lastSegmentOf(value.origin), args);
      if (value.kind === 'unknown' && value.origin) {
        // A path such as `db.models.Model` is written as a type, so it is a library's, unless it may be one of ours.
        return value.mayBeOurs ? value : external(value.origin, lastSegmentOf(value.origin), args);
      }
      if (value.kind === 'module') return this.instantiate(this.engine.modules.asValue(value, 'type'), args);
      if (value.kind !== 'declared') return UNKNOWN;
      return union(
        value.members.map(({ symbol, bindings }) => this.substitute(this.ofSymbol(symbol, args, associated), bindings)),
      );
    });
  }

  /** The type that a declaration makes, with its own type parameters as arguments: `Box<T>` for `class Box<T>`. */
  ownType(symbol: CodeSymbol): Value {
    if (symbol.kind === 'impl') return this.of(symbol.file, symbol.declaration.type);
    return instance(
      this.engine.hierarchy.mainPartOf(symbol),
      symbol.declaration.generics.map((generic) => this.variable(symbol, generic)),
    );
  }

  /** The type of `this` in a type's code: that type or a subtype, to be bound when a member is taken from one. */
  selfIn(symbol: CodeSymbol): Value {
    return symbol.kind === 'impl' || symbol.kind === 'object' ? this.ownType(symbol) : this.variable(symbol, symbol);
  }

  /** The variable for a type parameter, or for a type's `this` if the key is that type. */
  variable(owner: CodeSymbol, key: Generic | CodeSymbol): TypeVariable {
    return this.variables.get(key, () =>
      'bounds' in key
        ? owner.file.rules.declareTypeParameter(this.engine, owner, key)
        : { kind: 'variable', key, owner, bounds: [] },
    );
  }

  /** The type parameters that code in a scope can use, with the `this` of each type around it. */
  parametersIn(scope: CodeSymbol | undefined): readonly TypeVariable[] {
    if (!scope) return [];
    return this.parametersByScope.get(scope, () => {
      const own = scope.declaration.generics.map((generic) => this.variable(scope, generic));
      const self = isTypeKind(scope.kind) && scope.kind !== 'type' ? [this.variable(scope, scope)] : [];
      return [...this.parametersIn(scope.parent), ...own, ...self];
    });
  }

  /** The bindings for the operands of a computed type. */
  bindingsOfComputed({ file, type, args }: Computed): Map<Generic | CodeSymbol, Value> {
    return new Map(this.parametersIn(file.symbolAt(type.scope)).map(({ key }, i) => [key, args[i] ?? UNKNOWN]));
  }

  /** What a type variable, a computed type or each part of an intersection is known to be. Nothing for any other value. */
  boundsOf(value: Value): readonly Value[] {
    if (value.kind === 'computed')
      return this.engine.memo.computation(() => value.file.rules.boundsOfComputed(this.engine, value), [UNKNOWN]);
    if (value.kind !== 'variable') return value.kind === 'intersection' ? value.items : [];
    const { key, owner, bounds } = value;
    if (!('bounds' in key)) return [this.ownType(owner)];
    return flatMap(bounds, (written) => {
      const bound = this.of(owner.file, written);
      return bound.kind === 'intersection' ? bound.items : [bound];
    });
  }

  /** The bindings for the code of one declaration of an instance's type. */
  bindingsOf({ args, symbol }: Instance, part = symbol): Map<Generic | CodeSymbol, Value> {
    const bindings = new Map<Generic | CodeSymbol, Value>();
    if (symbol.kind === 'object' && args.length > 0)
      this.parametersIn(symbol).forEach(({ key }, i) => bindings.set(key, args[i] ?? UNKNOWN));
    part.declaration.generics.forEach((generic, i) => bindings.set(generic, args[i] ?? UNKNOWN));
    return bindings;
  }

  /** The `[]Order` of `type Orders []Order`. */
  underlyingTypeOf(value: Instance): Value {
    const { file, declaration } = value.symbol;
    return this.substitute(this.of(file, declaration.type), this.bindingsOf(value));
  }

  substitute(value: Value, bindings: Bindings, depth = 0): Value {
    if (bindings.size === 0 || isConcrete(value)) return value;
    if (depth > MAX_SUBSTITUTION_DEPTH) return UNKNOWN;
    const one = (part: Value) => this.substitute(part, bindings, depth + 1);
    const each = <K>(parts: ReadonlyMap<K, Value>) => [...parts].map(([key, part]) => [key, one(part)] as const);
    switch (value.kind) {
      case 'variable':
        return bindings.get(value.key) ?? value;
      case 'instance': {
        const { symbol, args, associated, variation, texts } = value;
        return instance(symbol, args.map(one), associated && new Map(each(associated)), variation, texts);
      }
      case 'external':
        return { ...value, args: value.args.map(one) };
      case 'computed':
        return this.evaluate({ ...value, args: value.args.map(one) });
      case 'declared':
        return {
          kind: 'declared',
          members: value.members.map((member) => ({
            ...member,
            bindings: new Map([...bindings, ...each(member.bindings)]),
          })),
        };
      case 'signature':
        return withRestSpread({
          kind: 'signature',
          parameters: value.parameters.map(one),
          result: one(value.result),
          receiver: value.receiver && one(value.receiver),
          rest: value.rest && one(value.rest),
        });
      case 'class':
        return { kind: 'class', of: one(value.of) };
      case 'predicate':
        return { kind: 'predicate', type: one(value.type) };
      case 'projection':
        return this.project(one(value.of), value.name);
      case 'union':
        return union(value.items.map(one));
      case 'tuple':
      case 'intersection':
        return { kind: value.kind, items: value.items.map(one) };
      default:
        return value;
    }
  }

  /** The type of a member or an associated type: `Order['total']`, `I::Item`. */
  project(of: Value, name: string): Value {
    const { members, expressions, calls, operators, memo } = this.engine;
    if (of.kind === 'unknown' || (of.kind === 'external' && of.args.length > 0)) return UNKNOWN;
    const fixed = this.fixedAssociatedType(of, name);
    if (fixed) return fixed;
    const isWaiting = of.kind === 'variable' || of.kind === 'projection' || (of.kind === 'computed' && !isConcrete(of));
    if (isWaiting) return { kind: 'projection', of, name };
    return memo.step(() => {
      if (name === RESULT_MEMBER) return calls.signatureOf(of)?.result ?? (of.kind === 'class' ? of.of : UNKNOWN);
      const operator = OPERATOR_BY_MEMBER.get(name);
      if (operator) return operators.apply(operator, of);
      const found = members.find(of, { name, usage: 'value' });
      const value = found ? expressions.typeOfDeclarations(found, true) : UNKNOWN;
      const isType = found?.kind === 'declared' && found.members.every(({ symbol }) => symbol.kind === 'type');
      return isType ? withoutClass(value) : value;
    });
  }

  /** The innermost type, `impl` or object that a scope lies in. */
  enclosing(file: CodeFile, scope: number): CodeSymbol | undefined {
    let symbol = file.symbolAt(scope);
    const isContainer = ({ kind, declaration }: CodeSymbol) =>
      (isTypeKind(kind) && !(kind === 'type' && (declaration.type || declaration.flags & Flag.Bodiless))) ||
      kind === 'impl' ||
      kind === 'object';
    while (symbol && !isContainer(symbol)) symbol = symbol.parent;
    return symbol;
  }

  /** The `Order` of `I: Iterator<Item = Order>`, for the name `Item`. */
  private fixedAssociatedType(of: Value, name: string, depth = 0): Value | undefined {
    if (of.kind === 'instance') return of.associated?.get(name);
    if (depth >= MAX_BOUND_DEPTH || (of.kind === 'variable' && !('bounds' in of.key))) return undefined;
    return this.boundsOf(of)
      .map((bound) => this.fixedAssociatedType(bound, name, depth + 1))
      .find((fixed) => fixed !== undefined);
  }

  private evaluate(value: Computed): Value {
    return this.engine.memo.computation(() => value.file.rules.computeType(this.engine, value) ?? value, UNKNOWN);
  }

  private compute(file: CodeFile, type: Exclude<TypeRef, { kind: 'unknown' }>): Value {
    const all = (types: readonly TypeRef[]) => types.map((item) => this.of(file, item));
    switch (type.kind) {
      case 'named':
        return this.ofNamed(file, type);
      case 'function': {
        const [first] = type.parameters;
        const receiver = first?.kind === 'binding' ? this.of(file, first) : undefined;
        const rest = restTypeOf(type.parameters.at(-1));
        return withRestSpread({
          kind: 'signature',
          parameters: all(type.parameters.slice(receiver ? 1 : 0)),
          result: this.of(file, type.result),
          receiver,
          rest: rest && this.of(file, rest),
        });
      }
      case 'computed':
        return this.evaluate({ kind: 'computed', file, type, args: this.parametersIn(file.symbolAt(type.scope)) });
      case 'union':
        return union(all(type.items));
      case 'tuple':
      case 'intersection':
        return type.kind === 'intersection' && type.items.length === 1
          ? this.of(file, type.items[0])
          : { kind: type.kind, items: all(type.items) };
      case 'projection':
        return this.project(this.of(file, type.of), type.name);
      case 'binding':
        return this.of(file, type.type);
      case 'predicate':
        return { kind: 'predicate', type: this.of(file, type.type) };
      case 'typeof': {
        const { expr } = type;
        const { expressions } = this.engine;
        // `import('./a').Order`
        const isImportedType = expr.kind === 'member' && expr.object.kind === 'module';
        return isImportedType
          ? this.instantiate(expressions.lookUp(file, expr, 'type'))
          : expressions.typeOf(file, expr);
      }
      case 'self': {
        const container = this.enclosing(file, type.scope);
        return container ? this.selfIn(container) : UNKNOWN;
      }
    }
  }

  private ofNamed(file: CodeFile, type: NamedType): Value {
    const { standardTypes } = file.rules;
    if (type.path.length === 1 && type.path[0] === standardTypes.void) return NOTHING;
    const fixed = type.args.filter((arg) => arg.kind === 'binding');
    const associated = fixed.length ? new Map(fixed.map((arg) => [arg.name, this.of(file, arg.type)])) : undefined;
    const found = this.lookUp(file, type);
    const args = type.args.filter((arg) => arg.kind !== 'binding').map((arg) => this.of(file, arg));
    const value = this.instantiate(found, args, associated);
    const lookalike = value.kind === 'external' ? standardTypes.lookalikes?.get(value.typeName) : undefined;
    return lookalike ? this.engine.standard.instanceOf(file.language, lookalike, componentsOf(value)) : value;
  }

  private ofSymbol(symbol: CodeSymbol, given: readonly Value[], associated?: ReadonlyMap<string, Value>): Value {
    const { memo, expressions, conversions, hierarchy } = this.engine;
    const { file, kind, declaration } = symbol;
    const [generic] = declaration.generics;
    // `T = TypeVar('T')`
    if (kind === 'variable' && generic) return this.variable(symbol, generic);
    if (kind === 'variant' && symbol.parent) return withTexts(instance(symbol.parent, given), [symbol.name]);
    // `function Order() {}`, which is called with `new`.
    if (isFunctionKind(kind) && kind !== 'property') return instance(symbol.primary);
    // `Rows = Table` is another name for a generic type, and takes its arguments.
    const named =
      kind === 'variable' && given.length > 0 && declaration.value?.kind === 'name' ? declaration.value : undefined;
    if (named) return memo.step(() => this.instantiate(expressions.lookUp(file, named, 'type'), given));
    if (!isTypeKind(kind)) return memo.step(() => this.instantiate(expressions.typeOfSymbol(symbol), given));
    if (hasRole(symbol, 'class')) return { kind: 'class', of: given[0] ?? UNKNOWN };
    // `T?` is another type than `T` only for a value type.
    if (hasRole(symbol, 'nullable') && given[0] && !conversions.isValueType(given[0])) return given[0];
    const args = this.withDefaults(symbol, given);
    const isAlias = kind === 'type' && declaration.type && !symbol.is(Flag.Distinct);
    if (!isAlias) return instance(hierarchy.mainPartOf(symbol), args, associated);
    const target = this.of(file, declaration.type);
    const bindings = this.bindingsOf(instance(symbol, args));
    // `Rows = list[T]` lists no parameters: they are the type variables in it.
    const implied = generic ? [] : variablesIn(target).filter(({ owner }) => owner.kind === 'variable');
    implied.forEach(({ key }, i) => bindings.set(key, given[i] ?? UNKNOWN));
    return this.substitute(target, bindings);
  }

  /** `Box` is `Box<Order>` for `class Box<T = Order>`. */
  private withDefaults(symbol: CodeSymbol, given: readonly Value[]): readonly Value[] {
    const { generics } = symbol.declaration;
    if (given.length >= generics.length) return given;
    const args = [...given];
    for (const { fallback } of generics.slice(given.length)) {
      const value = this.of(symbol.file, fallback);
      args.push(isConcrete(value) ? value : this.substitute(value, this.bindingsOf(instance(symbol, args))));
    }
    return args;
  }
}

/** `(...args: [A, B]) => R` is `(a: A, b: B) => R`. */
export function withRestSpread(signature: Signature): Signature {
  const { parameters, rest } = signature;
  if (rest?.kind !== 'tuple') return signature;
  return { ...signature, parameters: [...parameters.slice(0, -1), ...rest.items], rest: undefined };
}
