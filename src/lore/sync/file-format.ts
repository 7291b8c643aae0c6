// The text of one file in `.lore/`.
import { z } from 'zod';
import { isTable, valueAt } from '../../base/config-values.js';
import { Refusal } from '../../base/refusal.js';
import { idFrom } from '../ids.js';
import { loreEntry, loreFrom, readEntry, relationEntry } from '../transfer/entries.js';
import { readJson } from '../transfer/json.js';
import { recordOf, revisionOf, versionAfter, type Version } from './record.js';

/** Format 2 adds `archived_from`. A file without that field says 1, so that a teammate need not upgrade to read it. */
const FORMATS = [1, 2];
const EXTENSION = '.json';
/** For a file written by hand, which must read the same for everyone. */
const NO_TIME = '1970-01-01T00:00:00.000Z';
const CONFLICT = /^<{7}.*\n([^]*?)(?:^\|{7}[^]*?)?^={7}\n([^]*?)^>{7}.*\n?/gm;

const fileEntry = loreEntry.extend({
  format: z.number('must be a number').optional(),
  revisions: z.array(z.string('must be text'), 'must be a list').default([]),
  relations: z.array(z.unknown(), 'must be a list').default([]),
});
const outgoingEntry = relationEntry.omit({ from_lore_id: true });

export const isLoreFileName = (name: string): boolean => name.endsWith(EXTENSION) && !name.startsWith('.');

export const idInName = (name: string): string => name.slice(0, -EXTENSION.length);

/** An imported id can be any text, and file systems differ in what names they take and tell apart. */
export const fileNameFor = (id: string): string =>
  (/^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,63}$/.test(id) ? id : `_${idFrom(id)}`) + EXTENSION;

/** The revisions share a line, so that git never blends two edits without saying so. */
export function fileTextOf({ lineage, record }: Version): string {
  const head = `{\n  "format": ${record.archived_from ? 2 : 1},\n  "revisions": ${JSON.stringify(lineage)},`;
  return `${head}${JSON.stringify(record, null, 2).slice(1)}\n`;
}

/** A file that git has left in conflict holds two versions. Refuses with the cause, as a clause. */
export function versionsIn(text: string, name: string): Version[] {
  const lines = text.replaceAll('\r\n', '\n');
  const sides = new Set(['$1', '$2'].map((side) => lines.replace(CONFLICT, side)));
  return [...sides].map((side) => versionOf(readJson(side), name));
}

function versionOf(json: unknown, name: string): Version {
  const format = isTable(json) ? (valueAt(json, 'format') ?? 1) : 1;
  if (typeof format === 'number' && !FORMATS.includes(format))
    throw new Refusal(`its format is ${format}, and this LoreGrep reads up to ${FORMATS.at(-1)}; upgrade it`);
  const unknown = new Set<string>();
  const entry = readEntry(fileEntry, json, 'the lore', unknown);
  const lore = loreFrom(entry, entry.id ?? idInName(name), NO_TIME);
  const relations = entry.relations.map((relation, i) =>
    readEntry(outgoingEntry, relation, `relations[${i}]`, unknown),
  );
  // The file is written again from what was read, so such a field would be lost.
  if (unknown.size) throw new Refusal(`its format has no field ${JSON.stringify([...unknown][0])}; remove it`);
  const record = recordOf(
    lore,
    relations.map(({ metadata, created_at = lore.created_at, ...rest }) => ({ ...rest, metadata, created_at })),
  );
  const [claimed, ...ancestors] = entry.revisions;
  const version = versionAfter(ancestors, record);
  // An edit by hand is a new revision after the one that the file names.
  return revisionOf(version) === claimed ? version : versionAfter(entry.revisions, record);
}
