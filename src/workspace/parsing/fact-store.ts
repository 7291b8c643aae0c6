import { groupBy } from '../../base/collections.js';
import type { Dialect, SourceKind } from '../language.js';
import type { WorkspaceOptions } from '../workspace-api.js';
import { FactCache } from './fact-cache.js';
import { HeldBytes } from './held-bytes.js';
import type { Parsed } from './messages.js';
import { ParserPool } from './parser-pool.js';
import type { Job } from './parser-thread.js';
import { emptyFacts, type StoredFile } from './stored-file.js';

const BACKGROUND = 0;

const idsOf = ({ language, dialect }: SourceKind) => ({ language: language.id, dialect: dialect.id });

export type FactStoreOptions = Pick<WorkspaceOptions, 'log' | 'cacheDir' | 'maxCacheBytes' | 'parseTimeoutMs'>;

/** Gives files their facts, from the cache or from the parser pool. It needs no workspace. */
export class FactStore {
  parsed = 0;
  cached = 0;
  readonly held = new HeldBytes();
  isClosed = false;
  private readonly pool: ParserPool;
  private readonly cache: FactCache | undefined;
  private readonly running = new Map<StoredFile, { job: Job; done: Promise<void> }>();
  /** Set while a first scan is sure to parse what it finds. */
  private expected: Set<Dialect> | undefined;
  private lastRank = BACKGROUND;

  constructor({ log, cacheDir, maxCacheBytes, parseTimeoutMs }: FactStoreOptions) {
    this.pool = new ParserPool(log, parseTimeoutMs);
    this.cache = cacheDir === undefined ? undefined : new FactCache(cacheDir, log, maxCacheBytes);
  }

  /** Starts the parsers early, unless the cache may make them needless. */
  expectWork(): void {
    if (!(this.cache?.isEmpty ?? true)) return;
    this.pool.warmUp();
    this.expected = new Set();
  }

  /** Loads the grammar for a file that has been found, while the other folders are still being listed. */
  expectFile(kind: SourceKind): void {
    if (!this.expected || this.expected.has(kind.dialect)) return;
    this.expected.add(kind.dialect);
    this.pool.prepare(idsOf(kind));
  }

  /** While set, a core is left to the main thread, since no question is answered before it has read every file. */
  set isReading(isReading: boolean) {
    this.pool.leaveCore(isReading);
    if (!isReading) this.expected = undefined;
  }

  /** Whether the cache had the file's facts. */
  recall(file: StoredFile): boolean {
    file.packed = this.cache?.get(file.key);
    if (file.packed) this.cached++;
    return file.packed !== undefined;
  }

  /** Queues a file behind all others. The caller may reuse `bytes`. */
  parseLater(file: StoredFile, bytes: Uint8Array): void {
    file.held = this.held.hold(bytes);
    void this.parse(file, BACKGROUND);
  }

  /** Parses files ahead of all that were asked for earlier. Afterwards each has facts or is lost. */
  async parseNow(files: readonly StoredFile[]): Promise<void> {
    const rank = ++this.lastRank;
    await Promise.all(files.map((file) => this.parse(file, rank)));
  }

  /** Waits for files without hurrying them. */
  async whenParsed(files: readonly StoredFile[]): Promise<void> {
    await Promise.all(files.map((file) => this.parse(file, BACKGROUND)));
  }

  /** Frees the memory of all threads but one, which is enough for edits. */
  expectLittleWork(): void {
    this.pool.shrink(1);
  }

  /** Has a thread ready for the first edit, which would otherwise wait a tenth of a second for one. */
  expectEdits(files: Iterable<SourceKind>): void {
    const [[commonest] = []] = [...groupBy(files, ({ dialect }) => dialect).values()].sort(
      (a, b) => b.length - a.length,
    );
    if (commonest) this.pool.prepare(idsOf(commonest));
  }

  /** Writes new facts to the cache now. */
  save(): void {
    this.cache?.release();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const stopped = this.pool.close();
    this.save();
    await stopped;
  }

  private parse(file: StoredFile, rank: number): Promise<void> | undefined {
    if (file.packed || file.isLost) return undefined;
    const running = this.running.get(file);
    if (running) {
      this.pool.promote(running.job, rank);
      return running.done;
    }
    let resolve: () => void;
    const done = new Promise<void>((resolver) => (resolve = resolver));
    const finish = (outcome: Parsed | undefined) => {
      this.applyOutcome(file, outcome);
      resolve();
    };
    const { language, dialect } = idsOf(file);
    const job = this.pool.submit({
      language,
      dialect,
      fileName: file.nameInFacts,
      rank,
      bytes: () => file.bytes(),
      finish,
    });
    this.running.set(file, { job, done });
    return done;
  }

  private applyOutcome(file: StoredFile, outcome: Parsed | undefined): void {
    this.running.delete(file);
    if (file.held) this.held.release(file.held);
    file.held = file.words = undefined;
    if (!outcome) {
      file.isLost = true;
    } else if ('failure' in outcome) {
      file.packed = emptyFacts();
      file.failure = outcome.failure;
    } else {
      file.packed = outcome.packed;
      this.parsed++;
      this.cache?.put(file.key, outcome.packed);
    }
  }
}
