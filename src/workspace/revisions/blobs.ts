import { groupBy } from '../../base/collections.js';
import { GitFailure, LACKS_OBJECTS } from '../git.js';
import { readBlobs } from './git-objects.js';
import type { RevisionFile } from './revision-files.js';

/** The bytes that have been read from git, by hash. */
export class Blobs {
  private readonly bytes = new Map<string, Buffer>();

  /** Rejects with a `GitFailure` unless the repositories have them all. */
  async load(files: readonly RevisionFile[]): Promise<void> {
    await this.loadEach(files);
    if (files.some(({ hash }) => !this.bytes.has(hash))) throw new GitFailure(LACKS_OBJECTS);
  }

  /** A partial clone may lack some. */
  async loadAvailable(files: readonly RevisionFile[]): Promise<void> {
    await this.loadEach(files).catch((error: unknown) => {
      if (!(error instanceof GitFailure)) throw error;
    });
  }

  find(hash: string): Buffer | undefined {
    return this.bytes.get(hash);
  }

  get(hash: string): Buffer {
    const content = this.find(hash);
    if (!content) throw new Error(`The blob ${hash} has not been read from git.`);
    return content;
  }

  /** One git command for each repository. */
  private async loadEach(files: readonly RevisionFile[]): Promise<void> {
    const absent = files.filter(({ hash }) => !this.bytes.has(hash));
    for (const [folder, own] of groupBy(absent, (file) => file.folder)) {
      const hashes = own.map(({ hash }) => hash);
      for (const [hash, content] of await readBlobs(folder, hashes)) this.bytes.set(hash, content);
    }
  }
}
