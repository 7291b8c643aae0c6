// The installed packages that imports have led to. Each is a view of its own, whose files are parsed as questions need them.
import { attempt } from '../base/errors.js';
import { once } from '../base/memo.js';
import type { Language, LanguageTable } from './language.js';
import type { FactStore } from './parsing/fact-store.js';
import { StoredFile, emptyFacts, type Origin } from './parsing/stored-file.js';
import { Pending, type View } from './view.js';
import { FileTable } from './views/file-table.js';
import { IndexedView } from './views/indexed-view.js';
import type { ViewContents } from './workspace-api.js';

/** Starts the path of a package's file, and can start no real one. The package's number follows. */
const MARK = '\0';
/** When this much has been parsed, the packages are let go and read again as they are needed. */
const MAX_FACT_BYTES = 48 << 20;

export const isInstalledPath = (path: string): boolean => path.startsWith(MARK);

/** Where a module is declared: in a file, in a `declare module 'name'` of a file, or in all of a package's files. */
export type EntryPoint =
  { kind: 'file'; path: string } | { kind: 'package' | 'globals' } | { kind: 'ambient'; path: string; name: string };

export interface PackageContents extends Pick<ViewContents, 'files' | 'read' | 'manifests'> {
  /** Whether a file is no longer as it was listed. */
  hasChanged?(path: string): boolean;
}

/** Files that are read together. */
export interface FoundPackage {
  /** Equal for the same files. */
  key: string;
  /** Undefined if they must not stand in for the import, as a link to the workspace's own build must not. */
  load(): Promise<PackageContents | undefined>;
  /** Finds what these files import from other packages. */
  follow(specifier: string): Promise<FoundModule | undefined>;
}

export interface FoundModule {
  package: FoundPackage;
  entry: EntryPoint;
}

/** Knows where each ecosystem keeps its packages. The front doors hand it in, since that is a layer above this one. */
export interface PackageFinder {
  /** What an import in the workspace's file `from` means. */
  find(language: Language, specifier: string, from: string): Promise<FoundModule | undefined>;
  /** The folder whose files all see the same packages as `from` does. */
  projectOf(language: Language, from: string): string;
  /** Whether finding anything again could give something else. */
  hasChanged(): boolean;
}

export interface InstalledModule {
  view: View;
  /** The start of the paths in that view. */
  folder: string;
  entry: EntryPoint;
}

interface Mounted {
  found: FoundPackage;
  view: IndexedView;
  folder: string;
  contents: PackageContents;
  /** The files that answers rest on, by their paths in the package. */
  parsed: string[];
}

export class InstalledPackages {
  private readonly finder: () => Promise<PackageFinder>;
  private loadedFinder: PackageFinder | undefined;
  private readonly modules = new Map<string, InstalledModule | undefined>();
  private readonly searches = new Map<string, Promise<void>>();
  private readonly mounting = new Map<string, Promise<Mounted | undefined>>();
  private readonly mounted: Mounted[] = [];
  private factBytes = 0;

  constructor(
    openFinder: () => Promise<PackageFinder>,
    private readonly languageTable: LanguageTable,
    private readonly store: FactStore,
  ) {
    this.finder = once(async () => (this.loadedFinder = await openFinder()));
  }

  /** Whether it must give way to a new one, since something was installed, patched or removed. */
  get isOutdated(): boolean {
    return (
      this.factBytes > MAX_FACT_BYTES ||
      (this.loadedFinder?.hasChanged() ?? false) ||
      this.mounted.some(({ contents, parsed }) => parsed.some((path) => contents.hasChanged?.(path)))
    );
  }

  /** The installed module that an import in the file `from` means. Throws `Pending` until it has been looked for. */
  find(language: Language, specifier: string, from: string): InstalledModule | undefined {
    const importer = this.mountOf(from);
    const key = `${language.id} ${specifier} ${importer?.folder ?? this.loadedFinder?.projectOf(language, from) ?? from}`;
    if (this.modules.has(key)) return this.modules.get(key);
    const search = async () => {
      const found = await (importer
        ? importer.found.follow(specifier)
        : (await this.finder()).find(language, specifier, from));
      const mounted = found && (await this.mount(found.package));
      return mounted && { view: mounted.view, folder: mounted.folder, entry: found.entry };
    };
    const finish = (module: InstalledModule | undefined) => {
      this.modules.set(key, module);
      this.searches.delete(key);
    };
    // A package that cannot be read is as good as missing.
    if (!this.searches.has(key))
      this.searches.set(
        key,
        search().then(finish, () => finish(undefined)),
      );
    throw new Pending([MARK]);
  }

  /** The view that has a package's file or folder. */
  viewOf(path: string): View | undefined {
    return this.mountOf(path)?.view;
  }

  /** Resolves when the running searches have ended and these files of packages have their facts. */
  async fetch(paths: readonly string[]): Promise<void> {
    const files = paths.flatMap((path) => this.mountOf(path)?.view.files.get(path) ?? []);
    const unparsed = [...new Set(files)].filter(({ packed }) => !packed);
    await Promise.all([
      ...this.searches.values(),
      this.store.parseNow(unparsed.filter((file) => !this.store.recall(file))),
    ]);
    for (const file of unparsed) {
      const mounted = this.mountOf(file.path);
      mounted?.parsed.push(file.path.slice(mounted.folder.length + 1));
      file.packed ??= emptyFacts();
      this.factBytes += file.packed.length;
    }
  }

  private mountOf(path: string): Mounted | undefined {
    return isInstalledPath(path) ? this.mounted[parseInt(path.slice(MARK.length))] : undefined;
  }

  private mount(found: FoundPackage): Promise<Mounted | undefined> {
    const mounting =
      this.mounting.get(found.key) ?? found.load().then((contents) => contents && this.add(found, contents));
    this.mounting.set(found.key, mounting);
    return mounting;
  }

  private add(found: FoundPackage, contents: PackageContents): Mounted {
    const folder = `${MARK}${this.mounted.length}`;
    const origin: Origin = { bytesOf: ({ path }) => attempt(() => contents.read(path.slice(folder.length + 1))) };
    const files = contents.files.flatMap(({ path, hash }) => {
      const kind = this.languageTable.sourceKindOf(path);
      return kind ? [new StoredFile(`${folder}/${path}`, kind, hash, origin)] : [];
    });
    const manifests = new Map(Array.from(contents.manifests ?? [], ([path, text]) => [`${folder}/${path}`, text]));
    const view = new IndexedView(FileTable.of(files), { manifests, rootName: '' });
    const mounted = { found, view, folder, contents, parsed: [] };
    this.mounted.push(mounted);
    return mounted;
  }
}
