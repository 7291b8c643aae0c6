// Which realm a checkout belongs to. A path alone proves nothing: projects move, and others take their place.
import { Refusal } from '../../base/refusal.js';
import { statsOf } from '../../workspace/disk/read.js';
import { pathWithin } from '../../workspace/disk/roots.js';
import { GitFailure, gitText } from '../../workspace/git.js';
import type { Realm } from '../model.js';
import type { KnownCheckout } from '../storage/realms.js';
import type { Store } from '../storage/store.js';
import { creationTimeOf, folderMarks, homeOf, type Home, type Marks } from './home.js';
import { isSameOrigin } from './origin.js';

/** The realms and their checkouts, as the database has them at one moment. It only reads. */
export class KnownRealms {
  private readonly checkouts: readonly KnownCheckout[];

  constructor(private readonly store: Store) {
    // A database that was restored from a backup describes another disk, where the same folders had other marks.
    const createdMs = creationTimeOf(store.database.path) ?? 0;
    this.checkouts = store.realms
      .checkouts()
      .map((each) => (Date.parse(each.last_seen) + 1 < createdMs ? { ...each, marks: undefined } : each));
  }

  realmOf({ realm_id }: KnownCheckout): Realm | undefined {
    return this.store.realms.withId(realm_id);
  }

  /** This very checkout, where it was or after a move, or else one of the same history that is gone. */
  checkoutFor(home: Home, firstCommits: readonly string[] = []): KnownCheckout | undefined {
    const here = this.checkouts.filter(({ path }) => path === home.path);
    return (
      here.find(({ marks }) => marks && haveOneCreation(marks, home.marks)) ??
      this.checkouts.find((known) => hasMovedTo(known, home) && !this.homeNow(known)) ??
      here.find((known) => this.isAt(known, home)) ??
      this.goneWithoutOrigin(home).find(({ first_commits }) => first_commits.some((id) => firstCommits.includes(id)))
    );
  }

  /** Git is asked only where the answer decides something, or is needed to know a repository again. */
  async firstCommitsOf(home: Home): Promise<string[]> {
    const known = this.checkoutFor(home);
    const candidates = known ? [] : this.goneWithoutOrigin(home);
    if (!home.gitDir || known?.first_commits.length || (home.remote && !candidates.length))
      return known?.first_commits ?? [];
    try {
      const output = await gitText(home.top, ['rev-list', '--max-parents=0', '--ignore-missing', 'HEAD', '--']);
      return output.split('\n').filter(Boolean);
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      if (!candidates.some(({ path }) => path === home.path)) return [];
      throw new Refusal(`Cannot tell whether ${home.path} still holds the project that had lore: ${error.message}.`);
    }
  }

  /** A realm that came to this origin from another may hold a fork's lore, so a new clone prefers one that did not. */
  withOrigin(remote: string | undefined): Realm | undefined {
    const found = remote ? this.store.realms.all().filter(({ git_remote }) => isSameOrigin(git_remote, remote)) : [];
    const moves = found.length > 1 ? this.store.realms.formerOrigins() : [];
    const movesOf = ({ id }: Realm) => moves.filter(({ realm_id }) => realm_id === id).length;
    return found.sort((a, b) => movesOf(a) - movesOf(b))[0];
  }

  /** A realm's checkouts that are still where they were. */
  presentCheckoutsOf(realmId: string): { known: KnownCheckout; home: Home }[] {
    return this.checkouts.flatMap((known) => {
      const home = known.realm_id === realmId && this.homeNow(known);
      return home ? { known, home } : [];
    });
  }

  /** The folders that had lore of their own before `git init` made them part of this checkout. */
  foldersWithin(home: Home): KnownCheckout[] {
    return this.checkouts.filter(
      (known) =>
        home.gitDir &&
        known.marks?.repositoryCreatedMs === undefined &&
        pathWithin(home.path, known.path) &&
        statsOf(known.path) &&
        (known.marks ? haveOneCreation(known.marks, folderMarks(known.path)) : !this.realmOf(known)?.git_remote) &&
        homeOf(known.path).path === home.path,
    );
  }

  private homeNow(known: KnownCheckout): Home | undefined {
    const home = statsOf(known.path) && homeOf(known.path);
    return home?.path === known.path && this.isAt(known, home) ? home : undefined;
  }

  private isAt(known: KnownCheckout, home: Home): boolean {
    const origin = this.realmOf(known)?.git_remote;
    if (isSameOrigin(origin, home.remote)) return true;
    if (known.marks) return haveOneCreation(known.marks, home.marks);
    // With no marks to go by, another origin means another project, unless the repository was there all along.
    return !origin || (home.marks.repositoryCreatedMs ?? Infinity) < Date.parse(known.last_seen);
  }

  private goneWithoutOrigin(home: Home): KnownCheckout[] {
    return this.checkouts.filter(
      (known) => home.gitDir && known.first_commits.length && !this.realmOf(known)?.git_remote && !this.homeNow(known),
    );
  }
}

/** Before `git init`, and after `.git` is removed, there is only the folder to go by. */
function haveOneCreation(a: Marks, b: Marks): boolean {
  if (a.repositoryCreatedMs !== undefined && b.repositoryCreatedMs !== undefined)
    return a.repositoryCreatedMs === b.repositoryCreatedMs;
  return !a.folderCreatedMs || !b.folderCreatedMs || a.folderCreatedMs === b.folderCreatedMs;
}

/** A deleted folder's inode is reused, so a timestamp must match too. */
function hasMovedTo({ path, marks }: KnownCheckout, home: Home): boolean {
  if (path === home.path || marks?.inode !== home.marks.inode) return false;
  const isDated = (['repositoryCreatedMs', 'folderCreatedMs'] as const).some((key) => marks[key] && home.marks[key]);
  return isDated && haveOneCreation(marks, home.marks);
}
