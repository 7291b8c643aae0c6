// Lists the files of a commit so that they compare with the workspace: with its nested repositories, and no hidden file.
import { join } from 'node:path';
import { fileNameOf, isInside } from '../../base/paths.js';
import { statsOf } from '../disk/read.js';
import { joinPath } from '../disk/roots.js';
import { GitFailure } from '../git.js';
import type { Workspace, WorkspaceRepository } from '../workspace-api.js';
import { outsideConeTest, type IndexEntry } from './git-index.js';
import { commitOf, type TreeEntry } from './git-objects.js';
import { listingsOf } from './listings.js';

export interface RevisionFile {
  /** Among the workspace's paths. */
  path: string;
  hash: string;
  /** The repository that has its blob. */
  folder: string;
  /** What that repository's index has at its path. */
  indexed: IndexEntry | undefined;
}

/** The files of one revision. */
export class RevisionFiles {
  /** The source files and manifests. */
  readonly files: RevisionFile[] = [];
  readonly otherFiles: RevisionFile[] = [];
  /** The commit that each repository is read at. */
  readonly commits: { repository: WorkspaceRepository; commit: string }[] = [];
  /** The nested repositories that have no older state to be had. Their files count as unchanged. */
  readonly unchangedFolders: string[] = [];
  /** A sentence for each part that is not compared as asked. */
  readonly gaps: string[] = [];

  constructor(
    private readonly repositories: readonly WorkspaceRepository[],
    private readonly workspace: Workspace,
  ) {}

  /** Rejects with a `GitFailure` if the repository itself cannot be read. */
  async add(repository: WorkspaceRepository, commit: string): Promise<void> {
    const { absolute } = repository;
    const listings = listingsOf(this.workspace, repository);
    const [tree, index, isOutsideCone] = await Promise.all([
      listings.tree(commit),
      listings.index(),
      outsideConeTest(repository),
    ]);
    const isRead = ({ kind, path }: TreeEntry) =>
      kind === 'file' && this.workspace.languageTable.isRead(fileNameOf(path));
    const isHidden = ({ path }: TreeEntry) =>
      (index.get(path)?.skipsWorktree ?? isOutsideCone(path)) && !statsOf(join(absolute, path));
    const hiddenHashes = new Map<string, string>();
    for (const entry of tree.filter(({ kind }) => kind === 'file')) {
      const { path, hash } = entry;
      const file = { path: joinPath(repository.path, path), hash, folder: absolute, indexed: index.get(path) };
      if (!isHidden(entry)) (isRead(entry) ? this.files : this.otherFiles).push(file);
      else if (isRead(entry)) hiddenHashes.set(path, hash);
    }
    this.commits.push({ repository, commit });
    const hiddenNow = [...index.values()].filter((entry) => isRead(entry) && isHidden(entry));
    if (hiddenNow.length !== hiddenHashes.size || hiddenNow.some(({ path, hash }) => hiddenHashes.get(path) !== hash))
      this.gaps.push(`Files that the sparse checkout of ${absolute} hides have changed too. They were not compared.`);
    for (const inner of this.directlyIn(repository)) {
      const path = inner.path.slice(repository.path.length).replace(/^\//, '');
      await this.addNested(
        inner,
        tree.filter((entry) => isInside(entry.path, path)),
        index.get(path),
      );
    }
  }

  private directlyIn(outer: WorkspaceRepository): WorkspaceRepository[] {
    const inside = this.repositories.filter((each) => each !== outer && isInside(each.path, outer.path));
    return inside.filter((each) => !inside.some((other) => other !== each && isInside(each.path, other.path)));
  }

  /** `then` and `now` are what the outer repository has at its path: in the commit, and in the index. */
  private async addNested(
    inner: WorkspaceRepository,
    then: readonly TreeEntry[],
    now: IndexEntry | undefined,
  ): Promise<void> {
    // The outer commit has its files, or it is a submodule that has been added since.
    if (then.some(({ kind }) => kind === 'file') || (then.length === 0 && now?.kind === 'submodule')) return;
    try {
      const pinned = then[0] && (await commitOf(inner.absolute, then[0].hash));
      const commit = pinned ?? (await commitOf(inner.absolute, 'HEAD'));
      if (commit === undefined) throw new GitFailure('it has no commit');
      await this.add(inner, commit);
      if (then[0] && !pinned)
        this.gaps.push(
          `The submodule ${inner.path} lacks commit ${then[0].hash.slice(0, 12)}, as a shallow one may. Its own HEAD was used.`,
        );
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      this.unchangedFolders.push(inner.path);
      this.gaps.push(`The repository in ${inner.path} was not compared, because ${error.message}.`);
    }
  }
}
