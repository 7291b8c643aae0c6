import { join } from 'node:path';
import { fileNameOf, folderOf } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { LORE_FOLDER } from '../../workspace/data-folder.js';
import { ChangeProbe } from '../../workspace/disk/read.js';
import { indexOf } from '../../workspace/revisions/git-index.js';
import { readBlobs } from '../../workspace/revisions/git-objects.js';
import { isSparse } from '../realms/home.js';
import { isLoreFileName } from './file-format.js';
import { parseLoreFile, type LoreFile } from './files.js';

const NOT_FETCHED = `a sparse checkout hides it, and the clone lacks it; run "git sparse-checkout add ${LORE_FOLDER}"`;

/** The files of `.lore/` that the branch has and a sparse checkout leaves off the disk. They are read from git. */
export class HiddenFiles {
  files: readonly LoreFile[] = [];
  /** Why it is not known which files are hidden. */
  fault: string | undefined;
  private index: ChangeProbe | undefined;
  private refreshing: Promise<void> = Promise.resolve();

  constructor(private readonly top: string) {}

  /** It starts git only in a sparse checkout whose index has changed. */
  refresh(gitDir: string | undefined): Promise<void> {
    const run = () => this.refreshNow(gitDir);
    return (this.refreshing = this.refreshing.then(run, run));
  }

  private async refreshNow(gitDir: string | undefined): Promise<void> {
    if (!gitDir || !isSparse(gitDir)) {
      [this.files, this.fault, this.index] = [[], undefined, undefined];
      return;
    }
    this.index ??= new ChangeProbe(join(gitDir, 'index'));
    if (!this.index.hasChanged() && !this.fault) return;
    try {
      [this.files, this.fault] = [await this.readFromGit(), undefined];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [this.files, this.fault] = [[], `a sparse checkout may hide files, and ${error.message}`];
    }
  }

  private async readFromGit(): Promise<LoreFile[]> {
    const entries = [...(await indexOf(this.top, [LORE_FOLDER])).values()]
      .filter(({ kind, path, skipsWorktree }) => skipsWorktree && kind === 'file' && folderOf(path) === LORE_FOLDER)
      .map(({ hash, path }) => ({ hash, name: fileNameOf(path) }))
      .filter(({ name }) => isLoreFileName(name));
    const hashes = entries.map(({ hash }) => hash);
    const blobs = await readBlobs(this.top, hashes).catch(() => undefined);
    return entries.map(({ hash, name }) => {
      const bytes = blobs?.get(hash);
      return bytes ? parseLoreFile(name, bytes) : { name, versions: [], fault: NOT_FETCHED };
    });
  }
}
