// Installed libraries, in the same shapes for every ecosystem. Each ecosystem's `installed.ts` finds them.
import type { Cache } from '../../base/cache.js';
import type { EntryPoint } from '../../workspace/installed-packages.js';
import type { Contents, LibraryFiles } from './library-files.js';

/** Source files that are read together, by paths relative to their own root. */
export interface Sources {
  /** Equal for the same files. */
  key: string;
  load(files: LibraryFiles): Promise<Contents>;
  /** The module that an import means when the language's own lookup does not find it among these files. */
  follow?(specifier: string): SourceModule | undefined;
}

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

/** One signature, as a library's documentation gives it. */
export interface DocumentedDeclaration {
  /** Shared by overloads. */
  id: string;
  name: string;
  /** The type that it is a member of, or ''. */
  container: string;
  kind: string;
  signature: string;
  doc: string;
  /** For what can be called, in the notation of a shape query: `string, List<A>`. */
  parameterTypes: string | undefined;
}

/** A module that is installed without source. */
export interface DocumentedModule extends NamedModule {
  declarations(): Promise<readonly DocumentedDeclaration[]>;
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
  /** The workspace's, for what is worth keeping between questions. */
  readonly cache: Cache;
}

/** Reads files and runs nothing. It runs for every question, so that an upgrade is noticed, and so must be cheap. */
export type FindLibraries = (project: ProjectFiles) => (Library | Missing)[];

/** The module that an import in a folder means, for an ecosystem that can tell without listing every library. */
export type FindImported = (project: ProjectFiles, folder: string, specifier: string) => SourceModule | undefined;
