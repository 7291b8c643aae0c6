// What the reference knows about installed libraries, in the same shapes for every ecosystem.
import type { Import } from '../facts/model.js';
import type { CodeFile, CodeSymbol } from '../resolve/index.js';
import type { Contents, LibraryFiles } from './library-files.js';
import type { Shape } from './shapes/terms.js';

/** One signature of a public declaration. It holds on to no facts and no source. */
export interface Entry {
  /** Shared by overloads, and by one declaration that several modules offer under one name. */
  id: string;
  name: string;
  /** The type or namespace that it is a member of, or ''. */
  container: string;
  kind: string;
  signature: string;
  doc: string;
  deprecated: boolean;
  shape?: Shape | undefined;
  /** How many more signatures it has than this one, where they are not listed. */
  overloads?: number | undefined;
}

export interface Listing {
  module: string;
  entries: readonly Entry[];
}

/** The answer about a module, or about one name in it. */
export interface Description extends Listing {
  /** What the list lacks, and why. */
  gaps: readonly string[];
  /** Set instead of entries when the name is not there: the names that are. */
  offered?: readonly string[] | undefined;
}

/** Source files that are read together, by paths relative to their own root. */
export interface Sources {
  /** Equal for the same files. */
  key: string;
  load(files: LibraryFiles): Promise<Contents>;
  /** The module that an import means when the language's own lookup does not find it among these files. */
  follow?(specifier: string): SourceModule | undefined;
}

export type EntryPoint =
  | { kind: 'file'; path: string }
  /** The top-level names of all the sources: a Go or Java package, or TypeScript's globals. */
  | { kind: 'package' | 'globals' }
  /** A `declare module 'name'` in a file. */
  | { kind: 'ambient'; path: string; name: string };

interface NamedModule {
  /** As it is imported. */
  name: string;
  alias?: string | undefined;
  /** Set where it is large and seldom wanted, so that it is searched only when it is named. */
  onRequest?: boolean | undefined;
}

export interface SourceModule extends NamedModule {
  sources: Sources;
  entry: EntryPoint;
}

/** A module that is installed without source. */
export interface DocumentedModule extends NamedModule {
  entries(): Promise<readonly Entry[]>;
}

export type Module = SourceModule | DocumentedModule;

export interface Library {
  name: string;
  version: string;
  /** An indirect one is searched only when it is named. */
  role: 'direct' | 'standard' | 'indirect';
  /** Where it is, and whatever else changes when it is installed anew. */
  stamp: string;
  modules(files: LibraryFiles): Promise<Module[]>;
  /** A module that can be imported although `modules` does not list it. */
  unlisted?(name: string): Module | undefined;
}

/** A library that the project needs and the machine lacks. */
export interface Missing {
  name: string;
  /** How to get it. */
  remedy: string;
  /** Whether a module would be in it, where the name does not show that. */
  holds?: ((module: string) => boolean) | undefined;
}

/** The workspace, as far as its dependencies go. Paths are absolute. */
export interface ProjectFiles {
  roots: readonly string[];
  /** Those nearest to a root first. */
  manifests: readonly { path: string; text: string }[];
  /** The module that was asked for, which may belong to an indirect dependency. */
  wanted: string | undefined;
}

export type TextOf = (file: CodeFile) => string;

/** Where one language's libraries are installed. It reads files and runs nothing. */
export interface Ecosystem {
  /** Runs for every question, so that an upgrade is noticed, and so must be cheap. */
  find(project: ProjectFiles): (Library | Missing)[];
  /** Whether a module offers one of its own declarations to other packages. By default the public ones. */
  offers?(symbol: CodeSymbol, textOf: TextOf): boolean;
  /** Whether a module passes an import on to other packages. By default it passes on none. */
  passesOn?(entry: Import, file: CodeFile, textOf: TextOf): boolean;
  /** The names that an inner scope exports by a list, where the facts do not hold that. */
  listedIn?(scope: CodeSymbol, textOf: TextOf): Iterable<string>;
  /** Whether the library keeps a public declaration out of its documentation. */
  hides?(symbol: CodeSymbol, textOf: TextOf): boolean;
}

export const qualifiedName = ({ container, name }: Pick<Entry, 'container' | 'name'>): string =>
  container ? `${container}.${name}` : name;
