// Finds the entries of a listing that contain some words, without scoring them all.
import { cached } from '../base/cache.js';
import { GramFilter } from '../base/gram-filter.js';
import { eachRowContaining, type TextRows } from '../base/text-rows.js';
import { foldCase } from '../graph/names/name-index.js';
import type { Entry, Listing } from './model.js';

/** A row for each entry, with its names and documentation. */
const rowsOf = cached(({ entries }: Listing): TextRows => {
  const parts = entries.map(({ name, container, doc }) => `${name} ${container} ${doc}\n`);
  let end = 0;
  const starts = Uint32Array.from(['', ...parts], ({ length }) => (end += length));
  const folded = foldCase(parts.join(''));
  return { folded, grams: new GramFilter(folded), starts };
});

/** The entries that have at least some number of the words, which are in lower case. */
export function entriesHaving(listing: Listing, words: readonly string[], least: number): Entry[] {
  const rows = rowsOf(listing);
  const present = words.filter((word) => rows.grams.mayHold(word));
  if (present.length < least) return [];
  const counts = new Map<number, number>();
  for (const word of present) eachRowContaining(rows, word, (row) => counts.set(row, (counts.get(row) ?? 0) + 1));
  return [...counts]
    .flatMap(([row, count]) => (count >= least ? row : []))
    .sort((a, b) => a - b)
    .flatMap((row) => listing.entries[row] ?? []);
}
