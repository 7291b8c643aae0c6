import { availableParallelism } from 'node:os';
import { merged } from '../../base/merged.js';
import type { Log } from '../workspace-api.js';
import type { Parsed } from './messages.js';
import { ParserThread, type Job, type ThreadExit } from './parser-thread.js';

/** About a fifth of a second of work, which a thread has in hand while the main thread is busy. */
const WINDOW_BYTES = 512 << 10;
/** What a job costs beyond its bytes. */
const JOB_BYTES = 1024;
/** Less than this is parsed sooner than another thread starts. */
const WORTH_A_THREAD_BYTES = 128 << 10;
const CORES = availableParallelism();
const MAX_THREADS = 8;
const RELEASE_SPARE_MS = 3000;
const RELEASE_LAST_MS = 30 * 60_000;
const PARSE_TIMEOUT_MS = 15_000;
const CHECKS_PER_TIMEOUT = 10;
/** Threads that die this often in a row, with no file to blame, cannot run here. */
const MAX_BLAMELESS_DEATHS = 10;

type DialectIds = Pick<Job, 'language' | 'dialect'>;
type JobRequest = DialectIds & Pick<Job, 'fileName' | 'rank' | 'bytes' | 'finish'>;

/** The jobs of one rank, first come first served. */
interface RankQueue {
  rank: number;
  jobs: Job[];
  next: number;
}

/** Parses bytes in worker threads, highest rank first. Threads start when there is work and end when there is none. */
export class ParserPool {
  /** How many threads are given work. */
  private size = Math.min(CORES, MAX_THREADS);
  private threads: ParserThread[] = [];
  /** By rising rank. */
  private queues: RankQueue[] = [];
  private lastId = 0;
  private blamelessDeaths = 0;
  private isDispatchDue = false;
  private isClosed = false;
  private watchdog: NodeJS.Timeout | undefined;
  private release: NodeJS.Timeout | undefined;

  constructor(
    private readonly log: Log,
    private readonly timeoutMs = PARSE_TIMEOUT_MS,
  ) {}

  /** Starts a thread ahead of work that is sure to come. */
  warmUp(): void {
    if (!this.isClosed && this.threads.length === 0) this.startThread();
    this.resetTimers();
  }

  /** Has the first thread load a grammar ahead of the files that need it. */
  prepare(dialect: DialectIds): void {
    this.warmUp();
    if (this.threads[0]) this.load(this.threads[0], dialect);
    this.resetTimers();
  }

  leaveCore(isLeft: boolean): void {
    this.size = Math.min(Math.max(1, CORES - (isLeft ? 1 : 0)), MAX_THREADS);
    this.dispatchSoon();
  }

  submit(request: JobRequest): Job {
    const job = this.jobFor(request);
    this.enqueue(job);
    return job;
  }

  promote(job: Job, rank: number): void {
    if (job.isDone || rank <= job.rank) return;
    job.rank = rank;
    if (!job.thread) return this.enqueue(job);
    job.thread.rerank(job);
    this.dispatchSoon();
  }

  /** Ends the idle threads beyond the first `keep`. */
  shrink(keep: number): void {
    const spare = this.threads.slice(keep).filter(({ jobs }) => jobs.size === 0);
    this.threads = this.threads.filter((thread) => !spare.includes(thread));
    for (const thread of spare) void thread.stop();
    this.resetTimers();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.watchdog);
    clearTimeout(this.release);
    const threads = this.threads.splice(0);
    for (const { jobs } of threads) for (const job of jobs.values()) finish(job, undefined);
    this.finishQueued(undefined);
    await Promise.all(threads.map((thread) => thread.stop()));
  }

  private jobFor(request: JobRequest): Job {
    return merged(request, { id: ++this.lastId, size: 0, crashes: 0, thread: undefined, isDone: false });
  }

  /** An empty file does it. */
  private load(thread: ParserThread, { language, dialect }: DialectIds): void {
    const bytes = new Uint8Array();
    thread.give(
      this.jobFor({ language, dialect, fileName: '', rank: 0, bytes: () => bytes, finish: () => undefined }),
      bytes,
    );
    thread.send();
  }

  private enqueue(job: Job): void {
    const at = this.queues.findLastIndex(({ rank }) => rank <= job.rank);
    const queue = this.queues[at];
    if (queue?.rank === job.rank) queue.jobs.push(job);
    else this.queues.splice(at + 1, 0, { rank: job.rank, jobs: [job], next: 0 });
    this.dispatchSoon();
  }

  /** A promoted job also stays in the queue of its old rank, where it is skipped. */
  private peek(): Job | undefined {
    for (let queue; (queue = this.queues.at(-1)); this.queues.pop())
      for (let job; (job = queue.jobs[queue.next]); queue.next++) if (!job.isDone && !job.thread) return job;
    return undefined;
  }

  private finishQueued(outcome: Parsed | undefined): void {
    for (let job; (job = this.peek());) finish(job, outcome);
  }

  private dispatchSoon(): void {
    if (this.isDispatchDue) return;
    this.isDispatchDue = true;
    queueMicrotask(() => {
      this.isDispatchDue = false;
      this.dispatch();
    });
  }

  private dispatch(): void {
    if (this.isClosed) return this.finishQueued(undefined);
    for (let job, thread; (job = this.peek()) && (thread = this.threadFor(job.rank));) {
      const bytes = job.bytes();
      job.size = JOB_BYTES + (bytes?.length ?? 0);
      if (bytes) thread.give(job, bytes);
      else finish(job, undefined);
    }
    for (const thread of this.threads) thread.send();
    // Work is waiting while a core is left to the main thread. A second parser should be ready when that core is free.
    const next = this.threads.length < Math.min(CORES, 2) ? this.peek() : undefined;
    if (next) this.load(this.startThread(), next);
    this.resetTimers();
  }

  private threadFor(rank: number): ParserThread | undefined {
    const loads = this.threads.slice(0, this.size).map((thread) => thread.loadAt(rank));
    const least = Math.min(...loads);
    if (least > WORTH_A_THREAD_BYTES && this.threads.length < this.size) return this.startThread();
    return least < WINDOW_BYTES ? this.threads[loads.indexOf(least)] : undefined;
  }

  private startThread(): ParserThread {
    const thread = new ParserThread({
      onResults: (finished) => {
        this.blamelessDeaths = 0;
        for (const [job, outcome] of finished) finish(job, outcome);
        this.dispatch();
      },
      onExit: (dead, exit) => this.replace(dead, exit),
    });
    this.threads.push(thread);
    return thread;
  }

  private replace(dead: ParserThread, { cause, culprit, hung }: ThreadExit): void {
    this.log.warn({ cause }, 'A parser thread was lost');
    this.threads = this.threads.filter((thread) => thread !== dead);
    // The thread may have been killed from outside, so a file gets a second chance.
    if (culprit && (hung || ++culprit.crashes > 1)) finish(culprit, { failure: cause });
    for (const job of dead.jobs.values()) {
      job.thread = undefined;
      this.enqueue(job);
    }
    if (!culprit && ++this.blamelessDeaths >= MAX_BLAMELESS_DEATHS) this.finishQueued({ failure: cause });
    this.dispatchSoon();
  }

  /** Watches for hangs while there is work, and counts down to releasing the threads while there is none. */
  private resetTimers(): void {
    clearTimeout(this.release);
    if (this.threads.some(({ jobs }) => jobs.size > 0)) {
      const cause = `parsing took over ${this.timeoutMs / 1000} s`;
      const check = () => this.threads.forEach((thread) => thread.checkProgress(CHECKS_PER_TIMEOUT, cause));
      this.watchdog ??= setInterval(check, this.timeoutMs / CHECKS_PER_TIMEOUT).unref();
      return;
    }
    clearInterval(this.watchdog);
    this.watchdog = undefined;
    if (this.threads.length === 0) return;
    const keep = this.threads.length > 1 ? 1 : 0;
    this.release = setTimeout(() => this.shrink(keep), keep ? RELEASE_SPARE_MS : RELEASE_LAST_MS).unref();
  }
}

function finish(job: Job, outcome: Parsed | undefined): void {
  if (job.isDone) return;
  job.isDone = true;
  job.finish(outcome);
}
