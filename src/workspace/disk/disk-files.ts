import { decode } from '../../base/decode.js';
import { attempt, codeOf, isMissing, messageOf } from '../../base/errors.js';
import { SharedMap } from '../../base/shared-map.js';
import { contentHash } from '../content-hash.js';
import { LORE_FOLDER } from '../data-folder.js';
import type { SourceKind } from '../language.js';
import type { FactStore } from '../parsing/fact-store.js';
import { StoredFile, type Origin } from '../parsing/stored-file.js';
import type { TextKind } from '../view.js';
import type { FileChanges } from '../views/file-table.js';
import type { Layout } from '../views/indexed-view.js';
import type { SkippedFile, WorkspaceOptions } from '../workspace-api.js';
import { DiskText, type TextOrigin } from './disk-text.js';
import type { Entry, Folder } from './folder.js';
import { matches, readFile, statsOf, type Reading } from './read.js';
import { absolutePathIn, type Root } from './roots.js';
import { holdsProse, screen } from './screening.js';
import { isSecretName } from './secrets.js';
import { isEnabled } from './selection.js';

export const DEFAULT_MAX_FILES = 200_000;
export const DEFAULT_MAX_FILE_SIZE = 2 << 20;

/** Reads the files that the folder tree finds, sends them to be parsed, and collects the changes for the next view. */
export class DiskFiles implements Origin, TextOrigin {
  /** How many source files there are. */
  count = 0;
  private changes = new Map<string, StoredFile | undefined>();
  private readonly manifests = new SharedMap<string>();
  private readonly texts = new SharedMap<DiskText>();
  /** The facts of the files that went since the last view, for any that were only moved. */
  private readonly departed = new Map<string, Uint8Array | undefined>();
  private hasTurnedAway = false;
  private readonly maxFiles: number;
  readonly maxFileSize: number;

  constructor(
    readonly roots: readonly Root[],
    private readonly store: FactStore,
    private readonly options: WorkspaceOptions,
  ) {
    this.maxFiles = options.maxFiles ?? DEFAULT_MAX_FILES;
    this.maxFileSize = options.maxFileSize ?? DEFAULT_MAX_FILE_SIZE;
  }

  bytesOf({ path, hash }: StoredFile): Uint8Array | undefined {
    const bytes = attempt(() => readFile(absolutePathIn(this.roots, path) ?? path, this.maxFileSize).bytes);
    return bytes && contentHash(bytes) === hash ? new Uint8Array(bytes) : undefined;
  }

  /** What has changed since the last `take`. The manifests, and the texts, are the same object unless one has changed. */
  peek(): { changes: FileChanges } & Pick<Layout, 'manifests' | 'texts'> {
    return { changes: this.changes, manifests: this.manifests.share(), texts: this.texts.share() };
  }

  take(): ReturnType<DiskFiles['peek']> {
    const taken = this.peek();
    this.changes = new Map();
    this.departed.clear();
    return taken;
  }

  /** Whether files that were over the limit should be looked at again. */
  hasRoomAgain(): boolean {
    const hasRoom = this.hasTurnedAway && this.count < this.maxFiles;
    if (hasRoom) this.hasTurnedAway = false;
    return hasRoom;
  }

  /** Notes a file that will be checked. */
  expect(name: string): void {
    const { languageTable, languages } = this.options;
    const kind = languages?.length ? undefined : languageTable.sourceKindOf(name);
    if (kind) this.store.expectFile(kind);
  }

  forget(entry: Entry): void {
    this.setFile(entry, undefined);
    this.setText(entry, undefined);
    this.manifests.set(entry.path, undefined);
  }

  /** Reads a file again unless its stamp shows that it is unchanged. */
  check(entry: Entry, name: string, folder: Folder): void {
    if (!entry.barred) this.checkSource(entry, name, folder.absolutePathOf(name));
    if (entry.file) return this.setText(entry, undefined);
    const isCurrent = entry.text !== undefined && !entry.text.hasChanged;
    if (entry.barred && isCurrent) return;
    const kind = textKindOf(entry, name);
    if (!isCurrent || entry.text?.kind !== kind) this.setText(entry, kind && new DiskText(entry.path, kind, this));
  }

  private checkSource(entry: Entry, name: string, absolute: string): void {
    if (entry.stamp && !entry.file?.isLost && matches(entry.stamp, statsOf(absolute))) return;
    entry.stamp = entry.skipped = undefined;
    const kind = this.admit(entry, name);
    const { languageTable } = this.options;
    const holdsManifest = languageTable.isManifest(name);
    const bytes = kind || holdsManifest ? this.read(entry, absolute) : undefined;
    // A manifest that is also source may yet be admitted as that.
    if (!kind && languageTable.sourceKindOf(name)) entry.stamp = undefined;
    if (holdsManifest) this.manifests.set(entry.path, bytes && decode(bytes));
    this.setFile(entry, kind && bytes && this.fileFor(entry, kind, bytes));
  }

  private admit(entry: Entry, name: string): SourceKind | undefined {
    const { languageTable, languages } = this.options;
    const kind = languageTable.sourceKindOf(name);
    if (!kind) return undefined;
    if (!isEnabled(kind.dialect, languages)) return skip(entry, 'language_disabled');
    if (entry.file || this.count < this.maxFiles) return kind;
    this.hasTurnedAway = true;
    return skip(entry, 'max_files', `over the limit of ${this.maxFiles} files`);
  }

  private read(entry: Entry, absolute: string): Buffer | undefined {
    let reading: Reading;
    try {
      reading = readFile(absolute, this.maxFileSize);
    } catch (error) {
      // A name that is not valid UTF-8 is listed, but cannot be opened.
      const isGone = isMissing(error) && !entry.path.includes('\ufffd');
      return isGone ? undefined : skip(entry, 'unreadable', codeOf(error) ?? messageOf(error));
    }
    const { stats, stamp, bytes } = reading;
    entry.stamp = stamp;
    if (!stats.isFile()) return skip(entry, 'not_a_regular_file');
    return bytes ?? skip(entry, 'too_large', `${stats.size} bytes; the limit is ${this.maxFileSize}`);
  }

  private fileFor(entry: Entry, kind: SourceKind, bytes: Buffer): StoredFile | undefined {
    const hash = contentHash(bytes);
    if (entry.file?.hash === hash && !entry.file.isLost) return entry.file;
    const reason = screen(entry.path, bytes);
    if (reason) return skip(entry, reason);
    const file = new StoredFile(entry.path, kind, hash, this);
    file.packed = this.departed.get(file.key);
    if (!file.packed && !this.store.recall(file)) this.store.parseLater(file, bytes);
    return file;
  }

  private setFile(entry: Entry, file: StoredFile | undefined): void {
    if (entry.file === file) return;
    if (entry.file) this.departed.set(entry.file.key, entry.file.soundFacts);
    this.count += (file ? 1 : 0) - (entry.file ? 1 : 0);
    entry.file = file;
    this.changes.set(entry.path, file);
  }

  private setText(entry: Entry, text: DiskText | undefined): void {
    if (entry.text === text) return;
    entry.text = text;
    this.texts.set(entry.path, text);
  }
}

/** How a file that is not parsed is searched, if it is. Lore quotes code, and does not use it. */
function textKindOf({ path, barred, skipped }: Entry, name: string): TextKind | undefined {
  if (path.includes(LORE_FOLDER) && path.split('/').includes(LORE_FOLDER)) return undefined;
  switch (barred ?? skipped?.reason) {
    case undefined:
    case 'not_source':
      return isSecretName(name) ? 'secret' : holdsProse(path, name) ? 'prose' : 'text';
    case 'unsupported_language':
    case 'language_disabled':
    case 'max_files':
      return isSecretName(name) ? 'secret' : 'unread';
    case 'too_large':
      return 'oversized';
    case 'minified':
      return 'minified';
    default:
      return undefined;
  }
}

function skip(entry: Entry, reason: SkippedFile['reason'], detail?: string): undefined {
  entry.skipped = detail ? { file_path: entry.path, reason, detail } : { file_path: entry.path, reason };
  return undefined;
}
