// Finds members among what a type and its supertypes declare.
import { NONE, flatMap } from '../../base/collections.js';
import { Flag, isFunctionKind, isTypeKind } from '../../facts/model.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { withModels } from '../library-models.js';
import { libraryMemberOf } from '../library-values.js';
import { bestFor, withArity, type Lookup } from '../names/lookup.js';
import { hasRole } from '../standard-library.js';
import {
  UNKNOWN,
  declared,
  fromMembers,
  withType,
  type Declared,
  type Instance,
  type Member,
  type Value,
} from '../values.js';
import type { Access } from './members.js';

export class DeclaredMembers {
  constructor(private readonly engine: Engine) {}

  /** The nearest declaration, or all the overloads. Failing those, a guess that a library's base has it. */
  nearestIn(types: readonly Value[], lookup: Lookup, access: Access): Value | undefined {
    const overloads: Member[] = [];
    // `self.x = 1` in a subclass does not change the type that a base declares for `x`, so the search goes on past it.
    let assigned: Member[] | undefined;
    let guess: Value | undefined;
    for (const type of withModels(this.engine, access.file?.language, types)) {
      if ((type.kind === 'intersection' || type.kind === 'computed') && !assigned)
        guess = this.engine.members.continueIn(type, lookup, access) ?? guess;
      else if (mayHaveUndeclaredMembers(type)) guess ??= libraryMemberOf(type, lookup.name);
      if (guess && isDefinite(guess)) return guess;
      const own = type.kind === 'instance' ? this.ownedBy(type, lookup, access) : [];
      if (own.length === 0) continue;
      if (access.file?.rules.hasOverloads && own.every(({ symbol }) => symbol.kind === 'method'))
        overloads.push(...own);
      else if (overloads.length > 0) continue;
      else if (own.every(isUntypedField) && access.file?.rules.fieldsInheritTypes) assigned ??= own;
      else return fromMembers(assigned && own.every(holdsValue) ? typedBy(assigned, own) : (assigned ?? own));
    }
    return fromMembers(assigned ?? [...overloads, ...(this.ofRootType(lookup, access)?.members ?? [])]) ?? guess;
  }

  /** The members of one name that a type itself declares. */
  ownedBy(type: Instance, lookup: Lookup, { self, receiver }: Access): Member[] {
    const { hierarchy, types } = this.engine;
    const { file, kind } = type.symbol;
    const { hasKey, mapType } = type.variation ?? {};
    const isReachable = (symbol: CodeSymbol) => {
      // Of `function Order() { this.save = ...; function helper() {} }`, only `save` is a member.
      const isInnerFunction = isFunctionKind(kind) && !symbol.is(Flag.Implicit) && symbol.kind !== 'method';
      if (isInnerFunction || symbol.is(Flag.ExplicitImplementation)) return false;
      return !file.rules.separateStatics || kind === 'object' || isOfClass(symbol) === (receiver.kind === 'class');
    };
    return flatMap(hierarchy.partsOf(type.symbol), (part): readonly Member[] => {
      const children = part.file.childrenNamed(part.index, lookup.name);
      const attached = this.attachedTo(part, lookup.name);
      if (children.length === 0 && attached.length === 0) return NONE;
      const reachable = [...children.filter((each) => !each.declaration.owner), ...attached].filter(isReachable);
      const symbols = withArity(bestFor(lookup.usage, reachable), lookup.arity);
      if (symbols.length === 0 || hasKey?.(lookup.name) === false) return [];
      const bindings = types.bindingsOf(type, part).set(part, self);
      // `func (b Box[E]) Get() E` names its type's parameters anew, before any of its own.
      for (const { owner, generics } of symbols.map(({ declaration }) => declaration)) {
        const renamed = owner?.kind === 'named' ? generics.slice(0, owner.args.length) : [];
        renamed.forEach((generic, i) => bindings.set(generic, type.args[i] ?? UNKNOWN));
      }
      const members = symbols.map((symbol) => ({ symbol, bindings, receiver }));
      return mapType
        ? withType(members, () => mapType(this.engine.expressions.typeOfDeclarations({ kind: 'declared', members })))
        : members;
    });
  }

  /** The same for the first of several types that declares any. */
  inFirstOf(types: readonly Value[], lookup: Lookup, access: Access): Declared | undefined {
    for (const type of types) {
      const found = type.kind === 'instance' && fromMembers(this.ownedBy(type, lookup, access));
      if (found) return found;
    }
    return undefined;
  }

  /** What every type has, such as `toString`. */
  ofRootType(lookup: Lookup, access: Access): Declared | undefined {
    const { file } = access;
    const root = file?.rules.standardTypes.root;
    return root ? this.inFirstOf([this.engine.standard.instanceOf(file.language, root)], lookup, access) : undefined;
  }

  attachedTo(owner: CodeSymbol, name?: string): readonly CodeSymbol[] {
    return owner.name === '' ? NONE : owner.file.rules.attachedMembersOf(this.engine, owner, name);
  }

  /** The `retry` of `load.retry = ...`, or of a `namespace load { ... }` beside the function `load`. */
  attachedToValue(holders: readonly Member[], { name, usage }: Lookup): Value | undefined {
    const symbols = flatMap(holders, ({ symbol: holder }) => {
      if (holder.kind === 'module') return [];
      const assigned = isTypeKind(holder.kind) ? [] : this.attachedTo(holder, name);
      const isInNamesakeModule = ({ parent }: CodeSymbol) =>
        parent?.kind === 'module' && parent.name === holder.name && parent.parent === holder.parent;
      return [
        ...assigned.filter((each) => each.is(Flag.Static)),
        ...holder.file.named(name).filter(isInNamesakeModule),
      ];
    });
    return declared(bestFor(usage, symbols));
  }
}

/** Whether a result is more than a guess about a library, or what every type has. */
export function isDefinite(found: Value): boolean {
  if (found.kind !== 'declared') return found.kind !== 'external' && found.kind !== 'unknown';
  return found.members.some(
    ({ symbol: { file, parent }, isUndeclared }) =>
      !isUndeclared && (!file.isStandard || parent?.name !== file.rules.standardTypes.root),
  );
}

const mayHaveUndeclaredMembers = (type: Value) =>
  type.kind !== 'instance' || (type.symbol.file.isStandard && !hasRole(type.symbol, 'marker'));

const isOfClass = (symbol: CodeSymbol) =>
  symbol.is(Flag.Static) || symbol.kind === 'variant' || isTypeKind(symbol.kind);

/** `size = 1` in a class is a field of its own, where `self.size = 1` only sets its base's. */
const typedBy = (assigned: readonly Member[], inherited: readonly Member[]): readonly Member[] =>
  assigned.every(({ symbol }) => symbol.is(Flag.Implicit))
    ? inherited
    : [...assigned, ...inherited.map((member) => ({ ...member, isOverridden: true }))];

const holdsValue = ({ symbol }: Member) => symbol.kind === 'field' || symbol.kind === 'property';

const isUntypedField = ({ symbol }: Member) => symbol.kind === 'field' && !symbol.declaration.type;
