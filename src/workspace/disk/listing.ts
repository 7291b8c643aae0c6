// Decides which of a folder's names belong to the workspace.
import { statSync, type Dirent } from 'node:fs';
import { attempt } from '../../base/errors.js';
import { isInside } from '../../base/paths.js';
import type { SkippedFile } from '../workspace-api.js';
import type { Barred, Folder, Scope } from './folder.js';
import { IgnoreFile } from './ignore-file.js';
import { GIT_IGNORE, OWN_IGNORE, type IgnoreRules } from './ignore-rules.js';
import { isDraft } from './replace-file.js';
import { Repository, checkoutAround, checkoutAt, type Checkout } from './repository.js';
import { joinPath, pathWithin } from './roots.js';
import { isOtherSource } from './screening.js';
import { isSecretName } from './secrets.js';
import { VERSION_CONTROL, hasDependencyMarker, isDependencyName, type Selection } from './selection.js';

export interface Listing {
  /** By name, with the reason if it is not to be indexed. */
  files: Map<string, Barred | undefined>;
  folders: Map<string, Scope>;
  skipped?: SkippedFile;
}

export const emptyListing = (): Listing => ({ files: new Map(), folders: new Map() });

/** Also brings the folder's repository, ignore files and scope up to date. */
export function listingOf(folder: Folder, dirents: readonly Dirent[], selection: Selection): Listing {
  const names = new Set(dirents.map(({ name }) => name));
  const isRoot = folder.relative === '' || folder.root.inner.includes(folder.relative);
  const checkout = isRoot ? checkoutAround(folder.absolute) : names.has('.git') && checkoutAt(folder.absolute);
  if (checkout && !isRoot && repeatsCheckout(folder, checkout) && !selection.isIncluded([folder.relative], folder.name))
    return { ...emptyListing(), skipped: { file_path: folder.path, reason: 'nested_checkout' } };
  if (!checkout) folder.repository = undefined;
  else if (folder.repository?.checkout.gitDir !== checkout.gitDir)
    folder.repository = new Repository(checkout, folder.absolute, folder.inherited.repository);
  // It is listed again once the repository's rules are known.
  if (folder.repository?.isLoaded === false) return emptyListing();
  folder.scope = scopeOf(folder, names, isRoot);
  return select(folder, dirents, names, folder.scope, selection);
}

/** Whether a checkout is a linked worktree of code that the root has already. */
function repeatsCheckout({ root, inherited }: Folder, { gitDir, commonDir }: Checkout): boolean {
  if (gitDir === commonDir) return false;
  const within = pathWithin(root.absolute, commonDir);
  // A bare repository has no files of its own, so the worktrees beside it are all there is.
  return within === undefined
    ? inherited.repository?.checkout.commonDir === commonDir
    : /(^|\/)\.git(\/|$)/.test(within);
}

function scopeOf(folder: Folder, names: ReadonlySet<string>, isRoot: boolean): Scope {
  const { inherited, name } = folder;
  const repository = folder.repository ?? inherited.repository;
  const inheritedBy = (rules: IgnoreRules) => (isRoot ? rules.admitting(folder.absolute) : rules);
  const gitAbove = folder.repository?.rules ?? inheritedBy(inherited.rules);
  const ownAbove = (folder.relative ? undefined : folder.repository?.ownRules) ?? inheritedBy(inherited.ownRules);
  const dependency = isRoot
    ? undefined
    : (inherited.dependency ?? (hasDependencyMarker(name, names) ? name : undefined));
  const current = (fileName: string, known: IgnoreFile | undefined, { top }: IgnoreRules) => {
    if (!names.has(fileName)) return undefined;
    const base = pathWithin(top, folder.absolute) ?? '';
    const file = known?.folder === base ? known : new IgnoreFile(folder.absolutePathOf(fileName), base);
    file.refresh();
    return file;
  };
  folder.gitIgnore = current(GIT_IGNORE, folder.gitIgnore, gitAbove);
  folder.ownIgnore = current(OWN_IGNORE, folder.ownIgnore, ownAbove);
  const rules = folder.gitIgnore?.after(gitAbove) ?? gitAbove;
  return { rules, ownRules: folder.ownIgnore?.after(ownAbove) ?? ownAbove, repository, dependency };
}

/** A test of the paths below a folder, with `/` after a folder. */
export function ruleTest(rules: IgnoreRules, { absolute }: Folder): (path: string) => boolean {
  const fromTop = pathWithin(rules.top, absolute) ?? '';
  const matches = rules.matcher();
  return (path) => matches(joinPath(fromTop, path));
}

/** The same for all the ignore rules. Git's own rules do not apply to tracked files. */
export function ignoreTest(folder: Folder, { rules, ownRules, repository }: Scope): (path: string) => boolean {
  const [isOwnIgnored, isGitIgnored] = [ruleTest(ownRules, folder), ruleTest(rules, folder)];
  const fromTop = pathWithin(rules.top, folder.absolute) ?? '';
  return (path) => isOwnIgnored(path) || (isGitIgnored(path) && !repository?.isTracked(joinPath(fromTop, path)));
}

/** A path below a folder as the user's globs see it: with and without its root's name. */
export const spellingsOf = ({ root, relative, path }: Folder, below: string): string[] =>
  root.path ? [joinPath(relative, below), joinPath(path, below)] : [joinPath(relative, below)];

function select(
  folder: Folder,
  dirents: readonly Dirent[],
  names: ReadonlySet<string>,
  scope: Scope,
  selection: Selection,
): Listing {
  const listing = emptyListing();
  const { root, relative } = folder;
  const isIgnored = ignoreTest(folder, scope);

  for (const dirent of dirents) {
    const { name } = dirent;
    const isFolder = dirent.isDirectory();
    const isListed = isFolder || dirent.isFile() || selection.isRelevant(name) || isFolderLink(folder, dirent);
    if (!isListed || VERSION_CONTROL.has(name) || isDraft(name)) continue;
    const own = joinPath(relative, name);
    const spellings = spellingsOf(folder, name);
    if (selection.isExcluded(spellings)) continue;
    const dependency = scope.dependency ?? (!dirent.isFile() && isDependencyName(name, names) ? name : undefined);
    const isWanted = dependency === undefined && !isIgnored(isFolder ? `${name}/` : name);
    if (!isFolder) {
      if (isWanted || selection.isIncluded(spellings, dependency))
        listing.files.set(name, skipReasonOf(dirent, selection));
      continue;
    }
    const leadsToRoot = root.inner.some((inner) => isInside(inner, own));
    if (isWanted || leadsToRoot || selection.mayIncludeIn(spellings, dependency))
      listing.folders.set(name, dependency === scope.dependency ? scope : { ...scope, dependency });
  }
  return listing;
}

const isFolderLink = (folder: Folder, dirent: Dirent): boolean =>
  dirent.isSymbolicLink() && attempt(() => statSync(folder.absolutePathOf(dirent.name)).isDirectory()) === true;

function skipReasonOf(dirent: Dirent, { languageTable }: Selection): Barred | undefined {
  if (dirent.isSymbolicLink()) return 'link';
  if (!dirent.isFile()) return 'not_a_regular_file';
  if (languageTable.isRead(dirent.name) && !isSecretName(dirent.name)) return undefined;
  return isOtherSource(dirent.name) ? 'unsupported_language' : 'not_source';
}
