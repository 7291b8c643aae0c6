// Finds what `value.name` means, for each kind of value. Undefined says that nothing known has such a member.
import { Flag } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import { fieldsOf, type CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { modelOf } from '../library-models.js';
import { libraryMemberOf, mayBeWorkspaceValue } from '../library-values.js';
import type { Lookup } from '../names/lookup.js';
import { hasRole } from '../standard-library.js';
import { UNKNOWN, anyOf, external, withoutClass, type Instance, type Value } from '../values.js';
import { isDefinite } from './declared-members.js';

/** Where a search for a member started. */
export interface Access {
  /** What `Self` means in the member. */
  self: Value;
  /** The instance, or the class for a static access. */
  receiver: Value;
  /** The file whose rules decide: the one that declares the type, or else the asking one. */
  file?: CodeFile | undefined;
  /** The asking file, if there is one, which may not see every member. */
  user?: CodeFile | undefined;
  hops?: number | undefined;
}

/** Embedded fields, dereferences and bounds are followed this far. */
const MAX_HOPS = 8;

export class Members {
  private readonly embeddedFields;

  constructor(private readonly engine: Engine) {
    this.embeddedFields = engine.memo.table<CodeSymbol, readonly CodeSymbol[]>([]);
  }

  /** A member of what a name was found to mean. */
  ofLookedUp(found: Value, lookup: Lookup, file: CodeFile): Value | undefined {
    const { expressions, declaredMembers, modules } = this.engine;
    const each = (item: Value) => {
      const attached = item.kind === 'declared' && declaredMembers.attachedToValue(item.members, lookup);
      if (attached) return attached;
      const value = expressions.typeOfDeclarations(item);
      return value.kind === 'module' ? modules.findExport(value, lookup, file.path) : this.find(value, lookup, file);
    };
    return found.kind === 'union' ? anyOf(found.items.map(each)) : each(found);
  }

  find(value: Value, lookup: Lookup, file?: CodeFile): Value | undefined {
    if (value.kind === 'union') {
      // On an `Order | str`, a member that `Order` declares beats a guess about `str`.
      const found = value.items.map((item) => this.find(item, lookup, file));
      const own = found.filter((each) => each?.kind === 'declared' || each?.kind === 'unknown');
      return anyOf(own.some((each) => each.kind === 'declared') ? own : found);
    }
    const self = withoutClass(value);
    return this.search(self, lookup, { self, receiver: value, file, user: file, hops: 0 });
  }

  /** Only what a type or its supertypes declare, with no guess about libraries. */
  findDeclared(value: Value, lookup: Lookup): Value | undefined {
    const found = this.find(value, lookup);
    return found?.kind === 'declared' && isDefinite(found) ? found : undefined;
  }

  /** The search starts at the bases of `type`, as it does for `super.name`. */
  ofSuper(type: CodeSymbol, lookup: Lookup, receiver: Value): Value | undefined {
    const { types, declaredMembers, hierarchy } = this.engine;
    const own = types.ownType(type);
    if (own.kind !== 'instance') return undefined;
    const access = { self: withoutClass(receiver), receiver, file: type.file };
    return declaredMembers.nearestIn(hierarchy.selfAndSupertypes(own).slice(1), lookup, access);
  }

  /** Carries a search on into another value. */
  continueIn(value: Value, lookup: Lookup, access: Access): Value | undefined {
    const { self, receiver, file, user } = access;
    const hops = (access.hops ?? 0) + 1;
    return hops > MAX_HOPS ? undefined : this.search(value, lookup, { self, receiver, file, user, hops });
  }

  /** The first of several values that certainly has the member, or else the most cautious guess. */
  inAny(values: readonly Value[], lookup: Lookup, access: Access): Value | undefined {
    let guess: Value | undefined;
    for (const value of values) {
      const found = this.continueIn(value, lookup, access);
      if (found && isDefinite(found)) return found;
      if (guess?.kind !== 'unknown') guess = found ?? guess;
    }
    return guess;
  }

  /** The search that a language has unless its rules replace it. */
  searchByKind(value: Value, lookup: Lookup, access: Access): Value | undefined {
    const { types, modules, declaredMembers } = this.engine;
    switch (value.kind) {
      case 'instance':
        return this.inInstance(value, lookup, access);
      case 'external':
        if (modelOf(this.engine, access.file?.language, value))
          return declaredMembers.nearestIn([value], lookup, access);
        // What a library's container of our types hands out, such as the `Value` of an option, may be one of them.
        return mayBeWorkspaceValue(value) ? UNKNOWN : libraryMemberOf(value, lookup.name);
      case 'module':
        return modules.findExport(value, lookup);
      case 'variable':
        return this.inAny(types.boundsOf(value), lookup, access) ?? declaredMembers.ofRootType(lookup, access);
      case 'computed':
        return this.inAny(types.boundsOf(value), lookup, access) ?? UNKNOWN;
      case 'projection':
        return this.inAny(this.boundsOfAssociatedType(value), lookup, access) ?? UNKNOWN;
      case 'intersection':
        return this.inAny(value.items, lookup, access);
      case 'union':
        return anyOf(value.items.map((item) => this.continueIn(item, lookup, access)));
      case 'tuple':
        if (isPosition(lookup.name)) return value.items[Number(lookup.name)];
        return declaredMembers.ofRootType(lookup, access) ?? libraryMemberOf(value);
      case 'class':
        return this.find(value, lookup, access.file);
      case 'declared':
      case 'signature':
        return external('');
      case 'unknown':
        return libraryMemberOf(value, lookup.name);
      default:
        return UNKNOWN;
    }
  }

  private search(value: Value, lookup: Lookup, asked: Access): Value | undefined {
    const fixed = value.kind === 'instance' ? value.associated?.get(lookup.name) : undefined;
    if (fixed) return { kind: 'class', of: fixed };
    const { self, receiver, user, hops } = asked;
    const access = value.kind === 'instance' ? { self, receiver, file: value.symbol.file, user, hops } : asked;
    return access.file
      ? access.file.rules.findMember(this.engine, value, lookup, access)
      : this.searchByKind(value, lookup, access);
  }

  private inInstance(value: Instance, lookup: Lookup, access: Access): Value | undefined {
    const { hierarchy, declaredMembers, operators } = this.engine;
    const { symbol } = value;
    const found = declaredMembers.nearestIn(hierarchy.selfAndSupertypes(value), lookup, access);
    if (found && isDefinite(found)) return found;
    const promoted = this.promoted(value, lookup, access);
    if (promoted || !isPosition(lookup.name)) return promoted ?? found;
    // In `x, y = point`, a record comes apart into its fields, and anything else into its elements.
    const isRecord =
      symbol.kind === 'record' ||
      hierarchy.basesOf(symbol).some((base) => base.kind === 'instance' && hasRole(base.symbol, 'record'));
    const field = isRecord && fieldsOf(symbol)[Number(lookup.name)];
    return field ? this.search(value, { ...lookup, name: field.name }, access) : operators.apply('element', value);
  }

  /** The members of embedded fields, shallowest first, and those of the type that another one wraps. */
  private promoted(value: Instance, lookup: Lookup, access: Access): Value | undefined {
    const { types, expressions, declaredMembers } = this.engine;
    const { symbol, variation } = value;
    if (variation?.hasKey?.(lookup.name) === false) return undefined;
    const wrapped = symbol.is(Flag.Distinct)
      ? types.underlyingTypeOf(value)
      : hasRole(symbol, 'nullable') && value.args[0];
    if (wrapped) return this.continueIn(wrapped, lookup, { ...access, self: wrapped });
    const fields = this.embeddedFields(symbol, () =>
      symbol.file.childrenOf(symbol.index).filter((field) => field.is(Flag.Embedded)),
    );
    if (fields.length === 0) return undefined;
    const embedded = fields.map((field) => types.substitute(expressions.typeOfSymbol(field), types.bindingsOf(value)));
    // In `{ ...a, ...b }`, the last wins.
    if (symbol.kind === 'object') embedded.reverse();
    return declaredMembers.inFirstOf(embedded, lookup, access) ?? this.inAny(embedded, lookup, access);
  }

  /** The `Display` of `trait Source { type Item: Display; }`. */
  private boundsOfAssociatedType({ of, name }: Value & { kind: 'projection' }): readonly Value[] {
    const { types, hierarchy, expressions, memo } = this.engine;
    const found = memo.step(() => this.find(of, { name, usage: 'value' }));
    const [member] = found?.kind === 'declared' ? found.members : [];
    if (!member) return [];
    const { symbol, bindings } = member;
    const bounds = symbol.kind === 'type' ? hierarchy.basesOf(symbol) : [expressions.typeOfSymbol(symbol)];
    return bounds.map((bound) => types.substitute(bound, bindings));
  }
}

/** The items of a tuple are its members `0`, `1`, ... */
export const isPosition = (name: string): boolean => /^\d+$/.test(name);
