import { countsOf } from '../facts/file-facts.js';
import type { SourceFile } from '../workspace/view.js';

/** How often each value occurs, commonest first. */
export function tally(values: Iterable<string>): Record<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)));
}

export function statisticsOf(files: readonly SourceFile[]) {
  const counts = files.flatMap(({ packed }) => (packed ? countsOf(packed) : []));
  return {
    files: files.length,
    functions: counts.reduce((sum, { functions }) => sum + functions, 0),
    structs: counts.reduce((sum, { types }) => sum + types, 0),
    languages: tally(files.map(({ dialect }) => dialect.label)),
  };
}
