// Puts the clues together, and ranks the files that may still need an edit.
import { byPath, folderOf, foldersUpFrom } from '../../../base/paths.js';
import type { CommitPaths } from '../../../workspace/older-files.js';
import type { Breakage } from '../broken/broken.js';
import {
  CERTAINTIES,
  REASON_KINDS,
  type Certainty,
  type Clue,
  type Explanation,
  type Inquiry,
  type Reason,
  type ReasonKind,
} from './clues.js';
import { familiesOf } from './families.js';
import { addFaultClues } from './faults.js';
import { addNameClues } from './file-names.js';
import { addHistoryClues } from './history.js';
import { addLeftoverClues } from './leftovers.js';
import { removalsOf } from './removals.js';
import { addSiblingClues } from './siblings.js';
import { searchTerms, termOf, type TermSearch } from './terms.js';
import { addUseClues } from './uses.js';
import { scoreOf, type Signal } from './weights.js';
import { addWordClues, changedWordsOf } from './words.js';

export interface OpenFile {
  path: string;
  certainty: Certainty;
  /** Strongest first, and one of each kind. They take some reading, so they are made only for the files that are shown. */
  reasons(): (Explanation & { kind: ReasonKind })[];
}

export interface OpenFiles {
  /** Best first. */
  files: OpenFile[];
  /** How many files were searched for names, and how many there was no time for. */
  searched: number;
  unsearched: number;
  /** How many changed signatures had their unedited uses left out. */
  unfollowed: number;
}

/** Beyond these, a hint is seldom right. */
const MAX_HINTS = 30;
/** The other files of one folder and type take their places among the hints, however sure they are. */
const LEADING_TWINS = 3;
const STRENGTH_OF_FIRST_TEST = 0.6;

export async function openFilesOf(
  inquiry: Inquiry,
  breakage: Breakage,
  history: Promise<CommitPaths[]> | undefined,
  signal: AbortSignal | undefined,
): Promise<OpenFiles> {
  const [words, removals, families] = [changedWordsOf(inquiry), removalsOf(inquiry), familiesOf(inquiry)];
  const terms = [
    ...words.keys(),
    ...removals.flatMap((removal) => removal.terms),
    ...families.flatMap(({ added, siblings }) => [...added, ...siblings].map(termOf)),
  ];
  const search = await searchTerms(inquiry.view, terms, signal);
  addFaultClues(inquiry, breakage);
  const unfollowed = await addUseClues(inquiry, signal);
  addWordClues(inquiry, words, search);
  addLeftoverClues(inquiry, removals, search);
  addSiblingClues(inquiry, families, search);
  addNameClues(inquiry, words, search);
  addHistoryClues(inquiry, (await history) ?? []);
  addPriors(inquiry, search);
  return { files: ranked(inquiry), searched: search.sizes.size, unsearched: search.unsearched, unfollowed };
}

/** What makes any file likelier, whatever points at it. */
function addPriors(inquiry: Inquiry, { sizes }: TermSearch): void {
  const { view, changedPaths } = inquiry;
  const sources = [...changedPaths].filter((path) => view.has(path));
  const changedTests = sources.filter((path) => inquiry.isTest(path)).length;
  // For each folder at or above a changed file, the steps down to the nearest one.
  const steps = new Map<string, number>();
  for (const path of changedPaths)
    foldersUpFrom(folderOf(path)).forEach((folder, up) => steps.set(folder, Math.min(up, steps.get(folder) ?? up)));
  for (const path of inquiry.cluesByPath.keys()) {
    const distances = foldersUpFrom(folderOf(path)).map((folder, up) => up + (steps.get(folder) ?? Infinity));
    inquiry.add(path, { signal: 'near', strength: 1 / (1 + Math.min(...distances)) });
    inquiry.add(path, { signal: 'size', strength: sizes.get(path) ?? 0 });
    const isTest = inquiry.isTest(path);
    if (view.has(path) && changedTests === (isTest ? 0 : sources.length))
      inquiry.add(path, { signal: 'otherHalf', strength: isTest ? STRENGTH_OF_FIRST_TEST : 1 });
  }
}

function ranked(inquiry: Inquiry): OpenFile[] {
  const scored = [...inquiry.cluesByPath]
    .filter(([, clues]) => clues.some(({ reason }) => reason))
    .map(([path, clues]) => {
      const sums = new Map<Signal, number>();
      for (const { signal, strength } of clues) sums.set(signal, (sums.get(signal) ?? 0) + strength);
      const score = [...sums].reduce((total, [signal, sum]) => total + scoreOf(signal, sum), 0);
      const certainty = CERTAINTIES.find((each) => clues.some(({ reason }) => reason?.certainty === each)) ?? 'hint';
      return { path, clues, score, certainty, rank: CERTAINTIES.indexOf(certainty) };
    });
  const twins = new Map<string, number>();
  for (const file of scored.sort((a, b) => b.score - a.score || byPath(a, b))) {
    const earlier = twins.get(inquiry.twinsOf(file.path)) ?? 0;
    twins.set(inquiry.twinsOf(file.path), earlier + 1);
    file.score += scoreOf('twins', earlier);
    if (earlier >= LEADING_TWINS) file.rank = CERTAINTIES.indexOf('hint');
  }
  let hints = 0;
  return scored
    .sort((a, b) => a.rank - b.rank || b.score - a.score)
    .filter(({ certainty }) => certainty !== 'hint' || ++hints <= MAX_HINTS)
    .map(({ path, clues, certainty }) => ({ path, certainty, reasons: () => reasonsAmong(clues) }));
}

function reasonsAmong(clues: readonly Clue[]): ReturnType<OpenFile['reasons']> {
  const rankOf = ({ kind, certainty = 'hint', saysLittle = false }: Reason) =>
    (2 * CERTAINTIES.indexOf(certainty) + Number(saysLittle)) * REASON_KINDS.length + REASON_KINDS.indexOf(kind);
  const best = clues
    .flatMap(({ signal, strength, reason }) => (reason ? { reason, score: scoreOf(signal, strength) } : []))
    .sort((a, b) => rankOf(a.reason) - rankOf(b.reason) || b.score - a.score);
  const seen = new Set<ReasonKind>();
  return best.flatMap(({ reason: { kind, explain } }) =>
    !seen.has(kind) && seen.add(kind) ? { kind, ...explain() } : [],
  );
}
