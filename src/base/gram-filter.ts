const GRAM = 4;

/** A filter of a text's 4-grams. It rules out a word far sooner than a scan of the text would. */
export class GramFilter {
  private readonly bits: Uint8Array;
  private readonly shift: number;

  constructor(text: string) {
    this.shift = Math.clz32(Math.max(8, text.length));
    this.bits = new Uint8Array(2 ** (32 - this.shift) / 8);
    for (let at = 0; at + GRAM <= text.length; at++) {
      const bit = this.bitFor(text, at);
      this.bits[bit >> 3] = (this.bits[bit >> 3] ?? 0) | (1 << (bit & 7));
    }
  }

  get byteLength(): number {
    return this.bits.byteLength;
  }

  mayHold(word: string): boolean {
    for (let at = 0; at + GRAM <= word.length; at++) {
      const bit = this.bitFor(word, at);
      if (!((this.bits[bit >> 3] ?? 0) & (1 << (bit & 7)))) return false;
    }
    return true;
  }

  private bitFor(text: string, at: number): number {
    const gram =
      (text.charCodeAt(at) << 24) ^
      (text.charCodeAt(at + 1) << 16) ^
      (text.charCodeAt(at + 2) << 8) ^
      text.charCodeAt(at + 3);
    return Math.imul(gram, 0x9e3779b1) >>> this.shift;
  }
}
