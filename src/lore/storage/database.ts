import { closeSync, existsSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { prepareDataFolder } from '../../workspace/data-folder.js';
import { mayExist, statsOf } from '../../workspace/disk/read.js';
import { IN_MEMORY, connect, type Connection, type SqlValue, type Statement } from './driver.js';
import { DatabaseBusy, LOCK_WAIT_MS, damaged, explain, foreign, tooNew } from './faults.js';
import { APPLICATION_ID, MIGRATIONS } from './schema.js';

const RETRY_MS = 5;
/** SQLite waits by blocking the thread. Only a read does so, and it meets a lock only while a log is being recovered. */
const READ_WAIT_MS = 250;
const ERASE_WAIT_MS = 2000;

/** The SQLite file. Its failures become refusals that say what to do. */
export class Database {
  /** When this count rises, anything cached from inside a transaction is stale. */
  rollbacks = 0;
  private readonly statements = new Map<string, Statement>();
  /** Set for a copy in memory: why the file cannot be written. */
  private writeFault: Refusal | undefined;

  private constructor(
    readonly path: string,
    private readonly connection: Connection,
  ) {
    this.exec(`PRAGMA busy_timeout = ${READ_WAIT_MS}; PRAGMA temp_store = MEMORY`);
  }

  /** Creates or migrates it as needed. */
  static open(path: string): Promise<Database> {
    return whenUnlocked(() => {
      try {
        return Database.openOnce(path);
      } catch (error) {
        throw error instanceof Refusal ? error : explain(error, path);
      }
    });
  }

  /** An empty database in memory, which refuses writes. */
  static empty(path: string, writeFault: Refusal): Database {
    return new Database(path, connect(IN_MEMORY)).sealed(writeFault);
  }

  /** The same with the file's contents. Opening a file in the usual way needs room on its disk, and this needs none. */
  static copyOf(path: string, writeFault: Refusal): Database {
    if (!mayExist(path)) return Database.empty(path, writeFault);
    // The usual way works where another process has made the log's index. Otherwise an exclusive reader keeps that index
    // in memory, and with no log there is no need even for a lock, which a read-only disk would not give.
    const source = statsOf(`${path}-wal`)?.size ? path : `${pathToFileURL(path).href}?immutable=1`;
    const copy = attempt(() => Database.load(path, path, 'NORMAL')) ?? Database.load(path, source, 'EXCLUSIVE');
    return copy.sealed(writeFault);
  }

  private static load(path: string, source: string, lockingMode: 'NORMAL' | 'EXCLUSIVE'): Database {
    const copy = new Database(path, connect(IN_MEMORY));
    try {
      copy.exec(`PRAGMA foreign_keys = OFF; PRAGMA locking_mode = ${lockingMode}`);
      copy.run('ATTACH ? AS stored', source);
      copy.read(() => {
        copy.migrate(copy.format('stored'));
        const sql = "SELECT name AS value FROM pragma_table_list WHERE schema = 'main' AND type = 'table'";
        for (const table of copy.column<string>(sql).filter((name) => !name.startsWith('sqlite_')))
          copy.exec(`INSERT INTO main.${table} SELECT * FROM stored.${table}`);
      });
      copy.exec('DETACH stored');
      return copy;
    } catch (error) {
      attempt(() => copy.exec('DETACH stored'));
      copy.disconnect();
      throw error;
    }
  }

  private static openOnce(path: string): Database {
    prepareDataFolder(dirname(path));
    // SQLite gives its log the mode of this file.
    if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
    // A writable connection would fold a leftover log into the file as it closed.
    const probe = new Database(path, connect(path, existsSync(`${path}-wal`)));
    try {
      probe.examine();
    } finally {
      probe.disconnect();
    }
    const database = new Database(path, connect(path));
    try {
      database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
      database.exec('PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON');
      const format = database.format();
      if (format === MIGRATIONS.length) return database;
      database.writeNow(() => database.migrate());
      // Format 1 left deleted text in its free pages.
      if (format > 0) attempt(() => database.rewrite());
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

  /** All of `work` is on the disk when this resolves, or none of it. Other calls go on while it waits for its turn. */
  write<T>(work: () => T, signal?: AbortSignal): Promise<T> {
    return whenUnlocked(() => this.writeNow(work), signal);
  }

  /** For a write that a reader can do without: it neither waits for another writer nor minds a full disk. */
  writeIfPossible<T>(work: () => T): { value: T } | undefined {
    try {
      return { value: this.writeNow(work) };
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /** Clears what has been deleted out of the file and its log. Tells whether it could. */
  eraseDeleted(): Promise<boolean> {
    return whenUnlocked(() => this.rewrite(), undefined, ERASE_WAIT_MS).then(
      () => true,
      () => false,
    );
  }

  close(): void {
    // One driver keeps the file open until its statements are collected, and would leave the log unmerged.
    attempt(() => this.emptyLog());
    this.disconnect();
  }

  /** `work` sees the database at one moment. */
  private read<T>(work: () => T): T {
    this.exec('BEGIN');
    return this.finishTransaction(work);
  }

  private writeNow<T>(work: () => T): T {
    if (this.writeFault) throw this.writeFault;
    this.withoutWaiting(() => this.exec('BEGIN IMMEDIATE'));
    return this.finishTransaction(work);
  }

  private finishTransaction<T>(work: () => T): T {
    try {
      // A newer version may have migrated it since it was opened.
      this.format();
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      this.rollbacks++;
      attempt(() => this.connection.exec('ROLLBACK'));
      throw error;
    }
  }

  /** `secure_delete` clears a deleted row, but not the copies that it left behind as it moved between pages. */
  private rewrite(): void {
    this.emptyLog();
    this.withoutWaiting(() => this.exec('VACUUM'));
    this.emptyLog();
  }

  private emptyLog(): void {
    const [result] = this.withoutWaiting(() => this.all<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)'));
    if (result?.busy) throw new DatabaseBusy(`${this.path} is in use.`);
  }

  private withoutWaiting<T>(operation: () => T): T {
    this.exec('PRAGMA busy_timeout = 0');
    try {
      return operation();
    } finally {
      this.exec(`PRAGMA busy_timeout = ${READ_WAIT_MS}`);
    }
  }

  private sealed(writeFault: Refusal): this {
    this.migrate();
    this.writeFault = writeFault;
    return this;
  }

  private disconnect(): void {
    this.statements.clear();
    attempt(() => this.connection.close());
  }

  private examine(): void {
    // A full disk fails here. Once a statement is prepared, one driver would keep its lock until that is collected.
    this.exec('SELECT 1 FROM sqlite_schema');
    this.read(() => {
      const [application] = this.column<number>('SELECT application_id AS value FROM pragma_application_id');
      if (application !== APPLICATION_ID && this.all('SELECT 1 FROM sqlite_schema LIMIT 1').length)
        throw foreign(this.path);
      const [check] = this.all<{ quick_check: string }>('PRAGMA quick_check(1)');
      if (check?.quick_check !== 'ok') throw damaged(this.path, check?.quick_check ?? '');
    });
  }

  private format(schema = 'main'): number {
    const format = this.all<{ user_version: number }>(`PRAGMA ${schema}.user_version`)[0]?.user_version ?? 0;
    if (format > MIGRATIONS.length) throw tooNew(this.path, format, MIGRATIONS.length);
    return format;
  }

  private migrate(toFormat = MIGRATIONS.length): void {
    for (const migration of MIGRATIONS.slice(this.format(), toFormat)) migration(this);
    this.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${toFormat}`);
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

async function whenUnlocked<T>(operation: () => T, signal?: AbortSignal, waitMs = LOCK_WAIT_MS): Promise<T> {
  for (const deadline = Date.now() + waitMs; ; await delay(RETRY_MS * (1 + Math.random()))) {
    signal?.throwIfAborted();
    try {
      return operation();
    } catch (error) {
      if (!(error instanceof DatabaseBusy) || Date.now() > deadline) throw error;
    }
  }
}
