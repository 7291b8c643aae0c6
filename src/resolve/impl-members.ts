import type { Language } from '../workspace/language.js';
import { isDefinite } from './lineages.js';
import type { Access } from './members.js';
import type { Resolver } from './resolver.js';
import type { Lookup } from './scopes.js';
import { UNKNOWN, alternativesOf, fromMembers, type External, type Value } from './values.js';

type ImplAccess = Access & { language: Language };

/** Rust's order of member lookup: the type itself, its `impl` blocks, its derives, what it points at, blanket `impl`s. */
export class ImplMembers {
  constructor(private readonly resolver: Resolver) {}

  find(value: Value, lookup: Lookup, access: ImplAccess): Value | undefined {
    const { impls, hierarchy, lineages, members, operators } = this.resolver;
    const { language, receiver } = access;
    const symbol = value.kind === 'instance' ? value.symbol : undefined;
    const lineage = value.kind === 'instance' ? hierarchy.lineageOf(value) : [];
    const inFirstOf = (types: readonly Value[]) =>
      types
        .map((type) => (type.kind === 'instance' ? lineages.ownMembers(type, lookup, access) : []))
        .find((own) => own.length) ?? [];
    const found =
      fromMembers(inFirstOf(symbol?.kind === 'trait' ? lineage : lineage.slice(0, 1))) ??
      fromMembers(impls.find(language, value, lookup, receiver)) ??
      fromMembers(lookup.want === 'callee' ? inFirstOf(lineage) : []);
    if (found) return found;
    // A pointer clones itself, and not what it points at.
    const stays =
      receiver.kind === 'class' || lookup.name === language.semantics.derefTarget || lookup.name === 'clone';
    const target = stays ? undefined : operators.dereferenced(value, language);
    const behind = target && members.further(target, lookup, { ...access, self: target });
    if (behind && isDefinite(behind)) return behind;
    const isOfLibrary = (type: Value) => type.kind !== 'instance' || type.symbol.file.isStandard;
    const mayHaveMore = isOfLibrary(value) || (symbol?.kind === 'trait' && lineage.some(isOfLibrary));
    return (
      members.ofEveryType(value, lookup, access) ??
      behind ??
      (mayHaveMore ? operators.opaque(value, lookup.name) : undefined)
    );
  }

  inLibraryType(value: External, lookup: Lookup, access: ImplAccess): Value | undefined {
    // A path such as `serde_json::Value` is not known to be a type until something is called on it.
    const isPath = value.typeName === '' && access.receiver.kind === 'external' && lookup.want === 'callee';
    const found = this.find(
      isPath ? { ...value, typeName: value.origin.slice(value.origin.lastIndexOf('.') + 1) } : value,
      lookup,
      access,
    );
    // A smart pointer that no stub describes may hand the call on to what it holds.
    const hasIt = (held: Value) => {
      const member = this.resolver.members.find(held, lookup, access.language);
      return member?.kind === 'declared' && member.members.some(({ symbol }) => !symbol.file.isStandard);
    };
    return found?.kind === 'external' && value.args.flatMap(alternativesOf).some(hasIt) ? UNKNOWN : found;
  }
}
