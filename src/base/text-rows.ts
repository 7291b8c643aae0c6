import type { GramFilter } from './gram-filter.js';

/** Many short texts in one string, each ended by a line break, so that a search is one native scan. */
export interface TextRows {
  /** In lower case. */
  folded: string;
  grams: GramFilter;
  /** Where each row starts, and one more entry for the end. */
  starts: Uint32Array;
}

export function eachRowContaining(
  { folded, grams, starts }: TextRows,
  text: string,
  visit: (row: number) => void,
): void {
  if (text.includes('\n') || !grams.mayHold(text)) return;
  for (let row = 0, at = folded.indexOf(text); at >= 0; at = folded.indexOf(text, starts[++row])) {
    while ((starts[row + 1] ?? Infinity) <= at) row++;
    visit(row);
  }
}
