// Relations between lores. One inside a realm is part of the lore that it leads from, and is shared with it.
// It may name a lore whose file has not arrived yet: it is then kept, and shown once that is there.
import { Refusal } from '../base/refusal.js';
import { saveEdit } from './editing.js';
import { now, type Relation, type RelationKey } from './model.js';
import { relationsFrom, type RealmLore, type ShownLore } from './realm-lore.js';
import type { OutsideRelation } from './storage/relations.js';
import { recordOf, relationKey } from './sync/record.js';

export type Direction = 'from' | 'to' | 'both';
export type NewRelation = RelationKey & Partial<Pick<Relation, 'strength' | 'metadata'>>;

export const byCreation = (a: Relation, b: Relation): number => {
  const [first = '', second = ''] = [a, b].map(
    (each) => `${each.created_at} ${each.from_lore_id} ${relationKey(each)}`,
  );
  return first === second ? 0 : first < second ? -1 : 1;
};

export const withoutRealm = (relation: OutsideRelation): Relation => {
  const { from_lore_id, to_lore_id, type, strength, metadata, created_at } = relation;
  return { from_lore_id, to_lore_id, type, strength, metadata, created_at };
};

export function relationsOf({ realm, record }: ShownLore, direction: Direction): Relation[] {
  const outside = realm.store.outsideRelations.all();
  const leaving = [
    ...relationsFrom(record).filter(({ to_lore_id }) => realm.find(to_lore_id)),
    ...outside.filter((each) => each.realm_id === realm.id && each.from_lore_id === record.id).map(withoutRealm),
  ];
  const arriving = [
    ...realm.relationsTo(record.id),
    ...outside.filter(({ to_lore_id }) => to_lore_id === record.id).map(withoutRealm),
  ];
  return [...(direction === 'to' ? [] : leaving), ...(direction === 'from' ? [] : arriving)].sort(byCreation);
}

/** Those with at least one end in the realm, and the realm that each leads from. */
export function relationsTouching(realm: RealmLore): (OutsideRelation & { isInside?: true })[] {
  const inside = realm.all().flatMap(({ record }) => relationsFrom(record));
  const outside = realm.store.outsideRelations.all();
  return [
    ...inside.map((relation) => ({ ...relation, realm_id: realm.id, isInside: true as const })),
    ...outside.filter(({ realm_id, to_lore_id }) => realm_id === realm.id || realm.find(to_lore_id)),
  ];
}

/** Gives the ids of the lores that replace a lore and are not archived. */
export function successorFinder(realm: RealmLore): (id: string) => string[] {
  const { lores, outsideRelations } = realm.store;
  const outside = outsideRelations.all().filter(({ type, realm_id, from_lore_id }) => {
    const stored = type === 'supersedes' ? lores.find(realm_id, from_lore_id) : undefined;
    const record = stored?.edit?.record ?? stored?.shared?.record;
    return record && record.status !== 'archived';
  });
  const supersedes = ({ type, from_lore_id }: Relation) =>
    type === 'supersedes' && realm.find(from_lore_id)?.lore.status !== 'archived';
  return (id) =>
    [...realm.relationsTo(id).filter(supersedes), ...outside.filter(({ to_lore_id }) => to_lore_id === id)].map(
      ({ from_lore_id }) => from_lore_id,
    );
}

/** Adds a relation, or changes what is given of one that is there. Call it inside a write. */
export function relate(from: ShownLore, given: NewRelation): Relation {
  const { realm, record } = from;
  const { from_lore_id, to_lore_id, type } = given;
  if (from_lore_id === to_lore_id) throw new Refusal('A lore cannot be related to itself. Give two different ids.');
  const old = relationsOf(from, 'from').find((each) => relationKey(each) === relationKey(given));
  const [strength, metadata] = [given.strength ?? old?.strength ?? 1, given.metadata ?? old?.metadata];
  const relation = { from_lore_id, to_lore_id, type, strength, metadata, created_at: old?.created_at ?? now() };
  if (realm.find(to_lore_id)) {
    realm.store.outsideRelations.delete(realm.id, given);
    saveEdit(realm, from, recordOf(record, [...othersThan(given, from), relation]));
  } else realm.store.outsideRelations.put(realm.id, relation);
  return relation;
}

/** Tells whether there was one. Call it inside a write. */
export function unrelate(from: ShownLore, key: RelationKey): boolean {
  const { realm, record } = from;
  const relations = othersThan(key, from);
  if (relations.length === record.relations.length) return realm.store.outsideRelations.delete(realm.id, key);
  saveEdit(realm, from, { ...record, relations });
  return true;
}

const othersThan = (key: RelationKey, { record }: ShownLore) =>
  record.relations.filter((each) => relationKey(each) !== relationKey(key));
