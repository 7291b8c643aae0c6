import type { Database } from './database.js';

export interface Embedding {
  lore_id: string;
  digest: string;
  /** Empty for a text that the model cannot read. */
  vector: Float32Array;
}

/** For each lore and model, the vector of the text that was last embedded. */
export class Embeddings {
  constructor(private readonly database: Database) {}

  of(model: string, loreIds: readonly string[]): Embedding[] {
    const rows = this.database.all<Omit<Embedding, 'vector'> & { vector: Uint8Array }>(
      'SELECT lore_id, digest, vector FROM embeddings WHERE model = ? AND lore_id IN (SELECT value FROM json_each(?))',
      ...[model, JSON.stringify(loreIds)],
    );
    return rows.map((row) => ({ ...row, vector: new Float32Array(Uint8Array.from(row.vector).buffer) }));
  }

  put(model: string, { lore_id, digest, vector }: Embedding): void {
    this.database.run(
      "INSERT OR REPLACE INTO embeddings VALUES (?, ?, ?, coalesce(?, x''))",
      ...[lore_id, model, digest, vector.length ? new Uint8Array(vector.buffer) : null],
    );
  }

  keepOnly(model: string): void {
    this.database.run('DELETE FROM embeddings WHERE model <> ?', model);
  }
}
