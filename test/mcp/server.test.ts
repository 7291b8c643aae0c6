import { renameSync, rmSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, it } from 'vitest';
import { fixture, isolatedEnv, writeFiles } from '../support/fixture.js';
import { serveFiles, startServer } from '../support/server.js';

const FILES = { 'lib.py': 'class Pen: pass\ndef draw(): pass\n', 'app.py': 'from lib import draw\ndraw()\n' };
const manyFiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`m${n}.py`, `def f${n}(): pass\n`]));
const namesIn = async ({ call }) =>
  (await call('search_functions', { pattern: '*' })).results.map(({ symbol }) => symbol);

const CALLS = [
  ['search_functions', { pattern: 'draw' }, 'lib.py#draw'],
  ['search_structs', { pattern: 'pen' }, 'lib.py#Pen'],
  ['analyze_file', { file_path: 'app.py', include_content: true }, 'draw()'],
  ['get_dependencies', { file_path: 'lib.py' }, 'app.py'],
  ['find_callers', { function_name: 'draw' }, 'resolved'],
  ['get_repository_tree', {}, 'def draw'],
  ['get_status', { wait: true }, 'ready'],
];

it.each(['json', 'text'])('answers each core tool in one block of %s', async (format) => {
  const { client } = await serveFiles(FILES, [
    '--toolsets',
    'core',
    ...(format === 'text' ? ['--format', 'text'] : []),
  ]);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(CALLS.map(([name]) => name));
  expect(client.getInstructions()).toContain('find_callers');
  for (const [name, args, expected] of CALLS) {
    const result = await client.callTool({ name, arguments: args });
    expect(result).toEqual({ content: [{ type: 'text', text: expect.stringContaining(expected) }] });
    expect(result.content[0].text.startsWith('{"status":"success"')).toBe(format === 'json');
  }
});

it('names the cause for an unknown tool and for one that is off', async () => {
  const { text } = await serveFiles(FILES, ['--toolsets', 'review']);
  await expect(text('find_callers')).rejects.toThrow('core toolset');
  await expect(text('fly')).rejects.toThrow('Unknown tool');
});

it.each([[[]], [['--no-watch']]])('follows edits, renames, ignore rules and deletions at once %j', async (args) => {
  const server = await serveFiles(FILES, args);
  const callers = async () =>
    (await server.call('find_callers', { function_name: 'lib.py#draw' })).callers.map(({ file_path }) => file_path);
  expect(await callers()).toEqual(['app.py']);
  server.write({ 'lib.py': 'class Pen: pass\ndef drew(): pass\n' });
  expect(await namesIn(server)).toEqual(['lib.py#drew']);
  server.write(FILES);
  renameSync(join(server.root, 'app.py'), join(server.root, 'main.py'));
  expect(await callers()).toEqual(['main.py']);
  server.write({ '.gitignore': 'main.py\n' });
  expect(await callers()).toEqual([]);
  rmSync(join(server.root, 'lib.py'));
  expect(await namesIn(server)).toEqual([]);
});

it('reports rising progress while a call waits for the scan', async () => {
  const body = 'def f(a):\n    return g(a, [b for b in a])\n'.repeat(300);
  const { client } = await serveFiles(
    Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`m${n}.py`, `# ${n}\n${body}`])),
  );
  const seen = [];
  await client.callTool({ name: 'get_status', arguments: { wait: true } }, undefined, {
    onprogress: ({ progress }) => seen.push(progress),
  });
  expect(seen.length).toBeGreaterThan(0);
  expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
});

it('answers 200 calls at once while some are cancelled', async () => {
  const { client, call } = await serveFiles(manyFiles(200));
  const calls = Array.from({ length: 200 }, (_, n) => {
    const controller = new AbortController();
    const result = client.callTool({ name: 'search_functions', arguments: { pattern: `^f${n}$` } }, undefined, {
      signal: controller.signal,
    });
    if (n % 4 === 0) controller.abort();
    return result.then(
      ({ content }) => JSON.parse(content[0].text).results[0].name,
      () => 'cancelled',
    );
  });
  expect(await Promise.all(calls)).toEqual(calls.map((_, n) => (n % 4 ? `f${n}` : 'cancelled')));
  expect((await call('get_status', { wait: true })).files).toBe(200);
});

it('runs four servers on one repository and one cache', async () => {
  const [root, env] = [fixture(manyFiles(100)), isolatedEnv()];
  const servers = await Promise.all([1, 2, 3, 4].map(() => startServer([root], { env })));
  const totals = () =>
    Promise.all(servers.map(async ({ call }) => (await call('search_functions', { pattern: 'f' })).total));
  expect(await totals()).toEqual([100, 100, 100, 100]);
  writeFiles(root, { 'new.py': 'def fresh(): pass\n' });
  expect(await totals()).toEqual([101, 101, 101, 101]);
});

describe('the root', () => {
  const project = (name) => fixture({ 'a.py': `def ${name}(): pass\n` });
  function clientWith(roots) {
    const client = new Client({ name: 'test', version: '1' }, { capabilities: { roots: { listChanged: true } } });
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: roots.map((root) => ({ uri: pathToFileURL(root).href })),
    }));
    return client;
  }

  it.each(['argument', 'variable', 'claude', 'client', 'cwd'].map((name, rank) => ({ name, rank })))(
    'comes from the $name when nothing stronger gives it',
    async ({ name, rank }) => {
      const server = await startServer(rank < 1 ? [project('argument')] : [], {
        env: {
          LOREGREP_ROOT: rank < 2 ? project('variable') : '',
          CLAUDE_PROJECT_DIR: rank < 3 ? project('claude') : '',
        },
        client: clientWith(rank < 4 ? [project('client')] : []),
        cwd: project('cwd'),
      });
      expect(await namesIn(server)).toEqual([`a.py#${name}`]);
    },
  );

  it("follows a change of the client's roots", async () => {
    const base = fixture({ 'one/a.py': 'def first(): pass\n', 'two/a.py': 'def second(): pass\n' });
    const roots = [join(base, 'one')];
    const server = await startServer([], { client: clientWith(roots) });
    expect(await namesIn(server)).toEqual(['a.py#first']);
    roots.push(join(base, 'two'));
    await server.client.sendRootsListChanged();
    expect(await namesIn(server)).toEqual(['one/a.py#first', 'two/a.py#second']);
  });

  it('is never the home folder, the top of the disk or an unexpanded variable', async () => {
    const home = project('private');
    const starts = [
      [[], { cwd: home, env: { HOME: home, USERPROFILE: home } }],
      [[], { cwd: parse(home).root }],
      [['${workspaceFolder}'], { cwd: home }],
    ];
    for (const [args, options] of starts)
      await expect(namesIn(await startServer(args, options))).rejects.toThrow('LOREGREP_ROOT');
  });

  it('may appear after the start', async () => {
    const root = join(fixture({}), 'later');
    const server = await startServer([root]);
    await expect(namesIn(server)).rejects.toThrow('does not exist');
    writeFiles(root, FILES);
    expect(await namesIn(server)).toEqual(['lib.py#draw']);
  });
});
