import { randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, messageOf } from '../../base/errors.js';
import { DRAFT_SUFFIX } from '../disk/replace-file.js';
import { EXTRACTOR_VERSION } from '../versions.js';
import type { Log } from '../workspace-api.js';
import { PackFile, packKeyOf, writePack, type PackEntry } from './pack-file.js';

const MAX_CACHE_BYTES = 1 << 30;
const PACK_BYTES = 8 << 20;
const SMALL_PACK_BYTES = 1 << 20;
const MAX_SMALL_PACKS = 16;
const RELEASE_AFTER_MS = 5000;
const ABANDONED_AFTER_MS = 3_600_000;
const UNUSED_AFTER_MS = 30 * 86_400_000;

/**
 * Packed facts on disk, by key. Servers share it without locks, since each only adds and removes whole packs.
 * Whatever goes wrong with it is a miss.
 */
export class FactCache {
  private readonly folder: string;
  /** While in use, with the last to give a hit first. */
  private packs: PackFile[] | undefined;
  private readonly unwritten = new Map<string, Uint8Array>();
  private unwrittenBytes = 0;
  private timer: NodeJS.Timeout | undefined;
  private hasWarned = false;

  constructor(
    cacheDir: string,
    private readonly log: Log,
    private readonly maxBytes = MAX_CACHE_BYTES,
  ) {
    this.folder = join(cacheDir, 'facts-1');
  }

  get isEmpty(): boolean {
    return this.open().length === 0;
  }

  get(key: string): Uint8Array | undefined {
    const unwritten = this.unwritten.get(key);
    if (unwritten || this.isEmpty) return unwritten;
    const packs = this.open();
    const packKey = packKeyOf(key);
    for (const pack of packs) {
      const packed = pack.get(packKey);
      if (!packed) continue;
      if (!pack.wasUsed) attempt(() => utimesSync(pack.path, new Date(), new Date()));
      pack.wasUsed = true;
      if (pack !== packs[0]) packs.unshift(...packs.splice(packs.indexOf(pack), 1));
      return packed;
    }
    return undefined;
  }

  put(key: string, packed: Uint8Array): void {
    this.unwritten.set(key, packed);
    this.unwrittenBytes += packed.length;
    if (this.unwrittenBytes >= PACK_BYTES) this.flush();
    this.releaseLater();
  }

  /** Writes what is new and lets go of all files and memory. The next use opens the cache again. */
  release(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const packs = this.packs ?? [];
    this.packs = undefined;
    for (const pack of packs) pack.close();
    const damaged = packs.filter(({ isDamaged }) => isDamaged).map(({ path }) => path);
    if (damaged.length > 0) this.tolerate(() => this.merge(damaged));
    this.flush();
  }

  private open(): PackFile[] {
    this.releaseLater();
    return (this.packs ??= this.paths().flatMap((path) => (this.isCurrent(path) && PackFile.open(path)) || []));
  }

  private releaseLater(): void {
    this.timer ??= setTimeout(() => this.release(), RELEASE_AFTER_MS).unref();
  }

  private flush(): void {
    if (this.unwritten.size === 0) return;
    const entries = [...this.unwritten].map(([key, packed]): PackEntry => [packKeyOf(key), packed]);
    this.unwritten.clear();
    this.unwrittenBytes = 0;
    this.tolerate(() => {
      this.write(entries);
      this.tidy();
    });
  }

  private write(entries: readonly PackEntry[]): void {
    if (entries.length === 0) return;
    mkdirSync(this.folder, { recursive: true });
    const path = join(this.folder, `${EXTRACTOR_VERSION}-${randomUUID()}.pack`);
    writePack(path, entries);
    const pack = this.packs && PackFile.open(path);
    if (pack) this.packs?.push(pack);
  }

  /** Removes the least recently used packs, of any version, that are over the limit, and joins small ones. */
  private tidy(): void {
    const files = this.paths().flatMap((path) => {
      const stats = attempt(() => lstatSync(path));
      return stats?.isFile() ? [{ path, size: stats.size, age: Date.now() - stats.mtimeMs }] : [];
    });
    const small: string[] = [];
    let total = 0;
    for (const { path, size, age } of files.sort((a, b) => a.age - b.age)) {
      const isDraft = path.endsWith(DRAFT_SUFFIX);
      if (isDraft ? age > ABANDONED_AFTER_MS : (total += size) > this.maxBytes || age > UNUSED_AFTER_MS) remove(path);
      else if (size < SMALL_PACK_BYTES && this.isCurrent(path)) small.push(path);
    }
    if (small.length > MAX_SMALL_PACKS) this.merge(small);
  }

  private merge(paths: readonly string[]): void {
    const entries = new Map<string, PackEntry>();
    for (const path of paths) {
      const pack = PackFile.open(path);
      for (const entry of pack?.entries() ?? []) entries.set(entry[0].join(), entry);
      pack?.close();
    }
    this.write([...entries.values()]);
    paths.forEach(remove);
  }

  private paths(): string[] {
    const names = attempt(() => readdirSync(this.folder)) ?? [];
    return names
      .filter((name) => name.endsWith('.pack') || name.endsWith(DRAFT_SUFFIX))
      .map((name) => join(this.folder, name));
  }

  private isCurrent(path: string): boolean {
    return path.endsWith('.pack') && path.startsWith(`${EXTRACTOR_VERSION}-`, this.folder.length + 1);
  }

  private tolerate(change: () => void): void {
    try {
      change();
    } catch (error) {
      if (!this.hasWarned) this.log.warn({ folder: this.folder, cause: messageOf(error) }, 'The cache is not writable');
      this.hasWarned = true;
    }
  }
}

const remove = (path: string): void => attempt(() => rmSync(path, { force: true }));
