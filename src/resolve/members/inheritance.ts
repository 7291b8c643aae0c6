// Who extends, implements and overrides whom, among the workspace's symbols.
import { NONE, flatMap } from '../../base/collections.js';
import { Flag, isFunctionKind, isTypeKind } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { isTypeScope } from '../names/lookup.js';
import { describingPartOf, mayBeLesserPart } from '../parts.js';
import { standardNameOf } from '../standard-library.js';
import { UNKNOWN, alternativesOf, hasSameHead, type Instance, type Value } from '../values.js';
import { inheritedNamesakesOf } from './inherited-namesakes.js';

/** A member with the type that it belongs to. */
export interface OwnedMember {
  symbol: CodeSymbol;
  owner: CodeSymbol;
}

export const workspaceTypesIn = (values: readonly Value[]): CodeSymbol[] =>
  flatMap(values, (value) => (value.kind === 'instance' && !value.symbol.file.isStandard ? [value.symbol] : NONE));

export class Inheritance {
  private readonly subtypes;

  constructor(private readonly engine: Engine) {
    this.subtypes = engine.memo.table<CodeSymbol, readonly CodeSymbol[]>([]);
  }

  ownerOf(member: CodeSymbol): CodeSymbol | undefined {
    return workspaceTypesIn(alternativesOf(this.ownerTypeOf(member)))[0];
  }

  membersOf(type: CodeSymbol): CodeSymbol[] {
    const { hierarchy, declaredMembers } = this.engine;
    const blocks = [...hierarchy.partsOf(type), ...type.file.rules.extensionsOf(this.engine, type)];
    const inside = blocks.flatMap(({ file, index }) => file.childrenOf(index));
    return [...inside, ...declaredMembers.attachedTo(type)].filter(
      (member) => member.name !== '' && (member.primary === member || mayBeLesserPart(member)),
    );
  }

  basesOf(type: CodeSymbol): CodeSymbol[] {
    const blocks = [type, ...type.file.rules.extensionsOf(this.engine, type)];
    const own = type.file.rules.extensionsAddBases ? [type] : blocks;
    return workspaceTypesIn(own.flatMap((block) => this.engine.hierarchy.basesOf(block)));
  }

  /** Whether a type has a supertype whose members are not known, and which may call its methods. */
  hasLibraryBase(type: CodeSymbol): boolean {
    const { hierarchy } = this.engine;
    const supertypes = hierarchy.supertypesOf(hierarchy.mainPartOf(type));
    return workspaceTypesIn(supertypes).length < supertypes.length;
  }

  subtypesOf(type: CodeSymbol): CodeSymbol[] {
    return [...this.subtypes(type, () => this.searchSubtypes(type))];
  }

  private searchSubtypes(type: CodeSymbol): CodeSymbol[] {
    const { engine } = this;
    const { hierarchy, types } = engine;
    const { language, rules } = type.file;
    const base = hierarchy.mainPartOf(type);
    // `import { Base as Parent }`
    const aliases = engine
      .filesUsing(type.name, Role.Imports, { language })
      .flatMap(({ facts }) => facts.imports.filter(({ name }) => name === type.name).map(({ local }) => local));
    const declared = [...new Set([type.name, ...aliases])]
      .flatMap((name) => engine.symbolsNearExtensionsOf(name, { language }))
      .filter(({ kind, declaration }) => declaration.supers.length > 0 && !isFunctionKind(kind))
      .filter((symbol) => workspaceTypesIn(hierarchy.basesOf(symbol)).includes(base))
      .flatMap((symbol) => (symbol.kind === 'impl' ? workspaceTypesIn([types.ownType(symbol)]) : [symbol]));
    return [...new Set([...declared, ...rules.implicitSubtypesOf(engine, base)])];
  }

  /** The symbols that could override a method, or be overridden by it, going by their names. */
  namesakesOf({ name, file }: CodeSymbol): CodeSymbol[] {
    return this.engine.declarationsNamed(name, { language: file.language }).filter((other) => other.primary === other);
  }

  /** Those of a method's namesakes that it could override, in no particular order. */
  possibleBasesOf(method: CodeSymbol): CodeSymbol[] {
    const { engine } = this;
    const { name, file, parent } = method;
    if (parent?.kind === 'impl') return this.namesakesOf(method);
    const own = this.ownerTypeOf(method);
    if (own.kind !== 'instance') return [];
    const implicit = file.rules.implicitBasesNamed(engine, file.language, name);
    return [...inheritedNamesakesOf(engine, method, own.symbol), ...implicit].filter((base) => base.primary === base);
  }

  overrides(methodPart: CodeSymbol, basePart: CodeSymbol, receiver?: Value): boolean {
    const { engine } = this;
    if (methodPart.name !== basePart.name) return false;
    const [method, base] = [describingPartOf(engine, methodPart), describingPartOf(engine, basePart)];
    const { hierarchy, functions, types } = engine;
    const { rules } = method.file;
    if (rules.overrides) return rules.overrides(engine, method, base, receiver);
    const container = base.parent;
    if (!container || !couldOverride(method, base) || !rules.canOverride(engine, method, base)) return false;
    const baseType = hierarchy.mainPartOf(container);
    if (method.parent?.kind === 'impl') return workspaceTypesIn(hierarchy.basesOf(method.parent)).includes(baseType);
    const own = this.ownerTypeOf(method);
    if (own.kind !== 'instance' || own.symbol === baseType) return false;
    // In `const store: Store = { save() {} }`, the literal implements the type that its place expects.
    const expected = own.symbol.kind === 'object' ? alternativesOf(functions.expectedTypeOf(own.symbol)) : [];
    const asBase = [own, ...expected]
      .map((each) => hierarchy.asInstanceOf(each, baseType))
      .find((each) => each !== undefined);
    if (!asBase)
      return (
        isFunctionKind(method.kind) &&
        rules.implementsImplicitly(engine, { symbol: method, owner: own.symbol }, { symbol: base, owner: baseType })
      );
    // `cat.speak()` never runs `Dog.speak`, although both inherit the method from `Animal`.
    const [seen] = receiver?.kind === 'variable' ? types.boundsOf(receiver) : [receiver];
    const isOfSibling =
      seen?.kind === 'instance' &&
      seen.symbol.kind === 'class' &&
      expected.length === 0 &&
      !hierarchy.asInstanceOf(own, seen.symbol);
    if (isOfSibling) return false;
    // Where methods are overloaded, a namesake that is static or takes other parameters is another method.
    return !rules.hasOverloads || (!method.is(Flag.Static) && this.haveSameParameters(method, base, asBase));
  }

  private haveSameParameters(method: CodeSymbol, base: CodeSymbol, asBase: Instance): boolean {
    const { types } = this.engine;
    const [own, inherited] = [method.declaration.parameters, base.declaration.parameters];
    const bindings = types.bindingsOf(asBase, base.parent);
    const { conversions } = method.file.rules.standardTypes;
    return (
      own.length === inherited.length &&
      own.every(({ type }, i) => {
        const wanted = types.substitute(types.of(base.file, inherited[i]?.type), bindings);
        if (wanted.kind === 'variable' || wanted.kind === 'unknown') return true;
        const given = types.of(method.file, type);
        // One dialect's plain number may be another's boxed one.
        const converted = method.file.rules === base.file.rules ? NONE : conversions?.[standardNameOf(given) ?? ''];
        return hasSameHead(given, wanted) || converted?.some((name) => name === standardNameOf(wanted));
      })
    );
  }

  private ownerTypeOf({ file, declaration, parent }: CodeSymbol): Value {
    const { types, hierarchy } = this.engine;
    if (declaration.owner) return types.of(file, declaration.owner);
    if (!parent || !isTypeScope(parent)) return UNKNOWN;
    // A variant's members are its enum's, unless it is a subtype of that, as a constant with a body is.
    const isPartOfEnum = parent.kind === 'variant' && hierarchy.basesOf(parent).length === 0;
    return types.ownType((isPartOfEnum && parent.parent) || parent);
  }
}

/** Where members are found at run time, a subclass's field is the same slot as its base's. */
const isRedeclaredField = ({ kind, parent, file }: CodeSymbol) =>
  kind === 'field' && parent?.kind !== 'object' && file.rules.typesAreValues;

/** `override val size` */
const overridesField = (field: CodeSymbol, base: CodeSymbol) =>
  field.kind === 'field' && base.kind === 'field' && field.is(Flag.Override);

/** What the two declarations themselves show. */
function couldOverride(method: CodeSymbol, base: CodeSymbol): boolean {
  const container = base.parent?.kind;
  return (
    method !== base &&
    method.name === base.name &&
    method.kind !== 'constructor' &&
    (isFunctionKind(method.kind) ||
      overridesField(method, base) ||
      method.parent?.kind === 'impl' ||
      isRedeclaredField(method)) &&
    (method.file.rules.overridesPrivateMembers || !(method.is(Flag.Private) || base.is(Flag.Private))) &&
    container !== undefined &&
    (isTypeKind(container) || container === 'object')
  );
}

/** At any depth. Nothing can extend a type that has no name. */
export function selfAndSubtypes(source: Pick<Inheritance, 'subtypesOf'>, type: CodeSymbol): CodeSymbol[] {
  const types = new Set([type]);
  for (const each of types) for (const subtype of each.name ? source.subtypesOf(each) : []) types.add(subtype);
  return [...types];
}
