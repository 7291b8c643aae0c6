import { folderOf } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { waitUntil } from '../../base/waiting.js';
import { isInstalledPath } from '../installed-packages.js';
import type { FactStore } from '../parsing/fact-store.js';
import type { StoredFile } from '../parsing/stored-file.js';
import { Outdated, Pending, type Answered, type AskOptions, type Progress, type View } from '../view.js';
import type { IndexedView } from './indexed-view.js';

/** It leaves time to answer within the 25 s that a call may take. */
export const DEFAULT_TIMEOUT_MS = 23_000;
/** However short the timeout, looking for changes gets this long. */
export const MIN_SYNC_MS = 2000;
const PROGRESS_MS = 250;
/** After this many retries a question is likely following imports one by one, so files beside them are parsed too. */
const WIDEN_AFTER = 8;
const MAX_OUTDATED = 50;

/** What the driver needs of a workspace or of a fixed set of files. */
export interface ViewProvider {
  readonly store: FactStore;
  readonly timeoutMs: number;
  /** A view that reflects every change made before the call. `outdated` is why the last one failed. */
  current(outdated?: Outdated): Promise<IndexedView>;
  /** The best view to be had at once. */
  latest(): IndexedView;
  progress(): Progress;
}

/** The result of `work`, or undefined at the deadline. Meanwhile it reports progress and heeds the signal. */
export function waitFor<T>(
  work: Promise<T>,
  deadline: number,
  provider: Pick<ViewProvider, 'progress'>,
  { signal, onProgress }: AskOptions,
): Promise<T | undefined> {
  const ticker = onProgress && setInterval(() => onProgress(provider.progress()), PROGRESS_MS);
  return waitUntil(work, deadline, signal).finally(() => clearInterval(ticker));
}

/** Runs a question until it meets nothing pending, or until the timeout has passed. */
export async function drive<T>(
  provider: ViewProvider,
  question: (view: View) => T | Promise<T>,
  options: AskOptions = {},
): Promise<Answered<T>> {
  const deadline = options.deadline ?? performance.now() + provider.timeoutMs;
  let outdated: Outdated | undefined;
  for (let round = 0; ; round++) {
    options.signal?.throwIfAborted();
    try {
      const syncDeadline = Math.max(deadline, performance.now() + MIN_SYNC_MS);
      const view = await waitFor(provider.current(outdated), syncDeadline, provider, options);
      const complete = view && (await answerOn(view, provider, question, deadline, options));
      if (complete) return complete;
      const incomplete = provider.progress();
      const partial = (view ?? provider.latest()).emptying(() => true);
      partial.hasStandIns = true;
      return { value: await question(partial), incomplete };
    } catch (error) {
      if (!(error instanceof Outdated)) throw error;
      if (round === MAX_OUTDATED) throw new Refusal(`${error.path} keeps changing. Ask again when it is written.`);
      outdated = error;
    }
  }
}

async function answerOn<T>(
  view: IndexedView,
  provider: ViewProvider,
  question: (view: View) => T | Promise<T>,
  deadline: number,
  options: AskOptions,
): Promise<Answered<T> | undefined> {
  let reportedAt = -Infinity;
  for (let retries = 0; ; retries++) {
    let needed: StoredFile[];
    let inPackages: Promise<void> | undefined;
    try {
      return { value: await question(view) };
    } catch (error) {
      if (!(error instanceof Pending)) throw error;
      needed = error.paths.flatMap((path) => view.files.get(path) ?? []);
      if (error.paths.some(isInstalledPath)) inPackages = view.installed?.fetch(error.paths);
      if (needed.length === 0 && !inPackages) throw error;
    }
    if (performance.now() >= deadline) return undefined;
    if (performance.now() - reportedAt > PROGRESS_MS) {
      reportedAt = performance.now();
      options.onProgress?.(provider.progress());
    }
    const files = retries < WIDEN_AFTER ? needed : withNeighbours(view, needed, retries);
    await waitFor(Promise.all([parse(provider.store, files), inPackages]), deadline, provider, options);
    assertOpen(provider.store);
    const lost = needed.find(({ isLost }) => isLost);
    if (lost) throw new Outdated(lost.path);
  }
}

export function assertOpen({ isClosed }: FactStore): void {
  if (isClosed) throw new Refusal('The workspace has been closed. Ask again.');
}

async function parse(store: FactStore, files: readonly StoredFile[]): Promise<void> {
  const prefetch = files[0]?.origin.prefetch;
  if (prefetch) await prefetch(files.map(({ path }) => path));
  await store.parseNow(files);
}

function withNeighbours(view: IndexedView, needed: readonly StoredFile[], extra: number): StoredFile[] {
  const files = new Set(needed);
  for (const folder of new Set(needed.map(({ path }) => folderOf(path)))) {
    for (const path of view.filesIn(folder)) {
      const file = view.files.get(path);
      if (file && !file.packed && files.size < needed.length + extra) files.add(file);
    }
  }
  return [...files];
}
