import type { Worker } from 'node:worker_threads';
import { messageOf } from '../../base/errors.js';
import { startWorker } from '../start-worker.js';
import type { ParseRequest, Parsed, ParserData, Result } from './messages.js';

const RESOURCE_LIMITS = { stackSizeMb: 64, maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 1024 };

export interface Job {
  readonly id: number;
  readonly language: string;
  readonly dialect: string;
  readonly fileName: string;
  rank: number;
  /** Asked for when a thread has room, so that a long queue holds no text. */
  bytes(): Uint8Array | undefined;
  /** Gets undefined when there were no bytes, or the pool was closed. */
  finish(outcome: Parsed | undefined): void;
  size: number;
  crashes: number;
  thread: ParserThread | undefined;
  isDone: boolean;
}

export interface ThreadExit {
  cause: string;
  /** What it was parsing. */
  culprit: Job | undefined;
  hung: boolean;
}

interface Listener {
  onResults(finished: readonly (readonly [Job, Parsed])[]): void;
  onExit(thread: ParserThread, exit: ThreadExit): void;
}

/** One worker, and the jobs that it has been given. */
export class ParserThread {
  readonly jobs = new Map<number, Job>();
  private readonly worker: Worker;
  private readonly current = new Int32Array(new SharedArrayBuffer(4));
  private readonly requests: ParseRequest[] = [];
  private readonly buffers: ArrayBuffer[] = [];
  private seen = { id: 0, checks: 0 };
  private isOver = false;

  constructor(private readonly listener: Listener) {
    const workerData: ParserData = { current: this.current };
    this.worker = startWorker('parse', { workerData, resourceLimits: RESOURCE_LIMITS });
    this.worker.on('message', (results: Result[]) => this.receive(results));
    this.worker.on('error', (error) => this.die(messageOf(error), false));
    this.worker.on('exit', () => this.die('the parser thread ended', false));
    this.worker.unref();
  }

  /** The bytes that it would parse before a new job of this rank. */
  loadAt(rank: number): number {
    const running = Atomics.load(this.current, 0);
    let load = 0;
    for (const job of this.jobs.values()) if (job.rank >= rank || job.id === running) load += job.size;
    return load;
  }

  give(job: Job, bytes: Uint8Array): void {
    job.thread = this;
    this.jobs.set(job.id, job);
    // The job keeps its bytes, in case this thread dies.
    const own = new Uint8Array(bytes);
    this.buffers.push(own.buffer);
    const { id, rank, language, dialect, fileName } = job;
    this.requests.push({ id, rank, content: { language, dialect, fileName, bytes: own } });
  }

  rerank({ id, rank }: Job): void {
    this.requests.push({ id, rank });
  }

  send(): void {
    if (this.requests.length === 0) return;
    this.worker.postMessage(this.requests.splice(0), this.buffers.splice(0));
    if (this.jobs.size > 0) this.worker.ref();
  }

  /** Ends the thread if `maxChecks` calls in a row found it at one file. Counting checks ignores a machine's sleep. */
  checkProgress(maxChecks: number, cause: string): void {
    const id = Atomics.load(this.current, 0);
    this.seen = { id, checks: id === this.seen.id ? this.seen.checks + 1 : 0 };
    if (id !== 0 && this.seen.checks >= maxChecks) this.die(cause, true, id);
  }

  async stop(): Promise<void> {
    this.isOver = true;
    await this.worker.terminate();
  }

  private receive(results: readonly Result[]): void {
    if (this.isOver) return;
    const finished = results.flatMap((result) => {
      const job = this.jobs.get(result.id);
      this.jobs.delete(result.id);
      return job ? [[job, result] as const] : [];
    });
    if (this.jobs.size === 0) this.worker.unref();
    this.listener.onResults(finished);
  }

  private die(cause: string, hung: boolean, id = Atomics.load(this.current, 0)): void {
    if (this.isOver) return;
    void this.stop();
    this.listener.onExit(this, { cause, hung, culprit: this.jobs.get(id) });
  }
}
