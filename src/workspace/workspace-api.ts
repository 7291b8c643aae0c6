import type { Cache } from '../base/cache.js';
import type { Checkout } from './disk/repository.js';
import type { PackageFinder } from './installed-packages.js';
import type { LanguageTable } from './language.js';
import type { OlderFiles } from './older-files.js';
import type { Surroundings } from './outside/surroundings.js';
import type { AskOptions, Progress, View, ViewSource } from './view.js';

/** The part of pino's logger that the layers use. */
export type Log = Record<'debug' | 'info' | 'warn' | 'error', (details: object, message: string) => void>;

export interface WorkspaceOptions {
  /** Absolute folders. With several, each path starts with its root's folder name. */
  roots: readonly string[];
  languageTable: LanguageTable;
  /** Without it, no installed package is read. */
  openPackageFinder?: (workspace: Workspace, manifests: ReadonlyMap<string, string>) => Promise<PackageFinder>;
  /** Language labels; all when left out. */
  languages?: readonly string[] | undefined;
  /** Globs that override the ignore rules. */
  include?: readonly string[] | undefined;
  exclude?: readonly string[] | undefined;
  maxFiles?: number | undefined;
  /** In bytes. */
  maxFileSize?: number | undefined;
  /** `events` uses the watcher; `sweep` compares file times before each answer; `manual` waits for `refresh`. */
  freshness: 'events' | 'sweep' | 'manual';
  /** Set for a command that ends before any file can change, and so needs no copy of the first ones. */
  isShortLived?: boolean | undefined;
  /** No cache when left out. */
  cacheDir?: string | undefined;
  /** Where the evidence from compilers is kept. None is read when left out. */
  dataDir?: string | undefined;
  /** How long a question waits for a complete answer. By default 23 s. */
  timeoutMs?: number | undefined;
  /** How long one file may take to parse. By default 15 s. */
  parseTimeoutMs?: number | undefined;
  /** By default 1 GB. */
  maxCacheBytes?: number | undefined;
  /** With more folders than this, `events` gives way to `sweep`. By default 50,000. */
  maxWatchedFolders?: number | undefined;
  log: Log;
}

/** A set of files that is not the workspace: a git revision, a snapshot or an installed package. */
export interface ViewContents {
  /** `hash` is the `contentHash` of the bytes, which is also their id in git. Files that are not source are left out. */
  files: readonly { path: string; hash: string }[];
  /** A file's bytes. It is called only for those that must be parsed, searched or shown, and may throw. */
  read(path: string): Uint8Array;
  /** For a `read` that is slow one file at a time: awaited before files are parsed, and no unparsed text is searched. */
  prefetch?: ((paths: readonly string[]) => Promise<void>) | undefined;
  manifests?: ReadonlyMap<string, string> | undefined;
  rootName?: string | undefined;
  surroundings?: Surroundings | undefined;
  keptDialects?: readonly string[] | undefined;
}

export interface SkippedFile {
  file_path: string;
  reason:
    | 'binary'
    | 'minified'
    | 'too_large'
    | 'unsupported_language'
    | 'language_disabled'
    | 'unreadable'
    | 'not_a_regular_file'
    | 'link'
    | 'parser_failed'
    | 'max_files'
    | 'nested_checkout';
  detail?: string | undefined;
}

export interface WorkspaceStatus extends Progress {
  state: 'scanning' | 'ready';
  skipped: readonly SkippedFile[];
  watcher: { mode: WorkspaceOptions['freshness']; reason?: string | undefined };
  /** What git could not say, and why. */
  gitProblems: readonly string[];
  /** Milliseconds by step. */
  timings: Record<string, number>;
  /** How many files were parsed, and how many came from the cache. */
  parsed: number;
  cached: number;
  /** All that the workspace retains for its index. */
  indexBytes: number;
  /** The one that it describes, once all files are found. */
  view: View | undefined;
}

/** What a user's spelling of a path turned out to be. */
export type Located =
  | { kind: 'source' | 'folder'; path: string }
  | { kind: 'skipped'; path: string; skipped: SkippedFile }
  /** It exists. `not_source` is a regular file that no rule leaves out. */
  | { kind: 'ignored' | 'not_source'; path: string }
  | { kind: 'missing'; path: string }
  | { kind: 'outside' };

/** A repository that holds a root, or lies inside one. */
export interface WorkspaceRepository {
  /** The root or the nested checkout, among the workspace's paths and on the disk. */
  path: string;
  absolute: string;
  checkout: Checkout;
  /** Set for a root that git ignores, and so has no history of. */
  isIgnored: boolean;
}

/** The files under the roots, kept current. Opening one returns at once and starts the scan. */
export interface Workspace extends ViewSource {
  /** Real paths. */
  readonly roots: readonly string[];
  readonly languageTable: LanguageTable;
  /** For what lasts as long as the workspace, across its views. */
  readonly cache: Cache;
  /** Raised when it is closed. */
  readonly closing: AbortSignal;
  /** Takes any spelling that the tools accept. Call it inside `ask`, so that it is current. */
  locate(userPath: string): Located;
  /** Whether the rules leave out a file even if git tracks it. It need not exist. Call it inside `ask`. */
  excludes(path: string): boolean;
  /** The names in a folder on the disk, whatever the rules say of them. */
  namesIn(folder: string): string[];
  /** Outer ones first. Call it inside `ask`. */
  repositories(): WorkspaceRepository[];
  absolutePathOf(path: string): string;
  /** Current as of the call; with `wait`, after the scan has ended or the timeout has passed. */
  status(options?: AskOptions & { wait?: boolean | undefined }): Promise<WorkspaceStatus>;
  /** Looks at every file again and resolves when all are parsed, however long that takes. */
  refresh(options?: AskOptions): Promise<void>;
  /** Has the next question look at every file, whatever the freshness. */
  noteChanges(): void;
  /** Other files, parsed on demand by the same threads, and sharing facts with the workspace and its cache. */
  openView(contents: ViewContents): ViewSource;
  /** The files as first scanned. It has the facts of those edited since, and `firstFiles` has their text. */
  readonly start: ViewSource;
  firstFiles(): Promise<OlderFiles>;
  close(): Promise<void>;
}
