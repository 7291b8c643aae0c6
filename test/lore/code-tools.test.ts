import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture, isolatedEnv, writeFiles } from '../support/fixture.js';
import { startServer } from '../support/server.js';
import { openLore, repository } from './support.js';

const FILES = {
  'cache.ts': 'export class Cache {\n  evict() { return 1; }\n  size() { return 0; }\n}\n',
  'app.ts': "import { Cache } from './cache';\nexport function run() { new Cache().evict(); }\n",
};

it('shows the lore of a symbol and of what is around it, with its state, and marks the superseded', async () => {
  const { add, call, write } = await openLore(FILES);
  await add('on the file', { symbols: ['cache.ts'] });
  const old = await add('old rule', { symbols: ['evict'] });
  const current = await add('new rule', { symbols: ['evict'] });
  await add('on a sibling', { symbols: ['size'] });
  await call('archive_lore', { lore_id: (await add('retracted', { symbols: ['evict'] })).id });
  await call('create_relation', { from_lore_id: current.id, to_lore_id: old.id, type: 'supersedes' });
  await write({ 'cache.ts': FILES['cache.ts'].replace('0', '9') });
  const expected = [
    { content: 'new rule', state: 'current', symbol: 'cache.ts#Cache.evict' },
    { content: 'on the file', state: 'changed' },
    { content: 'old rule', superseded_by: [current.id] },
  ];
  expect((await call('get_symbol', { symbol: 'evict' })).lore).toMatchObject(expected);
  expect((await call('get_context', { symbol: 'evict' })).tiers.lore).toMatchObject(
    expected.map(({ content, ...rest }) => ({ source: content, ...rest })),
  );
  expect((await call('get_symbol', { symbol: 'Cache' })).lore).toHaveLength(4);
});

it('finds lore from code that was moved and renamed before anyone looked', async () => {
  const body = '(key: string) { store.delete(key); listeners.notify(key); }';
  const { add, call, write, root } = await openLore({ 'a.ts': `function evict${body}` });
  await add('note', { symbols: ['evict'] });
  rmSync(join(root, 'a.ts'));
  await write({ 'b.ts': `function drop${body}` });
  expect((await call('get_symbol', { symbol: 'drop' })).lore).toMatchObject([
    { symbol: 'b.ts#drop', state: 'current' },
  ]);
});

it('shows lore in the text of an impact and a diff', async () => {
  const root = repository(FILES);
  const { call, text } = await startServer([root, '--toolsets', 'all']);
  for (const symbol of ['run', 'size', 'evict'])
    await call('create_lore', { content: `Mind ${symbol}`, type: 'risk', symbols: [symbol] });
  const impact = await text('get_impact', { symbol: 'evict' });
  expect(impact).toMatch(/anchor current\): Mind run/);
  expect(impact).not.toContain('Mind size');
  writeFiles(root, { 'cache.ts': 'export class Cache {\n  evict() { return 2; }\n}\n' });
  const diff = await text('diff_symbols');
  expect(diff).toMatch(/anchor changed\): Mind evict/);
  expect(diff).toMatch(/anchor missing\): Mind size/);
  expect(diff).not.toContain('Mind run');
  for (const tool of ['get_context', 'get_symbol'])
    expect(await text(tool, { symbol: 'evict' })).toMatch(/anchor changed\): Mind evict/);
});

it("shows the lore in a checkout's files with no database, and names a file that it cannot read", async () => {
  const note = { content: 'Committed', anchors: [{ symbol: 'app.ts#run', text: 'function run() {}' }] };
  const env = isolatedEnv();
  const root = fixture({ ...FILES, '.lore/note.json': JSON.stringify(note), '.lore/bad.json': '{"content": ' });
  const { text } = await startServer([root], { env });
  expect(await text('get_context', { symbol: 'run' })).toMatch(/Cannot read \.lore\/bad\.json[^]*Committed/);
  expect(existsSync(env.LOREGREP_DATA_DIR)).toBe(false);
});

it('creates no database to read code, and says so when a damaged one keeps lore out', async () => {
  const env = isolatedEnv();
  const { call, text } = await startServer([fixture(FILES)], { env });
  expect(await text('get_context', { symbol: 'evict' })).toContain('return 1');
  expect(existsSync(env.LOREGREP_DATA_DIR)).toBe(false);
  const path = join(env.LOREGREP_DATA_DIR, 'lore.db');
  mkdirSync(env.LOREGREP_DATA_DIR);
  writeFileSync(path, 'not a database'.repeat(100));
  for (const tool of ['get_context', 'get_symbol', 'get_impact'])
    expect(await text(tool, { symbol: 'run' })).toMatch(/Some lore is left out.*is damaged[^]*run/);
  await expect(call('create_lore', { content: 'x', type: 'other' })).rejects.toThrow(/lore\.db is damaged/);
  expect(readFileSync(path, 'utf8')).toBe('not a database'.repeat(100));
  rmSync(path);
  expect((await call('create_lore', { content: 'x', type: 'other' })).status).toBe('success');
});
