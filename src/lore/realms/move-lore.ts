// Carries lore from one realm to another, when realms part or join.
import { idFrom } from '../ids.js';
import { now } from '../model.js';
import type { StoredLore } from '../storage/lores.js';
import type { KnownCheckout } from '../storage/realms.js';
import type { Store } from '../storage/store.js';
import { LoreFolder } from '../sync/folder.js';
import { merge } from '../sync/merge.js';
import { overlay } from '../sync/overlay.js';
import { versionAfter, type LoreRecord } from '../sync/record.js';

/** Where both realms have a lore, only an edit made after they `parted` is copied over. */
export function copyLore(store: Store, fromId: string, toId: string, parted = ''): void {
  for (const [id, stored] of store.lores.allIn(fromId)) {
    const there = store.lores.find(toId, id);
    const edit = stored.edit && stored.edit.saved_at > parted ? stored.edit : undefined;
    if (!there) store.lores.put(toId, id, stored);
    else if (edit) {
      const other = there.edit && there.edit.saved_at > parted ? there.edit.record : undefined;
      const record = other ? merge(edit.base?.record, edit.record, other).merged : edit.record;
      store.lores.change(toId, id, { edit: { ...edit, record }, deleted: undefined });
    }
    if (!there?.deleted) for (const version of store.versions.of(fromId, id)) store.versions.add(toId, version);
  }
  copyOutsideRelations(store, fromId, toId);
}

/** What had been shared by then comes with the checkout's own files. */
export function copyEditsUntil(store: Store, fromId: string, toId: string, until: string): void {
  for (const [id, { edit }] of store.lores.allIn(fromId))
    if (edit && edit.saved_at < until) store.lores.put(toId, id, { edit });
}

/** For a folder that has become part of a checkout, whose top holds `.lore/` from now on. So its lore is unsynced again. */
export function moveLoreUp(store: Store, { realm_id, path }: KnownCheckout, toId: string, prefix: string): void {
  const files = new LoreFolder(path).read();
  const stored = store.lores.allIn(realm_id);
  const ids = new Set([...stored.keys(), ...files.byId.keys()]);
  // Files that were written by hand take their id from their name, which another folder may have used too.
  const idFor = (id: string) => (ids.has(id) && store.lores.find(toId, id) ? idFrom(realm_id, id) : id);
  const newIds = new Map([...ids].map((id) => [id, idFor(id)]));
  const inTop = (symbol: string) => `${prefix}/${symbol.replace(/^\.\//, '')}`;
  const moved = (record: LoreRecord): LoreRecord => ({
    ...record,
    id: newIds.get(record.id) ?? record.id,
    relations: record.relations.map((each) => ({
      ...each,
      to_lore_id: newIds.get(each.to_lore_id) ?? each.to_lore_id,
    })),
    anchors: record.anchors.map((each) => ({
      symbol: inTop(each.symbol),
      lookalikes: each.lookalikes.map(inTop),
      text: each.text,
    })),
  });
  for (const id of ids) {
    const versions = store.versions.of(realm_id, id);
    const entry = overlay(stored.get(id), files.stateOf(id), () => versions);
    if (!entry) continue;
    const record = moved(entry.record);
    const state: StoredLore = entry.isAbsent
      ? { shared: versionAfter([], record) }
      : { edit: { record, saved_at: now() } };
    store.lores.put(toId, record.id, state);
    for (const version of versions) store.versions.add(toId, { ...version, record: moved(version.record) });
  }
  copyOutsideRelations(store, realm_id, toId);
}

function copyOutsideRelations({ outsideRelations }: Store, fromId: string, toId: string): void {
  for (const relation of outsideRelations.all()) if (relation.realm_id === fromId) outsideRelations.put(toId, relation);
}
