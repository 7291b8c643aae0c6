// What git's index says about a checkout: its submodules, and the files that it keeps off the disk.
import type { Stats } from 'node:fs';
import { join } from 'node:path';
import { folderOf, foldersUpFrom } from '../../base/paths.js';
import { statsOf, textOf } from '../disk/read.js';
import { joinPath, pathWithin } from '../disk/roots.js';
import { gitText } from '../git.js';
import type { WorkspaceRepository } from '../workspace-api.js';
import { kindOfMode, type TreeEntry } from './git-objects.js';

export interface IndexEntry extends TreeEntry {
  /** Git does not expect it on the disk, as in a sparse checkout. */
  skipsWorktree: boolean;
  /** What the file on the disk had when git last found it to be this entry. */
  seen?: { size: number; seconds: number } | undefined;
}

/** A path, and after it the lines that `--debug` adds. */
const DATED_ENTRY =
  /(\S) (\d+) (\w+) \d\t([^\0]+)\0(?: {2}ctime.*\n {2}mtime: (\d+).*\n(?: {2}[du].*\n)* {2}size: (\d+).*\n)?/g;

/** Whether git would take a file to be its entry in the index without reading it. */
export const isAsIndexed = ({ seen }: IndexEntry, stats: Stats | undefined): boolean =>
  !!seen &&
  !!stats &&
  stats.size === seen.size &&
  Math.floor(Math.max(stats.mtimeMs, stats.ctimeMs) / 1000) === seen.seconds;

/** The entries in and below a folder, by their paths from it. `pathspecs` narrow them. `writtenMs` is the index's own time. */
export async function indexOf(
  folder: string,
  pathspecs: readonly string[] = [],
  writtenMs = 0,
): Promise<Map<string, IndexEntry>> {
  const entries = new Map<string, IndexEntry>();
  const output = await gitText(folder, ['ls-files', '-z', '-t', '--stage', '--debug', '--', ...pathspecs]);
  for (const [, tag, mode = '', hash = '', path = '', seconds, size] of output.matchAll(DATED_ENTRY)) {
    const kind = kindOfMode(mode);
    // A file may have changed again within the second in which the index was written.
    const seen =
      Number(seconds) < Math.floor(writtenMs / 1000) ? { size: Number(size), seconds: Number(seconds) } : undefined;
    if (kind) entries.set(path, { kind, path, hash, skipsWorktree: tag === 'S', seen });
  }
  return entries;
}

/** Tests whether a path lies outside a sparse checkout's cone. The index cannot say so of a file that it no longer has. */
export async function outsideConeTest({ absolute, checkout }: WorkspaceRepository): Promise<(path: string) => boolean> {
  const patternFile = join(checkout.gitDir, 'info', 'sparse-checkout');
  if (!statsOf(patternFile)) return () => false;
  const isSparse = await gitText(absolute, ['config', '--bool', 'core.sparseCheckout'], { mayFindNothing: true });
  if (isSparse.trim() !== 'true') return () => false;
  // `!/a/*/` hides the folders in `a`, and `/a/b/` brings one of them back.
  const patterns = new Set(textOf(patternFile).replace(/\\(.)/g, '$1').split(/\r?\n/));
  const isHidden = (folder: string) =>
    folder !== '' && patterns.has(`!/${joinPath(folderOf(folder), '*')}/`) && !patterns.has(`/${folder}/`);
  const within = pathWithin(checkout.top, absolute) ?? '';
  return (path) => foldersUpFrom(folderOf(joinPath(within, path))).some(isHidden);
}
