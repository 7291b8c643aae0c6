import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { statsOf, textOf } from '../../workspace/disk/read.js';
import { checkoutAround } from '../../workspace/disk/repository.js';
import { realPathOf } from '../../workspace/disk/roots.js';
import { originIn } from './origin.js';

/** The checkout that a folder lies in, as the disk shows it now. Reading it starts no program. */
export interface Home {
  /** The top of its checkout, to which anchors are relative; without git, the folder itself. */
  top: string;
  /** The same for all worktrees of a repository. */
  path: string;
  gitDir: string | undefined;
  /** The address of `origin`, without credentials. */
  remote: string | undefined;
  marks: Marks;
}

/** What stays the same when a checkout is moved, and differs for another that takes its path. Nothing is written there. */
export interface Marks {
  inode: number;
  /** Some file systems do not say. */
  folderCreatedMs?: number | undefined;
  /** None without git. */
  repositoryCreatedMs?: number | undefined;
}

export function homeOf(folder: string): Home {
  const checkout = checkoutAround(folder);
  // A repository of dotfiles does not make one project of everything under the home folder.
  if (!checkout || (checkout.top !== folder && checkout.top === realPathOf(homedir())))
    return { top: folder, path: folder, gitDir: undefined, remote: undefined, marks: folderMarks(folder) };
  const { top, gitDir, commonDir } = checkout;
  const path = gitDir === commonDir ? top : basename(commonDir) === '.git' ? dirname(commonDir) : commonDir;
  // Git writes this file once, and a backup keeps its time.
  const repositoryCreatedMs = statsOf(join(commonDir, 'description'))?.mtimeMs ?? creationTimeOf(commonDir) ?? 0;
  const remote = originIn(textOf(join(commonDir, 'config')));
  return { top, path, gitDir, remote, marks: { ...folderMarks(path), repositoryCreatedMs } };
}

export const folderMarks = (folder: string): Marks => ({
  inode: statsOf(folder)?.ino ?? 0,
  folderCreatedMs: creationTimeOf(folder),
});

/** Where the system keeps no such time, Node gives zero or the time of the last change, for the folders above too. */
export function creationTimeOf(path: string): number | undefined {
  const own = statsOf(path);
  for (let at = path, stats = own; own && stats?.dev === own.dev; stats = statsOf((at = dirname(at)))) {
    if (stats.birthtimeMs !== stats.ctimeMs) return own.birthtimeMs || undefined;
    if (dirname(at) === at) break;
  }
  return undefined;
}

/** Empty without git, and while no branch is checked out. */
export const branchOf = (home: Home | undefined): string =>
  (home?.gitDir && /^ref: (.*)/.exec(textOf(join(home.gitDir, 'HEAD')))?.[1]) || '';

export const isSparse = (gitDir: string | undefined): boolean =>
  gitDir !== undefined && statsOf(join(gitDir, 'info', 'sparse-checkout')) !== undefined;
