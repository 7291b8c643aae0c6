export const NONE: readonly never[] = [];

/** Several times faster than the method of arrays, for code that runs for every site. */
export function flatMap<T, U>(items: readonly T[], partsOf: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const part of partsOf(item)) all.push(part);
  return all;
}

export function append<K, T>(lists: Map<K, T[]>, key: K, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function groupBy<K, T>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** One item for each key: the last, in the place of the first. */
export const distinctBy = <T>(items: readonly T[], keyOf: (item: T) => unknown): T[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** The index of the first number that is greater than `value`, or the length if there is none. */
export function firstAbove(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}
