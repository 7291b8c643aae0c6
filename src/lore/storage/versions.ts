import { revisionOf, type Version } from '../sync/record.js';
import type { Database } from './database.js';

/** Every version of a lore that has passed through a `.lore` folder, so that no git command can take a text away. */
export class Versions {
  constructor(private readonly database: Database) {}

  /** The last to be added comes first. */
  of(realmId: string, loreId: string): Version[] {
    const rows = this.database.all<{ lineage: string; record: string }>(
      'SELECT lineage, record FROM versions WHERE realm_id = ? AND lore_id = ? ORDER BY seq DESC',
      ...[realmId, loreId],
    );
    return rows.map(({ lineage, record }) => ({ lineage: JSON.parse(lineage), record: JSON.parse(record) }));
  }

  add(realmId: string, version: Version): void {
    const { lineage, record } = version;
    this.database.run(
      'INSERT OR IGNORE INTO versions (realm_id, lore_id, revision, lineage, record) VALUES (?, ?, ?, ?, ?)',
      ...[realmId, record.id, revisionOf(version), JSON.stringify(lineage), JSON.stringify(record)],
    );
  }
}
