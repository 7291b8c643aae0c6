import { closeSync, constants, fstatSync, lstatSync, openSync, readSync, statSync, type Stats } from 'node:fs';
import { decode } from '../../base/decode.js';
import { attempt, isMissing } from '../../base/errors.js';

/** What tells, without reading it, that a file or folder is unchanged. */
export interface Stamp {
  size: number;
  mtimeMs: number;
  ctimeMs: number;
  ino: number;
}

export const SNIFFED_BYTES = 8192;
const FIRST_READ_BYTES = 32 << 10;
const FINE_TICK_MS = 50;
/** FAT keeps times to two seconds, so it may date a change this much too early. */
export const COARSE_TICK_MS = 2100;
const MAX_SMALL_TEXT_BYTES = 4 << 20;
// Not blocking, in case a FIFO has taken the file's place. Windows has neither of the last two flags.
const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
const scratch = Buffer.allocUnsafeSlow(128 << 10);

/**
 * Take it before reading. It is undefined for something changed within the present tick of the file system's clock,
 * since a second change in that tick would leave the same stamp.
 */
export function stampOf({ size, mtimeMs, ctimeMs, ino }: Stats): Stamp | undefined {
  const now = Date.now();
  const isRacy = (time: number) => Math.abs(now - time) < (time % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS);
  return isRacy(mtimeMs) || isRacy(ctimeMs) ? undefined : { size, mtimeMs, ctimeMs, ino };
}

export function matches(stamp: Stamp | undefined, stats: Stats | undefined): boolean {
  if (!stamp || !stats) return false;
  const { size, mtimeMs, ctimeMs, ino } = stamp;
  return stats.ctimeMs === ctimeMs && stats.mtimeMs === mtimeMs && stats.size === size && stats.ino === ino;
}

export const statsOf = (path: string): Stats | undefined => attempt(() => lstatSync(path, { throwIfNoEntry: false }));

/** A link to a folder counts. */
export const isFolder = (path: string): boolean =>
  attempt(() => statSync(path, { throwIfNoEntry: false }))?.isDirectory() ?? false;

/** False only for what is known to be missing, and not for what lies in a folder that cannot be read. */
export function mayExist(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    return !isMissing(error);
  }
}

export interface Reading {
  stats: Stats;
  stamp: Stamp | undefined;
  /** Valid only until the next read. Undefined for what is unwanted, too large or not a regular file. */
  bytes: Buffer | undefined;
}

/** Reads a file without following a link, unless `isUnwanted` holds for its start. Throws what the system throws. */
export function readFile(path: string, maxBytes: number, isUnwanted?: (start: Buffer) => boolean): Reading {
  const descriptor = openSync(path, READ_FLAGS);
  try {
    const stats = fstatSync(descriptor);
    const stamp = stampOf(stats);
    if (!stats.isFile() || stats.size > maxBytes) return { stats, stamp, bytes: undefined };
    const buffer = stats.size <= scratch.length ? scratch : Buffer.allocUnsafeSlow(stats.size);
    let length = isUnwanted ? readSync(descriptor, buffer, 0, Math.min(stats.size, FIRST_READ_BYTES), 0) : 0;
    if (isUnwanted?.(buffer.subarray(0, Math.min(length, SNIFFED_BYTES)))) return { stats, stamp, bytes: undefined };
    for (let got = 1; got > 0 && length < stats.size; length += got)
      got = readSync(descriptor, buffer, length, stats.size - length, length);
    return { stats, stamp, bytes: buffer.subarray(0, length) };
  } finally {
    closeSync(descriptor);
  }
}

/** The text of a small file, such as an ignore file; empty if there is none to read. */
export function textOf(path: string): string {
  const bytes = attempt(() => readFile(path, MAX_SMALL_TEXT_BYTES).bytes);
  return bytes ? decode(bytes) : '';
}

/** Tells whether a file, which need not exist, may have changed since the last call. */
export class ChangeProbe {
  private stamp: Stamp | 'missing' | undefined;

  constructor(readonly path: string) {}

  hasChanged(): boolean {
    const stats = statsOf(this.path);
    if (this.stamp === 'missing' ? !stats : matches(this.stamp, stats)) return false;
    this.stamp = stats ? stampOf(stats) : 'missing';
    return true;
  }
}

/** The files and folders that some result was read from. */
export class ChangeProbes {
  private readonly probes: ChangeProbe[] = [];

  /** Call it before reading. The path need not exist. */
  add(path: string): void {
    const probe = new ChangeProbe(path);
    probe.hasChanged();
    this.probes.push(probe);
  }

  haveChanged(): boolean {
    return this.probes.some((probe) => probe.hasChanged());
  }
}
