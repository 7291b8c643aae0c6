// The rules for the types of expressions and for supertypes, and what they are unless a language says otherwise.
import { Flag, type Expr, type Generic, type Parameter } from '../../facts/model.js';
import { takesReceiver } from '../calls/arguments.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { isTypeScope } from '../names/lookup.js';
import type { StandardTypes } from '../standard-library.js';
import {
  UNKNOWN,
  alternativesOf,
  asClass,
  contains,
  hasSameHead,
  isKnown,
  union,
  type Computed,
  type Instance,
  type TypeVariable,
  type Value,
} from '../values.js';
import type { Conversion, ConversionQuestion } from './conversions.js';
import { fillUnknownParts } from './narrowing.js';
import type { NamedType } from './types.js';

export interface TypeRules {
  standardTypes: StandardTypes;
  /** Whether a value may be of one of several types, of which null is one: `Order | None`. */
  hasUnionTypes: boolean;
  /** Whether a type that names no supertype may get some from a block that extends it. `basesOf` then has those too. */
  extensionsAddBases: boolean;
  /** Whether a function that declares no result may still have one. */
  infersResultTypes: boolean;
  /** Whether a parameter of type `T` is compiled as one of `T`'s bound, so that `f(T)` ranks like `f(Object)`. */
  erasesTypeParameters: boolean;

  /** The type of an expression that the language reads in a way of its own. Undefined leaves it to the resolver. */
  typeOfExpression(engine: Engine, file: CodeFile, expr: Expr): Value | undefined;
  /** What the path of a written type leads to, before any alias is followed. */
  lookUpType(engine: Engine, file: CodeFile, type: NamedType): Value;
  /** What a computed type comes to. Undefined leaves it as it is. */
  computeType(engine: Engine, type: Computed): Value | undefined;
  /** What a computed type that was left as it is can be taken for. */
  boundsOfComputed(engine: Engine, type: Computed): readonly Value[];
  /** What `this` or `self` is inside a declaration. */
  selfTypeIn(engine: Engine, scope: CodeSymbol): Value;
  /** The type of a parameter that has none written, and that its function's place says nothing about. */
  typeOfUnannotated(engine: Engine, owner: CodeSymbol, parameter: Parameter): Value;
  /** The type of a variable that is declared as `written`, just after something was put into it. */
  typeAfterAssignment(engine: Engine, written: Value, assigned: () => Value): Value;
  /** Which of the types that its place expects an object literal may be. */
  typesOfLiteral(engine: Engine, literal: CodeSymbol, expected: Value): readonly Value[];
  /** The type of `a ? b : c`, of a `match`, or of all that a function returns. */
  joinBranches(engine: Engine, branches: readonly Value[]): Value;
  /** The type variable that a declaration's type parameter stands for, and where its bounds are written. */
  declareTypeParameter(engine: Engine, owner: CodeSymbol, generic: Generic): TypeVariable;
  /** All the declarations of one type. Where `mainPartsOf` is set, it is asked about functions and variables too. */
  partsOf(engine: Engine, type: CodeSymbol): readonly CodeSymbol[];
  /**
   * Set where answers show one symbol for declarations in several places. It gives those that stand for a `Partial` one:
   * the definitions of a prototype, or the first declaration of a reopened class. That may be the declaration itself.
   */
  mainPartsOf?(engine: Engine, part: CodeSymbol): readonly CodeSymbol[];
  /** The part that says how visible a symbol is, what it overrides and what it is for: for a definition, its prototype. */
  describingPartOf?(engine: Engine, symbol: CodeSymbol): CodeSymbol;
  /** The direct supertypes that one declaration of a type gives it. */
  basesOf(engine: Engine, part: CodeSymbol): Value[];
  /** The order in which members are looked for, from each base's own order. */
  orderSupertypes(orders: readonly (readonly Value[])[]): Value[];
  /** A value as an instance of a type that it implements apart from its own declaration. */
  asImplementerOf(engine: Engine, value: Instance, type: CodeSymbol): Instance | undefined;
  /** Whether a value can be passed as a type to which no declared supertype or standard conversion leads. */
  convertUnrelated(engine: Engine, question: ConversionQuestion): Conversion;
}

export const DEFAULT_TYPE_RULES: TypeRules = {
  standardTypes: {},
  hasUnionTypes: false,
  extensionsAddBases: false,
  infersResultTypes: false,
  erasesTypeParameters: false,

  typeOfExpression: () => undefined,

  lookUpType: ({ types }, file, type) => types.followPath(file, type),

  computeType: () => UNKNOWN,

  boundsOfComputed: () => [],

  selfTypeIn({ types, functions }, scope) {
    const { file, kind, parent, declaration } = scope;
    const [first] = declaration.parameters;
    // `def save(self: Order)`
    if (first?.type && takesReceiver(scope) && !scope.is(Flag.Static)) return types.of(file, first.type);
    if (kind === 'variant' && parent) return types.ownType(parent);
    if (isTypeScope(scope)) return types.selfIn(scope);
    const outer = functions.selfTypeAt(file, declaration.parent);
    return scope.is(Flag.Static) && !declaration.owner ? asClass(outer) : outer;
  },

  // In `def f(x=Order())`, the default shows only one thing that `x` can be.
  typeOfUnannotated({ expressions }, { file }, { value }) {
    const fallback = expressions.typeOf(file, value);
    return fallback.kind === 'instance' ? union([fallback, UNKNOWN]) : UNKNOWN;
  },

  // `let orders: Vec<_> = load();`
  typeAfterAssignment: (_engine, written, assigned) =>
    written.kind !== 'unknown' && contains(written, ({ kind }) => kind === 'unknown')
      ? fillUnknownParts(written, assigned())
      : written,

  typesOfLiteral: (_engine, _literal, expected) => alternativesOf(expected),

  // All branches must have one type, so any that is known will do.
  joinBranches(_engine, branches) {
    const known = branches.filter(isKnown);
    if (known.length === 0) return union(branches);
    return known.sort((a, b) => Number(a.kind === 'external') - Number(b.kind === 'external')).reduce(fillUnknownParts);
  },

  declareTypeParameter: (_engine, owner, key) => ({ kind: 'variable', key, owner, bounds: key.bounds }),

  partsOf: (_engine, type) => [type],

  basesOf: ({ hierarchy }, part) => hierarchy.writtenBasesOf(part),

  // Classes come before interfaces. Of repeats the last is kept, so that a type comes before those that it extends.
  orderSupertypes(orders) {
    const all = orders.flat();
    const distinct = all.filter((value, i) => all.findLastIndex((other) => hasSameHead(other, value)) === i);
    const isInterface = (value: Value) => value.kind === 'instance' && value.symbol.kind === 'interface';
    return [...distinct.filter((value) => !isInterface(value)), ...distinct.filter(isInterface)];
  },

  asImplementerOf: () => undefined,

  convertUnrelated: ({ conversions }, question) => conversions.throughUnknownSupertypes(question),
};
