// Whether a value is of a type by its shape, for conditional types and for choosing among overloads.
import { Flag } from '../../../facts/model.js';
import {
  ANY,
  UNKNOWN,
  hasSameHead,
  isOptional,
  standardNameOf,
  waitsForContext,
  type CodeFile,
  type Computed,
  type Engine,
  type Instance,
  type Value,
} from '../../../resolve/rules.js';
import { requiredArgumentCountOf } from '../../../resolve/strategies/members.js';
import { CALL_MEMBER, CONSTRUCT_MEMBER, INDEX_MEMBER } from '../extract/type-operators.js';
import { casesOf, isLiteral } from './keys.js';
import { isMapped } from './mapping.js';
import { Operands } from './operands.js';
import { isPattern, partsOf } from './patterns.js';

export type Verdict = 'yes' | 'no' | 'unknown';

/** Beyond this depth, types are taken to agree. */
const MAX_DEPTH = 4;

function all<T>(items: readonly T[], test: (item: T, place: number) => Verdict): Verdict {
  let verdict: Verdict = 'yes';
  for (const [place, item] of items.entries()) {
    const own = test(item, place);
    if (own === 'no') return own;
    if (own === 'unknown') verdict = own;
  }
  return verdict;
}

const opposite = (verdict: Verdict): Verdict => (verdict === 'yes' ? 'no' : verdict === 'no' ? 'yes' : verdict);
const some = <T>(items: readonly T[], test: (item: T) => Verdict): Verdict =>
  opposite(all(items, (item) => opposite(test(item))));
const verdictOf = (holds: boolean): Verdict => (holds ? 'yes' : 'no');

/** `(state, action) => ...` is no `(state: S) => S`. */
const needsMoreThan = (callable: Value, count: number): boolean =>
  callable.kind === 'declared' && callable.members.every(({ symbol }) => requiredArgumentCountOf(symbol) > count);

export class Assignability {
  constructor(
    private readonly engine: Engine,
    private readonly file: CodeFile,
  ) {}

  /** A type variable in `type` is one that is being inferred, and so takes whatever its bound does. */
  between(value: Value, type: Value, depth = 0): Verdict {
    if (type === ANY || value === type || depth > MAX_DEPTH) return 'yes';
    return this.engine.memo.computation(() => this.compare(value, type, depth), 'unknown');
  }

  private compare(value: Value, type: Value, depth: number): Verdict {
    const { types, calls } = this.engine;
    const alike = (from: Value, to: Value) => this.between(from, to, depth);
    if (type.kind === 'variable') return all(types.boundsOf(type), (bound) => this.between(value, bound, depth + 1));
    if (type.kind === 'intersection') return all(type.items, (item) => alike(value, item));
    if (value.kind === 'unknown' && depth > 0 && value === ANY) return 'yes';
    if (value.kind === 'unknown' || value.kind === 'projection' || value.kind === 'module') return 'unknown';
    if (value.kind === 'union') return all(value.items, (item) => alike(item, type));
    if (type.kind === 'union') return some(type.items, (item) => alike(value, item));
    if (type.kind === 'computed' && isPattern(type))
      return all(casesOf(value), (each) => this.toPattern(each, type, depth));
    // A condition that waits for a type parameter is one of its branches.
    if (
      type.kind === 'computed' &&
      !isMapped(type) &&
      some(types.boundsOf(type), (bound) => this.between(value, bound, depth + 1)) === 'no'
    )
      return 'no';
    if (type.kind === 'unknown' || type.kind === 'projection' || type.kind === 'computed' || type.kind === 'module')
      return 'unknown';
    // Unions leave `null` and `undefined` out, so a part of a type may always be missing.
    if (value.kind === 'nothing') return verdictOf(type.kind === 'nothing' || depth > 1);
    if (type.kind === 'nothing') return 'no';
    if (value.kind === 'external' && !value.typeName) return 'unknown';
    const bounds =
      value.kind === 'variable' || value.kind === 'computed' || value.kind === 'intersection'
        ? types.boundsOf(value)
        : [];
    const throughBounds = some(bounds, (bound) =>
      this.between(bound, type, value.kind === 'intersection' ? depth : depth + 1),
    );
    if (throughBounds === 'yes' || value.kind === 'variable') return throughBounds === 'yes' ? 'yes' : 'unknown';
    switch (type.kind) {
      case 'predicate':
        return verdictOf(value.kind === 'predicate');
      case 'signature':
      case 'declared':
        return this.toFunction(value, type, depth);
      case 'tuple':
        if (value.kind !== 'tuple') return standardNameOf(value) === 'Array' ? 'unknown' : 'no';
        return value.items.length === type.items.length
          ? all(value.items, (item, i) => alike(item, type.items[i] ?? ANY))
          : 'no';
      case 'class':
        return value.kind === 'class' ? alike(value.of, type.of) : 'no';
      case 'external':
        if (type.typeName === 'Function') return verdictOf(calls.asFunction(value) !== undefined);
        return verdictOf(this.selfAndSupertypes(value).some((each) => hasSameHead(each, type)));
      case 'instance':
        return this.toInstance(
          value.kind === 'predicate' ? this.engine.standard.literal(this.file.language, 'boolean') : value,
          type,
          depth,
        );
    }
  }

  private selfAndSupertypes(value: Value): readonly Value[] {
    return value.kind === 'instance' ? this.engine.hierarchy.selfAndSupertypes(value) : [value];
  }

  private toPattern(value: Value, pattern: Computed, depth: number): Verdict {
    const operands = new Operands(this.engine, pattern);
    const parts = partsOf(this.engine, pattern, operands, value);
    if (!parts)
      return value.kind === 'tuple' || isLiteral(value) || standardNameOf(value) !== 'String' ? 'no' : 'unknown';
    return value.kind === 'instance' && value.texts
      ? 'yes'
      : all(parts, (part, place) => this.between(part, operands.at(place), depth));
  }

  private toFunction(value: Value, type: Value, depth: number): Verdict {
    const { calls } = this.engine;
    const callable = calls.asFunction(value);
    if (!callable) return value.kind === 'external' ? 'unknown' : 'no';
    if (type.kind === 'signature' && !type.rest && needsMoreThan(callable, type.parameters.length)) return 'no';
    const wanted = calls.signatureOf(type)?.result ?? ANY;
    // `Boolean` and `String` are functions too.
    if (callable.kind === 'class')
      return verdictOf(standardNameOf(callable.of) !== undefined && wanted.kind !== 'predicate');
    const written = callable.kind === 'declared' ? callable.members[0]?.symbol.declaration.type : undefined;
    if (wanted.kind === 'predicate' && callable.kind === 'declared') return verdictOf(written?.kind === 'predicate');
    if (wanted.kind === 'nothing' || wanted === ANY || waitsForContext(callable)) return 'yes';
    return this.between(calls.signatureOf(callable)?.result ?? UNKNOWN, wanted, depth + 1);
  }

  private toInstance(value: Value, type: Instance, depth: number): Verdict {
    const { hierarchy, conversions, operators } = this.engine;
    const inside = (from: Value | undefined, to: Value) => this.between(from ?? UNKNOWN, to, depth + 1);
    const same = hierarchy.asInstanceOf(value, type.symbol);
    if (same && type.texts) return verdictOf(same.texts?.every((text) => type.texts?.includes(text)) ?? false);
    if (same) return all(type.args, (arg, i) => inside(same.args[i], arg));
    const isPrimitive = conversions.isSealed(value) || (value.kind === 'instance' && value.symbol.kind === 'enum');
    switch (standardNameOf(type)) {
      case undefined:
        return type.symbol.kind === 'enum' ? 'no' : this.toShape(value, type, depth);
      case 'Object':
      case 'Record':
        return verdictOf(!isPrimitive);
      case 'String':
      case 'Number':
        return value.kind === 'instance' && value.symbol.kind === 'enum' ? 'unknown' : 'no';
      case 'Array':
      case 'Iterable':
        if (value.kind === 'tuple') return all(value.items, (item) => inside(item, type.args[0] ?? ANY));
        return value.kind === 'external' && operators.apply('element', value, this.file).kind === 'unknown'
          ? 'unknown'
          : 'no';
      default:
        return 'no';
    }
  }

  private toShape(value: Value, type: Instance, depth: number): Verdict {
    const { hierarchy, members, expressions, calls } = this.engine;
    const { file } = this;
    return all(hierarchy.selfAndSupertypes(type), (shape) => {
      if (shape.kind !== 'instance' || shape.symbol.file.isStandard)
        return shape.kind === 'signature' ? this.toFunction(value, shape, depth) : 'yes';
      const declared = hierarchy.partsOf(shape.symbol).flatMap((part) => part.file.childrenOf(part.index));
      const wanted = declared.filter(
        (each) =>
          each.name &&
          each.name !== INDEX_MEMBER &&
          each.kind !== 'constructor' &&
          each.primary === each &&
          !each.is(Flag.Static),
      );
      return all(wanted, (member) => {
        const { name } = member;
        if (name === CALL_MEMBER) return verdictOf(calls.asFunction(value) !== undefined && value.kind !== 'class');
        if (name === CONSTRUCT_MEMBER)
          return verdictOf(value.kind === 'class' || calls.constructedBy(value) !== undefined);
        if (shape.variation?.hasKey?.(name) === false) return 'yes';
        const mayBeMissing = isOptional(member) || shape.variation?.isPartial;
        const found = members.find(value, { name, usage: 'value' }, file);
        if (!found || (value.kind === 'instance' && value.symbol.file.isStandard && found.kind !== 'declared'))
          return verdictOf(Boolean(mayBeMissing) || (name === 'length' && found !== undefined));
        if (found.kind !== 'declared') return mayBeMissing ? 'yes' : 'unknown';
        if (member.kind !== 'field') return 'yes';
        const own = members.findDeclared(shape, { name, usage: 'value' });
        return this.between(
          expressions.typeOfDeclarations(found),
          own ? expressions.typeOfDeclarations(own) : ANY,
          depth + 1,
        );
      });
    });
  }
}
