import { now, type Realm } from '../model.js';
import type { Marks } from '../realms/home.js';
import type { Database } from './database.js';

type RealmRow = Omit<Realm, 'git_remote' | 'provinces'> & { git_remote: string | null; provinces: string };
type CheckoutRow = Omit<KnownCheckout, 'marks' | 'first_commits'> & { marks: string | null; first_commits: string };

/** A clone of a realm, or its folder if it has no git, as it was when last used. */
export interface KnownCheckout {
  seq?: number | undefined;
  realm_id: string;
  path: string;
  /** Unknown for one that comes from an import or from format 1. */
  marks: Marks | undefined;
  /** The commits that have no parent. They are read only where there is no origin to go by. */
  first_commits: string[];
  last_seen: string;
}

export interface FormerOrigin {
  realm_id: string;
  /** As `originKey` gives it. */
  origin: string;
  until: string;
}

export class Realms {
  constructor(private readonly database: Database) {}

  all(): Realm[] {
    return this.select('1');
  }

  withId(id: string): Realm | undefined {
    return this.select('id = ?', id)[0];
  }

  put(realm: Realm): Realm {
    const { id, name, path, git_remote = null, provinces, last_seen, created_at } = realm;
    this.database.run(
      `INSERT INTO realms (id, name, path, git_remote, provinces, last_seen, created_at) VALUES (?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET name = excluded.name, path = excluded.path, git_remote = excluded.git_remote,
         provinces = excluded.provinces, last_seen = excluded.last_seen`,
      ...[id, name, path, git_remote, JSON.stringify(provinces), last_seen, created_at],
    );
    return realm;
  }

  /** For a realm whose lore has been copied to another, which takes over its change log. */
  dissolve(id: string, heirId: string): void {
    this.database.run('UPDATE change_log SET realm_id = ? WHERE realm_id = ?', heirId, id);
    this.database.run('DELETE FROM realms WHERE id = ?', id);
  }

  /** The last to be used comes first. */
  checkouts(): KnownCheckout[] {
    return this.database.all<CheckoutRow>('SELECT * FROM checkouts ORDER BY last_seen DESC').map((row) => ({
      ...row,
      marks: row.marks === null ? undefined : JSON.parse(row.marks),
      first_commits: JSON.parse(row.first_commits),
    }));
  }

  putCheckout({ seq, realm_id, path, marks, first_commits, last_seen }: KnownCheckout): void {
    this.database.run(
      'INSERT OR REPLACE INTO checkouts VALUES (?, ?, ?, ?, ?, ?)',
      ...[seq ?? null, realm_id, path, marks ? JSON.stringify(marks) : null, JSON.stringify(first_commits), last_seen],
    );
  }

  formerOrigins(): FormerOrigin[] {
    return this.database.all('SELECT * FROM former_origins ORDER BY until');
  }

  addFormerOrigin(realmId: string, origin: string): void {
    this.database.run('INSERT OR IGNORE INTO former_origins VALUES (?, ?, ?)', realmId, origin, now());
  }

  private select(where: string, ...values: string[]): Realm[] {
    return this.database
      .all<RealmRow>(`SELECT * FROM realms WHERE ${where} ORDER BY name, path, created_at`, ...values)
      .map((row) => ({ ...row, git_remote: row.git_remote ?? undefined, provinces: JSON.parse(row.provinces) }));
  }
}
