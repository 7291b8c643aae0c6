import { basename } from 'node:path';
import { messageOf } from '../base/errors.js';
import type { CompilerStore } from './compiler/store.js';
import { DiskFiles } from './disk/disk-files.js';
import { FolderTree, type Suspects } from './disk/folder-tree.js';
import { Pacer } from './disk/pacer.js';
import type { Root } from './disk/roots.js';
import { Selection } from './disk/selection.js';
import { ignoresCase } from './disk/spellings.js';
import { IncludedManifests } from './included-manifests.js';
import type { InstalledPackages } from './installed-packages.js';
import { DiskSurroundings } from './outside/disk-surroundings.js';
import type { FactStore } from './parsing/fact-store.js';
import type { Outdated, Progress } from './view.js';
import { DEFAULT_TIMEOUT_MS, assertOpen, type ViewProvider } from './views/driver.js';
import { FileTable } from './views/file-table.js';
import { IndexedView, type Layout } from './views/indexed-view.js';
import { whyEventsAreLate } from './watch/late-events.js';
import { Watcher } from './watch/watcher.js';
import type { WorkspaceOptions, WorkspaceStatus } from './workspace-api.js';

/** Turns the files under the roots into a series of views. One look at the disk runs at a time. */
export class LiveFiles implements ViewProvider {
  readonly tree: FolderTree;
  readonly timeoutMs: number;
  /** Undefined until the first scan has found every file. */
  view: IndexedView | undefined;
  private readonly files: DiskFiles;
  private readonly included: IncludedManifests;
  private readonly surroundings: DiskSurroundings;
  private readonly rootName: string;
  readonly ignoresCase: boolean;
  private readonly whyUnwatched: string | undefined;
  private watcher: Watcher | undefined;
  private running: Promise<unknown> = Promise.resolve();
  /** A check of the disk that has not begun yet, so that new callers can share it. */
  private queued: Promise<IndexedView> | undefined;
  private mustSweep = true;

  constructor(
    roots: readonly Root[],
    readonly store: FactStore,
    private readonly options: WorkspaceOptions,
    private readonly compilerStore?: CompilerStore,
    private readonly openPackages?: (manifests: Layout['manifests']) => InstalledPackages,
  ) {
    this.timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.files = new DiskFiles(roots, store, options);
    this.tree = new FolderTree(roots, new Selection(options), this.files);
    this.included = new IncludedManifests(roots, options.languageTable);
    this.surroundings = new DiskSurroundings(roots, options.languageTable);
    this.rootName = roots[0]?.path === '' ? basename(roots[0].absolute) : '';
    this.ignoresCase = roots.every(({ absolute }) => ignoresCase(absolute));
    this.whyUnwatched = roots.map(({ absolute }) => whyEventsAreLate(absolute)).find(Boolean);
  }

  async current(outdated?: Outdated): Promise<IndexedView> {
    assertOpen(this.store);
    if (outdated) {
      const { folder, rest = '' } = this.tree.descend(outdated.path) ?? {};
      const entry = folder?.entries.get(rest);
      if (entry) entry.stamp = undefined;
      this.mustSweep = true;
    }
    return this.look();
  }

  /** Makes the next look cover every file, and list every folder again. */
  distrustAll(): void {
    for (const folder of this.tree.folders()) folder.stamp = undefined;
    this.mustSweep = true;
  }

  latest(): IndexedView {
    const { changes, ...contents } = this.files.peek();
    const files = (this.view?.files ?? FileTable.of([])).with(changes);
    return new IndexedView(files, this.layoutWith(contents));
  }

  progress(): Progress {
    const { parsed, cached } = this.store;
    const found = this.files.count;
    return this.view?.progress ?? { files_done: Math.min(parsed + cached, found), files_total: found };
  }

  /** The watcher's start is costly, so it waits until the first scan is over. */
  async startWatching(): Promise<void> {
    if (this.options.freshness !== 'events' || this.whyUnwatched) return;
    const { log, maxWatchedFolders } = this.options;
    const onChange = () => void this.look().catch((error) => log.debug({ cause: messageOf(error) }, 'No update'));
    const onFailed = (reason: string) => log.warn({ reason }, 'Comparing file times in place of watching');
    await this.inTurn(async () => {
      if (!this.store.isClosed) this.watcher = new Watcher(this.tree, { onChange, onFailed }, maxWatchedFolders);
    });
  }

  get watcherStatus(): WorkspaceStatus['watcher'] {
    const mode = this.options.freshness;
    if (mode !== 'events') return { mode };
    const reason = this.whyUnwatched ?? this.watcher?.failure;
    if (reason) return { mode: 'sweep', reason };
    return this.watcher?.isReady ? { mode } : { mode: 'sweep', reason: 'The watcher is starting.' };
  }

  async close(): Promise<void> {
    await Promise.all([this.store.close(), this.watcher?.close()]);
  }

  private look(): Promise<IndexedView> {
    return (this.queued ??= this.inTurn(async () => {
      this.queued = undefined;
      assertOpen(this.store);
      if (this.view && this.options.freshness === 'manual' && !this.mustSweep) return this.view;
      try {
        await this.tree.update(await this.suspects(), new Pacer(() => assertOpen(this.store)));
      } catch (error) {
        this.distrustAll();
        throw error;
      }
      this.watcher?.flush();
      const { changes, ...contents } = this.files.take();
      const layout = { ...this.layoutWith(contents), installed: this.installedFor(contents.manifests) };
      const compiled = this.compilerStore?.current();
      this.view =
        this.view?.next(changes, layout, compiled) ?? new IndexedView(FileTable.of([]).with(changes), layout, compiled);
      return this.view;
    }));
  }

  private layoutWith({ manifests: listed, texts }: Pick<Layout, 'manifests' | 'texts'>): Layout {
    const manifests = this.included.addTo(listed);
    const { rootName, ignoresCase } = this;
    return { manifests, texts, rootName, ignoresCase, surroundings: this.surroundings.current(manifests) };
  }

  /** What has been read of packages outlasts edits to the source, but not an install. */
  private installedFor(manifests: Layout['manifests']): InstalledPackages | undefined {
    const known = this.view?.manifests === manifests ? this.view.installed : undefined;
    return known && !known.isOutdated ? known : this.openPackages?.(manifests);
  }

  private async suspects(): Promise<Suspects> {
    const { mustSweep } = this;
    this.mustSweep = false;
    const suspects = await this.watcher?.suspects();
    return suspects && !mustSweep ? suspects : this.tree.everything();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.running.then(work);
    this.running = done.then(ignore, ignore);
    return done;
  }
}

const ignore = (): void => undefined;
