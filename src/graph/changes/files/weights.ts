// How much each signal counts. The figures were fitted to replayed commits of ten repositories, and rounded.
// A signal adds `weight * log(1 + strength / floor)`, so more of one kind counts ever less, and several kinds count most.
const WEIGHTS = {
  broken: { weight: 1, floor: 0.01 },
  missing: { weight: 1, floor: 0.01 },
  use: { weight: 1, floor: 0.1 },
  leftover: { weight: 0.7, floor: 0.1 },
  sibling: { weight: 0.6, floor: 0.1 },
  /** It has rare words of the changed lines, or of those around them. */
  words: { weight: 0.45, floor: 0.001 },
  /** It has most of the words of one file's changed lines. */
  likeness: { weight: 0.8, floor: 0.1 },
  /** It is named like a changed file. */
  namesake: { weight: 0.5, floor: 0.3 },
  /** Its name shares a word with the change. */
  topic: { weight: 0.3, floor: 0.03 },
  /** It has changed with these files. */
  history: { weight: 1, floor: 0.03 },
  /** It has changed lately. */
  recent: { weight: 1.25, floor: 0.3 },
  /** It is code where only tests have changed, or a test where none has. */
  otherHalf: { weight: 2.5, floor: 1 },
  near: { weight: 0.35, floor: 0.03 },
  /** Twenty translations must not crowd out the one form. This is set, and not fitted. */
  twins: { weight: -1, floor: 1 },
  /** A large file has many words by chance. */
  size: { weight: -0.4, floor: 30 },
};

export type Signal = keyof typeof WEIGHTS;

export const scoreOf = (signal: Signal, strength: number): number =>
  WEIGHTS[signal].weight * Math.log1p(strength / WEIGHTS[signal].floor);
