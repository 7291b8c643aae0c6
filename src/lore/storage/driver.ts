import { createRequire } from 'node:module';
import { attempt } from '../../base/errors.js';

export type SqlValue = string | number | Uint8Array | null;

/** The part of `node:sqlite` in use. */
export interface Connection {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}

export interface Statement {
  all<Row>(...values: SqlValue[]): Row[];
  run(...values: SqlValue[]): { changes: number };
}

interface Driver {
  DatabaseSync: new (path: string, options?: { readOnly: boolean }) => Connection;
}

const load = createRequire(import.meta.url);
let driver: Driver | undefined;

export const IN_MEMORY = ':memory:';

export function connect(path: string, readOnly = false): Connection {
  const chosen: Driver = (driver ??= attempt(builtInDriver) ?? load('@photostructure/sqlite'));
  return new chosen.DatabaseSync(path, { readOnly });
}

/** Throws where Node has no SQLite, or has it without FTS5, which a format 1 database needs. */
function builtInDriver(): Driver {
  const { emitWarning } = process;
  // Loading it warns, at once, that it is experimental.
  process.emitWarning = () => undefined;
  try {
    const builtIn: Driver = load('node:sqlite');
    const probe = new builtIn.DatabaseSync(IN_MEMORY);
    probe.exec('CREATE VIRTUAL TABLE probe USING fts5(text)');
    probe.close();
    return builtIn;
  } finally {
    process.emitWarning = emitWarning;
  }
}
