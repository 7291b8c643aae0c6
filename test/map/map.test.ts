import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Atlas } from '../../src/cli/map/page/atlas.js';
import { search } from '../../src/cli/map/page/search.js';
import { fixture, isolatedEnv, writeFiles } from '../support/fixture.js';
import { addLore, API, atlasOf, HOSTILE, SHOP, writeMap } from './support.js';

const incoming = (atlas: Atlas, id: string) =>
  atlas.itemsById
    .get(id)
    .incoming.map(
      ({ from, relation, evidence, line, count }) => `${from.name} ${relation} ${evidence} :${line} x${count}`,
    );

it('holds symbols, links with their evidence, and the dependencies that are certain', async () => {
  const atlas = new Atlas((await writeMap([fixture(SHOP)])).data);
  expect(atlas.itemsById.get('store/store.ts#Store.save')).toMatchObject({
    kind: 'method',
    line: 3,
    doc: 'Keeps an order.',
  });
  expect(incoming(atlas, 'store/store.ts#Store.save')).toEqual([
    'place calls inferred :4 x2',
    'guess calls name_candidate :9 x1',
    'Archive.save extends dispatch :6 x1',
  ]);
  expect(incoming(atlas, 'store/store.ts#Archive.save')).toContain('place calls dispatch :4 x2');
  // An import, a parameter's type and two calls.
  expect(atlas.dependencies.map(({ from, to, count }) => [from.path, to.path, count])).toEqual([
    ['app/orders.ts', 'store/store.ts', 4],
  ]);
  expect(search(atlas.items, 'STORE')[0].name).toBe('Store');
  expect(search(atlas.items, 'archive::sa').map(({ name }) => name)).toEqual(['Archive.save']);
});

it('counts a callback and an unknown receiver as unknown, not as library calls', async () => {
  const { stdout, output } = await writeMap([fixture(SHOP), '--format', 'json']);
  expect(JSON.parse(stdout)).toMatchObject({ output, files: 2, calls: { workspace: 2, library: 2, unknown: 2 } });
});

it('splits the calls of every language', async () => {
  const { data } = await writeMap([
    fixture({
      'a.py': 'import os\ndef own(f):\n    own(f)\n    os.getcwd()\n    f()\n',
      'a.go': 'package a\nimport "os"\nfunc own(f func()) { own(f); os.Getwd(); f() }\n',
      'a.rs': 'fn own(f: fn()) { own(f); std::env::current_dir(); f(); }\n',
      'A.java': 'class A { void own() { own(); System.gc(); } }\n',
      'A.cs': 'class A { void Own(System.Action f) { Own(f); System.GC.Collect(); f(); } }\n',
    }),
  ]);
  expect(data.files).toHaveLength(5);
  for (const { path, calls } of data.files)
    expect(calls, path).toEqual({ workspace: 1, library: 1, unknown: path === 'A.java' ? 0 : 1 });
});

it("holds the root's lore with the state of its anchors, and makes no database", async () => {
  const [root, env] = [fixture(SHOP), isolatedEnv()];
  expect((await writeMap([root], env)).data.lore).toEqual([]);
  expect(existsSync(join(env.LOREGREP_DATA_DIR, 'lore.db'))).toBe(false);
  await addLore(root, env, 'Never guess.', '--symbols', 'guess,Store.save');
  await addLore(fixture({}), env, 'About another repository.');
  writeFiles(root, { 'app/orders.ts': 'export function guess() { return 1; }\n' });
  const atlas = new Atlas((await writeMap([root], env)).data);
  const anchors = [
    { symbol: 'app/orders.ts#guess', state: 'changed' },
    { symbol: 'store/store.ts#Store.save', state: 'current' },
  ];
  expect(atlas.data.lore).toMatchObject([{ type: 'decree', content: 'Never guess.', anchors }]);
  expect(atlas.loreOn(atlas.itemsById.get('store/store.ts#Store'))).toHaveLength(1);
  expect(atlas.loreOn(atlas.itemsById.get('store/store.ts#Archive'))).toEqual([]);
});

it('shows lore on what its anchor names, or on the nearest thing around that', async () => {
  const { data } = await writeMap([
    fixture(`${API}
  //- api/c#/box.ts
  export const box = { size: 1 };`),
  ]);
  const atlas = new Atlas(data);
  const shownOn = (symbol: string) => {
    data.lore = [{ anchors: [{ symbol, state: 'current' }] }];
    const subjects = [...atlas.items.filter(({ kind }) => kind !== 'file'), ...atlas.places.values()];
    return subjects.filter((each) => atlas.loreOn(each).length > 0).map(({ name }) => name);
  };
  expect(shownOn('api/app.ts#GET /crates')).toEqual(['GET /crates', 'api', 'app.ts']);
  expect(shownOn('api/app.ts#GET /crates.json')).toEqual(['api', 'app.ts']);
  expect(shownOn('api/c#/box.ts#box.size')).toEqual(['box', 'api', 'c#', 'box.ts']);
  expect(shownOn('api/c#/')).toEqual(['api', 'c#']);
  expect(shownOn('api/docs/a.md')).toEqual(['api']);
  expect(shownOn('api/gone.ts#f')).toEqual(['api']);
  expect(shownOn('README.md')).toEqual(['workspace']);
  expect(shownOn('./')).toEqual(['workspace']);
});

it("puts a folder's own lore before that of its contents", async () => {
  const atlas = await atlasOf(SHOP);
  atlas.data.lore = ['store/store.ts#Store.save', 'app/', 'store/'].map((symbol) => ({
    type: 'decree',
    status: 'living',
    content: symbol,
    why: '',
    isSuperseded: false,
    anchors: [{ symbol, state: 'current' }],
  }));
  expect(atlas.loreOn(atlas.places.get('store/')).map(({ content }) => content)).toEqual([
    'store/',
    'store/store.ts#Store.save',
  ]);
});

it('counts no line after the last line break', async () => {
  const { data } = await atlasOf({ 'a.py': 'a = 1\nb = 2\n', 'b.py': 'a = 1\r\nb = 2', 'c.py': '', 'd.py': '\n' });
  expect(data.files.map(({ lines }) => lines)).toEqual([2, 2, 0, 1]);
});

it("keeps the workspace's text out of the markup, and allows only its own script", async () => {
  const { html, data } = await writeMap([
    fixture({ 'a.ts': `/** ${HOSTILE} */\nexport function f(a = '${HOSTILE}') {}\n` }),
  ]);
  expect(JSON.stringify(data)).toContain(HOSTILE);
  expect(html).not.toContain('onerror');
  const [, script] = /<script type="module">(.*?)<\/script>/s.exec(html);
  expect(html).toContain(
    `default-src 'none'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}';`,
  );
  expect(script).toMatch(/d3-zoom \S+ \(ISC\)\s+Copyright/);
});
