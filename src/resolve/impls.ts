import type { CallExpr, Generic } from '../facts/model.js';
import { Role } from '../facts/names.js';
import type { Language } from '../workspace/language.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import { takesReceiver } from './expressions.js';
import type { Resolver } from './resolver.js';
import type { Lookup } from './scopes.js';
import {
  UNKNOWN,
  alternativesOf,
  hasSameHead,
  partsOf,
  typeNameOf,
  type Bindings,
  type Instance,
  type Member,
  type Value,
} from './values.js';
import { bestFor } from './wants.js';

/** An `impl` block that applies to a type. */
interface Applied {
  impl: CodeSymbol;
  bindings: Bindings;
}

/** The members that Rust's `impl` blocks give to types. */
export class Impls {
  private readonly byName;

  constructor(private readonly resolver: Resolver) {
    this.byName = resolver.memo.table<string, readonly CodeSymbol[]>([]);
  }

  /** The `impl` blocks of the files that name this type or trait in the header of one, and of its aliases. */
  mentioning(language: Language, name: string): readonly CodeSymbol[] {
    return this.byName(name, () => {
      const { resolver } = this;
      const symbolsNear = (word: string) =>
        resolver.filesUsing(word, Role.Extends, { language }).flatMap(({ symbols }) => symbols);
      const symbols = [...symbolsNear(name), ...resolver.standard.fileOf(language).symbols];
      const aliases = symbols.filter(
        ({ kind, parent, declaration }) =>
          kind === 'type' && parent?.kind !== 'impl' && lastName(declaration.type) === name,
      );
      const names = new Set([name, ...aliases.map((alias) => alias.name)]);
      const all = new Set([...symbols, ...[...names].slice(1).flatMap(symbolsNear)]);
      const renamed = ({ file }: CodeSymbol, written: string) =>
        file.importsAs(written).some((entry) => entry.name === name);
      return [...all].filter((symbol) => {
        if (symbol.kind !== 'impl') return false;
        return [symbol.declaration.type, ...symbol.declaration.supers]
          .map(lastName)
          .some((written) => names.has(written) || renamed(symbol, written));
      });
    });
  }

  /** Members of the type's own `impl` blocks come before those of its traits. */
  find(language: Language, value: Value, lookup: Lookup, receiver: Value): Member[] {
    const applied = this.appliedTo(language, value);
    const inherent = applied
      .filter(({ impl }) => impl.declaration.supers.length === 0)
      .flatMap((each) => this.ownMembers(each, lookup, receiver));
    if (inherent.length) return inherent;
    const members = applied.flatMap((each) => this.traitMembers(each, value, lookup, receiver));
    const written = members.filter(({ symbol }) => symbol.parent?.kind === 'impl');
    return written.length
      ? written
      : members.filter(({ symbol }, i) => members.findIndex((other) => other.symbol === symbol) === i);
  }

  /** Members from `impl<T> Trait for T`. */
  findBlanket(language: Language, value: Value, lookup: Lookup, receiver: Value): Member[] {
    const { types } = this.resolver;
    const traits = this.resolver
      .declarationsNamed(lookup.name, { language })
      .flatMap(({ parent }) => (parent?.kind === 'trait' ? [parent] : []));
    return traits
      .flatMap((trait) => this.mentioning(language, trait.name))
      .flatMap((impl) => {
        const self = types.ownType(impl);
        if (self.kind !== 'variable' || !types.boundsOf(self).every((bound) => this.maySatisfy(value, bound)))
          return [];
        return this.traitMembers({ impl, bindings: new Map([[self.key, value]]) }, value, lookup, receiver);
      });
  }

  /** Picks the `impl` where a callee names only the trait, as `Display::fmt(x, f)` does, or where several would do. */
  calleeOf(file: CodeFile, { callee, args }: CallExpr, named: Value): Value {
    if (callee.kind !== 'member') return named;
    const { expressions, members } = this.resolver;
    const { object, name } = callee;
    const candidates = named.kind === 'declared' ? named.members : [];
    const around = 'scope' in object ? this.resolver.types.enclosing(file, object.scope) : undefined;
    const own = candidates.filter(({ symbol }) => symbol.parent === around);
    if (own.length > 0) return { kind: 'declared', members: own };
    const traitName = 'name' in object ? object.name : '';
    const [first] = candidates;
    const isOnType =
      first?.receiver?.kind === 'class' &&
      first.receiver.of.kind === 'instance' &&
      first.receiver.of.symbol.kind !== 'trait';
    if (!/^\p{Lu}[^A-Z]/u.test(traitName) || isOnType || (first && first.receiver?.kind !== 'class')) return named;
    const isOfTrait = ({ parent }: CodeSymbol) =>
      parent?.kind === 'impl' && lastName(parent.declaration.supers[0]) === traitName;
    const written = this.resolver.declarationsNamed(name, { language: file.language }).filter(isOfTrait);
    if (written.length === 0) return named;
    const self = written.every(takesReceiver) ? expressions.evaluate(file, args[0]) : UNKNOWN;
    // Without a receiver, the type that the caller expects picks the `impl`.
    if (self.kind === 'unknown') return first && !first.symbol.file.isStandard ? named : UNKNOWN;
    const found = members.find({ kind: 'class', of: self }, { name, want: 'callee' }, file.language);
    const matching = found?.kind === 'declared' ? found.members.filter(({ symbol }) => isOfTrait(symbol)) : [];
    return matching.length ? { kind: 'declared', members: matching } : named;
  }

  /** The value as an instance of a trait that it implements. */
  asTrait(value: Instance, trait: CodeSymbol): Instance | undefined {
    if (trait.kind !== 'trait') return undefined;
    return this.traitsOf(trait.file.language, value).find(({ symbol }) => symbol === trait);
  }

  traitsOf(language: Language, value: Value): Instance[] {
    const { types, hierarchy } = this.resolver;
    return this.appliedTo(language, value)
      .flatMap(({ impl, bindings }) => hierarchy.basesOf(impl).map((base) => types.substitute(base, bindings)))
      .filter((trait) => trait.kind === 'instance');
  }

  /** Only the workspace's own traits are known to be missing. */
  private maySatisfy(value: Value, bound: Value): boolean {
    if (bound.kind === 'signature') return this.resolver.calls.signatureOf(value) !== undefined;
    return (
      bound.kind !== 'instance' ||
      bound.symbol.file.isStandard ||
      this.resolver.hierarchy.asInstanceOf(value, bound.symbol) !== undefined
    );
  }

  private appliedTo(language: Language, value: Value): Applied[] {
    const name = value.kind === 'instance' || value.kind === 'external' ? typeNameOf(value) : undefined;
    if (!name) return [];
    return this.mentioning(language, name).flatMap((impl) => {
      const self = this.resolver.types.ownType(impl);
      const bindings = new Map<Generic | CodeSymbol, Value>();
      return alternativesOf(self).some((each) => hasSameHead(each, value) && match(each, value, bindings))
        ? [{ impl, bindings }]
        : [];
    });
  }

  private ownMembers({ impl, bindings }: Applied, { name, want }: Lookup, receiver: Value): Member[] {
    const named = impl.file.named(name).filter(({ parent }) => parent === impl);
    return bestFor(want, named).map((symbol) => ({ symbol, bindings, receiver }));
  }

  private traitMembers(applied: Applied, self: Value, lookup: Lookup, receiver: Value): Member[] {
    const { types, hierarchy, lineages } = this.resolver;
    const [trait] = hierarchy.basesOf(applied.impl);
    const own = trait ? this.ownMembers(applied, lookup, receiver) : [];
    if (own.length || trait?.kind !== 'instance' || lookup.want !== 'callee') return own;
    const bound = types.substitute(trait, applied.bindings);
    return bound.kind === 'instance' ? lineages.ownMembers(bound, lookup, { self, receiver }) : [];
  }
}

function lastName(type: CodeSymbol['declaration']['type']): string {
  if (type?.kind === 'intersection') return lastName(type.items[0]);
  return type?.kind === 'named' ? (type.path.at(-1) ?? '') : '';
}

/** Binds the parameters of an `impl`, or fails if it is for other type arguments. */
function match(pattern: Value, value: Value, bindings: Map<Generic | CodeSymbol, Value>): boolean {
  if (pattern.kind === 'variable') return Boolean(bindings.set(pattern.key, value));
  const isVague = (each: Value) => each.kind !== 'tuple' && typeNameOf(each) === undefined;
  if (isVague(pattern) || isVague(value) || value.kind === 'variable') return true;
  const parts = partsOf(value);
  return hasSameHead(pattern, value) && partsOf(pattern).every((part, i) => match(part, parts[i] ?? UNKNOWN, bindings));
}
