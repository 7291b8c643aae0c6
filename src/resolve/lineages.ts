import { folderOf } from '../base/paths.js';
import { Flag, isFunctionKind, isTypeKind } from '../facts/model.js';
import type { Language } from '../workspace/language.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Access } from './members.js';
import type { Resolver } from './resolver.js';
import type { Lookup } from './scopes.js';
import { isStandardType, withArity } from './standard.js';
import { UNKNOWN, declared, fromMembers, type Instance, type Member, type Value } from './values.js';
import { bestFor } from './wants.js';

/** Finds members among what a type and its supertypes declare. */
export class Lineages {
  constructor(private readonly resolver: Resolver) {}

  /** The nearest declaration, or all the overloads. Failing those, a guess that a library's base has it. */
  find(lineage: readonly Value[], lookup: Lookup, access: Access & { language: Language }): Value | undefined {
    const { overloads, dynamic } = access.language.semantics;
    const methods: Member[] = [];
    // An assignment to an inherited field does not change its declared type, so the search goes on past one.
    let assigned: Member[] | undefined;
    let guess: Value | undefined;
    for (const type of lineage) {
      if (type.kind === 'intersection' && !assigned)
        guess = this.resolver.members.inAny(type.items, lookup, access) ?? guess;
      else if (isOpenEnded(type)) guess ??= this.resolver.operators.opaque(type, lookup.name);
      if (guess && isDefinite(guess)) return guess;
      const own = type.kind === 'instance' ? this.ownMembers(type, lookup, access) : [];
      if (own.length === 0) continue;
      if (overloads && own.every(({ symbol }) => symbol.kind === 'method')) methods.push(...own);
      else if (dynamic && own.every(isUntypedField)) assigned ??= own;
      else if (methods.length === 0) return fromMembers(own.every(holdsValue) ? own : (assigned ?? own));
    }
    if (assigned) return fromMembers(assigned);
    return fromMembers([...methods, ...this.ofRoot(lookup, access)]) ?? guess;
  }

  /** The members of one name that a type itself declares. */
  ownMembers(type: Instance, lookup: Lookup, { self, receiver }: Access): Member[] {
    const { hierarchy, types } = this.resolver;
    const { separateStatics } = type.symbol.file.language.semantics;
    const isReachable = (symbol: CodeSymbol) => {
      const isInnerFunction = isFunctionKind(type.symbol.kind) && !symbol.is(Flag.Implicit) && symbol.kind !== 'method';
      if (isInnerFunction || symbol.is(Flag.ExplicitImplementation)) return false;
      return !separateStatics || type.symbol.kind === 'object' || isOfClass(symbol) === (receiver.kind === 'class');
    };
    return hierarchy.partsOf(type.symbol).flatMap((part) => {
      const children = part.file
        .named(lookup.name)
        .filter((symbol) => symbol.parent === part && !symbol.declaration.owner);
      const reachable = [...children, ...this.attachedTo(part, lookup.name)].filter(isReachable);
      const symbols = withArity(bestFor(lookup.want, reachable), lookup.arity);
      if (symbols.length === 0) return [];
      const bindings = types.bindingsOf(type, part).set(part, self);
      // A method declared apart names its type's parameters anew.
      for (const { declaration } of separateStatics ? [] : symbols) {
        if (declaration.owner)
          declaration.generics.forEach((generic, i) => bindings.set(generic, type.args[i] ?? UNKNOWN));
      }
      return symbols.map((symbol) => ({ symbol, bindings, receiver }));
    });
  }

  /** What every type has. */
  ofRoot(lookup: Lookup, access: Access): Member[] {
    const { language } = access;
    const root =
      language?.semantics.rootType && this.resolver.standard.instanceOf(language, language.semantics.rootType);
    return root && root.kind === 'instance' ? this.ownMembers(root, lookup, access) : [];
  }

  /** The members that are declared outside a type and name it as their owner. All of them if `name` is left out. */
  attachedTo(type: CodeSymbol, name?: string): CodeSymbol[] {
    const { file } = type;
    const { folderPackages, dynamic } = file.language.semantics;
    const isOwned = ({ declaration: { owner } }: CodeSymbol) =>
      owner?.kind === 'named' && owner.path.at(-1) === type.name;
    if (type.name === '' || !(dynamic || (folderPackages && !type.parent))) return [];
    if (dynamic || file.isStandard) return (name === undefined ? file.symbols : file.named(name)).filter(isOwned);
    const filter = { language: file.language, folder: folderOf(file.path) };
    const candidates =
      name === undefined ? this.resolver.extending(type.name, filter) : this.resolver.declarationsNamed(name, filter);
    return candidates.filter((symbol) => isOwned(symbol) && symbol.file.facts.packageName === file.facts.packageName);
  }

  /** What is assigned to a function or variable as its member, or declared in a namespace of the same name. */
  attachedToValue(holders: readonly Member[], { name, want }: Lookup): Value | undefined {
    const symbols = holders.flatMap(({ symbol: holder }) => {
      if (holder.kind === 'module') return [];
      const assigned = isTypeKind(holder.kind)
        ? []
        : this.attachedTo(holder, name).filter((each) => each.is(Flag.Static));
      const merged = holder.file
        .named(name)
        .filter(
          ({ parent }) => parent?.kind === 'module' && parent.name === holder.name && parent.parent === holder.parent,
        );
      return [...assigned, ...merged];
    });
    return declared(bestFor(want, symbols));
  }
}

/** Whether a result is more than a guess about a library or what every type has. */
export function isDefinite(found: Value): boolean {
  if (found.kind !== 'declared') return found.kind !== 'external' && found.kind !== 'unknown';
  return found.members.some(
    ({ symbol: { file, parent } }) => !file.isStandard || parent?.name !== file.language.semantics.rootType,
  );
}

/** Whether a base may have members that nothing describes. */
const isOpenEnded = (type: Value) =>
  type.kind !== 'instance' || (type.symbol.file.isStandard && !isStandardType(type.symbol, 'marker'));

const isOfClass = (symbol: CodeSymbol) =>
  symbol.is(Flag.Static) || symbol.kind === 'variant' || isTypeKind(symbol.kind);

const holdsValue = ({ symbol }: Member) => symbol.kind === 'field' || symbol.kind === 'property';

const isUntypedField = ({ symbol }: Member) => symbol.kind === 'field' && !symbol.declaration.type;
