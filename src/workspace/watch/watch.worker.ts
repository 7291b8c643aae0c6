// chokidar's own events come too late for a question that follows a save at once, so its raw events serve as hints.
// Each folder has a watcher of its own, whose `ready` says exactly when that folder's events can be relied on.
import { readFileSync, watch as watchNatively } from 'node:fs';
import { sep } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { watch } from 'chokidar';
import { attempt, codeOf, messageOf } from '../../base/errors.js';
import { whyEventsAreLate } from './late-events.js';
import type { Report, Request, WantedFolder } from './messages.js';

const REPORT_AFTER_MS = 200;
const FOLDERS_AT_ONCE = 16;
const queueLength = Number(attempt(() => readFileSync('/proc/sys/fs/inotify/max_queued_events', 'utf8'))) || 16_384;
/** An overflow is silent, but a full queue is read in one turn of the event loop. */
const SUSPICIOUS_EVENTS = queueLength / 8;

const watchers = new Map<number, { close(): unknown }>();
let hints = new Map<number, { names: Set<string> | undefined; renamed: Set<string> }>();
let eventsThisTurn = 0;
let overflowed = false;
let reportTimer: NodeJS.Timeout | undefined;
let changingFolders = Promise.resolve();

const report = (message: Report) => parentPort?.postMessage(message);

function note(id: number, event: string, name: string | null): void {
  if (eventsThisTurn++ === 0) setImmediate(() => (eventsThisTurn = 0));
  overflowed ||= eventsThisTurn >= SUSPICIOUS_EVENTS;
  reportTimer ??= setTimeout(() => report({ kind: 'changed' }), REPORT_AFTER_MS);
  if (overflowed) return;
  let hint = hints.get(id);
  if (!hint) hints.set(id, (hint = { names: new Set(), renamed: new Set() }));
  if (name === null) hint.names = undefined;
  else hint.names?.add(name);
  if (name !== null && event === 'rename') hint.renamed.add(name);
}

function noteFailure(error: unknown): void {
  if (['ENOSPC', 'EMFILE', 'ENFILE', 'ENOMEM'].includes(codeOf(error) ?? ''))
    report({ kind: 'failed', reason: `The system's limit on file watches is reached (${codeOf(error)}).` });
}

/** Whether the folder is now watched. One that is not goes on being swept. */
async function startWatching(folder: WantedFolder): Promise<boolean> {
  if (whyEventsAreLate(folder.path)) return false;
  return folder.hasFiles ? watchFiles(folder) : watchBare(folder);
}

async function watchFiles({ id, path }: WantedFolder): Promise<boolean> {
  let isSound = true;
  const watcher = watch(path, {
    backend: 'native',
    depth: 0,
    atomic: false,
    followSymlinks: false,
    ignoreInitial: true,
    ignored: (other) => other !== path,
  });
  watchers.set(id, watcher);
  watcher.on('raw', (event, name) => note(id, event, name));
  watcher.on('error', (error) => {
    isSound = false;
    noteFailure(error);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return isSound && !watcher.options.usePolling && path in watcher.getWatched();
}

/** Most folders may hold no source (translations, images), and chokidar's first look at each is most of its cost. */
function watchBare({ id, path }: WantedFolder): boolean {
  try {
    const watcher = watchNatively(path, (event, name) => note(id, event, name));
    watchers.set(
      id,
      watcher.on('error', () => note(id, 'rename', null)),
    );
    return true;
  } catch (error) {
    noteFailure(error);
    return false;
  }
}

async function changeFolders({ unwatch, watch: wanted }: Extract<Request, { kind: 'folders' }>): Promise<void> {
  // Watchers of one path share a handle, so the old folder's must be gone before the new folder's starts.
  await Promise.all(unwatch.map((id) => watchers.get(id)?.close()));
  for (const id of unwatch) watchers.delete(id);
  // A parent is watched before its children, so that it sees any of them being replaced.
  const levels: (typeof wanted)[] = [];
  for (const folder of wanted) (levels[folder.path.split(sep).length] ??= []).push(folder);
  for (const level of levels.filter(Boolean)) {
    while (level.length > 0) {
      const batch = level.splice(0, FOLDERS_AT_ONCE);
      const started = await Promise.all(batch.map(startWatching));
      report({ kind: 'watching', ids: batch.filter((_, i) => started[i]).map(({ id }) => id) });
    }
  }
}

async function passBarrier(): Promise<void> {
  // The kernel queues an event before the write returns, and two turns of the event loop read all of that queue.
  await nextTurn();
  await nextTurn();
  const list = [...hints].map(([id, { names, renamed }]) => ({
    id,
    names: names && [...names],
    renamed: [...renamed],
  }));
  report({ kind: 'events', hints: list, overflowed });
  clearTimeout(reportTimer);
  [hints, overflowed, reportTimer] = [new Map(), false, undefined];
}

parentPort?.on('message', (request: Request) => {
  if (request.kind === 'barrier') return void passBarrier();
  changingFolders = changingFolders
    .then(() => changeFolders(request))
    .catch((error) => report({ kind: 'failed', reason: `The watcher failed: ${messageOf(error)}` }));
});
