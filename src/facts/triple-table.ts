// A hash table by which the packer writes each short expression once.
const INITIAL_SLOTS = 1 << 12;

/** A map from three small numbers to an offset. Packing asks it about every expression, and `Map` is too slow for that. */
export class TripleTable {
  /** Four numbers a slot: the key, then the offset, which is 0 in an empty slot. */
  private slots = new Int32Array(4 * INITIAL_SLOTS);
  private count = 0;

  clear(): void {
    if (this.slots.length > 4 * INITIAL_SLOTS) this.slots = new Int32Array(4 * INITIAL_SLOTS);
    else this.slots.fill(0);
    this.count = 0;
  }

  /** The offset that the key has; if it has none, `offset` becomes it. */
  claim(a: number, b: number, c: number, offset: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let at = (Math.imul(Math.imul(Math.imul(b, 0x9e3779b1) ^ c, 0x85ebca6b) ^ a, 0xc2b2ae35) >>> 8) & mask & ~3;
    for (let known; (known = slots[at + 3]); at = (at + 4) & mask) {
      if (slots[at] === a && slots[at + 1] === b && slots[at + 2] === c) return known;
    }
    slots[at] = a;
    slots[at + 1] = b;
    slots[at + 2] = c;
    slots[at + 3] = offset;
    if (8 * ++this.count > slots.length) this.grow();
    return offset;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(4 * old.length);
    this.count = 0;
    for (let at = 0; at < old.length; at += 4) {
      const offset = old[at + 3];
      if (offset) this.claim(old[at] ?? 0, old[at + 1] ?? 0, old[at + 2] ?? 0, offset);
    }
  }
}
