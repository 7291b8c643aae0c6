// The half of a dialect that the parse worker needs. The other half is the resolver's `Rules`.
import type { ExtractedFacts } from '../facts/model.js';
import type { Parse } from './tree.js';

/** Turns one file's text into its facts. It sees no other file, and not the file's path. */
export type Extractor = (source: string, parse: Parse, context: ExtractionContext) => ExtractedFacts;

export interface ExtractionContext {
  /** The ids of the file's dialect, and of the grammar that `parse` runs. */
  dialect: string;
  grammar: string;
  /** Empty unless the dialect `needsFileName`. */
  fileName: string;
}

/** The build copies `file` from `package` to `dist/grammars/<id>.wasm.gz`. Several dialects may share one. */
export interface Grammar {
  id: string;
  package: string;
  file: string;
  /** Set where the lexer is too large for V8 to optimise, so that the build splits it. */
  hasHugeLexer?: boolean;
  /** Bytes that the build replaces, in hexadecimal. They must stand in the file exactly once. */
  patch?: { from: string; to: string };
  /** Set where the extractor hashes the tokens itself, so that the tree reader need not. */
  hasOwnHashes?: boolean;
  /** The node type whose extent is given by indentation alone, so that it must count in hashes. */
  indentedBlock?: string;
  /** The node type whose `;` keeps a block from giving its value, so that it must count too. */
  discardingStatement?: string;
  /** The tokens that hold names although their types do not say `identifier`. Any other word is taken for a keyword. */
  nameTypes?: readonly string[];
}

/** The files that share a syntax. */
export interface DialectSyntax {
  /** Unique among all languages. Facts are a function of this and the file's bytes. */
  id: string;
  /** What answers call it, and what the `language` argument filters by. */
  label: string;
  /** Set where its files may as well be in another language, whose filter then takes them too. */
  otherLabel?: string;
  /** Other spellings of the label, in lower case. */
  aliases: readonly string[];
  /** With the dot. */
  extensions: readonly string[];
  /** The endings of the files that are no source although they have one of those. */
  excludedEndings?: readonly string[];
  grammars: readonly [Grammar, ...Grammar[]];
  /** Picks one of them by a file's content. By default it is the first. */
  grammarFor?(source: string): Grammar;
  /** Set where the grammar fails on much valid code, such as macros, so that its errors say nothing about a file. */
  failsOnValidCode?: boolean;
  /** Set where a file declares something that is named after it. Its facts then depend on its name too. */
  needsFileName?: boolean;
  /**
   * Set where the facts may have a name that the text does not spell so, as `<egg-timer>` calls `EggTimer`. It says whether
   * they may have this one, so that a question during the first scan waits for the file.
   */
  mayImplyName?(name: string, source: string, fileName: string): boolean;
  lexical: LexicalSyntax;
  formatting: FormattingSyntax;
  loadExtractor(): Promise<Extractor>;
}

export const hasLabel = (dialect: DialectSyntax | undefined, label: string): boolean =>
  dialect?.label === label || dialect?.otherLabel === label;

/** Comments and strings, for text that is read without a grammar. The patterns are joined, with the `u` flag. */
export interface LexicalSyntax {
  /** A whole comment, or anything else that counts as spacing. */
  comment: RegExp;
  /** Each kind of string, character or regular expression literal. The first that matches is taken. */
  strings: readonly RegExp[];
}

/** Where a formatter may add or drop punctuation without changing what the code means. */
export interface FormattingSyntax {
  /** Keywords after which parentheses around the whole value are optional: `return (a + b)`. */
  beforeValue: readonly string[];
  /** The same for a list: `import (a, b)`. */
  beforeList?: readonly string[];
  /** Keywords after which `(` starts no call: `x in (a,)`. */
  beforeOperand?: readonly string[];
  /** Keywords that may stand before a lambda's parameters: `async (x) => x`. */
  beforeLambda?: readonly string[];
  /** Tokens after which a union may start with a bar: `type T = | A | B`. */
  beforeUnion?: readonly string[];
  /** In code that matches `within`, braces are optional after these tokens: `A => { b() }`. */
  valueBraces?: { within: RegExp; after: readonly string[] };
  /** Set where indentation makes blocks. */
  indentation?: {
    /** Keywords that open a block, which may stay on their line: `if a: b`. */
    blockKeywords: readonly string[];
    /** What may stand before the quotes of a docstring: `r"""Docs."""`. */
    docPrefix: RegExp;
  };
}
