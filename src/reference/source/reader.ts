// Opens installed source as a view, and keeps the latest few open.
import { cached } from '../../base/cache.js';
import { lruMap } from '../../base/lru.js';
import { Refusal } from '../../base/refusal.js';
import type { LibraryRules } from '../../languages/library.js';
import type { Contents, LibraryFiles } from '../../packages/installed/library-files.js';
import type { Sources } from '../../packages/installed/model.js';
import type { AskOptions, ViewSource } from '../../workspace/view.js';
import type { Workspace } from '../../workspace/workspace-api.js';
import { Surface } from './surface.js';

/** Views hold the facts of whole packages, so only the latest few stay open. */
const MAX_OPEN = 3;
const MAX_MOUNTED = 40;

interface Opened {
  mounted: readonly Sources[];
  contents: readonly Contents[];
  source: ViewSource;
}

const keptFor = cached((): { surface?: Surface } => ({}));

/** Parsing took longer than one question waits. What is parsed is kept. */
export class StillReading extends Refusal {}

/** Puts questions to installed source, and brings in the other packages that it passes on. */
export class SourceReader {
  private readonly open = lruMap<{ files: LibraryFiles; opening: Promise<Opened> }>(MAX_OPEN);

  constructor(private readonly workspace: Workspace) {}

  async ask<T>(
    sources: Sources,
    files: LibraryFiles,
    rules: LibraryRules,
    question: (surface: Surface) => T | Promise<T>,
    options?: AskOptions,
  ): Promise<T> {
    const kept = this.open.get(sources.key);
    let opened = await this.keep(sources, files, kept?.files === files ? kept.opening : this.mount([sources], files));
    for (;;) {
      const { mounted } = opened;
      const { value, incomplete } = await opened.source.ask(async (view) => {
        const surface = (keptFor(view).surface ??= new Surface(view, mounted, rules));
        return {
          answer: await question(surface),
          absent: surface.needsOtherPackages ? [...surface.resolver.absent.values()] : [],
        };
      }, options);
      if (incomplete)
        throw new StillReading(`The library is still being read (${incomplete.files_done} files so far). Ask again.`);
      const more = value.absent.slice(0, MAX_MOUNTED - mounted.length);
      if (more.length === 0) return value.answer;
      opened = await this.keep(sources, files, this.mount(more, files, opened));
    }
  }

  /** Lets go of every view. */
  release(): void {
    this.open.clear();
  }

  private keep({ key }: Sources, files: LibraryFiles, opening: Promise<Opened>): Promise<Opened> {
    this.open.set(key, { files, opening });
    opening.catch(() => this.open.delete(key));
    return opening;
  }

  /** A view with each package in a folder that is named by its position. */
  private async mount(more: readonly Sources[], from: LibraryFiles, earlier?: Opened): Promise<Opened> {
    const contents = [...(earlier?.contents ?? []), ...(await Promise.all(more.map((sources) => sources.load(from))))];
    const source = this.workspace.openView({
      files: contents.flatMap(({ files }, i) => files.map(({ path, hash }) => ({ path: `${i}/${path}`, hash }))),
      manifests: new Map(
        contents.flatMap(({ manifests }, i) => Array.from(manifests ?? [], ([path, text]) => [`${i}/${path}`, text])),
      ),
      read: (path) => contents[parseInt(path)]?.read(path.slice(path.indexOf('/') + 1)) ?? new Uint8Array(),
    });
    return { mounted: [...(earlier?.mounted ?? []), ...more], contents, source };
  }
}
