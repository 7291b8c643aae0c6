import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Refusal } from '../../facts/refusal.js';
import { prepareDataFolder } from '../../workspace/data-folder.js';
import { attempt, messageOf } from '../../workspace/errors.js';
import { connect, faultOf, type Connection, type SqlValue, type Statement } from './driver.js';
import { APPLICATION_ID, MIGRATIONS } from './schema.js';

const LOCK_WAIT_MS = 30_000;
const RETRY_MS = 10;
/** A short literal search reads every lore, and the default 2 MB holds only a few thousand. */
const PAGE_CACHE_KB = 32_000;
const UNTOUCHED = 'It has been left untouched.';
const START_AGAIN = 'Move it away and import an export, or set LOREGREP_DATA_DIR to another folder.';

/** The SQLite file. Its failures become refusals that say what to do. */
export class Database {
  private readonly statements = new Map<string, Statement>();
  private isInTransaction = false;

  private constructor(
    readonly path: string,
    private readonly connection: Connection,
  ) {
    this.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
  }

  /** Creates or migrates it as needed. */
  static async open(path: string): Promise<Database> {
    // SQLite does not wait for the lock that the switch to WAL needs.
    for (const deadline = Date.now() + LOCK_WAIT_MS; ; await delay(RETRY_MS * (1 + Math.random()))) {
      try {
        return Database.openOnce(path);
      } catch (error) {
        const refusal = error instanceof Refusal ? error : explain(error, path);
        if (faultOf(refusal.cause) !== 'busy' || Date.now() > deadline) throw refusal;
      }
    }
  }

  private static openOnce(path: string): Database {
    prepareDataFolder(dirname(path));
    if (existsSync(path)) {
      // A writable connection would fold a leftover log into the file as it closed.
      const probe = new Database(path, connect(path, existsSync(`${path}-wal`)));
      try {
        probe.examine();
      } finally {
        probe.disconnect();
      }
    }
    const database = new Database(path, connect(path));
    try {
      database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
      database.exec(`PRAGMA cache_size = -${PAGE_CACHE_KB}`);
      if (database.format() < MIGRATIONS.length) database.write(() => database.migrate());
      return database;
    } catch (error) {
      database.disconnect();
      throw error;
    }
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.explaining(() => this.statement(sql).all<Row>(...values));
  }

  /** The first column of a query, which must be named `value`. It crosses from SQLite in one piece, which is faster. */
  column<Value>(sql: string, ...values: SqlValue[]): Value[] {
    const [row] = this.all<{ list: string }>(`SELECT json_group_array(value) AS list FROM (${sql})`, ...values);
    return JSON.parse(row?.list ?? '[]');
  }

  /** Gives the number of rows changed. */
  run(sql: string, ...values: SqlValue[]): number {
    return this.explaining(() => this.statement(sql).run(...values).changes);
  }

  exec(sql: string): void {
    this.explaining(() => this.connection.exec(sql));
  }

  /** All of `work` is on the disk when this returns, or none of it. */
  write<T>(work: () => T): T {
    return this.transaction('BEGIN IMMEDIATE', work);
  }

  /** `work` sees the database at one moment. */
  read<T>(work: () => T): T {
    return this.transaction('BEGIN', work);
  }

  /** For a write that is only a courtesy: it neither waits for another writer nor fails. */
  writeIfPossible(work: () => void): void {
    this.exec('PRAGMA busy_timeout = 0');
    attempt(() => this.write(work));
    this.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
  }

  close(): void {
    // One driver keeps the file open until its statements are collected, and would leave the log unmerged.
    attempt(() => this.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)'));
    this.disconnect();
  }

  private disconnect(): void {
    this.statements.clear();
    attempt(() => this.connection.close());
  }

  private transaction<T>(begin: string, work: () => T): T {
    if (this.isInTransaction) return work();
    this.exec(begin);
    this.isInTransaction = true;
    try {
      // A newer version may have migrated it since it was opened.
      this.format();
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      attempt(() => this.connection.exec('ROLLBACK'));
      throw error;
    } finally {
      this.isInTransaction = false;
    }
  }

  private examine(): void {
    this.read(() => {
      const [application] = this.column<number>('SELECT application_id AS value FROM pragma_application_id');
      if (application !== APPLICATION_ID && this.all('SELECT 1 FROM sqlite_schema LIMIT 1').length)
        throw new Refusal(`${this.path} is not a lore database. ${UNTOUCHED} ${START_AGAIN}`);
      const [check] = this.all<{ quick_check: string }>('PRAGMA quick_check(1)');
      if (check?.quick_check !== 'ok') throw damaged(this.path, check?.quick_check ?? '');
    });
  }

  private format(): number {
    const format = this.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
    if (format <= MIGRATIONS.length) return format;
    throw new Refusal(
      `The lore database ${this.path} has format ${format}, from a newer LoreGrep; this one reads up to ${MIGRATIONS.length}. ${UNTOUCHED} Upgrade LoreGrep.`,
    );
  }

  private migrate(): void {
    for (const migration of MIGRATIONS.slice(this.format())) this.exec(migration);
    this.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`);
  }

  private statement(sql: string): Statement {
    let statement = this.statements.get(sql);
    if (!statement) this.statements.set(sql, (statement = this.connection.prepare(sql)));
    return statement;
  }

  private explaining<T>(operation: () => T): T {
    try {
      return operation();
    } catch (error) {
      throw explain(error, this.path);
    }
  }
}

const damaged = (path: string, detail: string) =>
  new Refusal(`The lore database ${path} is damaged (${detail.replace(/\s+/g, ' ')}). ${UNTOUCHED} ${START_AGAIN}`);

function explain(cause: unknown, path: string): Refusal {
  const detail = messageOf(cause);
  const refusal = (text: string) => new Refusal(`The lore database ${path} ${text}`, { cause });
  switch (faultOf(cause)) {
    case 'damaged':
      return damaged(path, detail);
    case 'full':
      return refusal(
        `could not be written: the disk is full or failing (${detail}). This change was not saved, and earlier lore is safe. Free some space and try again.`,
      );
    case 'busy':
      return refusal(`has been held by another process for ${LOCK_WAIT_MS / 1000} s. Nothing was changed. Try again.`);
    default:
      return refusal(`cannot be used (${detail}). Check its folder, or set LOREGREP_DATA_DIR to another.`);
  }
}
