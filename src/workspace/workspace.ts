import { setMaxListeners } from 'node:events';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Cache } from '../base/cache.js';
import { attempt, messageOf } from '../base/errors.js';
import { Refusal } from '../base/refusal.js';
import { CompilerStore } from './compiler/store.js';
import { DEFAULT_MAX_FILE_SIZE } from './disk/disk-files.js';
import { isLeftOut } from './disk/left-out.js';
import { locate } from './disk/locate.js';
import { isRepository } from './disk/repository.js';
import { absolutePathIn, arrangeRoots, realPathOf, type Root } from './disk/roots.js';
import { FirstFiles } from './first-files.js';
import { InstalledPackages } from './installed-packages.js';
import type { LanguageTable } from './language.js';
import { LiveFiles } from './live-files.js';
import type { OlderFiles } from './older-files.js';
import { FactStore } from './parsing/fact-store.js';
import { retainedBytes } from './retained-bytes.js';
import { Outdated, type Answered, type AskOptions, type View, type ViewSource } from './view.js';
import { MIN_SYNC_MS, drive, waitFor } from './views/driver.js';
import { openView, sourceOver } from './views/fixed-source.js';
import { IndexedView, type Layout } from './views/indexed-view.js';
import type {
  Located,
  ViewContents,
  Workspace,
  WorkspaceOptions,
  WorkspaceRepository,
  WorkspaceStatus,
} from './workspace-api.js';

const ANSWER_FIRST_MS = 20;

/** Returns at once, and starts the scan. */
export function openWorkspace(options: WorkspaceOptions): Workspace {
  return new LiveWorkspace(options);
}

type FirstView = Layout & Pick<IndexedView, 'files'> & { copy: FirstFiles };

class LiveWorkspace implements Workspace {
  readonly roots: readonly string[];
  readonly languageTable: LanguageTable;
  readonly cache = new Cache();
  readonly start: ViewSource = { ask: (question, options) => this.askStart(question, options) };
  private readonly closer = new AbortController();
  readonly closing = this.closer.signal;
  private readonly arranged: readonly Root[];
  private readonly store: FactStore;
  private readonly live: LiveFiles;
  private readonly timings: Record<string, number> = {};
  private readonly scanned: Promise<FirstView>;
  private first: FirstView | undefined;
  /** Its name index is rebuilt when needed, and not retained. */
  private startSource: WeakRef<ViewSource> | undefined;

  constructor(options: WorkspaceOptions) {
    this.roots = [...new Set(options.roots.map((root) => realPathOf(root) ?? resolve(root)))];
    // Any number of calls may be running.
    setMaxListeners(0, this.closing);
    this.languageTable = options.languageTable;
    this.arranged = arrangeRoots(this.roots);
    this.store = new FactStore(options);
    const compilerStore = options.dataDir ? new CompilerStore(options.dataDir, this.roots) : undefined;
    const { openPackageFinder } = options;
    const openPackages =
      openPackageFinder &&
      ((manifests: Layout['manifests']) =>
        new InstalledPackages(() => openPackageFinder(this, manifests), this.languageTable, this.store));
    this.live = new LiveFiles(this.arranged, this.store, options, compilerStore, openPackages);
    this.store.expectWork();
    this.store.isReading = true;
    const opened = performance.now();
    this.scanned = this.live.current().then(({ files, texts, manifests, rootName, surroundings }) => {
      this.store.isReading = false;
      this.timings.discover_ms = Math.round(performance.now() - opened);
      const copy = new FirstFiles(this, { files, texts }, options.maxFileSize ?? DEFAULT_MAX_FILE_SIZE);
      if (!options.isShortLived && !this.store.isClosed) copy.keepSome();
      return (this.first = { files, manifests, rootName, surroundings, copy });
    });
    this.finishScan(opened, options).catch((error) => {
      if (!this.store.isClosed) options.log.error({ cause: messageOf(error) }, 'The scan failed');
    });
  }

  ask<T>(question: (view: View) => T | Promise<T>, options?: AskOptions): Promise<Answered<T>> {
    return drive(this.live, question, options);
  }

  locate(userPath: string): Located {
    return locate(this.live.tree, this.arranged, userPath);
  }

  excludes(path: string): boolean {
    return isLeftOut(this.live.tree, path, true);
  }

  namesIn(folder: string): string[] {
    const absolute = absolutePathIn(this.arranged, folder);
    return (absolute !== undefined && attempt(() => readdirSync(absolute))) || [];
  }

  repositories(): WorkspaceRepository[] {
    const found = [...this.live.tree.checkouts].flatMap(({ path, absolute, repository }) =>
      repository && isRepository(repository.checkout)
        ? { path, absolute, checkout: repository.checkout, isIgnored: repository.isFolderIgnored }
        : [],
    );
    return found.sort((a, b) => a.path.length - b.path.length);
  }

  absolutePathOf(path: string): string {
    const absolute = absolutePathIn(this.arranged, path);
    if (absolute === undefined) throw new Refusal(`${path || '.'} does not start with the name of a root.`);
    return absolute;
  }

  async status(options: AskOptions & { wait?: boolean | undefined } = {}): Promise<WorkspaceStatus> {
    const { live, store } = this;
    const deadline = performance.now() + Math.max(options.wait ? live.timeoutMs : 0, MIN_SYNC_MS);
    const view = await waitFor(options.wait ? this.parsedView() : live.current(), deadline, live, options);
    const progress = live.progress();
    return {
      state: view && progress.files_done === progress.files_total ? 'ready' : 'scanning',
      ...progress,
      skipped: live.tree.skipped(),
      watcher: live.watcherStatus,
      gitProblems: [...live.tree.checkouts].flatMap(({ absolute, repository }) =>
        repository?.failure
          ? `Tracked files that match an ignore rule may be missing in ${absolute}: ${repository.failure}.`
          : [],
      ),
      timings: { ...this.timings },
      parsed: store.parsed,
      cached: store.cached,
      indexBytes: store.held.total + retainedBytes(live.tree, live.view, this.first?.files),
      view: live.view,
    };
  }

  async refresh(options: AskOptions = {}): Promise<void> {
    this.live.distrustAll();
    await waitFor(this.parsedView(), Infinity, this.live, options);
    options.onProgress?.(this.live.progress());
    this.store.save();
  }

  noteChanges(): void {
    this.live.distrustAll();
  }

  openView(contents: ViewContents): ViewSource {
    const known = [...(this.first?.files.values() ?? []), ...(this.live.view?.files.values() ?? [])];
    const { ignoresCase, timeoutMs } = this.live;
    return openView({ ...contents, ignoresCase }, this.languageTable, this.store, known, timeoutMs);
  }

  async firstFiles(): Promise<OlderFiles> {
    return (await this.scanned).copy;
  }

  close(): Promise<void> {
    this.closer.abort(new Refusal('The workspace has been closed. Ask again.'));
    this.first?.copy.close();
    return this.live.close();
  }

  private async finishScan(opened: number, { freshness }: WorkspaceOptions): Promise<void> {
    const files = [...(await this.scanned).files.values()];
    await this.store.whenParsed(files);
    if (this.store.isClosed) return;
    this.timings.scan_ms = Math.round(performance.now() - opened);
    // The calls that wait for the scan are answered first.
    await setTimeout(ANSWER_FIRST_MS);
    if (this.store.isClosed) return;
    this.store.expectLittleWork();
    if (freshness !== 'manual') this.store.expectEdits(files);
    this.store.save();
    await this.live.startWatching();
    await this.first?.copy.keepRest();
  }

  /** A current view, once all its files are parsed. */
  private async parsedView(): Promise<IndexedView> {
    for (let outdated; ;) {
      const view = await this.live.current(outdated);
      await this.store.whenParsed(view.unparsed());
      const [lost] = view.unparsed();
      if (!lost) return view;
      outdated = new Outdated(lost.path);
    }
  }

  private async askStart<T>(question: (view: View) => T | Promise<T>, options: AskOptions = {}): Promise<Answered<T>> {
    await waitFor(this.scanned, Infinity, this.live, options);
    const first = await this.scanned;
    const source =
      this.startSource?.deref() ??
      sourceOver(new IndexedView(first.files, first), this.store, this.live.timeoutMs, withoutLostFiles);
    this.startSource = new WeakRef(source);
    return source.ask(question, options);
  }
}

function withoutLostFiles({ path }: Outdated, view: IndexedView): IndexedView {
  if (view.files.get(path)?.isLost) return view.emptying(({ isLost }) => isLost);
  throw new Refusal(`The text of ${path} as first scanned is not kept. Use a git ref or a snapshot.`);
}
