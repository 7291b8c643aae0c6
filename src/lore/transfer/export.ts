import { now } from '../model.js';
import type { RealmLore, ShownLore } from '../realm-lore.js';
import { byCreation, relationsTouching, withoutRealm } from '../relations.js';
import { withoutRelations } from '../sync/record.js';

/** A reader takes any version with its own first number. */
export const EXPORT_VERSION = '1.0';

export type Scope = 'realm' | 'all';
export type Export = ReturnType<typeof exportLore>;

/** Everything in these realms. Only the embeddings are left out. */
export function exportLore(realms: readonly RealmLore[], scope: Scope) {
  const lores = realms.flatMap((realm) => realm.all().map(entryOf));
  const holders = new Map<string, number>();
  for (const { id } of lores) holders.set(id, (holders.get(id) ?? 0) + 1);
  const relations = realms.flatMap((realm) =>
    relationsTouching(realm)
      .filter(({ realm_id }) => scope === 'realm' || realm_id === realm.id)
      .map((relation) => {
        const { from_lore_id, to_lore_id, realm_id } = relation;
        const isAwaited = relation.isInside && !realm.find(to_lore_id);
        return {
          ...withoutRealm(relation),
          external: isAwaited || !holders.has(from_lore_id) || !holders.has(to_lore_id) || undefined,
          pending: isAwaited || undefined,
          // A fork and its upstream have lores with the same ids.
          realm_id: (holders.get(from_lore_id) ?? 0) > 1 ? realm_id : undefined,
        };
      }),
  );
  return {
    version: EXPORT_VERSION,
    exported_at: now(),
    scope,
    lores,
    relations: relations.sort(byCreation),
    realms: realms.map(({ realm }) => realm),
  };
}

function entryOf(shown: ShownLore) {
  const { realm, lore, isAbsent } = shown;
  const others = realm.otherVersionsOf(shown);
  return {
    ...withoutRelations(lore),
    not_in_checkout: isAbsent || undefined,
    other_versions: others.length ? others : undefined,
    realm: realm.realm.name,
    realm_id: realm.id,
  };
}
