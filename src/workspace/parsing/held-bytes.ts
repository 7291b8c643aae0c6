/// <reference lib="es2024.arraybuffer" />

const MAX_HELD_BYTES = 96 << 20;
const SLAB_BYTES = 4 << 20;

/**
 * Keeps the bytes of files that wait to be parsed, so that names can be searched for without the disk. They lie in
 * resizable buffers, which give their pages back to the system at once; many small buffers would not.
 */
export class HeldBytes {
  total = 0;
  /** How many files each slab still holds. */
  private readonly fileCounts = new Map<ArrayBuffer, number>();
  private slab: ArrayBuffer | undefined;
  private used = 0;

  /** A copy, if there is room for one. */
  hold(bytes: Uint8Array): Uint8Array<ArrayBuffer> | undefined {
    if (!this.slab || this.used + bytes.length > this.slab.byteLength) {
      const size = Math.max(bytes.length, this.fileCounts.size === 0 ? SLAB_BYTES / 32 : SLAB_BYTES);
      if (this.total + size > MAX_HELD_BYTES) return undefined;
      this.slab = new ArrayBuffer(size, { maxByteLength: size });
      this.used = 0;
      this.total += size;
    }
    const held = new Uint8Array(this.slab, this.used, bytes.length);
    held.set(bytes);
    this.used += bytes.length;
    this.fileCounts.set(this.slab, (this.fileCounts.get(this.slab) ?? 0) + 1);
    return held;
  }

  /** The copy must not be read afterwards. */
  release({ buffer }: Uint8Array<ArrayBuffer>): void {
    const left = (this.fileCounts.get(buffer) ?? 0) - 1;
    if (left > 0) return void this.fileCounts.set(buffer, left);
    this.fileCounts.delete(buffer);
    this.total -= buffer.byteLength;
    buffer.resize(0);
    if (buffer === this.slab) this.slab = undefined;
  }
}
