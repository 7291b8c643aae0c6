import type { FileFacts } from '../facts/file-facts.js';
import type { ExtractedFacts } from '../facts/model.js';
import type { Conventions } from './conventions.js';
import type { Semantics } from './semantics.js';
import type { Parse } from './shared/syntax.js';

/** Turns one file's text into its facts. It sees nothing else, not even the file's path. */
export type Extract = (source: string, parse: Parse, dialect: string) => ExtractedFacts;

/** The files that share a grammar. */
export interface Dialect {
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
  /** Whether nothing checks how many arguments its functions are given. */
  anyArity?: boolean;
}

/** Files whose code can call each other. Its folder also holds `standard.stub`, written in its first dialect. */
export interface Language {
  /** The name of its folder. */
  id: string;
  dialects: readonly Dialect[];
  /** Whether module lookup may read a file of this name, so that a view must hold its text. */
  isManifest(fileName: string): boolean;
  /** The paths, or globs, of the manifests that these refer to. It finds those that lie beside a root and not above it. */
  manifestsNamedBy?(manifests: ReadonlyMap<string, string>): string[];
  /** Why a manifest cannot be read whole, if it cannot. */
  manifestProblem?(fileName: string, text: string): string | undefined;
  /** Whether the path alone marks a file as tests or their helpers. */
  isTestPath(path: string): boolean;
  semantics: Semantics;
  conventions: Conventions;
  loadExtractor(): Promise<Extract>;
  createModules(project: Project): ModuleLookup;
}

/** What module lookup may ask of a view. Paths are root-relative with `/`; the root folder is ''. */
export interface Project {
  /** Whether this is a source file of the view. */
  has(path: string): boolean;
  /** Whether any source file lies in or below this folder. */
  hasFolder(folder: string): boolean;
  /** The source files directly in a folder, sorted. */
  filesIn(folder: string): readonly string[];
  /** The text of every manifest, by path. */
  readonly manifests: ReadonlyMap<string, string>;
  /** The name of the root folder, which may itself be a package. */
  readonly rootName: string;
  /** Throws `Pending` for a file that is not parsed yet. Let that pass, and memoise nothing half-done. */
  factsOf(path: string): FileFacts | undefined;
}

export type ModuleRef =
  | { kind: 'file'; path: string }
  /** A Go package, or a Python package without `__init__.py`. */
  | { kind: 'folder'; path: string }
  /** A Java package or C# namespace: whatever files declare it. The root one is named ''. */
  | { kind: 'namespace'; name: string }
  /** In the checkout but outside the roots, so it is not read. `fromTop` has its path from the checkout's top, if known. */
  | { kind: 'outside'; name: string; fromTop?: { kind: 'file' | 'folder'; path: string } }
  /** Not in the workspace. `standard` is set for the language's own library. */
  | { kind: 'external'; name: string; standard: boolean };

/** Finds modules as the language's toolchain does. One lives as long as its view, so it may memoise. */
export interface ModuleLookup {
  /**
   * What an import's `module` means in the file `from`. Undefined when it must be in the workspace and is not.
   * Where modules are paths (`semantics.pathSeparator`), it is asked about the first segment only, and about
   * `Submodule` imports, for which `within` names the inline modules around the import.
   */
  locate(specifier: string, from: string, within?: readonly string[]): ModuleRef | undefined;
  /** The submodule that a package offers without an import, as Python's do. */
  submodule?(parent: ModuleRef, name: string): ModuleRef | undefined;
  /** The folder of the crate, package or project that a file is built with. */
  projectOf(path: string): string;
  /** The files that manifests and conventions name as a program's start or a library's public face. */
  isEntryPoint(path: string): boolean;
}
