// The forms of a lore, a relation and a realm in files, with the spellings that other programs and people use.
import { z } from 'zod';
import { isTable } from '../../base/config-values.js';
import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import {
  DEFAULT_CONFIDENCE,
  LORE_STATUSES,
  LORE_TYPES,
  MAX_LABEL_CHARS,
  MAX_OBJECT_DEPTH,
  RELATION_TYPES,
  depthExceeds,
  tidyLabels,
  wellFormed,
  type JsonObject,
  type Lore,
} from '../model.js';

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;

const text = z
  .string('must be text')
  .refine((value) => !value.includes('\0'), 'must not hold a NUL character')
  .transform(wellFormed);
const filledText = text.refine((value) => value.trim() !== '', 'must not be empty');
export const id = z
  .preprocess((value) => (Number.isSafeInteger(value) ? String(value) : value), filledText)
  .transform((value) => value.trim())
  .refine((value) => value.length <= MAX_LABEL_CHARS, `must be at most ${MAX_LABEL_CHARS} characters`);

const choice = <const Names extends readonly string[]>(names: Names) =>
  z.preprocess(
    (name) => (typeof name === 'string' ? name.trim().toLowerCase() : name),
    z.enum(names, `must be one of ${names.join(', ')}`),
  );

const labels = z.array(text, 'must be a list of text').transform(tidyLabels);

const object = z.custom<JsonObject>(
  (value) => isTable(value) && !depthExceeds(value, MAX_OBJECT_DEPTH),
  `must be an object at most ${MAX_OBJECT_DEPTH} deep`,
);

export const flag = z.boolean('must be true or false').default(false);

const time = z.preprocess(inUtc, z.iso.datetime('must be a time such as 2024-01-15T10:30:00Z'));

/** A time without a zone is UTC, as SQLite writes it. */
function inUtc(value: unknown): unknown {
  if (typeof value !== 'string' || z.iso.datetime().safeParse(value).success) return value;
  const [, day, clock = '00:00', zone = 'Z'] = TIME.exec(value.trim()) ?? [];
  if (!z.iso.date().safeParse(day).success) return value;
  return attempt(() => new Date(`${day}T${clock}${zone}`).toISOString()) ?? value;
}

const percent = 'must be a whole number from 0 to 100';
const share = 'must be a number from 0 to 1';

const anchor = z.object(
  {
    symbol: filledText.refine(
      (symbol) => !/^([\\/]|\w:[\\/])|^([^#]*[\\/])?\.\.[\\/]/.test(symbol),
      'must be inside the realm',
    ),
    text,
    lookalikes: z.array(text, 'must be a list of text').default([]),
  },
  'must be an object with symbol and text',
);

export const loreEntry = z.object({
  id: id.optional(),
  content: filledText,
  type: choice(LORE_TYPES).default('other'),
  confidence: z.int(percent).min(0, percent).max(100, percent).default(DEFAULT_CONFIDENCE),
  why: text.optional(),
  sigils: labels.default([]),
  provinces: labels.default([]),
  status: choice(LORE_STATUSES).default('living'),
  archived_from: choice(LORE_STATUSES).optional(),
  origin: object.optional(),
  created_at: time.optional(),
  updated_at: time.optional(),
  anchors: z.array(anchor, 'must be a list').default([]),
});

export const otherVersionEntry = z.object(
  { content: filledText, why: text.optional(), updated_at: time },
  'must be an object',
);

export const relationEntry = z.object({
  from_lore_id: id,
  to_lore_id: id,
  type: choice(RELATION_TYPES),
  strength: z.number(share).min(0, share).max(1, share).default(1),
  metadata: object.optional(),
  created_at: time.optional(),
});

/** LoreHub gives only the name. */
const province = z.preprocess(
  (given) => (typeof given === 'string' ? { name: given, path: given } : given),
  z.object({ name: text, path: text }),
);

export const realmEntry = z.object({
  id,
  name: filledText,
  path: filledText,
  git_remote: text.optional(),
  provinces: z.array(province, 'must be a list').default([]),
  last_seen: time.optional(),
  created_at: time.optional(),
});

/** In the order of `Lore`, with `fallbackTime` for an entry that has no time. */
export function loreFrom(entry: z.output<typeof loreEntry>, loreId: string, fallbackTime: string): Lore {
  const { content, type, confidence, why, sigils, provinces, status, origin, anchors } = entry;
  const created_at = entry.created_at ?? entry.updated_at ?? fallbackTime;
  const updated_at = entry.updated_at ?? created_at;
  return {
    id: loreId,
    content,
    type,
    confidence,
    why,
    sigils,
    provinces,
    status,
    archived_from:
      entry.archived_from === 'archived' || entry.archived_from === 'living' ? undefined : entry.archived_from,
    origin,
    created_at,
    updated_at,
    anchors,
  };
}

const fieldKey = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** Checks one entry. Field names may be in any case style, and null or empty text means absent. */
export function readEntry<Schema extends z.ZodObject>(
  schema: Schema,
  given: unknown,
  place: string,
  ignored: Set<string>,
): z.output<Schema> {
  if (!isTable(given)) throw new Refusal(`${place} must be an object, not ${shown(given)}`);
  const names = new Map(Object.keys(schema.shape).map((name) => [fieldKey(name), name]));
  const fields = new Map<string, unknown>();
  for (const [spelling, value] of Object.entries(given)) {
    const name = names.get(fieldKey(spelling));
    if (value === null || value === '') continue;
    if (name === undefined) ignored.add(spelling);
    else if (fields.has(name)) throw new Refusal(`${place}: ${name} is given twice`);
    else fields.set(name, value);
  }
  const parsed = schema.safeParse(Object.fromEntries(fields), { reportInput: true });
  if (parsed.success) return parsed.data;
  const [{ path, message, input } = { path: [], message: 'is wrong', input: undefined }] = parsed.error.issues;
  const field = z.core.toDotPath(path);
  const isAbsent = input === undefined && (path.length > 1 || !fields.has(field));
  throw new Refusal(
    `${place}: ${field} ${isAbsent ? 'is required' : `${message}, not ${shown(input ?? fields.get(field))}`}`,
  );
}

function shown(value: unknown): string {
  const json = JSON.stringify(value) ?? 'nothing';
  return json.length > 60 ? `${json.slice(0, 60)}…` : json;
}
