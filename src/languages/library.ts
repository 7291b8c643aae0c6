// What a language says about its libraries: what one offers to other packages, and how its types are spelt.
// Where they are installed is up to `packages/`.
import type { Import } from '../facts/model.js';
import type { FindImported, FindLibraries } from '../packages/installed/model.js';
import type { CodeFile, CodeSymbol } from '../resolve/rules.js';

export type TextOf = (file: CodeFile) => string;

/** The types that shape search takes as the same in every language. `bytes` is a list of `byte`. */
export type CommonType =
  | 'string'
  | 'bool'
  | 'int'
  | 'float'
  | 'byte'
  | 'bytes'
  | 'char'
  | 'void'
  | 'any'
  | 'list'
  | 'iterable'
  | 'map'
  | 'set'
  | 'promise'
  | 'option';

/** Names are in lower case. Those of all languages count for each, since a query may be in any. */
export interface TypeNames {
  /** Its other names for each common type, with spaces between them. */
  spellings: Partial<Record<CommonType, string>>;
  /** The types that only hold or point to their first argument: `Box<T>`. */
  wrappers?: readonly string[];
  /** The bounds that say what a caller must pass: `T: Into<String>`. */
  conversions?: readonly string[];
}

export interface LibraryRules {
  /** The finder is heavy, and few sessions need it. Without one, the language's libraries are not read. */
  loadFinder?(): Promise<{ findLibraries: FindLibraries; findImported?: FindImported }>;
  /** The labels of the dialects whose libraries the finder does not read. */
  unreadDialects?: readonly string[];
  typeNames: TypeNames;
  /** Matches a written type that is a reference, a pointer or nullable. Plain ones rank first. */
  indirectType?: RegExp;
  /** Whether a name stands for a type variable although no signature around it declares that. */
  isTypeVariable?(name: string): boolean;
  /** Whether a method that writes no receiver still takes one in its shape. */
  hasImplicitReceivers?: boolean;
  /** Whether a type's members are in blocks that any file of its package may have, and none are inherited. */
  hasImplBlocks?: boolean;
  /** Whether two declarations of one name in a scope are separate things, and never overloads or parts of one. */
  neverMergesNames?: boolean;
  /** Whether a module offers one of its own declarations to other packages. By default the public ones. */
  offers?(symbol: CodeSymbol, textOf: TextOf): boolean;
  /** Whether a module passes an import on to other packages. By default it passes on none. */
  passesOn?(entry: Import, file: CodeFile, textOf: TextOf): boolean;
  /** The names that an inner scope exports by a list, where the facts do not hold that. */
  listedIn?(scope: CodeSymbol, textOf: TextOf): Iterable<string>;
  /** Whether the library keeps a public declaration out of its documentation. */
  hides?(symbol: CodeSymbol, textOf: TextOf): boolean;
  /** The same for a whole module. */
  hidesModule?(name: string): boolean;
  /** The declarations of a file that every other file sees without an import. */
  globalsOf?(file: CodeFile): CodeSymbol[];
  /** The name of an export that a wildcard does not pass on. A module that is one value offers it by this name. */
  defaultExport?: string;
  /** Set where a package offers its macros at its top, wherever in it they are written. */
  exportedMacros?: {
    /** Text that every file with such a macro contains. */
    marker: string;
    /** How a macro of this name is listed. */
    listedName(name: string): string;
  };
  /** The method that makes a function from another with the same parameters: `log.bind(console)`. */
  bindMethod?: string;
  /** What is dropped from a signature along with its receiver: the `, /` of `def f(self, /, a)`. */
  afterReceiver?: string;
}

declare module '../workspace/language.js' {
  interface Language {
    library: LibraryRules;
  }
}
