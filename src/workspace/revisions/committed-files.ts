// Compares the files of a commit with the disk, as `git status` would. That command is not run, since it runs filters.
import { cached } from '../../base/cache.js';
import { attempt } from '../../base/errors.js';
import { isInside } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import { contentHash } from '../content-hash.js';
import { matches, readFile, statsOf, type Stamp } from '../disk/read.js';
import { readableText, type CommitPaths, type OlderFiles } from '../older-files.js';
import type { TextFile, View } from '../view.js';
import type { Workspace } from '../workspace-api.js';
import type { Blobs } from './blobs.js';
import { historyOf } from './git-history.js';
import { isAsIndexed } from './git-index.js';
import type { RevisionFile, RevisionFiles } from './revision-files.js';

const MAX_HASHED_BYTES = 32 << 20;

/** By path, for the files that git's index does not vouch for. */
const hashedFilesOf = cached<Workspace, Map<string, { stamp: Stamp | undefined; hashes: string[] }>>(() => new Map());

const committedAs = cached<TextFile, { hash?: string | undefined; isAskedAgain?: boolean }>(() => ({}));

/** Whether a file on the disk is the committed one, perhaps with the line ends that a checkout on Windows gives it. */
export function isAsCommitted(workspace: Workspace, { path, hash, indexed }: RevisionFile): boolean {
  const absolute = workspace.absolutePathOf(path);
  const stats = statsOf(absolute);
  if (indexed && isAsIndexed(indexed, stats)) return indexed.hash === hash;
  let known = hashedFilesOf(workspace).get(path);
  if (!known || !matches(known.stamp, stats)) {
    const { bytes, stamp } = attempt(() => readFile(absolute, MAX_HASHED_BYTES)) ?? {};
    const withLineFeeds =
      bytes?.includes('\r\n') && Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
    known = { stamp, hashes: [bytes, withLineFeeds].flatMap((each) => (each ? contentHash(each) : [])) };
    hashedFilesOf(workspace).set(path, known);
  }
  return known.hashes.includes(hash);
}

export class CommittedFiles implements OlderFiles {
  private readonly byPath: ReadonlyMap<string, RevisionFile>;

  constructor(
    private readonly workspace: Workspace,
    private readonly listed: RevisionFiles,
    /** The paths that the revision's view has as source. */
    private readonly sources: ReadonlySet<string>,
    private readonly blobs: Blobs,
    private readonly maxFileSize: number,
  ) {
    this.byPath = new Map([...listed.files, ...listed.otherFiles].map((file) => [file.path, file]));
  }

  hashes(): ReadonlyMap<string, string> {
    return new Map([...this.byPath].flatMap(([path, { hash }]) => (this.sources.has(path) ? [] : [[path, hash]])));
  }

  async differingTexts({ texts = new Map<string, never>(), files }: View): Promise<string[]> {
    const { workspace, listed } = this;
    const differing: string[] = [];
    for (const text of texts.values()) {
      const { path } = text;
      const file = this.byPath.get(path);
      const known = committedAs(text);
      if (known.isAskedAgain) text.watch();
      const isSame = file
        ? known.hash === file.hash || isAsCommitted(workspace, file)
        : listed.unchangedFolders.some((each) => isInside(path, each));
      // Watching costs a second look at the disk, so the first comparison does without.
      if (isSame && known.isAskedAgain) known.hash = file?.hash;
      known.isAskedAgain = true;
      if (!isSame) differing.push(path);
      await pause();
    }
    const absent = [...this.byPath.keys()].filter(
      (path) => !texts.has(path) && !files.has(path) && !this.sources.has(path),
    );
    return [
      ...differing,
      ...absent.filter((path) => !workspace.excludes(path) && workspace.locate(path).kind === 'missing'),
    ];
  }

  async textsOf(paths: readonly string[]): Promise<Map<string, string>> {
    const files = paths.flatMap((path) => this.byPath.get(path) ?? []);
    await this.blobs.loadAvailable(files);
    return new Map(
      paths.flatMap((path): [string, string][] => {
        const file = this.byPath.get(path);
        const bytes = file && this.blobs.find(file.hash);
        const text = file ? readableText(path, bytes && bytes.length <= this.maxFileSize ? bytes : undefined) : '';
        return text === undefined ? [] : [[path, text]];
      }),
    );
  }

  async history(): Promise<CommitPaths[]> {
    const histories = await Promise.all(
      this.listed.commits.map(({ repository, commit }) => historyOf(this.workspace, repository, commit)),
    );
    // The commits of several repositories take turns, so that each has recent ones.
    const placed = histories.flatMap((commits) => commits.map((paths, age) => ({ paths, age })));
    return placed.sort((a, b) => a.age - b.age).map(({ paths }) => paths);
  }
}
