/** A timer that is set for longer fires at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** The result of `work`, or undefined once `performance.now()` reaches the deadline. Rejects when the signal is raised. */
export function waitUntil<T>(work: Promise<T>, deadline: number, signal?: AbortSignal): Promise<T | undefined> {
  const { promise, resolve, reject } = deferred<T | undefined>();
  const abort = () => reject(signal?.reason);
  const timer = setTimeout(resolve, Math.min(Math.max(0, deadline - performance.now()), MAX_TIMER_MS), undefined);
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);
  work.then(resolve, reject);
  return promise.finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  });
}

function deferred<T>() {
  let resolve: (value: T) => void = () => undefined;
  let reject: (reason: unknown) => void = () => undefined;
  const promise = new Promise<T>((...settlers) => ([resolve, reject] = settlers));
  return { promise, resolve, reject };
}
