import type { Worker } from 'node:worker_threads';
import { messageOf } from '../../base/errors.js';
import { startWorker } from '../../workspace/start-worker.js';
import { EmbedderUnavailable, type Embedder, type Scales } from './embedder.js';
import type { EmbeddingReply } from './embedding.worker.js';
import { splitIdentifiers } from './words.js';

/** The worker holds far more memory than the rest of the server. */
const IDLE_MS = 300_000;
/** The model reads 128 tokens, and its tokenizer is quadratic. */
const MAX_CHARS = 700;
const MIN_LATIN_SHARE = 0.7;

/** `test/bench/lore-paraphrases.ts` derives them. */
const SCALES: Scales = {
  query: [
    [0, 0],
    [0.45, 0.5],
    [0.52, 0.7],
    [1, 1],
  ],
  lore: [
    [0, 0],
    [0.59, 0.5],
    [1, 1],
  ],
};

/** The English model of the optional dependencies: Universal Sentence Encoder Lite. */
export class BundledModel implements Embedder {
  readonly model = 'use-lite-1';
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;

  canRead(text: string): boolean {
    const start = text.slice(0, MAX_CHARS);
    const latin = start.match(/\p{sc=Latin}/gu)?.length ?? 0;
    return latin > 0 && latin >= MIN_LATIN_SHARE * (start.match(/\p{L}/gu)?.length ?? 0);
  }

  embed(texts: readonly string[]): Promise<number[][]> {
    const result = this.queue.then(() => this.ask(texts.map(asPlainEnglish)));
    this.queue = result.catch(() => undefined);
    return result;
  }

  async scales(): Promise<Scales> {
    return SCALES;
  }

  async close(): Promise<void> {
    clearTimeout(this.idle);
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private async ask(texts: string[]): Promise<number[][]> {
    clearTimeout(this.idle);
    const worker = (this.worker ??= this.start());
    worker.ref();
    const reply = await replyFrom(worker, texts);
    worker.unref();
    if ('failure' in reply) {
      await this.close();
      throw new EmbedderUnavailable(`The embedding model ${reply.failure}.`);
    }
    this.idle = setTimeout(() => void this.close(), IDLE_MS).unref();
    return reply.vectors;
  }

  private start(): Worker {
    const worker = startWorker('embedding');
    const forget = () => {
      if (this.worker === worker) this.worker = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }
}

function replyFrom(worker: Worker, texts: string[]): Promise<EmbeddingReply> {
  return new Promise((resolve) => {
    const settle = (reply: EmbeddingReply) => {
      worker.off('message', settle).off('error', fail).off('exit', stop);
      resolve(reply);
    };
    const fail = (error: unknown) => settle({ failure: `failed (${messageOf(error)})` });
    const stop = () => settle({ failure: 'was stopped' });
    worker.on('message', settle).on('error', fail).on('exit', stop).postMessage(texts);
  });
}

/** Its vocabulary is ASCII, and it takes a capital for a different word. */
const asPlainEnglish = (text: string): string =>
  splitIdentifiers(text.slice(0, MAX_CHARS))
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^!-~]+/g, ' ')
    .trim()
    .toLowerCase() || '.';
