// The lines that a change has removed and added, in source and text files alike.
import { diffArrays } from 'diff';
import { pause } from '../../base/slices.js';
import type { OlderFiles } from '../../workspace/older-files.js';
import type { View } from '../../workspace/view.js';

export interface Hunk {
  /** Where the added lines start, counted from 0. */
  index: number;
  added: string[];
  removed: string[];
}

export interface Edit {
  path: string;
  before: string;
  after: string;
  /** Those of `after`, without their line ends. */
  lines: string[];
  hunks: Hunk[];
  /** The numbers, from 1, of the lines that were added or rewritten. */
  touched: ReadonlySet<number>;
}

/** Beyond this many differing lines, the search for the shortest difference costs more than it is worth. */
const MAX_EDIT_LENGTH = 1000;

/** A file is left out if the text of either version is not to be had. */
export async function editsOf(
  view: View,
  older: OlderFiles,
  paths: readonly string[],
  signal: AbortSignal | undefined,
): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const [path, before] of await older.textsOf(paths)) {
    const after = view.has(path) || view.texts?.has(path) ? textOf(view, path) : '';
    if (after === undefined) continue;
    const lines = linesOf(after);
    const hunks = hunksBetween(linesOf(before), lines);
    const touched = new Set(hunks.flatMap(({ index, added }) => added.map((_, step) => index + step + 1)));
    edits.push({ path, before, after, lines, hunks, touched });
    await pause(signal);
  }
  return edits;
}

/** Undefined for what is binary, minified or secret. */
function textOf(view: View, path: string): string | undefined {
  if (view.has(path)) return view.sourceOf(path);
  const file = view.texts?.get(path);
  const text = file && file.kind !== 'minified' ? file.read() : undefined;
  return file?.kind === 'secret' ? undefined : text;
}

export const linesOf = (text: string): string[] => (text ? text.split(/\r?\n/) : []);

export const isTouched = (edit: Edit | undefined, line: number): boolean => edit?.touched.has(line) ?? false;

/** Spacing does not count, so a block that is indented or aligned anew stays as it was. */
const keyOf = (line: string) => line.replace(/\s+/g, '').replace(/,$/, '');

function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const [oldKeys, newKeys] = [before.map(keyOf), after.map(keyOf)];
  const parts =
    before.length > 0 && after.length > 0 && diffArrays(oldKeys, newKeys, { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) return hunksByPresence(before, after, new Set(oldKeys), new Set(newKeys));
  const hunks: Hunk[] = [];
  let [from, index] = [0, 0];
  let open: Hunk | undefined;
  for (const { added, removed, count } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) hunks.push((open = { index, added: [], removed: [] }));
    if (open && added) open.added = open.added.concat(after.slice(index, index + count));
    if (open && removed) open.removed = open.removed.concat(before.slice(from, from + count));
    if (!added) from += count;
    if (!removed) index += count;
  }
  return hunks;
}

/** A line counts as changed if the other version has none like it. */
function hunksByPresence(
  before: readonly string[],
  after: readonly string[],
  oldKeys: ReadonlySet<string>,
  newKeys: ReadonlySet<string>,
): Hunk[] {
  const hunks: Hunk[] = [{ index: 0, added: [], removed: before.filter((line) => !newKeys.has(keyOf(line))) }];
  after.forEach((line, index) => {
    const last = hunks.at(-1);
    if (oldKeys.has(keyOf(line))) return;
    if (last && last.index + last.added.length === index) last.added.push(line);
    else hunks.push({ index, added: [line], removed: [] });
  });
  return hunks;
}
