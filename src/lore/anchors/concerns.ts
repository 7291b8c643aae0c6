// The lore that a question about code brings along.
import { Refusal } from '../../base/refusal.js';
import type { KnowledgeBase } from '../knowledge-base.js';
import type { RealmLore } from '../realm-lore.js';
import { RealmFinder, type Warn } from '../realms/finder.js';
import { successorFinder } from '../relations.js';
import type { Store } from '../storage/store.js';
import { RealmCode, type Concern, type WorkspaceCode } from './realm-code.js';

/** Lore on a member ranks after lore on the enclosing class, but before lore on the scopes around that. */
const INSIDE_RANK = 1.5;

/** What can be read of the roots' lore. It creates no database. */
export async function readableRealms(base: KnowledgeBase, roots: readonly string[], warn: Warn): Promise<RealmLore[]> {
  const readFrom = (store: Store) => new RealmFinder(base, store, () => roots, warn).ofRoots(false);
  try {
    return await readFrom(await base.existingStore());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(`Some lore is left out. ${error.message}`);
    return readFrom(base.emptyStore());
  }
}

/** Each lore once, by its nearest anchor. Superseded lore comes last, and archived lore not at all. */
export function concernsOf(
  realms: readonly RealmLore[],
  code: WorkspaceCode,
  ids: readonly string[],
  opened: readonly string[],
): (Concern & { successors: string[] })[] {
  const rankOf = ({ distance }: Concern) => (distance < 0 ? INSIDE_RANK : distance);
  const order = new Map(ids.map((id, i) => [id, i] as const).reverse());
  const placeOf = ({ anchor }: Concern) => order.get(anchor.symbol) ?? ids.length;
  const timeOf = ({ shown }: Concern) => shown.lore.updated_at;
  const found = realms
    .flatMap((realm) => {
      const realmCode = new RealmCode(code, realm);
      const concerns = realmCode.concerning(realm.unarchived(), ids, opened);
      // The same however often the question is run.
      realmCode.saveSightings();
      const successorsOf = successorFinder(realm);
      return concerns.map((concern) => ({ ...concern, successors: successorsOf(concern.shown.lore.id) }));
    })
    .sort((a, b) => rankOf(a) - rankOf(b) || placeOf(a) - placeOf(b) || timeOf(b).localeCompare(timeOf(a)));
  const seen = new Set<string>();
  const keyOf = ({ shown }: Concern) => `${shown.realm.id} ${shown.lore.id}`;
  return found
    .filter((concern) => !seen.has(keyOf(concern)) && seen.add(keyOf(concern)))
    .sort((a, b) => Math.sign(a.successors.length) - Math.sign(b.successors.length));
}
