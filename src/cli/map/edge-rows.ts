import type { EdgeRow } from './data.js';

export const edgeKey = ([from, to, relation, evidence]: EdgeRow): string => `${from} ${to} ${relation} ${evidence}`;

/** Makes one row of those that relate the same nodes in the same way. */
export function mergeEdges(rows: readonly EdgeRow[]): EdgeRow[] {
  const merged = new Map<string, EdgeRow>();
  for (const row of rows) {
    const key = edgeKey(row);
    const known = merged.get(key);
    if (known) known[6] += row[6];
    else merged.set(key, [...row]);
  }
  return [...merged.values()];
}
