// Reading installed libraries. Anything may be missing or unreadable, which is the same as empty.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { delimiter, join } from 'node:path';
import glob from 'fast-glob';
import { decode } from '../workspace/decode.js';
import { attempt } from '../workspace/errors.js';
import type { Sources } from './model.js';

const MAX_FILE_BYTES = 64 << 20;
const MAX_SOURCE_BYTES = 8 << 20;

const statsAt = (path: string): Stats | undefined => attempt(() => statSync(path, { throwIfNoEntry: false }));

export const isFile = (path: string): boolean => statsAt(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => statsAt(path)?.isDirectory() ?? false;
export const realPath = (path: string): string => attempt(() => realpathSync.native(path)) ?? path;
export const namesIn = (folder: string): string[] => attempt(() => readdirSync(folder).sort()) ?? [];
export const pathsIn = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));

export function textAt(path: string): string {
  const stats = statsAt(path);
  return (stats?.isFile() && stats.size <= MAX_FILE_BYTES && attempt(() => decode(readFileSync(path)))) || '';
}

/** Differs whenever the file or the folder's list of names does. */
export function stampAt(path: string): string {
  const stats = statsAt(path);
  return `${path} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}

const digest = (text: string): string => createHash('sha1').update(text).digest('hex');

export interface Selection {
  patterns: string[];
  ignore?: string[];
}

const globOptions = (cwd: string, { ignore = [] }: Selection) => ({
  cwd,
  ignore: ['**/node_modules/**', ...ignore],
  followSymbolicLinks: false,
  suppressErrors: true,
});

export const filesUnder = async (folder: string, selection: Selection): Promise<string[]> =>
  (await glob(selection.patterns, globOptions(folder, selection))).sort();

/** The stamp of a library that is edited in place, whose version says nothing about its contents. */
export function stampOfFiles(folder: string, selection: Selection): string {
  const paths = glob.sync(selection.patterns, globOptions(folder, selection)).sort();
  return `${folder} ${digest(paths.map((path) => stampAt(join(folder, path))).join('\n'))}`;
}

/** Files on disk, by their paths in a view. Stamps stand in for hashes, so only the files that matter are ever read. */
export function contentsOf(
  places: ReadonlyMap<string, string>,
  manifests?: ReadonlyMap<string, string>,
): Awaited<ReturnType<Sources['load']>> {
  const files = [...places]
    .filter(([, place]) => (statsAt(place)?.size ?? Infinity) <= MAX_SOURCE_BYTES)
    .map(([path, place]) => ({ path, hash: digest(stampAt(place)) }));
  return { files, manifests, read: (path) => readFileSync(places.get(path) ?? '') };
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

/** The first group of each match. */
export const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, first = '']) => first);

export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}
