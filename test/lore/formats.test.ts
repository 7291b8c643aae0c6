// What a release has stored opens whole. The fixtures are never edited.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { connect } from '../../src/lore/storage/driver.js';
import { fixture, scratchFolder } from '../support/fixture.js';
import { heldIn, repository, user } from './support.js';

const fixtureOf = (format: number, name: string) =>
  fileURLToPath(new URL(`../fixtures/lore/format-${format}/${name}`, import.meta.url));

/** The stored database, as if its one realm had been at `root`. */
function dataFolderOf(format: number, root: string, sql = ''): string {
  const dataDir = scratchFolder();
  cpSync(fixtureOf(format, 'lore.db'), join(dataDir, 'lore.db'));
  const connection = connect(join(dataDir, 'lore.db'));
  for (const table of format === 1 ? ['realms'] : ['realms', 'checkouts'])
    connection.prepare(`UPDATE ${table} SET path = ?`).run(root);
  connection.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
  connection.close();
  return dataDir;
}

function checkoutOf(format: number): string {
  const root = repository({});
  cpSync(fixtureOf(format, '.lore'), join(root, '.lore'), { recursive: true });
  return root;
}

describe.each([1, 2])('what format %i wrote', (format) => {
  const text = () => readFileSync(fixtureOf(format, 'export.json'), 'utf8');
  const expected = () => heldIn(JSON.parse(text()));

  it('opens as a database, also where its folder is gone', async () => {
    const { export: exported, call } = user(fixture({}), dataFolderOf(format, join(scratchFolder(), 'gone')));
    expect(heldIn(await exported('all'))).toEqual(expected());
    expect((await call('search_lores', { query: 'SYNCHRON*', realm_path: 'project' })).lores).toMatchObject([
      { id: 'a1' },
    ]);
  });

  it('is imported without loss, and again without change', async () => {
    const target = user();
    expect(await target.import(text())).toMatchObject({ created: 3, relations_created: 2, ignored_fields: [] });
    expect(await target.import(text())).toMatchObject({ created: 0, updated: 0, unchanged: 3, relations_created: 0 });
    expect(heldIn(await target.export())).toEqual(expected());
  });

  it('is read from a .lore folder, which needs no rewriting', async () => {
    const root = checkoutOf(format);
    for (const each of [user(root), user(root, dataFolderOf(format, root))]) {
      expect(heldIn(await each.export())).toEqual(expected());
      expect(await each.sync()).toMatchObject({ files_written: 0, files_removed: 0 });
    }
  });
});

describe('the migration from format 1', () => {
  it('keeps an edit that was not synced, on top of its file', async () => {
    const root = checkoutOf(1);
    const ann = user(root, dataFolderOf(1, root, "UPDATE lores SET content = 'Edited' WHERE id = 'a1'"));
    expect(await ann.get('a1')).toMatchObject({ content: 'Edited', status: 'proclaimed' });
    expect(await ann.sync()).toMatchObject({ files_written: 1, conflicts: [] });
  });

  it('shares the lore that was never synced', async () => {
    const root = repository({ 'src/cache.ts': '', 'src/copy.ts': '' });
    const ann = user(root, dataFolderOf(1, root, 'DELETE FROM revisions'));
    expect(await ann.sync()).toMatchObject({ files_written: 3 });
    expect(heldIn(await user(root).export())).toEqual(
      heldIn(JSON.parse(readFileSync(fixtureOf(1, 'export.json'), 'utf8'))),
    );
  });

  it('finds the status to restore in the change log', async () => {
    const root = repository({});
    const logged = `DELETE FROM revisions; INSERT INTO change_log (entity, lore_id, operation, details, at)
      VALUES ('lore', 'b2', 'update', '{"status":"whispered"}', '2026-01-01T00:00:00Z')`;
    const { call } = user(root, dataFolderOf(1, root, logged));
    expect((await call('restore_lore', { lore_id: 'b2' })).lore.status).toBe('whispered');
  });
});
