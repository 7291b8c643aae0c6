// How C and C++ differ from the resolver's defaults.
import { fileNameOf } from '../../base/paths.js';
import { withoutCall, type Expr } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  isKnown,
  type CodeFile,
  type Engine,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { basesSeenFromOutside } from '../../resolve/strategies/namespaces.js';
import { invocationsOf } from './calls.js';
import { containerOf } from './containers.js';
import { arithmeticNameOf, pointeeOf } from './conversions.js';
import { HAS_DECLARATORS, POINTER } from './extract/marks.js';
import { faultRules } from './faults.js';
import { possibleIncludersOf } from './includes.js';
import { isCalledAt, mayBePasted, resolveInArgument } from './macros.js';
import { findMember } from './members.js';
import { lookUpInNamespace, lookUpName, lookUpType, lookUpUndeclared } from './names.js';
import { chooseOverload } from './overloads.js';
import { canOverride, isVirtual } from './overrides.js';
import { describingPartOf, mainPartsOf, partsOf } from './parts.js';
import { isClass, isHeader, isInternal, isMarked, isScopedEnum } from './symbols.js';

const WIDTHS = ['int', 'unsigned int', 'long', 'unsigned long', 'long long', 'unsigned long long', 'float', 'double'];

/** `items + 1` is a pointer, `end - start` a number, and `1 + 2.0` the wider of the two. */
function typeOfArithmetic({ expressions, standard }: Engine, file: CodeFile, items: readonly Expr[]): Value {
  const types = items.map((item) => expressions.typeOf(file, item));
  const pointers = types.filter((type) => pointeeOf(type));
  const text = types.find((type) => type.kind === 'instance' && type.symbol.file.isStandard && !pointeeOf(type));
  if (text) return text;
  if (pointers.length > 0)
    return pointers.length === 1 ? (pointers[0] ?? UNKNOWN) : standard.instanceOf(file.language, 'long');
  const names = types.map((type) =>
    type.kind === 'instance' && type.symbol.kind === 'enum' ? 'int' : arithmeticNameOf(type),
  );
  // An operator of a class may give anything.
  if (names.includes(undefined)) return UNKNOWN;
  return standard.instanceOf(file.language, WIDTHS.findLast((name) => names.includes(name)) ?? 'int');
}

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...faultRules,
  standardTypes: {
    literals: { char: 'char', integer: 'int', float: 'float', double: 'double', boolean: 'bool' },
    list: POINTER,
    void: 'void',
    operators: {
      dereference: [['operator->', '__dereference'], ['operator*']],
      index: [['operator[]']],
      element: [
        ['begin', '__dereference'],
        ['begin', 'operator*'],
      ],
    },
  },
  hasOverloads: true,
  importsCanRename: false,
  lookUpName,
  lookUpUndeclared,
  lookUpType,
  findMember,
  invocationsOf,
  chooseOverload,
  partsOf,
  mainPartsOf,
  describingPartOf,
  canOverride,
  isCalledAt,
  resolveSpecialCall: resolveInArgument,
  overridesPrivateMembers: true,
  basesOf: basesSeenFromOutside,
  // Where the disk ignores letter case, an include may spell the file's name in any.
  possibleImportersOf: (engine, file) => (engine.view.ignoresCase ? undefined : possibleIncludersOf(engine, file)),

  findExport(engine, { at }, lookup, from) {
    const file = from === undefined ? undefined : engine.file(from);
    return at.kind === 'namespace' && file ? lookUpInNamespace(engine, file, at.name, lookup) : undefined;
  },

  typeOfExpression(engine, file, expr) {
    if (expr.kind === 'arithmetic') return typeOfArithmetic(engine, file, expr.items);
    // What stands before `::` may be a namespace.
    const found = expr.kind === 'type' && expr.type.kind === 'named' ? lookUpType(engine, file, expr.type) : undefined;
    return found?.kind === 'module' ? found : undefined;
  },

  selfTypeIn(engine, scope) {
    const container = scope.declaration.owner && !isClass(scope) ? containerOf(engine, scope) : undefined;
    return typeof container === 'object' ? engine.types.selfIn(container) : DEFAULT_RULES.selfTypeIn(engine, scope);
  },

  callableOf: ({ members }, value) =>
    [
      pointeeOf(value),
      value.symbol.file.isStandard && value.symbol.name === 'function' ? value.args[0] : undefined,
    ].find((held) => held && isKnown(held)) ?? members.findDeclared(value, { name: 'operator()', usage: 'callee' }),

  implicitNamesOf: ({ name }) => (name === 'operator()' ? 'any' : []),

  // The definitions of a class's members, and its friends, may use its private ones in any file.
  mayBeNamedFrom(symbol, file) {
    const [stem = ''] = fileNameOf(symbol.file.path).split(/\W/);
    return !isInternal(symbol) || isHeader(file) || file.facts.mayUse(stem, Role.Imports);
  },

  // A macro may put a bare name after `->`, and a class's base may not be known.
  mayBeNamedBare: () => true,

  // After `::`, anything may follow.
  mayFollowUnknownQualifier(_symbol, { expr }) {
    const named = withoutCall(expr);
    return named.kind === 'type' || (named.kind === 'member' && named.object.kind === 'type');
  },

  doubtAboutRename: (engine, symbol) =>
    mayBePasted(engine, symbol)
      ? `A macro may put the name of ${symbol.id} together, or into another name.`
      : undefined,

  // The enumerators of a plain enum are used without its name.
  mayBeUsedUnnamed: (_engine, type) =>
    (type.kind === 'enum' && !isScopedEnum(type.declaration)) || isMarked(type, HAS_DECLARATORS),

  mayBeOverride: (engine, method, owner) => isVirtual(engine, method) || engine.inheritance.hasLibraryBase(owner),
};
