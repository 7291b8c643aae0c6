// Files that have usually changed with the changed ones, and those that are being worked on. Recent commits count more.
import { fileNameOf } from '../../../base/paths.js';
import type { CommitPaths } from '../../../workspace/older-files.js';
import type { Inquiry } from './clues.js';
import { isEditedByHand } from './terms.js';

/** A commit this far back counts half. */
const HALF_AGE = 200;

class Tally {
  commits = 0;
  weight = 0;

  add(weight: number): void {
    this.commits++;
    this.weight += weight;
  }
}

export function addHistoryClues(inquiry: Inquiry, history: readonly CommitPaths[]): void {
  const { changedPaths, view } = inquiry;
  const byChanged = new Map<string, { own: Tally; others: Map<string, Tally> }>();
  const recency = new Map<string, number>();
  history.forEach((paths, age) => {
    const weight = HALF_AGE / (HALF_AGE + age);
    for (const path of paths) recency.set(path, (recency.get(path) ?? 0) + 1 / (1 + age) / Math.sqrt(paths.length));
    for (const changed of paths.filter((path) => changedPaths.has(path) && isEditedByHand(path))) {
      const { own, others } = byChanged.get(changed) ?? { own: new Tally(), others: new Map<string, Tally>() };
      byChanged.set(changed, { own, others });
      own.add(weight);
      for (const path of paths.filter((each) => !changedPaths.has(each))) {
        const together = others.get(path) ?? new Tally();
        together.add(weight / Math.sqrt(paths.length - 1));
        others.set(path, together);
      }
    }
  });
  for (const [changed, { own, others }] of byChanged)
    for (const [path, together] of others) {
      if (!(view.has(path) || view.texts?.has(path)) || !isEditedByHand(path)) continue;
      const detail = `changed in ${together.commits} of the last ${own.commits} commits to ${fileNameOf(changed)}`;
      inquiry.add(path, {
        signal: 'history',
        strength: together.weight / (own.weight + 1),
        reason: { kind: 'history', explain: () => ({ detail }) },
      });
    }
  for (const [path, strength] of recency)
    if (inquiry.cluesByPath.has(path)) inquiry.add(path, { signal: 'recent', strength });
}
