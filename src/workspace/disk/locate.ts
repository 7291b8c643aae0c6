import { basename, dirname, isAbsolute, join, posix, resolve } from 'node:path';
import type { Located } from '../workspace-api.js';
import { skipOf, type FolderTree } from './folder-tree.js';
import { isLeftOut } from './left-out.js';
import { statsOf } from './read.js';
import { absolutePathIn, joinPath, pathWithin, realPathOf, type Root } from './roots.js';
import { nativePathOf } from './spellings.js';

const OUTSIDE: Located = { kind: 'outside' };

/** What a user's spelling of a path stands for. It reads no file. */
export function locate(tree: FolderTree, roots: readonly Root[], userPath: string): Located {
  const plain = nativePathOf(userPath);
  const slashed = plain.replaceAll('\\', '/');
  const spellings = new Set([plain, slashed, slashed.normalize('NFC'), slashed.normalize('NFD')]);
  let fallback: Located | undefined;
  for (const spelling of spellings) {
    const located = locateSpelling(tree, roots, spelling);
    if (located.kind !== 'missing') return located;
    if (spelling === slashed) fallback = located;
  }
  return fallback ?? OUTSIDE;
}

function locateSpelling(tree: FolderTree, roots: readonly Root[], spelling: string): Located {
  if (isAbsolute(spelling)) return locateAbsolute(tree, roots, resolve(spelling));
  const path = posix.normalize(spelling).replace(/^\.$|^\.\/|\/$/g, '');
  if (path === '') return { kind: 'folder', path };
  if (tree.descend(path)?.folder.entries.get(posix.basename(path))?.file?.path === path)
    return { kind: 'source', path };
  const absolute = absolutePathIn(roots, path);
  if (absolute) return locateAbsolute(tree, roots, absolute);
  // Among several roots, a path without its root's name will do if only one root has it.
  const tried = roots.map((root) => locateAbsolute(tree, roots, join(root.absolute, path)));
  const [found, second] = tried.filter(({ kind }) => kind !== 'missing' && kind !== 'outside');
  if (found && !second) return found;
  return !found && tried.some(({ kind }) => kind === 'outside') ? OUTSIDE : { kind: 'missing', path };
}

function locateAbsolute(tree: FolderTree, roots: readonly Root[], absolute: string): Located {
  const real = resolveLinks(absolute);
  for (const root of roots) {
    const within = pathWithin(root.absolute, real);
    if (within !== undefined) return classify(tree, joinPath(root.path, within), real);
  }
  return OUTSIDE;
}

/** The real path of as much as exists, and then the rest. */
export function resolveLinks(path: string): string {
  let rest = '';
  for (let at = path; ; at = dirname(at)) {
    const real = realPathOf(at);
    if (real || dirname(at) === at) return join(real ?? at, rest);
    rest = join(basename(at), rest);
  }
}

function classify(tree: FolderTree, path: string, absolute: string): Located {
  const { folder, rest = '' } = tree.descend(path) ?? {};
  const entry = folder?.entries.get(rest);
  const skipped = entry ? skipOf(entry) : folder?.skipped;
  if (skipped) return { kind: 'skipped', path, skipped };
  if (entry?.file) return { kind: 'source', path };
  if (entry?.text) return { kind: 'not_source', path };
  if (folder && !rest) return { kind: 'folder', path };
  const stats = statsOf(absolute);
  if (!stats) return { kind: 'missing', path };
  if (stats.isDirectory() || tree.selection.languageTable.sourceKindOf(path) || isLeftOut(tree, path))
    return { kind: 'ignored', path };
  if (stats.isFile()) return { kind: 'not_source', path };
  const reason = stats.isSymbolicLink() ? 'link' : 'not_a_regular_file';
  return { kind: 'skipped', path, skipped: { file_path: path, reason } };
}
