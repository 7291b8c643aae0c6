// Reads commits, trees and blobs. Nothing here touches the work tree or the index.
import { gitBytes, gitText } from '../git.js';

const BATCH_TIMEOUT_MS = 20_000;

/** A regular file, or the commit that a submodule is at. */
export interface TreeEntry {
  kind: 'file' | 'submodule';
  /** Relative to the folder that was listed. */
  path: string;
  hash: string;
}

/** The id of the commit that a ref names; undefined if it names none. */
export async function commitOf(folder: string, ref: string): Promise<string | undefined> {
  if (ref.startsWith('-') || /[\0\n]/.test(ref)) return undefined;
  const output = await gitText(folder, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`], {
    mayFindNothing: true,
  });
  return /^[\da-f]{40,64}$/.exec(output.trim())?.[0];
}

/** What a commit has in and below a folder. It does not ask for sizes, since a partial clone may lack the blobs. */
export async function treeOf(folder: string, commit: string): Promise<TreeEntry[]> {
  const output = await gitText(folder, ['ls-tree', '-r', '-z', commit]);
  return output.split('\0').flatMap((line) => {
    const [, mode = '', hash = '', path = ''] = /^(\d+) \w+ (\w+)\t(.+)$/s.exec(line) ?? [];
    const kind = kindOfMode(mode);
    return kind && path !== './' ? { kind, path, hash } : [];
  });
}

export const kindOfMode = (mode: string): TreeEntry['kind'] | undefined =>
  mode === '160000' ? 'submodule' : mode.startsWith('100') ? 'file' : undefined;

/** The bytes of some blobs, by hash. Those that the repository lacks are left out. */
export async function readBlobs(folder: string, hashes: readonly string[]): Promise<Map<string, Buffer>> {
  if (hashes.length === 0) return new Map();
  const input = `${hashes.join('\n')}\n`;
  const output = await gitBytes(folder, ['cat-file', '--batch'], { input, timeoutMs: BATCH_TIMEOUT_MS });
  const blobs = new Map<string, Buffer>();
  for (let at = 0, end; (end = output.indexOf(10, at)) >= 0;) {
    const [hash = '', type, size] = output.toString('latin1', at, end).split(' ');
    at = end + 1;
    if (size === undefined) continue;
    if (type === 'blob') blobs.set(hash, output.subarray(at, at + Number(size)));
    at += Number(size) + 1;
  }
  return blobs;
}
