import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, it } from 'vitest';
import { fixture, writeFiles } from '../support/fixture.js';
import { commitAll, git } from '../support/git.js';
import { startServer } from '../support/server.js';

const def = (name) => `def ${name}(): pass\n`;
const search = ({ call }, args = {}) => call('search_functions', { pattern: '*', ...args });
const symbolsIn = ({ results }) => results.map(({ symbol }) => symbol);

describe("a client's roots", () => {
  function serveClient(list) {
    const client = new Client({ name: 'test', version: '1' }, { capabilities: { roots: {} } });
    client.setRequestHandler(ListRootsRequestSchema, async () => ({ roots: (await list()).map((uri) => ({ uri })) }));
    return startServer([], { client, cwd: fixture({ 'a.py': def('elsewhere') }) });
  }

  it('may be bare paths, or URIs that are not escaped', async () => {
    const base = fixture({ 'one/a.py': def('one'), 'C# 100%/a.py': def('two') });
    const server = await serveClient(() => [join(base, 'one'), `${pathToFileURL(base).href}/C# 100%`]);
    expect(symbolsIn(await search(server)).sort()).toEqual(['C# 100%/a.py#two', 'one/a.py#one']);
  });

  it('are served as far as they can be, and the others named', async () => {
    const root = fixture({ 'a.py': def('served') });
    const unusable = [join(root, 'gone'), 'vscode-vfs://github/acme/shop', '.'];
    const answer = await search(await serveClient(() => [...unusable, root]));
    expect(symbolsIn(answer)).toEqual(['a.py#served']);
    expect(answer.warnings).toEqual(unusable.map((given) => expect.stringContaining(`"${given}"`)));
  });

  it('do not give way to the working directory when none can be used', async () => {
    await expect(search(await serveClient(() => ['untitled://one']))).rejects.toThrow(/untitled.*LOREGREP_ROOT/);
  });

  it('are asked for again after a failure', async () => {
    let list = () => Promise.reject(new Error('still starting'));
    const server = await serveClient(() => list());
    await expect(search(server)).rejects.toThrow('still starting');
    list = () => [fixture({ 'a.py': def('served') })];
    expect(symbolsIn(await search(server))).toEqual(['a.py#served']);
  });

  it('are served when they come late, and nothing is until then', async () => {
    let answer;
    const server = await serveClient(() => new Promise((resolve) => (answer = resolve)));
    await expect(search(server)).rejects.toThrow('has not listed its roots');
    answer([fixture({ 'a.py': def('late') })]);
    await expect.poll(async () => symbolsIn(await search(server)), { timeout: 30_000 }).toEqual(['a.py#late']);
  });
});

describe('a linked worktree', () => {
  function withWorktree(place) {
    const top = fixture({ 'src/a.py': def('on_main'), 'other/b.py': def('other') });
    commitAll(top);
    const worktree = join(top, place);
    git(top, 'worktree', 'add', '--quiet', '-b', 'topic', worktree);
    writeFiles(worktree, { 'src/a.py': def('on_topic') });
    return { top, worktree };
  }

  it.each(['../topic', '.claude/worktrees/topic'])('at %s answers the calls whose path is in it', async (place) => {
    const { top, worktree } = withWorktree(place);
    const server = await startServer([top]);
    for (const path of [join(worktree, 'src'), `${place}/src`]) {
      const answer = await search(server, { path });
      expect([answer.checkout, symbolsIn(answer)]).toEqual([worktree, ['src/a.py#on_topic']]);
    }
    const answer = await search(server, { path: 'src' });
    expect([answer.checkout, symbolsIn(answer)]).toEqual([top, ['src/a.py#on_main']]);
    writeFiles(worktree, { 'src/a.py': def('edited') });
    const impact = await server.text('get_impact', { since: 'HEAD', file_path: join(worktree, 'src/a.py') });
    expect(impact).toContain(`Checkout: ${worktree}`);
    expect(impact).toContain('edited');
  });

  it('is served only in the same part as the root', async () => {
    const { top, worktree } = withWorktree('../topic');
    const server = await startServer([join(top, 'src')]);
    expect(symbolsIn(await search(server, { path: join(worktree, 'src/a.py') }))).toEqual(['a.py#on_topic']);
    await expect(search(server, { path: join(worktree, 'other') })).rejects.toThrow('outside');
  });

  it('is outside, and no checkout is named, once it is no longer linked', async () => {
    const { top, worktree } = withWorktree('../topic');
    const server = await startServer([top]);
    expect((await search(server)).checkout).toBe(top);
    git(top, 'worktree', 'remove', '--force', worktree);
    writeFiles(worktree, { 'a.py': def('stranger') });
    await expect(search(server, { path: worktree })).rejects.toThrow('outside');
    expect(await search(server)).not.toHaveProperty('checkout');
  });
});
