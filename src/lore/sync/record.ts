import { idFrom } from '../ids.js';
import type { Lore, Relation } from '../model.js';

/** How many earlier revisions a file lists. A clone that is further behind finds no merge base. */
const MAX_LINEAGE = 20;

/** A lore with the relations that lead from it to others of its realm. One file in `.lore/` holds one. */
export interface LoreRecord extends Lore {
  relations: Omit<Relation, 'from_lore_id'>[];
}

export interface Version {
  /** Its own revision, then those that led to it. */
  lineage: string[];
  record: LoreRecord;
}

export const relationKey = ({ to_lore_id, type }: Pick<Relation, 'to_lore_id' | 'type'>): string =>
  `${to_lore_id} ${type}`;

/** In the one order of fields that files and revisions use. Changing it changes the format. */
export function recordOf(lore: Lore, relations: readonly Omit<Relation, 'from_lore_id'>[]): LoreRecord {
  const { id, content, why, type, status, confidence, sigils, provinces, origin, created_at, updated_at } = lore;
  return {
    ...{ id, content, why, type, status, archived_from: status === 'archived' ? lore.archived_from : undefined },
    ...{ confidence, sigils, provinces, origin, created_at, updated_at },
    relations: relations
      .map(({ to_lore_id, type, strength, metadata, created_at }) => ({
        to_lore_id,
        type,
        strength,
        metadata,
        created_at,
      }))
      .sort((a, b) => (relationKey(a) < relationKey(b) ? -1 : 1)),
    anchors: lore.anchors.map(({ symbol, lookalikes, text }) => ({ symbol, lookalikes, text })),
  };
}

/** In the order of fields that answers and exports use. */
export function withoutRelations(record: LoreRecord): Lore {
  const { id, content, type, confidence, why, sigils, provinces, status, archived_from, origin } = record;
  const { created_at, updated_at, anchors } = record;
  return {
    ...{ id, content, type, confidence, why, sigils, provinces, status, archived_from },
    ...{ origin, created_at, updated_at, anchors },
  };
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const revisionOf = ({ lineage }: Version): string => lineage[0] ?? '';

/** The revisions of several versions, nearest first, in an order that does not depend on theirs. */
export const jointLineage = (versions: readonly Version[]): string[] =>
  versions
    .map(({ lineage }) => lineage)
    .sort()
    .flatMap((lineage) => [...lineage.entries()])
    .sort(([a], [b]) => a - b)
    .map(([, revision]) => revision);

export function versionAfter(ancestors: readonly string[], record: LoreRecord): Version {
  const kept = [...new Set(ancestors)].slice(0, MAX_LINEAGE - 1);
  return { lineage: [idFrom(record, kept), ...kept], record };
}
