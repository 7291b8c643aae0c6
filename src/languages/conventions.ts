// What a language's users do by habit, and its tools by name, as opposed to what its rules of resolution say.
import type { Import } from '../facts/model.js';
import type { CodeFile, CodeSymbol } from '../resolve/rules.js';

export interface Conventions {
  /** The names of members and functions that the runtime or the standard library calls. */
  hooks: RegExp;
  /** The names of the members that the standard library calls although no declaration ties them to it. */
  calledByName?: RegExp;
  /** What a name looks like, if it may have more than letters, digits and underscores. */
  identifier?: RegExp;
  /** What starts the name of a private member, so that a rename may neither add nor drop it: the `#` of `#count`. */
  privatePrefix?: string;
  reservedWords: readonly string[];
  /**
   * What stands before the key, between it and the value, and after the value, when a shorthand is written out. `lead` is the
   * text from its start to its name. By default `size` becomes `size: size`. A fourth text follows the name, and goes.
   */
  expandShorthand?(lead: string): readonly [string, string, string, string?] | undefined;
  /** The edit for a use that spells a name in another way, if the one at this offset does. */
  respell?(source: string, at: number, name: string, newName: string): { length: number; text: string } | undefined;
  /** Whether `order.total` is a call even where it reads a property, and `order.total = 1` a call of `total=`. */
  readsByCalling?: boolean;
  /** Whether a file that is named after a symbol must stay so. */
  namesItsFile?(symbol: CodeSymbol): boolean;
  /** Whether a member may override a library's although nothing in its declaration says so. By default it may not. */
  overridesUnmarked?(symbol: CodeSymbol): boolean;
  /** Whether a nested type, and a member of any extension, may be what an interface asks for. */
  implementsAnywhere?: boolean;
  /** Whether a library's type may satisfy one of the workspace's interfaces without naming it. */
  satisfiesByShape?: boolean;
  /** The names of the functions that start a program or a package. */
  entryNames?: readonly string[];
  /** Whether what an entry file exports is a library's public face, as in `index.ts` or `lib.rs`. */
  entryFilesExport?: boolean;
  /** Whether other packages can import a public symbol. By default they can. */
  isImportable?(symbol: CodeSymbol): boolean;
  /** Whether members are often reached by a name that is put together: `getattr(self, "on_" + event)`. */
  computesNames?: boolean;
  /** Finds, as its first group, the start of a name that a macro puts together: the `on_` of `on_##event`. Global. */
  pastedStarts?: RegExp;
  /** Finds, as its first group, the fixed end of a name that is put together: the `_fields` of `"#{kind}_fields"`. Global. */
  computedEnds?: RegExp;
  /** Whether each word in a string, or in code that is not understood, may be a use by any other file. */
  looseWordsAreUses?: boolean;
  /** Whether a function or class that is written as a value may have a name of its own. */
  namedLiterals?: boolean;
  /**
   * Set where assigning a function to a member declares a method. It matches the names that the runtime calls on any object:
   * `socket.onerror = () => {}`.
   */
  assignedHandlers?: RegExp;
  /** The decorators, attributes and annotations that hand a declaration to nobody. */
  inertDecorators?: readonly string[];
  /** Finds the text outside code in which a name counts as used, such as directives. Global. */
  directives?: RegExp;
  /** Finds the text outside code for which an import is needed, such as links in documentation. Global. */
  importUses?: RegExp;
  /** Whether an import is meant to stay though nothing in its file names it. It gets its line and the one above. */
  keepsImport?(entry: Import, path: string, line: string, above: string): boolean;
  /** Whether code says that it is meant to fail, or to be let off: it gets the line, the one above, and some more of its function. */
  excusesFault?(lines: string, around: string, name: string): boolean;
  /** The files, without extension, that are imported by the name of their folder. */
  folderModules?: readonly string[];
  /** The same for the top file of a package, which goes by the package's name. */
  rootModules?: readonly string[];
  /** The keywords that may start a path and name no module: the `crate` of `crate::orders::load`. */
  pathKeywords?: readonly string[];
  /** Whether the path of a member may leave out the type that it is in: the companion in `Order.create`. */
  isOmittedFromPaths?(type: CodeSymbol): boolean;
  /** What users write after a name to tell overloads apart, where that is not the end of the id: `(_:to:)`. */
  usualSuffixOf?(symbol: CodeSymbol): string;
  /** Rewrites a symbol's name from the language's own notation to `Type.member`. Any other text stays as it is. */
  plainName?(written: string): string;
}

declare module '../workspace/language.js' {
  interface Language {
    conventions: Conventions;
  }
  interface Dialect {
    /** Where they are not the language's. */
    conventions?: Conventions;
  }
}

export const conventionsOf = ({ dialect, language }: Pick<CodeFile, 'dialect' | 'language'>): Conventions =>
  dialect?.conventions ?? language.conventions;
