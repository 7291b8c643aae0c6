// Files that have the words of the changed lines. A word says the more, the fewer files have it.
import { fileNameOf } from '../../../base/paths.js';
import type { Edit } from '../edits.js';
import { MAX_HOLDERS, type Inquiry } from './clues.js';
import { partsOf, termsIn, wholeTermsIn, type TermSearch } from './terms.js';

/** What a word counts, by its part in the change. */
const STRENGTHS = {
  /** Its file no longer has it. */
  gone: 3,
  /** Its file did not have it. */
  fresh: 1,
  /** It is in a line that was rewritten, or is the name of a changed symbol. */
  kept: 1,
  moved: 0.3,
  around: 0.3,
};

export interface ChangedWord {
  word: string;
  role: keyof typeof STRENGTHS;
  path: string;
}

const ROLES = Object.keys(STRENGTHS);
const LINES_AROUND = 3;
const MAX_HOLDERS_OF_RARE = 5;
/** A word that more files have is passed over even in a comparison of whole passages. */
const MAX_HOLDERS_OF_LIKENESS = 300;
/** Keeps a change of a few common words from making many files look like it. */
const LEAST_WEIGHT = 20;

/** By term. A word with several roles has the first of them. */
export function changedWordsOf(inquiry: Inquiry): Map<string, ChangedWord> {
  const words = new Map<string, ChangedWord>();
  const note = (term: string, found: ChangedWord) => {
    const known = words.get(term);
    if (!known || ROLES.indexOf(found.role) < ROLES.indexOf(known.role)) words.set(term, found);
  };
  for (const edit of inquiry.edits) {
    const { path, lines, hunks } = edit;
    const { before, after } = inquiry.termsOf(edit);
    for (const { index, added, removed } of hunks) {
      const [plus, minus] = [termsIn(added.join('\n')), termsIn(removed.join('\n'))];
      for (const [term, word] of minus)
        note(term, { word, path, role: plus.has(term) ? 'kept' : after.has(term) ? 'moved' : 'gone' });
      for (const [term, word] of plus) note(term, { word, path, role: before.has(term) ? 'moved' : 'fresh' });
      const around = lines.slice(Math.max(0, index - LINES_AROUND), index + added.length + LINES_AROUND);
      for (const [term, word] of termsIn(around.join('\n'))) note(term, { word, path, role: 'around' });
    }
  }
  for (const { name, path, kind } of inquiry.changes.map(({ symbol }) => symbol))
    if (kind !== 'file') for (const [term, word] of wholeTermsIn(name)) note(term, { word, path, role: 'kept' });
  return words;
}

export function addWordClues(inquiry: Inquiry, words: ReadonlyMap<string, ChangedWord>, search: TermSearch): void {
  for (const [term, { word, role, path: from }] of words) {
    const paths = inquiry.unchanged(search.holders.get(term));
    if (paths.length > MAX_HOLDERS) continue;
    const detail =
      role === 'gone'
        ? `has ${word}, which ${fileNameOf(from)} has dropped`
        : `shares ${word} with the change to ${fileNameOf(from)}`;
    const saysLittle =
      role === 'around' || role === 'moved' || partsOf(word).length < 2 || paths.length > MAX_HOLDERS_OF_RARE;
    for (const path of paths)
      inquiry.add(path, {
        signal: 'words',
        strength: STRENGTHS[role] / paths.length ** 1.5,
        reason: { kind: 'counterpart', saysLittle, explain: () => ({ line: inquiry.lineOf(path, term), detail }) },
      });
  }
  for (const edit of inquiry.edits) addLikenessClues(inquiry, edit, search);
}

/** A file that has most of the words of a change may hold a copy of that code, or its other end. */
function addLikenessClues(inquiry: Inquiry, { hunks }: Edit, search: TermSearch): void {
  const sums = new Map<string, number>();
  let whole = LEAST_WEIGHT;
  for (const term of termsIn(hunks.flatMap(({ added, removed }) => [...added, ...removed]).join('\n')).keys()) {
    const paths = inquiry.unchanged(search.holders.get(term));
    const weight = paths.length ? search.rarityOf(term) ** 2 : 0;
    whole += weight;
    if (paths.length < MAX_HOLDERS_OF_LIKENESS)
      for (const path of paths) sums.set(path, (sums.get(path) ?? 0) + weight);
  }
  for (const [path, sum] of sums) inquiry.add(path, { signal: 'likeness', strength: (sum / whole) ** 2 });
}
