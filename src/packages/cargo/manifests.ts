import { stringAt, valueAt } from '../../base/config-values.js';
import { fileNameOf, folderOf, foldersUpFrom, joinPath } from '../../base/paths.js';
import type { Project } from '../../workspace/view.js';
import { readToml } from '../toml.js';

export const MANIFEST = 'Cargo.toml';

export const DEPENDENCY_TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];
const TARGET_LISTS = ['bin', 'example', 'test', 'bench'];
/** The crate roots that Cargo finds by itself, relative to the package. */
const DISCOVERED_TARGET = /^(?:src\/(?:lib|main)|build|(?:src\/bin|tests|examples|benches)\/[^/]+(?:\/main)?)\.rs$/;

export interface Package {
  folder: string;
  /** Its library's name in code, and that library's root file. */
  libraryName: string;
  libraryPath: string;
  /** The crate roots that the manifest names. */
  targets: Set<string>;
  manifest: unknown;
}

const entriesOf = (table: unknown): [string, unknown][] =>
  typeof table === 'object' && table !== null ? Object.entries(table) : [];

const textAt = (table: unknown, ...keys: string[]) => stringAt(table, ...keys)?.replaceAll('\\', '/');

export const asIdentifier = (name: string) => name.replaceAll('-', '_');

function parseManifest(text: string): unknown {
  const manifest = readToml(text);
  if (manifest || !text.includes('[package]')) return manifest;
  // A half-typed manifest still marks a package with the usual layout.
  return { package: { name: /^name\s*=\s*"(.*)"/m.exec(text)?.[1], edition: '' } };
}

function describePackage(folder: string, manifest: unknown): Package {
  const libraryPath = joinPath(folder, textAt(manifest, 'lib', 'path') ?? 'src/lib.rs');
  const paths = TARGET_LISTS.flatMap((list) => entriesOf(valueAt(manifest, list)).map(([, at]) => textAt(at, 'path')));
  const named = [...paths, textAt(manifest, 'package', 'build')].filter((path) => path !== undefined);
  return {
    folder,
    libraryName: asIdentifier(textAt(manifest, 'lib', 'name') ?? textAt(manifest, 'package', 'name') ?? ''),
    libraryPath,
    targets: new Set([libraryPath, ...named.map((path) => joinPath(folder, path))]),
    manifest,
  };
}

export const isTarget = ({ folder, targets }: Package, path: string): boolean =>
  targets.has(path) || DISCOVERED_TARGET.test(path.slice(folder ? folder.length + 1 : 0));

/** In the first edition, the paths of imports start at the crate root. */
export const isFirstEdition = ({ manifest }: Package): boolean =>
  (valueAt(manifest, 'package', 'edition') ?? '2015') === '2015';

/** The packages of a view and how they depend on each other. Each manifest is parsed when first needed. */
export class Cargo {
  private readonly manifests = new Map<string, unknown>();
  private readonly packages = new Map<string, Package | undefined>();
  private readonly dependencies = new Map<Package, Map<string, Package | undefined>>();
  private libraries: Map<string, Package> | undefined;

  constructor(private readonly project: Project) {}

  /** The nearest package at or above a folder. */
  packageAround(folder: string): Package | undefined {
    if (!this.packages.has(folder)) {
      const manifest = this.manifestIn(folder);
      if (valueAt(manifest, 'package')) this.packages.set(folder, describePackage(folder, manifest));
      else this.packages.set(folder, folder === '' ? undefined : this.packageAround(folderOf(folder)));
    }
    return this.packages.get(folder);
  }

  /** The package of this view whose library goes by `name` in the code of `user`. */
  libraryNamed(name: string, user: Package | undefined): Package | undefined {
    const dependencies = user && this.dependenciesOf(user);
    if (dependencies?.has(name)) return dependencies.get(name);
    return user?.libraryName === name ? user : this.allLibraries().get(name);
  }

  private allLibraries(): Map<string, Package> {
    if (!this.libraries) {
      this.libraries = new Map();
      for (const path of [...this.project.manifests.keys()].sort().reverse()) {
        const found = fileNameOf(path) === MANIFEST ? this.packageIn(folderOf(path)) : undefined;
        if (found) this.libraries.set(found.libraryName, found);
      }
    }
    return this.libraries;
  }

  /** By their names in code. Those from a registry are there too, without a package. */
  private dependenciesOf(user: Package): Map<string, Package | undefined> {
    let found = this.dependencies.get(user);
    if (!found) {
      const sections = [user.manifest, ...entriesOf(valueAt(user.manifest, 'target')).map(([, section]) => section)];
      const entries = sections.flatMap((at) => DEPENDENCY_TABLES.flatMap((table) => entriesOf(valueAt(at, table))));
      found = new Map(entries.map(([key, entry]) => this.dependency(user, key, entry)));
      this.dependencies.set(user, found);
    }
    return found;
  }

  private dependency(user: Package, key: string, own: unknown): [string, Package | undefined] {
    const root = foldersUpFrom(user.folder).find((at) => valueAt(this.manifestIn(at), 'workspace')) ?? user.folder;
    const workspace = this.manifestIn(root);
    const inherits = valueAt(own, 'workspace') === true;
    const entry = inherits ? valueAt(workspace, 'workspace', 'dependencies', key) : own;
    const original = textAt(entry, 'package');
    const path = textAt(entry, 'path');
    const patch = entriesOf(valueAt(workspace, 'patch'))
      .map(([, registry]) => textAt(registry, original ?? key, 'path'))
      .find((at) => at !== undefined);
    let target: Package | undefined;
    if (path !== undefined) target = this.packageIn(joinPath(inherits ? root : user.folder, path));
    else if (patch !== undefined) target = this.packageIn(joinPath(root, patch));
    // The workspace's own manifest may lie above the root.
    else if (entry === undefined) target = this.allLibraries().get(asIdentifier(key));
    return [target && original === undefined ? target.libraryName : asIdentifier(key), target];
  }

  private packageIn(folder: string): Package | undefined {
    const found = this.packageAround(folder);
    return found?.folder === folder ? found : undefined;
  }

  private manifestIn(folder: string): unknown {
    if (!this.manifests.has(folder)) {
      const text = this.project.manifests.get(joinPath(folder, MANIFEST));
      this.manifests.set(folder, text === undefined ? undefined : parseManifest(text));
    }
    return this.manifests.get(folder);
  }
}
