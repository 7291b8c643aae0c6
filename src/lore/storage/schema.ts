import type { Database } from './database.js';
import { carryOverFormat1 } from './format-1.js';

/** Marks the file as ours: "LORE". */
export const APPLICATION_ID = 0x4c4f5245;

const FORMAT_1 = `
  CREATE TABLE realms (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    path TEXT NOT NULL UNIQUE,
    git_remote TEXT,
    provinces TEXT NOT NULL, -- JSON
    last_seen TEXT NOT NULL,
    created_at TEXT NOT NULL
  ) STRICT;

  CREATE TABLE lores (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    realm_id TEXT NOT NULL REFERENCES realms (id),
    type TEXT NOT NULL,
    status TEXT NOT NULL,
    confidence INTEGER NOT NULL,
    provinces TEXT NOT NULL, -- JSON
    sigils TEXT NOT NULL, -- JSON
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    -- Derived, for literal search.
    folded_content TEXT NOT NULL,
    folded_why TEXT NOT NULL,
    folded_sigils TEXT NOT NULL,
    content TEXT NOT NULL,
    why TEXT,
    origin TEXT -- JSON
  ) STRICT;

  -- Derived, for ranked search. Its rowid is the lore's seq.
  CREATE VIRTUAL TABLE lore_words USING fts5(words, tokenize = 'porter unicode61 remove_diacritics 2');

  -- Derived from the folded texts, so that literal search reads only the lores that may match. The rowid is the same.
  CREATE VIRTUAL TABLE lore_trigrams USING fts5(
    text, tokenize = 'trigram case_sensitive 1', detail = none, content = '', contentless_delete = 1
  );

  CREATE TABLE anchors (
    lore_id TEXT NOT NULL REFERENCES lores (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    symbol TEXT NOT NULL,
    seen_as TEXT, -- where it was last found after a move or a rename; a hint, never exported
    lookalikes TEXT NOT NULL, -- JSON
    text TEXT NOT NULL,
    PRIMARY KEY (lore_id, position)
  ) STRICT;

  CREATE TABLE relations (
    from_lore_id TEXT NOT NULL REFERENCES lores (id) ON DELETE CASCADE,
    to_lore_id TEXT NOT NULL REFERENCES lores (id) ON DELETE CASCADE,
    type TEXT NOT NULL,
    strength REAL NOT NULL,
    metadata TEXT, -- JSON
    created_at TEXT NOT NULL,
    PRIMARY KEY (from_lore_id, to_lore_id, type)
  ) STRICT;
  CREATE INDEX relations_by_target ON relations (to_lore_id);

  CREATE TABLE embeddings (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    lore_seq INTEGER NOT NULL REFERENCES lores (seq) ON DELETE CASCADE,
    model TEXT NOT NULL,
    vector BLOB NOT NULL, -- little-endian float32, of length one; empty for text that the model cannot read
    UNIQUE (lore_seq, model)
  ) STRICT;

  CREATE TABLE change_log (
    seq INTEGER PRIMARY KEY,
    entity TEXT NOT NULL, -- lore or relation
    lore_id TEXT NOT NULL,
    operation TEXT NOT NULL, -- create, update or delete
    details TEXT, -- JSON: the values that an update replaced, or a relation's other end; dropped with the lore
    at TEXT NOT NULL
  ) STRICT;
  CREATE INDEX change_log_by_lore ON change_log (lore_id);

  -- Every version of a lore that has passed through a .lore folder. It outlives the lore.
  CREATE TABLE revisions (
    seq INTEGER PRIMARY KEY,
    lore_id TEXT NOT NULL,
    revision TEXT NOT NULL,
    lineage TEXT NOT NULL, -- JSON
    record TEXT, -- JSON; dropped with the lore
    UNIQUE (lore_id, revision)
  ) STRICT;
`;

const FORMAT_2 = `
  DROP TABLE lore_words;
  DROP TABLE lore_trigrams;
  ALTER TABLE realms RENAME TO old_realms;
  ALTER TABLE lores RENAME TO old_lores;
  ALTER TABLE relations RENAME TO old_relations;
  ALTER TABLE embeddings RENAME TO old_embeddings;

  CREATE TABLE realms (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    path TEXT NOT NULL, -- where it was last used; another project may be there now
    git_remote TEXT,
    provinces TEXT NOT NULL, -- JSON
    last_seen TEXT NOT NULL,
    created_at TEXT NOT NULL
  ) STRICT;

  -- The clones of each realm. A linked worktree counts as its main one.
  CREATE TABLE checkouts (
    seq INTEGER PRIMARY KEY,
    realm_id TEXT NOT NULL REFERENCES realms (id) ON DELETE CASCADE,
    path TEXT NOT NULL,
    marks TEXT, -- JSON: what tells it from another at its path; null until it has been seen
    first_commits TEXT NOT NULL, -- JSON
    last_seen TEXT NOT NULL
  ) STRICT;

  CREATE TABLE former_origins (
    realm_id TEXT NOT NULL REFERENCES realms (id) ON DELETE CASCADE,
    origin TEXT NOT NULL,
    until TEXT NOT NULL,
    PRIMARY KEY (realm_id, origin)
  ) STRICT;

  -- What this machine knows of a lore, apart from its file. A deleted lore keeps a row with no text.
  CREATE TABLE lores (
    seq INTEGER PRIMARY KEY,
    realm_id TEXT NOT NULL REFERENCES realms (id) ON DELETE CASCADE,
    id TEXT NOT NULL,
    serial INTEGER NOT NULL, -- rises with each change in the realm, so that a reader can catch up
    state TEXT NOT NULL, -- JSON
    UNIQUE (id, realm_id)
  ) STRICT;
  CREATE INDEX lores_by_serial ON lores (realm_id, serial);

  -- Every version of a lore that has been read from a .lore folder or written to one.
  CREATE TABLE versions (
    seq INTEGER PRIMARY KEY,
    realm_id TEXT NOT NULL REFERENCES realms (id) ON DELETE CASCADE,
    lore_id TEXT NOT NULL,
    revision TEXT NOT NULL,
    lineage TEXT NOT NULL, -- JSON
    record TEXT NOT NULL, -- JSON
    UNIQUE (realm_id, lore_id, revision)
  ) STRICT;

  -- Relations that lead out of a realm. They are never shared. The others are part of their lore.
  CREATE TABLE outside_relations (
    realm_id TEXT NOT NULL REFERENCES realms (id) ON DELETE CASCADE,
    from_lore_id TEXT NOT NULL,
    to_lore_id TEXT NOT NULL,
    type TEXT NOT NULL,
    strength REAL NOT NULL,
    metadata TEXT, -- JSON
    created_at TEXT NOT NULL,
    PRIMARY KEY (from_lore_id, to_lore_id, type, realm_id)
  ) STRICT;
  CREATE INDEX outside_relations_by_target ON outside_relations (to_lore_id);

  CREATE TABLE embeddings (
    lore_id TEXT NOT NULL,
    model TEXT NOT NULL,
    digest TEXT NOT NULL, -- of the text that it was made from
    vector BLOB NOT NULL, -- little-endian float32, of length one; empty for text that the model cannot read
    PRIMARY KEY (lore_id, model)
  ) STRICT;

  ALTER TABLE change_log ADD COLUMN realm_id TEXT;
`;

/** Each takes the database one format further. Add to the end; never edit one that has been released. */
export const MIGRATIONS: readonly ((database: Database) => void)[] = [
  (database) => database.exec(FORMAT_1),
  (database) => {
    database.exec(FORMAT_2);
    carryOverFormat1(database);
    for (const table of ['anchors', 'revisions', 'old_relations', 'old_embeddings', 'old_lores', 'old_realms'])
      database.exec(`DROP TABLE ${table}`);
  },
];
