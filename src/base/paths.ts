// Paths in a view are root-relative with `/` on every platform. The root folder is ''.
import { posix } from 'node:path';

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The extension, or the whole of a name that has none: `.json`, `.env`, `Makefile`. */
export const fileTypeOf = (path: string): string => posix.extname(path) || fileNameOf(path);

/** A path from a folder that it is inside. */
export const relativeTo = (folder: string, path: string): string => (folder ? path.slice(folder.length + 1) : path);

/** Joins and normalises. A result that leaves the root starts with `..`, and so names no file. */
export function joinPath(...parts: string[]): string {
  const path = posix.join(...parts.filter((part) => part !== ''));
  return path === '.' || path === './' ? '' : path.replace(/\/$/, '');
}

/** The folder and every folder above it, nearest first, ending with the root. */
export function foldersUpFrom(folder: string): string[] {
  const folders = [folder];
  for (let current = folder; current !== '';) folders.push((current = folderOf(current)));
  return folders;
}

export const isInside = (path: string, folder: string): boolean =>
  folder === '' || path === folder || path.startsWith(`${folder}/`);

export const byPath = (a: { path: string }, b: { path: string }): number => (a.path < b.path ? -1 : 1);
