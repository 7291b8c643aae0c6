import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 15;
let sliceStart = 0;

/** Lets other calls and cancellations in, if the work since the last pause has taken long. */
export async function pause(signal?: AbortSignal): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  await setImmediate();
  signal?.throwIfAborted();
  sliceStart = performance.now();
}
