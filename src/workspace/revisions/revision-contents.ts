// The source and manifests of a revision: from git's objects, or from the disk for a file that is as committed.
import { decode } from '../../base/decode.js';
import { fileNameOf, isInside } from '../../base/paths.js';
import { contentHash } from '../content-hash.js';
import { readFile } from '../disk/read.js';
import { screen } from '../disk/screening.js';
import { pathsIncludedBy } from '../included-manifests.js';
import type { View } from '../view.js';
import type { ViewContents, Workspace } from '../workspace-api.js';
import type { Blobs } from './blobs.js';
import { isAsCommitted } from './committed-files.js';
import type { RevisionFile, RevisionFiles } from './revision-files.js';

interface Request {
  workspace: Workspace;
  /** The workspace as it is now. */
  view: View;
  listed: RevisionFiles;
  /** Those of the listed files that the workspace's rules let in. */
  admitted: readonly RevisionFile[];
  blobs: Blobs;
  maxFileSize: number;
}

interface RevisionContents {
  contents: ViewContents;
  /** For the same commits, it is equal if the files and manifests are. */
  key: string;
  /** The paths of the commits' files that it has as source. */
  sources: Set<string>;
}

/** Rejects with a `GitFailure` if a blob that differs from the workspace's file cannot be read. */
export async function readContents(request: Request): Promise<RevisionContents> {
  const { workspace, view, listed, admitted, blobs, maxFileSize } = request;
  // Git may have changed a file's line ends as it checked it out.
  const isOnDisk = (file: RevisionFile) =>
    view.has(file.path) && view.files.get(file.path)?.hash !== file.hash && isAsCommitted(workspace, file);
  const converted = new Set(admitted.filter(isOnDisk).map(({ path }) => path));
  const wanted = admitted.filter(({ path }) => !converted.has(path));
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
  const uncommitted = await addIncluded(manifests, request);
  return {
    contents: {
      files: [...committed.values(), ...unchanged],
      read,
      prefetch: (paths) => blobs.load(paths.flatMap((path) => committed.get(path) ?? [])),
      manifests,
      rootName: view.rootName,
      surroundings: view.surroundings,
    },
    key: JSON.stringify([
      [...committed.keys()],
      [...unchangedHashes],
      [...manifests.keys()],
      ownManifests,
      uncommitted,
    ]),
    sources: new Set([...committed.keys(), ...converted].filter((path) => workspace.languageTable.sourceKindOf(path))),
  };
}

/**
 * Adds the files that the manifests take in. One that git does not have, such as a generated one, is taken as it is now.
 * Gives the texts of those.
 */
async function addIncluded(
  manifests: Map<string, string>,
  { workspace, view, listed, blobs }: Request,
): Promise<string[]> {
  const uncommitted: string[] = [];
  for (let count = 0; count < manifests.size;) {
    count = manifests.size;
    for (const path of pathsIncludedBy(workspace.languageTable, manifests)) {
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
