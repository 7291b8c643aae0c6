/** Sorts stably by a list of penalties, the weightiest first. All are booleans, but the first may be a count. */
export function sortedBySigns<T>(items: readonly T[], signsOf: (item: T) => readonly (boolean | number)[]): T[] {
  const rankOf = (item: T) => signsOf(item).reduce<number>((rank, sign) => 2 * rank + Number(sign), 0);
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
