import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { describe, expect, it } from 'vitest';
import { writeMap } from '../map/support.js';
import { isolatedEnv } from '../support/fixture.js';
import { openLibrary } from '../support/library.js';
import { runCli, serveFiles, startServer } from '../support/server.js';

const APP = { 'app.py': 'API_TOKEN = None\n' };
const literal = (call, query) => call('search_code', { query, mode: 'literal' });
const pathsOf = (entries) => entries.map(({ file_path }) => file_path);

describe('text files', () => {
  it('are searched with the source, and counted by file', async () => {
    const { call } = await openLibrary({
      ...APP,
      'deploy/app.yaml': 'env: API_TOKEN\nalso: API_TOKEN\n',
      '.github/workflows/ci.yml': 'API_TOKEN',
      'notes.ini': Buffer.from('\ufeffa\r\nAPI_TOKEN', 'utf16le'),
    });
    const { results, files } = await literal(call, 'API_TOKEN');
    expect(files[0]).toEqual({ file_path: 'deploy/app.yaml', count: 2 });
    expect(pathsOf(files).sort()).toEqual(['.github/workflows/ci.yml', 'app.py', 'deploy/app.yaml', 'notes.ini']);
    expect(results).toContainEqual(
      expect.objectContaining({ symbol: 'notes.ini', line_number: 2, snippet: 'API_TOKEN' }),
    );
    expect((await call('search_code', { query: '^also: \\w+$', mode: 'regex' })).total).toBe(1);
  });

  it('leave out what is ignored, binary, minified or oversized', async () => {
    const { call } = await openLibrary({
      ...APP,
      '.gitignore': 'local.yaml\n',
      'local.yaml': 'API_TOKEN',
      'data.bin': '\0API_TOKEN',
      'site.min.css': 'API_TOKEN;'.repeat(2000),
      'dump.sql': 'API_TOKEN\n'.repeat(300_000),
    });
    const { results, not_searched } = await literal(call, 'API_TOKEN');
    expect([pathsOf(results), not_searched]).toEqual([['app.py'], 3]);
    expect((await call('find_references', { symbol: 'API_TOKEN' })).mentions).toEqual([]);
  });

  it('are as fresh as source', async () => {
    const { call, write, root } = await serveFiles({ ...APP, 'a.html': 'nothing' });
    const mentioning = async () => pathsOf((await call('find_references', { symbol: 'API_TOKEN' })).mentions);
    expect([await mentioning(), await literal(call, 'API_TOKEN').then(({ total }) => total)]).toEqual([[], 1]);
    write({ 'a.html': 'API_TOKEN', 'new/b.sql': 'API_TOKEN' });
    expect(await mentioning()).toEqual(['a.html', 'new/b.sql']);
    renameSync(join(root, 'new'), join(root, 'old'));
    rmSync(join(root, 'a.html'));
    expect(await mentioning()).toEqual(['old/b.sql']);
    write({ '.gitignore': 'old\n' });
    expect(await mentioning()).toEqual([]);
  });

  it('in Markdown are ranked by section', async () => {
    const { call } = await openLibrary({
      ...APP,
      'guide.md':
        '# Guide\nHello.\n\n## Releasing\nFirst tag it.\nThen rotate the signing certificate.\n```\n# rotate\n```\n',
    });
    expect((await call('search_code', { query: 'rotating certificates' })).results).toMatchObject([
      { file_path: 'guide.md', line_number: 6, doc: '## Releasing' },
    ]);
  });
});

describe('secrets', () => {
  const SECRETS = {
    '.env': 'API_TOKEN=hunter2',
    '.env.production': 'API_TOKEN=hunter2',
    '.env.ts': 'export const API_TOKEN = "hunter2";',
    '.npmrc': 'API_TOKEN=hunter2',
    'deploy.yaml': `API_TOKEN: hunter2\n-----BEGIN RSA PRIVATE KEY-----\n${'A'.repeat(64)}`,
  };
  const FILES = { ...APP, ...SECRETS, '.env.example': 'API_TOKEN=', '.gitignore': 'mine.py', 'mine.py': 'hunter2 = 1' };

  it('show only as mentions without a snippet', async () => {
    const { call } = await openLibrary(FILES);
    const { mentions } = await call('find_references', { symbol: 'API_TOKEN' });
    expect(pathsOf(mentions.filter(({ snippet }) => snippet))).toEqual(['.env.example']);
    expect(pathsOf(mentions.filter(({ snippet }) => !snippet)).sort()).toEqual(Object.keys(SECRETS));
    for (const mode of ['literal', 'regex', 'ranked'])
      expect((await call('search_code', { query: 'hunter2', mode })).total).toBe(0);
    for (const file_path of Object.keys(SECRETS)) await expect(call('get_source', { file_path })).rejects.toThrow();
  });

  it('stay out of snapshots, the map and the cache, as ignored files do', async () => {
    const { root, loregrep } = await openLibrary({ ...FILES, 'kept.py': 'marker_word = 1' });
    const env = isolatedEnv();
    const { id } = JSON.parse((await runCli(['snapshot', 'create', '--format', 'json'], { cwd: root, env })).stdout);
    const { call } = await startServer([root, '--toolsets', 'all', '--format', 'json'], { env });
    const inSnapshot = await call('search_code', { query: '.', mode: 'regex', snapshot: id });
    expect(pathsOf(inSnapshot.files)).toEqual(['app.py', 'kept.py']);
    await loregrep.close();
    const cache = glob
      .sync('**', { cwd: process.env.LOREGREP_CACHE_DIR, absolute: true })
      .map((path) => readFileSync(path, 'latin1'));
    for (const stored of [cache.join(), JSON.stringify((await writeMap([root])).data)]) {
      expect(stored).toMatch(/marker_word|kept\.py/);
      expect(stored).not.toMatch(/hunter2|\.env\.ts/);
    }
  });
});
