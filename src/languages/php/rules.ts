// How PHP differs from the resolver's defaults.
import { Flag, calledNameOf } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  instance,
  isDefinite,
  mapAlternatives,
  searchFor,
  standardNameOf,
  union,
  unknownFrom,
  type CodeSymbol,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { callableThrough } from '../../resolve/strategies/dynamic.js';
import { requiredArgumentCountOf } from '../../resolve/strategies/members.js';
import { findEloquentMethod, scopeNamesOf } from './eloquent.js';
import { faultRules } from './faults.js';
import { nameRules } from './names.js';

/** Given a class, these hand back an instance of it: `$container->get(Mailer::class)`. */
const MAKERS = /^(?:app|resolve|make|makeWith|get|create(?:Mock|Stub)|mock|spy)$/;

const isTrait = (value: Value | undefined) => value?.kind === 'instance' && value.symbol.kind === 'trait';

const inheritableMethodsNamed = searchFor(
  'inheritable',
  ({ kind, flags }) => kind === 'method' && !(flags & Flag.Private),
);

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...nameRules,
  ...faultRules,
  standardTypes: {
    literals: { string: 'scalar' },
    list: 'array',
    void: 'void',
    roles: { classString: 'class' },
    aliases: { array: 'arrayOf', 'class-string': 'classString' },
    operators: { element: [['getIterator', '__element'], ['current']], index: [['offsetGet']] },
  },
  infersResultTypes: true,
  inheritsConstructors: true,
  constructorKeywords: ['self', 'static'],

  // A loop over a library's `Collection<int, Order>` yields orders.
  typeOfExpression({ expressions, operators }, file, expr) {
    if (expr.kind !== 'operator' || expr.operator !== 'element') return undefined;
    return mapAlternatives(expressions.typeOf(file, expr.operand), (value) => {
      const element = value.kind === 'external' ? (value.args[1] ?? value.args[0] ?? UNKNOWN) : undefined;
      return element ?? operators.apply('element', value, file);
    });
  },

  // A parameter's type holds only until something else is put into it.
  typeAfterAssignment: (_engine, _written, assigned) => assigned(),

  joinBranches: (_engine, branches) => union(branches),

  // A trait's method hides that of the base class.
  orderSupertypes: (orders) =>
    DEFAULT_RULES.orderSupertypes([
      ...orders.filter(([own]) => isTrait(own)),
      ...orders.filter(([own]) => !isTrait(own)),
    ]),

  // A library's base class may pass a call on to anything through `__call`, and its properties may hold anything.
  findMember(engine, value, lookup, access) {
    if (value.kind === 'declared' || value.kind === 'signature') return UNKNOWN;
    const found = engine.members.searchByKind(value, lookup, access);
    if (found && isDefinite(found)) return found;
    const magic = value.kind === 'instance' ? findEloquentMethod(engine, value, lookup, access) : undefined;
    if (magic || found?.kind !== 'external') return magic ?? found;
    // A string before `::` is the name of a class.
    const isOpen = value.kind !== 'external' && standardNameOf(value) !== 'arrayOf';
    return isOpen || lookup.usage !== 'callee' ? unknownFrom(found.origin) : found;
  },

  // A class may take the method that its interface asks for from a trait or from its base.
  implementsImplicitly({ inheritance, hierarchy }, method, base) {
    const mayBeOverridden =
      base.owner.kind === 'interface' || method.owner.kind === 'trait' || base.owner.kind === 'trait';
    const joins = (subtype: CodeSymbol) => hierarchy.asInstanceOf(instance(subtype), base.owner) !== undefined;
    const isBelow = hierarchy.asInstanceOf(instance(base.owner), method.owner) !== undefined;
    const isAskedFor = base.symbol.is(Flag.Bodiless) || base.owner.kind === 'class';
    return (
      mayBeOverridden &&
      isAskedFor &&
      !isBelow &&
      !method.symbol.is(Flag.Bodiless) &&
      inheritance.subtypesOf(method.owner).some(joins)
    );
  },

  implicitBasesNamed: inheritableMethodsNamed,

  callableOf: callableThrough('__invoke'),

  resultOfLibraryCall({ expressions }, file, call, { origin }) {
    const asked = MAKERS.test(calledNameOf(call)) ? expressions.typeOf(file, call.args[0]) : undefined;
    return asked?.kind === 'class' ? asked.of : unknownFrom(`${origin}()`);
  },

  implicitNamesOf: (symbol) => (symbol.kind === 'class' ? ['self'] : scopeNamesOf(symbol)),

  // A trait and the class that uses it share their private members.
  isHiddenFrom: (symbol, file) =>
    symbol.is(Flag.Private) && symbol.parent?.kind !== 'trait' && !file.symbols.some(({ kind }) => kind === 'trait'),

  // A function may be given more arguments than it has parameters.
  mayTakeArguments: (symbol, call) =>
    DEFAULT_RULES.hasUnknownArity(call) || call.args.length >= requiredArgumentCountOf(symbol),
};
