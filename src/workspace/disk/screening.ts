// Tells source code from what only has its extension.
import { asBuffer, isUtf16 } from '../../base/decode.js';
import { SNIFFED_BYTES } from './read.js';

const LONG_LINE = 1000;
/** Minified code has a statement or a function at least this often; a line of data has not. */
const BYTES_PER_STATEMENT = 300;
/** A minified file may have this many ordinary lines, and one more for each 10 KB of long ones. */
const ORDINARY_LINES = 3;

/** Source in languages that are not read yet. It is counted, so that silence is not taken for absence. */
const OTHER_SOURCE = new Set(
  `cu m mm scala groovy clj cljs pl pm lua r jl dart ex exs erl hs ml fs vb
  zig nim cr elm sol sh bash zsh ps1 sql proto pyx ipynb coffee razor cshtml s asm f90 pas`.split(/\s+/),
);

/** Documents and translations, and lock files, logs and the like, which quote code but do not use it. */
const PROSE_NAME =
  /\.(?:md|markdown|rst|adoc|asciidoc|org|tex|po|pot|mo|lock|sum|log|map|patch|diff)$|[.-]lock\.(?:json|yaml)$|^(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|README|CHANGE(?:S|LOG)|NEWS|HISTORY|METADATA|RECORD)(?:$|[-.])/;

/** A `.txt` file may be the template of an email. */
const TEMPLATE_PATH = /template|mail|view/i;

export const holdsProse = (path: string, name: string): boolean =>
  name.endsWith('.txt') ? !TEMPLATE_PATH.test(path) && name !== 'CMakeLists.txt' : PROSE_NAME.test(name);

export function isOtherSource(name: string): boolean {
  const dot = name.lastIndexOf('.');
  return dot > 0 && OTHER_SOURCE.has(name.slice(dot + 1).toLowerCase());
}

/** Why a file is not worth parsing, if it is not. */
export function screen(path: string, bytes: Uint8Array): 'binary' | 'minified' | undefined {
  if (isUtf16(bytes)) return undefined;
  const buffer = asBuffer(bytes);
  if (isBinary(buffer.subarray(0, SNIFFED_BYTES))) return 'binary';
  return /\.min\.\w+$/i.test(path) || isMinified(buffer) ? 'minified' : undefined;
}

function isBinary(start: Buffer): boolean {
  if (!start.includes(0)) return false;
  const controls = start.reduce((count, byte) => count + (byte < 9 || (byte > 13 && byte < 27) ? 1 : 0), 0);
  return controls > 2 && controls > start.length / 50;
}

function isMinified(bytes: Buffer): boolean {
  if (bytes.length < 2 * LONG_LINE) return false;
  const maxOrdinary = ORDINARY_LINES + bytes.length / 10_000;
  const long: Buffer[] = [];
  let ordinary = 0;
  for (let start = 0, end; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(10, start);
    if (end < 0) end = bytes.length;
    if (end - start >= LONG_LINE) long.push(bytes.subarray(start, end));
    else if (isCode(bytes, start, end) && ++ordinary > maxOrdinary) return false;
  }
  const code = Buffer.concat(long).toString('latin1');
  // Lines that end in a lone CR only look long.
  if (code.length < bytes.length / 2 || code.split('\r').length > code.length / LONG_LINE + long.length + 1)
    return false;
  return countStatements(code) > code.length / BYTES_PER_STATEMENT;
}

/** Whether a line is neither blank nor, by its first character, a comment. */
function isCode(bytes: Buffer, start: number, end: number): boolean {
  let at = start;
  while (at < end && (bytes[at] ?? 0) <= 0x20) at++;
  return at < end && !'/*#'.includes(String.fromCharCode(bytes[at] ?? 0));
}

/** Counts the ends of statements and the starts of bodies that lie outside strings. */
function countStatements(code: string): number {
  let count = 0;
  let quote = '';
  for (let at = 0; at < code.length; at++) {
    const char = code.charAt(at);
    if (char === '\\') at++;
    else if (quote) quote = char === quote ? '' : quote;
    else if (char === '"' || char === "'" || char === '`') quote = char;
    else if (char === ';' || code.startsWith('){', at) || code.startsWith('=>', at)) count++;
  }
  return count;
}
