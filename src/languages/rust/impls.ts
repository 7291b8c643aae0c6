// Finds the `impl` blocks that apply to a type, and the members that they give it.
import { cached } from '../../base/cache.js';
import { append, groupBy } from '../../base/collections.js';
import type { Generic } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  UNKNOWN,
  alternativesOf,
  bestFor,
  componentsOf,
  fromMembers,
  hasSameHead,
  searchFor,
  typeNameOf,
  writtenNameOf,
  type Bindings,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Instance,
  type Lookup,
  type Member,
  type Value,
} from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';

/** An `impl` block, with its type parameters bound for one type. */
interface AppliedImpl {
  impl: CodeSymbol;
  bindings: Bindings;
}

export const DEREF_TARGET = 'Target';

/** The `Display` of `impl fmt::Display for Order`. Empty for anything but the `impl` of a trait. */
export const traitNameOf = (impl: CodeSymbol | undefined): string =>
  impl?.kind === 'impl' ? writtenNameOf(impl.declaration.supers[0]) : '';

export const implsOf = cached((engine: Engine) => new Impls(engine));

/** Generated code has thousands of types in one file, each with its `impl`s. */
const headersIn = cached(({ symbols, facts }: CodeFile) => {
  const implsByName = new Map<string, CodeSymbol[]>();
  for (const impl of symbols.filter(({ kind }) => kind === 'impl'))
    for (const type of [impl.declaration.type, ...impl.declaration.supers])
      append(implsByName, writtenNameOf(type), impl);
  const aliases = symbols.filter(({ kind, parent }) => kind === 'type' && parent?.kind !== 'impl');
  return {
    implsByName,
    aliasesByTarget: groupBy(aliases, ({ declaration }) => writtenNameOf(declaration.type)),
    importsByName: groupBy(facts.imports, ({ name }) => name),
  };
});

const traitMembersNamed = searchFor('of a trait', (_, parent) => parent?.kind === 'trait');

class Impls {
  private readonly byName;

  constructor(private readonly engine: Engine) {
    this.byName = engine.memo.table<string, readonly CodeSymbol[]>([]);
  }

  /** The `impl` blocks whose header names this type or trait, or an alias of it. */
  mentioning(language: Language, name: string, home?: CodeFile): readonly CodeSymbol[] {
    const alsoBeside = home?.isInstalled ? home.path : undefined;
    return this.byName(alsoBeside ? `${name} ${alsoBeside}` : name, () => {
      const { engine } = this;
      const filesNear = (word: string) => engine.filesUsing(word, Role.Extends, { language, alsoBeside });
      const files = [...filesNear(name), engine.standard.fileOf(language)];
      const aliases = files.flatMap((file) => headersIn(file).aliasesByTarget.get(name) ?? []);
      const names = [...new Set([name, ...aliases.map((alias) => alias.name)])];
      return [...new Set([...files, ...names.slice(1).flatMap(filesNear)])].flatMap((file) => {
        const { implsByName, importsByName } = headersIn(file);
        const renamed = (importsByName.get(name) ?? []).map(({ local }) => local);
        const impls = [...names, ...renamed].flatMap((written) => implsByName.get(written) ?? []);
        return [...new Set(impls)].sort((a, b) => a.index - b.index);
      });
    });
  }

  /** The members of `impl Order` come before those of `impl Display for Order`, and those before a trait's defaults. */
  findMembers(language: Language, value: Value, lookup: Lookup, receiver: Value): Member[] {
    const applied = this.appliedTo(language, value);
    const inherent = applied
      .filter(({ impl }) => impl.declaration.supers.length === 0)
      .flatMap((each) => this.writtenIn(each, lookup, receiver));
    if (inherent.length) return inherent;
    const members = applied.flatMap((each) => this.throughTrait(each, value, lookup, receiver));
    const written = members.filter(({ symbol }) => symbol.parent?.kind === 'impl');
    return written.length
      ? written
      : members.filter(({ symbol }, i) => members.findIndex((other) => other.symbol === symbol) === i);
  }

  /** The methods from `impl<T: Display> Describe for T`. */
  findBlanketMethods(language: Language, value: Value, lookup: Lookup, receiver: Value): Member[] {
    const { types } = this.engine;
    if (lookup.usage !== 'callee') return [];
    return traitMembersNamed(this.engine, language, lookup.name)
      .flatMap(({ parent }) => (parent ? this.mentioning(language, parent.name) : []))
      .flatMap((impl) => {
        const self = types.ownType(impl);
        if (self.kind !== 'variable' || !types.boundsOf(self).every((bound) => this.maySatisfy(value, bound)))
          return [];
        return this.throughTrait({ impl, bindings: new Map([[self.key, value]]) }, value, lookup, receiver);
      });
  }

  traitsOf(language: Language, value: Value): Instance[] {
    const { types, hierarchy } = this.engine;
    return this.appliedTo(language, value)
      .flatMap(({ impl, bindings }) => hierarchy.basesOf(impl).map((base) => types.substitute(base, bindings)))
      .filter((trait) => trait.kind === 'instance');
  }

  /** The `Order` of a `Box<Order>`, if the value is a smart pointer. */
  dereference(language: Language, value: Value): Value | undefined {
    const fixed = value.kind === 'instance' ? value.associated?.get(DEREF_TARGET) : undefined;
    if (fixed) return fixed;
    const target = fromMembers(this.findMembers(language, value, { name: DEREF_TARGET, usage: 'type' }, value));
    return target && this.engine.types.instantiate(target);
  }

  /** Only the workspace's own traits are known to be missing. */
  private maySatisfy(value: Value, bound: Value): boolean {
    const { calls, hierarchy } = this.engine;
    if (bound.kind === 'signature') return calls.signatureOf(value) !== undefined;
    if (bound.kind !== 'instance' || bound.symbol.file.isStandard) return true;
    return hierarchy.asInstanceOf(value, bound.symbol) !== undefined;
  }

  private appliedTo(language: Language, value: Value): AppliedImpl[] {
    const name = value.kind === 'instance' || value.kind === 'external' ? typeNameOf(value) : undefined;
    if (!name) return [];
    const home = value.kind === 'instance' ? value.symbol.file : undefined;
    return this.mentioning(language, name, home).flatMap((impl) => {
      const bindings = new Map<Generic | CodeSymbol, Value>();
      const applies = (self: Value) => hasSameHead(self, value) && bindPattern(self, value, bindings);
      return alternativesOf(this.engine.types.ownType(impl)).some(applies) ? [{ impl, bindings }] : [];
    });
  }

  private writtenIn({ impl, bindings }: AppliedImpl, { name, usage }: Lookup, receiver: Value): Member[] {
    const named = impl.file.childrenNamed(impl.index, name);
    return bestFor(usage, named).map((symbol) => ({ symbol, bindings, receiver }));
  }

  private throughTrait(applied: AppliedImpl, self: Value, lookup: Lookup, receiver: Value): Member[] {
    const { types, hierarchy, declaredMembers } = this.engine;
    const [trait] = hierarchy.basesOf(applied.impl);
    const own = trait ? this.writtenIn(applied, lookup, receiver) : [];
    if (own.length || trait?.kind !== 'instance' || lookup.usage !== 'callee') return own;
    const bound = types.substitute(trait, applied.bindings);
    return bound.kind === 'instance' ? declaredMembers.ownedBy(bound, lookup, { self, receiver }) : [];
  }
}

/** Binds the `T` of `impl<T> Bag<T>`, or fails for an `impl Bag<u8>` and a `Bag<char>`. */
export function bindPattern(pattern: Value, value: Value, bindings: Map<Generic | CodeSymbol, Value>): boolean {
  if (pattern.kind === 'variable') return Boolean(bindings.set(pattern.key, value));
  const isNameless = (each: Value) => each.kind !== 'tuple' && typeNameOf(each) === undefined;
  if (isNameless(pattern) || isNameless(value) || value.kind === 'variable') return true;
  const components = componentsOf(value);
  return (
    hasSameHead(pattern, value) &&
    componentsOf(pattern).every((component, i) => bindPattern(component, components[i] ?? UNKNOWN, bindings))
  );
}
