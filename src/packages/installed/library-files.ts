// All source of a library is listed and loaded here, so that a patch is noticed and an ignored file stays out.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { folderOf, foldersUpFrom } from '../../base/paths.js';
import { pathWithin, realPathOf } from '../../workspace/disk/roots.js';
import { outsideIgnoreTest } from '../../workspace/outside/outside-ignores.js';
import type { PackageContents } from '../../workspace/installed-packages.js';
import type { Workspace } from '../../workspace/workspace-api.js';
import { Stamps, realPath, sizeAt } from './disk.js';

const MAX_SOURCE_BYTES = 8 << 20;
const DECLARATION_FILE = /\.(?:d\.[cm]?ts|pyi)$/;

export interface Selection {
  patterns: string[];
  ignore?: string[];
}

export interface Contents extends PackageContents {
  /** Set for a package that a link or a local path leads to, and that no package manager has put there. */
  isLinked?: boolean;
}

/** The files of one installation of a library, with those of the packages that it passes on. */
export class LibraryFiles {
  readonly stamps = new Stamps();
  /** The files that belong to the workspace, as those of a linked package do, and whether each was ignored. */
  private readonly wasIgnored = new Map<string, boolean>();

  constructor(private readonly workspace: Pick<Workspace, 'locate' | 'roots'>) {}

  /** Whether to list or load anything again would give something else. */
  haveChanged(): boolean {
    if (this.stamps.haveChanged()) return true;
    const isIgnored = this.wasIgnored.size > 0 && this.ignoreTest();
    return isIgnored && [...this.wasIgnored].some(([place, was]) => isIgnored(place) !== was);
  }

  async under(folder: string, { patterns, ignore = [] }: Selection): Promise<string[]> {
    this.stamps.add(folder);
    const paths = await glob(patterns, {
      cwd: folder,
      ignore: ['**/node_modules/**', ...ignore],
      followSymbolicLinks: false,
      suppressErrors: true,
    });
    for (const each of new Set(paths.map(folderOf).flatMap(foldersUpFrom))) this.stamps.add(join(folder, each));
    return paths.sort();
  }

  /**
   * Files on disk, by their paths in a view. Stamps stand in for hashes, so only the files that matter are ever read.
   * `store` is the folder that the package manager installs into, such as `site-packages`.
   */
  contentsOf(
    places: ReadonlyMap<string, string>,
    store: string | undefined,
    manifests?: ReadonlyMap<string, string>,
  ): Contents {
    const mayBeShown = this.showableTest(store);
    const files = [...places]
      .map(([path, place]) => ({ path, place, stamp: this.stamps.add(place) }))
      .filter(({ place }) => sizeAt(place) <= MAX_SOURCE_BYTES && mayBeShown(place))
      .map(({ path, stamp }) => ({ path, hash: createHash('sha1').update(stamp).digest('hex') }));
    const placeOf = (path: string) => places.get(path) ?? '';
    return {
      files,
      manifests,
      isLinked: store === undefined,
      read: (path) => readFileSync(placeOf(path)),
      hasChanged: (path) => this.stamps.hasChanged(placeOf(path)),
    };
  }

  /** Of the files that the workspace ignores, only declarations and what is really installed, not linked, may be. */
  private showableTest(store: string | undefined): (place: string) => boolean {
    const [realStore, isIgnored] = [store && realPathOf(store), this.ignoreTest()];
    return (place) => {
      if (DECLARATION_FILE.test(place)) return true;
      if (realStore && pathWithin(realStore, realPath(place)) !== undefined) return true;
      const isHidden = isIgnored(place);
      if (isHidden !== undefined) this.wasIgnored.set(place, isHidden);
      return !isHidden;
    };
  }

  /** Undefined for a file that is neither in a root nor in the rest of its checkout. */
  private ignoreTest(): (place: string) => boolean | undefined {
    const isIgnoredOutside = outsideIgnoreTest(this.workspace.roots);
    return (place) => {
      const { kind } = this.workspace.locate(place);
      return kind === 'outside' ? isIgnoredOutside(realPath(place)) : kind === 'ignored';
    };
  }
}
