import { Flag, isTypeKind } from '../facts/model.js';
import type { Language } from '../workspace/language.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Resolver } from './resolver.js';
import { isStandardType } from './standard.js';
import { UNKNOWN, hasSameHead, typeNameOf, type Instance, type Value } from './values.js';

/** How far an argument is from a parameter's type. Overloads are ranked by the sum. */
export const Cost = {
  Exact: 0,
  /** For each step up the supertypes or along the numeric conversions. */
  Step: 1,
  /** A type parameter takes its argument exactly, but loses to a parameter that names the type. */
  Generic: 0.5,
  Boxing: 20,
  /** A library's type, whose supertypes are not known. */
  Plausible: 30,
  ToRoot: 40,
  Impossible: Infinity,
} as const;

/** Stubs leave out most of the interfaces that standard types implement. */
const NAMED_LIKE_INTERFACE = /^I[A-Z]|able$/;

const NAMED_LIKE_DELEGATE = /Func|Action|Handler|Callback|Delegate|Predicate|Start|Evaluator|Converter|Factory/;

/** Whether an argument says nothing about which overload it goes to. */
export const isVague = (value: Value): boolean =>
  value.kind === 'unknown' ||
  value.kind === 'projection' ||
  value.kind === 'module' ||
  (value.kind === 'external' && value.typeName === '');

type Next = (from: Value, to: Value) => number;

/** Which values can be passed as which types. */
export class Conversions {
  constructor(private readonly resolver: Resolver) {}

  cost(language: Language, value: Value, type: Value, depth = 0): number {
    const next = (from: Value, to: Value) => this.cost(language, from, to, depth + 1);
    if (depth > 5 || value.kind === 'unknown' || value.kind === 'projection') return Cost.Exact;
    if (value.kind === 'union') return Math.max(...value.items.map((item) => next(item, type)));
    if (type.kind === 'union') return Math.min(...type.items.map((item) => next(value, item)));
    if (isVague(value))
      return isOwnType(type) && !(value.kind === 'external' && value.args.length) ? Cost.Impossible : Cost.Exact;
    if (type.kind === 'variable')
      return hasSameHead(value, type) ? Cost.Exact : this.toVariable(language, value, type, next);
    if (type.kind === 'unknown' || type.kind === 'projection' || type.kind === 'intersection') return Cost.ToRoot;
    if (standardName(type) === language.semantics.rootType) return hasSameHead(value, type) ? Cost.Exact : Cost.ToRoot;
    if (value.kind === 'nothing')
      return this.isValueType(language, type) || (language.semantics.dynamic && type.kind !== 'nothing')
        ? Cost.Impossible
        : Cost.Exact;
    if (type.kind === 'instance' && isStandardType(type.symbol, 'nullable') && !hasSameHead(value, type))
      return next(value, type.args[0] ?? UNKNOWN) + Cost.Generic;
    if (value.kind === 'variable' || value.kind === 'intersection') {
      const bounds = value.kind === 'variable' ? this.resolver.types.boundsOf(value) : value.items;
      return Math.min(
        ...bounds.map((bound) => next(bound, type)),
        language.semantics.overloads ? Cost.Impossible : Cost.ToRoot,
      );
    }
    if (value.kind === 'declared' || value.kind === 'signature') return this.fromFunction(value, type);
    if (value.kind === 'instance') return this.fromInstance(language, value, type, next);
    if (value.kind === 'external') return this.fromLibraryType(language, value, type);
    return value.kind === type.kind
      ? Cost.Exact
      : language.semantics.overloads && isOwnType(type)
        ? Cost.Impossible
        : Cost.Plausible;
  }

  /** Whether a class of a library lies above a type, whose overloads are not all known. */
  extendsLibraryClass(type: CodeSymbol): boolean {
    const { hierarchy } = this.resolver;
    return hierarchy.ancestorsOf(hierarchy.canonical(type)).some((base) => {
      return base.kind === 'instance'
        ? base.symbol.file.isStandard && base.symbol.kind === 'class'
        : !NAMED_LIKE_INTERFACE.test(typeNameOf(base) ?? '');
    });
  }

  private toVariable(language: Language, value: Value, type: Value & { kind: 'variable' }, next: Next): number {
    const isTelling = (bound: Value) =>
      isOwnType(bound) || (language.semantics.functionalInterfaces && bound.kind === 'instance');
    // A bound may name the parameter itself, so only its head is compared.
    const fits = this.resolver.types
      .boundsOf(type)
      .every(
        (bound) =>
          !isTelling(bound) ||
          next(value, bound.kind === 'instance' ? { ...bound, args: [] } : bound) < Cost.Impossible,
      );
    // Java boxes for a type parameter, and treats it as `Object`.
    return !fits ? Cost.Impossible : language.semantics.functionalInterfaces ? Cost.ToRoot - Cost.Step : Cost.Generic;
  }

  private fromFunction(value: Value, type: Value): number {
    const closure =
      value.kind === 'declared' ? value.members.find(({ symbol }) => symbol.kind === 'closure')?.symbol : undefined;
    const wanted = this.resolver.calls.parameterCountOf(type);
    if (wanted === undefined)
      return type.kind === 'external' &&
        !(closure?.file.language.semantics.extensionMethods && !NAMED_LIKE_DELEGATE.test(type.typeName))
        ? Cost.Plausible
        : Cost.Impossible;
    const isStrict = closure && !closure.file.language.semantics.looseArity;
    return isStrict && closure.declaration.parameters.length !== wanted ? Cost.Impossible : Cost.Exact;
  }

  private fromInstance(language: Language, value: Instance, type: Value, next: Next): number {
    const { conversions, structuralInterfaces, dynamic } = language.semantics;
    if (type.kind === 'instance' && type.text !== undefined && value.text !== undefined && type.text !== value.text)
      return Cost.Impossible;
    const lineage = this.resolver.hierarchy.lineageOf(value);
    const steps = lineage.findIndex((ancestor) => hasSameHead(ancestor, type));
    const ancestor = lineage[steps];
    if (ancestor)
      return (
        steps * Cost.Step +
        (ancestor.kind === 'instance' && type.kind === 'instance'
          ? this.ofArguments(language, ancestor, type, next)
          : 0)
      );
    const conversion = conversions?.[standardName(value) ?? '']?.indexOf(standardName(type) ?? '') ?? -1;
    if (conversion >= 0)
      return (
        (conversion + 1) * Cost.Step +
        (this.isValueType(language, value) === this.isValueType(language, type) ? 0 : Cost.Boxing)
      );
    if (this.convertsImplicitly(value, type)) return Cost.Plausible;
    if (type.kind === 'instance' && type.symbol.kind === 'trait') return Cost.Plausible;
    const isStructural =
      type.kind === 'instance' && !['class', 'enum'].includes(type.symbol.kind) && (structuralInterfaces || dynamic);
    if (isStructural && !this.isSealed(language, value) && !this.isSealed(language, type)) return Cost.Plausible;
    if (type.kind === 'signature' || type.kind === 'tuple')
      return dynamic && !this.isSealed(language, value) ? Cost.Plausible : Cost.Impossible;
    const isOpenEnded = (each: Value) =>
      each.kind === 'instance'
        ? each.symbol.file.isStandard && each.symbol.kind !== 'interface' && !this.isSealed(language, each)
        : type.kind === 'external' || !NAMED_LIKE_INTERFACE.test(typeNameOf(each) ?? '');
    if (language.semantics.impls) return Cost.Impossible;
    const mayHaveOtherBases =
      lineage.some(isOpenEnded) ||
      ['enum', 'delegate'].includes(value.symbol.kind) ||
      (value.symbol.file.isStandard && NAMED_LIKE_INTERFACE.test(typeNameOf(type) ?? ''));
    return mayHaveOtherBases &&
      !isOwnType(type) &&
      !this.isSealed(language, type) &&
      (type.kind === 'external' || !value.symbol.file.isStandard)
      ? Cost.Plausible
      : Cost.Impossible;
  }

  private ofArguments(language: Language, value: Instance, type: Instance, next: Next): number {
    // What an array or a generic type holds is neither boxed nor widened.
    const needsConversion = (from: Value, to: Value) =>
      from.kind === 'instance' &&
      to.kind === 'instance' &&
      !hasSameHead(from, to) &&
      (this.isValueType(language, from) || this.isValueType(language, to));
    const costs = type.args.map((arg, i) => {
      const held = value.args[i] ?? UNKNOWN;
      return language.semantics.overloads && needsConversion(held, arg) ? Cost.Impossible : next(held, arg);
    });
    if (costs.includes(Cost.Impossible)) return Cost.Impossible;
    return costs.some((cost) => cost > Cost.Exact) ? Cost.Generic / 2 : Cost.Exact;
  }

  private fromLibraryType(language: Language, value: Value, type: Value): number {
    if (hasSameHead(value, type)) return Cost.Exact;
    if (this.convertsImplicitly(value, type)) return Cost.Plausible;
    if (isOwnType(type) || this.isSealed(language, type) || language.semantics.impls) return Cost.Impossible;
    // Libraries name a subtype after its base: `FileInputStream`, `StringReader`.
    const [name = '', wanted = ''] = [typeNameOf(value), typeNameOf(type)];
    if (name.endsWith(wanted)) return Cost.Plausible - Cost.Step;
    return NAMED_LIKE_INTERFACE.test(wanted) || lastWord(name) === lastWord(wanted)
      ? Cost.Plausible
      : Cost.ToRoot + Cost.Step;
  }

  /** C#'s user-defined implicit conversions. */
  private convertsImplicitly(value: Value, type: Value): boolean {
    const { types, hierarchy } = this.resolver;
    const holders = [value, type].flatMap((each) => (each.kind === 'instance' ? hierarchy.partsOf(each.symbol) : []));
    return holders.some((holder) =>
      holder.file.named('op_Implicit').some(({ parent, declaration, file }) => {
        return (
          parent === holder &&
          hasSameHead(types.of(file, declaration.type), type) &&
          hasSameHead(types.of(file, declaration.parameters[0]?.type), value)
        );
      }),
    );
  }

  isValueType({ semantics }: Language, type: Value): boolean {
    if (type.kind !== 'instance') return false;
    const { kind, file, name } = type.symbol;
    return file.isStandard
      ? (semantics.valueTypes?.includes(name) ?? false)
      : kind === 'struct' || (kind === 'enum' && semantics.extensionMethods === true);
  }

  private isSealed(language: Language, type: Value): boolean {
    const name = standardName(type);
    return (
      name !== undefined &&
      (this.isValueType(language, type) || (language.semantics.sealedTypes?.includes(name) ?? false))
    );
  }
}

const lastWord = (name: string) => /[A-Z][^A-Z]*$/.exec(name)?.[0];

const standardName = (value: Value) =>
  value.kind === 'instance' && value.symbol.file.isStandard ? typeNameOf(value) : undefined;

const isOwnType = (value: Value) =>
  value.kind === 'instance' &&
  !value.symbol.file.isStandard &&
  isTypeKind(value.symbol.kind) &&
  !value.symbol.is(Flag.Distinct);
