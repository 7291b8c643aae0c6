import { join } from 'node:path';
import { cached } from '../base/cache.js';
import { memoised } from '../base/memo.js';
import { Refusal } from '../base/refusal.js';
import { mayExist } from '../workspace/disk/read.js';
import { DATABASE_FILE, type EmbeddingsEndpoint, type Realm } from './model.js';
import { RealmLore } from './realm-lore.js';
import type { Home } from './realms/home.js';
import { BundledModel } from './search/bundled-model.js';
import { EndpointModel } from './search/endpoint.js';
import { Vectors } from './search/vectors.js';
import { Database } from './storage/database.js';
import { StorageFault } from './storage/faults.js';
import { Store } from './storage/store.js';
import { LoreFolder } from './sync/folder.js';

export interface KnowledgeBaseOptions {
  dataDir: string;
  /** Used in place of the bundled model. */
  embeddings?: EmbeddingsEndpoint | undefined;
}

/** By realm and checkout. */
const realmsReadFrom = cached(() => new Map<string, RealmLore>());

/** What outlives a call: the open database, what has been read of each realm, and the embedding model. */
export class KnowledgeBase {
  readonly vectors: Vectors;
  private readonly path: string;
  private opening: Promise<Store> | undefined;
  private empty: Store | undefined;
  private readonly folderAt = memoised((top) => new LoreFolder(top));

  constructor({ dataDir, embeddings }: KnowledgeBaseOptions) {
    this.path = join(dataDir, DATABASE_FILE);
    this.vectors = new Vectors(embeddings ? new EndpointModel(embeddings) : new BundledModel());
  }

  /** Creates the database if need be. Where that takes room or rights that are lacking, it gives a copy that refuses writes. */
  async store(): Promise<Store> {
    const opening = (this.opening ??= Database.open(this.path).then((database) => new Store(database)));
    try {
      return await opening;
    } catch (error) {
      // The cause may be put right by the next call.
      if (this.opening === opening) this.opening = undefined;
      if (error instanceof StorageFault) return new Store(Database.copyOf(this.path, error));
      throw error;
    }
  }

  /** For a question about code, which creates no database. */
  async existingStore(): Promise<Store> {
    return this.opening || mayExist(this.path) ? this.store() : this.emptyStore();
  }

  /** With this, a checkout's `.lore/` is all that is read. */
  emptyStore(): Store {
    return (this.empty ??= new Store(Database.empty(this.path, new Refusal('There is no lore database.'))));
  }

  /** A realm's lore as it is now. */
  async read(store: Store, realm: Realm, home: Home | undefined): Promise<RealmLore> {
    const checkout = home && { home, folder: this.folderAt(home.top) };
    await checkout?.folder.hidden.refresh(checkout.home.gitDir);
    if (!store.realms.withId(realm.id)) return new RealmLore(store, realm, checkout).reread();
    const known = realmsReadFrom(store);
    const key = `${realm.id} ${home?.top}`;
    const lore = Object.assign(known.get(key) ?? new RealmLore(store, realm, checkout), { realm, checkout });
    known.set(key, lore);
    lore.reread().rememberFilesIfPossible();
    return lore;
  }

  async close(): Promise<void> {
    await this.vectors.embedder.close();
    for (const store of [await this.opening?.catch(() => undefined), this.empty]) store?.database.close();
  }
}
