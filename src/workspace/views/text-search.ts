// Decides which unparsed files could matter to a question. A wrong yes costs a parse; a wrong no is never given.
import { asBuffer, decode, isUtf16 } from '../../base/decode.js';
import type { StoredFile } from '../parsing/stored-file.js';

const IS_WORD = Uint8Array.from({ length: 256 }, (_, code) => (/\w/.test(String.fromCharCode(code)) ? 1 : 0));
const isWord = (code: number | undefined): boolean => code !== undefined && IS_WORD[code] === 1;
const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);
// `indexOf` finds a short needle by scanning for its first byte, which is many times faster when that byte is rare.
const MIN_PROBE = 3;
const MAX_PROBE = 7;
const RARE_TO_COMMON = 'ZJQKYzqjHGWXUBFVLMNDPOCRIESTAkw_ybvhgxmdpcfulsoainrte';
/** A word filter takes this share of its file's size. */
const BYTES_PER_FILTER_BYTE = 32;

/** A test of whether a file's text may contain `name` as a whole word. */
export function wordTest(name: string): (file: StoredFile) => boolean {
  const needle = Buffer.from(name);
  const isPlain = isAscii(name);
  const containsWord = wordFinder(needle);
  const wordHashes: number[] = [];
  forEachWordHash(needle, (hash) => wordHashes.push(hash));
  return (file) => {
    const { words } = file;
    if (words && !wordHashes.every((hash) => hasBit(words, hash))) return false;
    const bytes = searchable(file);
    if (!bytes || !name) return true;
    const text = isPlain && !isUtf16(bytes) ? asBuffer(bytes) : Buffer.from(decode(bytes));
    // Without this, each name would read the file from the disk again.
    if (!file.held) file.words ??= filterOf(text);
    return containsWord(text);
  };
}

/** A test of whether a file's text may contain `part` in any letter case. */
export function textTest(part: string): (file: StoredFile) => boolean {
  const isPlain = isAscii(part);
  const lower = part.toLowerCase();
  const pattern = new RegExp(part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
  return (file) => {
    const bytes = searchable(file);
    if (!bytes) return true;
    if (isPlain && !isUtf16(bytes)) return pattern.test(asBuffer(bytes).toString('latin1'));
    return decode(bytes).toLowerCase().includes(lower);
  };
}

const searchable = (file: StoredFile): Uint8Array | undefined => (file.origin.prefetch ? undefined : file.bytes());

function wordFinder(word: Buffer): (text: Buffer) => boolean {
  const [startsWord, endsWord] = [isWord(word[0]), isWord(word.at(-1))];
  const offset = rarestPlaceIn(word);
  const probe = word.subarray(offset, offset + MAX_PROBE);
  return (text) => {
    for (let found = text.indexOf(probe, offset); found >= 0; found = text.indexOf(probe, found + 1)) {
      const at = found - offset;
      if ((startsWord && isWord(text[at - 1])) || (endsWord && isWord(text[at + word.length]))) continue;
      if (word.every((byte, i) => text[at + i] === byte)) return true;
    }
    return false;
  };
}

function rarestPlaceIn(word: Buffer): number {
  const commonness = (at: number) => RARE_TO_COMMON.indexOf(String.fromCharCode(word[at] ?? 0));
  let rarest = 0;
  for (let at = 1; at <= word.length - MIN_PROBE; at++) if (commonness(at) < commonness(rarest)) rarest = at;
  return rarest;
}

function forEachWordHash(text: Uint8Array, visit: (hash: number) => void): void {
  let hash = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = text[at] ?? 0;
    if (IS_WORD[code] === 1) {
      hash = Math.imul(hash ^ code, 0x01000193);
    } else if (hash !== 0) {
      visit(hash >>> 2);
      hash = 0;
    }
  }
}

function filterOf(text: Uint8Array): Uint8Array {
  const words = new Uint8Array(Math.ceil(text.length / BYTES_PER_FILTER_BYTE) + 61);
  forEachWordHash(text, (hash) => {
    const at = (hash >>> 3) % words.length;
    words[at] = (words[at] ?? 0) | (1 << (hash & 7));
  });
  return words;
}

const hasBit = (words: Uint8Array, hash: number): boolean =>
  ((words[(hash >>> 3) % words.length] ?? 0) & (1 << (hash & 7))) !== 0;
