import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture, isolatedEnv } from '../support/fixture.js';
import { runCli } from '../support/server.js';

function terminal(files = {}) {
  const [cwd, env] = [fixture(files), isolatedEnv()];
  const run = (...args: string[]) => runCli(['lore', ...args], { cwd, env });
  return { cwd, run, json: async (...args: string[]) => JSON.parse((await run(...args, '--format', 'json')).stdout) };
}

it('adds, lists, searches, exports, imports and syncs', async () => {
  const files = { 'a.py': 'def evict(): pass\n' };
  const { cwd, run, json } = terminal(files);
  const added = await run(
    'add',
    'Use Redis, always',
    '--type',
    'decree',
    '--sigils',
    'redis,cache',
    '--symbols',
    'evict',
  );
  expect(added).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('anchor: a.py#evict (current)') });
  const { lores } = await json('search', 'red?s');
  expect(lores).toMatchObject([{ content: 'Use Redis, always', sigils: ['redis', 'cache'], realm: 'workspace' }]);
  expect((await json('realms')).realms).toMatchObject([{ path: cwd, lore_count: 1 }]);
  expect((await run('export', '--format', 'markdown')).stdout).toContain('## decree');
  await run('export', '--format', 'json', '--output', 'backup.json');
  expect(JSON.parse(readFileSync(join(cwd, 'backup.json'), 'utf8'))).toMatchObject({ version: '1.0' });
  expect(await json('sync')).toMatchObject({ files_written: 1 });
  const other = terminal(files);
  expect(await other.json('import', join(cwd, 'backup.json'))).toMatchObject({ created: 1 });
  expect((await other.json('list')).lores).toEqual(lores);
});

it('says when an export leaves out other realms', async () => {
  const { run, json } = terminal();
  await run('add', 'Elsewhere', '--realm_path', fixture({}));
  expect(await run('export')).toMatchObject({ code: 0, stderr: expect.stringContaining('1 other realm; --all') });
  const { id } = (await json('realms')).realms.find(({ lore_count }) => lore_count);
  expect((await run('export', '--realm', id)).stdout).toContain('Elsewhere');
  expect(await run('export', '--all')).toMatchObject({ stderr: '', stdout: expect.stringContaining('Elsewhere') });
});

it('gives a script as many lores as it asks for', async () => {
  const lores = Array.from({ length: 300 }, (_, i) => ({ content: `${i} ${'word '.repeat(40)}` }));
  const { run, json } = terminal({ 'bulk.json': JSON.stringify({ lores }) });
  await run('import', 'bulk.json');
  expect(await json('list', '--limit', '1000')).toMatchObject({ count: 300, total: 300 });
});

it.each([
  [['frobnicate'], 2, 'unknown command'],
  [['add'], 3, 'content is required'],
  [['add', 'x', '--confidence', 'high'], 3, 'confidence'],
  [['export', '--format', 'xml'], 3, 'markdown'],
  [['export', '--output', 'no/folder/x.json'], 1, 'Cannot write'],
  [['export', '--output', 'a.py'], 1, 'it is a source file'],
  [['import', 'absent.json'], 1, 'Cannot import absent.json'],
])('ends %j with code %i', async (args, code, message) =>
  expect(await terminal({ 'a.py': 'pass' }).run(...args)).toMatchObject({
    code,
    stderr: expect.stringContaining(message),
  }),
);
