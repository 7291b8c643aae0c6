// Creates, changes and deletes lore. Each is an unsynced edit on top of the checkout's files. Call these inside a write.
import { Refusal } from '../base/refusal.js';
import { newId } from './ids.js';
import { DEFAULT_CONFIDENCE, now, tidyLabels, wellFormed, withStatus, type Lore, type LoreStatus } from './model.js';
import type { RealmLore, ShownLore } from './realm-lore.js';
import { branchOf } from './realms/home.js';
import { isSame, recordOf, type LoreRecord } from './sync/record.js';

export type LoreChanges = Partial<Omit<Lore, 'id' | 'archived_from' | 'created_at' | 'updated_at'>>;
export type NewLore = LoreChanges & Pick<Lore, 'content' | 'type'>;

/** Gives its id. */
export function createLore(realm: RealmLore, fields: NewLore): string {
  const time = now();
  const blank: LoreRecord = {
    ...{ id: newId(), content: fields.content, why: undefined, type: fields.type, status: 'living' },
    ...{ confidence: DEFAULT_CONFIDENCE, sigils: [], provinces: [], origin: undefined },
    ...{ created_at: time, updated_at: time, relations: [], anchors: [] },
  };
  saveEdit(realm, undefined, withChanges(blank, fields));
  return blank.id;
}

/** Giving a status brings back a lore whose file is missing. */
export function updateLore(old: ShownLore, changes: LoreChanges): void {
  const revives = !old.file && changes.status !== undefined && changes.status !== 'archived';
  const changed = withChanges(old.record, old.isAbsent && !revives ? { ...changes, status: undefined } : changes);
  if (!revives && isSame(changed, old.record)) return;
  // Imports and merges go by this time, so it must advance even where clocks disagree.
  const updated_at = new Date(Math.max(Date.now(), Date.parse(old.record.updated_at) + 1)).toISOString();
  saveEdit(old.realm, old, { ...changed, updated_at }, revives);
}

export const statusToRestore = ({ lore }: ShownLore): LoreStatus =>
  lore.status === 'archived' ? (lore.archived_from ?? 'living') : lore.status;

/** Stores a record exactly as given, in place of `old`. */
export function saveEdit(realm: RealmLore, old: ShownLore | undefined, record: LoreRecord, revives = false): void {
  const { lores } = realm.store;
  const base = old?.base;
  const keepsAbsent = (old?.isAbsent && !revives) || undefined;
  const edit = { record, base, branch: base && branchOf(realm.checkout?.home), keepsAbsent, saved_at: now() };
  const isAsInFile = old?.file?.versions.length === 1 && isSame(record, base?.record);
  lores.change(realm.id, record.id, {
    edit: isAsInFile ? undefined : edit,
    ...(isSame(record.anchors, old?.record.anchors) ? {} : { sightings: undefined }),
  });
  lores.logChange(realm.id, old?.record, record);
}

/** Removes every copy of its text, and its relations. The next sync removes its file. */
export function deleteLore({ realm, record: { id }, file, stored }: ShownLore): void {
  const { lores, versions, outsideRelations } = realm.store;
  const known = [...(file?.versions ?? []), stored.shared, stored.edit?.base, ...versions.of(realm.id, id)];
  lores.destroy(
    realm.id,
    id,
    known.flatMap((version) => version?.lineage ?? []),
  );
  for (const fromId of new Set(realm.relationsTo(id).map(({ from_lore_id }) => from_lore_id))) {
    const from = fromId === id ? undefined : realm.find(fromId);
    if (!from || from.isAbsent) continue;
    saveEdit(realm, from, { ...from.record, relations: from.record.relations.filter((it) => it.to_lore_id !== id) });
  }
  const isGone = lores.realmIdsOf(id).length === 0;
  for (const relation of outsideRelations.all()) {
    const isOwn = relation.realm_id === realm.id && relation.from_lore_id === id;
    if (isOwn || (isGone && relation.to_lore_id === id)) outsideRelations.delete(relation.realm_id, relation);
  }
}

function withChanges(record: LoreRecord, changes: LoreChanges): LoreRecord {
  const { content, why, sigils, provinces } = changes;
  for (const [field, texts] of Object.entries({ content: [content], why: [why], sigils, provinces }))
    if (texts?.some((text) => text?.includes('\0')))
      throw new Refusal(`${field} holds a NUL character, which cannot be stored. Remove it.`);
  const lore: Lore = {
    ...withStatus(record, changes.status ?? record.status),
    content: wellFormed(content ?? record.content),
    type: changes.type ?? record.type,
    confidence: changes.confidence ?? record.confidence,
    why: wellFormed(why ?? record.why ?? '') || undefined,
    sigils: tidyLabels((sigils ?? record.sigils).map(wellFormed)),
    provinces: tidyLabels((provinces ?? record.provinces).map(wellFormed)),
    origin: changes.origin ?? record.origin,
    anchors: changes.anchors ?? record.anchors,
  };
  return recordOf(lore, record.relations);
}
