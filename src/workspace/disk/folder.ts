import { sep } from 'node:path';
import type { StoredFile } from '../parsing/stored-file.js';
import type { SkippedFile } from '../workspace-api.js';
import type { DiskText } from './disk-text.js';
import type { IgnoreFile } from './ignore-file.js';
import type { IgnoreRules } from './ignore-rules.js';
import type { Stamp } from './read.js';
import type { Repository } from './repository.js';
import { joinPath, type Root } from './roots.js';

/** Why the listing alone shows that a file is not to be indexed. */
export type Barred = 'link' | 'not_a_regular_file' | 'unsupported_language' | 'not_source';

/** A name in a folder that is indexed, read as a manifest, searched as text or counted as skipped. */
export class Entry {
  stamp: Stamp | undefined = undefined;
  file: StoredFile | undefined = undefined;
  text: DiskText | undefined = undefined;
  skipped: SkippedFile | undefined = undefined;

  constructor(
    readonly path: string,
    readonly barred: Barred | undefined,
  ) {}
}

/** What a folder hands down to all that it holds. */
export interface Scope {
  rules: IgnoreRules;
  /** From `.loregrepignore` files. They reach into nested repositories. */
  ownRules: IgnoreRules;
  repository: Repository | undefined;
  /** The name of the dependency folder that it lies in. */
  dependency: string | undefined;
}

const EMPTY: ReadonlyMap<string, never> = new Map<string, never>();

/** A folder that was entered, as it was last seen. */
export class Folder {
  stamp: Stamp | undefined = undefined;
  /** Tells it from another folder that takes its place. */
  inode: number | undefined = undefined;
  skipped: SkippedFile | undefined = undefined;
  gitIgnore: IgnoreFile | undefined = undefined;
  ownIgnore: IgnoreFile | undefined = undefined;
  /** What holds for the names in it, once it has been listed. */
  scope: Scope | undefined = undefined;
  /** Set at the top of a checkout, and at a root inside one. */
  repository: Repository | undefined = undefined;
  isRemoved = false;
  // Many folders have only files or only folders, and an empty map is a quarter of a folder's memory.
  private ownEntries: Map<string, Entry> | undefined = undefined;
  private ownChildren: Map<string, Folder> | undefined = undefined;

  constructor(
    readonly root: Root,
    readonly name: string,
    /** Relative to its root. */
    readonly relative: string,
    readonly absolute: string,
    public inherited: Scope,
  ) {}

  get entries(): ReadonlyMap<string, Entry> {
    return this.ownEntries ?? EMPTY;
  }

  get children(): ReadonlyMap<string, Folder> {
    return this.ownChildren ?? EMPTY;
  }

  changeEntries(): Map<string, Entry> {
    return (this.ownEntries ??= new Map());
  }

  changeChildren(): Map<string, Folder> {
    return (this.ownChildren ??= new Map());
  }

  /** Among the workspace's paths. */
  get path(): string {
    return joinPath(this.root.path, this.relative);
  }

  absolutePathOf(name: string): string {
    return this.absolute.endsWith(sep) ? this.absolute + name : this.absolute + sep + name;
  }

  /** Itself and all below it, parents first. */
  subtree(): Folder[] {
    const folders: Folder[] = [this];
    for (const folder of folders) for (const child of folder.children.values()) folders.push(child);
    return folders;
  }
}
