// What a parse worker does: it takes the most urgent file, extracts its facts and sends them back packed.
import { getPriority, setPriority } from 'node:os';
import { parentPort, receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads';
import { decode } from '../../base/decode.js';
import { attempt, messageOf } from '../../base/errors.js';
import { packFacts } from '../../facts/pack.js';
import type { DialectSyntax, Grammar } from '../../syntax/dialect.js';
import { grammarFor, loadExtraction } from '../../syntax/extraction.js';
import type { ParseRequest, ParserData, Result } from './messages.js';

/** Results go back in batches, since each message wakes the main thread. */
const BATCH_MS = 25;
/** Lowers this thread's priority, since every answer waits for the main thread. */
const NICENESS = 4;

/** Finds a dialect's syntax half by its language's id and its own. */
export type LoadDialect = (language: string, dialect: string) => Promise<DialectSyntax | undefined>;

/** Makes this worker thread parse what the pool sends. */
export function serveParseRequests(loadDialect: LoadDialect): void {
  // Elsewhere a priority is the whole process's.
  if (process.platform === 'linux') attempt(() => setPriority(getPriority() + NICENESS));
  if (!parentPort) return;
  const loop = new ParseLoop(parentPort, workerData, loadDialect);
  parentPort.on('message', (requests: ParseRequest[]) => loop.receive(requests));
}

interface LoadedDialect {
  syntax: DialectSyntax;
  extractions: Map<Grammar, Awaited<ReturnType<typeof loadExtraction>>>;
}

class ParseLoop {
  /** By id. A file waits only if it is the first of its dialect or its grammar. */
  private readonly dialects = new Map<string, LoadedDialect>();
  private readonly waiting = new Map<number, Required<ParseRequest>>();
  private readonly results: Result[] = [];
  private readonly buffers: ArrayBuffer[] = [];
  private isWorking = false;

  constructor(
    private readonly port: MessagePort,
    private readonly shared: ParserData,
    private readonly loadDialect: LoadDialect,
  ) {}

  receive(requests: readonly ParseRequest[]): void {
    this.accept(requests);
    if (!this.isWorking) void this.work();
  }

  private accept(requests: readonly ParseRequest[]): void {
    for (const { id, rank, content = this.waiting.get(id)?.content } of requests)
      if (content) this.waiting.set(id, { id, rank, content });
  }

  private mostUrgent(): Required<ParseRequest> | undefined {
    for (let received; (received = receiveMessageOnPort(this.port));) this.accept(received.message);
    let best: Required<ParseRequest> | undefined;
    for (const request of this.waiting.values()) if (!best || request.rank > best.rank) best = request;
    return best;
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    let sentAt = performance.now();
    for (let request = this.mostUrgent(); request;) {
      this.waiting.delete(request.id);
      await this.parse(request);
      const next = this.mostUrgent();
      if (next?.rank !== request.rank || performance.now() - sentAt > BATCH_MS) {
        this.port.postMessage(this.results.splice(0), this.buffers.splice(0));
        sentAt = performance.now();
      }
      request = next;
    }
    this.isWorking = false;
  }

  private async parse({ id, content }: Required<ParseRequest>): Promise<void> {
    try {
      const { language, dialect, bytes, fileName } = content;
      const { syntax, extractions } = this.dialects.get(dialect) ?? (await this.load(language, dialect));
      const source = decode(bytes);
      const grammar = grammarFor(syntax, source);
      let extract = extractions.get(grammar);
      if (!extract) extractions.set(grammar, (extract = await loadExtraction(syntax, grammar)));
      Atomics.store(this.shared.current, 0, id);
      const packed = packFacts(extract(source, fileName));
      this.results.push({ id, packed });
      this.buffers.push(packed.buffer);
    } catch (error) {
      // These may leave the parser's memory in any state, so the pool must replace this thread.
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) throw error;
      this.results.push({ id, failure: messageOf(error) });
    }
    Atomics.store(this.shared.current, 0, 0);
  }

  private async load(language: string, dialect: string): Promise<LoadedDialect> {
    const syntax = await this.loadDialect(language, dialect);
    if (!syntax) throw new Error(`There is no grammar for ${dialect}.`);
    const loaded: LoadedDialect = { syntax, extractions: new Map() };
    this.dialects.set(dialect, loaded);
    return loaded;
  }
}
