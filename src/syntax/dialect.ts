// The half of a dialect that the parse worker needs. The other half is the resolver's `Rules`.
import type { ExtractedFacts } from '../facts/model.js';
import type { Parse } from './tree.js';

/** Turns one file's text into its facts. It sees nothing else, not even the file's path. */
export type Extractor = (source: string, parse: Parse, dialect: string) => ExtractedFacts;

/** The files that share a grammar. */
export interface DialectSyntax {
  /** Unique among all languages. Facts are a function of this and the file's bytes. */
  id: string;
  /** What answers call it, and what the `language` argument filters by. */
  label: string;
  /** Other spellings of the label, in lower case. */
  aliases: readonly string[];
  /** With the dot. */
  extensions: readonly string[];
  /** The package and file that the build copies to `dist/grammars/<id>.wasm`. */
  grammar: { package: string; file: string };
  /** The node type whose extent is given by indentation alone, so that it must count in hashes. */
  indentedBlock?: string;
  loadExtractor(): Promise<Extractor>;
}
