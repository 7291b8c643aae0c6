// Keeps the realms in step with their checkouts: a new clone, a move, a changed origin, a later `git init`.
import { basename } from 'node:path';
import { pathWithin } from '../../workspace/disk/roots.js';
import { newId } from '../ids.js';
import { now, type Realm } from '../model.js';
import type { KnownCheckout } from '../storage/realms.js';
import type { Store } from '../storage/store.js';
import { isSame } from '../sync/record.js';
import type { Home } from './home.js';
import { copyEditsUntil, copyLore, moveLoreUp } from './move-lore.js';
import { isSameOrigin, originKey } from './origin.js';
import { provincesIn } from './provinces.js';
import { KnownRealms } from './recognition.js';

const REFRESH_MS = 60_000;

export class RealmRegistry {
  constructor(private readonly store: Store) {}

  /** For a writer. It waits for its turn if the realm must be recorded or changed first. */
  async register(home: Home): Promise<Realm> {
    const current = this.upToDate(home);
    if (current && !this.departed(current).length) return current;
    const firstCommits = await new KnownRealms(this.store).firstCommitsOf(home);
    return this.store.database.write(() => {
      const realm = this.record(home, firstCommits);
      // What is written from now on must not go along with a clone that has been pointed at a fork.
      for (const other of this.departed(realm)) this.record(other.home, other.known.first_commits);
      return this.store.realms.withId(realm.id) ?? this.record(home, firstCommits);
    });
  }

  /** For a reader, who gets an answer even if nothing can be written. A new realm is recorded only if `isWanted`. */
  async find(home: Home, isWanted: boolean): Promise<{ realm: Realm; notice?: string | undefined }> {
    const current = this.upToDate(home);
    if (current) return { realm: current };
    const realms = new KnownRealms(this.store);
    const firstCommits = isWanted || this.store.realms.all().length ? await realms.firstCommitsOf(home) : [];
    const known = realms.checkoutFor(home, firstCommits);
    const realm = known ? realms.realmOf(known) : realms.withOrigin(home.remote);
    const inherits = realms.foldersWithin(home).length > 0 || (!realm && this.formerHolder(home) !== undefined);
    if (!realm && !inherits && !isWanted) return { realm: newRealm(home) };
    const recorded = this.store.database.writeIfPossible(() => this.record(home, firstCommits));
    if (recorded) return { realm: recorded.value };
    const notice = 'Some earlier lore is left out until the lore database can be written again.';
    return { realm: realm ?? newRealm(home), notice: inherits ? notice : undefined };
  }

  private upToDate(home: Home): Realm | undefined {
    const realms = new KnownRealms(this.store);
    const known = realms.checkoutFor(home);
    const realm = known && realms.realmOf(known);
    if (!realm || known.path !== home.path || !isSame(known.marks, home.marks)) return undefined;
    const isFresh = Date.now() - Date.parse(known.last_seen) < REFRESH_MS;
    return isFresh && !hasLeft(realm, home) && !realms.foldersWithin(home).length ? realm : undefined;
  }

  private departed(realm: Realm) {
    return new KnownRealms(this.store).presentCheckoutsOf(realm.id).filter(({ home }) => hasLeft(realm, home));
  }

  private record(home: Home, firstCommits: string[]): Realm {
    const { store } = this;
    const realms = new KnownRealms(store);
    const known = realms.checkoutFor(home, firstCommits);
    const previous = known && realms.realmOf(known);
    const realm =
      previous && hasLeft(previous, home)
        ? this.followOrigin(realms, known, previous, home)
        : (previous ?? realms.withOrigin(home.remote) ?? this.create(home));
    const { path, marks } = home;
    const checkout = { realm_id: realm.id, path, marks, first_commits: firstCommits, last_seen: now() };
    store.realms.putCheckout({ ...checkout, seq: known?.seq });
    for (const folder of realms.foldersWithin(home)) {
      moveLoreUp(store, folder, realm.id, pathWithin(home.path, folder.path) ?? '');
      store.realms.dissolve(folder.realm_id, realm.id);
    }
    const isInPlace = new KnownRealms(store).presentCheckoutsOf(realm.id).some((each) => each.home.path === realm.path);
    return store.realms.put({
      ...realm,
      ...(isInPlace ? {} : placeOf(home)),
      git_remote: home.remote ?? realm.git_remote,
      provinces: provincesIn(home.top),
      last_seen: checkout.last_seen,
    });
  }

  /** The checkout keeps its lore. From now on it shares none with the clones that stay with the old origin. */
  private followOrigin(realms: KnownRealms, checkout: KnownCheckout, realm: Realm, home: Home): Realm {
    const { store } = this;
    const oldOrigin = realm.git_remote && originKey(realm.git_remote);
    const others = realms.presentCheckoutsOf(realm.id).filter(({ known }) => known.seq !== checkout.seq);
    const there = realms.withOrigin(home.remote);
    const sameMove = store.realms.formerOrigins().find((it) => it.realm_id === there?.id && it.origin === oldOrigin);
    // A fork that is pointed at its upstream must not hand its lore to the upstream's other clones.
    if (there && (!oldOrigin || sameMove || store.lores.allIn(realm.id).size === 0)) {
      copyLore(store, realm.id, there.id, sameMove?.until);
      if (!others.length) store.realms.dissolve(realm.id, there.id);
      return there;
    }
    const isSplit = others.some((other) => !isSameOrigin(other.home.remote, home.remote));
    const heir = isSplit ? store.realms.put(newRealm(home)) : realm;
    if (isSplit) copyLore(store, realm.id, heir.id);
    if (oldOrigin) store.realms.addFormerOrigin(heir.id, oldOrigin);
    return heir;
  }

  /** A clone of an origin that a realm has left gets the lore from before it left. */
  private create(home: Home): Realm {
    const realm = this.store.realms.put(newRealm(home));
    const former = this.formerHolder(home);
    if (former) copyEditsUntil(this.store, former.realm_id, realm.id, former.until);
    return realm;
  }

  private formerHolder({ remote }: Home) {
    return this.store.realms.formerOrigins().find(({ origin }) => remote && origin === originKey(remote));
  }
}

const hasLeft = (realm: Realm, { remote }: Home) => remote !== undefined && !isSameOrigin(realm.git_remote, remote);

const placeOf = ({ path }: Home) => ({ name: basename(path).replace(/(?<=.)\.git$/, '') || path, path });

function newRealm(home: Home): Realm {
  const time = now();
  return { id: newId(), ...placeOf(home), git_remote: home.remote, provinces: [], last_seen: time, created_at: time };
}
