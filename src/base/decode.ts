import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from './refusal.js';

/** The same memory, with Buffer's methods. */
export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export const isUtf16 = (bytes: Uint8Array): boolean => (getBOMEncoding(bytes) ?? 'utf-8') !== 'utf-8';

/** UTF-16 if a byte-order mark says so, or else UTF-8 with U+FFFD for other bytes. The mark is dropped and CRLF kept. */
export const decode = (bytes: Uint8Array): string => withLineFeeds(legacyHookDecode(bytes));

/** For text that will be stored or rewritten, where a wrong character would last. */
export function decodeExactly(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('it is not UTF-8, or UTF-16 with a byte-order mark; save it as UTF-8');
  }
}

/** A text in the encoding of some bytes, with their byte-order mark if they have one. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  const bytes = Buffer.from(encoding ? `\ufeff${text}` : text, isUtf16(original) ? 'utf16le' : 'utf8');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Grammars end lines at LF only. Lone CRs end the lines of a file whose first line ends in one; elsewhere they are stray. */
const withLineFeeds = (text: string): string =>
  /^[^\r\n]*\r+(?![\r\n])/.test(text) ? text.replace(/\r(?!\n)/g, '\n') : text;
