import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, readdirSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomBytes } from 'node:crypto';
import { expect, it, vi } from 'vitest';
import { fixture, isolatedEnv, writeFiles } from '../support/fixture.js';
import { BIN, runCli, startServer } from '../support/server.js';
import { SHOP, names } from './shop.js';

vi.setConfig({ testTimeout: 60_000 });

function workspace(files) {
  const root = fixture(files);
  const env = isolatedEnv();
  const cli = (...args) => runCli(args, { env, cwd: root });
  const store = join(env.LOREGREP_DATA_DIR, 'snapshots');
  return {
    root,
    env,
    cli,
    snapshot: async (...args) => JSON.parse((await cli('snapshot', ...args, '--format', 'json')).stdout),
    serve: (...args) => startServer([root, '--toolsets', 'all', '--format', 'json', ...args], { env }),
    folder: () => join(store, readdirSync(store)[0]),
  };
}

it('gives the same answers after the workspace has changed', async () => {
  const { root, snapshot, serve } = workspace(SHOP);
  const { id } = await snapshot('create');
  const { call } = await serve('--no-cache');
  const read = (extra) =>
    Promise.all([
      call('get_context', { symbol: 'place', ...extra }),
      call('get_impact', { symbol: 'encode', ...extra }),
      call('get_symbol', { symbol: 'DiskStore', ...extra }),
      call('get_source', { file_path: 'src/store.ts', ...extra }),
      call('search_code', { query: 'journal', path: 'src', ...extra }).then(({ results }) => results),
    ]);
  const before = await read({});
  expect((await call('get_status')).snapshots).toMatchObject([{ id, matches_workspace: true }]);
  rmSync(join(root, 'src'), { recursive: true });
  expect(await read({ snapshot: id })).toEqual(before);
  expect((await call('get_status')).snapshots).toMatchObject([{ id, matches_workspace: false }]);
  expect((await call('diff_symbols', { from: id })).changes).toContainEqual(
    expect.objectContaining({ name: 'place', change: 'removed' }),
  );
  await expect(call('get_symbol', { symbol: 'place', snapshot: '../x' })).rejects.toThrow(id);

  await snapshot('pin', id);
  const pinned = await serve('--snapshot', 'pinned', '--no-cache');
  expect(names((await pinned.call('search_functions', { pattern: 'priceOf' })).results)).toEqual(['priceOf']);
});

it('names a snapshot by its content, and keeps the last three and the pinned one', async () => {
  const { root, snapshot } = workspace({ 'a.py': 'x = 0\n' });
  const ids = [(await snapshot('create')).id];
  expect((await snapshot('create')).id).toBe(ids[0]);
  await snapshot('pin');
  for (let i = 1; i <= 4; i++) {
    writeFiles(root, { 'a.py': `x = ${i}\n` });
    ids.push((await snapshot('create')).id);
  }
  expect((await snapshot('list')).snapshots.map(({ id }) => ids.indexOf(id))).toEqual([4, 3, 2, 0]);
  expect(await snapshot('unpin')).toEqual({ unpinned: ids[0] });
});

it('opens format 1, and leaves a newer or damaged snapshot alone', async () => {
  const { snapshot, cli, folder } = workspace({ 'a.py': '' });
  await snapshot('create');
  copyFileSync(new URL('../fixtures/format-1.snapshot', import.meta.url), join(folder(), '111111.snapshot'));
  writeFileSync(join(folder(), '222222.snapshot'), '{"loregrep_snapshot":999}\n');
  writeFileSync(join(folder(), '333333.snapshot'), 'rubbish');
  const read = (id) => cli('call', 'get_symbol', '--symbol', 'greet', '--snapshot', id);
  expect((await read('111111')).stdout).toContain('return "héllo"');
  expect((await read('222222')).stderr).toContain('Upgrade LoreGrep');
  expect((await read('333333')).stderr).toContain('damaged');
  await snapshot('create');
  expect(readFileSync(join(folder(), '333333.snapshot'), 'utf8')).toBe('rubbish');
});

it('compares only the languages that were read when a snapshot was made', async () => {
  const { root, snapshot, serve, folder } = workspace({ 'a.py': '' });
  const { id } = await snapshot('create');
  copyFileSync(new URL('../fixtures/format-1.snapshot', import.meta.url), join(folder(), '111111.snapshot'));
  writeFiles(root, { 'cart.c': 'int total(void) { return 1; }' });
  const { call } = await serve();
  const total = expect.objectContaining({ name: 'total' });
  expect((await call('diff_symbols', { from: id })).changes).toContainEqual(total);
  for (const versions of [{ from: '111111' }, { from: 'workspace', to: '111111' }]) {
    const { changes, not_compared } = await call('diff_symbols', versions);
    expect(changes).not.toContainEqual(total);
    expect(not_compared).toEqual(['cart.c']);
  }
});

it('damages none when it is killed while writing one', async () => {
  const { root, env, snapshot, cli, folder } = workspace({ 'a.py': 'def kept(): pass\n' });
  const { id } = await snapshot('create');
  const noise = () => randomBytes(300_000).toString('hex').replace(/.{80}/g, '# $&\n');
  for (let i = 0; i < 10; i++) writeFiles(root, { [`noise${i}.py`]: noise() });
  const child = spawn(process.execPath, [BIN, 'snapshot', 'create', root], {
    env: { ...process.env, ...env },
    stdio: 'ignore',
  });
  const watcher = watch(folder(), () => child.kill('SIGKILL'));
  await once(child, 'exit');
  watcher.close();
  const { snapshots } = await snapshot('list');
  expect(snapshots.map((each) => each.id)).toContain(id);
  for (const each of snapshots) {
    const { stdout } = await cli(
      'call',
      'search_code',
      '--query',
      'def kept',
      '--mode',
      'literal',
      '--snapshot',
      each.id,
    );
    expect(stdout).toContain('def kept(): pass');
  }
});
