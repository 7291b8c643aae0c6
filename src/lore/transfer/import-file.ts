// Reads a file to import: an export of ours or of LoreHub, or a list of lores.
import { z } from 'zod';
import { isTable } from '../../base/config-values.js';
import { decodeExactly } from '../../base/decode.js';
import { Refusal } from '../../base/refusal.js';
import { MAX_LABEL_CHARS, MAX_TEXT_CHARS } from '../model.js';
import { flag, id, loreEntry, otherVersionEntry, readEntry, realmEntry, relationEntry } from './entries.js';
import { EXPORT_VERSION, type Scope } from './export.js';
import { readJson } from './json.js';

const importedLore = loreEntry.extend({
  realm_id: id.optional(),
  not_in_checkout: flag,
  other_versions: z.array(otherVersionEntry, 'must be a list').default([]),
});

const importedRelation = relationEntry.extend({
  /** Its other end is not in the file. */
  external: flag,
  /** That end is a lore of the same realm, which has not arrived yet. */
  pending: flag,
  realm_id: id.optional(),
});

export type ImportedLore = z.output<typeof importedLore>;
export type ImportedRelation = z.output<typeof importedRelation>;
export type ImportedRealm = z.output<typeof realmEntry>;

export interface ImportFile {
  /** Only our own exports have one. */
  scope: Scope | undefined;
  lores: ImportedLore[];
  relations: ImportedRelation[];
  /** None for an export of one realm, whose lore goes to the importer's. */
  realms: ImportedRealm[];
  ignoredFields: string[];
}

export const placeOf = (list: string, index: number): string => `entry ${index + 1} (${list}[${index}])`;

/** Refuses with the entry and the field at fault. */
export function readImport(bytes: Uint8Array): ImportFile {
  const parts = partsOf(readJson(decodeExactly(bytes)));
  const given = parts.get('version') ?? EXPORT_VERSION;
  const version = typeof given === 'string' ? given : JSON.stringify(given);
  if (Number.parseInt(version) !== Number.parseInt(EXPORT_VERSION))
    throw new Refusal(`its version is ${version.slice(0, 20)}, and this LoreGrep reads version ${EXPORT_VERSION}`);
  const ignored = new Set<string>();
  const list = <Schema extends z.ZodObject>(name: string, schema: Schema, unknownFields = ignored) => {
    const entries = parts.get(name) ?? [];
    if (!Array.isArray(entries)) throw new Refusal(`${name} must be a list`);
    return entries.map((entry, i) => readEntry(schema, entry, placeOf(name, i), unknownFields));
  };
  const scope = (['realm', 'all'] as const).find((each) => each === parts.get('scope'));
  const lores = list('lores', importedLore);
  // A merge can take a stored text past the limit, and a backup must still open.
  if (!scope) lores.forEach((entry, i) => checkLimits(entry, placeOf('lores', i)));
  return {
    scope,
    lores,
    relations: list('relations', importedRelation),
    realms: scope === 'realm' ? [] : list('realms', realmEntry, new Set()),
    // The realm's name is there for people to read.
    ignoredFields: [...ignored].filter((name) => name !== 'realm'),
  };
}

function partsOf(json: unknown): Map<string, unknown> {
  if (Array.isArray(json)) return new Map([['lores', json]]);
  const parts = new Map(isTable(json) ? Object.entries(json).map(([key, value]) => [key.toLowerCase(), value]) : []);
  if (parts.has('lores')) return parts;
  if (parts.has('content')) return new Map([['lores', [json]]]);
  throw new Refusal('it has no list named "lores"');
}

function checkLimits({ content, why = '', sigils, provinces }: ImportedLore, place: string): void {
  const limited = [
    ['content', [content], MAX_TEXT_CHARS],
    ['why', [why], MAX_TEXT_CHARS],
    ['a sigil', sigils, MAX_LABEL_CHARS],
    ['a province', provinces, MAX_LABEL_CHARS],
  ] as const;
  for (const [field, texts, limit] of limited) {
    const long = texts.find((text) => text.length > limit);
    if (long) throw new Refusal(`${place}: ${field} must be at most ${limit} characters, not ${long.length}`);
  }
}
