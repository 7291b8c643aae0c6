import { createHash } from 'node:crypto';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { byPath } from '../../base/paths.js';
import { cached } from '../../base/cache.js';
import { attempt, messageOf } from '../../base/errors.js';
import { memoised } from '../../base/memo.js';
import { Refusal } from '../../base/refusal.js';
import { contentHash } from '../content-hash.js';
import { makePrivateFolder } from '../data-folder.js';
import { statsOf, textOf } from '../disk/read.js';
import { DRAFT_SUFFIX, replaceFile } from '../disk/replace-file.js';
import { Outdated, type View, type ViewSource } from '../view.js';
import type { Workspace } from '../workspace-api.js';
import { SnapshotWriter, readHeader, readSnapshot } from './snapshot-file.js';

export const PINNED = 'pinned';
const KEPT = 3;
const ID_CHARS = 16;
const MIN_PREFIX_CHARS = 6;
const SUFFIX = '.snapshot';
/** An unfinished file of this age was left by a process that was killed. */
const ABANDONED_MS = 3600_000;

export interface SnapshotEntry {
  id: string;
  created_at: string;
  files: number;
  pinned: boolean;
  /** Whether the workspace has exactly these files now. */
  matches_workspace: boolean;
  /** Why it cannot be read. Such a file is left as it is. */
  problem?: string | undefined;
}

const shortHash = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, ID_CHARS);

/** Equal files and manifests make an equal id. */
const idOf = cached((view: View): string => {
  const sorted = (pairs: Iterable<string[]>) => Array.from(pairs, (pair) => pair.join('\0')).sort();
  return shortHash([
    sorted(Array.from(view.files.values(), ({ path, hash }) => [path, hash])),
    sorted(view.manifests),
    ...(view.surroundings ? [view.surroundings] : []),
  ]);
});

const storesOf = cached((workspace: Workspace) =>
  memoised((dataDir) => new Snapshots(workspace, dataDir, join(dataDir, 'snapshots', shortHash(workspace.roots)))),
);

export const snapshotsOf = (workspace: Workspace, dataDir: string): Snapshots => storesOf(workspace)(dataDir);

/** The snapshots of one workspace. Other processes may change them at any time, so only their contents are remembered. */
class Snapshots {
  private lastOpened: { id: string; source: ViewSource } | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly dataDir: string,
    readonly folder: string,
  ) {}

  /** Newest first. */
  async list(): Promise<SnapshotEntry[]> {
    const stored = this.stored();
    const current = stored.length ? (await this.workspace.ask(idOf)).value : undefined;
    const pinned = this.pinnedId();
    return stored.map((each) => ({ ...each, pinned: each.id === pinned, matches_workspace: each.id === current }));
  }

  /** Stores the workspace as it is now, and removes the snapshots that are no longer kept. */
  async create(): Promise<string> {
    const { value: writer, incomplete } = await this.workspace.ask((view) => this.collect(view));
    if (incomplete) throw new Refusal('The files are still being listed. Try again.');
    this.replace(writer.id + SUFFIX, (path) => writer.writeTo(path, new Date()));
    this.prune(writer.id);
    return writer.id;
  }

  /** Pins the newest if none is named. */
  pin(name: string | undefined): string {
    const id = name === undefined ? this.stored().find(({ problem }) => !problem)?.id : this.idFor(name);
    if (id === undefined) throw this.unknown(name);
    readHeader(this.pathOf(id));
    this.replace(PINNED, (path) => writeFileSync(path, `${id}\n`));
    return id;
  }

  /** Gives the id that was pinned. */
  unpin(): string | undefined {
    const id = this.pinnedId();
    rmSync(join(this.folder, PINNED), { force: true });
    return id;
  }

  /** The id that `pinned`, an id or the start of one stands for. */
  idFor(name: string): string | undefined {
    const wanted = name === PINNED ? this.pinnedId() : name.toLowerCase();
    if (wanted === undefined || wanted.length < MIN_PREFIX_CHARS) return undefined;
    const [id, other] = this.storedIds().filter((each) => each.startsWith(wanted));
    return other === undefined ? id : undefined;
  }

  open(name: string): ViewSource {
    const id = this.idFor(name);
    if (id === undefined) throw this.unknown(name);
    if (this.lastOpened?.id !== id)
      this.lastOpened = { id, source: this.workspace.openView(readSnapshot(this.pathOf(id))) };
    return this.lastOpened.source;
  }

  private async collect(view: View): Promise<SnapshotWriter> {
    const writer = new SnapshotWriter(
      idOf(view),
      view.rootName,
      new Map([...view.manifests].sort()),
      view.surroundings,
      this.workspace.languageTable.languages.flatMap(({ dialects }) => dialects.map(({ id }) => id)),
    );
    // In a fixed order, so that a reader is not misled when the same snapshot is written again.
    for (const { path, hash } of [...view.files.values()].sort(byPath)) {
      const bytes = await readFile(this.workspace.absolutePathOf(path)).catch(() => undefined);
      if (!bytes || contentHash(bytes) !== hash) throw new Outdated(path);
      writer.add(path, hash, bytes);
    }
    return writer;
  }

  private replace(name: string, write: (path: string) => void): void {
    try {
      makePrivateFolder(this.dataDir, this.folder);
      replaceFile(join(this.folder, name), write);
    } catch (error) {
      throw new Refusal(`Could not write to ${this.folder}: ${messageOf(error)}. The snapshots there are unchanged.`);
    }
  }

  private prune(newest: string): void {
    const older = this.stored().filter(({ id, problem }) => !problem && id !== newest);
    const expired = older.slice(KEPT - 1).filter(({ id }) => id !== this.pinnedId());
    const isAbandoned = (path: string) => (statsOf(path)?.mtimeMs ?? Infinity) < Date.now() - ABANDONED_MS;
    const unfinished = this.names(DRAFT_SUFFIX).map((name) => join(this.folder, name));
    for (const path of [...expired.map(({ id }) => this.pathOf(id)), ...unfinished.filter(isAbandoned)])
      attempt(() => rmSync(path));
  }

  private stored(): Omit<SnapshotEntry, 'pinned' | 'matches_workspace'>[] {
    const entries = this.storedIds().map((id) => {
      try {
        const { created_at, files } = readHeader(this.pathOf(id));
        return { id, created_at, files };
      } catch (error) {
        return { id, created_at: '', files: 0, problem: messageOf(error) };
      }
    });
    return entries.sort((a, b) => (a.created_at < b.created_at ? 1 : -1));
  }

  private unknown(name: string | undefined): Refusal {
    const known = this.storedIds();
    if (known.length === 0)
      return new Refusal('This workspace has no snapshot. Make one with: loregrep snapshot create');
    if (name === PINNED) return new Refusal('No snapshot is pinned. Pin one with: loregrep snapshot pin ID');
    return new Refusal(`No snapshot "${name?.slice(0, 100)}". The snapshots are: ${known.join(', ')}.`);
  }

  private names(suffix: string): string[] {
    return (attempt(() => readdirSync(this.folder)) ?? []).filter((name) => name.endsWith(suffix));
  }

  private storedIds(): string[] {
    return this.names(SUFFIX).map((name) => name.slice(0, -SUFFIX.length));
  }

  private pinnedId(): string | undefined {
    return textOf(join(this.folder, PINNED)).trim() || undefined;
  }

  private pathOf(id: string): string {
    return join(this.folder, id + SUFFIX);
  }
}
