// How Swift differs from the resolver's defaults.
import { NONE } from '../../base/collections.js';
import { fileNameOf } from '../../base/paths.js';
import { Flag, isTypeKind } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { DEFAULT_RULES, type Rules } from '../../resolve/rules.js';
import { callRules } from './calls.js';
import { typeOfExpression } from './expressions.js';
import { extensionsOf } from './extensions.js';
import { labelOf } from './extract/labels.js';
import { faultRules } from './faults.js';
import { isFunction } from './functions.js';
import { findMember } from './members.js';
import { nameRules } from './names.js';
import { mayBeOverride, overrides } from './overrides.js';
import { basesOf } from './supertypes.js';

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...nameRules,
  ...callRules,
  ...faultRules,
  standardTypes: {
    literals: { string: 'String', integer: 'Int', double: 'Double', boolean: 'Bool' },
    list: 'Array',
    void: 'Void',
    roles: { __Metatype: 'class' },
  },
  importsNameFolders: true,
  importsNameProjects: true,
  extensionsAddBases: true,
  basesOf,
  findMember,
  typeOfExpression,
  overrides,
  mayBeOverride,

  extensionsOf: (engine, type) => extensionsOf(engine).of(type.file.language, type),

  // `super.save()` may mean what an extension of the base declares.
  attachedMembersOf: (engine, type, name) =>
    name === undefined || !isTypeKind(type.kind)
      ? NONE
      : extensionsOf(engine).membersOf(type.file.language, type, name),

  // `move(to:Point)` and `move(by:Point)`
  distinctionOf(symbol) {
    const written = symbol.declaration.parameters.map(
      (each) => `${labelOf(each)}:${each.typeText.replace(/@\w+|\s/g, '')}`,
    );
    return isFunction(symbol) ? `(${written.join()})` : '';
  },

  // `.init(total: 1)` constructs a type without naming it, and `Color(hex: 1)` runs an initialiser of a library's type.
  implicitNamesOf: ({ kind, name, containers }) =>
    name === 'callAsFunction'
      ? 'any'
      : isTypeKind(kind)
        ? ['init']
        : kind === 'constructor'
          ? containers.slice(-1)
          : NONE,

  // In a subclass of a library's class, `shake()` may mean what an extension of one of that class's own bases declares.
  mayBeNamedBare: ({ parent }) => parent?.kind === 'impl',

  doubtAboutRename: (_engine, symbol) =>
    symbol.kind === 'type' && symbol.is(Flag.Bodiless)
      ? `A type may meet ${symbol.id} with a type parameter of its name.`
      : undefined,

  // The operands of an operator may be of any type.
  mayFollowUnknownQualifier: ({ name }) => !/^[\p{L}_]/u.test(name),

  // An import has the module's name, which need not be its folder's.
  possibleImportersOf({ modules, view }, { language, path }) {
    const folder = modules.lookupFor(language).projectOf(path);
    const name = fileNameOf(folder);
    const at = modules.lookupFor(language).locate(name, path);
    return at?.kind === 'folder' && at.path === folder ? view.filesUsing(name, Role.Imports, { language }) : undefined;
  },
};
