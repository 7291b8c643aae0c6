// Splits a text into words, and hashes each as its term. The first check does this for every file, so the loop makes no
// strings and calls no functions.
import { once } from '../../../base/memo.js';

/** A `JOINT` is a capital or an underscore, at which a word may come apart. */
const [OTHER, DIGIT, LOWER, JOINT] = [0, 1, 2, 3];
const [UNDERSCORE, HYPHEN, DOT] = [0x5f, 0x2d, 0x2e];
const SEED = 0x811c9dc5 | 0;
const PRIME = 0x01000193;
/** The letters that have two cases lie below this, and the blocks of punctuation and symbols just above. */
const END_OF_ALPHABETS = 0x2000;

/** By character code. */
const tables = once(() => {
  const kinds = new Uint8Array(1 << 16).fill(LOWER, 0xc0, END_OF_ALPHABETS).fill(LOWER, 0x3040, 0xd800);
  kinds.fill(DIGIT, 0x30, 0x3a).fill(JOINT, 0x41, 0x5b).fill(LOWER, 0x61, 0x7b)[UNDERSCORE] = JOINT;
  const lowerCases = new Uint16Array(END_OF_ALPHABETS).map((_, code) =>
    String.fromCharCode(code).toLowerCase().charCodeAt(0),
  );
  return { kinds, lowerCases };
});

/** It fits V8's small integers. */
export function hashOfTerm(term: string): number {
  let hash = SEED;
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), PRIME);
  return hash >> 1;
}

type Visit = (start: number, end: number, hash: number, hasJoint: boolean) => void;

/** A word goes on through its hyphens, and a number through its dots: `gross-weight`, `3.2.0`. */
export function forEachWord(text: string, visit: Visit): void {
  const { kinds, lowerCases } = tables();
  for (let at = 0, { length } = text; at < length; at++) {
    const first = kinds[text.charCodeAt(at)];
    if (first === OTHER) continue;
    const start = at;
    let hash = SEED;
    let hasJoint = false;
    for (; at < length; at++) {
      const code = text.charCodeAt(at);
      const kind = kinds[code];
      if (kind === OTHER) {
        const next = at + 1 < length ? (kinds[text.charCodeAt(at + 1)] ?? OTHER) : OTHER;
        if (first === DIGIT ? code !== DOT || next !== DIGIT : code !== HYPHEN || next < LOWER) break;
      } else if (first === DIGIT && kind !== DIGIT) break;
      const isMark = code === UNDERSCORE || code === HYPHEN;
      if (isMark || (kind === JOINT && at > start)) hasJoint = true;
      if (!isMark) hash = Math.imul(hash ^ (code < END_OF_ALPHABETS ? (lowerCases[code] ?? code) : code), PRIME);
    }
    visit(start, at--, hash >> 1, hasJoint);
  }
}
