// The rules for questions about uses: where to search for them, and what an unresolved one may mean.
import { Flag, type CallExpr, type Import, type Site } from '../facts/model.js';
import { matchArguments } from './calls/arguments.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Engine } from './engine.js';
import { NO_BINDINGS, UNKNOWN, type Value } from './values.js';

export interface UseRules {
  /** Whether an import can give a declaration another name. */
  importsCanRename: boolean;
  /** Whether an import names a folder, and so all the files in it. */
  importsNameFolders: boolean;
  /** Whether that folder is a project's, so that the import names the files in the folders below it too. */
  importsNameProjects: boolean;
  /** Whether `Invoice()` constructs an `Order`, where `Invoice` is an alias of that type. */
  constructsThroughAliases: boolean;
  /** The names, beside those of its type, by which a constructor is called from its type and its subtypes. */
  constructorKeywords: readonly string[];

  /**
   * The names of the calls that may run a method or construct a type without naming it: `len` for `__len__`. `any` is for the method that
   * calling an instance runs, since that call has the name of whatever holds the instance.
   */
  implicitNamesOf(symbol: CodeSymbol): readonly string[] | 'any';
  /** Set where a dialect uses another's declarations by other names: `order.total` for `getTotal()`. */
  namesForForeignSymbol?(symbol: CodeSymbol): readonly string[];
  /** The other way round: the declared names that a name in this dialect's code may stand for. */
  foreignNamesBehind?(name: string): readonly string[];
  /** Set where a generator writes accessors for fields. It gives undefined for a name that cannot be told. */
  accessorNameAfterRename?(accessor: CodeSymbol, newFieldName: string): string | undefined;
  /** The one folder whose files can name a symbol, if there is one. */
  confiningFolderOf(symbol: CodeSymbol): string | undefined;
  /** Whether a use of a symbol in another file is certain not to compile. */
  isHiddenFrom(symbol: CodeSymbol, file: CodeFile): boolean;
  /** Whether an unresolved name in another file may still mean the symbol. */
  mayBeNamedFrom(symbol: CodeSymbol, file: CodeFile): boolean;
  /** Whether `x.name`, with `x` unknown, may mean a symbol that is no member of a type. */
  mayFollowUnknownQualifier(symbol: CodeSymbol, site: Site): boolean;
  /** Set where a name may be called although no arguments follow it. */
  isCalledAt?: (engine: Engine, file: CodeFile, site: Site) => boolean;
  /** Whether a bare name that no scope has may mean a member, since the code may be run on any object. */
  mayBeNamedBare(member: CodeSymbol): boolean;
  /** Set where namesakes in one type differ by more than their parameters. It gives the end of an id, such as `(class)`. */
  distinctionOf?(symbol: CodeSymbol): string;
  /** Whether `x.name(...)`, with `x` unknown, has arguments that suit a function. */
  mayTakeArguments(symbol: CodeSymbol, call: CallExpr): boolean;
  /** Whether its arguments are of types that the function may take. */
  mayTakeValues(engine: Engine, symbol: CodeSymbol, file: CodeFile, call: CallExpr): boolean;
  /** Whether a call on this receiver counts as that of a method. */
  isMethodReceiver(receiver: Value): boolean;
  /** Whether a method of `owner` may run for a call of another method, which may be a library's. */
  mayBeOverride(engine: Engine, method: CodeSymbol, owner: CodeSymbol): boolean;
  /** Whether a type may be used although no code names it, as one that registers itself is. */
  mayBeUsedUnnamed(engine: Engine, type: CodeSymbol): boolean;
  /** Why code that does not write a symbol's name may depend on it, if there is a reason that only the language knows. */
  doubtAboutRename(engine: Engine, symbol: CodeSymbol, newName: string): string | undefined;
  /** Whether an import has a purpose although its file never writes the name that it binds. */
  isImportNeeded(engine: Engine, file: CodeFile, entry: Import): boolean;
  /** The paths of all the files that may import a file. Undefined if no name narrows them down. */
  possibleImportersOf(engine: Engine, file: CodeFile): readonly string[] | undefined;
}

export const DEFAULT_USE_RULES: UseRules = {
  importsCanRename: true,
  importsNameFolders: false,
  importsNameProjects: false,
  constructsThroughAliases: false,
  constructorKeywords: [],

  implicitNamesOf: () => [],

  confiningFolderOf: () => undefined,

  isHiddenFrom: (symbol) => symbol.is(Flag.Private) && !symbol.parent?.is(Flag.Partial),

  mayBeNamedFrom: (symbol, file) => !symbol.file.rules.isHiddenFrom(symbol, file),

  // Where a module is no value, `x.save()` with `x` unknown can only be a method.
  mayFollowUnknownQualifier: () => false,
  mayBeNamedBare: () => false,

  mayTakeArguments: (symbol, call) =>
    matchArguments({ symbol, bindings: NO_BINDINGS, receiver: UNKNOWN }, call).isPossible,

  mayTakeValues: () => true,

  isMethodReceiver: ({ kind }) => kind !== 'module',

  mayBeOverride({ inheritance }, method, owner) {
    if (method.is(Flag.Private)) return false;
    if (method.is(Flag.Public | Flag.Protected) && inheritance.hasLibraryBase(owner)) return true;
    return inheritance.possibleBasesOf(method).some((base) => inheritance.overrides(method, base));
  },

  mayBeUsedUnnamed: () => false,
  doubtAboutRename: () => undefined,
  isImportNeeded: () => false,

  possibleImportersOf: () => undefined,
};
