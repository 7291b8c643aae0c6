import { Refusal } from '../../base/refusal.js';
import { saveEdit } from '../editing.js';
import { idFrom } from '../ids.js';
import { now, withStatus, type Realm, type Relation } from '../model.js';
import { relationsFrom, type RealmLore, type ShownLore } from '../realm-lore.js';
import type { RealmFinder } from '../realms/finder.js';
import type { Store } from '../storage/store.js';
import { recordOf, relationKey, versionAfter, type LoreRecord } from '../sync/record.js';
import { loreFrom } from './entries.js';
import { placeOf, type ImportFile, type ImportedLore, type ImportedRelation } from './import-file.js';
import { destinationsOf, storeIfNew, type Destinations } from './import-realms.js';

export interface ImportResult {
  created: number;
  updated: number;
  /** Already there, and no older than the file's. */
  unchanged: number;
  relations_created: number;
  /** To lores of another realm that are not here. */
  relations_skipped: number;
  ignored_fields: string[];
  /** Where the lore went. */
  realms: (Pick<Realm, 'id' | 'name' | 'path'> & { lore_count: number; has_checkout: boolean })[];
}

/** Stores all of the file or none of it. Importing it again changes nothing. */
export async function importLore(file: ImportFile, finder: RealmFinder): Promise<ImportResult> {
  const destinations = await destinationsOf(file, finder);
  const roots = await finder.ofRoots(false);
  return finder.store.database.write(() => {
    for (const realm of new Set(destinations.values())) storeIfNew(realm.reread());
    const importer = new Importer(finder.store, file, destinations, roots);
    file.lores.forEach((entry, i) => importer.addLore(entry, placeOf('lores', i)));
    file.relations.forEach((entry, i) => importer.addRelation(entry, placeOf('relations', i)));
    return importer.save();
  });
}

/** A lore as the import will leave it. */
interface Draft {
  realm: RealmLore;
  old: ShownLore | undefined;
  record: LoreRecord;
  newRelations: Relation[];
  isChanged: boolean;
  /** Whether it is to count as archived until its file comes. */
  isAbsent: boolean;
}

class Importer {
  private readonly counts = { created: 0, updated: 0, unchanged: 0, relations_created: 0, relations_skipped: 0 };
  private readonly time = now();
  private readonly drafts = new Map<string, Draft>();
  /** By their ids in the file, alone and after their realm's. */
  private readonly entries = new Map<string, { draft: Draft; json: string }>();
  /** The entries without an id that have each text. */
  private readonly variants = new Map<string, Map<string, number>>();
  private readonly loreCounts = new Map<RealmLore, number>();
  private readonly relationKeys: Set<string>;

  constructor(
    private readonly store: Store,
    private readonly file: ImportFile,
    private readonly destinations: Destinations,
    private readonly roots: readonly RealmLore[],
  ) {
    this.relationKeys = new Set(store.outsideRelations.all().map((each) => keyOfRelation(each.realm_id, each)));
  }

  addLore(entry: ImportedLore, place: string): void {
    const realm = this.destinations.get(entry.realm_id);
    if (!realm) throw new Refusal(`${place}: it has no realm`);
    const json = JSON.stringify(entry);
    const id = entry.id === undefined ? this.idFromText(entry, realm, json) : this.freeId(entry.id, realm);
    const earlier = entry.id === undefined ? undefined : this.entries.get(keyOf(realm.id, entry.id));
    if (earlier && earlier.json !== json)
      throw new Refusal(`${place}: id "${entry.id}" is also that of an earlier, different entry`);
    const given = loreFrom(entry, id, this.time);
    const lore = entry.not_in_checkout ? withStatus(given, given.archived_from ?? 'living') : given;
    const old = this.draftOf(realm, id);
    const age = old && entry.updated_at ? Date.parse(entry.updated_at) - Date.parse(old.record.updated_at) : -1;
    // A backup brings back a lore whose file has gone since.
    const isTaken = !old || age > 0 || (age === 0 && old.isAbsent && !entry.not_in_checkout);
    const record = recordOf(lore, old?.record.relations ?? []);
    const isAbsent = entry.not_in_checkout && (old?.isAbsent ?? true);
    const draft = isTaken
      ? Object.assign(old ?? { realm, old, newRelations: [] }, { record, isChanged: true, isAbsent })
      : old;
    this.drafts.set(keyOf(realm.id, id), draft);
    if (entry.id !== undefined)
      for (const key of [entry.id, keyOf(realm.id, entry.id)]) this.entries.set(key, { draft, json });
    for (const other of entry.other_versions)
      this.store.versions.add(realm.id, versionAfter([], { ...record, ...other, why: other.why, relations: [] }));
    this.counts[!old ? 'created' : isTaken ? 'updated' : 'unchanged']++;
    this.loreCounts.set(realm, (this.loreCounts.get(realm) ?? 0) + 1);
  }

  addRelation(entry: ImportedRelation, place: string): void {
    const end = (field: 'from_lore_id' | 'to_lore_id', near: RealmLore | undefined) => {
      const found = this.loreNamed(entry[field], near);
      if (!found && !entry.external) throw new Refusal(`${place}: ${field} "${entry[field]}" is no lore's id`);
      return found;
    };
    const from = end('from_lore_id', entry.realm_id === undefined ? undefined : this.destinations.get(entry.realm_id));
    const to = from && end('to_lore_id', from.realm);
    if (!from || !(to || entry.pending)) return void this.counts.relations_skipped++;
    if (from === to) throw new Refusal(`${place}: to_lore_id must differ from from_lore_id`);
    const { type, strength, metadata, created_at = this.time } = entry;
    const isInside = entry.pending || to?.realm.id === from.realm.id;
    const to_lore_id = to && (!isInside || to.realm.id === from.realm.id) ? to.record.id : entry.to_lore_id;
    const relation = { from_lore_id: from.record.id, to_lore_id, type, strength, metadata, created_at };
    if (this.relationKeys.has(keyOfRelation(from.realm.id, relation))) return;
    this.relationKeys.add(keyOfRelation(from.realm.id, relation));
    if (isInside) {
      from.newRelations.push(relation);
      from.isChanged = true;
    } else this.store.outsideRelations.put(from.realm.id, relation);
    this.counts.relations_created++;
  }

  save(): ImportResult {
    for (const { realm, old, isChanged, isAbsent, ...draft } of this.drafts.values()) {
      if (!isChanged) continue;
      const record = recordOf(draft.record, [...draft.record.relations, ...draft.newRelations]);
      if (old || !isAbsent) saveEdit(realm, old, record, !isAbsent);
      else {
        const shared = versionAfter([], record);
        this.store.versions.add(realm.id, shared);
        this.store.lores.change(realm.id, record.id, { shared });
      }
    }
    const realms = [...this.loreCounts].map(([{ realm, checkout }, lore_count]) => {
      const { id, name, path } = realm;
      return { id, name, path, lore_count, has_checkout: checkout !== undefined };
    });
    return { ...this.counts, ignored_fields: this.file.ignoredFields, realms };
  }

  private draftOf(realm: RealmLore, id: string): Draft | undefined {
    const [known, old] = [this.drafts.get(keyOf(realm.id, id)), realm.find(id)];
    if (known || !old) return known;
    const draft = { realm, old, record: old.record, newRelations: [], isChanged: false, isAbsent: old.isAbsent };
    this.drafts.set(keyOf(realm.id, id), draft);
    for (const relation of relationsFrom(old.record)) this.relationKeys.add(keyOfRelation(realm.id, relation));
    return draft;
  }

  /** One of the file's, best in the realm `near`, or else one that is here already. */
  private loreNamed(id: string, near: RealmLore | undefined): Draft | undefined {
    const inFile = (near && this.entries.get(keyOf(near.id, id))) ?? this.entries.get(id);
    if (inFile) return inFile.draft;
    const realm = [near, ...this.destinations.values(), ...this.roots].find((each) => each?.find(id));
    return realm && this.draftOf(realm, id);
  }

  private idFromText({ content, type }: ImportedLore, realm: RealmLore, json: string): string {
    const key = idFrom(realm.id, content, type);
    const variants = this.variants.get(key) ?? new Map<string, number>();
    this.variants.set(key, variants.set(json, variants.get(json) ?? variants.size));
    return idFrom(key, variants.get(json));
  }

  /** Another realm keeps its lore, and this one gets a copy. A backup of all realms goes back as it was. */
  private freeId(id: string, realm: RealmLore): string {
    const copyId = idFrom(realm.id, id);
    if (realm.find(copyId)) return copyId;
    return this.file.scope === 'all' || realm.find(id) || !this.store.lores.realmIdsOf(id).length ? id : copyId;
  }
}

const keyOf = (...parts: string[]) => parts.join('\0');

const keyOfRelation = (realmId: string, relation: Relation) =>
  keyOf(realmId, relation.from_lore_id, relationKey(relation));
