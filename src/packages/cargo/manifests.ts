import { entriesAt, listAt, stringAt, valueAt } from '../../base/config-values.js';
import { memoised, once } from '../../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom, joinPath, relativeTo } from '../../base/paths.js';
import type { Project } from '../../workspace/view.js';
import { readToml } from '../toml.js';

export const MANIFEST = 'Cargo.toml';

const DEPENDENCY_TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];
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

const textAt = (table: unknown, ...keys: string[]) => stringAt(table, ...keys)?.replaceAll('\\', '/');

export const asIdentifier = (name: string) => name.replaceAll('-', '_');

/** Each dependency's key and its entry as written, of every kind and for every target platform. */
export function dependencyEntriesIn(manifest: unknown): [key: string, entry: unknown][] {
  const sections = [manifest, ...entriesAt(manifest, 'target').map(([, section]) => section)];
  return sections.flatMap((section) => DEPENDENCY_TABLES.flatMap((table) => entriesAt(section, table)));
}

function parseManifest(text: string): unknown {
  const manifest = readToml(text);
  if (manifest || !text.includes('[package]')) return manifest;
  // A half-typed manifest still marks a package with the usual layout.
  return { package: { name: /^name\s*=\s*"(.*)"/m.exec(text)?.[1], edition: '' } };
}

function describePackage(folder: string, manifest: unknown): Package {
  const libraryPath = joinPath(folder, textAt(manifest, 'lib', 'path') ?? 'src/lib.rs');
  const paths = TARGET_LISTS.flatMap((list) => listAt(manifest, list).map((target) => textAt(target, 'path')));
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
  targets.has(path) || DISCOVERED_TARGET.test(relativeTo(folder, path));

/** In the first edition, the paths of imports start at the crate root. */
export const isFirstEdition = ({ manifest }: Package): boolean =>
  (valueAt(manifest, 'package', 'edition') ?? '2015') === '2015';

/** The packages of a view and how they depend on each other. Each manifest is parsed when first needed. */
export class Cargo {
  /** The nearest package at or above a folder. */
  readonly packageAround = memoised((folder): Package | undefined => {
    const manifest = this.manifestIn(folder);
    if (valueAt(manifest, 'package')) return describePackage(folder, manifest);
    return folder === '' ? undefined : this.packageAround(folderOf(folder));
  });

  private readonly manifestIn = memoised((folder): unknown => {
    const text = this.project.manifests.get(joinPath(folder, MANIFEST));
    return text === undefined ? undefined : parseManifest(text);
  });

  /** By their names in code. Of two with one name, the first by path counts. */
  private readonly allLibraries = once(() => {
    const paths = [...this.project.manifests.keys()].filter((path) => fileNameOf(path) === MANIFEST).sort();
    const packages = paths.reverse().flatMap((path) => this.packageIn(folderOf(path)) ?? []);
    return new Map(packages.map((each) => [each.libraryName, each]));
  });

  /** By their names in code. Those from a registry are there too, without a package. */
  private readonly dependenciesOf = memoised(
    (user: Package) =>
      new Map(dependencyEntriesIn(user.manifest).map(([key, entry]) => this.dependency(user, key, entry))),
  );

  constructor(private readonly project: Project) {}

  /** The package of this view whose library goes by `name` in the code of `user`. */
  libraryNamed(name: string, user: Package | undefined): Package | undefined {
    const dependencies = user && this.dependenciesOf(user);
    if (dependencies?.has(name)) return dependencies.get(name);
    return user?.libraryName === name ? user : this.allLibraries().get(name);
  }

  private dependency(user: Package, key: string, own: unknown): [string, Package | undefined] {
    const root = foldersUpFrom(user.folder).find((at) => valueAt(this.manifestIn(at), 'workspace')) ?? user.folder;
    const workspace = this.manifestIn(root);
    const inherits = valueAt(own, 'workspace') === true;
    const entry = inherits ? valueAt(workspace, 'workspace', 'dependencies', key) : own;
    const original = textAt(entry, 'package');
    const path = textAt(entry, 'path');
    const patch = entriesAt(workspace, 'patch')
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
}
