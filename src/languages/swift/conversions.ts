// Whether a value can be passed as a type, and how well. The ranks are in the order in which Swift prefers overloads.
import type { Expr } from '../../facts/model.js';
import {
  NO_CONVERSION,
  UNKNOWN,
  allOf,
  certainly,
  componentsOf,
  hasSameHead,
  mayBeWorkspaceValue,
  membersIn,
  perhaps,
  standardNameOf,
  type Conversion,
  type Engine,
  type Member,
  type Value,
} from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';
import { isLibraryType, mayHaveUnknownMembers, isProtocol, typesOf } from './supertypes.js';
import { withoutLabels } from './tuples.js';

export const Fit = { Exact: 0, Literal: 0.5, TypeParameter: 1, Supertype: 2, Any: 4 } as const;

const MAX_DEPTH = 4;

/** The protocol of the types that a literal can be. */
const LITERAL_PROTOCOLS = new Map(
  [...Object.entries({ string: 'String', integer: 'Integer', double: 'Float', boolean: 'Boolean', list: 'Array' })].map(
    ([kind, name]) => [kind, `ExpressibleBy${name}Literal`],
  ),
);

const INTERCHANGEABLE = new Set(['Double', 'CGFloat']);

/** An associated type stands for whatever each conforming type makes of it. */
export const mayBeAnyType = (type: Value): boolean =>
  ['unknown', 'projection', 'union', 'module'].includes(type.kind) ||
  (type.kind === 'instance' && type.symbol.kind === 'type');

export function convert(engine: Engine, language: Language, value: Value, type: Value, depth = 0): Conversion {
  const inner = (from: Value, to: Value) => convert(engine, language, from, to, depth + 1);
  if (standardNameOf(type) === 'Any') return certainly(standardNameOf(value) === 'Any' ? Fit.Exact : Fit.Any);
  if (type.kind === 'variable' && !hasSameHead(value, type)) {
    const bounds = depth < MAX_DEPTH ? engine.types.boundsOf(type) : [];
    return allOf(
      bounds.map((bound) => inner(value, withoutArguments(bound))),
      Fit.TypeParameter,
    );
  }
  if (withoutLabels(value) !== value || withoutLabels(type) !== type)
    return convert(engine, language, withoutLabels(value), withoutLabels(type), depth);
  if (depth > MAX_DEPTH || mayBeAnyType(value) || mayBeAnyType(type)) return perhaps(Fit.Exact);
  if (type.kind === 'intersection')
    return allOf(
      type.items.map((item) => inner(value, item)),
      Fit.Supertype,
    );
  if (value.kind === 'external' && value.typeName === '')
    return isLibraryType(type) || isProtocol(type) || mayBeWorkspaceValue(value) ? perhaps(Fit.Exact) : NO_CONVERSION;
  if (value.kind === 'declared' || value.kind === 'signature') return ofFunction(engine, value, type);
  if (value.kind === type.kind && (value.kind === 'class' || value.kind === 'tuple' || value.kind === 'nothing'))
    return pairwise(value, type, inner);
  if (value.kind === 'variable' && hasSameHead(value, type)) return certainly(Fit.Exact);
  const types = typesOf(engine, language, value);
  const steps = types.findIndex((each) => hasSameHead(each, type));
  const same = types[steps];
  if (same) {
    const ofArguments = pairwise(same, type, inner);
    const isOwnType = steps === 0 && !(value.kind === 'variable' && isProtocol(type));
    return allOf([ofArguments, certainly(isOwnType ? Fit.Exact : Fit.Supertype)]);
  }
  if ([value, type].every((each) => INTERCHANGEABLE.has(standardNameOf(each) ?? ''))) return certainly(Fit.Supertype);
  return mayBeRelated(value, types, type) ? perhaps(Fit.Supertype) : NO_CONVERSION;
}

const withoutArguments = (type: Value): Value => (type.kind === 'instance' ? { ...type, args: [] } : type);

function pairwise(value: Value, type: Value, inner: (from: Value, to: Value) => Conversion): Conversion {
  const [held, wanted] = [componentsOf(value), componentsOf(type)];
  if (value.kind === 'tuple' && held.length !== wanted.length) return NO_CONVERSION;
  // A type that is written without its arguments takes any.
  const parts = wanted.map((part, i) =>
    part.kind === 'unknown' ? certainly(Fit.Exact) : inner(held[i] ?? UNKNOWN, part),
  );
  return allOf(parts, Math.max(Fit.Exact, ...parts.map(({ rank }) => rank)));
}

/** Whether something that is not read may make the value one of that type. A library's name may be an alias of anything. */
function mayBeRelated(value: Value, types: readonly Value[], type: Value): boolean {
  const hasUnknownBases = types.some(({ kind }) => kind === 'external' || kind === 'unknown');
  if (!isLibraryType(type)) return hasUnknownBases && isProtocol(type);
  if (value.kind === 'external' || (value.kind === 'variable' && types.length === 0)) return true;
  if (type.kind === 'external') return value.kind !== 'instance' || types.some(mayHaveUnknownMembers);
  if (standardNameOf(type) === 'AnyHashable') return true;
  // An enum is `Hashable` without saying so.
  if (isProtocol(type))
    return types.some(mayHaveUnknownMembers) || (value.kind === 'instance' && value.symbol.kind === 'enum');
  return hasUnknownBases && type.kind === 'instance' && type.symbol.kind === 'class';
}

function ofFunction({ calls }: Engine, value: Value, type: Value): Conversion {
  const wanted = calls.signatureOf(type);
  if (type.kind === 'class' || !wanted) return type.kind === 'external' ? perhaps(Fit.Supertype) : NO_CONVERSION;
  const closure = membersIn(value).find(({ symbol }) => symbol.kind === 'closure')?.symbol.declaration;
  const [count, { length }] = [closure?.parameters.length ?? calls.parameterCountOf(value), wanted.parameters];
  // A key path is a function too, but a closure is no key path.
  const isKeyPath = closure?.parameters[0]?.name === '';
  if (type.kind === 'instance' && !isKeyPath) return NO_CONVERSION;
  if (count === length) return certainly(isKeyPath && type.kind === 'signature' ? Fit.Supertype : Fit.Exact);
  // One tuple may be taken as several parameters, and a pack is any number of them.
  const isFlexible = wanted.parameters.some(
    (each) =>
      mayBeAnyType(each) || (length === 1 && count !== 0 && (each.kind !== 'instance' || each.symbol.file.isStandard)),
  );
  return isFlexible ||
    (!closure && value.kind === 'declared') ||
    (count === 1 && length > 1 && closure?.parameters[0]?.name === '$0')
    ? perhaps(Fit.Supertype)
    : NO_CONVERSION;
}

/** A literal has its default type, or else any that can be written so. */
export function convertLiteral(
  engine: Engine,
  language: Language,
  literal: Expr,
  value: Value,
  type: Value,
): Conversion {
  const direct = convert(engine, language, value, type);
  const protocol = LITERAL_PROTOCOLS.get(literal.kind === 'literal' ? literal.type : literal.kind);
  if (!protocol || (direct.applies === 'yes' && direct.rank < Fit.Supertype) || type.kind === 'variable') return direct;
  const types = typesOf(engine, language, type);
  if (hasSameHead(value, type))
    return literal.kind === 'list' && direct.applies === 'no' ? perhaps(Fit.Supertype) : direct;
  if (!isProtocol(type) && types.some((each) => standardNameOf(each) === protocol))
    return certainly(Fit.Supertype + Fit.Literal);
  return direct.applies === 'no' && types.some(({ kind }) => kind === 'external') ? perhaps(Fit.Supertype) : direct;
}

/** Whether the `where` clause of a member's extension holds for the value that it is taken from. */
export function fitOfConstraints(engine: Engine, { symbol, bindings, receiver }: Member): Conversion {
  const { parent, file } = symbol;
  if (parent?.kind !== 'impl') return certainly(Fit.Exact);
  const { types } = engine;
  const { generics, type: written } = parent.declaration;
  const ofBounds = generics.map((generic) =>
    convert(engine, file.language, bindings.get(generic) ?? UNKNOWN, types.variable(parent, generic)),
  );
  const hasArguments = written?.kind === 'named' && written.args.length > 0 && receiver?.kind === 'instance';
  return allOf(
    hasArguments ? [...ofBounds, convert(engine, file.language, receiver, types.ownType(parent))] : ofBounds,
  );
}
