import { chmodSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { fixture, isolatedEnv, scratchFolder, writeFiles } from '../support/fixture.js';
import { git } from '../support/git.js';
import { runCli, startServer } from '../support/server.js';
import { cloneOf, commitAll, repository, textUnder, user } from './support.js';

const SECRET = 'export function sign() { return "hunter2"; }\n';

describe('.lore/', () => {
  it.each(['.gitignore', '.git/info/exclude', '.loregrepignore'])('gets no code that %s leaves out', async (rules) => {
    const ann = user(repository({}));
    writeFiles(ann.root, { 'keys.ts': SECRET });
    const id = await ann.add('Careful', { symbols: ['sign'] });
    writeFiles(ann.root, { [rules]: 'keys.ts' });
    await ann.sync();
    expect(ann.shared()).toContain('Careful');
    expect(ann.shared()).not.toContain('hunter2');
    writeFiles(ann.root, { [rules]: '' });
    expect((await ann.get(id)).anchors).toEqual([{ symbol: 'keys.ts#sign', state: 'current' }]);
  });

  it("gets no submodule's code, and a teammate's anchor says that it is not known", async () => {
    const ann = user(repository({}));
    ann.git('submodule', 'add', repository({ 'keys.ts': SECRET }), 'private');
    const id = await ann.add('Careful', { symbols: ['sign'] });
    await ann.publish();
    expect(ann.shared()).not.toContain('hunter2');
    expect((await ann.get(id)).anchors).toMatchObject([{ state: 'current' }]);
    expect((await user(cloneOf(ann.root)).get(id)).anchors).toMatchObject([{ state: 'unknown' }]);
  });

  it('gets the code of a file that is gone only if that was committed', async () => {
    const ann = user(repository({ 'old.ts': 'export function old() { return "committed"; }' }));
    writeFiles(ann.root, { 'keys.ts': SECRET });
    await ann.add('Careful', { symbols: ['sign', 'old'] });
    for (const name of ['keys.ts', 'old.ts']) rmSync(join(ann.root, name));
    commitAll(ann.root);
    await ann.sync();
    expect(ann.shared()).toContain('committed');
    expect(ann.shared()).not.toContain('hunter2');
  });

  it('gets no text of a text file', async () => {
    const ann = user(repository({ 'settings.ini': 'password = hunter2' }));
    await ann.add('Careful', { symbols: ['settings.ini'] });
    await ann.sync();
    expect(ann.shared()).toMatch(/settings\.ini[^]*sha256:/);
    expect(ann.shared()).not.toContain('hunter2');
  });
});

it('leaves no byte of a deleted lore in the data folder, while another server has it open', async () => {
  const ann = user(repository({ 'keys.ts': SECRET }));
  const other = await startServer([ann.root], { env: { LOREGREP_DATA_DIR: ann.dataDir } });
  const id = await ann.add('hunter2 '.repeat(2000), { symbols: ['sign'], sigils: ['hunter2'] });
  await ann.sync();
  for (let i = 0; i < 40; i++) await ann.add(`note ${i} `.repeat(30));
  await ann.edit(id, { content: 'still hunter2' });
  await other.call('search_lores', { query: 'still' });
  expect(await ann.remove(id)).not.toHaveProperty('notice');
  expect((await other.call('search_lores', { query: '' })).total).toBe(40);
  expect(textUnder(ann.dataDir)).not.toContain('hunter2');
});

it.skipIf(process.platform === 'win32')('closes a data folder that others could read', async () => {
  const dataDir = join(scratchFolder(), 'data');
  mkdirSync(dataDir);
  chmodSync(dataDir, 0o755);
  await user(fixture({}), dataDir).add('Private');
  for (const name of ['', 'lore.db', 'lore.db-wal']) expect(statSync(join(dataDir, name)).mode & 0o077).toBe(0);
});

it('sends no control character of a lore to a terminal', async () => {
  const codes = 'a\u001b[2Jb\u009b2Jc\rd\u007f';
  const anchors = [
    { symbol: 'a.ts#pay', text: 'x' },
    { symbol: codes, text: 'x' },
  ];
  const note = { id: `id${codes}!`, content: codes, why: codes, sigils: [codes], anchors };
  const cwd = fixture({ 'a.ts': 'export function pay() {}', '.lore/note.json': JSON.stringify(note) });
  const env = isolatedEnv();
  const commands = [
    ...['lore list', 'lore list --format json', 'lore export', 'lore export --format markdown'],
    ...['call get_context --symbol pay', 'call get_symbol --symbol pay', 'call get_realm_stats'],
  ];
  const { text } = await startServer([cwd, '--format', 'text'], { env });
  const outputs = [await text('search_lores', { query: '' }), await text('get_context', { symbol: 'pay' })];
  for (const command of commands) outputs.push((await runCli(command.split(' '), { cwd, env })).stdout);
  for (const output of outputs) {
    expect(output).toContain('2Jb');
    expect(output).not.toMatch(/[^\P{Cc}\n\t]/u);
  }
  expect(JSON.parse(outputs[4]).lores[0].content).toBe(codes);
});

it('puts only the lore of a folder on its map', async () => {
  const root = fixture({ 'open/a.ts': 'export function shown() {}', 'closed/b.ts': SECRET });
  git(root, 'init');
  const ann = user(root);
  await ann.add('For all', { symbols: ['shown', 'sign'] });
  await ann.add('On the folder', { symbols: ['open/'] });
  for (const symbols of [['sign'], ['.'], []]) await ann.add('Confidential', { symbols });
  const output = join(scratchFolder(), 'map.html');
  await runCli(['map', join(root, 'open'), '--output', output], { env: { LOREGREP_DATA_DIR: ann.dataDir } });
  const data = gunzipSync(Buffer.from(/gzip">([^<]*)/.exec(readFileSync(output, 'utf8'))[1], 'base64')).toString();
  expect(JSON.parse(data).lore).toMatchObject([
    { content: 'On the folder', anchors: [{ symbol: './' }] },
    { content: 'For all', anchors: [{ symbol: 'a.ts#shown' }] },
  ]);
  expect(data).not.toMatch(/Confidential|closed/);
});
