import { readdirSync, type Dirent } from 'node:fs';
import { basename } from 'node:path';
import { codeOf, isMissing, messageOf } from '../../base/errors.js';
import { isInside } from '../../base/paths.js';
import type { SkippedFile } from '../workspace-api.js';
import type { DiskFiles } from './disk-files.js';
import { Entry, Folder, type Scope } from './folder.js';
import { IgnoreRules } from './ignore-rules.js';
import { emptyListing, listingOf, type Listing } from './listing.js';
import type { Pacer } from './pacer.js';
import { matches, stampOf, statsOf } from './read.js';
import { joinPath, type Root } from './roots.js';
import type { Selection } from './selection.js';
import { walk } from './walk.js';

/** Folders in which something may have changed, each with the names concerned, or undefined for all. */
export type Suspects = Map<Folder, ReadonlySet<string> | undefined>;

export interface TreeListener {
  /** Also when another folder has taken its place. */
  onAdded(folder: Folder): void;
  onRemoved(folder: Folder): void;
}

/** On Windows, not every file system updates a folder's time when its names change. */
const TRUSTS_FOLDER_TIMES = process.platform !== 'win32';

/** The folders under the roots as last seen, and the means to bring them up to date. */
export class FolderTree {
  readonly tops: readonly Folder[];
  listener: TreeListener | undefined;
  /** The folders that have a `repository`. */
  readonly checkouts = new Set<Folder>();

  constructor(
    roots: readonly Root[],
    readonly selection: Selection,
    private readonly files: DiskFiles,
  ) {
    this.tops = roots.map((root) => {
      const rules = IgnoreRules.none(root.absolute);
      const scope = { rules, ownRules: rules, repository: undefined, dependency: undefined };
      return new Folder(root, basename(root.absolute), '', root.absolute, scope);
    });
  }

  folders(): Folder[] {
    return this.tops.flatMap((top) => top.subtree());
  }

  everything(): Suspects {
    return new Map(this.folders().map((folder) => [folder, undefined]));
  }

  /** The deepest known folder on the way to a path, and the rest of the path. */
  descend(path: string): { folder: Folder; rest: string } | undefined {
    const top = this.tops.find(({ root }) => isInside(path, root.path));
    if (!top) return undefined;
    const names = path.slice(top.root.path.length).split('/').filter(Boolean);
    let folder = top;
    for (let child; (child = folder.children.get(names[0] ?? '')); names.shift()) folder = child;
    return { folder, rest: names.join('/') };
  }

  skipped(): SkippedFile[] {
    const skipped: SkippedFile[] = [];
    for (const folder of this.folders()) {
      if (folder.skipped) skipped.push(folder.skipped);
      for (const entry of folder.entries.values()) {
        const skip = skipOf(entry);
        if (skip) skipped.push(skip);
      }
    }
    return skipped.sort((a, b) => (a.file_path < b.file_path ? -1 : 1));
  }

  /** Looks at the suspects, and at all that their changes lead to. The roots and git's own rules are always looked at. */
  async update(suspects: Suspects, pacer: Pacer): Promise<void> {
    for (const top of this.tops) if (!suspects.has(top)) suspects.set(top, new Set());
    const changed: Folder[] = [];
    for (const folder of suspects.keys()) {
      if (pacer.isDue) await pacer.pause();
      if (!folder.isRemoved && hasChanged(folder)) changed.push(folder);
    }
    const visit = (folder: Folder) => this.list(folder, suspects);
    await walk(changed, visit, pacer);
    // A listing can find a checkout or an ignored file, and what git then says can change the listing.
    for (let due, round = 0; (due = await this.refreshCheckouts()).length > 0 && round < 100; round++)
      await walk(due, visit, pacer);
    await this.checkFiles(suspects, pacer);
    if (this.files.hasRoomAgain()) await this.checkFiles(this.everything(), pacer);
  }

  private async refreshCheckouts(): Promise<Folder[]> {
    const due: Folder[] = [];
    for (const folder of this.checkouts) if (await folder.repository?.refresh()) due.push(folder);
    return due;
  }

  private async checkFiles(suspects: Suspects, pacer: Pacer): Promise<void> {
    for (const [folder, names] of suspects) {
      for (const name of folder.isRemoved ? [] : (names ?? folder.entries.keys())) {
        if (pacer.isDue) await pacer.pause();
        const entry = folder.entries.get(name);
        if (entry) this.files.check(entry, name, folder);
      }
    }
  }

  /** Lists a folder again, and returns the children that must be listed too. */
  private list(folder: Folder, suspects: Suspects): Dirent[] {
    const stats = statsOf(folder.absolute);
    const isReplaced = stats?.ino !== folder.inode;
    folder.stamp = stats && stampOf(stats);
    folder.inode = stats?.ino;
    const { dirents, listing } = this.read(folder, !stats || stats.isDirectory());
    folder.skipped = listing.skipped;
    if (folder.repository) this.checkouts.add(folder);
    else this.checkouts.delete(folder);
    if (isReplaced) this.listener?.onAdded(folder);

    const added = this.updateEntries(folder, listing);
    const named = suspects.has(folder) ? suspects.get(folder) : [];
    suspects.set(folder, named && !isReplaced ? new Set([...named, ...added]) : undefined);
    const due = this.updateChildren(folder, listing);
    return dirents.filter(({ name }) => due.has(name) || (isReplaced && folder.children.has(name)));
  }

  private read(folder: Folder, mayBeFolder: boolean): { dirents: Dirent[]; listing: Listing } {
    let dirents: Dirent[];
    try {
      dirents = mayBeFolder ? readdirSync(folder.absolute, { withFileTypes: true }) : [];
    } catch (error) {
      folder.stamp = undefined;
      const detail = codeOf(error) ?? messageOf(error);
      const skipped: SkippedFile = { file_path: folder.path || '.', reason: 'unreadable', detail };
      const isGone = isMissing(error) && folder.relative !== '' && !folder.name.includes('\ufffd');
      return { dirents: [], listing: isGone ? emptyListing() : { ...emptyListing(), skipped } };
    }
    return { dirents, listing: listingOf(folder, dirents, this.selection) };
  }

  /** Returns the names that are new. */
  private updateEntries(folder: Folder, { files }: Listing): string[] {
    if (files.size + folder.entries.size === 0) return [];
    const { path } = folder;
    const entries = folder.changeEntries();
    for (const [name, entry] of entries) {
      if (files.has(name) && files.get(name) === entry.barred) continue;
      this.files.forget(entry);
      entries.delete(name);
    }
    const added = [...files.keys()].filter((name) => !entries.has(name));
    // Joined, a path is one flat string, and not a pair that keeps its parts alive.
    for (const name of added) entries.set(name, new Entry(path ? [path, name].join('/') : name, files.get(name)));
    for (const name of added) if (!files.get(name)) this.files.expect(name);
    return added;
  }

  /** Returns the names of the children that are new, or whose scope is. */
  private updateChildren(folder: Folder, { folders }: Listing): Set<string> {
    for (const [name, child] of folder.children) {
      if (folders.has(name)) continue;
      this.remove(child);
      folder.changeChildren().delete(name);
    }
    const due = new Set<string>();
    for (const [name, scope] of folders) {
      const child = folder.children.get(name);
      if (child && isSameScope(child.inherited, scope)) continue;
      due.add(name);
      const relative = joinPath(folder.relative, name);
      if (child) child.inherited = scope;
      else
        folder.changeChildren().set(name, new Folder(folder.root, name, relative, folder.absolutePathOf(name), scope));
    }
    return due;
  }

  private remove(top: Folder): void {
    for (const folder of top.subtree()) {
      folder.isRemoved = true;
      for (const entry of folder.entries.values()) this.files.forget(entry);
      this.checkouts.delete(folder);
      this.listener?.onRemoved(folder);
    }
  }
}

export function skipOf({ path, barred, skipped, file }: Entry): SkippedFile | undefined {
  if (barred && barred !== 'not_source') return { file_path: path, reason: barred };
  return file?.failure === undefined ? skipped : { file_path: path, reason: 'parser_failed', detail: file.failure };
}

function hasChanged({ stamp, absolute, gitIgnore, ownIgnore }: Folder): boolean {
  if (!TRUSTS_FOLDER_TIMES || !matches(stamp, statsOf(absolute))) return true;
  return !!(gitIgnore?.refresh() || ownIgnore?.refresh());
}

const isSameScope = (a: Scope, b: Scope): boolean =>
  a.rules === b.rules && a.ownRules === b.ownRules && a.repository === b.repository && a.dependency === b.dependency;
