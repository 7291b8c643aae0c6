// Finds a project's crates by its `Cargo.lock` (vendored, from the registry or from git), and `rust-src`.
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { stringAt, valueAt } from '../../base/config-values.js';
import { memoised, once } from '../../base/memo.js';
import { folderOf, joinPath } from '../../base/paths.js';
import { captures } from '../../base/text.js';
import { ancestry } from '../../workspace/ancestry.js';
import {
  foldersFromEnv,
  isFile,
  namesIn,
  newestFirst,
  pathsIn,
  placesIn,
  programsNamed,
  stampAt,
  textAt,
} from '../installed/disk.js';
import type { Library, Missing, ProjectFiles, SourceModule, Sources } from '../installed/model.js';
import { readToml } from '../toml.js';
import { MANIFEST, asIdentifier, dependencyEntriesIn } from './manifests.js';

const STANDARD_CRATES = ['std', 'core', 'alloc', 'proc_macro'];

export function findLibraries({ manifests, roots, wanted }: ProjectFiles): (Library | Missing)[] {
  const lockAt = memoised((path) => new Lock(path));
  const crates = manifests.flatMap(({ path, text }) => {
    const root = ancestry(dirname(path)).find((folder) => isFile(join(folder, 'Cargo.lock')));
    const lock = lockAt(root ?? dirname(path));
    const manifest = readToml(text);
    const user = lock.crates.find(({ name, isRemote }) => !isRemote && name === stringAt(manifest, 'package', 'name'));
    const direct = dependenciesIn(manifest, lock.workspace()).flatMap(({ key, name, isLocal }) =>
      isLocal ? [] : lock.libraryOf(name, user, key, 'direct'),
    );
    const [top = ''] = (wanted ?? '').split('::', 1);
    const isOther = !direct.some(({ name }) => asIdentifier(name) === asIdentifier(top));
    const other = isOther && lock.crates.find(({ name }) => asIdentifier(name) === asIdentifier(top));
    return other ? [...direct, ...lock.libraryOf(other.name, undefined, other.name, 'indirect')] : direct;
  });
  return [...crates, standardLibrary(roots)];
}

/** `key` is what the code calls it, and `name` what the registry does. */
function dependenciesIn(manifest: unknown, workspace?: unknown): { key: string; name: string; isLocal: boolean }[] {
  return dependencyEntriesIn(manifest).map(([key, own]) => {
    const entry = valueAt(own, 'workspace') ? valueAt(workspace, 'workspace', 'dependencies', key) : own;
    return { key, name: stringAt(entry, 'package') ?? key, isLocal: stringAt(entry, 'path') !== undefined };
  });
}

interface Locked {
  name: string;
  version: string;
  isRemote: boolean;
  /** The commit, for a crate from git. */
  commit: string | undefined;
  /** Each a name, followed by a version where the lock has several. */
  dependencies: string[];
}

/** A `Cargo.lock`, and where its crates are unpacked. */
class Lock {
  readonly crates: Locked[];
  readonly workspace = once(() => readToml(textAt(join(this.folder, MANIFEST))));
  private readonly home = process.env.CARGO_HOME || join(homedir(), '.cargo');
  private readonly stores = once(() => {
    const config = ['config.toml', 'config'].map((name) => textAt(join(this.folder, '.cargo', name))).join('\n');
    const vendored = [...captures(config, /^directory\s*=\s*["'](.+)["']/gm), 'vendor'];
    return [...vendored.map((path) => resolve(this.folder, path)), ...pathsIn(join(this.home, 'registry', 'src'))];
  });

  // Cargo writes this file in one fixed form, and a TOML parser would take longer than a whole search.
  constructor(private readonly folder: string) {
    const [, ...blocks] = textAt(join(folder, 'Cargo.lock')).split('[[package]]');
    this.crates = blocks.map((block) => ({
      name: /^name = "(.*)"/m.exec(block)?.[1] ?? '',
      version: /^version = "(.*)"/m.exec(block)?.[1] ?? '',
      isRemote: /^source = /m.test(block),
      commit: /^source = "git\+.*#(\w{7})/m.exec(block)?.[1],
      dependencies: captures(/^dependencies = \[([^\]]*)/m.exec(block)?.[1] ?? '', /"([^" ]+(?: [^" ]+)?)/g),
    }));
  }

  libraryOf(name: string, user: Locked | undefined, key: string, role: Library['role']): (Library | Missing)[] {
    const locked = this.lockedFor(name, user);
    if (locked && !locked.isRemote) return [];
    const folder = locked && this.folderOf(locked);
    if (!locked || !folder) return [{ name: key, remedy: 'Run cargo fetch.' }];
    const modules = async () => [{ ...this.moduleOf(locked, folder, key === name ? undefined : key), alias: key }];
    return [{ name: key, version: locked.version, role, stamp: stampAt(join(folder, MANIFEST)), modules }];
  }

  private lockedFor(name: string, user: Locked | undefined): Locked | undefined {
    const version = user?.dependencies.find((entry) => entry.startsWith(`${name} `))?.slice(name.length + 1);
    return this.crates.findLast((crate) => crate.name === name && (!version || crate.version === version));
  }

  private folderOf({ name, version, commit }: Locked): string | undefined {
    const versioned = this.stores().map((store) => join(store, `${name}-${version}`));
    const checkouts = commit ? pathsIn(join(this.home, 'git', 'checkouts')).map((clone) => join(clone, commit)) : [];
    const others = [
      ...this.stores().map((store) => join(store, name)),
      ...checkouts.flatMap((root) => [root, join(root, name), join(root, 'crates', name)]),
    ];
    const isIt = (folder: string) => {
      const found = valueAt(readToml(textAt(join(folder, MANIFEST))), 'package');
      return stringAt(found, 'name') === name && (stringAt(found, 'version') ?? version) === version;
    };
    return versioned.find((folder) => isFile(join(folder, MANIFEST))) ?? others.find(isIt);
  }

  private moduleOf(crate: Locked, folder: string, renamed?: string): SourceModule {
    const manifest = readToml(textAt(join(folder, MANIFEST)));
    const follow = (specifier: string) => {
      const name = dependenciesIn(manifest).find(({ key }) => asIdentifier(key) === specifier)?.name;
      const locked = name === undefined ? undefined : this.lockedFor(name, crate);
      const other = locked && this.folderOf(locked);
      return other ? this.moduleOf(locked, other) : undefined;
    };
    const name = asIdentifier(renamed ?? stringAt(manifest, 'lib', 'name') ?? crate.name);
    return crateAt(name, folder, joinPath(stringAt(manifest, 'lib', 'path') ?? 'src/lib.rs'), follow);
  }
}

function crateAt(name: string, folder: string, path: string, follow: NonNullable<Sources['follow']>): SourceModule {
  const manifest = join(folder, MANIFEST);
  const selection = {
    patterns: [joinPath(folderOf(path), '**/*.rs')],
    ignore: ['**/{tests,benches}/**', '**/tests.rs'],
  };
  const load: Sources['load'] = async (files) => {
    const places = placesIn(folder, await files.under(folder, selection));
    return files.contentsOf(places, dirname(folder), new Map([[MANIFEST, textAt(manifest)]]));
  };
  return { name, entry: { kind: 'file', path }, sources: { key: stampAt(manifest), load, follow } };
}

function standardLibrary(roots: readonly string[]): Library | Missing {
  const sysroots = [...rustupToolchains(roots), ...programsNamed('rustc').map((program) => dirname(dirname(program)))];
  const folders = [
    ...foldersFromEnv('RUST_SRC_PATH'),
    ...sysroots.map((root) => join(root, 'lib/rustlib/src/rust/library')),
  ];
  const folder = folders.find((each) => isFile(join(each, 'std/src/lib.rs')));
  const holds = (module: string) => STANDARD_CRATES.includes(module.split('::', 1)[0] ?? '');
  if (!folder)
    return { name: 'rust-src', remedy: 'For the standard library, run rustup component add rust-src.', holds };
  const follow = (name: string): SourceModule | undefined =>
    STANDARD_CRATES.includes(name) && isFile(join(folder, name, 'src/lib.rs'))
      ? { ...crateAt(name, join(folder, name), 'src/lib.rs', follow), onRequest: name !== 'std' }
      : undefined;
  const modules = async () => STANDARD_CRATES.flatMap((name) => follow(name) ?? []);
  return {
    name: 'rust',
    version: rustVersion(folder),
    role: 'standard',
    stamp: stampAt(join(folder, 'std/src/lib.rs')),
    modules,
  };
}

/** The toolchain that rustup would choose, if it is installed. */
function rustupToolchains(roots: readonly string[]): string[] {
  const home = process.env.RUSTUP_HOME || join(homedir(), '.rustup');
  const pinned = roots.flatMap((root) =>
    ['rust-toolchain.toml', 'rust-toolchain'].map((name) => textAt(join(root, name))),
  );
  const [channel] = [
    ...foldersFromEnv('RUSTUP_TOOLCHAIN'),
    ...pinned.flatMap((text) => captures(text, /^(?:channel\s*=\s*["'])?([\w.-]+)(?:["']|\s*$)/gm)),
    ...captures(textAt(join(home, 'settings.toml')), /^default_toolchain = "(.*)"/gm),
  ];
  const installed = newestFirst(namesIn(join(home, 'toolchains')));
  return installed.filter((name) => channel && name.startsWith(channel)).map((name) => join(home, 'toolchains', name));
}

function rustVersion(library: string): string {
  const manual = textAt(join(library, '../../../../../share/man/man1/rustc.1'));
  const places = [
    /"rustc (\d+\.\d+\.\d+)/.exec(manual)?.[1],
    // The toolchain's own copy of LLVM is named after it.
    /-rust-(\d+\.\d+\.\d+)/.exec(namesIn(join(library, '../../../..')).join())?.[1],
    ...ancestry(library).map((folder) => /\d+\.\d+\.\d+/.exec(basename(folder))?.[0]),
  ];
  return places.find(Boolean) ?? 'unknown';
}
