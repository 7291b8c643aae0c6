import { Flag } from '../facts/model.js';
import type { Language } from '../workspace/language.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import { isDefinite } from './lineages.js';
import type { Resolver } from './resolver.js';
import type { Lookup } from './scopes.js';
import { isStandardType } from './standard.js';
import {
  UNKNOWN,
  anyOf,
  external,
  fromMembers,
  instance,
  union,
  type External,
  type Instance,
  type Member,
  type Value,
} from './values.js';

/** Where a search for a member started. */
export interface Access {
  /** What `Self` means in the member. */
  self: Value;
  /** The instance, or the class for a static access. */
  receiver: Value;
  language?: Language | undefined;
  hops?: number | undefined;
}

/** Embedded fields, dereferences and bounds are followed this far. */
const MAX_HOPS = 8;

/** Finds what `value.name` means. Undefined says that nothing known has such a member. */
export class Members {
  constructor(private readonly resolver: Resolver) {}

  /** A member of what a name was found to mean. */
  ofFound(found: Value, lookup: Lookup, { language, path }: CodeFile): Value | undefined {
    const { expressions, lineages, modules } = this.resolver;
    const each = (item: Value) => {
      const attached =
        item.kind === 'declared' && language.semantics.dynamic && lineages.attachedToValue(item.members, lookup);
      if (attached) return attached;
      const value = expressions.settle(item);
      return value.kind === 'module' ? modules.member(value, lookup, path) : this.find(value, lookup, language);
    };
    return found.kind === 'union' ? anyOf(found.items.map(each)) : each(found);
  }

  find(value: Value, lookup: Lookup, language?: Language): Value | undefined {
    if (value.kind === 'union') {
      const found = value.items.map((item) => this.find(item, lookup, language));
      const own = found.filter((each) => each?.kind === 'declared' || each?.kind === 'unknown');
      return anyOf(own.some((each) => each.kind === 'declared') ? own : found);
    }
    const self = value.kind === 'class' ? value.of : value;
    return this.search(self, lookup, { self, receiver: value, language });
  }

  /** Only what a type or its supertypes declare, with no guess about libraries. */
  declaredIn(value: Value, lookup: Lookup): Value | undefined {
    const found = this.find(value, lookup);
    return found?.kind === 'declared' && isDefinite(found) ? found : undefined;
  }

  /** What a bare name means among the members of the type that it stands in. */
  inherited(scope: CodeSymbol, lookup: Lookup): Value | undefined {
    const self = scope.kind === 'variant' ? instance(scope) : this.resolver.types.selfIn(scope);
    const found = this.find(self, lookup, scope.file.language);
    const lacksGenerics = ({ symbol }: Member) => symbol.declaration.generics.length === 0;
    return found?.kind !== 'declared' || (lookup.arity && found.members.every(lacksGenerics)) ? undefined : found;
  }

  /** The search goes on from the bases of `type`, as it does for `super`. */
  ofSuper(type: CodeSymbol, lookup: Lookup, receiver: Value): Value | undefined {
    const { types, lineages, hierarchy } = this.resolver;
    const own = types.ownType(type);
    if (own.kind !== 'instance') return undefined;
    const access = { self: receiver.kind === 'class' ? receiver.of : receiver, receiver, language: type.file.language };
    return lineages.find(hierarchy.lineageOf(own).slice(1), lookup, access);
  }

  /** Carries a search on into another value. */
  further(value: Value, lookup: Lookup, access: Access): Value | undefined {
    const hops = (access.hops ?? 0) + 1;
    return hops > MAX_HOPS ? undefined : this.search(value, lookup, { ...access, hops });
  }

  /** The first of several values that certainly has the member, or else the most cautious guess. */
  inAny(values: readonly Value[], lookup: Lookup, access: Access): Value | undefined {
    let guess: Value | undefined;
    for (const value of values) {
      const found = this.further(value, lookup, access);
      if (found && isDefinite(found)) return found;
      if (guess?.kind !== 'unknown') guess = found ?? guess;
    }
    return guess;
  }

  /** What a value has whatever its type. */
  ofEveryType(value: Value, lookup: Lookup, access: Access): Value | undefined {
    const { impls, lineages } = this.resolver;
    const { language, receiver } = access;
    const blanket =
      language?.semantics.impls && lookup.want === 'callee' ? impls.findBlanket(language, value, lookup, receiver) : [];
    return fromMembers(blanket) ?? fromMembers(lineages.ofRoot(lookup, access));
  }

  private search(value: Value, lookup: Lookup, access: Access): Value | undefined {
    switch (value.kind) {
      case 'instance':
        return this.inInstance(value, lookup, { ...access, language: value.symbol.file.language });
      case 'external':
        return this.inLibraryType(value, lookup, access);
      case 'module':
        return this.resolver.modules.member(value, lookup);
      case 'variable':
        return (
          this.inAny(this.resolver.types.boundsOf(value), lookup, access) ?? this.ofEveryType(value, lookup, access)
        );
      case 'projection':
        return this.inAny(this.boundsOfAssociated(value), lookup, access) ?? UNKNOWN;
      case 'intersection':
        return this.inAny(value.items, lookup, access);
      case 'union':
        return anyOf(value.items.map((item) => this.further(item, lookup, access)));
      case 'tuple':
        return this.inTuple(value.items, lookup, access);
      case 'class':
        return this.find(value, lookup, access.language);
      case 'declared':
      case 'signature':
        return this.inFunction(value, lookup, access);
      default:
        return UNKNOWN;
    }
  }

  private inInstance(value: Instance, lookup: Lookup, access: Access & { language: Language }): Value | undefined {
    const { hierarchy, lineages, operators, implMembers } = this.resolver;
    const { symbol } = value;
    const fixed = value.associated?.get(lookup.name);
    if (fixed) return { kind: 'class', of: fixed };
    if (access.language.semantics.impls) return implMembers.find(value, lookup, access);
    const found = lineages.find(hierarchy.lineageOf(value), lookup, access);
    if (found && isDefinite(found)) return found;
    const promoted = this.promoted(value, lookup, access);
    if (promoted || !isPosition(lookup.name)) return promoted ?? found;
    // A named tuple or a record comes apart into its fields.
    const isRecord =
      symbol.kind === 'record' ||
      hierarchy.basesOf(symbol).some((base) => base.kind === 'instance' && isStandardType(base.symbol, 'record'));
    const field =
      isRecord && symbol.file.childrenOf(symbol.index).filter(({ kind }) => kind === 'field')[Number(lookup.name)];
    return field ? this.search(value, { ...lookup, name: field.name }, access) : operators.apply('element', value);
  }

  /** The members of embedded fields, shallowest first, and those of the type that another one wraps. */
  private promoted(value: Instance, lookup: Lookup, access: Access): Value | undefined {
    const { types, expressions, lineages } = this.resolver;
    const { symbol } = value;
    const { file, declaration } = symbol;
    const bound = (type: Value) => types.substitute(type, types.bindingsOf(value));
    const wrapped = symbol.is(Flag.Distinct)
      ? bound(types.of(file, declaration.type))
      : isStandardType(symbol, 'nullable') && value.args[0];
    if (wrapped) return this.further(wrapped, lookup, { ...access, self: wrapped });
    const inner = file
      .childrenOf(symbol.index)
      .filter((field) => field.is(Flag.Embedded))
      .map((field) => bound(expressions.valueOfSymbol(field)));
    // Of the objects that are spread into another, the last wins.
    if (file.language.semantics.dynamic) inner.reverse();
    const direct = inner
      .map((each) => (each.kind === 'instance' ? lineages.ownMembers(each, lookup, access) : []))
      .find((own) => own.length);
    return direct ? fromMembers(direct) : this.inAny(inner, lookup, access);
  }

  private inLibraryType(value: External, lookup: Lookup, access: Access): Value | undefined {
    const { lineages, operators, implMembers } = this.resolver;
    const { language } = access;
    // What a library's container of our types hands out, such as the `Value` of an option, may be one of them.
    if (value.typeName === '' && value.args.length > 0) return UNKNOWN;
    if (language?.semantics.impls) return implMembers.inLibraryType(value, lookup, { ...access, language });
    return (
      fromMembers(language?.semantics.overloads ? lineages.ofRoot(lookup, access) : []) ??
      operators.opaque(value, lookup.name)
    );
  }

  private inTuple(items: readonly Value[], lookup: Lookup, access: Access): Value | undefined {
    const { standard, lineages, operators } = this.resolver;
    const { language } = access;
    if (isPosition(lookup.name)) return items[Number(lookup.name)];
    if (/^Item\d$/.test(lookup.name)) return items[Number(lookup.name.slice(4)) - 1];
    if (!language?.semantics.dynamic)
      return fromMembers(lineages.ofRoot(lookup, access)) ?? operators.opaque({ kind: 'tuple', items });
    return this.search(standard.instanceOf(language, language.semantics.listType, [union(items)]), lookup, access);
  }

  private inFunction(value: Value, lookup: Lookup, { language }: Access): Value | undefined {
    const { calls, lineages } = this.resolver;
    if (!language?.semantics.dynamic) return external('');
    const members = value.kind === 'declared' ? value.members : [];
    switch (lookup.name) {
      case 'prototype':
        return members[0] && instance(members[0].symbol);
      case 'bind':
        return { kind: 'signature', parameters: [], result: value };
      case 'call':
      case 'apply':
        return { kind: 'signature', parameters: [], result: calls.signatureOf(value)?.result ?? UNKNOWN };
      default:
        return lineages.attachedToValue(members, lookup);
    }
  }

  private boundsOfAssociated({ of, name }: Value & { kind: 'projection' }): readonly Value[] {
    const { types, hierarchy, expressions, memo } = this.resolver;
    const found = memo.step(() => this.find(of, { name, want: 'value' }));
    const [member] = found?.kind === 'declared' ? found.members : [];
    if (!member) return [];
    const { symbol, bindings } = member;
    const bounds = symbol.kind === 'type' ? hierarchy.basesOf(symbol) : [expressions.valueOfSymbol(symbol)];
    return bounds.map((bound) => types.substitute(bound, bindings));
  }
}

const isPosition = (name: string) => /^\d+$/.test(name);
