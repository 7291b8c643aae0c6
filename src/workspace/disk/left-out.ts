// Judges a path that the listings do not hold: one that is not source code, or is no longer on the disk.
import type { FolderTree } from './folder-tree.js';
import { ignoreTest, ruleTest, spellingsOf } from './listing.js';
import { VERSION_CONTROL, isDependencyName } from './selection.js';

/** Whether the rules leave a file out. With `isTracked`, git's own rules do not count. */
export function isLeftOut(tree: FolderTree, path: string, isTracked = false): boolean {
  const { folder, rest = '' } = tree.descend(path) ?? {};
  if (!folder?.scope) return true;
  const { scope } = folder;
  const names = rest.split('/');
  const spellings = spellingsOf(folder, rest);
  if (names.some((name) => VERSION_CONTROL.has(name)) || tree.selection.isExcluded(spellings)) return true;
  const dependency = scope.dependency ?? names.slice(0, -1).find((name) => isDependencyName(name, folder.entries));
  if (tree.selection.isIncluded(spellings, dependency)) return false;
  return dependency !== undefined || (isTracked ? ruleTest(scope.ownRules, folder) : ignoreTest(folder, scope))(rest);
}
