// The lore of one realm as one checkout sees it: the files of its `.lore/`, and what the database adds to them.
import { Cache } from '../base/cache.js';
import { groupBy } from '../base/collections.js';
import type { OtherVersion, Realm, Relation } from './model.js';
import type { Home } from './realms/home.js';
import type { StoredLore, StoredLores } from './storage/lores.js';
import type { Store } from './storage/store.js';
import { LoreFiles, type LoreFile } from './sync/files.js';
import type { LoreFolder } from './sync/folder.js';
import { overlay, type Overlay } from './sync/overlay.js';
import { revisionOf, type LoreRecord, type Version } from './sync/record.js';

const NOT_STORED: StoredLore = {};
const NO_FILES = new LoreFiles([]);

/** It is the same object for as long as the lore does not change. */
export interface ShownLore extends Overlay {
  realm: RealmLore;
  stored: StoredLore;
  file: LoreFile | undefined;
  cache: Cache;
}

export interface Checkout {
  home: Home;
  folder: LoreFolder;
}

export class RealmLore {
  files = NO_FILES;
  private stored: StoredLores = new Map();
  private readonly overlays = new Map<string, { inputs: readonly unknown[]; shown: ShownLore | undefined }>();
  private listed: readonly ShownLore[] | undefined;
  private incoming: Map<string, Relation[]> | undefined;
  private rememberedFiles = NO_FILES;

  /** Without a checkout, as when the folder is gone, each shared lore is as it was last seen. */
  constructor(
    readonly store: Store,
    public realm: Realm,
    public checkout: Checkout | undefined,
  ) {}

  get id(): string {
    return this.realm.id;
  }

  /** Catches up with the disk and the database. A write starts with this, and sees its own changes only after another. */
  reread(): this {
    const [files, stored] = [this.checkout?.folder.read() ?? NO_FILES, this.store.lores.allIn(this.id)];
    if (files !== this.files || stored !== this.stored) this.listed = this.incoming = undefined;
    [this.files, this.stored] = [files, stored];
    return this;
  }

  find(id: string): ShownLore | undefined {
    const stored = this.stored.get(id) ?? NOT_STORED;
    const state = this.checkout ? this.files.stateOf(id) : 'unknown';
    const known = this.overlays.get(id);
    if (known?.inputs[0] === stored && known.inputs[1] === state) return known.shown;
    const result = overlay(stored, state, () => this.store.versions.of(this.id, id));
    const file = typeof state === 'object' ? state : undefined;
    const shown = result && { ...result, realm: this, stored, file, cache: new Cache() };
    this.overlays.set(id, { inputs: [stored, state], shown });
    return shown;
  }

  /** Archived ones too, oldest first. */
  all(): readonly ShownLore[] {
    this.listed ??= [...new Set([...this.stored.keys(), ...this.files.byId.keys()])]
      .flatMap((id) => this.find(id) ?? [])
      .sort(oldestFirst);
    return this.listed;
  }

  unarchived(): ShownLore[] {
    return this.all().filter(({ lore }) => lore.status !== 'archived');
  }

  /** The relations that lead to a lore from others of the realm. */
  relationsTo(id: string): readonly Relation[] {
    this.incoming ??= groupBy(
      this.all().flatMap(({ record }) => relationsFrom(record)),
      ({ to_lore_id }) => to_lore_id,
    );
    return this.incoming.get(id) ?? [];
  }

  /** Texts that the lore has had and that no edit has replaced: those of other branches, or of a reverted commit. */
  otherVersionsOf({ record, base }: ShownLore): OtherVersion[] {
    const versions = this.store.versions.of(this.id, record.id);
    const replaced = new Set([...(base?.lineage ?? []), ...versions.flatMap(({ lineage }) => lineage.slice(1))]);
    const texts = new Set([textKey(record)]);
    return versions
      .filter((version) => !replaced.has(revisionOf(version)))
      .map(({ record: { content, why, updated_at } }) => ({ content, why, updated_at }))
      .filter((other) => !texts.has(textKey(other)) && texts.add(textKey(other)));
  }

  /** For a reader: copies what is new in the files to the database, if that can be written just now. */
  rememberFilesIfPossible(): void {
    const { files } = this;
    if (files === this.rememberedFiles) return;
    if (!this.unremembered().length) {
      this.rememberedFiles = files;
      return;
    }
    if (this.store.database.writeIfPossible(() => this.rememberFiles())) this.rememberedFiles = files;
    this.reread();
  }

  /** From then on, no git command can take their texts away. Call it inside a write. */
  rememberFiles(): void {
    for (const [id, versions] of this.reread().unremembered()) {
      for (const version of versions) this.store.versions.add(this.id, version);
      this.store.lores.change(this.id, id, { shared: versions[0], isUnchecked: undefined });
    }
  }

  private unremembered(): (readonly [id: string, versions: Version[]])[] {
    return [...this.files.byId].flatMap(([id, file]) => {
      const { deleted, shared, isUnchecked } = this.stored.get(id) ?? NOT_STORED;
      const versions = file.versions.filter((version) => !deleted?.includes(revisionOf(version)));
      const isNew = versions.some((version) => !shared || isUnchecked || revisionOf(version) !== revisionOf(shared));
      return isNew ? [[id, versions] as const] : [];
    });
  }
}

export const oldestFirst = ({ lore: a }: ShownLore, { lore: b }: ShownLore): number =>
  a.created_at === b.created_at ? 0 : a.created_at < b.created_at ? -1 : 1;

export const relationsFrom = ({ id, relations }: LoreRecord): Relation[] =>
  relations.map((relation) => ({ from_lore_id: id, ...relation }));

const textKey = ({ content, why }: OtherVersion) => JSON.stringify([content, why]);
