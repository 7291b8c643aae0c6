import { Cache } from '../../base/cache.js';
import { fileNameOf } from '../../base/paths.js';
import { FULL_FILTER } from '../../base/word-filter.js';
import { FileFlag } from '../../facts/model.js';
import { packFacts } from '../../facts/pack.js';
import type { Dialect, Language, SourceKind } from '../language.js';
import type { SourceFile } from '../view.js';

/** Where the bytes of some files come from. */
export interface Origin {
  /** Undefined when the bytes with this file's hash are no longer to be had. */
  bytesOf(file: StoredFile): Uint8Array | undefined;
  /** Set when single reads are slow: it is awaited before files are parsed, and their text is not searched. */
  prefetch?: ((paths: readonly string[]) => Promise<void>) | undefined;
}

export class StoredFile implements SourceFile {
  readonly language: Language;
  readonly dialect: Dialect;
  packed: Uint8Array | undefined = undefined;
  /** Why the parser gave up. Such a file has empty facts. */
  failure: string | undefined = undefined;
  /** Its bytes changed before it was parsed, so it never will be. */
  isLost = false;
  /** Until it is parsed: its bytes, if there was room for them, or else perhaps a filter of its words. */
  held: Uint8Array<ArrayBuffer> | undefined = undefined;
  words: Uint8Array | undefined = undefined;
  /** The name index that it was last added to. */
  indexedIn = 0;
  private ownCache: Cache | undefined = undefined;

  constructor(
    readonly path: string,
    { language, dialect }: SourceKind,
    readonly hash: string,
    readonly origin: Origin,
  ) {
    this.language = language;
    this.dialect = dialect;
  }

  get cache(): Cache {
    return (this.ownCache ??= new Cache());
  }

  /** Equal for files that have the same facts. */
  get key(): string {
    return `${this.dialect.id}${this.nameInFacts}:${this.hash}`;
  }

  get nameInFacts(): string {
    return this.dialect.needsFileName ? fileNameOf(this.path) : '';
  }

  /** The facts that a file with the same key may share. */
  get soundFacts(): Uint8Array | undefined {
    return this.failure === undefined ? this.packed : undefined;
  }

  bytes(): Uint8Array | undefined {
    return this.held ?? this.origin.bytesOf(this);
  }

  /** A stand-in that declares and uses nothing. */
  asEmpty(): StoredFile {
    const empty = new StoredFile(this.path, this, this.hash, this.origin);
    empty.packed = emptyFacts();
    return empty;
  }
}

let empty: Uint8Array | undefined;

export function emptyFacts(): Uint8Array {
  return (empty ??= packFacts({
    flags: FileFlag.Unread,
    packageName: '',
    summary: '',
    declarations: [],
    locals: [],
    imports: [],
    exports: [],
    sites: [],
    shorthands: [],
    aliases: [],
    initialisers: [],
    handovers: [],
    words: { comments: [], strings: [], unexplained: [], filter: FULL_FILTER },
    problems: [],
    lineStarts: [0],
  }));
}
