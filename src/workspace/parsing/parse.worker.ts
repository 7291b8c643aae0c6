import { getPriority, setPriority } from 'node:os';
import { parentPort, receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads';
import { decode } from '../../base/decode.js';
import { attempt, messageOf } from '../../base/errors.js';
import type { ExtractedFacts } from '../../facts/model.js';
import { packFacts } from '../../facts/pack.js';
import { SOURCE_KINDS } from '../../languages/index.js';
import { loadExtraction } from '../../syntax/extraction.js';
import type { Order, ParserData, Result } from './messages.js';

/** Results go back in batches, since each message wakes the main thread. */
const BATCH_MS = 25;
/** Enough for the main thread, which every answer waits for, to come first. */
const NICENESS = 4;

type Extraction = (source: string) => ExtractedFacts;

const { current }: ParserData = workerData;
const extractions = new Map<string, Extraction>();
const waiting = new Map<number, Required<Order>>();
let results: Result[] = [];
let buffers: ArrayBuffer[] = [];
let isWorking = false;

function accept(orders: readonly Order[]): void {
  for (const { id, rank, content = waiting.get(id)?.content } of orders)
    if (content) waiting.set(id, { id, rank, content });
}

function mostUrgent(port: MessagePort): Required<Order> | undefined {
  for (let received; (received = receiveMessageOnPort(port));) accept(received.message);
  let best: Required<Order> | undefined;
  for (const order of waiting.values()) if (!best || order.rank > best.rank) best = order;
  return best;
}

async function load(dialectId: string): Promise<Extraction> {
  const kind = SOURCE_KINDS.find(({ dialect }) => dialect.id === dialectId);
  if (!kind) throw new Error(`There is no grammar for ${dialectId}.`);
  const extraction = await loadExtraction(kind.dialect);
  extractions.set(dialectId, extraction);
  return extraction;
}

async function parse({ id, content }: Required<Order>): Promise<void> {
  try {
    const extract = extractions.get(content.dialect) ?? (await load(content.dialect));
    Atomics.store(current, 0, id);
    const packed = packFacts(extract(decode(content.bytes)));
    results.push({ id, packed });
    buffers.push(packed.buffer);
  } catch (error) {
    // These may leave the parser's memory in any state, so the pool must replace this thread.
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) throw error;
    results.push({ id, failure: messageOf(error) });
  }
  Atomics.store(current, 0, 0);
}

async function work(port: MessagePort): Promise<void> {
  isWorking = true;
  let sentAt = performance.now();
  for (let order = mostUrgent(port); order;) {
    waiting.delete(order.id);
    await parse(order);
    const next = mostUrgent(port);
    if (next?.rank !== order.rank || performance.now() - sentAt > BATCH_MS) {
      port.postMessage(results, buffers);
      [results, buffers, sentAt] = [[], [], performance.now()];
    }
    order = next;
  }
  isWorking = false;
}

// Elsewhere a priority is the whole process's.
if (process.platform === 'linux') attempt(() => setPriority(getPriority() + NICENESS));

const port = parentPort;
port?.on('message', (orders: Order[]) => {
  accept(orders);
  if (!isWorking) void work(port);
});
