import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt } from '../../base/errors.js';
import { textOf } from './read.js';
import { checkoutAt, type Checkout } from './repository.js';
import { realPathOf } from './roots.js';

/** The top folders of a repository's linked worktrees, as real paths. It runs no git, since every call asks. */
export function linkedWorktreesOf({ commonDir }: Checkout): string[] {
  const folder = join(commonDir, 'worktrees');
  return (attempt(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const gitDir = join(folder, name);
    const top = realPathOf(dirname(resolve(gitDir, textOf(join(gitDir, 'gitdir')).trim())));
    // A record may outlive its worktree or name any folder, so the folder must point back at it.
    const pointedAt = top && checkoutAt(top)?.gitDir;
    return top && pointedAt && realPathOf(pointedAt) === realPathOf(gitDir) ? top : [];
  });
}
