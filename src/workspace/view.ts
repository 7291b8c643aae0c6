import type { Cache } from '../base/cache.js';
import type { FileFacts } from '../facts/file-facts.js';
import type { NameRole } from '../facts/names.js';
import type { Compiled } from './compiler/store.js';
import type { InstalledPackages } from './installed-packages.js';
import type { Language, SourceKind } from './language.js';
import type { Surroundings } from './outside/surroundings.js';

/** One version of one source file. An edit makes a new object. */
export interface SourceFile extends SourceKind {
  readonly path: string;
  /** Of its bytes. */
  readonly hash: string;
  /** Its packed facts, starting at a multiple of four; undefined until it is parsed. */
  readonly packed: Uint8Array | undefined;
  /** For what depends on this file alone, and so outlasts edits to others. */
  readonly cache: Cache;
}

/**
 * `prose` is for people, or is a list that a tool wrote. `unread` is source in a language that is not parsed, and `oversized` and `minified` source that was skipped for that reason.
 * A `secret` may be looked into, but nothing of it may be shown.
 */
export type TextKind = 'text' | 'prose' | 'unread' | 'oversized' | 'minified' | 'secret';

/** Some words, prepared for many files: each as its probes for a filter, and as a test of UTF-8 bytes. */
export interface WordQuery {
  probes: readonly (readonly number[])[];
  finders: readonly ((bytes: Buffer) => boolean)[];
}

/** A file that is searched as text and not parsed. An edit after it was read makes a new object. */
export interface TextFile {
  readonly path: string;
  /** Reading it may show that it is a secret. */
  readonly kind: TextKind;
  readonly isRead: boolean;
  /** Whether reading it has shown it to be binary, minified, too large or unreadable. */
  readonly isLeftOut: boolean;
  readonly cache: Cache;
  /** Has the next edit make a new object although it is not read, so that its `cache` may hold what is true of it now. */
  watch(): void;
  /** Its text as it is now. Undefined if it is left out. */
  read(): string | undefined;
  /** The same, but undefined too if it lacks all the words. */
  readIfMayHold(words: WordQuery): string | undefined;
}

/** What module lookup may ask of a view. Paths are root-relative with `/`; the root folder is ''. */
export interface Project {
  /** Whether this is a source file of the view. */
  has(path: string): boolean;
  /** Whether any source file lies in or below this folder. */
  hasFolder(folder: string): boolean;
  /** Whether a folder, or a source file without its extension, has this name anywhere. */
  hasName(name: string): boolean;
  /** The source files of this name, with its extension, in all folders. They are sorted. */
  pathsNamed(fileName: string): readonly string[];
  /**
   * Where the disk ignores letter case: the true spelling of a folder, or of a source file with or without its extension.
   * Otherwise, and for any other path, the path itself.
   */
  recased(path: string): string;
  /** The source files directly in a folder, sorted. */
  filesIn(folder: string): readonly string[];
  /** The text of every manifest, by path. */
  readonly manifests: ReadonlyMap<string, string>;
  /** The name of the root folder, which may itself be a package. */
  readonly rootName: string;
  /** Throws `Pending` for a file that is not parsed yet. Let that pass, and memoise nothing half-done. */
  factsOf(path: string): FileFacts | undefined;
}

export interface NameFilter {
  language?: Language | undefined;
  /** Only the files directly in this folder. */
  folder?: string | undefined;
  /** For the resolver: also those of the installed package that has this file. */
  alsoBeside?: string | undefined;
  /** Leaves out the files that are not parsed yet, where it would otherwise wait for them. */
  parsedOnly?: boolean | undefined;
}

/**
 * An immutable set of source files and manifests: the workspace at one moment, a snapshot, a git revision or an
 * installed package. Whatever needs a file that is not parsed yet throws `Pending`.
 */
export interface View extends Project {
  /** By path, in no particular order. */
  readonly files: ReadonlyMap<string, SourceFile>;
  /** The other files that git would list, by path. Only the workspace's views have them. */
  readonly texts?: ReadonlyMap<string, TextFile> | undefined;
  /** Whether the workspace's disk ignores letter case, so that `./tidy` imports `Tidy.js`. */
  readonly ignoresCase?: boolean | undefined;
  /** Set when a root is only part of its checkout. */
  readonly surroundings?: Surroundings | undefined;
  /** For a snapshot, the ids of the dialects that were read when it was made. It says nothing about other files. */
  readonly keptDialects?: readonly string[] | undefined;
  /** What compilers have said about the workspace's files. Other views have none. */
  readonly compiled?: Compiled | undefined;
  /** The packages that its imports lead to. Only the workspace's views have them. */
  readonly installed?: InstalledPackages | undefined;
  /** Set when time has run out, and empty files stand in for those that are not parsed yet. */
  readonly hasStandIns?: boolean | undefined;
  /** For all that is derived from it. */
  readonly cache: Cache;
  /** The sorted paths of the files that use a name in a role. There may be a few more, never fewer. */
  filesUsing(name: string, role: NameRole, filter?: NameFilter): readonly string[];
  /**
   * The source files that have any of the words, in no particular order. There may be a few more, never fewer.
   * With `isLoose`, only a word in a string or in code that was not understood counts.
   */
  filesWithAny(words: readonly string[], isLoose: boolean): string[];
  /** Throws `Pending` unless every file, or every file whose text contains `text` in any letter case, is parsed. */
  requireParsed(text?: string): void;
  /** The decoded text that a file's facts came from. Throws `Outdated` if that is no longer to be had. */
  sourceOf(path: string): string;
  /** The same as it is stored. */
  bytesOf(path: string): Uint8Array;
}

/** The driver parses these files, first of all, and runs the question again. */
export class Pending extends Error {
  readonly paths: readonly string[];

  constructor(paths: readonly string[]) {
    // It is thrown often and always caught, and a stack trace would be most of its cost.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super('Some files are not parsed yet.');
    Error.stackTraceLimit = stackTraceLimit;
    this.paths = paths;
  }
}

/** Lets work go on past what is pending, so that one round fetches the files of all its steps. */
export class PendingFiles {
  private readonly paths = new Set<string>();

  attempt<T>(step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof Pending)) throw error;
      for (const path of error.paths) this.paths.add(path);
      return undefined;
    }
  }

  throwIfAny(): void {
    if (this.paths.size > 0) throw new Pending([...this.paths]);
  }
}

/** The file changed after the view was taken. The driver takes a new view and runs the question again. */
export class Outdated extends Error {
  constructor(readonly path: string) {
    super(`${path} changed while it was being read.`);
  }
}

export interface Progress {
  files_done: number;
  files_total: number;
}

/** Work that may outlast the call which started it. It says how far it has come, and stops at the signal. */
export interface LongWork {
  readonly signal?: AbortSignal | undefined;
  progress?: Progress;
}

/**
 * Waits for work while the call has time. After that it gives undefined, the answer has `incomplete`, and the work goes
 * on. It must keep what it has done, since the tool's next call stops it and starts its own.
 */
export type InTime = <T>(start: (work: LongWork) => Promise<T>) => Promise<T | undefined>;

export interface AskOptions {
  signal?: AbortSignal | undefined;
  /** By `performance.now()`. Without it, the source's own timeout counts from the question's start. */
  deadline?: number | undefined;
  /** Called now and then while the question waits for files. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Answered<T> {
  value: T;
  /** Set when time ran out and the question was answered as if the unparsed files were empty. */
  incomplete?: Progress | undefined;
}

/** Anything that questions can be put to. */
export interface ViewSource {
  /** Runs a question on a current view, again and again until it meets nothing pending. It must have no side effects. */
  ask<T>(question: (view: View) => T | Promise<T>, options?: AskOptions): Promise<Answered<T>>;
}
