import { join } from 'node:path';
import { cached } from '../../base/cache.js';
import { decode } from '../../base/decode.js';
import { fileNameOf, isInside } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { hasLabel } from '../../syntax/dialect.js';
import { contentHash } from '../content-hash.js';
import { DEFAULT_MAX_FILE_SIZE } from '../disk/disk-files.js';
import { readFile, statsOf } from '../disk/read.js';
import { arrangeRoots, type Root } from '../disk/roots.js';
import { screen } from '../disk/screening.js';
import { isSecretName } from '../disk/secrets.js';
import { pathsIncludedBy } from '../included-manifests.js';
import type { OlderFiles } from '../older-files.js';
import type { View, ViewSource } from '../view.js';
import type { Workspace, WorkspaceOptions, WorkspaceRepository } from '../workspace-api.js';
import { Blobs } from './blobs.js';
import { CommittedFiles, isAsCommitted } from './committed-files.js';
import { commitOf } from './git-objects.js';
import { listingsOf } from './listings.js';
import { RevisionFiles, type RevisionFile } from './revision-files.js';

type Filters = Pick<WorkspaceOptions, 'languages' | 'maxFileSize'>;

export interface Revision {
  source: ViewSource;
  files: OlderFiles;
  /** A sentence for each part that is not as the ref has it. */
  gaps: readonly string[];
}

interface Opened {
  commits: string;
  /** Equal for revisions that have the same files. */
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
  const { value: repositories, incomplete } = await workspace.ask(() => workspace.repositories());
  if (incomplete) throw new Refusal('The files are still being listed. Ask again soon.');
  const listed = new RevisionFiles(repositories, workspace);
  for (const root of arrangeRoots(workspace.roots)) {
    const repository = repositoryOf(root, repositories);
    await listed.add(repository, await commitIn(workspace, repository, ref));
  }
  // Once the workspace is parsed, the revision shares the facts of every file that is the same.
  await workspace.status({ wait: true });
  const { value } = await workspace.ask((view) => ({
    view,
    wanted: listed.files.filter(({ path }) => wouldBeRead(path, view, workspace, languages)),
  }));
  const { view } = value;
  // Git may have changed a file's line ends as it checked it out.
  const isOnDisk = (file: RevisionFile) =>
    view.has(file.path) && view.files.get(file.path)?.hash !== file.hash && isAsCommitted(workspace, file);
  const converted = new Set(value.wanted.filter(isOnDisk).map(({ path }) => path));
  const wanted = value.wanted.filter(({ path }) => !converted.has(path));
  const commits = listed.commits.map(({ commit }) => commit).join();
  const last = lastRevisionOf(workspace);
  const blobs = last.opened?.commits === commits ? last.opened.blobs : new Blobs();
  const holdsManifest = ({ path }: RevisionFile) => workspace.languageTable.isManifest(fileNameOf(path));
  // A diff needs all that differs, so what a partial clone lacks shows here.
  await blobs.load(wanted.filter((file) => holdsManifest(file) || view.files.get(file.path)?.hash !== file.hash));
  const wouldBeSkipped = ({ path, hash }: RevisionFile) =>
    !view.has(path) && (blobs.get(hash).length > maxFileSize || screen(path, blobs.get(hash)) !== undefined);
  const committed = new Map(wanted.filter((file) => !wouldBeSkipped(file)).map((file) => [file.path, file]));
  const isUnchanged = (path: string) =>
    converted.has(path) || listed.unchangedFolders.some((folder) => isInside(path, folder));
  const unchanged = [...view.files.values()].filter(({ path }) => isUnchanged(path));
  const unchangedHashes = new Map(unchanged.map(({ path, hash }) => [path, hash]));

  function read(path: string): Uint8Array {
    const file = committed.get(path);
    if (file) return blobs.get(file.hash);
    const { bytes } = readFile(workspace.absolutePathOf(path), maxFileSize);
    if (!bytes || contentHash(bytes) !== unchangedHashes.get(path)) throw new Error(`${path} has changed.`);
    return new Uint8Array(bytes);
  }

  const ownManifests = [...view.manifests].filter(([path]) => isUnchanged(path));
  const manifests = new Map([
    ...wanted.filter(holdsManifest).map(({ path, hash }): [string, string] => [path, decode(blobs.get(hash))]),
    ...ownManifests,
  ]);
  const uncommitted = await addIncluded(manifests, workspace, view, listed, blobs);
  const key = JSON.stringify([
    commits,
    [...committed.keys()],
    [...unchangedHashes],
    [...manifests.keys()],
    ownManifests,
    uncommitted,
  ]);
  const isSame = last.opened?.key === key && last.opened.surroundings === view.surroundings;
  const source =
    (isSame && last.opened?.source) ||
    workspace.openView({
      files: [...committed.values(), ...unchanged],
      read,
      prefetch: (paths) => blobs.load(paths.flatMap((path) => committed.get(path) ?? [])),
      manifests,
      rootName: view.rootName,
      surroundings: view.surroundings,
    });
  last.opened = { commits, key, blobs, source, surroundings: view.surroundings };
  const sources = new Set(
    [...committed.keys(), ...converted].filter((path) => workspace.languageTable.sourceKindOf(path)),
  );
  return { source, files: new CommittedFiles(workspace, listed, sources, blobs, maxFileSize), gaps: listed.gaps };
}

/** Adds the files that the manifests take in. One that git does not have, such as a generated one, is taken as it is now, and returned. */
async function addIncluded(
  manifests: Map<string, string>,
  { languageTable }: Workspace,
  view: View,
  listed: RevisionFiles,
  blobs: Blobs,
): Promise<string[]> {
  const uncommitted: string[] = [];
  for (let count = 0; count < manifests.size;) {
    count = manifests.size;
    for (const path of pathsIncludedBy(languageTable, manifests)) {
      const file = listed.otherFiles.find((each) => each.path === path);
      if (file) await blobs.load([file]);
      const text = file ? decode(blobs.get(file.hash)) : view.manifests.get(path);
      if (text === undefined) continue;
      manifests.set(path, text);
      if (!file) uncommitted.push(text);
    }
  }
  return uncommitted;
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
  const shallow = statsOf(join(checkout.commonDir, 'shallow'))
    ? ' (the clone is shallow: git fetch --unshallow gets the rest)'
    : '';
  throw new UnknownRevision(`git knows no such commit${path && ` in ${path}`}${shallow}`);
}

/** Whether the workspace would read a file at this path. Otherwise all that it leaves out would count as removed. */
function wouldBeRead(path: string, view: View, workspace: Workspace, languages: Filters['languages']): boolean {
  if (view.has(path) || view.manifests.has(path)) return true;
  if (isSecretName(fileNameOf(path))) return false;
  const dialect = workspace.languageTable.sourceKindOf(path)?.dialect;
  if (dialect && languages?.length && !languages.some((label) => hasLabel(dialect, label))) return false;
  return workspace.locate(path).kind === 'missing' && !workspace.excludes(path);
}
