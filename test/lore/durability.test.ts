import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { connect } from '../../src/lore/storage/driver.js';
import { fixture, isolatedEnv, scratchFolder } from '../support/fixture.js';
import { BIN, startServer } from '../support/server.js';
import { user } from './support.js';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

async function expectSound(person, count: number) {
  const database = await person.database();
  expect(database.all('PRAGMA integrity_check')).toMatchObject([{ integrity_check: 'ok' }]);
  expect(database.all('PRAGMA foreign_key_check')).toEqual([]);
  for (const table of ['lores', 'change_log'])
    expect(database.column(`SELECT count(*) AS value FROM ${table}`), table).toEqual([count]);
}

it('loses nothing when four servers create the database and write 500 lores each at once', async () => {
  const [root, env] = [fixture({}), isolatedEnv()];
  const servers = await Promise.all([1, 2, 3, 4].map(() => startServer([root], { env })));
  const written = await Promise.all(
    servers.map(async ({ call }, writer) => {
      const ids = [];
      for (let i = 0; i < 500; i++)
        ids.push((await call('create_lore', { content: `${writer}/${i}`, type: 'other' })).lore.id);
      return ids;
    }),
  );
  const reader = user(root, env.LOREGREP_DATA_DIR);
  expect((await reader.export()).lores.map(({ id }) => id).sort()).toEqual(written.flat().sort());
  await expectSound(reader, 2000);
}, 180_000);

it('has every acknowledged lore, whole, after 50 kills during writes', async () => {
  const { root, dataDir, list, close } = user();
  await list();
  await close();
  const outfile = join(scratchFolder(), 'writer.mjs');
  await build({
    entryPoints: [here('writer.ts')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
  });
  const acknowledged = [];
  for (let round = 0; round < 50; round++) {
    const writer = spawn(process.execPath, [outfile, join(dataDir, 'lore.db')], {
      env: { ...process.env, NODE_PATH: here('../../node_modules') },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    let output = '';
    writer.stdout.on('data', (chunk) => {
      output += chunk;
      if (output.split('\n').length > 1 + (round % 10)) writer.kill('SIGKILL');
    });
    expect((await once(writer, 'close'))[1]).toBe('SIGKILL');
    acknowledged.push(...output.split('\n').slice(0, -1));
  }
  const after = user(root, dataDir);
  const { lores } = await after.export();
  expect(acknowledged.length).toBeGreaterThan(200);
  expect(lores.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  expect(lores.filter(({ anchors }) => anchors.length !== 1)).toEqual([]);
  await expectSound(after, lores.length);
}, 180_000);

it('says that the disk is full, keeps what it had, and goes on when there is room', async () => {
  const ann = user();
  const [id, database] = [await ann.add('first'), await ann.database()];
  database.exec(`PRAGMA max_page_count = ${database.all('PRAGMA page_count')[0].page_count}`);
  const long = 'word '.repeat(20_000);
  await expect(ann.add(long)).rejects.toThrow('disk is full');
  await expect(ann.edit(id, { content: long })).rejects.toThrow('disk is full');
  expect(await ann.contents()).toEqual(['first']);
  database.exec('PRAGMA max_page_count = 100000');
  await ann.add(long);
  await expectSound(ann, 2);
});

/** Runs a command for which no file may grow beyond so many blocks. */
function runWithRoom(blocks: number, { root, dataDir }, ...args: string[]) {
  const command = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, BIN, ...args];
  const env = { ...process.env, ...isolatedEnv(), LOREGREP_DATA_DIR: dataDir };
  return spawnSync('sh', command, { cwd: root, env, encoding: 'utf8' });
}

it.skipIf(process.platform === 'win32')('imports nothing when the system refuses to let a file grow', async () => {
  const lores = Array.from({ length: 500 }, (_, i) => ({ content: `${i} ${'word '.repeat(500)}` }));
  const ann = user(fixture({ 'big.json': JSON.stringify(lores) }));
  await ann.add('first');
  const { status, stderr } = runWithRoom(1000, ann, 'lore', 'import', 'big.json');
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('disk is full') });
  expect(await ann.contents()).toEqual(['first']);
  await expectSound(ann, 1);
});

it.skipIf(process.platform === 'win32').each([0, 1])('reads and exports with room for %i blocks', async (blocks) => {
  // In a process of its own, so that nothing keeps the log's index on the disk.
  const ann = { root: fixture({ 'a.py': 'def f(): pass\n' }), dataDir: scratchFolder() };
  runWithRoom(10_000, ann, 'lore', 'add', 'kept', '--symbols', 'f');
  for (const command of ['lore list', 'lore export', 'lore export --all', 'call get_context --symbol f'])
    expect(runWithRoom(blocks, ann, ...command.split(' ')), command).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('kept'),
    });
  expect(runWithRoom(blocks, ann, 'lore', 'add', 'new')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('disk is full'),
  });
});

it.skipIf(process.platform === 'win32')(
  'exports what a killed server left in the log, with no room at all',
  async () => {
    const [root, env] = [fixture({}), isolatedEnv()];
    const { call, client, pid } = await startServer([root], { env });
    await call('create_lore', { content: 'kept', type: 'other' });
    await new Promise((onclose) => Object.assign(client, { onclose }) && process.kill(pid, 'SIGKILL'));
    expect(runWithRoom(0, { root, dataDir: env.LOREGREP_DATA_DIR }, 'lore', 'export').stdout).toContain('kept');
  },
);

it('answers other calls while one waits for another writer', async () => {
  const [root, env] = [fixture({ 'a.py': 'def f(): pass\n' }), isolatedEnv()];
  const { call } = await startServer([root], { env });
  await call('create_lore', { content: 'first', type: 'other' });
  const other = connect(join(env.LOREGREP_DATA_DIR, 'lore.db'));
  other.exec('BEGIN IMMEDIATE');
  const waiting = call('create_lore', { content: 'second', type: 'other' });
  expect((await call('search_functions', { pattern: 'f' })).total).toBe(1);
  expect((await call('search_lores', { query: '' })).total).toBe(1);
  other.exec('COMMIT');
  other.close();
  expect((await waiting).lore.content).toBe('second');
});

const execute = (sql: string) => (path: string) => {
  const connection = connect(path);
  connection.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
  connection.close();
};

it.each([
  ['newer', execute('PRAGMA user_version = 99'), 'newer LoreGrep'],
  ['foreign', execute('PRAGMA application_id = 7'), 'not a lore database'],
  ['overwritten', (path) => writeFileSync(path, readFileSync(path).fill(0xab, 12_288)), 'damaged'],
  ['cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, 20_000)), 'damaged'],
])('refuses a database that is %s, and leaves it untouched', async (_, spoil, message) => {
  const { add, close, root, dataDir } = user();
  await add('kept');
  await close();
  const path = join(dataDir, 'lore.db');
  spoil(path);
  const before = readFileSync(path);
  await expect(user(root, dataDir).list()).rejects.toThrow(message);
  expect(readFileSync(path).equals(before)).toBe(true);
});

it('stops writing once a newer version has migrated the database', async () => {
  const { add, dataDir } = user();
  await add('early');
  execute('PRAGMA user_version = 99')(join(dataDir, 'lore.db'));
  await expect(add('late')).rejects.toThrow('newer LoreGrep');
});

it('names a data folder that cannot be made', async () => {
  const dataDir = join(fixture({ file: '' }), 'file', 'data');
  await expect(user(fixture({}), dataDir).add('x')).rejects.toThrow('LOREGREP_DATA_DIR');
});

it.skipIf(process.platform === 'win32')(
  'does not take a data folder that it cannot look into for an empty one',
  async () => {
    const dataDir = join(scratchFolder(), 'loop');
    symlinkSync(dataDir, dataDir);
    const { list, call } = user(fixture({ 'a.py': 'def f(): pass\n' }), dataDir);
    await expect(list()).rejects.toThrow('cannot be used');
    expect((await call('get_symbol', { symbol: 'f' })).warnings).toEqual([expect.stringContaining('lore is left out')]);
  },
);

it('logs what an update replaced, and forgets the text of a deleted lore', async () => {
  const ann = user();
  const [id, database] = [await ann.add('secret'), await ann.database()];
  await ann.edit(id, { content: 'other' });
  const log = () => database.all('SELECT operation, details FROM change_log ORDER BY seq');
  expect(log()[1]).toMatchObject({ operation: 'update', details: expect.stringContaining('secret') });
  await ann.remove(id);
  expect(log()).toMatchObject(['create', 'update', 'delete'].map((operation) => ({ operation, details: null })));
});
