// A Bloom filter of a text's words, which rules out most files for a name without reading them. A wrong yes costs a read;
// a wrong no is never given. It knows only runs of ASCII word characters, so bytes and decoded text give the same filter.

const BITS_PER_WORD = 12;
const PROBES = 6;
const LENGTH_BYTES = 4;
const MIN_SLOTS = 1 << 12;
const IS_WORD = Uint8Array.from({ length: 128 }, (_, code) => (/\w/.test(String.fromCharCode(code)) ? 1 : 0));

type Visit = (hash: number, start: number) => void;

const step = (hash: number, code: number) => Math.imul(hash ^ code, 0x01000193);
const SEED = 0x811c9dc5 | 0;

export function forEachWord(text: string, visit: Visit): void {
  for (let at = 0; at < text.length; at++) {
    const start = at;
    let hash = SEED;
    for (let code; at < text.length && (code = text.charCodeAt(at)) < 128 && IS_WORD[code] === 1; at++)
      hash = step(hash, code);
    if (at > start) visit(hash, start);
  }
}

/** What a filter must hold if its text has this name as a whole word. */
export function hashesOf(name: string): number[] {
  const hashes: number[] = [];
  forEachWord(name, (hash) => hashes.push(hash));
  return hashes;
}

/** A second hash for the same word, by which one filter tells two sets of words apart. */
export const secondHashOf = (hash: number): number => step(hash, 0xff);

export class WordFilterBuilder {
  /** The distinct hashes, by open addressing. */
  private slots = new Int32Array(MIN_SLOTS);
  private count = 0;

  add(given: number): void {
    const hash = given || 1;
    const { slots } = this;
    const mask = slots.length - 1;
    let at = (hash ^ (hash >>> 15)) & mask;
    for (let held; (held = slots[at]); at = (at + 1) & mask) if (held === hash) return;
    slots[at] = hash;
    if (2 * ++this.count <= slots.length) return;
    this.slots = new Int32Array(4 * slots.length);
    this.count = 0;
    for (const each of slots) if (each) this.add(each);
  }

  /** The bits, and then their length, so that the filter can be read at the end of a larger buffer. The builder is emptied. */
  finish(): Uint8Array {
    const length = Math.ceil((this.count * BITS_PER_WORD) / 8) + 1;
    const filter = new Uint8Array(length + LENGTH_BYTES);
    const { slots } = this;
    for (let slot = 0; slot < slots.length; slot++) {
      const hash = slots[slot];
      for (let probe = 0; hash && probe < PROBES; probe++) {
        const bit = bitFor(hash, probe, length);
        filter[bit >>> 3] = (filter[bit >>> 3] ?? 0) | (1 << (bit & 7));
      }
    }
    for (let i = 0; i < LENGTH_BYTES; i++) filter[length + i] = length >>> (8 * i);
    if (slots.length > MIN_SLOTS) this.slots = new Int32Array(MIN_SLOTS);
    else slots.fill(0);
    this.count = 0;
    return filter;
  }
}

/** For a text whose words are not known. */
export const FULL_FILTER = Uint8Array.of(0xff, 1, 0, 0, 0);

const builder = new WordFilterBuilder();

export function wordFilterOf(text: string): Uint8Array {
  forEachWord(text, (hash) => builder.add(hash));
  return builder.finish();
}

/** False only if the filter at the end of `bytes` lacks one of the hashes. */
export function mayHoldAll(bytes: Uint8Array, hashes: readonly number[]): boolean {
  const end = bytes.length - LENGTH_BYTES;
  let length = 0;
  for (let i = 0; i < LENGTH_BYTES; i++) length |= (bytes[end + i] ?? 0) << (8 * i);
  for (const hash of hashes) {
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = bitFor(hash || 1, probe, length);
      if (!((bytes[end - length + (bit >>> 3)] ?? 0) & (1 << (bit & 7)))) return false;
    }
  }
  return true;
}

function bitFor(hash: number, probe: number, length: number): number {
  const mixed = Math.imul(hash ^ Math.imul(probe, 0x9e3779b1), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 2) % (8 * length);
}
