// A text file on the disk. Nothing looks at it until a question needs it, so it costs the first scan only its name.
import { Cache } from '../../base/cache.js';
import { decode, isUtf16 } from '../../base/decode.js';
import { attempt } from '../../base/errors.js';
import { mayHoldAny, wordFilterOf } from '../../base/word-filter.js';
import type { TextFile, TextKind, WordQuery } from '../view.js';
import { matches, readFile, stampOf, statsOf, type Stamp } from './read.js';
import { absolutePathIn, type Root } from './roots.js';
import { screen } from './screening.js';
import { holdsPrivateKey } from './secrets.js';

/** Source that is too large to parse may still use a symbol. */
const MAX_SOURCE_BYTES = 32 << 20;

/** What V8 takes for a filter's objects. */
const FILTER_BYTES = 200;

export interface TextOrigin {
  readonly roots: readonly Root[];
  readonly maxFileSize: number;
}

export class DiskText implements TextFile {
  isRead = false;
  isLeftOut = false;
  private isWatched = false;
  private ownCache: Cache | undefined = undefined;
  private stamp: Stamp | undefined = undefined;
  private words: Uint8Array | undefined = undefined;

  constructor(
    readonly path: string,
    public kind: TextKind,
    private readonly origin: TextOrigin,
  ) {}

  get cache(): Cache {
    return (this.ownCache ??= new Cache());
  }

  /** Whether what was learnt from it may no longer hold. */
  get hasChanged(): boolean {
    return (this.isRead || this.isWatched) && !matches(this.stamp, statsOf(this.absolutePath));
  }

  get retainedBytes(): number {
    return this.words ? FILTER_BYTES + this.words.length : 0;
  }

  watch(): void {
    if (this.isRead || this.isWatched) return;
    const stats = statsOf(this.absolutePath);
    this.stamp = stats && stampOf(stats);
    this.isWatched = true;
  }

  read(): string | undefined {
    const bytes = this.readBytes();
    return bytes && this.textOf(bytes);
  }

  readIfMayHold({ probes, finders }: WordQuery): string | undefined {
    if (this.words && !mayHoldAny(this.words, probes)) return undefined;
    // A filter costs more than a search, so the first question does without one.
    const isAskedAgain = this.isRead;
    const bytes = this.readBytes();
    if (!bytes) return undefined;
    const searched = isUtf16(bytes) ? Buffer.from(decode(bytes)) : bytes;
    if (isAskedAgain) this.words ??= wordFilterOf(searched.toString('latin1'));
    return finders.some((holdsWord) => holdsWord(searched)) ? this.textOf(bytes) : undefined;
  }

  private get isSkippedSource(): boolean {
    return this.kind === 'oversized' || this.kind === 'minified';
  }

  private readBytes(): Buffer | undefined {
    if (this.isLeftOut) return undefined;
    const { absolutePath, isSkippedSource } = this;
    const limit = isSkippedSource ? MAX_SOURCE_BYTES : this.origin.maxFileSize;
    const reading = attempt(() => readFile(absolutePath, limit, isSkippedSource ? undefined : isBinary));
    const stats = reading?.stats ?? statsOf(absolutePath);
    if (!this.isRead && !this.isWatched) this.stamp = reading ? reading.stamp : stats && stampOf(stats);
    this.isRead = true;
    this.isLeftOut = !reading?.bytes;
    return reading?.bytes;
  }

  private textOf(bytes: Buffer): string | undefined {
    this.isLeftOut = !this.isSkippedSource && screen(this.path, bytes) !== undefined;
    const text = this.isLeftOut ? undefined : decode(bytes);
    if (text && holdsPrivateKey(text)) this.kind = 'secret';
    return text;
  }

  private get absolutePath(): string {
    return absolutePathIn(this.origin.roots, this.path) ?? this.path;
  }
}

/** As for git, a NUL near the start decides. */
const isBinary = (start: Buffer) => start.includes(0) && !isUtf16(start);
