// A Bloom filter of a text's words, which rules out most files for a name without reading them. A wrong yes costs a read;
// a wrong no is never given. It knows only runs of ASCII word characters, so bytes and decoded text give the same filter.

const BITS_PER_WORD = 14;
const PROBES = 7;
const LENGTH_BYTES = 4;
const MIN_SLOTS = 1 << 12;
const IS_WORD = Uint8Array.from({ length: 128 }, (_, code) => (/\w/.test(String.fromCharCode(code)) ? 1 : 0));

type Visit = (hash: number, start: number) => void;

const step = (hash: number, code: number) => Math.imul(hash ^ code, 0x01000193);
const SEED = 0x811c9dc5 | 0;

/** Each character beyond ASCII is visited with the hash 0, since a name may start there too. */
export function forEachWord(text: string, visit: Visit): void {
  let hash = SEED;
  let start = 0;
  for (let at = 0, { length } = text; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code < 128 && IS_WORD[code] === 1) {
      hash = step(hash, code);
      continue;
    }
    if (start < at) visit(hash || 1, start);
    if (code >= 128) visit(0, at);
    hash = SEED;
    start = at + 1;
  }
  if (start < text.length) visit(hash || 1, start);
}

/** What a filter must hold if its text has this name as a whole word. `rehash` is what was applied to its hashes. */
export function probesOf(name: string, rehash = (hash: number) => hash): number[] {
  const probes: number[] = [];
  forEachWord(name, (hash) => {
    for (let probe = 0; hash && probe < PROBES; probe++) probes.push(probeOf(rehash(hash), probe));
  });
  return probes;
}

/** A second hash for the same word, by which one filter tells two sets of words apart. */
export const secondHashOf = (hash: number): number => hash && (step(hash, 0xff) || 1);

export class WordFilterBuilder {
  /** The distinct hashes, by open addressing. */
  private slots = new Int32Array(MIN_SLOTS);
  private hashes: number[] = [];

  add(hash: number): void {
    if (hash === 0) return;
    const { slots } = this;
    const mask = slots.length - 1;
    let at = (hash ^ (hash >>> 15)) & mask;
    for (let held; (held = slots[at]); at = (at + 1) & mask) if (held === hash) return;
    slots[at] = hash;
    if (2 * this.hashes.push(hash) <= slots.length) return;
    this.slots = new Int32Array(4 * slots.length);
    for (const each of this.hashes.splice(0)) this.add(each);
  }

  /** The bits, and then their length, so that the filter can be read at the end of a larger buffer. The builder is emptied. */
  finish(): Uint8Array {
    const length = Math.ceil((this.hashes.length * BITS_PER_WORD) / 8) + 1;
    const filter = new Uint8Array(length + LENGTH_BYTES);
    for (const hash of this.hashes.splice(0)) {
      for (let probe = 0; probe < PROBES; probe++) {
        const bit = probeOf(hash, probe) % (8 * length);
        filter[bit >>> 3] = (filter[bit >>> 3] ?? 0) | (1 << (bit & 7));
      }
    }
    for (let i = 0; i < LENGTH_BYTES; i++) filter[length + i] = length >>> (8 * i);
    if (this.slots.length > MIN_SLOTS) this.slots = new Int32Array(MIN_SLOTS);
    else this.slots.fill(0);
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

/** False only if the filter at the end of `bytes` rules out every one of the words, each given by its probes. */
export function mayHoldAny(bytes: Uint8Array, words: readonly (readonly number[])[]): boolean {
  const end = bytes.length - LENGTH_BYTES;
  let length = 0;
  for (let i = 0; i < LENGTH_BYTES; i++) length |= (bytes[end + i] ?? 0) << (8 * i);
  for (const probes of words) {
    let passed = 0;
    for (; passed < probes.length; passed++) {
      const bit = (probes[passed] ?? 0) % (8 * length);
      if (!((bytes[end - length + (bit >>> 3)] ?? 0) & (1 << (bit & 7)))) break;
    }
    if (passed === probes.length) return true;
  }
  return false;
}

function probeOf(hash: number, probe: number): number {
  const mixed = Math.imul(hash ^ Math.imul(probe, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 2;
}
