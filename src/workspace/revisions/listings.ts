// What git has last said about each repository. Starting git is a large part of a comparison's time.
import { join } from 'node:path';
import { cached } from '../../base/cache.js';
import { ChangeProbe, statsOf } from '../disk/read.js';
import { gitText } from '../git.js';
import type { Workspace, WorkspaceRepository } from '../workspace-api.js';
import { indexOf, type IndexEntry } from './git-index.js';
import { treeOf, type TreeEntry } from './git-objects.js';

/** Asks again when its key is another, or after a failure. */
class LastAnswer<T> {
  private last: { key: unknown; answer: Promise<T> } | undefined;

  get(key: unknown, ask: () => Promise<T>): Promise<T> {
    if (this.last && this.last.key === key) return this.last.answer;
    const answer = ask();
    this.last = { key, answer };
    answer.catch(() => (this.last = undefined));
    return answer;
  }
}

/** Counts the changes to a file. */
function versionCounter(path: string): () => number {
  const probe = new ChangeProbe(path);
  let version = 0;
  return () => (probe.hasChanged() ? ++version : version);
}

class Listings {
  private readonly lastTree = new LastAnswer<TreeEntry[]>();
  private readonly lastIndex = new LastAnswer<ReadonlyMap<string, IndexEntry>>();
  private readonly lastBareness = new LastAnswer<string>();
  private readonly indexVersion: () => number;
  private readonly configVersion: () => number;

  constructor(private readonly repository: WorkspaceRepository) {
    this.indexVersion = versionCounter(join(repository.checkout.gitDir, 'index'));
    this.configVersion = versionCounter(join(repository.checkout.commonDir, 'config'));
  }

  tree(commit: string): Promise<readonly TreeEntry[]> {
    return this.lastTree.get(commit, () => treeOf(this.repository.absolute, commit));
  }

  index(): Promise<ReadonlyMap<string, IndexEntry>> {
    const { absolute, checkout } = this.repository;
    const ask = () => indexOf(absolute, [], statsOf(join(checkout.gitDir, 'index'))?.mtimeMs);
    return this.lastIndex.get(this.indexVersion(), ask);
  }

  async isBare(): Promise<boolean> {
    const ask = () => gitText(this.repository.absolute, ['rev-parse', '--is-bare-repository']);
    return (await this.lastBareness.get(this.configVersion(), ask)).trim() === 'true';
  }
}

const allListingsOf = cached<Workspace, Map<string, Listings>>(() => new Map());

export function listingsOf(workspace: Workspace, repository: WorkspaceRepository): Listings {
  const key = `${repository.absolute}\0${repository.checkout.gitDir}`;
  const listings = allListingsOf(workspace).get(key) ?? new Listings(repository);
  allListingsOf(workspace).set(key, listings);
  return listings;
}
