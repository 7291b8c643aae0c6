// Which files were changed together. A commit is read once, and only its trees: a partial clone may lack the blobs.
import { cached } from '../../base/cache.js';
import { groupBy } from '../../base/collections.js';
import { fileNameOf } from '../../base/paths.js';
import { isShallow } from '../disk/repository.js';
import { joinPath } from '../disk/roots.js';
import { GitFailure, gitText } from '../git.js';
import type { CommitPaths } from '../older-files.js';
import type { Workspace, WorkspaceRepository } from '../workspace-api.js';

const MAX_COMMITS = 2000;
/** A larger commit is a merge of work, a reformatting or a move, and says little about what belongs together. */
const MAX_FILES = 40;

interface ChangedFile {
  /** Git's letter: `A`, `D`, `M` and so on. */
  status: string;
  path: string;
}

interface Commit {
  paths: string[];
  moves: [from: string, to: string][];
}

interface KnownHistory {
  commits: Map<string, Commit>;
  last?: { head: string; history: CommitPaths[] };
}

/** By repository. */
const historiesOf = cached<Workspace, Map<string, KnownHistory>>(() => new Map());

/** Empty in a shallow clone, and where git fails or is too slow. */
export async function historyOf(
  workspace: Workspace,
  { absolute, checkout, path: prefix }: WorkspaceRepository,
  head: string,
): Promise<CommitPaths[]> {
  if (isShallow(checkout)) return [];
  const known: KnownHistory = historiesOf(workspace).get(absolute) ?? { commits: new Map() };
  historiesOf(workspace).set(absolute, known);
  if (known.last?.head === head) return known.last.history;
  let history: CommitPaths[] = [];
  try {
    const listing = await gitText(absolute, ['rev-list', '--no-merges', `--max-count=${MAX_COMMITS}`, head, '--']);
    const ids = listing.match(/\w+/g) ?? [];
    const unread = ids.filter((id) => !known.commits.has(id));
    for (const [id, commit] of await readCommits(absolute, unread)) known.commits.set(id, commit);
    history = underPresentNames(
      ids.flatMap((id) => known.commits.get(id) ?? []),
      prefix,
    );
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
  }
  known.last = { head, history };
  return history;
}

async function readCommits(folder: string, ids: readonly string[]): Promise<Map<string, Commit>> {
  const rows = new Map(ids.map((id): [string, ChangedFile[]] => [id, []]));
  const args = ['diff-tree', '--stdin', '-r', '-z', '--no-renames', '--name-status', '--relative'];
  const fields = ids.length ? (await gitText(folder, args, { input: `${ids.join('\n')}\n` })).split('\0') : [];
  let current: ChangedFile[] | undefined;
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at] ?? '';
    if (field.length === 1) current?.push({ status: field, path: fields[++at] ?? '' });
    else current = rows.get(field);
  }
  return new Map(Array.from(rows, ([id, files]) => [id, commitOf(files)]));
}

function commitOf(files: readonly ChangedFile[]): Commit {
  // A file that goes in one folder as its namesake comes in another has moved.
  const byName = groupBy(
    files.filter(({ status }) => status !== 'M'),
    ({ path }) => fileNameOf(path),
  );
  const moves = [...byName.values()].flatMap((group) => {
    const added = group.filter(({ status }) => status === 'A').map(({ path }) => path);
    return group.flatMap(({ status, path }): Commit['moves'] => {
      const to = added.length === 1 ? added[0] : added.find((other) => other.endsWith(`/${path}`));
      return status === 'D' && to !== undefined ? [[path, to]] : [];
    });
  });
  return {
    paths: files.length > MAX_FILES ? [] : files.flatMap(({ status, path }) => (status === 'D' ? [] : path)),
    moves,
  };
}

function underPresentNames(newestFirst: readonly Commit[], prefix: string): CommitPaths[] {
  const presentNames = new Map<string, string>();
  return newestFirst.flatMap(({ paths, moves }) => {
    const named = paths.map((path) => joinPath(prefix, presentNames.get(path) ?? path));
    for (const [from, to] of moves) presentNames.set(from, presentNames.get(to) ?? to);
    return named.length ? [named] : [];
  });
}
