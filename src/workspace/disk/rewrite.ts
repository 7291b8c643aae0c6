// Changes several files together. Each new text is written beside its file first, and then all take their places.
// A kill leaves every file whole, old or new. A failure puts the old ones back, which needs no room on the disk.
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  linkSync,
  copyFileSync,
  renameSync,
  rmSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { attempt, codeOf, messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { contentHash } from '../content-hash.js';
import { readFile, statsOf } from './read.js';
import { draftBeside } from './replace-file.js';

export interface Rewrite {
  /** What messages call it. */
  name: string;
  absolute: string;
  /** The same as `absolute`, unless it moves. */
  newAbsolute: string;
  /** The `contentHash` that it must still have. */
  hash: string;
  bytes: Uint8Array;
}

interface Step extends Rewrite {
  draft: string;
  backup: string;
}

/** Throws a `Refusal` that names the file and the cause. */
export function rewriteFiles(rewrites: readonly Rewrite[]): void {
  const steps = rewrites.map((each) => ({
    ...each,
    draft: draftBeside(each.absolute),
    backup: draftBeside(each.absolute),
  }));
  const begun: Step[] = [];
  let current: Step | undefined;
  let unrestored: Step[] = [];
  try {
    for (current of steps) prepare(current, requireUnchanged(current));
    // Writing the drafts took time.
    for (current of steps) requireUnchanged(current);
    for (current of steps) {
      renameSync(current.draft, current.absolute);
      begun.push(current);
      if (current.newAbsolute !== current.absolute) renameSync(current.absolute, current.newAbsolute);
    }
  } catch (error) {
    unrestored = begun.filter((step) => !attempt(() => restore(step)));
    const cause =
      error instanceof Refusal
        ? error.message
        : `${current?.name} could not be written (${codeOf(error) ?? messageOf(error)}).`;
    const kept = unrestored.map(({ name, backup }) => `${name} could not be put back; its old text is in ${backup}.`);
    throw new Refusal([cause, ...(kept.length ? kept : ['No file was changed.'])].join(' '));
  } finally {
    for (const step of steps) {
      for (const path of unrestored.includes(step) ? [] : [step.draft, step.backup])
        attempt(() => rmSync(path, { force: true }));
    }
  }
}

function requireUnchanged({ name, absolute, newAbsolute, hash }: Step): Stats {
  const reading = attempt(() => readFile(absolute, Infinity));
  if (!reading?.bytes || contentHash(reading.bytes) !== hash)
    throw new Refusal(`${name} has changed meanwhile. Ask again.`);
  // Where names ignore case, the new path may be the file itself.
  const occupant = statsOf(newAbsolute);
  if (occupant && occupant.ino !== reading.stats.ino)
    throw new Refusal(`${name} cannot be moved, since ${newAbsolute} exists.`);
  return reading.stats;
}

function prepare({ absolute, draft, backup, bytes }: Step, { mode, uid, gid }: Stats): void {
  // Replacing a file needs no right to write it, so a read-only one has to be refused here.
  accessSync(absolute, constants.W_OK);
  writeFileSync(draft, bytes, { flag: 'wx', mode, flush: true });
  attempt(() => chownSync(draft, uid, gid));
  chmodSync(draft, mode);
  try {
    linkSync(absolute, backup);
  } catch {
    // Not every file system has hard links.
    copyFileSync(absolute, backup);
  }
}

function restore({ absolute, newAbsolute, backup }: Step): true {
  if (!statsOf(absolute)) renameSync(newAbsolute, absolute);
  renameSync(backup, absolute);
  return true;
}
