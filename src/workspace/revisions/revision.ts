import { cached } from '../../base/cache.js';
import { fileNameOf } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { DEFAULT_MAX_FILE_SIZE } from '../disk/disk-files.js';
import { isShallow } from '../disk/repository.js';
import { arrangeRoots, type Root } from '../disk/roots.js';
import { isSecretName } from '../disk/secrets.js';
import { isEnabled } from '../disk/selection.js';
import type { OlderFiles } from '../older-files.js';
import type { View, ViewSource } from '../view.js';
import type { Workspace, WorkspaceOptions, WorkspaceRepository } from '../workspace-api.js';
import { Blobs } from './blobs.js';
import { CommittedFiles } from './committed-files.js';
import { commitOf } from './git-objects.js';
import { listingsOf } from './listings.js';
import { readContents } from './revision-contents.js';
import { RevisionFiles } from './revision-files.js';

type Filters = Pick<WorkspaceOptions, 'languages' | 'maxFileSize'>;

export interface Revision {
  source: ViewSource;
  files: OlderFiles;
  /** A sentence for each part that is not as the ref has it. */
  gaps: readonly string[];
}

interface Opened {
  commits: string;
  key: string;
  surroundings: View['surroundings'];
  blobs: Blobs;
  source: ViewSource;
}

/** One check after another compares with the same commit, so what has been resolved in it is kept. */
const lastRevisionOf = cached<Workspace, { opened?: Opened }>(() => ({}));

/** Some root has no such commit. The message is the cause, as a clause. */
export class UnknownRevision extends Refusal {}

/** The workspace's files as a git ref has them. Rejects with an `UnknownRevision` or a `GitFailure`. */
export async function openRevision(workspace: Workspace, ref: string, filters: Filters): Promise<Revision> {
  const { languages, maxFileSize = DEFAULT_MAX_FILE_SIZE } = filters;
  const listed = await listFiles(workspace, ref);
  // Once the workspace is parsed, the revision shares the facts of every file that is the same.
  await workspace.status({ wait: true });
  const { value } = await workspace.ask((view) => ({
    view,
    admitted: listed.files.filter(({ path }) => wouldBeRead(path, view, workspace, languages)),
  }));
  const commits = listed.commits.map(({ commit }) => commit).join();
  const last = lastRevisionOf(workspace);
  const blobs = last.opened?.commits === commits ? last.opened.blobs : new Blobs();
  const { contents, key, sources } = await readContents({ ...value, workspace, listed, blobs, maxFileSize });
  const { opened } = last;
  const { surroundings } = contents;
  const isSame = opened?.commits === commits && opened.key === key && opened.surroundings === surroundings;
  const source = isSame ? opened.source : workspace.openView(contents);
  last.opened = { commits, key, blobs, source, surroundings };
  return { source, files: new CommittedFiles(workspace, listed, sources, blobs, maxFileSize), gaps: listed.gaps };
}

async function listFiles(workspace: Workspace, ref: string): Promise<RevisionFiles> {
  const { value: repositories, incomplete } = await workspace.ask(() => workspace.repositories());
  if (incomplete) throw new Refusal('The files are still being listed. Ask again soon.');
  const listed = new RevisionFiles(repositories, workspace);
  for (const root of arrangeRoots(workspace.roots)) {
    const repository = repositoryOf(root, repositories);
    await listed.add(repository, await commitIn(workspace, repository, ref));
  }
  return listed;
}

/** Why some root has no such commit, as a clause. Undefined if all have it. */
export async function whyNoCommit(workspace: Workspace, ref: string): Promise<string | undefined> {
  const { value: repositories } = await workspace.ask(() => workspace.repositories());
  try {
    for (const root of arrangeRoots(workspace.roots)) await commitIn(workspace, repositoryOf(root, repositories), ref);
    return undefined;
  } catch (error) {
    if (error instanceof UnknownRevision) return error.message;
    throw error;
  }
}

function repositoryOf({ path, absolute }: Root, repositories: readonly WorkspaceRepository[]): WorkspaceRepository {
  const repository = repositories.find((each) => each.path === path);
  if (!repository) throw new UnknownRevision(`${absolute} is not in a git repository`);
  if (repository.isIgnored) throw new UnknownRevision(`git ignores ${absolute}`);
  return repository;
}

async function commitIn(workspace: Workspace, repository: WorkspaceRepository, ref: string): Promise<string> {
  const { path, absolute, checkout } = repository;
  const [commit, isBare] = await Promise.all([commitOf(absolute, ref), listingsOf(workspace, repository).isBare()]);
  // A folder of worktrees may point at their bare repository, whose files it does not hold.
  if (isBare) throw new UnknownRevision(`the repository in ${absolute} is bare`);
  if (commit !== undefined) return commit;
  const shallow = isShallow(checkout) ? ' (the clone is shallow: git fetch --unshallow gets the rest)' : '';
  throw new UnknownRevision(`git knows no such commit${path && ` in ${path}`}${shallow}`);
}

/** Whether the workspace would read a file at this path. Otherwise all that it leaves out would count as removed. */
function wouldBeRead(path: string, view: View, workspace: Workspace, languages: Filters['languages']): boolean {
  if (view.has(path) || view.manifests.has(path)) return true;
  if (isSecretName(fileNameOf(path))) return false;
  const dialect = workspace.languageTable.sourceKindOf(path)?.dialect;
  if (dialect && !isEnabled(dialect, languages)) return false;
  return workspace.locate(path).kind === 'missing' && !workspace.excludes(path);
}
