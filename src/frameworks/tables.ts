/** A table's own entry. The key comes from the workspace's code, and so may be `constructor` or `toString`. */
export const entryOf = <T>(table: Readonly<Record<string, T>> | undefined, key = ''): T | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;
