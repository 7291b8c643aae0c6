// Which code may be quoted in `.lore/`: only what the repository itself holds, or is about to.
import { join } from 'node:path';
import { memoised } from '../../base/memo.js';
import { folderOf, foldersUpFrom } from '../../base/paths.js';
import { ignoreFilesTest } from '../../workspace/disk/ignore-file.js';
import { GIT_IGNORE, OWN_IGNORE } from '../../workspace/disk/ignore-rules.js';
import { statsOf } from '../../workspace/disk/read.js';
import { checkoutAt } from '../../workspace/disk/repository.js';
import { gitText } from '../../workspace/git.js';
import { isFolderId, splitId } from '../anchors/symbol-ids.js';
import { NOT_SHARED, type Anchor } from '../model.js';
import type { Home } from '../realms/home.js';

const LISTING_TIMEOUT_MS = 120_000;

/** `gone` is a file that is neither on the disk nor known to git, so nothing says whether it was private. */
type FileStatus = 'held' | 'private' | 'gone';

export class ShareableCode {
  private readonly statusOf = memoised((path) => this.judge(path));
  private readonly isIgnoredByUs: (path: string) => boolean;
  private readonly isIgnoredByGit: (path: string) => boolean;

  private constructor(
    private readonly home: Home,
    /** What git tracks or would add. A submodule or a nested repository is one entry. */
    private readonly listed: ReadonlySet<string>,
    private readonly committedOnce = new Set<string>(),
  ) {
    this.isIgnoredByUs = ignoreFilesTest(home.top, OWN_IGNORE);
    this.isIgnoredByGit = ignoreFilesTest(home.top, GIT_IGNORE);
  }

  /** Rejects with a `GitFailure`. `unshared` are the anchors that no file has yet. */
  static async of(home: Home, unshared: readonly Anchor[]): Promise<ShareableCode> {
    if (!home.gitDir) return new ShareableCode(home, new Set());
    const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    const listed = (await gitText(home.top, args, { timeoutMs: LISTING_TIMEOUT_MS })).split('\0');
    const code = new ShareableCode(home, new Set(listed.map((path) => path.normalize())));
    const paths = unshared.filter(({ symbol }) => !isFolderId(symbol)).map(({ symbol }) => splitId(symbol).path);
    const gone = paths.filter((path) => code.statusOf(path) === 'gone' && !path.includes('\n'));
    return gone.length ? new ShareableCode(home, code.listed, await committedAmong(home.top, gone)) : code;
  }

  /** An anchor as a file may have it. `inFile` is what the file has already, which stays once its code is gone. */
  sharedForm(anchor: Anchor, inFile: readonly Anchor[]): Anchor {
    const { symbol, text } = anchor;
    if (isFolderId(symbol)) return anchor;
    const old = inFile.find((each) => each.symbol === symbol && each.text === text);
    const mayShare = (id: string, wasShared: boolean | undefined) => {
      const status = this.statusOf(splitId(id).path);
      return status === 'held' || (status === 'gone' && wasShared);
    };
    if (!mayShare(symbol, old !== undefined)) return { symbol, lookalikes: [], text: NOT_SHARED };
    return { symbol, lookalikes: anchor.lookalikes.filter((id) => mayShare(id, old?.lookalikes.includes(id))), text };
  }

  private judge(path: string): FileStatus {
    const { top, gitDir } = this.home;
    const folders = foldersUpFrom(folderOf(path));
    const isInOtherRepository = folders.some((each) => each && (this.listed.has(each) || checkoutAt(join(top, each))));
    if (isInOtherRepository || this.isIgnoredByUs(path)) return 'private';
    if (!gitDir) return this.isIgnoredByGit(path) ? 'private' : 'held';
    if (this.listed.has(path.normalize())) return 'held';
    if (statsOf(join(top, path))) return 'private';
    return this.committedOnce.has(path) && !this.isIgnoredByGit(path) ? 'held' : 'gone';
  }
}

/** Code that was moved before its lore was synced is in the history, and teammates need its text to follow it. */
async function committedAmong(top: string, paths: readonly string[]): Promise<Set<string>> {
  const log = ['log', '--all', '--stdin', '-z', '--format=', '--name-only', '--no-renames'];
  const input = ['--', ...paths.map((path) => `:(literal)${path}`), ''].join('\n');
  // Without an answer the text stays private, and the next sync asks again.
  const output = await gitText(top, log, { input }).catch(() => '');
  return new Set(output.split('\0'));
}
