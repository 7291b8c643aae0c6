// Moves the rows of a format 1 database into the tables of format 2.
import { embeddedDigest } from '../search/embedder.js';
import { now, type Lore, type LoreStatus, type Relation } from '../model.js';
import { isSame, recordOf, type Version } from '../sync/record.js';
import type { Database } from './database.js';
import type { StoredLore } from './lores.js';

interface LoreRow extends Omit<Lore, 'why' | 'sigils' | 'provinces' | 'origin' | 'anchors'> {
  seq: number;
  realm_id: string;
  why: string | null;
  sigils: string;
  provinces: string;
  origin: string | null;
}

const WITH_REALMS = `old_relations JOIN old_lores AS source ON source.id = from_lore_id
  JOIN old_lores AS target ON target.id = to_lore_id`;
const RELATION_COLUMNS = 'from_lore_id, to_lore_id, old_relations.type, strength, metadata, old_relations.created_at';

export function carryOverFormat1(database: Database): void {
  database.exec(`
    INSERT INTO realms SELECT * FROM old_realms;
    INSERT INTO checkouts (realm_id, path, first_commits, last_seen) SELECT id, path, '[]', last_seen FROM old_realms;
    INSERT INTO versions SELECT revisions.seq, realm_id, lore_id, revision, lineage, record
      FROM revisions JOIN old_lores ON id = lore_id WHERE record IS NOT NULL;
    INSERT INTO outside_relations SELECT source.realm_id, ${RELATION_COLUMNS} FROM ${WITH_REALMS}
      WHERE source.realm_id <> target.realm_id;
    UPDATE change_log SET realm_id = (SELECT realm_id FROM old_lores WHERE id = lore_id);
  `);
  for (const row of database.all<LoreRow>('SELECT * FROM old_lores ORDER BY seq')) {
    const state = JSON.stringify(stateOf(database, row));
    database.run('INSERT INTO lores VALUES (?, ?, ?, ?, ?)', row.seq, row.realm_id, row.id, row.seq, state);
    database.run(
      'INSERT INTO embeddings SELECT ?, model, ?, vector FROM old_embeddings WHERE lore_seq = ?',
      ...[row.id, embeddedDigest({ content: row.content, why: row.why ?? undefined }), row.seq],
    );
  }
}

function stateOf(database: Database, row: LoreRow): StoredLore {
  const anchors = database.all<{ symbol: string; text: string; lookalikes: string; seen_as: string | null }>(
    'SELECT * FROM anchors WHERE lore_id = ? ORDER BY position',
    row.id,
  );
  const relations = database.all<Omit<Relation, 'metadata'> & { metadata: string | null }>(
    `SELECT ${RELATION_COLUMNS} FROM ${WITH_REALMS} WHERE from_lore_id = ? AND source.realm_id = target.realm_id`,
    row.id,
  );
  const record = recordOf(
    {
      ...row,
      why: row.why ?? undefined,
      sigils: JSON.parse(row.sigils),
      provinces: JSON.parse(row.provinces),
      origin: row.origin === null ? undefined : JSON.parse(row.origin),
      archived_from: statusBeforeArchiving(database, row.id),
      anchors: anchors.map(({ symbol, text, lookalikes }) => ({ symbol, text, lookalikes: JSON.parse(lookalikes) })),
    },
    relations.map((each) => ({ ...each, metadata: each.metadata === null ? undefined : JSON.parse(each.metadata) })),
  );
  const shared = lastSynced(database, row);
  const sightings = anchors.flatMap(({ symbol, seen_as }) => (seen_as ? { symbol, seen_as } : []));
  return isSame(shared?.record, record)
    ? { shared, sightings, isUnchecked: true }
    : { shared, sightings, edit: { record, base: shared, saved_at: now() } };
}

function lastSynced(database: Database, { realm_id, id }: LoreRow): Version | undefined {
  const [row] = database.all<{ lineage: string; record: string }>(
    'SELECT lineage, record FROM versions WHERE realm_id = ? AND lore_id = ? ORDER BY seq DESC LIMIT 1',
    ...[realm_id, id],
  );
  return row && { lineage: JSON.parse(row.lineage), record: JSON.parse(row.record) };
}

/** The change log has the values that each update replaced. */
function statusBeforeArchiving(database: Database, id: string): LoreStatus | undefined {
  const [status] = database.column<LoreStatus>(
    `SELECT details ->> 'status' AS value FROM change_log
     WHERE lore_id = ? AND entity = 'lore' AND value IS NOT NULL ORDER BY seq DESC LIMIT 1`,
    id,
  );
  return status === 'living' || status === 'archived' ? undefined : status;
}
