// How Python differs from the resolver's defaults.
import {
  EVERY_NAME,
  Flag,
  ParameterFlag,
  WHOLE_MODULE,
  withoutCall,
  type CallExpr,
  type Declaration,
  type Import,
} from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  DEFAULT_RULES,
  NO_BINDINGS,
  UNKNOWN,
  asClass,
  isTypeScope,
  mapAlternatives,
  matchArguments,
  membersIn,
  narrowByAssignment,
  searchFor,
  union,
  withoutLiteralText,
  workspaceTypesIn,
  writtenNameOf,
  withoutClass,
  type CodeFile,
  type Engine,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import {
  callableThrough,
  dynamicRules,
  isDeclaredAnywhere,
  lookUpInTypeBody,
} from '../../resolve/strategies/dynamic.js';
import { hasMethodsOf } from '../../resolve/strategies/structural.js';
import { typeOfRequest } from './django/members.js';
import { withQuerySet } from './django/models.js';
import { isDjango } from './django/origins.js';
import { fieldOfQueryKeyword, resultOfShortcut } from './django/queries.js';
import { faultRules } from './faults.js';
import { topLevelNamesIn } from './modules.js';
import { findMember } from './members.js';
import { resolveCallInMixin } from './mixins.js';
import { methodResolutionOrder } from './resolution-order.js';
import { standardTypes } from './standard-types.js';

/** The built-in functions that run the method of their own name between double underscores. */
const FORWARDING_BUILTINS = new Set('len str repr iter next hash bool int float bytes abs reversed format'.split(' '));

const TYPING_BACKPORT = 'typing_extensions';

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...dynamicRules,
  ...faultRules,
  standardTypes,
  // `cls(...)`, `self.__class__(...)`, and the nameless call in `type(self)(...)`
  constructorKeywords: ['cls', '__class__', ''],

  // The statements of a class see its names. Its methods do not.
  lookUpInScope: (engine, scope, lookup, start) =>
    isTypeScope(scope) && start !== undefined
      ? lookUpInTypeBody(scope, lookup, start)
      : DEFAULT_RULES.lookUpInScope(engine, scope, lookup, start),

  lookUpUndeclared(engine, file, scope, lookup) {
    // The signature of a method sees the names of its class.
    const around = engine.types.enclosing(file, scope);
    const found =
      (around && lookUpInTypeBody(around, { ...lookup, usage: 'type' }, around.index)) ??
      DEFAULT_RULES.lookUpUndeclared(engine, file, scope, lookup);
    // Nothing checks that the `Order` of `def ship(order: "Order")` is imported.
    const mayBeOurs = !found && lookup.usage === 'type' && isDeclaredAnywhere(engine, file.language, lookup.name);
    return mayBeOurs ? UNKNOWN : found;
  },

  // `from a import *` leaves out `_helper`, unless `__all__` lists it.
  findWildcardExport(engine, module, lookup, from) {
    const file = module.at.kind === 'file' ? engine.file(module.at.path) : undefined;
    const isLeftOut =
      file && lookup.name.startsWith('_') && !file.facts.exports.some(({ name }) => name === lookup.name);
    return isLeftOut ? undefined : DEFAULT_RULES.findWildcardExport(engine, module, lookup, from);
  },

  mayBeInstalled({ view }, { name, isUnexplained }) {
    // The source of these two does not show what they make at run time.
    if (name === TYPING_BACKPORT || isDjango(name)) return false;
    return !isUnexplained || !topLevelNamesIn(view).has(name.split('.', 1)[0] ?? '');
  },

  findExport(engine, module, lookup, from) {
    const { at } = module;
    const asStandard =
      at.kind === 'external' && at.name === TYPING_BACKPORT ? { ...module, at: { ...at, standard: true } } : module;
    return dynamicRules.findExport(engine, asStandard, lookup, from);
  },

  typeOfExpression(engine, file, expr) {
    const { expressions } = engine;
    // `type(order)` is the class.
    if (expr.kind === 'call' && expr.args.length === 1 && builtinCalledBy(engine, file, expr) === 'type')
      return mapAlternatives(expressions.typeOf(file, expr.args[0]), asClass);
    if (expr.kind === 'new' && expr.args.length === 2) return typeOfDictionary(engine, file, expr);
    if (expr.kind !== 'index') return undefined;
    // `movie['title']` on a `class Movie(TypedDict)`
    return mapAlternatives(expressions.typeOf(file, expr.object), (value) => {
      const mayHaveKeys = workspaceTypesIn([value]).some(({ declaration }) => declaration.supers.length > 0);
      const ofKey = mayHaveKeys ? expressions.typeOfKey(value, expr.index) : undefined;
      return ofKey ?? expressions.typeOfIndex(file, value, expr.index);
    });
  },

  // `def save(self, order)` takes the type that the overridden method gives `order`.
  typeOfUnannotated(engine, method, parameter) {
    const { members, types } = engine;
    const { parent, name } = method;
    const found = parent?.kind === 'class' && members.ofSuper(parent, { name, usage: 'callee' }, types.selfIn(parent));
    const [base] = found && found.kind === 'declared' ? found.members : [];
    const type = base?.symbol.declaration.parameters.find((other) => other.name === parameter.name)?.type;
    if (!base || !type)
      return typeOfRequest(engine, method, parameter) ?? DEFAULT_RULES.typeOfUnannotated(engine, method, parameter);
    return types.substitute(types.of(base.symbol.file, type), base.bindings);
  },

  // After `pet: Animal = Dog()`, `pet` is a `Dog`.
  typeAfterAssignment: (engine, written, assigned) => narrowByAssignment(engine, written, assigned(), true),

  joinBranches: (_engine, branches) => union(branches),

  // `class Box(Generic[T])` takes its bound from `T = TypeVar('T', bound=Order)`.
  declareTypeParameter(_engine, owner, key) {
    const others = owner.file
      .named(key.name)
      .flatMap(({ kind, declaration }) => (kind === 'variable' ? declaration.generics : []))
      .filter((other) => other !== key);
    return { kind: 'variable', key, owner, bounds: [key, ...others].flatMap(({ bounds }) => bounds) };
  },

  // In `class Meta(Meta)`, the base is looked up before the class's own names exist.
  basesOf(engine, part) {
    const { hierarchy, types } = engine;
    const written = hierarchy.writtenBasesOf(part, (base) =>
      types.instantiate(
        types.lookUp(part.file, { ...base, scope: part.declaration.parent }),
        base.args.map((arg) => types.of(part.file, arg)),
      ),
    );
    return written.flatMap((base) => withQuerySet(engine, part.file, base));
  },

  findMember,

  memberNamedByKeyword: fieldOfQueryKeyword,

  resultOfLibraryCall: (engine, file, call, callee) =>
    resultOfShortcut(engine, file, call, callee.origin) ?? dynamicRules.resultOfLibraryCall(engine, file, call, callee),

  resolveSpecialCall: resolveCallInMixin,

  // `options.get("size")` does not call `def get(self, request)`, whose parameter is no string.
  mayTakeValues({ conversions, expressions, functions }, symbol, file, call) {
    const { parameters } = matchArguments({ symbol, bindings: NO_BINDINGS, receiver: UNKNOWN }, call);
    return call.args.every((arg, position) => {
      const parameter = parameters[position];
      if (arg.kind !== 'literal' || arg.type !== 'string' || !parameter || parameter.flags & ParameterFlag.Rest)
        return true;
      const type = functions.typeOfParameter(symbol, symbol.declaration.parameters.indexOf(parameter));
      return conversions.between(file, expressions.typeOf(file, arg), type).applies !== 'no';
    });
  },

  orderSupertypes: methodResolutionOrder,

  // A class implements `class Saver(Protocol)` by having its methods.
  implementsImplicitly: (engine, method, base) =>
    isProtocol(base.owner.declaration) && hasMethodsOf(engine, method.owner, base.owner),

  // A class that is defined again is a protocol if its first definition is.
  implicitBasesNamed: searchFor(
    'of a protocol',
    (_, parent) => parent?.kind === 'class' && (isProtocol(parent) || parent.primary !== parent.index),
  ),

  callableOf: callableThrough('__call__'),

  impliedCallsOf(engine, file, call) {
    const builtin = builtinCalledBy(engine, file, call);
    if (!builtin || !FORWARDING_BUILTINS.has(builtin)) return [];
    const argument = engine.expressions.typeOf(file, call.args[0]);
    const found =
      argument.kind !== 'class' && engine.members.findDeclared(argument, { name: `__${builtin}__`, usage: 'callee' });
    return membersIn(found || UNKNOWN)
      .filter(({ symbol }) => symbol.file.isOwn)
      .map(({ symbol }) => ({ symbol: symbol.primary, evidence: 'inferred' }));
  },

  implicitNamesOf({ name }) {
    const [, bare = ''] = /^__(\w+)__$/.exec(name) ?? [];
    return bare === 'call' ? 'any' : FORWARDING_BUILTINS.has(bare) ? [bare] : [];
  },

  // Nothing stops a use of `_helper`.
  isHiddenFrom: () => false,

  // The `x` of `x.parse()` may be a module.
  mayFollowUnknownQualifier: (symbol) => !symbol.is(Flag.Local),

  // In `class View(Mixin, Base)`, the mixin's methods override those of `Base`.
  mayBeOverride: (engine, method, owner) =>
    dynamicRules.mayBeOverride(engine, method, owner) ||
    (engine.inheritance.subtypesOf(owner).some(({ declaration }) => declaration.supers.length > 1) &&
      engine.declarationsNamed(method.name, { language: method.file.language }).length > 1),

  // A module offers all that it imports, so another may take the name from it.
  isImportNeeded(engine, file, { local }) {
    const mayTakeIt = (user: CodeFile, { name }: Import) =>
      [local, EVERY_NAME, WHOLE_MODULE].includes(name) ||
      user.facts.sitesNamed(local).some(({ expr }) => withoutCall(expr).kind === 'member');
    const takesIt = (user: CodeFile) =>
      user.facts.imports.some(
        (entry) => mayTakeIt(user, entry) && engine.imports.targetOf(user, entry).path === file.path,
      );
    return engine
      .filesUsing(local, Role.Mentions, { language: file.language })
      .some((user) => user !== file && takesIt(user));
  },
};

const isProtocol = ({ supers }: Declaration) => supers.some((type) => writtenNameOf(type) === 'Protocol');

/** The name of a call's callee, if nothing of the workspace or of an import has taken that name. */
function builtinCalledBy(engine: Engine, file: CodeFile, { callee }: CallExpr): string | undefined {
  if (callee.kind !== 'name' || !(callee.name === 'type' || FORWARDING_BUILTINS.has(callee.name))) return undefined;
  return file.rules.lookUpName(engine, file, callee.scope, { name: callee.name, usage: 'callee' })
    ? undefined
    : callee.name;
}

/** `{"small": Kiln()}`. Other values may be put into it later, so only a table of one of our classes says what it holds. */
function typeOfDictionary({ expressions, standard }: Engine, file: CodeFile, { args }: CallExpr): Value {
  const [keys = UNKNOWN, values = UNKNOWN] = args.map((arg) => expressions.typeOf(file, arg));
  const isUniform = workspaceTypesIn([withoutClass(values)]).length > 0;
  return standard.instanceOf(
    file.language,
    'dict',
    isUniform ? [withoutLiteralText(keys), values] : [UNKNOWN, UNKNOWN],
  );
}
