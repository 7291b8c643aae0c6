import { isAbsolute, resolve } from 'node:path';
import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { isFolder } from '../../workspace/disk/read.js';
import { checkoutAround } from '../../workspace/disk/repository.js';
import { pathWithin, realPathOf } from '../../workspace/disk/roots.js';
import { folderPathOf } from '../../workspace/disk/spellings.js';
import type { KnowledgeBase } from '../knowledge-base.js';
import type { Realm } from '../model.js';
import type { RealmLore, ShownLore } from '../realm-lore.js';
import type { Store } from '../storage/store.js';
import { homeOf, type Home } from './home.js';
import { KnownRealms } from './recognition.js';
import { RealmRegistry } from './registry.js';

const MAX_QUOTED_CHARS = 200;

/** Gives the roots, or throws a `Refusal` that says how to set them. */
export type Roots = () => readonly string[];

/** Is told what cannot be read, so that the answer says so. */
export type Warn = (message: string) => void;

/** Works out which realm a caller means, and reads it. It serves one call. */
export class RealmFinder {
  private readonly registry: RealmRegistry;

  constructor(
    private readonly base: KnowledgeBase,
    readonly store: Store,
    private readonly roots: Roots,
    private readonly warn: Warn,
  ) {
    this.registry = new RealmRegistry(store);
  }

  /** The realms to read: that of the path, or else those of the roots. */
  async toRead(path: string | undefined): Promise<RealmLore[]> {
    if (!path) return distinct(await this.readEach(this.roots().map(homeOf), true));
    const home = this.homeAt(path);
    if (!home) return [await this.read(this.registered(path))];
    const isRoot = this.rootHomes().some((each) => each.path === home.path);
    return this.readEach([home], isRoot);
  }

  /** The same, for a caller that can use only one. */
  async oneToRead(path: string | undefined): Promise<RealmLore> {
    const [realm] = path ? await this.toRead(path) : await this.readEach([this.onlyRootHome()], true);
    return realm ?? refuseUnknown(path ?? '');
  }

  async toWrite(path: string | undefined): Promise<RealmLore> {
    const home = path ? this.homeAt(path) : this.onlyRootHome();
    return home ? this.register(home) : this.read(this.registered(path ?? ''));
  }

  async register(home: Home): Promise<RealmLore> {
    return this.read(await this.registry.register(home), home);
  }

  /** One for each checkout among the roots, if there are any. Only if `isWanted` is a new realm recorded. */
  ofRoots(isWanted: boolean): Promise<RealmLore[]> {
    return this.readEach(this.rootHomes(), isWanted);
  }

  async all(): Promise<RealmLore[]> {
    const here = distinct(await this.ofRoots(true));
    const realms: RealmLore[] = [];
    for (const realm of this.store.realms.all())
      realms.push(here.find(({ id }) => id === realm.id) ?? (await this.read(realm)));
    return [...realms, ...here.filter((each) => !realms.includes(each))];
  }

  /** A fork and its upstream both have the lore that they share, so the roots' realms are asked first. */
  async findLore(id: string): Promise<ShownLore | undefined> {
    const here = await this.ofRoots(true);
    const found = here.flatMap((realm) => realm.find(id) ?? [])[0];
    if (found) return found;
    for (const realmId of this.store.lores.realmIdsOf(id)) {
      const realm = this.store.realms.withId(realmId);
      const elsewhere = realm && (await this.read(realm)).find(id);
      if (elsewhere) return elsewhere;
    }
    return undefined;
  }

  /** By default in the checkout that was last used. */
  async read(realm: Realm, home = this.lastHomeOf(realm)): Promise<RealmLore> {
    const lore = await this.base.read(this.store, realm, home);
    const [fault, ...others] = lore.files.faults;
    const more = others.length ? ` ${others.length} more of its files cannot be read.` : '';
    if (fault) this.warn(`Some lore of ${realm.name} is left out or outdated. Cannot read ${fault}.${more}`);
    return lore;
  }

  private lastHomeOf({ id }: Realm): Home | undefined {
    return new KnownRealms(this.store).presentCheckoutsOf(id)[0]?.home;
  }

  private async readEach(homes: readonly Home[], isWanted: boolean): Promise<RealmLore[]> {
    const realms: RealmLore[] = [];
    for (const home of new Map(homes.map((each) => [each.top, each])).values()) {
      const { realm, notice } = await this.registry.find(home, isWanted);
      if (notice) this.warn(notice);
      realms.push(await this.read(realm, home));
    }
    return realms;
  }

  private onlyRootHome(): Home {
    const homes = this.roots().map(homeOf);
    const [home] = homes;
    if (home && homes.every((other) => other.path === home.path)) return home;
    throw new Refusal(`There are several realms. Pass one as realm_path: ${homes.map(({ top }) => top).join(', ')}.`);
  }

  private rootHomes(): Home[] {
    return (attempt(this.roots) ?? []).map(homeOf);
  }

  private homeAt(given: string): Home | undefined {
    const path = folderPathOf(given);
    const roots = attempt(this.roots) ?? [];
    // With several roots, a path starts with its root's folder name.
    const bases = isAbsolute(path) ? [''] : roots.length > 1 ? roots.map((root) => resolve(root, '..')) : roots;
    const folder = bases.flatMap((base) => realPathOf(resolve(base, path)) ?? []).find(isFolder);
    if (!folder) return undefined;
    const root = roots.find((each) => pathWithin(each, folder) !== undefined);
    const isPartOfRoot = root && checkoutAround(folder)?.top === checkoutAround(root)?.top;
    return homeOf(isPartOfRoot ? root : folder);
  }

  /** A realm whose folder is gone, or one given by its name or id. */
  private registered(text: string): Realm {
    const found = this.store.realms.all().filter(({ id, name, path }) => [id, name, path].includes(text));
    if (found.length <= 1) return found[0] ?? refuseUnknown(text);
    const choices = found.map(({ id, path }) => `${id} (${path})`);
    throw new Refusal(`Several realms are named "${text}". Pass an id: ${choices.join(', ')}.`);
  }
}

/** Two roots may be worktrees of one realm. The first stands for it. */
const distinct = (realms: readonly RealmLore[]) =>
  realms.filter((realm, i) => realms.findIndex(({ id }) => id === realm.id) === i);

function refuseUnknown(path: string): never {
  throw new Refusal(
    `Realm not found: "${path.slice(0, MAX_QUOTED_CHARS)}". Pass a repository's folder; list_realms shows those in use.`,
  );
}
