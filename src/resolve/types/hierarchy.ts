// What types inherit from.
import type { TypeRef } from '../../facts/model.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { modelOf, withModels } from '../library-models.js';
import { MAX_BOUND_DEPTH, alternativesOf, varied, type Instance, type Value } from '../values.js';
import type { NamedType } from './types.js';

const MAX_SUPERTYPES = 100;

export class Hierarchy {
  private readonly bases;
  private readonly supertypes;

  constructor(private readonly engine: Engine) {
    this.bases = engine.memo.table<CodeSymbol, readonly Value[]>([]);
    this.supertypes = engine.memo.table<CodeSymbol, readonly Value[]>([]);
  }

  /** All the declarations of one type: the parts of a partial class, or a class and the interfaces merged with it. */
  partsOf(type: CodeSymbol): readonly CodeSymbol[] {
    return type.file.rules.partsOf(this.engine, type);
  }

  /** The one declaration that instances of a type point at. */
  mainPartOf(type: CodeSymbol): CodeSymbol {
    const parts = this.partsOf(type);
    return (parts.find(({ kind }) => kind === 'class') ?? parts[0] ?? type).primary;
  }

  /** The direct supertypes, in terms of the type's own parameters. */
  basesOf(type: CodeSymbol): readonly Value[] {
    const { types } = this.engine;
    return this.bases(type, () => {
      const own = type.kind === 'impl' ? undefined : types.ownType(type);
      return this.partsOf(type).flatMap((part) => {
        const bases = part.file.rules.basesOf(this.engine, part);
        if (part === type || own?.kind !== 'instance') return bases;
        return bases.map((base) => types.substitute(base, types.bindingsOf(own, part)));
      });
    });
  }

  /** The bases that a declaration lists. `typeOfNamed` reads those that are named inside its own scope. */
  writtenBasesOf({ file, index, declaration }: CodeSymbol, typeOfNamed?: (base: NamedType) => Value): Value[] {
    const { types } = this.engine;
    const typeOfBase = (base: TypeRef) => {
      if (base.kind === 'named' && base.scope === index && typeOfNamed) return typeOfNamed(base);
      // `class A extends mixin(B)` names its base by a value.
      return base.kind === 'typeof' ? types.instantiate(types.of(file, base)) : types.of(file, base);
    };
    return declaration.supers.flatMap((base) => alternativesOf(typeOfBase(base)));
  }

  /** Every supertype, in the order in which members are looked for. */
  supertypesOf(type: CodeSymbol): readonly Value[] {
    const isPlain = (type.kind === 'class' || type.kind === 'struct') && type.declaration.supers.length === 0;
    if (isPlain && !type.file.rules.extensionsAddBases && this.partsOf(type).length === 1) return [];
    return this.supertypes(type, () => {
      const bases = this.basesOf(type).filter((base) => base.kind !== 'instance' || base.symbol !== type);
      const orders = bases.map((base) => (base.kind === 'instance' ? this.selfAndSupertypes(base) : [base]));
      return type.file.rules.orderSupertypes(orders).slice(0, MAX_SUPERTYPES);
    });
  }

  /** The same for an instance, with its type arguments filled in and itself in front. */
  selfAndSupertypes(value: Instance): readonly Value[] {
    const supertypes = this.supertypesOf(value.symbol);
    if (supertypes.length === 0) return [value];
    const { types } = this.engine;
    const bindings = types.bindingsOf(value);
    const { associated, variation } = value;
    const inherit = (supertype: Value): Value => {
      if (supertype.kind !== 'instance' || !(associated ?? variation)) return supertype;
      return { ...varied(supertype, variation), associated: associated ?? supertype.associated };
    };
    return [value, ...supertypes.map((supertype) => inherit(types.substitute(supertype, bindings)))];
  }

  /** The value as an instance of `type`, if it is one or inherits from it. */
  asInstanceOf(value: Value, type: CodeSymbol, depth = 0): Instance | undefined {
    const { engine } = this;
    if (value.kind === 'instance') {
      if (value.symbol === type) return value;
      const language = type.file.isStandard ? type.file.language : undefined;
      const supertypes = withModels(engine, language, this.selfAndSupertypes(value)).filter(
        (each) => each.kind === 'instance',
      );
      return supertypes.find(({ symbol }) => symbol === type) ?? type.file.rules.asImplementerOf(engine, value, type);
    }
    if (depth > MAX_BOUND_DEPTH) return undefined;
    const model = type.file.isStandard ? modelOf(engine, type.file.language, value) : undefined;
    if (model) return this.asInstanceOf(model, type, depth + 1);
    return engine.types
      .boundsOf(value)
      .map((bound) => this.asInstanceOf(bound, type, depth + 1))
      .find((found) => found !== undefined);
  }
}
