// Finds functions and types by a pattern for their names.
import { closeNames } from '../../base/close-names.js';
import { regexTimeLimit } from '../../base/guarded-regex.js';
import { byPath, isInside } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import { eachRowContaining } from '../../base/text-rows.js';
import { hasLabel } from '../../syntax/dialect.js';
import type { SourceFile, View } from '../../workspace/view.js';
import {
  ROW_FLAG_RANGE,
  RowFlag,
  foldCase,
  nameTablesOf,
  type NameGroup,
  type NameTable,
  type TableInView,
} from './name-index.js';
import { readingsOf, type NamePattern } from './name-pattern.js';

export interface NameQuery {
  pattern: string;
  group: NameGroup;
  /** A folder or file; '' for everywhere. */
  area: string;
  /** A language's label. */
  label: string | undefined;
}

/** A declaration whose file has not been decoded. */
export interface NameMatch {
  path: string;
  index: number;
  /** Lower is better. */
  rank: number;
  /** Set if another declaration may stand for it, as a definition does for its prototype. */
  mayBeLesserPart?: boolean;
}

const Fit = { Exact: 0, Prefix: 1, Word: 2, Other: 3 } as const;
const MAX_RANKED_LENGTH = 255;

/** Best first: exact, prefix, whole word, the rest; within each, production code, the same case and short names. */
export async function searchNames(view: View, query: NameQuery): Promise<NameMatch[]> {
  const isWanted = ({ path, dialect }: SourceFile) =>
    isInside(path, query.area) && (!query.label || hasLabel(dialect, query.label));
  for (const pattern of readingsOf(query.pattern)) {
    view.requireParsed(pattern.required || undefined);
    const matches = await matchesIn(await nameTablesOf(view, query.group, pattern.qualified), pattern, isWanted);
    if (matches.length) return matches.sort(byRank);
  }
  return [];
}

const byRank = (a: NameMatch, b: NameMatch) =>
  a.rank - b.rank || (a.path === b.path ? a.index - b.index : byPath(a, b));

async function matchesIn(
  tables: readonly TableInView[],
  { regex, text }: NamePattern,
  isWanted: (file: SourceFile) => boolean,
): Promise<NameMatch[]> {
  const matches: NameMatch[] = [];
  const folded = foldCase(text);
  const withinTime = regexTimeLimit();
  for (const { table, segment, current } of tables) {
    const add = (row: number) => {
      const file = segment.files[table.fileOf[row] ?? 0];
      if (!file || current?.has(file) === false || !isWanted(file)) return;
      const declaration = table.declarations[row] ?? 0;
      matches.push({
        path: file.path,
        index: Math.floor(declaration / ROW_FLAG_RANGE),
        mayBeLesserPart: (declaration & RowFlag.MayBeLesserPart) !== 0,
        rank: rankOf(table, row, text, folded),
      });
    };
    if (!regex) eachRowContaining(table, folded, add);
    else {
      withinTime(() => eachRowMatching(table, regex, add));
      await pause();
    }
  }
  return matches;
}

const rowText = (text: string, { starts }: NameTable, row: number) =>
  text.slice(starts[row], (starts[row + 1] ?? 0) - 1);

function eachRowMatching(table: NameTable, regex: RegExp, visit: (row: number) => void): void {
  for (let row = 0; row < table.fileOf.length; row++) if (regex.test(rowText(table.names, table, row))) visit(row);
}

function rankOf(table: NameTable, row: number, text: string, foldedText: string): number {
  const name = rowText(table.names, table, row);
  const fit = text ? fitOf(name, rowText(table.folded, table, row), foldedText) : Fit.Other;
  const isTest = (table.declarations[row] ?? 0) & RowFlag.Test;
  const otherCase = Number(fit === Fit.Exact && !name.endsWith(text));
  // With nothing to compare with, the order of the files reads best.
  const length = text ? Math.min(name.length, MAX_RANKED_LENGTH) : 0;
  return (fit * 4 + isTest * 2 + otherCase) * (MAX_RANKED_LENGTH + 1) + length;
}

function fitOf(name: string, folded: string, text: string): number {
  if (folded === text || folded.endsWith(`.${text}`)) return Fit.Exact;
  if (folded.startsWith(text)) return Fit.Prefix;
  for (let at = folded.indexOf(text); at >= 0; at = folded.indexOf(text, at + 1))
    if (isWordEdge(name, at) && isWordEdge(name, at + text.length)) return Fit.Word;
  return Fit.Other;
}

const WORD_EDGE = /$|(?<=\P{L})|(?=\P{L})|(?<=\p{Ll})(?=\p{Lu})|(?=\p{Lu}\p{Ll})/uy;

function isWordEdge(name: string, at: number): boolean {
  WORD_EDGE.lastIndex = at;
  return WORD_EDGE.test(name);
}

/** Functions and types named nearly so, among the files parsed so far. */
export async function closeSymbolNames(view: View, wanted: string): Promise<string[]> {
  const close: string[] = [];
  for (const group of ['function', 'type'] as const) {
    for (const { table, segment, current } of await nameTablesOf(view, group)) {
      const isCurrent = segment.files.map((file) => current?.has(file) !== false);
      const names = table.names.split('\n').slice(1, -1);
      close.push(
        ...closeNames(
          wanted,
          names.filter((_, row) => isCurrent[table.fileOf[row] ?? 0]),
        ),
      );
      await pause();
    }
  }
  return closeNames(wanted, close);
}
