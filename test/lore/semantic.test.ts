import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../../src/base/assets.js';
import { fixture, isolatedEnv, scratchFolder } from '../support/fixture.js';
import { openLore } from './support.js';

describe('the bundled model', () => {
  it('finds lore by meaning at the default thresholds, and follows edits', async () => {
    const { add, found, call } = await openLore();
    const texts = [
      'Passwords are hashed before they are saved',
      'Invoices are printed on Fridays',
      'The logo must be green',
    ];
    const [first] = [await add(texts[0]), await add(texts[1]), await add(texts[2]), await add('缓存会话三十分钟')];
    const query = 'how are user credentials encrypted';
    expect(await found('search_lores', { query })).toEqual([]);
    expect(await found('semantic_search_lores', { query })).toEqual([texts[0]]);
    expect((await found('search_lores', { query, mode: 'hybrid' }))[0]).toBe(texts[0]);
    expect(await call('semantic_search_lores', { query, threshold: 0.99 })).toMatchObject({
      total: 0,
      notice: expect.stringMatching(/best score is 0\.[78]/),
    });
    await add('We store only a salted hash of each password');
    expect(await found('find_similar_lores', { lore_id: first.id })).toEqual([
      'We store only a salted hash of each password',
    ]);
    await call('update_lore', { lore_id: first.id, content: 'Lunch is at noon' });
    expect(await found('semantic_search_lores', { query: 'when do we eat lunch' })).toEqual(['Lunch is at noon']);
    expect(await call('semantic_search_lores', { query: '会话多久' })).toMatchObject({
      mode: 'lexical',
      notice: expect.stringContaining('cannot read'),
      lores: [{ content: '缓存会话三十分钟' }],
    });
  });

  it('is not needed: without it, search is lexical and says so', () => {
    const copy = scratchFolder();
    for (const name of ['bin', 'dist', 'package.json'])
      cpSync(join(PACKAGE_ROOT, name), join(copy, name), { recursive: true });
    mkdirSync(join(copy, 'node_modules'));
    for (const name of readdirSync(join(PACKAGE_ROOT, 'node_modules')).filter(
      (each) => !/^(\.|@energetic-ai)/.test(each),
    ))
      symlinkSync(join(PACKAGE_ROOT, 'node_modules', name), join(copy, 'node_modules', name), 'junction');
    const options = {
      cwd: fixture({}),
      env: { ...process.env, ...isolatedEnv(), NODE_PATH: '' },
      encoding: 'utf8',
    } as const;
    const run = (...args) => spawnSync(process.execPath, [join(copy, 'bin/loregrep.js'), 'lore', ...args], options);
    run('add', 'Sessions are cached by the sessionStore');
    expect(run('search', 'caching in a store', '--mode', 'semantic').stdout).toMatch(
      /not installed.*lexical[^]*Sessions/,
    );
    expect(run('embed')).toMatchObject({ status: 1, stderr: expect.stringContaining('not installed') });
  });
});
