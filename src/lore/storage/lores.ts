import { isDeepStrictEqual } from 'node:util';
import { now, type Anchor } from '../model.js';
import type { LoreRecord, Version } from '../sync/record.js';
import type { Database } from './database.js';

const HAS_TEXT = "coalesce(state -> 'edit', state -> 'shared') IS NOT NULL";

/** What this machine knows of a lore, apart from the file that a checkout may have for it. */
export interface StoredLore {
  /** What has been written here and not synced yet. */
  edit?: Edit | undefined;
  /** A deletion that is not synced yet: the revisions that it covers. */
  deleted?: string[] | undefined;
  /** The version that was last seen in a file. */
  shared?: Version | undefined;
  /** Set by the migration from format 1, until a file or a sync shows whether the checkout has it. */
  isUnchecked?: true | undefined;
  /** The anchors, in full, of which `.lore/` gets only a part. */
  privateAnchors?: Anchor[] | undefined;
  /** Where anchors were last found after a move or a rename. Hints, which are never exported. */
  sightings?: Sighting[] | undefined;
}

export interface Edit {
  record: LoreRecord;
  /** The shared version that was edited; none for a new lore. */
  base?: Version | undefined;
  /** Where the file is missing, only a sync on this branch writes it again. */
  branch?: string | undefined;
  /** It was made while the file was missing, and does not bring the lore back. */
  keepsAbsent?: true | undefined;
  saved_at: string;
}

export interface Sighting {
  symbol: string;
  seen_as: string;
}

export type StoredLores = ReadonlyMap<string, StoredLore>;

/** The table of lore. A realm is read once, and from then on only what has changed in it. */
export class Lores {
  private readonly loaded = new Map<string, { serial: number; rollbacks: number; lores: StoredLores }>();

  constructor(private readonly database: Database) {}

  /** By id, oldest first. It is the same object for as long as nothing changes, and so is each lore. */
  allIn(realmId: string): StoredLores {
    const { rollbacks } = this.database;
    const last = this.loaded.get(realmId);
    const known = last?.rollbacks === rollbacks ? last : undefined;
    const rows = this.database.all<{ seq: number; id: string; serial: number; state: string }>(
      'SELECT seq, id, serial, state FROM lores WHERE realm_id = ? AND serial > ?',
      ...[realmId, known?.serial ?? 0],
    );
    if (known && !rows.length) return known.lores;
    const lores = new Map(known?.lores);
    for (const { id, state } of rows.sort((a, b) => a.seq - b.seq)) lores.set(id, JSON.parse(state));
    const serial = rows.reduce((highest, row) => Math.max(highest, row.serial), 0);
    this.loaded.set(realmId, { serial, rollbacks, lores });
    return lores;
  }

  find(realmId: string, id: string): StoredLore | undefined {
    const [row] = this.database.all<{ state: string }>(
      'SELECT state FROM lores WHERE id = ? AND realm_id = ?',
      ...[id, realmId],
    );
    return row && JSON.parse(row.state);
  }

  /** A fork and its upstream both have the lore that they share. Deleted lore is left out. */
  realmIdsOf(id: string): string[] {
    return this.database.column(`SELECT realm_id AS value FROM lores WHERE id = ? AND ${HAS_TEXT}`, id);
  }

  hasAny(realmId: string): boolean {
    return this.database.all(`SELECT 1 FROM lores WHERE realm_id = ? AND ${HAS_TEXT} LIMIT 1`, realmId).length > 0;
  }

  put(realmId: string, id: string, state: StoredLore): void {
    this.database.run(
      `INSERT INTO lores (realm_id, id, serial, state)
       VALUES (?, ?, (SELECT coalesce(max(serial), 0) + 1 FROM lores WHERE realm_id = ?), ?)
       ON CONFLICT (id, realm_id) DO UPDATE SET serial = excluded.serial, state = excluded.state`,
      ...[realmId, id, realmId, JSON.stringify(state)],
    );
  }

  /** Replaces the given parts. */
  change(realmId: string, id: string, parts: StoredLore): void {
    this.put(realmId, id, { ...this.find(realmId, id), ...parts });
  }

  /** Keeps what an update replaced. */
  logChange(realmId: string, old: LoreRecord | undefined, record: LoreRecord): void {
    const current = new Map(Object.entries(record));
    const replaced = Object.entries(old ?? {}).filter(([name, value]) => !isDeepStrictEqual(value, current.get(name)));
    this.log(realmId, record.id, old ? 'update' : 'create', old && Object.fromEntries(replaced));
  }

  /** Removes every copy of its text. */
  destroy(realmId: string, id: string, revisions: readonly string[]): void {
    const { database } = this;
    this.put(realmId, id, { deleted: revisions.length ? [...new Set(revisions)] : undefined });
    database.run('DELETE FROM versions WHERE realm_id = ? AND lore_id = ?', realmId, id);
    database.run('DELETE FROM embeddings WHERE lore_id = ?', id);
    database.run('UPDATE change_log SET details = NULL WHERE lore_id = ? AND realm_id = ?', id, realmId);
    this.log(realmId, id, 'delete');
  }

  private log(realmId: string, id: string, operation: 'create' | 'update' | 'delete', details?: object): void {
    this.database.run(
      "INSERT INTO change_log (entity, realm_id, lore_id, operation, details, at) VALUES ('lore', ?, ?, ?, ?, ?)",
      ...[realmId, id, operation, details ? JSON.stringify(details) : null, now()],
    );
  }
}
