import type { Dirent } from 'node:fs';
import glob from 'fast-glob';
import type { Folder } from './folder.js';
import type { Pacer } from './pacer.js';

/** Each call of fast-glob compiles its pattern, which costs more than visiting fewer folders than this. */
const WORTH_A_GLOB = 4;

/**
 * Visits folders and, below each, the children that `visit` returns. fast-glob reads no ignore files, so it is
 * pruned by way of the listings that it is given.
 */
export async function walk(
  folders: Iterable<Folder>,
  visit: (folder: Folder) => Dirent[],
  pacer: Pacer,
): Promise<void> {
  const due = new Map(Array.from(folders, (folder) => [folder.absolute, folder]));
  let start: { path: string; below: Dirent[] } | undefined;

  function readdirSync(path: string, options: { withFileTypes: true }): Dirent[];
  function readdirSync(path: string): string[];
  function readdirSync(path: string): Dirent[] | string[] {
    if (path === start?.path) return start.below;
    const folder = due.get(path);
    return folder && !pacer.isDue ? enter(folder) : [];
  }

  function enter(folder: Folder): Dirent[] {
    due.delete(folder.absolute);
    const dirents = folder.isRemoved ? [] : visit(folder);
    for (const { name } of dirents) {
      const child = folder.children.get(name);
      if (child) due.set(child.absolute, child);
    }
    return dirents;
  }

  // A folder that is not visited here stays pending, and a later round of this loop visits it.
  for (const folder of due.values()) {
    if (pacer.isDue) await pacer.pause();
    const below = enter(folder);
    if (below.length < WORTH_A_GLOB) continue;
    start = { path: folder.absolute, below };
    glob.sync('**', { cwd: folder.absolute, dot: true, followSymbolicLinks: false, fs: { readdirSync } });
  }
}
