// Decides which unparsed files could matter to a question. A wrong yes costs a parse; a wrong no is never given.
import { asBuffer, decode, isUtf16 } from '../../base/decode.js';
import { mayHoldAny, probesOf, wordFilterOf } from '../../base/word-filter.js';
import type { StoredFile } from '../parsing/stored-file.js';

const IS_WORD = Uint8Array.from({ length: 256 }, (_, code) => (/\w/.test(String.fromCharCode(code)) ? 1 : 0));
const isWord = (code: number | undefined): boolean => code !== undefined && IS_WORD[code] === 1;
const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);
// `indexOf` finds a short needle by scanning for its first byte, which is many times faster when that byte is rare.
const MIN_PROBE = 3;
const MAX_PROBE = 7;
const RARE_TO_COMMON = 'ZJQKYzqjHGWXUBFVLMNDPOCRIESTAkw_ybvhgxmdpcfulsoainrte';

/** A test of whether a file's text may contain `name` as a whole word. */
export function wordTest(name: string): (file: StoredFile) => boolean {
  const needle = Buffer.from(name);
  const isPlain = isAscii(name);
  const containsWord = wordFinder(needle);
  const probes = [probesOf(name)];
  const isWritten = (file: StoredFile) => {
    const { words } = file;
    if (words && !mayHoldAny(words, probes)) return false;
    const bytes = searchable(file);
    if (!bytes || !name) return true;
    const text = isPlain && !isUtf16(bytes) ? asBuffer(bytes) : Buffer.from(decode(bytes));
    // Without this, each name would read the file from the disk again.
    if (!file.held) file.words ??= wordFilterOf(text.toString('latin1'));
    return containsWord(text);
  };
  return (file) => isWritten(file) || isImplied(file, name);
}

function isImplied(file: StoredFile, name: string): boolean {
  const bytes = file.dialect.mayImplyName && searchable(file);
  return !!bytes && !!file.dialect.mayImplyName?.(name, decode(bytes), file.nameInFacts);
}

/** A test of whether a file's text may contain `part` in any letter case. */
export function textTest(part: string): (file: StoredFile) => boolean {
  const isPlain = isAscii(part);
  const lower = part.toLowerCase();
  const pattern = new RegExp(part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
  return (file) => {
    const bytes = searchable(file);
    if (!bytes || isImplied(file, part)) return true;
    if (isPlain && !isUtf16(bytes)) return pattern.test(asBuffer(bytes).toString('latin1'));
    return decode(bytes).toLowerCase().includes(lower);
  };
}

const searchable = (file: StoredFile): Uint8Array | undefined => (file.origin.prefetch ? undefined : file.bytes());

export function wordFinder(word: Buffer): (text: Buffer) => boolean {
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
