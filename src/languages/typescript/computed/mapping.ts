// Mapped types: `{ [K in keyof T]: Box<T[K]> }`. Their members are worked out one by one, as they are asked for.
import type { TypeRef } from '../../../facts/model.js';
import {
  UNKNOWN,
  isDefinite,
  mapAlternatives,
  membersIn,
  standardNameOf,
  union,
  varied,
  withType,
  type Computed,
  type Engine,
  type Lookup,
  type Value,
  type Variation,
} from '../../../resolve/rules.js';
import { INDEX_MEMBER, TypeOperator } from '../extract/type-operators.js';
import { casesOf, isLiteral, stringsOf, textsIn } from './keys.js';
import { Operands, isWaiting } from './operands.js';

export const isMapped = ({ type }: Computed): boolean =>
  type.operator === TypeOperator.Mapped || type.operator === TypeOperator.OptionalMapped;

const [VARIABLE, KEYS, TEMPLATE, NAME] = [0, 1, 2, 3];

export class Mapping {
  private readonly operands: Operands;
  private readonly written: readonly (TypeRef | undefined)[];

  constructor(
    private readonly engine: Engine,
    private readonly mapped: Computed,
  ) {
    this.operands = new Operands(engine, mapped);
    this.written = mapped.type.operands;
  }

  /** The `T` of `[K in keyof T]`, as it is written. */
  get keyedType(): TypeRef | undefined {
    const keys = this.written[KEYS];
    return keys?.kind === 'computed' && keys.operator === TypeOperator.KeyOf ? keys.operands[0] : undefined;
  }

  /** Whether each member has the type that it has in the source: `T[K]`. */
  get keepsTypes(): boolean {
    const template = this.written[TEMPLATE];
    const name = this.written[NAME];
    const isRenamed = name !== undefined && this.renames(name);
    return !isRenamed && template?.kind === 'computed' && this.sourceIn(template, 0) !== undefined;
  }

  /** A simpler type that says the same, if there is one. */
  simplified(): Value | undefined {
    const { keyedType, operands } = this;
    const source = this.source();
    if (!source || isWaiting(source) || this.mayWaitForKeys()) return undefined;
    // Over a type parameter, it goes through unions, lists and tuples, and leaves strings and numbers alone.
    const variable = keyedType && operands.variableOf(keyedType);
    if (variable && source.kind === 'union') return mapAlternatives(source, (each) => operands.rebound(variable, each));
    if (keyedType && !this.written[NAME]) {
      if (source.kind === 'unknown' || source.kind === 'nothing' || this.engine.conversions.isSealed(source))
        return source;
      if (source.kind === 'tuple')
        return { kind: 'tuple', items: source.items.map((_, i) => this.typeAt(this.key(`${i}`))) };
      if (standardNameOf(source) === 'Array')
        return this.engine.standard.listOf(this.mapped.file.language, this.typeAt(this.key()));
    }
    return this.keepsTypes ? this.asVariation(source) : undefined;
  }

  /** The type that its members come from, with each type parameter as what it is known to be. */
  approximated(): Value | undefined {
    const source = this.keepsTypes ? this.source() : undefined;
    return source && isWaiting(source) ? source : undefined;
  }

  names(): Value {
    const keys = this.operands.at(KEYS);
    return this.written[NAME] ? union(casesOf(keys).map((key) => this.nameOf(key))) : keys;
  }

  /** A member is the one that it was made from, with another type. */
  find(lookup: Lookup): Value | undefined {
    const { members } = this.engine;
    const { name } = lookup;
    const isIndex = name === INDEX_MEMBER;
    const key = isIndex ? this.operands.at(KEYS) : this.keyFor(name);
    const source = this.source();
    const [sourceName = name] = key && !isIndex ? textsIn(key) : [];
    const origin = key && source && members.find(source, { name: sourceName, usage: 'value' }, this.mapped.file);
    if (!key || (this.keyedType && !isIndex && origin?.kind !== 'declared' && origin?.kind !== 'union'))
      return key && origin && UNKNOWN;
    const type = () => this.typeAt(key);
    const declared =
      origin && !isIndex && sourceName === name && (origin.kind === 'union' || isDefinite(origin))
        ? membersIn(origin)
        : [];
    if (declared.length > 0) return { kind: 'declared', members: withType(declared, type) };
    const owner = this.operands.variableOf(this.written[VARIABLE])?.owner;
    return (
      owner && {
        kind: 'declared',
        members: withType([{ symbol: owner, bindings: new Map(), isUndeclared: true }], type),
      }
    );
  }

  /** The type of the member for a key. */
  typeAt(key: Value): Value {
    return union(casesOf(key).map((each) => this.withKey(TEMPLATE, each)));
  }

  private key(name?: string): Value {
    return stringsOf(this.engine, this.mapped.file, name === undefined ? undefined : [name]);
  }

  private withKey(place: number, key: Value): Value {
    const variable = this.operands.variableOf(this.written[VARIABLE]);
    return this.operands.at(place, variable && new Map([[variable.key, key]]));
  }

  private nameOf(key: Value): Value {
    return key.kind === 'unknown' ? key : this.withKey(NAME, key);
  }

  /** The key that gives a member of this name. */
  private keyFor(name: string): Value | undefined {
    const written = this.written[NAME];
    const mayBe = (names: Value) => !isLiteral(names) || textsIn(names).includes(name);
    if (written && this.renames(written)) {
      const keys = casesOf(this.operands.at(KEYS));
      return (
        keys.find((key) => textsIn(this.nameOf(key)).includes(name)) ??
        (keys.some((key) => mayBe(this.nameOf(key))) ? UNKNOWN : undefined)
      );
    }
    const key = this.key(name);
    const isListed = this.keyedType !== undefined || mayBe(this.operands.at(KEYS));
    return isListed && (!written || mayBe(this.nameOf(key))) ? key : undefined;
  }

  /** `as K extends Hidden ? never : K` only leaves keys out. */
  private renames(name: TypeRef): boolean {
    if (name.kind === 'computed' && name.operator === TypeOperator.Conditional)
      return name.operands.slice(2, 4).some((branch) => this.renames(branch));
    return !this.isKey(name) && !(name.kind === 'named' && (name.path[0] === 'void' || name.path[0] === 'Exclude'));
  }

  private isKey(type: TypeRef | undefined): boolean {
    const variable = this.written[VARIABLE];
    return type?.kind === 'named' && variable?.kind === 'named' && type.path.join() === variable.path[0];
  }

  private source(): Value | undefined {
    const written = this.keyedType ?? this.sourceIn(this.written[TEMPLATE], MAX_SOURCE_DEPTH);
    return written && this.operands.of(written);
  }

  /** The `T` of a `T[K]` in the template. */
  private sourceIn(type: TypeRef | undefined, depth: number): TypeRef | undefined {
    if (type?.kind === 'computed' && type.operator === TypeOperator.Lookup && this.isKey(type.operands[1]))
      return type.operands[0];
    const parts =
      type?.kind === 'named'
        ? type.args
        : type?.kind === 'computed'
          ? type.operands
          : type && 'items' in type
            ? type.items
            : [];
    return depth > 0 ? parts.map((part) => this.sourceIn(part, depth - 1)).find((found) => found) : undefined;
  }

  /** A filter of names is made once, so all that it rests on must be bound. */
  private mayWaitForKeys(): boolean {
    return (!this.keyedType || this.written[NAME] !== undefined) && this.operands.hasUnbound;
  }

  private asVariation(source: Value): Value | undefined {
    const isWhole = this.keyedType !== undefined && !this.written[NAME];
    const isPartial = this.mapped.type.operator === TypeOperator.OptionalMapped || undefined;
    if (isWhole && !isPartial) return source;
    const hasKey = isWhole ? undefined : (name: string) => this.keyFor(name) !== undefined;
    const variation: Variation = { hasKey, isPartial };
    const vary = (type: Value): Value | undefined => {
      if (type.kind === 'instance') return varied(type, variation);
      if (type.kind !== 'union' && type.kind !== 'intersection') return type.kind === 'computed' ? undefined : type;
      const items = type.items.flatMap((item) => vary(item) ?? []);
      return items.length === type.items.length ? { kind: type.kind, items } : undefined;
    };
    return vary(source);
  }
}

/** How deep in the type of a member its source is looked for. */
const MAX_SOURCE_DEPTH = 3;
