import type { Worker } from 'node:worker_threads';
import { messageOf } from '../../base/errors.js';
import type { FolderTree, Suspects, TreeListener } from '../disk/folder-tree.js';
import type { Folder } from '../disk/folder.js';
import { startWorker } from '../start-worker.js';
import type { Events, Hint, Report, Request } from './messages.js';

const MAX_WATCHED_FOLDERS = 50_000;
const BARRIER_TIMEOUT_MS = 10_000;

interface Listener {
  /** Something has changed, and nobody has asked since. */
  onChange(): void;
  onFailed(reason: string): void;
}

/**
 * Narrows down where to look for changes. A folder is a suspect until it has been looked at once after its watch
 * began, and from then on only when it has events. Whatever goes wrong makes every folder a suspect.
 */
export class Watcher implements TreeListener {
  /** Why it has given up, if it has. */
  failure: string | undefined;
  private readonly worker: Worker;
  private readonly ids = new Map<Folder, number>();
  private readonly folders = new Map<number, Folder>();
  private readonly untrusted = new Set<Folder>();
  /** Watches that have begun since the last barrier. */
  private begun: number[] = [];
  private readonly toWatch = new Set<Folder>();
  private toUnwatch: number[] = [];
  private lastId = 0;
  private hasReported = false;
  private passBarrier: ((events: Events | undefined) => void) | undefined;

  constructor(
    private readonly tree: FolderTree,
    private readonly listener: Listener,
    private readonly maxFolders = MAX_WATCHED_FOLDERS,
  ) {
    this.worker = startWorker('watch', { resourceLimits: { maxYoungGenerationSizeMb: 6 } });
    this.worker.on('message', (report: Report) => this.receive(report));
    this.worker.on('error', (error) => this.fail(`The watcher failed: ${messageOf(error)}`));
    this.worker.on('exit', () => this.fail('The watcher ended.'));
    this.worker.unref();
    for (const folder of tree.folders()) this.onAdded(folder);
    tree.listener = this;
    this.flush();
  }

  /** Whether it covers enough folders to spare most of a sweep. */
  get isReady(): boolean {
    return this.hasReported && this.untrusted.size <= this.ids.size / 2;
  }

  onAdded(folder: Folder): void {
    this.onRemoved(folder);
    this.toWatch.add(folder);
    this.untrusted.add(folder);
  }

  onRemoved(folder: Folder): void {
    const id = this.ids.get(folder);
    if (id !== undefined) {
      this.toUnwatch.push(id);
      this.folders.delete(id);
    }
    this.ids.delete(folder);
    this.toWatch.delete(folder);
    this.untrusted.delete(folder);
  }

  /** Where any change made before this call must be. The caller must look at them all, and then call `flush`. */
  async suspects(): Promise<Suspects> {
    const events = this.hasReported && !this.failure ? await this.barrier() : undefined;
    if (!events) return this.tree.everything();
    const suspects: Suspects = new Map();
    const replaced = events.overflowed ? this.tree.tops : events.hints.flatMap((hint) => this.read(hint, suspects));
    for (const top of new Set(replaced)) for (const folder of top.subtree()) this.onAdded(folder);
    for (const folder of this.untrusted) suspects.set(folder, undefined);
    for (const id of this.begun.splice(0)) {
      const folder = this.folders.get(id);
      if (folder) this.untrusted.delete(folder);
    }
    return suspects;
  }

  /** Tells the worker about the folders that came and went. */
  flush(): void {
    if (this.failure || this.toWatch.size + this.toUnwatch.length === 0) return;
    if (this.ids.size + this.toWatch.size > this.maxFolders)
      return this.fail(`There are more folders than the limit of ${this.maxFolders} to watch.`);
    const watch = Array.from(this.toWatch, (folder) => {
      this.ids.set(folder, ++this.lastId);
      this.folders.set(this.lastId, folder);
      return {
        id: this.lastId,
        path: folder.absolute,
        hasFiles: [...folder.entries.values()].some(({ barred }) => !barred),
      };
    });
    this.send({ kind: 'folders', unwatch: this.toUnwatch, watch });
    this.toWatch.clear();
    this.toUnwatch = [];
  }

  async close(): Promise<void> {
    this.failure ??= 'The watcher is closed.';
    this.tree.listener = undefined;
    this.passBarrier?.(undefined);
    await this.worker.terminate();
  }

  /** Marks a suspect, and returns the folders that may have been replaced: a watch follows the old one. */
  private read({ id, names, renamed }: Hint, suspects: Suspects): Folder[] {
    const folder = this.folders.get(id);
    if (!folder) return [];
    suspects.set(folder, names && new Set(names));
    // A folder's own removal is reported under its own name.
    if (!names || renamed.includes(folder.name)) return [folder];
    return renamed.flatMap((name) => folder.children.get(name) ?? []);
  }

  private async barrier(): Promise<Events | undefined> {
    // The timer also keeps the process alive until the answer comes.
    const timer = setTimeout(() => this.fail('The watcher does not answer.'), BARRIER_TIMEOUT_MS);
    this.send({ kind: 'barrier' });
    const events = await new Promise<Events | undefined>((resolve) => (this.passBarrier = resolve));
    clearTimeout(timer);
    return events;
  }

  private receive(report: Report): void {
    if (report.kind === 'events') this.passBarrier?.(report);
    else if (report.kind === 'failed') this.fail(report.reason);
    else if (report.kind === 'changed') this.listener.onChange();
    else this.begun.push(...report.ids);
    this.hasReported = true;
  }

  private send(request: Request): void {
    this.worker.postMessage(request);
  }

  private fail(reason: string): void {
    if (this.failure) return;
    this.failure = reason;
    void this.close();
    this.listener.onFailed(reason);
  }
}
