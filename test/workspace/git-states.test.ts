import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { fixture, scratchFolder, writeFiles } from '../support/fixture.js';
import { commitAll, git } from '../support/git.js';
import { startServer } from '../support/server.js';
import { def } from './support.js';

const serve = (root, env = {}) => startServer([root, '--toolsets', 'all', '--format', 'json'], { env });
const changesIn = ({ changes }) => changes.map(({ change, symbol }) => `${change} ${symbol}`);

function repository(...commits) {
  const root = fixture({});
  for (const files of commits) {
    writeFiles(root, files);
    commitAll(root);
  }
  return root;
}

function clone(origin, ...options) {
  const root = join(scratchFolder(), 'clone');
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  git(origin, 'clone', '--quiet', ...options, pathToFileURL(origin).href, root);
  return root;
}

const submodule = (root, ...args) => git(root, 'submodule', ...args);

describe('a sparse checkout', () => {
  const FILES = { 'src/a.py': def('a'), 'src/b.py': def('b'), 'far/c.py': def('c') };

  it.each([[['src']], [['--sparse-index', 'src']], [['--no-cone', '/src/']]])(
    'has removed only what was deleted: %j',
    async (options) => {
      const root = repository(FILES);
      git(root, 'sparse-checkout', 'set', ...options);
      rmSync(join(root, 'src/b.py'));
      const diff = await (await serve(root)).call('diff_symbols');
      expect([changesIn(diff), diff.warnings]).toEqual([['removed src/b.py#b'], undefined]);
    },
  );

  it('does not take a hidden move for a removal, and says that hidden files changed', async () => {
    const root = repository(FILES);
    git(root, 'mv', 'far', 'farther');
    git(root, 'rm', 'src/b.py');
    commitAll(root);
    git(root, 'sparse-checkout', 'set', 'src');
    const diff = await (await serve(root)).call('diff_symbols', { from: 'HEAD~1' });
    expect(changesIn(diff)).toEqual(['removed src/b.py#b']);
    expect(diff.warnings).toEqual([expect.stringContaining('sparse')]);
  });
});

describe('a nested repository', () => {
  it('is compared with its own last commit', async () => {
    const root = repository({ 'a.py': def('a') });
    writeFiles(root, { 'inner/b.py': def('b') });
    commitAll(join(root, 'inner'));
    const { call } = await serve(root);
    expect(changesIn(await call('diff_symbols'))).toEqual([]);
    writeFiles(root, { 'inner/c.py': def('c') });
    expect(changesIn(await call('diff_symbols'))).toEqual(['added inner/c.py#c']);
  });

  it('is named, and no change, while it has no commit', async () => {
    const root = repository({ 'a.py': def('a') });
    writeFiles(root, { 'inner/b.py': 'from a import a\na()\n', 'a.py': 'def a(x):\n    pass\n' });
    git(join(root, 'inner'), 'init', '--quiet');
    const diff = await (await serve(root)).call('diff_symbols');
    expect(changesIn(diff)).toEqual(['signature a.py#a']);
    expect(diff.broken_callers).toMatchObject([{ file_path: 'inner/b.py' }]);
    expect(diff.warnings).toEqual([expect.stringMatching(/inner.*no commit/)]);
  });

  it('is compared by the commits that it is pinned to, as far as a submodule has them', async () => {
    const library = repository({ 'b.py': def('b') });
    const root = repository({ 'a.py': def('a') });
    submodule(root, 'add', pathToFileURL(library).href, 'lib');
    commitAll(root);
    writeFiles(library, { 'c.py': def('c') });
    commitAll(library);
    submodule(root, 'update', '--remote');
    commitAll(root);
    const whole = await serve(root);
    expect(changesIn(await whole.call('diff_symbols', { from: 'HEAD~1' }))).toEqual(['added lib/c.py#c']);
    expect(changesIn(await whole.call('diff_symbols', { from: 'HEAD~2', to: 'HEAD~1' }))).toEqual(['added lib/b.py#b']);

    const copy = clone(root);
    const { call } = await serve(copy);
    expect(changesIn(await call('diff_symbols', { from: 'HEAD~1' }))).toEqual([]);
    submodule(copy, 'update', '--init', '--depth', '1');
    const diff = await call('diff_symbols', { from: 'HEAD~1' });
    expect([changesIn(diff), diff.warnings]).toEqual([[], [expect.stringMatching(/lib.*shallow/)]]);
  });
});

describe('when git cannot answer', () => {
  const HISTORY = [{ 'a.py': def('old'), 'logo.png': 'old' }, { 'a.py': def('a') }, { 'logo.png': 'new' }];

  it('says that the clone is shallow', async () => {
    const { call } = await serve(clone(repository(...HISTORY), '--depth', '1'));
    await expect(call('diff_symbols', { from: 'HEAD~1' })).rejects.toThrow('shallow');
  });

  it('compares what a partial clone has, and fetches nothing for the rest', async () => {
    const root = clone(repository(...HISTORY), '--filter=blob:none');
    const packs = readdirSync(join(root, '.git/objects/pack'));
    const { call } = await serve(root);
    expect(changesIn(await call('diff_symbols', { from: 'HEAD~1' }))).toEqual([]);
    await expect(call('get_impact', { since: 'HEAD~2' })).rejects.toThrow('partial clone');
    expect(readdirSync(join(root, '.git/objects/pack'))).toEqual(packs);
  });

  it.each([
    [{ GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_NOSYSTEM: '1', HOME: '' }, 'ownership'],
    [{ PATH: 'nowhere' }, 'git is not installed'],
  ])('gives the cause, and no diff from the start: %j', async (env, cause) => {
    const root = repository({ 'src/a.py': def('a') });
    const { call } = await serve(join(root, 'src'), env);
    await expect(call('diff_symbols')).rejects.toThrow(cause);
    expect((await call('get_status', { wait: true })).warnings).toEqual([expect.stringContaining(cause)]);
    expect((await call('find_callers', { function_name: 'a' })).warnings).toEqual([expect.stringContaining(cause)]);
  });

  it("does not compare a folder of worktrees with their bare repository's files", async () => {
    const root = fixture({ '.git': 'gitdir: ./.bare\n' });
    git(repository({ 'a.py': def('a') }), 'clone', '--quiet', '--bare', '.', join(root, '.bare'));
    git(root, 'worktree', 'add', '--quiet', 'topic');
    expect(await (await serve(root)).call('diff_symbols')).toMatchObject({ from: 'start', changes: [] });
  });

  it('does not call all of an ignored root new', async () => {
    const root = repository({ '.gitignore': 'scratch/\n', 'scratch/a.py': def('a') });
    const { call } = await serve(join(root, 'scratch'));
    expect(await call('diff_symbols')).toMatchObject({ from: 'start', changes: [] });
    await expect(call('diff_symbols', { from: 'HEAD' })).rejects.toThrow('git ignores');
  });
});

it('does not call a deleted file removed if it would not have been read', async () => {
  const files = { 'made/b.py': def('b'), 'c.min.js': 'function c() {}' };
  const root = repository({ '.loregrepignore': 'made/\n', 'a.py': def('a'), ...files });
  for (const path of Object.keys(files)) rmSync(join(root, path));
  expect(changesIn(await (await serve(root)).call('diff_symbols'))).toEqual([]);
});

it("runs no program that the checkout's configuration names", async () => {
  const files = { '.gitattributes': '* filter=mine diff=mine\n', 'src/a.py': def('a'), 'b.py': 'a()\n' };
  const origin = repository({ ...files, 'far/.gitignore': 'x\n', 'far/c.py': def('c') }, { 'src/a.py': def('a', '1') });
  const root = clone(origin, '--filter=blob:none', '--sparse');
  git(root, 'sparse-checkout', 'set', 'src');
  const marks = join(root, '..', 'marks');
  mkdirSync(marks);
  const settings =
    'core.fsmonitor core.pager remote.origin.uploadpack diff.external diff.mine.textconv filter.mine.clean filter.mine.smudge';
  for (const name of settings.split(' '))
    git(root, 'config', name, `touch "${marks.replaceAll('\\', '/')}/${name}"; false`);
  writeFiles(root, { 'src/a.py': def('a', '2') });
  const { call } = await serve(join(root, 'src'));
  expect(changesIn(await call('diff_symbols'))).toEqual(['body a.py#a']);
  expect((await call('find_callers', { function_name: 'a' })).files_outside_root).toBe(1);
  await expect(call('diff_symbols', { from: 'HEAD~1' })).rejects.toThrow('partial clone');
  expect([readdirSync(marks), existsSync(join(root, 'far'))]).toEqual([[], false]);
});
