import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { messageOf } from '../../base/errors.js';
import type { EmbeddingsEndpoint } from '../model.js';
import { PROBE_TEXTS, scalesFrom } from './calibration.js';
import { EmbedderUnavailable, type Embedder, type Scales } from './embedder.js';

const TIMEOUT_MS = 60_000;
/** In English, this is within the 512 tokens that small models take. Other scripts and code may need cutting further. */
const MAX_CHARS = 1500;
const MIN_CHARS = 50;
const SIMPLEST_TEXT = 'note';
/** The statuses with which servers turn down a text or a batch that is too long. llama.cpp and Ollama use 500. */
const REJECTIONS = [400, 413, 422, 500];
const PASSING_FAULTS = [408, 429, 502, 503, 504];
const RETRY_DELAYS_MS = [250, 750, 2000];
const MAX_RETRY_DELAY_MS = 30_000;

const replySchema = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()).min(1) })),
});

class HttpFailure extends Error {
  readonly status: number;
  readonly retryAfterMs: number;

  constructor({ status, headers }: Response, body: string) {
    super(`HTTP ${status}: ${body.slice(0, 200)}`);
    const after = headers.get('retry-after') ?? '';
    this.status = status;
    this.retryAfterMs = 1000 * Number(after) || Date.parse(after) - Date.now() || 0;
  }
}

/** A server of the user's choice that speaks OpenAI's embeddings protocol. */
export class EndpointModel implements Embedder {
  readonly model: string;
  private readonly url: URL;
  private readonly closing = new AbortController();
  private readonly requests = new Set<AbortController>();
  private calibration: Promise<Scales> | undefined;

  constructor(
    private readonly endpoint: EmbeddingsEndpoint,
    private readonly timeoutMs = TIMEOUT_MS,
  ) {
    this.model = `endpoint:${endpoint.model}`;
    this.url = new URL(endpoint.url);
    const base = this.url.pathname.replace(/\/+$/, '') || '/v1';
    this.url.pathname = base.endsWith('/embeddings') ? base : `${base}/embeddings`;
  }

  canRead(text: string): boolean {
    return text.trim() !== '';
  }

  async embed(texts: readonly string[]): Promise<number[][]> {
    try {
      return await this.embedInParts(texts.map((text) => startOf(text, MAX_CHARS)));
    } catch (error) {
      const cause = messageOf((error instanceof Error && error.cause) || error);
      throw new EmbedderUnavailable(
        `The embeddings endpoint ${this.url.origin}${this.url.pathname} failed (${cause}).`,
      );
    }
  }

  scales(): Promise<Scales> {
    this.calibration ??= this.embed(PROBE_TEXTS).then(scalesFrom, (error: unknown) => {
      this.calibration = undefined;
      throw error;
    });
    return this.calibration;
  }

  async close(): Promise<void> {
    for (const each of [this.closing, ...this.requests]) each.abort(new Error('LoreGrep has been closed'));
  }

  /** A batch that is turned down is halved, and then the one text that is at fault. */
  private async embedInParts(texts: readonly string[]): Promise<number[][]> {
    try {
      return await this.postWithRetries(texts);
    } catch (error) {
      if (!(error instanceof HttpFailure && REJECTIONS.includes(error.status))) throw error;
    }
    const half = Math.floor(texts.length / 2);
    if (half)
      return [...(await this.embedInParts(texts.slice(0, half))), ...(await this.embedInParts(texts.slice(half)))];
    const [text = ''] = texts;
    const { length } = [...text];
    if (length > MIN_CHARS) return this.embedInParts([startOf(text, length / 2)]);
    // This throws if the fault is the server's and not the text's.
    await this.postWithRetries([SIMPLEST_TEXT]);
    return [[]];
  }

  private async postWithRetries(texts: readonly string[]): Promise<number[][]> {
    for (const waitMs of RETRY_DELAYS_MS) {
      try {
        return await this.post(texts);
      } catch (error) {
        const mayPass = error instanceof HttpFailure && PASSING_FAULTS.includes(error.status);
        if (!mayPass || error.retryAfterMs > MAX_RETRY_DELAY_MS) throw error;
        await delay(Math.max(waitMs, error.retryAfterMs), undefined, { signal: this.closing.signal });
      }
    }
    return this.post(texts);
  }

  private async post(input: readonly string[]): Promise<number[][]> {
    const { model, key } = this.endpoint;
    this.closing.signal.throwIfAborted();
    // Not `AbortSignal.any`: on Node 20 a time-out inside it is garbage-collected, and never fires.
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(new Error(`no answer in ${this.timeoutMs / 1000} s`)), this.timeoutMs);
    this.requests.add(request);
    try {
      const response = await fetch(this.url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify({ model, input }),
        // Lore goes only where the user said.
        redirect: 'error',
        signal: request.signal,
      });
      if (!response.ok) throw new HttpFailure(response, await response.text());
      const reply = replySchema.safeParse(await response.json());
      if (reply.data?.data.length !== input.length) throw new Error('its answer is not one embedding for each text');
      return reply.data.data.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
    } finally {
      clearTimeout(timer);
      this.requests.delete(request);
    }
  }
}

const startOf = (text: string, characters: number) => [...text.slice(0, 2 * characters)].slice(0, characters).join('');
