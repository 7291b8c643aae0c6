import { groupBy } from '../../base/collections.js';
import { fileNameOf, folderOf } from '../../base/paths.js';
import type { StoredFile } from '../parsing/stored-file.js';

/** By path; undefined for a file that is gone. */
export type FileChanges = ReadonlyMap<string, StoredFile | undefined>;

const MAX_EDITS = 256;

/** A set of paths with a version of each. Tables that differ only by edits share one. */
class Base {
  private filesByFolder: Map<string, string[]> | undefined;
  private allNames: Set<string> | undefined;
  private filesByName: Map<string, string[]> | undefined;
  private byLowerCase: Map<string, string> | undefined;

  constructor(readonly files: ReadonlyMap<string, StoredFile>) {}

  /** Of the folders, and of the files with and without their extensions. */
  get spellings(): ReadonlyMap<string, string> {
    if (this.byLowerCase) return this.byLowerCase;
    const paths = [...this.files.keys()];
    const all = [...this.folders.keys(), ...paths.map((path) => path.replace(/\.\w+$/, '')), ...paths];
    return (this.byLowerCase = new Map(all.map((path) => [path.toLowerCase(), path])));
  }

  /** Of the folders, and of the files without their extensions. */
  get names(): ReadonlySet<string> {
    return (this.allNames ??= new Set(
      [...this.folders.keys(), ...this.files.keys()].map((path) => fileNameOf(path).split('.', 1)[0] ?? ''),
    ));
  }

  get pathsByName(): ReadonlyMap<string, readonly string[]> {
    return (this.filesByName ??= groupBy([...this.files.keys()].sort(), fileNameOf));
  }

  /** Also has the folders that hold only folders. */
  get folders(): ReadonlyMap<string, readonly string[]> {
    if (this.filesByFolder) return this.filesByFolder;
    const folders = new Map<string, string[]>();
    for (const path of this.files.keys()) {
      const folder = folderOf(path);
      for (let above = folder; !folders.has(above); above = folderOf(above)) folders.set(above, []);
      folders.get(folder)?.push(path);
    }
    for (const paths of folders.values()) paths.sort();
    return (this.filesByFolder = folders);
  }
}

/** An immutable map of files, from which an edit makes the next without copying them all. */
export class FileTable implements ReadonlyMap<string, StoredFile> {
  private list: StoredFile[] | undefined;

  private constructor(
    private readonly base: Base,
    private readonly edits: ReadonlyMap<string, StoredFile> = new Map(),
  ) {}

  static of(files: Iterable<StoredFile>): FileTable {
    const byPath = new Map<string, StoredFile>();
    for (const file of files) byPath.set(file.path, file);
    return new FileTable(new Base(byPath));
  }

  with(changes: FileChanges): FileTable {
    const edits = new Map(this.edits);
    let keepsPaths = true;
    for (const [path, file] of changes) {
      if (file) edits.set(path, file);
      if (this.has(path) !== (file !== undefined)) keepsPaths = false;
    }
    if (keepsPaths && edits.size <= MAX_EDITS) return new FileTable(this.base, edits);
    const files = new Map(this.base.files);
    for (const [path, file] of [...this.edits, ...changes]) {
      if (file) files.set(path, file);
      else files.delete(path);
    }
    return new FileTable(new Base(files));
  }

  get folders(): ReadonlyMap<string, readonly string[]> {
    return this.base.folders;
  }

  get names(): ReadonlySet<string> {
    return this.base.names;
  }

  get pathsByName(): ReadonlyMap<string, readonly string[]> {
    return this.base.pathsByName;
  }

  get spellings(): ReadonlyMap<string, string> {
    return this.base.spellings;
  }

  get size(): number {
    return this.base.files.size;
  }

  get(path: string): StoredFile | undefined {
    return this.edits.get(path) ?? this.base.files.get(path);
  }

  has(path: string): boolean {
    return this.base.files.has(path);
  }

  keys(): MapIterator<string> {
    return this.base.files.keys();
  }

  values(): MapIterator<StoredFile> {
    if (this.edits.size === 0) return this.base.files.values();
    this.list ??= Array.from(this.base.files.values(), (file) => this.edits.get(file.path) ?? file);
    return this.list.values();
  }

  entries(): MapIterator<[string, StoredFile]> {
    if (this.edits.size === 0) return this.base.files.entries();
    return Array.from(this.values(), (file): [string, StoredFile] => [file.path, file]).values();
  }

  forEach(visit: (file: StoredFile, path: string, table: ReadonlyMap<string, StoredFile>) => void): void {
    for (const file of this.values()) visit(file, file.path, this);
  }

  [Symbol.iterator](): MapIterator<[string, StoredFile]> {
    return this.entries();
  }
}
