// Reads parsed manifests, in which any value may be missing or of the wrong type.

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((table, key) => (isTable(table) && Object.hasOwn(table, key) ? table[key] : undefined), value);
}

export function stringAt(value: unknown, ...keys: string[]): string | undefined {
  const found = valueAt(value, ...keys);
  return typeof found === 'string' ? found : undefined;
}

export function listAt(value: unknown, ...keys: string[]): unknown[] {
  const found = valueAt(value, ...keys);
  return Array.isArray(found) ? found : [];
}

/** Every string in a value, however deep. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isTable(value) ? Object.values(value).flatMap(stringsIn) : [];
}

export function entriesAt(value: unknown, ...keys: string[]): [string, unknown][] {
  const found = valueAt(value, ...keys);
  return isTable(found) ? Object.entries(found) : [];
}

export const keysAt = (value: unknown, ...keys: string[]): string[] => entriesAt(value, ...keys).map(([key]) => key);
