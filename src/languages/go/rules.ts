// How Go differs from the resolver's defaults. It is the shortest set of rules, and a model for a new language's.
import { NONE } from '../../base/collections.js';
import { fileNameOf, folderOf } from '../../base/paths.js';
import { FILE_SCOPE, FileFlag, Flag, ImportFlag, isFunctionKind, isTypeKind } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  attachedIn,
  shapeMembersNamed,
  type CodeFile,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { describesShape, hasMethodsOf, methodsRequiredBy } from '../../resolve/strategies/structural.js';
import { promotes, withEmbedders } from './embedding.js';
import { faultRules } from './faults.js';
import { methodsOf } from './methods.js';
import { packagesOf } from './packages.js';
import { standardTypes } from './standard-types.js';

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...faultRules,
  standardTypes,
  importsCanRename: false,
  importsNameFolders: true,

  // The files of a package share their top-level names.
  lookUpInFile(engine, file, lookup) {
    const { scopes } = engine;
    const own = scopes.namedIn(file, FILE_SCOPE, lookup);
    if (own && !mayHaveVariants(file, own)) return own;
    const packages = packagesOf(engine);
    return (
      (own ? undefined : packages.importedAs(file, lookup)) ??
      packages.lookUp(file.language, folderOf(file.path), lookup, file) ??
      scopes.throughWildcards(file, FILE_SCOPE, lookup)
    );
  },

  findExport: (engine, module, lookup, from) =>
    module.at.kind === 'folder'
      ? packagesOf(engine).lookUp(module.language, module.at.path, lookup)
      : DEFAULT_RULES.findExport(engine, module, lookup, from),

  // In `new(Limit)`, the extractor cannot tell a constant of another file from a type.
  lookUpType({ types, scopes }, file, type) {
    const found = types.followPath(file, type);
    const [name = '', ...rest] = type.path;
    const asValue =
      found.kind === 'external' &&
      rest.length === 0 &&
      scopes.searchOutwards(file, type.scope, { name, usage: 'value' });
    return asValue || found;
  },

  // `for key, value := range rows` over `func rows(yield func(int, Row) bool)` gives the parameters of `yield`.
  typeOfExpression({ calls, expressions }, file, expr) {
    if (expr.kind !== 'operator' || (expr.operator !== 'key' && expr.operator !== 'element')) return undefined;
    const callback = calls.signatureOf(expressions.typeOf(file, expr.operand))?.parameters[0];
    return callback?.kind === 'signature'
      ? (callback.parameters[expr.operator === 'key' ? 0 : 1] ?? UNKNOWN)
      : undefined;
  },

  // `func (s *Store) Save()` may stand in any file of the package.
  attachedMembersOf(engine, type, name) {
    const { file, parent, kind } = type;
    if (parent || !isTypeKind(kind)) return NONE;
    return file.isStandard ? attachedIn(file, type.name, name) : methodsOf(engine).of(type, name);
  },

  // A type implements `interface{ Save() }` by having a `Save()`.
  implementsImplicitly: (engine, method, base) =>
    describesShape(base) &&
    method.symbol.declaration.parameters.length === base.symbol.declaration.parameters.length &&
    method.owner.kind !== 'interface' &&
    (hasMethodsOf(engine, method.owner, base.owner) ||
      withEmbedders(engine, [method.owner]).some(
        (type) => hasMethodsOf(engine, type, base.owner) && promotes(engine, type, method.symbol),
      )),

  implicitBasesNamed: shapeMembersNamed,

  implicitSubtypesOf(engine, type) {
    const [method] = type.kind === 'interface' ? methodsRequiredBy(engine, type) : [];
    if (!method) return [];
    const owners = engine
      .declarationsNamed(method.name, { language: type.file.language })
      .flatMap((each) => engine.inheritance.ownerOf(each) ?? []);
    return withEmbedders(engine, owners).filter((each) => each.name !== '' && hasMethodsOf(engine, each, type));
  },

  // `f(g())` passes all the results of `g`.
  hasUnknownArity: (call) =>
    (call.args.length === 1 && call.args[0]?.kind === 'call') || DEFAULT_RULES.hasUnknownArity(call),

  // What a library gives back for our value is an interface, so only a type argument brings one of our types back.
  resultOfLibraryCall: (engine, file, call, callee) =>
    DEFAULT_RULES.resultOfLibraryCall(engine, file, { ...call, args: [] }, callee),

  // `save` is visible in its package alone, and `Save` everywhere.
  confiningFolderOf: ({ name, file }) => (/^\p{Lu}/u.test(name) ? undefined : folderOf(file.path)),

  // Any exported method may be what a library's interface asks for, as `String()` is.
  mayBeOverride: (engine, method, owner) =>
    method.is(Flag.Public) || DEFAULT_RULES.mayBeOverride(engine, method, owner),

  // `import "gopkg.in/yaml.v3"` binds the name in that package's own clause, which we may not know.
  isImportNeeded(engine, { language, path }, { module, local, flags }) {
    if (!(flags & ImportFlag.BindsPackageName)) return false;
    const at = engine.modules.lookupFor(language).locate(module, path);
    if (at?.kind === 'folder') return packagesOf(engine).nameOf(language, at.path) !== local;
    return at?.kind !== 'external' || !at.standard;
  },

  // An import path ends in the folder's name, except that of a module's top folder.
  possibleImportersOf({ modules, view }, { language, path }) {
    const folder = folderOf(path);
    const isNamedInPath = /^\w+$/.test(fileNameOf(folder)) && modules.lookupFor(language).projectOf(path) !== folder;
    return isNamedInPath ? view.filesUsing(fileNameOf(folder), Role.Imports, { language }) : undefined;
  },
};

/** `open` in `a_linux.go` may have a twin in `a_windows.go`. */
const mayHaveVariants = ({ facts }: CodeFile, own: Value) =>
  own.kind === 'declared' &&
  ((facts.flags & FileFlag.Conditional) !== 0 || own.members.some(({ symbol }) => isFunctionKind(symbol.kind)));
