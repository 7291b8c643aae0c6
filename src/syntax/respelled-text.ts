// A copy of a file's text that is changed in place, so that every offset stays as it is.
import type { Span } from './tree.js';

const LINE_FEED = 0x0a;
const SPACE = 0x20;

export class RespelledText {
  private readonly bytes: Buffer;
  private readonly units: Uint16Array;

  /** It gets a last line break, without which a grammar's scanner may never stop. */
  constructor(source: string) {
    this.bytes = Buffer.alloc(2 * (source.length + 1));
    this.bytes.write(`${source}\n`, 'utf16le');
    this.units = new Uint16Array(this.bytes.buffer, this.bytes.byteOffset, source.length + 1);
  }

  put(at: number, character: string): void {
    this.units[at] = character.charCodeAt(0);
  }

  write(at: number, text: string): void {
    this.bytes.write(text, 2 * at, 'utf16le');
  }

  fill({ start, end }: Span, character = ' '): void {
    this.units.fill(character.charCodeAt(0), start, end);
  }

  /** Spaces for everything but line breaks. */
  blank({ start, end }: Span): void {
    for (let at = start; at < end; at++) if (this.units[at] !== LINE_FEED) this.units[at] = SPACE;
  }

  /** Puts a character in the place of the space before an offset, if there is one. */
  putBefore(at: number, character: string): void {
    if (this.units[at - 1] === SPACE) this.put(at - 1, character);
  }

  /** Takes a part out, and gives its text. */
  cut(span: Span): string {
    const text = this.bytes.toString('utf16le', 2 * span.start, 2 * span.end);
    this.fill(span);
    return text;
  }

  toString(): string {
    return this.bytes.toString('utf16le');
  }
}
