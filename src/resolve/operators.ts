import { Flag, type Operator } from '../facts/model.js';
import type { Language } from '../workspace/language.js';
import type { Resolver } from './resolver.js';
import {
  UNKNOWN,
  external,
  mapAlternatives,
  mayHoldOwnType,
  partsOf,
  typeNameOf,
  union,
  type Value,
} from './values.js';

/** These leave a value as it is when its type does not define them. */
const TRANSPARENT = new Set<Operator | 'index'>(['await', 'dereference', 'slice', 'enter', 'asyncEnter', 'reference']);

/** What loops, `await`, indexing and the like yield. */
export class Operators {
  constructor(private readonly resolver: Resolver) {}

  apply(operator: Operator | 'index', operand: Value, language?: Language): Value {
    if (operator === 'spread') return this.apply('element', operand, language);
    return mapAlternatives(operand, (value) => {
      if (operator === 'instance') return this.instanceOf(value);
      if (value.kind === 'unknown' || value.kind === 'nothing' || operator === 'reference') return value;
      if (value.kind === 'tuple') return operator === 'element' || operator === 'index' ? union(value.items) : value;
      const found = this.throughProtocol(
        operator,
        value,
        language ?? (value.kind === 'instance' ? value.symbol.file.language : undefined),
      );
      if (found) return found;
      // Go ranges over a function by the parameters of the callback that it takes.
      const [callback] =
        operator === 'key' || operator === 'element' ? (this.resolver.calls.signatureOf(value)?.parameters ?? []) : [];
      if (callback?.kind === 'signature') return callback.parameters[operator === 'key' ? 0 : 1] ?? UNKNOWN;
      // A library's own awaitable, such as a future, most often yields its one type argument.
      if (operator === 'await' && value.kind === 'external' && value.args.length === 1) return value.args[0] ?? UNKNOWN;
      if (TRANSPARENT.has(operator)) return value;
      if (operator === 'try' && value.kind === 'external' && value.args[0]) return value.args[0];

      return value.kind === 'external' || (value.kind === 'instance' && value.symbol.file.isStandard)
        ? this.resultOfLibrary(this.opaque(value), [])
        : UNKNOWN;
    });
  }

  /** What a smart pointer points at, if the value is one. */
  dereferenced(value: Value, language: Language): Value | undefined {
    const name = language.semantics.derefTarget;
    if (!name) return undefined;
    if (value.kind === 'instance' && value.associated?.has(name)) return value.associated.get(name);
    const members = this.resolver.impls.find(language, value, { name, want: 'type' }, value);
    return members.length ? this.resolver.types.instantiate({ kind: 'declared', members }) : undefined;
  }

  /** A member of a library's value, about which only its origin and what it may hold are known. */
  opaque(owner: Value, name?: string): Value {
    if (owner.kind === 'unknown') return UNKNOWN;
    const origin = owner.kind === 'external' ? owner.origin : (typeNameOf(owner) ?? '');
    return external(name ? `${origin}.${name}` : origin, '', partsOf(owner).some(mayHoldOwnType) ? [UNKNOWN] : []);
  }

  /** A library's function gives back a library's type, unless the workspace's own went into it. */
  resultOfLibrary(callee: Value, inputs: readonly Value[]): Value {
    if (callee.kind !== 'external' || [...callee.args, ...inputs].some(mayHoldOwnType)) return UNKNOWN;
    return external(`${callee.origin}()`);
  }

  private instanceOf(value: Value): Value {
    if (value.kind === 'tuple') return union(value.items.map((item) => this.apply('instance', item)));
    return this.resolver.types.instantiate(value);
  }

  private throughProtocol(
    operator: Operator | 'index',
    value: Value,
    language: Language | undefined,
  ): Value | undefined {
    if (value.kind === 'external' || value.kind === 'module') return undefined;
    for (const chain of [[`__${operator}`], ...(language?.semantics.operators?.[operator] ?? [])]) {
      const found = chain.reduce<Value | undefined>(
        (current, name) => current && this.step(current, name, language),
        value,
      );
      if (found) return found;
    }
    return undefined;
  }

  /** Reads a field, calls a method or takes an associated type. */
  private step(value: Value, name: string, language: Language | undefined): Value | undefined {
    const { members, expressions, calls, types } = this.resolver;
    const found = members.find(value, { name, want: 'callee' }, language);
    const member = found?.kind === 'declared' ? found : members.find(value, { name, want: 'value' }, language);
    if (member?.kind === 'class') return member.of;
    if (member?.kind !== 'declared') return undefined;
    const [{ symbol } = { symbol: undefined }] = member.members;
    if (symbol?.kind === 'type')
      return symbol.is(Flag.Bodiless) || !symbol.declaration.type
        ? types.project(value, name)
        : types.instantiate(member);
    const settled = expressions.settle(member);
    return symbol?.kind === 'method' ? calls.signatureOf(settled)?.result : settled;
  }
}
