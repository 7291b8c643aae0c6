// Hashes any range of a file by its tokens, so that spacing, comments and the choice of quotes do not count.
const BASE = 0x9e3779b1;
const DOUBLE_QUOTE = 0x22;
const SINGLE_QUOTE = 0x27;
const CARRIAGE_RETURN = 0x0d;

export class TokenHashes {
  private starts = new Int32Array(256);
  private prefixes = new Int32Array(257);
  private count = 0;
  private readonly blockEnds = new Set<number>();

  /** Quotes count only in the text of a string. */
  addToken(text: string, start: number, end: number, shift: number, isStringText: boolean): void {
    let hash = 0;
    for (let i = start; i < end; i++) {
      const code = text.charCodeAt(i);
      if (code !== CARRIAGE_RETURN && (isStringText || (code !== DOUBLE_QUOTE && code !== SINGLE_QUOTE)))
        hash = Math.imul(hash ^ code, 0x01000193) + 1;
    }
    this.add(hash, start + shift);
  }

  /** Marks what no token shows, such as that `(a,)` is a tuple. */
  addMark(at: number): void {
    this.add(2, at);
  }

  /** These do not count at the end of a range, where they may as well close the blocks around it. */
  addBlockEnd(at: number): void {
    this.blockEnds.add(this.count);
    this.add(1, at);
  }

  /** The hash of the tokens that start in the given `[start, end)` pairs, as if those stood together. */
  hash(bounds: readonly number[]): number {
    let hash = 0;
    for (let i = 0; i < bounds.length; i += 2) {
      if (bounds[i] === bounds[i + 1]) continue;
      const first = this.indexAt(bounds[i] ?? 0);
      let last = Math.max(first, this.indexAt(bounds[i + 1] ?? 0));
      while (last > first && this.blockEnds.has(last - 1)) last--;
      hash = (Math.imul(hash - (this.prefixes[first] ?? 0), power(last - first)) + (this.prefixes[last] ?? 0)) | 0;
    }
    // V8 keeps 31 bits as a small integer; more would change the shape of every declaration.
    return hash >>> 1;
  }

  private add(hash: number, at: number): void {
    if (this.count === this.starts.length) {
      this.starts = doubled(this.starts, 0);
      this.prefixes = doubled(this.prefixes, -1);
    }
    const mixed = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + 0x165667b1;
    this.starts[this.count] = at;
    this.prefixes[this.count + 1] = Math.imul(this.prefixes[this.count] ?? 0, BASE) + (mixed ^ (mixed >>> 13));
    this.count++;
  }

  private indexAt(offset: number): number {
    let low = 0;
    for (let high = this.count; low < high;) {
      const middle = (low + high) >>> 1;
      if ((this.starts[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function doubled(values: Int32Array, extra: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * values.length + extra);
  larger.set(values);
  return larger;
}

function power(exponent: number): number {
  let result = 1;
  for (let base = BASE, rest = exponent; rest > 0; rest >>= 1, base = Math.imul(base, base)) {
    if (rest & 1) result = Math.imul(result, base);
  }
  return result;
}
