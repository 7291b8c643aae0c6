// Decides which realm each imported lore goes to. Lore of one project must never land in another's.
import { isAbsolute } from 'node:path';
import { Refusal } from '../../base/refusal.js';
import { isFolder } from '../../workspace/disk/read.js';
import { realPathOf } from '../../workspace/disk/roots.js';
import { idFrom } from '../ids.js';
import { now, type Realm } from '../model.js';
import { RealmLore } from '../realm-lore.js';
import type { RealmFinder } from '../realms/finder.js';
import { homeOf, type Home } from '../realms/home.js';
import { isSameOrigin, withoutCredentials } from '../realms/origin.js';
import { KnownRealms } from '../realms/recognition.js';
import { placeOf, type ImportFile, type ImportedRealm } from './import-file.js';

/** By the file's realm ids. Undefined stands for the entries that name none. A new realm is not stored yet. */
export type Destinations = ReadonlyMap<string | undefined, RealmLore>;

export async function destinationsOf(file: ImportFile, finder: RealmFinder): Promise<Destinations> {
  const named = new Set(file.lores.map(({ realm_id }) => realm_id));
  const entries = file.realms.filter(({ id }) => file.scope || named.has(id));
  const destinations = new Map<string | undefined, RealmLore>();
  // So that a root is known by its origin.
  if (entries.length) await finder.ofRoots(true);
  for (const entry of entries) {
    const known = await knownRealm(entry, file, finder);
    // LoreHub's export of one realm, from another machine, is meant for the project that it is imported in.
    const isForRoot = !file.scope && file.realms.length === 1;
    destinations.set(entry.id, known ?? (isForRoot ? await finder.toWrite(undefined) : newRealm(entry, file, finder)));
  }
  for (const [i, { realm_id }] of file.lores.entries()) {
    if (destinations.has(realm_id)) continue;
    if (realm_id !== undefined && file.realms.length)
      throw new Refusal(`${placeOf('lores', i)}: realm_id "${realm_id}" is no realm's id`);
    const root = destinations.get(undefined) ?? (await finder.toWrite(undefined));
    destinations.set(undefined, root).set(realm_id, root);
  }
  return destinations;
}

/** Call it inside the import's write. */
export function storeIfNew({ store, realm }: RealmLore): void {
  if (store.realms.withId(realm.id)) return;
  store.realms.put(realm);
  // It has never been seen here, so only its origin, or a folder at its path, can claim it.
  const never = new Date(0).toISOString();
  store.realms.putCheckout({
    realm_id: realm.id,
    path: realm.path,
    marks: undefined,
    first_commits: [],
    last_seen: never,
  });
}

/** Another program's ids need not be unique beyond its file. */
const realmIdOf = ({ id, path }: ImportedRealm, { scope }: ImportFile) => (scope ? id : idFrom(id, path));

async function knownRealm(entry: ImportedRealm, file: ImportFile, finder: RealmFinder): Promise<RealmLore | undefined> {
  const same = finder.store.realms.withId(realmIdOf(entry, file));
  if (same) return finder.read(same);
  const home = homeAt(entry, file);
  if (home) return finder.register(home);
  const clone = new KnownRealms(finder.store).withOrigin(entry.git_remote && withoutCredentials(entry.git_remote));
  return clone && finder.read(clone);
}

function homeAt({ path, git_remote }: ImportedRealm, { scope }: ImportFile): Home | undefined {
  const folder = isAbsolute(path) && isFolder(path) ? realPathOf(path) : undefined;
  const home = folder === undefined ? undefined : homeOf(folder);
  // Our anchors are relative to the realm's path.
  if (!home || (scope && home.path !== folder)) return undefined;
  return !git_remote || !home.remote || isSameOrigin(withoutCredentials(git_remote), home.remote) ? home : undefined;
}

function newRealm(entry: ImportedRealm, file: ImportFile, { store }: RealmFinder): RealmLore {
  const { name, path, provinces, last_seen = now(), created_at = now() } = entry;
  const git_remote = entry.git_remote && withoutCredentials(entry.git_remote);
  const realm: Realm = { id: realmIdOf(entry, file), name, path, git_remote, provinces, last_seen, created_at };
  return new RealmLore(store, realm, undefined);
}
