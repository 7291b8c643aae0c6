// An index has no checksums of the source, so this checks that its names stand where it says.
import { decode } from '../../base/decode.js';
import { Role } from '../../facts/names.js';
import type { View } from '../view.js';
import { Positions, inBestUnit } from './positions.js';
import type { Occurrence, ScipDocument } from './scip-reader.js';

export interface Placed {
  at: number;
  symbol: string;
  isDefinition: boolean;
}

const WORD = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
/** Words that stand for a symbol of another name. */
const PRONOUNS = new Set(['this', 'self', 'Self', 'cls', 'super', 'base', 'new', 'constructor', 'default', 'require']);

export const isLocal = (symbol: string): boolean => symbol.startsWith('local ');

/** An edit moves the names of many lines. Fewer than this share of them are an indexer's slips. */
const MAX_MISPLACED_SHARE = 0.1;

interface Placement {
  byOffset: Map<number, { end: number; occurrences: Occurrence[] }>;
  /** The lines on which some range is not that of a name. */
  misplaced: Set<number>;
}

/** The document's names by offset, or why it is not about this text. A name that does not fit is left out. */
export function placeOccurrences(view: View, path: string, document: ScipDocument): Placed[] | string {
  const text = view.sourceOf(path);
  if (document.text && decode(Buffer.from(document.text)) !== text) return 'its text differs from the file';
  // Any other range stands for a whole file or module.
  const names = document.occurrences.filter(
    ({ line, column, endLine, endColumn, symbol }) => endLine === line && endColumn !== column && symbol !== '',
  );
  const { byOffset, misplaced } = inBestUnit(
    document.unit,
    (unit) => place(text, names, new Positions(text, unit)),
    (placement) => placement.misplaced.size,
  );
  const lineCount = new Set(names.map(({ line }) => line)).size;
  const [first] = misplaced;
  const isEdited = misplaced.size === lineCount || misplaced.size > Math.max(1, MAX_MISPLACED_SHARE * lineCount);
  if (first !== undefined && isEdited) return `line ${first + 1} has no name where the index has one`;
  return [...byOffset].flatMap(([at, { end, occurrences }]) =>
    occurrences.some(({ line, symbol }) => !misplaced.has(line) && mayBeWritten(view, symbol, text.slice(at, end)))
      ? occurrences.map(({ symbol, isDefinition }) => ({ at, symbol, isDefinition }))
      : [],
  );
}

function place(text: string, names: readonly Occurrence[], positions: Positions): Placement {
  const { byOffset, misplaced }: Placement = { byOffset: new Map(), misplaced: new Set() };
  for (const occurrence of names) {
    const { line, column, endColumn } = occurrence;
    const [at, end] = [positions.boundaryAt(line, column), positions.boundaryAt(line, endColumn)];
    if (at === undefined || end === undefined || /^\s/.test(text.charAt(at))) {
      misplaced.add(line);
      continue;
    }
    const group = byOffset.get(at) ?? { end, occurrences: [] };
    byOffset.set(at, group);
    group.occurrences.push(occurrence);
    group.end = Math.min(end, group.end);
  }
  return { byOffset, misplaced };
}

const MAX_DESCRIPTOR = 300;

/** The last name in a symbol, unless the indexer has made that up. */
function nameIn(symbol: string): string | undefined {
  const name = /([\w$]+|`[^`]+`)(?:\([^()]*\))?[.#!]$/.exec(symbol.slice(-MAX_DESCRIPTOR))?.[1]?.replaceAll('`', '');
  return name && WORD.test(name) && !isLocal(symbol) ? name : undefined;
}

function mayBeWritten(view: View, symbol: string, word: string): boolean {
  const name = nameIn(symbol);
  if (!name || name === word || name === `${word}Attribute` || !WORD.test(word)) return true;
  // A construction names its type, and an indexer may give the constructor.
  if (PRONOUNS.has(word) || PRONOUNS.has(name) || symbol.includes(`${word}#__`)) return true;
  return isAlias(view, word);
}

/** Whether some import, export or type alias gives this name to something of another name. */
function isAlias(view: View, word: string): boolean {
  const paths = [...view.filesUsing(word, Role.Imports), ...view.filesUsing(word, Role.Declares)];
  return paths.some((path) => {
    const facts = view.factsOf(path);
    return (
      facts?.imports.some(({ name, local }) => local === word && name !== word) ||
      facts?.exports.some(({ name, value }) => name === word && !('name' in value && value.name === word)) ||
      facts?.declarations.some(({ name, kind }) => name === word && kind === 'type')
    );
  });
}
