// What a language must say about its import paths. It sees paths and manifests, and no symbols.
import type { FileFacts } from '../../facts/file-facts.js';
import { EVERY_NAME, type Import } from '../../facts/model.js';

export type ModuleRef =
  /** `variants` are the files that stand in its place on other platforms. `describesLibrary` marks the workspace's own typings of a dependency. */
  | { kind: 'file'; path: string; variants?: readonly string[]; describesLibrary?: boolean }
  /** A Go package, or a Python package without `__init__.py`. */
  | { kind: 'folder'; path: string }
  /** A Java package or C# namespace: whatever files declare it. The root one is named ''. */
  | { kind: 'namespace'; name: string }
  /** In the checkout but outside the roots, so it is not read. `fromTop` has its path from the checkout's top, if known. */
  | { kind: 'outside'; name: string; fromTop?: { kind: 'file' | 'folder'; path: string } }
  /**
   * Not found in the workspace. `standard` is set for the language's own library, and `isUnexplained` where an alias or a
   * search path that is not known could still lead into the workspace.
   */
  | { kind: 'external'; name: string; standard: boolean; isUnexplained?: boolean };

export const fileRef = (path: string | undefined): ModuleRef | undefined =>
  path === undefined ? undefined : { kind: 'file', path };

/** Finds modules as the language's toolchain does. One lives as long as its view, so it may memoise. */
export interface ModuleLookup {
  /**
   * What an import's `module` means in the file `from`. Undefined when it must be in the workspace and is not.
   * Where modules are paths (`Rules.pathSeparator`), it is asked about the first segment only, and about
   * `Submodule` imports, for which `within` names the inline modules around the import.
   */
  locate(specifier: string, from: string, within?: readonly string[]): ModuleRef | undefined;
  /** The submodule that a package offers without an import, as Python's do. */
  submodule?(parent: ModuleRef, name: string): ModuleRef | undefined;
  /** Whether `submodule` may find anything in this file's module. It goes by the path alone. */
  isPackage?(path: string): boolean;
  /** The submodule that a file would declare, were that file not outside the roots and so unread: `mod name;`. */
  submoduleOfUnread?(path: string, name: string): ModuleRef | undefined;
  /** Where a module that `locate` has not found would lie, without an extension, if that is not just the relative path. */
  expectedPaths?(specifier: string, from: string): string[];
  /** The folder of the crate, package or project that a file is built with. */
  projectOf(path: string): string;
  // This and the next three go by manifests and the paths that they are given, and not by which files there are.
  /** The projects that compile a file, where that may be several or none. */
  projectsOf?(path: string): readonly string[];
  /** How many dependencies lead from the project of one file to that of another: 0 in one project, and infinite if none do. */
  distanceBetween?(from: string, to: string): number;
  /** What the manifest of a file's project imports into all its files: all that is in `path`, or `path` itself as `alias`. */
  projectImportsOf?(path: string): readonly { path: string; alias: string | undefined }[];
  /** Whether a framework imports what one file exports into another, which then need not. */
  isImportedAutomatically?(exporter: string, user: string): boolean;
  /** The files that manifests and conventions name as a program's start or a library's public face. */
  isEntryPoint(path: string): boolean;
}

/** The `within` of a `Submodule` import. A file that is included whole is found from the including file alone. */
export function modulesAround({ declarations }: FileFacts, { name, scope }: Import): string[] {
  const names: string[] = [];
  for (let around = declarations[scope]; around && name !== EVERY_NAME; around = declarations[around.parent])
    if (around.kind === 'module') names.unshift(around.name);
  return names;
}
