import { folderOf } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { waitUntil } from '../../base/waiting.js';
import type { FactStore } from '../parsing/fact-store.js';
import type { StoredFile } from '../parsing/stored-file.js';
import { Outdated, Pending, type Answered, type AskOptions, type Progress, type View } from '../view.js';
import type { IndexedView } from './indexed-view.js';

export const PATIENCE_MS = 25_000;
/** However impatient a caller is, looking for changes gets this long. */
export const MIN_SYNC_MS = 2000;
const PROGRESS_MS = 250;
/** A question that has come back this often is following a chain, and the next links are likely neighbours. */
const WIDEN_AFTER = 8;
const MAX_OUTDATED = 50;

/** What the driver needs of a workspace or of a fixed set of files. */
export interface Subject {
  readonly store: FactStore;
  readonly patienceMs: number;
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
  subject: Pick<Subject, 'progress'>,
  { signal, onProgress }: AskOptions,
): Promise<T | undefined> {
  const ticker = onProgress && setInterval(() => onProgress(subject.progress()), PROGRESS_MS);
  return waitUntil(work, deadline, signal).finally(() => clearInterval(ticker));
}

/** Runs a question until it meets nothing pending, or until the patience has run out. */
export async function drive<T>(
  subject: Subject,
  question: (view: View) => T | Promise<T>,
  options: AskOptions = {},
): Promise<Answered<T>> {
  const deadline = performance.now() + subject.patienceMs;
  let outdated: Outdated | undefined;
  for (let round = 0; ; round++) {
    options.signal?.throwIfAborted();
    try {
      const syncDeadline = Math.max(deadline, performance.now() + MIN_SYNC_MS);
      const view = await waitFor(subject.current(outdated), syncDeadline, subject, options);
      const complete = view && (await answerOn(view, subject, question, deadline, options));
      if (complete) return complete;
      const incomplete = subject.progress();
      return { value: await question((view ?? subject.latest()).emptying(() => true)), incomplete };
    } catch (error) {
      if (!(error instanceof Outdated)) throw error;
      if (round === MAX_OUTDATED) throw new Refusal(`${error.path} keeps changing. Ask again when it is written.`);
      outdated = error;
    }
  }
}

async function answerOn<T>(
  view: IndexedView,
  subject: Subject,
  question: (view: View) => T | Promise<T>,
  deadline: number,
  options: AskOptions,
): Promise<Answered<T> | undefined> {
  let reportedAt = -Infinity;
  for (let retries = 0; ; retries++) {
    let needed: StoredFile[];
    try {
      return { value: await question(view) };
    } catch (error) {
      if (!(error instanceof Pending)) throw error;
      needed = error.paths.flatMap((path) => view.files.get(path) ?? []);
      if (needed.length === 0) throw error;
    }
    if (performance.now() >= deadline) return undefined;
    if (performance.now() - reportedAt > PROGRESS_MS) {
      reportedAt = performance.now();
      options.onProgress?.(subject.progress());
    }
    const files = retries < WIDEN_AFTER ? needed : withNeighbours(view, needed, retries);
    await waitFor(parse(subject.store, files), deadline, subject, options);
    assertOpen(subject.store);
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
