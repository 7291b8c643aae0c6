import { Cache } from '../../base/cache.js';
import { decode } from '../../base/decode.js';
import { lruMap } from '../../base/lru.js';
import { folderOf } from '../../base/paths.js';
import { mayHoldAny, probesOf, secondHashOf } from '../../base/word-filter.js';
import type { FileFacts } from '../../facts/file-facts.js';
import { Role, nameKey, type NameRole } from '../../facts/names.js';
import type { Compiled } from '../compiler/store.js';
import type { Surroundings } from '../outside/surroundings.js';
import type { StoredFile } from '../parsing/stored-file.js';
import { Outdated, Pending, type NameFilter, type Progress, type View } from '../view.js';
import { FileTable, type FileChanges } from './file-table.js';
import { NameIndex, usesKey } from './name-index.js';
import { OpenFacts } from './open-facts.js';
import { textTest, wordTest } from './text-search.js';

const MAX_SEARCHES = 10_000;
/** Up to this many files are asked one by one, which is quicker than the index for a name that is common elsewhere. */
const SMALL_FOLDER = 128;
const NO_PATHS: readonly string[] = [];

/** What a view has beside its source files. */
export type Layout = Pick<
  View,
  'manifests' | 'texts' | 'rootName' | 'ignoresCase' | 'surroundings' | 'keptDialects' | 'installed'
>;

/** The one implementation of `View`. Its files never change, but they gain their facts as they are parsed. */
export class IndexedView implements View {
  readonly manifests: ReadonlyMap<string, string>;
  readonly texts: View['texts'];
  readonly rootName: string;
  readonly ignoresCase: boolean | undefined;
  readonly surroundings: Surroundings | undefined;
  readonly keptDialects: readonly string[] | undefined;
  readonly installed: View['installed'];
  hasStandIns = false;
  readonly cache = new Cache();
  /** The unparsed files that each search of their text has found. */
  private readonly searches = lruMap<readonly StoredFile[]>(MAX_SEARCHES);
  private lastSource: { path: string; text: string } | undefined;

  constructor(
    readonly files: FileTable,
    layout: Layout,
    readonly compiled?: Compiled | undefined,
    private readonly openFacts = new OpenFacts(),
    private readonly index = new NameIndex(files.size),
    /** The files that the index may still lack. */
    private unindexed: readonly StoredFile[] = [...files.values()],
  ) {
    this.manifests = layout.manifests;
    this.texts = layout.texts;
    this.rootName = layout.rootName;
    this.ignoresCase = layout.ignoresCase;
    this.surroundings = layout.surroundings;
    this.keptDialects = layout.keptDialects;
    this.installed = layout.installed;
  }

  /** The view that follows this one. */
  next(changes: FileChanges, layout: Layout, compiled?: Compiled): IndexedView {
    const isSameLayout =
      layout.manifests === this.manifests &&
      layout.texts === this.texts &&
      layout.surroundings === this.surroundings &&
      layout.installed === this.installed;
    if (changes.size === 0 && isSameLayout && compiled === this.compiled) return this;
    const files = this.files.with(changes);
    for (const path of changes.keys()) {
      const old = this.files.get(path);
      if (old) this.index.retire(old);
      if (old?.packed) this.openFacts.forget(old.packed);
    }
    if (this.index.needsRebuild(files.size)) return new IndexedView(files, layout, compiled, this.openFacts);
    const unindexed = this.unindexed.filter(({ path }) => !changes.has(path));
    for (const file of changes.values()) if (file) unindexed.push(file);
    return new IndexedView(files, layout, compiled, this.openFacts, this.index, unindexed);
  }

  /** A separate view, in which the chosen ones among the unparsed files are empty, and no package is installed. */
  emptying(isChosen: (file: StoredFile) => boolean): IndexedView {
    const files = Array.from(this.files.values(), (file) => (!file.packed && isChosen(file) ? file.asEmpty() : file));
    const { manifests, texts, rootName, ignoresCase, surroundings, keptDialects } = this;
    const layout = { manifests, texts, rootName, ignoresCase, surroundings, keptDialects };
    return new IndexedView(FileTable.of(files), layout, this.compiled, this.openFacts);
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  hasFolder(folder: string): boolean {
    return this.files.folders.has(folder);
  }

  hasName(name: string): boolean {
    return this.files.names.has(name);
  }

  pathsNamed(fileName: string): readonly string[] {
    return this.files.pathsByName.get(fileName) ?? NO_PATHS;
  }

  recased(path: string): string {
    return (this.ignoresCase && this.files.spellings.get(path.toLowerCase())) || path;
  }

  filesIn(folder: string): readonly string[] {
    return this.files.folders.get(folder) ?? NO_PATHS;
  }

  factsOf(path: string): FileFacts | undefined {
    const file = this.files.get(path);
    if (file && !file.packed) throw new Pending([path]);
    return file?.packed && this.openFacts.of(file.packed);
  }

  filesUsing(name: string, role: NameRole, { language, folder, parsedOnly }: NameFilter = {}): readonly string[] {
    const speaks = (file: StoredFile) => !language || file.language === language;
    const search = `${language?.id ?? ''}\0${folder ?? '/'}\0${name}`;
    if (folder === undefined) {
      const unparsed = this.unparsed();
      if (!parsedOnly) this.requireSearched(search, unparsed, speaks, () => wordTest(name));
      return this.index.pathsUsing(name, role, (file) => speaks(file) && this.files.get(file.path) === file);
    }
    if (this.filesIn(folder).length > SMALL_FOLDER) {
      const isInScope = (file: StoredFile) => speaks(file) && folderOf(file.path) === folder;
      const unparsed = this.unparsed();
      if (!parsedOnly) this.requireSearched(search, unparsed, isInScope, () => wordTest(name));
      return this.index.pathsUsing(name, role, (file) => isInScope(file) && this.files.get(file.path) === file);
    }
    const key = nameKey(name);
    const unparsed: StoredFile[] = [];
    const paths = this.filesIn(folder).filter((path) => {
      const file = this.files.get(path);
      if (file && !file.packed) unparsed.push(file);
      return file && speaks(file) && usesKey(file, key, role);
    });
    if (!parsedOnly) this.requireSearched(search, unparsed, speaks, () => wordTest(name));
    return paths;
  }

  filesWithAny(words: readonly string[], isLoose: boolean): string[] {
    // One language at a time, since the search for its uses has just been through the files of one.
    for (const language of new Set(this.unparsed().map((file) => file.language)))
      for (const word of words) this.filesUsing(word, Role.Mentions, { language });
    const probes = words.map((word) => probesOf(word, isLoose ? secondHashOf : undefined));
    // A filter leaves out what the name index has.
    const paths = new Set(
      isLoose ? [] : words.flatMap((word) => this.filesUsing(word, Role.Mentions, { parsedOnly: true })),
    );
    for (const { path, packed } of this.files.values()) if (packed && mayHoldAny(packed, probes)) paths.add(path);
    return [...paths];
  }

  requireParsed(text = ''): void {
    const always = () => true;
    this.requireSearched(`\0${text}`, this.unparsed(), always, () => (text ? textTest(text) : always));
  }

  sourceOf(path: string): string {
    if (this.lastSource?.path !== path) this.lastSource = { path, text: decode(this.bytesOf(path)) };
    return this.lastSource.text;
  }

  bytesOf(path: string): Uint8Array {
    const file = this.files.get(path);
    if (!file) throw new Error(`${path} is not a source file of this view.`);
    const bytes = file.bytes();
    if (!bytes) throw new Outdated(path);
    return bytes;
  }

  /** Also brings the name index up to date. */
  unparsed(): readonly StoredFile[] {
    if (this.unindexed.some(({ packed }) => packed)) {
      for (const file of this.unindexed) this.index.add(file);
      this.unindexed = this.unindexed.filter(({ packed }) => !packed);
      if (this.unindexed.length === 0) this.searches.clear();
    }
    return this.unindexed;
  }

  get progress(): Progress {
    return { files_done: this.files.size - this.unparsed().length, files_total: this.files.size };
  }

  /** What it retains beside its files. */
  get tableBytes(): number {
    this.unparsed();
    let bytes = this.index.bytes + this.openFacts.bytes + (this.lastSource?.text.length ?? 0);
    for (const text of this.manifests.values()) bytes += text.length;
    return bytes;
  }

  /** Throws `Pending` for those of the unparsed files that are in scope and pass the test. */
  private requireSearched(
    search: string,
    unparsed: readonly StoredFile[],
    isInScope: (file: StoredFile) => boolean,
    makeTest: () => (file: StoredFile) => boolean,
  ): void {
    if (unparsed.length === 0) return;
    const found = this.searches.get(search) ?? unparsed.filter(isInScope).filter(makeTest());
    const pending = found.filter(({ packed }) => !packed);
    this.searches.set(search, pending);
    if (pending.length > 0) throw new Pending(pending.map(({ path }) => path));
  }
}
