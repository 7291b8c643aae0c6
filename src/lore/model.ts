// What the knowledge base holds. Field names are those of answers, exports and `.lore/` files.

export const LORE_TYPES = [
  'decree',
  'wisdom',
  'belief',
  'constraint',
  'requirement',
  'risk',
  'quest',
  'saga',
  'story',
  'anomaly',
  'other',
] as const;
export const LORE_STATUSES = ['living', 'ancient', 'whispered', 'proclaimed', 'archived'] as const;
export const RELATION_TYPES = ['supersedes', 'contradicts', 'supports', 'depends_on', 'relates_to'] as const;
export const ANCHOR_STATES = ['current', 'changed', 'missing', 'unknown'] as const;
export const SEARCH_MODES = ['literal', 'semantic', 'hybrid'] as const;

export type LoreType = (typeof LORE_TYPES)[number];
export type LoreStatus = (typeof LORE_STATUSES)[number];
export type RelationType = (typeof RELATION_TYPES)[number];
export type SearchMode = (typeof SEARCH_MODES)[number];

export const DATABASE_FILE = 'lore.db';
export const DEFAULT_CONFIDENCE = 80;
export const SEARCH_THRESHOLD = 0.7;
export const SIMILAR_THRESHOLD = 0.5;

export type JsonObject = Record<string, unknown>;

/** Ties a lore to code. Its state is not stored: it depends on the checkout that is asked. */
export interface Anchor {
  /** A symbol id, a file's path or a folder's path with a `/` after it, relative to the realm. */
  symbol: string;
  /** The code as it was when the anchor was last confirmed. A digest for a text file, and empty for a folder. */
  text: string;
  /** What else looked like it at that time, and so is not where it went. */
  lookalikes: string[];
}

/** Stands in `.lore/` for the text of code that the repository does not hold. */
export const NOT_SHARED = '[not shared]';

/** `unknown` is for code that this workspace does not index, such as another realm's. */
export type AnchorState = (typeof ANCHOR_STATES)[number];

export interface Lore {
  id: string;
  content: string;
  type: LoreType;
  confidence: number;
  why: string | undefined;
  sigils: string[];
  provinces: string[];
  status: LoreStatus;
  /** The status that an archived lore had, unless that was `living`. */
  archived_from?: LoreStatus | undefined;
  origin: JsonObject | undefined;
  created_at: string;
  updated_at: string;
  anchors: Anchor[];
}

/** A text that a lore has elsewhere, or had before a revert. */
export type OtherVersion = Pick<Lore, 'content' | 'why' | 'updated_at'>;

export interface Relation {
  from_lore_id: string;
  to_lore_id: string;
  type: RelationType;
  strength: number;
  metadata: JsonObject | undefined;
  created_at: string;
}

export type RelationKey = Pick<Relation, 'from_lore_id' | 'to_lore_id' | 'type'>;

export interface Realm {
  id: string;
  name: string;
  path: string;
  git_remote: string | undefined;
  provinces: Province[];
  last_seen: string;
  created_at: string;
}

/** A package of a monorepo. */
export interface Province {
  name: string;
  /** Its folder, relative to the realm. */
  path: string;
}

export interface EmbeddingsEndpoint {
  url: string;
  model: string;
  key?: string | undefined;
}

export const now = (): string => new Date().toISOString();

/** The same lore with another status. An archived one remembers the status to go back to. */
export function withStatus<T extends Lore>(lore: T, status: LoreStatus): T {
  if (status === lore.status) return lore;
  return {
    ...lore,
    status,
    archived_from: status === 'archived' && lore.status !== 'living' ? lore.status : undefined,
  };
}

/** Without halves of surrogate pairs, which no file can hold. */
export const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, '\ufffd');

/** Sigils or provinces, without blanks and repeats. */
export const tidyLabels = (labels: readonly string[]): string[] => [
  ...new Set(labels.map((label) => label.trim()).filter(Boolean)),
];

export const MAX_TEXT_CHARS = 100_000;
export const MAX_LABEL_CHARS = 200;
/** For an origin or a relation's metadata. */
export const MAX_OBJECT_DEPTH = 32;

export const depthExceeds = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => depthExceeds(inner, depth - 1)));
