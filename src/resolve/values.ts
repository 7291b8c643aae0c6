// What a name or an expression stands for, as far as the resolver can tell.
import { NONE, flatMap } from '../base/collections.js';
import { once } from '../base/memo.js';
import type { Generic, TypeRef } from '../facts/model.js';
import type { Language } from '../workspace/language.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import type { ModuleRef } from './names/module-lookup.js';

/** Values for type parameters. A type's own symbol is the key for its `Self`. */
export type Bindings = ReadonlyMap<Generic | CodeSymbol, Value>;

export const NO_BINDINGS: Bindings = new Map();

/** A declaration as it was reached. */
export interface Member {
  symbol: CodeSymbol;
  bindings: Bindings;
  /** The value that it was taken from, if it is a member of an instance or of a type. */
  receiver?: Value | undefined;
  /** Set for a base's field that only gives its type to the subclass's field that is meant. */
  isOverridden?: boolean | undefined;
  /** Its type as it is seen here, where that is not the declared one: `Draft<Order>` changes those of `Order`. */
  type?: (() => Value) | undefined;
  /** Set where no declaration has the name, and the symbol only says what any such member is: `{ [key: string]: Order }`. */
  isUndeclared?: boolean | undefined;
}

/** How a type differs from its declaration, as `Partial<Order>` and `Omit<Order, 'id'>` do from `Order`. */
export interface Variation {
  hasKey?: ((name: string) => boolean) | undefined;
  isPartial?: boolean | undefined;
  mapType?: ((declared: Value) => Value) | undefined;
}

export interface Instance {
  kind: 'instance';
  symbol: CodeSymbol;
  /** A nameless type's are those of the code around it. */
  args: readonly Value[];
  /** The associated types that are fixed, as by `Iterator<Item = T>`. */
  associated?: ReadonlyMap<string, Value> | undefined;
  variation?: Variation | undefined;
  /** The only values that it may have, for a literal or a union of them: `'get' | 'post'`. */
  texts?: readonly string[] | undefined;
}

/** Something from a library that no stub describes. */
export interface External {
  kind: 'external';
  /** How it was reached, such as `express.Router().get`. */
  origin: string;
  /** The last name of its type if the code declares that, else ''. */
  typeName: string;
  args: readonly Value[];
  /** Set for a library's member that may hold anything, such as `request.user`. */
  isUntyped: boolean;
}

/** A type parameter, or the `this` of a type, which is then the key. */
export interface TypeVariable {
  kind: 'variable';
  key: Generic | CodeSymbol;
  owner: CodeSymbol;
  /** As they are written in the owner's file. */
  bounds: readonly TypeRef[];
}

export interface ModuleValue {
  kind: 'module';
  language: Language;
  at: ModuleRef | { kind: 'declared'; symbol: CodeSymbol };
}

/** Declarations that were found by name. Only functions keep this form as their type. */
export interface Declared {
  kind: 'declared';
  members: readonly Member[];
}

export interface Signature {
  kind: 'signature';
  parameters: readonly Value[];
  result: Value;
  /** What it declares its `this` to be. */
  receiver?: Value | undefined;
  /** The type of all that its last parameter takes, where that may be a tuple: the `T` of `(...args: T)`. */
  rest?: Value | undefined;
}

/** A type that its language works out from others. It has this form while a type parameter is unbound, or if it is lazy. */
export interface Computed {
  kind: 'computed';
  file: CodeFile;
  type: TypeRef & { kind: 'computed' };
  /** For the type parameters around it. */
  args: readonly Value[];
}

export type Value =
  /**
   * `origin` is set for what a library has handed back, and says how it was reached, as for an `External`.
   * With `mayBeOurs`, the way there is an import that nothing explains.
   */
  | { kind: 'unknown'; origin?: string; mayBeOurs?: boolean }
  /** Null, void and never. */
  | { kind: 'nothing' }
  | Instance
  | External
  | TypeVariable
  | ModuleValue
  | Declared
  | Signature
  | Computed
  /** A type as a value: what static members are taken from, and what is called to construct one. */
  | { kind: 'class'; of: Value }
  | { kind: 'tuple' | 'union' | 'intersection'; items: readonly Value[] }
  /** A member's type that has to wait until a type parameter is bound. */
  | { kind: 'projection'; of: Value; name: string }
  /** The result of a type guard. */
  | { kind: 'predicate'; type: Value };

export const UNKNOWN: Value = { kind: 'unknown' };
/** Written as `any`, so that everything is of this type. `UNKNOWN` is some type that could not be worked out. */
export const ANY: Value = { kind: 'unknown' };
export const NOTHING: Value = { kind: 'nothing' };

const MAX_ALTERNATIVES = 24;
const MAX_TEXTS = 1000;
const MAX_ORIGIN_LENGTH = 200;
/** Types are compared and searched only this deep. */
const MAX_TYPE_DEPTH = 6;
/** The bounds of bounds are followed this far. */
export const MAX_BOUND_DEPTH = 4;

// What is made for every site is written out field by field. V8 gives each `{ ...value, added }` a hidden class of its
// own, which is slow to make and slows all the code that reads it.
export const instance = (
  symbol: CodeSymbol,
  args: readonly Value[] = [],
  associated?: Instance['associated'],
  variation?: Variation,
  texts?: readonly string[],
): Instance => ({ kind: 'instance', symbol, args, associated, variation, texts });

export const withTexts = ({ symbol, args, associated, variation }: Instance, texts: Instance['texts']): Instance =>
  instance(symbol, args, associated, variation, texts);

/** An instance with a further variation on top of its own. */
export function varied(value: Instance, added: Variation | undefined): Instance {
  const { variation: own } = value;
  if (!own || !added) return added ? { ...value, variation: added } : value;
  const variation: Variation = {
    hasKey: (name) => (own.hasKey?.(name) ?? true) && (added.hasKey?.(name) ?? true),
    isPartial: added.isPartial ?? own.isPartial,
    mapType:
      own.mapType && added.mapType
        ? (type) => added.mapType?.(own.mapType?.(type) ?? type) ?? type
        : (own.mapType ?? added.mapType),
  };
  return { ...value, variation };
}

export function external(origin: string, typeName = '', args: readonly Value[] = []): External {
  return {
    kind: 'external',
    origin: origin.length > MAX_ORIGIN_LENGTH ? '' : origin,
    typeName,
    args,
    isUntyped: false,
  };
}

export const unknownFrom = (origin: string | undefined): Value =>
  origin && origin.length <= MAX_ORIGIN_LENGTH ? { kind: 'unknown', origin } : UNKNOWN;

export function declared(
  symbols: readonly CodeSymbol[],
  bindings = NO_BINDINGS,
  receiver?: Value,
): Declared | undefined {
  return symbols.length
    ? { kind: 'declared', members: symbols.map((symbol) => ({ symbol, bindings, receiver })) }
    : undefined;
}

export const fromMembers = (members: readonly Member[]): Declared | undefined =>
  members.length ? { kind: 'declared', members } : undefined;

/** The members as they are seen with another type, which is worked out when it is first needed. */
export function withType(members: readonly Member[], compute: () => Value): Member[] {
  const type = once(compute);
  return members.map(({ symbol, bindings, receiver, isOverridden, isUndeclared }) => ({
    symbol,
    bindings,
    receiver,
    isOverridden,
    type,
    isUndeclared,
  }));
}

export const alternativesOf = (value: Value): readonly Value[] => (value.kind === 'union' ? value.items : [value]);

/** The declarations that a lookup has found. */
export function membersIn(found: Value): readonly Member[] {
  if (found.kind === 'declared') return found.members;
  return found.kind === 'union' ? found.items.flatMap((each) => (each.kind === 'declared' ? each.members : [])) : NONE;
}

/** Whether it is unknown, or one of its alternatives is. */
export const isUnknown = (value: Value): boolean =>
  value.kind === 'union' ? value.items.some(({ kind }) => kind === 'unknown') : value.kind === 'unknown';

/** Whether it says anything about a type. */
export const isKnown = ({ kind }: Value): boolean => kind !== 'unknown' && kind !== 'nothing';

/** The class of an instance, which is what `this` is in a static member. */
export const asClass = (value: Value): Value =>
  value.kind === 'class' || value.kind === 'unknown' ? value : { kind: 'class', of: value };

/** The other way round: the instance of a class, and any other value as it is. */
export const withoutClass = (value: Value): Value => (value.kind === 'class' ? value.of : value);

/** Any string, for the type of one particular string. */
export const withoutLiteralText = (value: Value): Value =>
  value.kind === 'instance' && value.texts ? withTexts(value, undefined) : value;

/** One of several values. An unknown one stays among them, so that nobody takes the rest for all there is. */
export function union(values: readonly Value[]): Value {
  if (values.length === 1) return values[0] ?? NOTHING;
  const items: Value[] = [];
  for (const value of flatMap(values, alternativesOf)) {
    if (value.kind === 'nothing') continue;
    const place = items.findIndex((item) => isSame(item, value));
    const same = items[place];
    if (same) items[place] = withTextsOf(same, value);
    else if (items.push(value) > MAX_ALTERNATIVES) return UNKNOWN;
  }
  return items.length > 1 ? { kind: 'union', items } : (items[0] ?? NOTHING);
}

/** The literals of one type are one alternative. */
function withTextsOf(value: Value, other: Value): Value {
  if (value.kind !== 'instance' || other.kind !== 'instance' || !value.texts || value.texts === other.texts)
    return value;
  const { texts } = value;
  const added = other.texts?.filter((text) => !texts.includes(text));
  return withTexts(value, added && texts.length + added.length <= MAX_TEXTS ? [...texts, ...added] : undefined);
}

/** The union of what was found, or undefined if nothing was. */
export function anyOf(values: readonly (Value | undefined)[]): Value | undefined {
  const found = values.filter((value) => value !== undefined);
  return found.length ? union(found) : undefined;
}

export function mapAlternatives(value: Value, change: (alternative: Value) => Value): Value {
  return value.kind === 'union' ? union(value.items.map(change)) : change(value);
}

export function isSame(a: Value, b: Value, depth = 0): boolean {
  if (a === b) return true;
  if (depth > MAX_TYPE_DEPTH || !hasSameHead(a, b)) return false;
  if (a.kind === 'instance' && b.kind === 'instance') {
    // `Action<'added'>` is no `Action<'moved'>`.
    const isOtherLiteral = depth > 0 && a.texts && b.texts && a.texts.join() !== b.texts.join();
    if (isOtherLiteral || a.variation !== b.variation) return false;
  }
  if (a.kind === 'declared' && b.kind === 'declared') return isSeenAlike(a.members[0], b.members[0], depth);
  const [left, right] = [componentsOf(a), componentsOf(b)];
  return left.length === right.length && left.every((part, i) => isSame(part, right[i] ?? UNKNOWN, depth + 1));
}

/** The `value` of a `Box<A>` is not that of a `Box<B>`. */
function isSeenAlike(a: Member | undefined, b: Member | undefined, depth: number): boolean {
  if (!a || !b || (a.type !== b.type && !isSame(a.receiver ?? NOTHING, b.receiver ?? UNKNOWN, depth + 1))) return false;
  return [...a.bindings].every(
    ([key, value]) => !('bounds' in key) || isSame(value, b.bindings.get(key) ?? value, depth + 1),
  );
}

/** Whether two values are the same apart from their components: `List<A>` and `List<B>` are. */
export function hasSameHead(a: Value, b: Value): boolean {
  switch (a.kind) {
    case 'instance':
      return b.kind === a.kind && a.symbol === b.symbol;
    case 'external':
      return b.kind === a.kind && a.typeName === b.typeName && (a.typeName !== '' || a.origin === b.origin);
    case 'variable':
      return b.kind === a.kind && a.key === b.key;
    case 'declared':
      return b.kind === a.kind && a.members[0]?.symbol === b.members[0]?.symbol;
    case 'projection':
      return b.kind === a.kind && a.name === b.name;
    case 'computed':
      return b.kind === a.kind && a.type === b.type;
    case 'module':
      return b.kind === a.kind && moduleKey(a) === moduleKey(b);
    default:
      return a.kind === b.kind;
  }
}

/** The module of the file at a path. */
export const fileModule = (language: Language, path: string): ModuleValue => ({
  kind: 'module',
  language,
  at: { kind: 'file', path },
});

export function moduleKey({ at, language }: ModuleValue): string {
  if (at.kind === 'declared') return `${at.symbol.file.path}#${at.symbol.index}`;
  return `${language.id} ${at.kind} ${'path' in at ? at.path : at.name}`;
}

/** The type arguments, items or parameters that a value is made of. */
export function componentsOf(value: Value): readonly Value[] {
  switch (value.kind) {
    case 'instance':
      return value.associated ? [...value.args, ...value.associated.values()] : value.args;
    case 'external':
    case 'computed':
      return value.args;
    case 'signature':
      return value.rest ? [...value.parameters, value.result, value.rest] : [...value.parameters, value.result];
    case 'class':
    case 'projection':
      return [value.of];
    case 'predicate':
      return [value.type];
    case 'tuple':
    case 'union':
    case 'intersection':
      return value.items;
    default:
      return [];
  }
}

export function contains(value: Value, test: (part: Value) => boolean, depth = 0): boolean {
  return test(value) || (depth < MAX_TYPE_DEPTH && componentsOf(value).some((part) => contains(part, test, depth + 1)));
}

/** The name of a value's type, if it has one. */
export function typeNameOf(value: Value): string | undefined {
  if (value.kind === 'instance') return value.symbol.name || value.symbol.parent?.name;
  if (value.kind === 'external') return value.typeName || undefined;
  if (value.kind === 'variable') return value.key.name;
  if (value.kind === 'class') return typeNameOf(value.of);
  if (value.kind !== 'union' && value.kind !== 'intersection') return undefined;
  const names = new Set(value.items.map(typeNameOf).filter((name) => name !== undefined));
  return [...names].join(value.kind === 'union' ? ' | ' : ' & ') || undefined;
}
