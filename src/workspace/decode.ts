import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../facts/refusal.js';

const SNIFFED_BYTES = 512;

/** The same memory, with Buffer's methods. */
export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** By the byte-order mark or, without one, by the zero half of each ASCII character. */
export function utf16OrderOf(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes[0] !== 0 && bytes[1] !== 0) return undefined;
  const pairs = Math.min(bytes.length, SNIFFED_BYTES) >> 1;
  const zeroAt = bytes[0] === 0 ? 0 : 1;
  let ascii = 0;
  for (let i = 0; i < pairs; i++) if (bytes[2 * i + zeroAt] === 0 && bytes[2 * i + 1 - zeroAt] !== 0) ascii++;
  if (ascii <= 0.8 * pairs) return undefined;
  return zeroAt === 0 ? 'utf-16be' : 'utf-16le';
}

/** A file's text as an editor shows it: without a byte-order mark, and with CRLF kept. It never fails. */
export function decode(bytes: Uint8Array): string {
  const order = utf16OrderOf(bytes);
  const text = order ? new TextDecoder(order).decode(bytes) : decodeNarrow(asBuffer(bytes));
  return withLineFeeds(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text);
}

/** For text that will be stored or rewritten, where a wrong character would last. */
export function decodeExactly(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('it is not UTF-8, or UTF-16 with a byte-order mark; save it as UTF-8');
  }
}

function decodeNarrow(bytes: Buffer): string {
  const text = bytes.toString('utf8');
  if (isUtf8(bytes)) return text;
  const declared = declaredDecoder(text);
  if (declared) return declared.decode(bytes);
  const isMostlyUtf8 = text.charCodeAt(0) === 0xfeff || count(text, /[\u0080-\ufffc]/g) > count(text, /\ufffd/g);
  return isMostlyUtf8 ? text : new TextDecoder('windows-1252').decode(bytes);
}

/** For a `coding: NAME` comment in the first two lines. */
function declaredDecoder(text: string): TextDecoder | undefined {
  const label = /^(?:.*\r?\n)?.*?coding[:=][ \t]*([\w.-]+)/.exec(text.slice(0, SNIFFED_BYTES))?.[1];
  try {
    return label && !/^utf-?16/i.test(label) ? new TextDecoder(label) : undefined;
  } catch {
    return undefined;
  }
}

/** Grammars end lines at LF only. A stray CR in a file of LFs is left alone, as most compilers leave it. */
function withLineFeeds(text: string): string {
  if (!text.includes('\r')) return text;
  const lone = /\r(?!\n)/g;
  const returns = count(text, lone);
  return returns > 0 && returns > count(text, /\n/g) ? text.replace(lone, '\n') : text;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
