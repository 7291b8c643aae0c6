import type { Import } from '../facts/model.js';

/** The ways in which a language's code gets used without any call or reference to show it. */
export interface Conventions {
  /** The names of members and functions that the runtime or the standard library calls. */
  hooks: RegExp;
  /** The names of the functions that start a program or a package. */
  entryNames?: readonly string[];
  /** Whether a function or class that is written as a value may have a name of its own. */
  namedLiterals?: boolean;
  /** The decorators, attributes and annotations that hand a declaration to nobody. */
  inertDecorators?: readonly string[];
  /** Finds the text outside code in which a name counts as used, such as directives. Global. */
  directives?: RegExp;
  /** Finds the text outside code for which an import is needed, such as links in documentation. Global. */
  importUses?: RegExp;
  /** Whether an import is meant to stay though nothing in its file names it. It gets its line and the one above. */
  keepsImport?(entry: Import, path: string, line: string, above: string): boolean;
}

declare module '../workspace/language.js' {
  interface Language {
    conventions: Conventions;
  }
}
