// Chooses which checkout of the served repository answers a call.
import { isAbsolute, join, resolve } from 'node:path';
import { isTable } from '../base/config-values.js';
import { resolveLinks } from '../workspace/disk/locate.js';
import { checkoutAround } from '../workspace/disk/repository.js';
import { absolutePathIn, arrangeRoots, pathWithin, realPathOf } from '../workspace/disk/roots.js';
import { nativePathOf } from '../workspace/disk/spellings.js';
import { linkedWorktreesOf } from '../workspace/disk/worktrees.js';
import type { Services } from './services.js';

const PATH_ARGUMENTS = ['file_path', 'path'];

export interface CheckoutChoice {
  services: Services;
  /** With the paths that lie in a chosen worktree made absolute. */
  args: unknown;
  /** Its top folder. Set only where the repository has linked worktrees. */
  checkout?: string | undefined;
}

interface ServedCheckout {
  top: string;
  worktrees: readonly string[];
}

export async function chooseCheckout(services: Services, args: unknown): Promise<CheckoutChoice> {
  // A tool that needs a root says itself why there is none.
  const roots = await services.roots().catch(() => []);
  const served = checkoutsWithWorktrees(roots);
  if (served.length === 0) return { services, args };
  const given = isTable(args) ? args : {};
  const paths = PATH_ARGUMENTS.flatMap((name) => {
    const path = given[name];
    return typeof path === 'string' ? { name, absolute: absoluteOf(roots, path) } : [];
  });
  for (const { absolute } of paths) {
    const found = worktreeHolding(served, absolute);
    if (!found || (await isIndexed(services, roots, found.worktree))) continue;
    const { top, worktree } = found;
    const moved = roots.flatMap((root) =>
      checkoutAround(root)?.top === top ? (samePartOf(worktree, top, root) ?? []) : root,
    );
    if (!moved.some((root) => isIn(worktree, root) && isIn(root, absolute))) continue;
    const inWorktree = paths.filter((each) => isIn(worktree, each.absolute)).map((each) => [each.name, each.absolute]);
    return {
      services: services.inWorktree(moved),
      args: { ...given, ...Object.fromEntries(inWorktree) },
      checkout: worktree,
    };
  }
  return { services, args, checkout: served.map(({ top }) => top).join(', ') };
}

const isIn = (folder: string, path: string): boolean => pathWithin(folder, path) !== undefined;

function checkoutsWithWorktrees(roots: readonly string[]): ServedCheckout[] {
  const byTop = new Map(
    roots.flatMap((root) => checkoutAround(root) ?? []).map((checkout) => [checkout.top, checkout]),
  );
  return Array.from(byTop, ([top, checkout]) => ({ top, worktrees: linkedWorktreesOf(checkout) })).filter(
    ({ worktrees }) => worktrees.length > 0,
  );
}

function absoluteOf(roots: readonly string[], userPath: string): string {
  const path = nativePathOf(userPath).replaceAll('\\', '/');
  const inRoot = isAbsolute(path) ? undefined : absolutePathIn(arrangeRoots(roots), path);
  return resolveLinks(inRoot ?? resolve(roots[0] ?? '', path));
}

/** The innermost worktree around a path, unless it is served itself, with the served checkout of its repository. */
function worktreeHolding(served: readonly ServedCheckout[], path: string) {
  const around = served.flatMap(({ top, worktrees }) =>
    worktrees.filter((worktree) => isIn(worktree, path)).map((worktree) => ({ top, worktree })),
  );
  const [innermost] = around.sort((a, b) => b.worktree.length - a.worktree.length);
  return served.some(({ top }) => top === innermost?.worktree) ? undefined : innermost;
}

/** The worktrees beside a bare repository, and those that `--include` names, are read as part of the root. */
async function isIndexed(services: Services, roots: readonly string[], worktree: string): Promise<boolean> {
  if (!roots.some((root) => isIn(root, worktree))) return false;
  const workspace = await services.workspace();
  return (await workspace.ask(() => workspace.locate(worktree).kind === 'folder')).value;
}

/** Undefined if the worktree lacks that folder, or has a link in its place. */
function samePartOf(worktree: string, top: string, root: string): string | undefined {
  const folder = join(worktree, pathWithin(top, root) ?? '');
  return realPathOf(folder) === folder ? folder : undefined;
}
