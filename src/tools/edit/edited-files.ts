// The bytes of the files after a rename, and a view that has them.
import { groupBy } from '../../base/collections.js';
import { decodeExactly, encodeLike } from '../../base/decode.js';
import { messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { withEdits, type Edit, type RenamePlan } from '../../graph/rename/plan.js';
import { contentHash } from '../../workspace/content-hash.js';
import type { Rewrite } from '../../workspace/disk/rewrite.js';
import type { ViewSource } from '../../workspace/view.js';
import type { Code } from '../tool.js';

export interface EditedFile extends Rewrite {
  newPath: string;
  edits: readonly Edit[];
  text: string;
}

export function editedFilesOf({ view, workspace }: Code, { edits, moves }: RenamePlan): EditedFile[] {
  return Array.from(
    groupBy(edits, ({ path }) => path),
    ([path, inFile]) => {
      const newPath = moves.get(path) ?? path;
      if (
        newPath !== path &&
        workspace.locate(newPath).kind !== 'missing' &&
        newPath.toLowerCase() !== path.toLowerCase()
      )
        throw new Refusal(`${path} would have to become ${newPath}, which exists. Choose another name.`);
      const before = view.bytesOf(path);
      const text = withEdits(exactTextOf(path, before), inFile);
      return {
        name: path,
        absolute: workspace.absolutePathOf(path),
        newAbsolute: workspace.absolutePathOf(newPath),
        hash: contentHash(before),
        bytes: encodeLike(before, text),
        newPath,
        edits: inFile,
        text,
      };
    },
  );
}

function exactTextOf(path: string, bytes: Uint8Array): string {
  try {
    return decodeExactly(bytes);
  } catch (error) {
    throw new Refusal(`${path} cannot be rewritten: ${messageOf(error)}.`);
  }
}

export function viewWith({ view, workspace }: Code, edited: readonly EditedFile[]): ViewSource {
  const replaced = new Set(edited.map(({ name }) => name));
  const bytes = new Map(edited.map((file) => [file.newPath, file.bytes]));
  return workspace.openView({
    files: [
      ...[...view.files.values()].filter(({ path }) => !replaced.has(path)),
      ...Array.from(bytes, ([path, content]) => ({ path, hash: contentHash(content) })),
    ],
    read: (path) => bytes.get(path) ?? view.bytesOf(path),
    manifests: view.manifests,
    rootName: view.rootName,
    surroundings: view.surroundings,
  });
}
