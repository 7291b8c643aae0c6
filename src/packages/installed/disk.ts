// Reading installed libraries. Anything may be missing or unreadable, which is the same as empty.
import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { delimiter, join, sep } from 'node:path';
import { decode } from '../../base/decode.js';
import { attempt } from '../../base/errors.js';
import { ancestry } from '../../workspace/ancestry.js';
import { realPathOf } from '../../workspace/disk/roots.js';

const MAX_FILE_BYTES = 64 << 20;

/** While `Stamps.record` runs, all the paths that are looked at. */
let lookedAt: Set<string> | undefined;

function statsAt(path: string): Stats | undefined {
  lookedAt?.add(path);
  return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

export const isFile = (path: string): boolean => statsAt(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => statsAt(path)?.isDirectory() ?? false;
export const sizeAt = (path: string): number => statsAt(path)?.size ?? Infinity;
export const realPath = (path: string): string => realPathOf(path) ?? path;
export const namesIn = (folder: string): string[] =>
  (statsAt(folder) && attempt(() => readdirSync(folder).sort())) ?? [];
export const pathsIn = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));
export const foldersIn = (folder: string): string[] =>
  (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name))
    .sort();

/** An absolute path for the readers of manifests, which take `/` on every platform. */
export const slashed = (path: string): string => path.replaceAll(sep, '/');

export function textAt(path: string): string {
  const stats = statsAt(path);
  return (stats?.isFile() && stats.size <= MAX_FILE_BYTES && attempt(() => decode(readFileSync(path)))) || '';
}

/** Differs whenever the file or the folder's list of names does. */
export function stampAt(path: string): string {
  const stats = statsAt(path);
  return `${path} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}

/** The stamps of files and folders as they were when first read. A version says nothing about a patch. */
export class Stamps {
  private readonly byPath = new Map<string, string>();

  /** Gives the present stamp. The path need not exist. */
  add(path: string): string {
    const stamp = stampAt(path);
    if (!this.byPath.has(path)) this.byPath.set(path, stamp);
    return stamp;
  }

  /** Adds all that a search looks at. Of a path that is missing, the first missing folder is enough. */
  record<T>(search: () => T): T {
    const paths = (lookedAt = new Set<string>());
    try {
      return search();
    } finally {
      lookedAt = undefined;
      for (const path of paths)
        if (!this.byPath.has(path)) this.add(ancestry(path).findLast((above) => !statsAt(above)) ?? path);
    }
  }

  hasChanged(path: string): boolean {
    return stampAt(path) !== this.byPath.get(path);
  }

  haveChanged(): boolean {
    return [...this.byPath].some(([path, stamp]) => stampAt(path) !== stamp);
  }
}

export const placesIn = (folder: string, paths: readonly string[]): Map<string, string> =>
  new Map(paths.map((path) => [path, join(folder, path)]));

/** The real paths of the programs of this name on the `PATH`. */
export function programsNamed(name: string): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return folders
    .map((folder) => join(folder, file))
    .filter(isFile)
    .map(realPath);
}

/** The folders that these environment variables name. */
export const foldersFromEnv = (...names: string[]): string[] => names.flatMap((name) => process.env[name] || []);

export const newestFirst = (names: readonly string[]): string[] =>
  names.toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }));
