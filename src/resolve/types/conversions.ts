// Which values can be passed as which types. Whether one can is kept apart from how well it fits.
import { Flag, isTypeKind, type Expr } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { modelOf, withModels } from '../library-models.js';
import { hasRole, standardNameOf } from '../standard-library.js';
import {
  UNKNOWN,
  componentsOf,
  hasSameHead,
  membersIn,
  typeNameOf,
  type Instance,
  type TypeVariable,
  type Value,
} from '../values.js';

export interface Conversion {
  /** `unknown` where a type, or some of its supertypes, are not known. */
  applies: 'yes' | 'no' | 'unknown';
  /** How far the value is from the type, if it applies. Overloads are ranked by the sum. */
  rank: number;
}

export const Rank = {
  Exact: 0,
  /** `List<Dog>` as a `List<? extends Animal>`. */
  TypeArguments: 0.25,
  /** A type parameter takes its argument exactly, but loses to a parameter that names the type. */
  TypeParameter: 0.5,
  /** For each step up the supertypes or along the numeric conversions. */
  Step: 1,
  Boxing: 20,
  /** Through a supertype that nothing describes. */
  Hidden: 30,
  ToRoot: 40,
} as const;

export const NO_CONVERSION: Conversion = { applies: 'no', rank: Infinity };
export const certainly = (rank: number): Conversion => ({ applies: 'yes', rank });
export const perhaps = (rank: number): Conversion => ({ applies: 'unknown', rank });

/** All of several conversions, which rank as their sum unless `rank` is given. */
export function allOf(
  parts: readonly Conversion[],
  rank = parts.reduce((sum, part) => sum + part.rank, 0),
): Conversion {
  if (parts.some(({ applies }) => applies === 'no')) return NO_CONVERSION;
  return parts.every(({ applies }) => applies === 'yes') ? certainly(rank) : perhaps(rank);
}

/** The nearest of several conversions. */
export const bestOf = (options: readonly Conversion[]): Conversion =>
  options.reduce((best, option) => (option.rank < best.rank ? option : best), NO_CONVERSION);

export interface ConversionQuestion {
  /** Where the value is passed. */
  file: CodeFile;
  value: Value;
  type: Value;
}

type Convert = (value: Value, type: Value) => Conversion;

/** Type arguments and bounds are compared this deep. */
const MAX_CONVERSION_DEPTH = 5;

export class Conversions {
  constructor(private readonly engine: Engine) {}

  between(file: CodeFile, value: Value, type: Value, depth = 0): Conversion {
    const { rules } = file;
    const convert: Convert = (from, to) => this.between(file, from, to, depth + 1);
    const isRoot = rules.standardTypes.root !== undefined && standardNameOf(type) === rules.standardTypes.root;
    if (isRoot && isUnknownType(value)) return certainly(Rank.Exact);
    if (
      depth > MAX_CONVERSION_DEPTH ||
      value.kind === 'unknown' ||
      value.kind === 'projection' ||
      value.kind === 'computed'
    )
      return perhaps(Rank.Exact);
    if (value.kind === 'union') {
      const parts = value.items.map((item) => convert(item, type));
      return allOf(parts, Math.max(...parts.map(({ rank }) => rank)));
    }
    if (type.kind === 'union') return bestOf(type.items.map((item) => convert(value, item)));
    // A library gives back none of the workspace's types, unless one went into it.
    if (isUnknownType(value))
      return isWorkspaceType(type) && componentsOf(value).length === 0 ? NO_CONVERSION : perhaps(Rank.Exact);
    if (type.kind === 'variable') return this.toTypeParameter(file, value, type, convert);
    if (
      type.kind === 'unknown' ||
      type.kind === 'projection' ||
      type.kind === 'computed' ||
      type.kind === 'intersection'
    )
      return perhaps(Rank.ToRoot);
    if (isRoot) return certainly(hasSameHead(value, type) ? Rank.Exact : Rank.ToRoot);
    if (value.kind === 'nothing') {
      const excludesNull = this.isValueType(type) || (rules.hasUnionTypes && type.kind !== 'nothing');
      return excludesNull ? NO_CONVERSION : certainly(Rank.Exact);
    }
    // `int` as an `int?`
    if (type.kind === 'instance' && hasRole(type.symbol, 'nullable') && !hasSameHead(value, type))
      return allOf([convert(value, type.args[0] ?? UNKNOWN), certainly(Rank.TypeParameter)]);
    const question = { file, value, type };
    return this.throughDeclarations(question, convert) ?? rules.convertUnrelated(this.engine, question);
  }

  /** The `0` of `f(0)` fits an `f(uint)`, which an `int` variable does not. */
  ofConstant({ rules }: CodeFile, arg: Expr, type: Value): Conversion {
    const ranks =
      arg.kind === 'literal' && arg.type === 'integer' ? rules.standardTypes.constantConversions : undefined;
    const rank = ranks?.get(standardNameOf(type) ?? '');
    return rank === undefined ? NO_CONVERSION : certainly(rank * Rank.Step);
  }

  /** Whether a value may have a supertype that neither the workspace nor the stub shows. */
  throughUnknownSupertypes({ value, type }: ConversionQuestion): Conversion {
    if (value.kind === 'variable' || value.kind === 'intersection' || isWorkspaceType(type)) return NO_CONVERSION;
    if (value.kind === 'declared' || value.kind === 'signature')
      return type.kind === 'external' ? perhaps(Rank.Hidden) : NO_CONVERSION;
    if (value.kind !== 'instance' && value.kind !== 'external') return perhaps(Rank.Hidden);
    if (this.isSealed(type)) return NO_CONVERSION;
    if (value.kind === 'external') return perhaps(Rank.Hidden);
    if (type.kind === 'signature' || type.kind === 'tuple') return NO_CONVERSION;
    const { file, kind, name } = value.symbol;
    // A `delegate R Func<R>()` under `#if NET20` stands in for the standard one.
    if (value.symbol.is(Flag.Conditional) && name === standardNameOf(type)) return perhaps(Rank.Hidden);
    const isOmitted = (each: Value) => file.rules.standardTypes.omittedSupertypes?.includes(typeNameOf(each) ?? '');
    if (isOmitted(type) && (file.isStandard || kind === 'enum' || kind === 'delegate')) return perhaps(Rank.Hidden);
    // `class Log extends Writer` may be anything that a library's `Writer` is.
    const hidesSupertypes = (each: Value) =>
      each.kind === 'instance' ? isOmitted(type) && each.symbol.file.isStandard : !isOmitted(each);
    const mayConvert = !file.isStandard && this.engine.hierarchy.supertypesOf(value.symbol).some(hidesSupertypes);
    return mayConvert ? perhaps(Rank.Hidden) : NO_CONVERSION;
  }

  /** Whether a library's type lies above a type, so that not all its overloads are known. */
  extendsLibraryType(type: CodeSymbol): boolean {
    const { hierarchy } = this.engine;
    return hierarchy
      .supertypesOf(hierarchy.mainPartOf(type))
      .some((base) => base.kind !== 'instance' || (base.symbol.file.isStandard && base.symbol.kind === 'class'));
  }

  isValueType(type: Value): boolean {
    if (type.kind !== 'instance') return false;
    const { kind, file, name } = type.symbol;
    const { valueTypes, valueKinds } = file.rules.standardTypes;
    return (file.isStandard ? valueTypes?.includes(name) : valueKinds?.includes(kind)) ?? false;
  }

  /** Whether it is a standard type that nothing extends. */
  isSealed(type: Value): boolean {
    if (type.kind !== 'instance' || !type.symbol.file.isStandard) return false;
    const { file, name } = type.symbol;
    return this.isValueType(type) || (file.rules.standardTypes.sealedTypes?.includes(name) ?? false);
  }

  private toTypeParameter({ rules }: CodeFile, value: Value, type: TypeVariable, convert: Convert): Conversion {
    if (hasSameHead(value, type)) return certainly(Rank.Exact);
    const toBounds = this.engine.types
      .boundsOf(type)
      .filter((bound) => isWorkspaceType(bound) || (rules.erasesTypeParameters && bound.kind === 'instance'))
      // `T extends Comparable<T>` names the parameter itself, so only the bound's head is compared.
      .map((bound) => convert(value, bound.kind === 'instance' ? { ...bound, args: [] } : bound));
    return allOf(toBounds, rules.erasesTypeParameters ? Rank.ToRoot - Rank.Step : Rank.TypeParameter);
  }

  /** Undefined if nothing that is declared connects the two. */
  private throughDeclarations({ file, value, type }: ConversionQuestion, convert: Convert): Conversion | undefined {
    switch (value.kind) {
      case 'variable':
      case 'intersection': {
        const best = bestOf(this.engine.types.boundsOf(value).map((bound) => convert(bound, type)));
        return best.applies === 'no' ? undefined : best;
      }
      case 'declared':
      case 'signature': {
        const count = this.engine.calls.parameterCountOf(type);
        if (count === undefined) return undefined;
        const closure = membersIn(value).find(({ symbol }) => symbol.kind === 'closure')?.symbol;
        return closure && closure.declaration.parameters.length !== count ? NO_CONVERSION : certainly(Rank.Exact);
      }
      case 'instance':
        return this.toSupertype(value, type, convert) ?? this.byStandardConversion(file, value, type);
      case 'external': {
        if (hasSameHead(value, type)) return certainly(Rank.Exact);
        const model = modelOf(this.engine, file.language, value);
        return model && this.toSupertype(model, type, convert);
      }
      default:
        return value.kind === type.kind ? certainly(Rank.Exact) : undefined;
    }
  }

  private toSupertype(value: Instance, type: Value, convert: Convert): Conversion | undefined {
    // `'get'` is no `'post'`.
    const allowed = type.kind === 'instance' ? type.texts : undefined;
    if (allowed && value.texts?.every((text) => !allowed.includes(text))) return NO_CONVERSION;
    const language = type.kind === 'instance' && type.symbol.file.isStandard ? type.symbol.file.language : undefined;
    const supertypes = withModels(this.engine, language, this.engine.hierarchy.selfAndSupertypes(value));
    const steps = supertypes.findIndex((each) => hasSameHead(each, type));
    const supertype = supertypes[steps];
    if (!supertype) return undefined;
    if (supertype.kind !== 'instance' || type.kind !== 'instance') return certainly(steps * Rank.Step);
    const ofArguments = type.args.map((wanted, i) => {
      const held = supertype.args[i] ?? UNKNOWN;
      // An `int[]` is neither a `long[]` nor an `Object[]`.
      const needsConversion =
        held.kind === 'instance' &&
        wanted.kind === 'instance' &&
        !hasSameHead(held, wanted) &&
        (this.isValueType(held) || this.isValueType(wanted));
      return needsConversion ? NO_CONVERSION : convert(held, wanted);
    });
    if (ofArguments.some(({ applies }) => applies === 'no')) return NO_CONVERSION;
    // A type argument that is not known, like the `?` of `Class<?>`, leaves the declared supertype as it is.
    const differ = ofArguments.some(({ rank }) => rank > Rank.Exact);
    return certainly(steps * Rank.Step + (differ ? Rank.TypeArguments : 0));
  }

  /** `int` as a `long`, or as an `Integer`. */
  private byStandardConversion({ rules }: CodeFile, value: Instance, type: Value): Conversion | undefined {
    const targets = rules.standardTypes.conversions?.[standardNameOf(value) ?? ''];
    const place = targets?.indexOf(standardNameOf(type) ?? '') ?? -1;
    if (place < 0) return undefined;
    return certainly((place + 1) * Rank.Step + (this.isValueType(value) === this.isValueType(type) ? 0 : Rank.Boxing));
  }
}

/** Whether a value says nothing about which overload it goes to. */
export const isUnknownType = (value: Value): boolean =>
  value.kind === 'unknown' ||
  value.kind === 'projection' ||
  value.kind === 'computed' ||
  value.kind === 'module' ||
  (value.kind === 'external' && value.typeName === '');

export const isWorkspaceType = (value: Value): boolean =>
  value.kind === 'instance' &&
  !value.symbol.file.isStandard &&
  isTypeKind(value.symbol.kind) &&
  !value.symbol.is(Flag.Distinct);
