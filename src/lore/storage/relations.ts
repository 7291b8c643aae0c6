import type { Relation, RelationKey } from '../model.js';
import type { Database } from './database.js';

/** With the realm of the lore that it starts from. */
export interface OutsideRelation extends Relation {
  realm_id: string;
}

/** The relations that lead from one realm to another. */
export class OutsideRelations {
  constructor(private readonly database: Database) {}

  all(): OutsideRelation[] {
    return this.database
      .all<Omit<OutsideRelation, 'metadata'> & { metadata: string | null }>('SELECT * FROM outside_relations')
      .map((row) => ({ ...row, metadata: row.metadata === null ? undefined : JSON.parse(row.metadata) }));
  }

  put(realmId: string, { from_lore_id, to_lore_id, type, strength, metadata, created_at }: Relation): void {
    this.database.run(
      'INSERT OR REPLACE INTO outside_relations VALUES (?, ?, ?, ?, ?, ?, ?)',
      ...[realmId, from_lore_id, to_lore_id, type, strength, metadata ? JSON.stringify(metadata) : null, created_at],
    );
  }

  /** Tells whether there was one. */
  delete(realmId: string, { from_lore_id, to_lore_id, type }: RelationKey): boolean {
    const sql = 'DELETE FROM outside_relations WHERE realm_id = ? AND from_lore_id = ? AND to_lore_id = ? AND type = ?';
    return this.database.run(sql, realmId, from_lore_id, to_lore_id, type) > 0;
  }
}
