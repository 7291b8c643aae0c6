// Edits one table of a TOML file as text, so that the comments and all the other tables stay as they are.
import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'smol-toml';
import { isTable, keysAt, valueAt } from '../../base/config-values.js';
import { readToml } from '../../packages/toml.js';
import { appendParagraph, cutParagraph, lineEndOf } from './marked-lines.js';

/** A table's header, or a key with its value. It ends before its line end. */
interface Statement {
  start: number;
  end: number;
  /** The header that it is, or that it stands under, parsed alone: `[a.b]` is `{ a: { b: {} } }`. */
  table: unknown;
  key?: string | undefined;
}

/** The parser gives no positions, so a statement is the fewest lines that parse by themselves. */
function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let start = 0;
  let table: unknown;
  for (const { index: end, 0: lineEnd } of text.matchAll(/\r?\n|$/g)) {
    const source = text.slice(start, end);
    const parsed = readToml(source);
    if (!parsed) continue;
    const [key] = keysAt(parsed);
    if (source.trimStart().startsWith('[')) statements.push({ start, end, table: (table = parsed) });
    else if (key !== undefined) statements.push({ start, end, table, key });
    start = end + lineEnd.length;
  }
  return statements;
}

/** Adds a table, or sets one key of a table that has a header. */
export function setInToml(text: string, path: readonly string[], value: unknown): string {
  const tomlOf = (keys: readonly string[]) =>
    stringify(keys.reduceRight((inner, key) => ({ [key]: inner }), value)).trimEnd();
  if (isTable(value)) return appendParagraph(text, tomlOf(path));
  const own = statementsOf(text).filter(({ table }) => isHeaderOf(table, path.slice(0, -1)));
  const [old, last] = [own.find(({ key }) => key === path.at(-1)), own.at(-1)];
  const line = tomlOf(path.slice(-1));
  const eol = lineEndOf(text);
  if (!old) return last ? text.slice(0, last.end) + eol + line + text.slice(last.end) : text;
  const comments = commentsIn(text.slice(old.start, old.end));
  return text.slice(0, old.start) + [...comments, line].join(eol) + text.slice(old.end);
}

/** A `#` starts a comment if the statement means the same without the rest of that line. */
function commentsIn(statement: string): string[] {
  const meaning = readToml(statement);
  const comments: string[] = [];
  let end = 0;
  for (const { index, 1: rest = '' } of statement.matchAll(/(?=(#.*))/g)) {
    const without = statement.slice(0, index) + statement.slice(index + rest.length);
    if (index < end || !isDeepStrictEqual(readToml(without), meaning)) continue;
    comments.push(rest);
    end = index + rest.length;
  }
  return comments;
}

function isHeaderOf(table: unknown, path: readonly string[]): boolean {
  const inner = valueAt(table, ...path);
  return isTable(inner) && keysAt(inner).length === 0;
}

/** Removes a table and its subtables. A comment after their last key stays, since it may be about what follows. */
export function removeFromToml(text: string, path: readonly string[]): string {
  const ranges: { start: number; end: number }[] = [];
  for (const { start, end, table, key } of statementsOf(text)) {
    if (!valueAt(table, ...path)) continue;
    const current = ranges.at(-1);
    if (current && key !== undefined) current.end = end;
    else ranges.push({ start, end });
  }
  return ranges.reduceRight((rest, { start, end }) => cutParagraph(rest, start, end), text);
}
