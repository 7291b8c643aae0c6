// A pack is written once and never changed. In 32-bit words of the machine's byte order, it holds:
// a header (magic, entry count, checksum of the table), a table sorted by key, and then the entries' bytes.
// A row of the table is a key of four words, and the offset, length and checksum of its bytes.
import { hash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, writevSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { attempt } from '../../base/errors.js';
import { replaceFile } from '../disk/replace-file.js';

const MAGIC = 0x4c470001;
const HEADER_BYTES = 12;
const KEY_WORDS = 4;
const ROW_WORDS = KEY_WORDS + 3;

export type PackKey = Uint32Array;
export type PackEntry = readonly [key: PackKey, bytes: Uint8Array];

export function packKeyOf(text: string): PackKey {
  const digest = hash('sha1', text, 'buffer');
  return new Uint32Array(KEY_WORDS).map((_, word) => digest.readUInt32LE(4 * word));
}

/** The pack appears whole or not at all. */
export function writePack(path: string, entries: readonly PackEntry[]): void {
  const sorted = entries.toSorted(([a], [b]) => (a[0] ?? 0) - (b[0] ?? 0));
  const table = new Uint32Array(sorted.length * ROW_WORDS);
  let offset = HEADER_BYTES + table.byteLength;
  sorted.forEach(([key, bytes], row) => {
    table.set([...key, offset, bytes.length, crc32(bytes)], row * ROW_WORDS);
    offset += bytes.length;
  });
  const header = Uint32Array.of(MAGIC, sorted.length, crc32(table));
  const parts = [header, table, ...sorted.map(([, bytes]) => bytes)];
  replaceFile(path, (draft) => {
    const descriptor = openSync(draft, 'wx', 0o600);
    try {
      if (writevSync(descriptor, parts) !== offset) throw new Error('The disk is full.');
    } finally {
      closeSync(descriptor);
    }
  });
}

export class PackFile {
  isDamaged = false;
  wasUsed = false;
  private readonly table: Uint32Array;

  private constructor(
    readonly path: string,
    private readonly descriptor: number,
  ) {
    const table = attempt(() => this.readTable());
    this.table = table ?? new Uint32Array();
    this.isDamaged = !table;
  }

  static open(path: string): PackFile | undefined {
    return attempt(() => new PackFile(path, openSync(path, 'r')));
  }

  get(key: PackKey): Uint8Array | undefined {
    const { table } = this;
    const first = key[0] ?? 0;
    let row = 0;
    for (let high = table.length / ROW_WORDS; row < high;) {
      const middle = (row + high) >>> 1;
      if ((table[middle * ROW_WORDS] ?? 0) < first) row = middle + 1;
      else high = middle;
    }
    for (let at = row * ROW_WORDS; table[at] === first; at += ROW_WORDS)
      if (key.every((word, i) => table[at + i] === word)) return this.bytesAt(at);
    return undefined;
  }

  /** Those that are undamaged. */
  *entries(): Iterable<PackEntry> {
    for (let at = 0; at < this.table.length; at += ROW_WORDS) {
      const bytes = this.bytesAt(at);
      if (bytes) yield [this.table.slice(at, at + KEY_WORDS), bytes];
    }
  }

  close(): void {
    attempt(() => closeSync(this.descriptor));
  }

  private readTable(): Uint32Array | undefined {
    const [magic, rows = 0, checksum] = new Uint32Array(this.read(0, HEADER_BYTES).buffer);
    const length = 4 * ROW_WORDS * rows;
    if (magic !== MAGIC || length > fstatSync(this.descriptor).size) return undefined;
    const bytes = this.read(HEADER_BYTES, length);
    return crc32(bytes) === checksum ? new Uint32Array(bytes.buffer) : undefined;
  }

  private bytesAt(row: number): Uint8Array | undefined {
    const [offset = 0, length = 0, checksum] = this.table.subarray(row + KEY_WORDS, row + ROW_WORDS);
    const bytes = attempt(() => this.read(offset, length));
    if (bytes && crc32(bytes) === checksum) return bytes;
    this.isDamaged = true;
    return undefined;
  }

  private read(offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    readSync(this.descriptor, bytes, 0, length, offset);
    return bytes;
  }
}
