// Varints and strings, of which packed facts are made.
export class ByteWriter {
  private bytes = Buffer.allocUnsafeSlow(1 << 16);
  length = 0;

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = Buffer.allocUnsafeSlow(2 * (this.length + count));
    this.bytes.copy(larger, 0, 0, this.length);
    this.bytes = larger;
  }

  /** A varint of up to 31 bits. */
  number(value: number): void {
    if (this.length + 5 > this.bytes.length) this.reserve(5);
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.bytes[this.length++] = rest | 0x80;
    this.bytes[this.length++] = rest;
  }

  signed(value: number): void {
    this.number((value << 1) ^ (value >> 31));
  }

  text(value: string): void {
    const start = this.length;
    this.number(value.length);
    this.reserve(3 * value.length + 5);
    for (let i = 0; i < value.length; i++) {
      const code = value.charCodeAt(i);
      if (code > 0x7f) {
        this.length = start;
        this.number(Buffer.byteLength(value));
        this.length += this.bytes.write(value, this.length);
        return;
      }
      this.bytes[this.length++] = code;
    }
  }

  copyTo(target: Uint8Array, offset: number): void {
    this.bytes.copy(target, offset, 0, this.length);
  }
}

export class ByteReader {
  constructor(
    private readonly bytes: Buffer,
    private position: number,
  ) {}

  number(): number {
    let value = 0;
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.bytes[this.position++];
      if (byte === undefined) break;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value & 0x7fffffff;
    }
    throw new RangeError('The packed facts are damaged.');
  }

  signed(): number {
    const value = this.number();
    return (value >>> 1) ^ -(value & 1);
  }

  oneOf<T>(values: readonly T[], code = this.number()): T {
    const value = values[code];
    if (value === undefined) throw new RangeError('The packed facts are damaged.');
    return value;
  }

  list<T>(readItem: (index: number) => T): T[] {
    const items: T[] = [];
    for (let index = 0, count = this.number(); index < count; index++) items.push(readItem(index));
    return items;
  }

  text(): string {
    const length = this.number();
    return this.bytes.toString('utf8', this.position, (this.position += length));
  }
}
