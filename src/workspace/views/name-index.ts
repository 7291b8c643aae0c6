import { findNameKey, nameKeysOf } from '../../facts/file-facts.js';
import { ROLE_MASK, nameKey, type NameRole } from '../../facts/names.js';
import type { StoredFile } from '../parsing/stored-file.js';

// A posting is two words: the number of the next one in its bucket, and an entry.
// From its low bits up, an entry holds the roles, the top of the name's key and the file's slot.
const CHECK_SHIFT = 3;
const SLOT_SHIFT = 10;
const CHECK_MASK = (1 << SLOT_SHIFT) - 1 - ROLE_MASK;
const checkOf = (key: number): number => (key >>> (32 - SLOT_SHIFT)) & CHECK_MASK;

/** Postings lie in chunks, so that growing copies nothing and wastes little. */
const CHUNK_SHIFT = 12;
const CHUNK_MASK = (1 << CHUNK_SHIFT) - 1;
const BUCKETS_PER_FILE = 16;
const MIN_BUCKETS = 1024;
const MAX_BUCKETS = 1 << 22;
/** What a replaced file retains beside its facts. */
const RETIRED_FILE_BYTES = 1024;

let lastId = 0;

/**
 * Which files use a name. It only grows, so successive views can share it, each passing over the files that are
 * not its own. Once it `needsRebuild`, the next view starts a new one.
 */
export class NameIndex {
  private readonly id = ++lastId;
  private readonly heads: Uint32Array;
  private readonly chunks: Uint32Array[] = [];
  private readonly slots: StoredFile[] = [];
  /** Posting 0 ends every chain. */
  private postings = 1;
  private addedBytes = 0;
  private retiredBytes = 0;

  constructor(private readonly expectedFiles: number) {
    const wanted = Math.min(Math.max(expectedFiles * BUCKETS_PER_FILE, MIN_BUCKETS), MAX_BUCKETS);
    this.heads = new Uint32Array(2 ** Math.ceil(Math.log2(wanted)));
  }

  get bytes(): number {
    const tables = this.heads.byteLength + this.chunks.length * (8 << CHUNK_SHIFT) + 8 * this.slots.length;
    return tables + this.retiredBytes;
  }

  needsRebuild(files: number): boolean {
    return this.retiredBytes > this.addedBytes / 16 + (128 << 10) || files > 4 * this.expectedFiles + 256;
  }

  /** Notes that later views do without a file. */
  retire(file: StoredFile): void {
    this.retiredBytes += RETIRED_FILE_BYTES + (file.packed?.length ?? 0);
  }

  add(file: StoredFile): void {
    if (!file.packed || file.indexedIn === this.id) return;
    file.indexedIn = this.id;
    this.addedBytes += file.packed.length;
    const { heads } = this;
    const slot = (this.slots.push(file) - 1) << SLOT_SHIFT;
    for (const key of nameKeysOf(file.packed)) {
      const posting = this.postings++;
      const chunk = (this.chunks[posting >>> CHUNK_SHIFT] ??= new Uint32Array(2 << CHUNK_SHIFT));
      const bucket = (key >>> CHECK_SHIFT) & (heads.length - 1);
      chunk[2 * (posting & CHUNK_MASK)] = heads[bucket] ?? 0;
      chunk[2 * (posting & CHUNK_MASK) + 1] = slot | checkOf(key) | (key & ROLE_MASK);
      heads[bucket] = posting;
    }
  }

  /** The sorted paths of the wanted files that use a name in a role. */
  pathsUsing(name: string, role: NameRole, isWanted: (file: StoredFile) => boolean): string[] {
    const key = nameKey(name);
    const [mask, expected] = [CHECK_MASK | role, checkOf(key) | role];
    const paths = new Set<string>();
    for (let posting = this.heads[(key >>> CHECK_SHIFT) & (this.heads.length - 1)] ?? 0; posting !== 0;) {
      const chunk = this.chunks[posting >>> CHUNK_SHIFT];
      const entry = chunk?.[2 * (posting & CHUNK_MASK) + 1] ?? 0;
      posting = chunk?.[2 * (posting & CHUNK_MASK)] ?? 0;
      const file = (entry & mask) === expected ? this.slots[entry >>> SLOT_SHIFT] : undefined;
      if (file && isWanted(file) && usesKey(file, key, role)) paths.add(file.path);
    }
    return [...paths].sort();
  }
}

export function usesKey({ packed }: StoredFile, key: number, role: NameRole): boolean {
  if (!packed) return false;
  const keys = nameKeysOf(packed);
  const found = keys[findNameKey(keys, key)];
  return found !== undefined && (found & role) === role;
}
