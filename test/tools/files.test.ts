import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';

const SHOP = `
  //- src/price.ts
  export interface Price { cents: number }
  export function add(a: Price, b: Price): Price { return a; }
  function round() {}
  export { round as toCents };
  //- src/cart.ts
  import { add, type Price } from './price';
  import * as fs from 'node:fs';
  export * from './price';
  export class Cart { total() { return add; } }
  //- .gitignore
  generated/
  //- generated/secret.ts
  export const key = 'opensesame';
  //- .env
  KEY=opensesame
  //- ../elsewhere.ts
  export const key = 'opensesame';
`;

describe('analyze_file', () => {
  it('outlines a file, and gives source only when asked', async () => {
    const { call } = await openLibrary(SHOP);
    const outline = await call('analyze_file', { file_path: 'src/price.ts' });
    expect(outline).toMatchObject({
      language: 'typescript',
      functions: [{ name: 'add', is_public: true }, { name: 'round' }],
      structs: [{ name: 'Price', fields: [{ name: 'cents' }] }],
      exports: [
        { exported_item: 'Price', alias: null },
        { exported_item: 'add' },
        { exported_item: 'round', alias: 'toCents' },
      ],
      syntax_errors: [],
    });
    expect(outline).not.toHaveProperty('content');
    const part = await call('analyze_file', {
      file_path: 'src/price.ts',
      include_content: true,
      start_line: 3,
      end_line: 3,
    });
    expect(part).toMatchObject({ content: 'function round() {}\n', functions: [{ name: 'round' }], structs: [] });
    await expect(call('analyze_file', { file_path: 'src/price.ts', start_line: 99 })).rejects.toThrow('past the end');
  });

  it('gives what parses of a half-written file', async () => {
    const { call } = await openLibrary({ 'a.ts': 'function one() {\n  let x = ;\n}\nfunction two() {}\n' });
    expect(await call('analyze_file', { file_path: 'a.ts' })).toMatchObject({
      functions: [{ name: 'one' }, { name: 'two' }],
      syntax_errors: [{ line_number: 2 }],
    });
  });

  it.each([
    ['UTF-16', Buffer.from('\ufeff# é\r\ndef café(): pass\r\n', 'utf16le')],
    ['UTF-8 with a mark', Buffer.from('\ufeff# é\r\ndef café(): pass\r\n')],
  ])('reads %s', async (_, bytes) => {
    const { call } = await openLibrary({ 'меню 1.py': bytes });
    const answer = await call('analyze_file', { file_path: 'меню 1.py', include_content: true });
    expect(answer).toMatchObject({
      functions: [{ name: 'café', start_line: 2 }],
      content: expect.stringContaining('café'),
    });
  });
});

describe('paths', () => {
  it('takes every usual spelling', async () => {
    const { call, root } = await openLibrary(SHOP);
    for (const file_path of ['./src/cart.ts', 'src\\cart.ts', 'generated/../src/cart.ts', join(root, 'src', 'cart.ts')])
      expect((await call('analyze_file', { file_path })).file_path).toBe('src/cart.ts');
  });

  it.each([
    ['../elsewhere.ts', 'outside'],
    ['.env', 'not source'],
    ['generated/secret.ts', 'ignored'],
    ['src', 'is a folder'],
    ['src/crat.ts', 'Did you mean: src/cart.ts'],
    ['price.ts', 'Did you mean: src/price.ts'],
  ])('refuses %s', async (file_path, message) => {
    const { call } = await openLibrary(SHOP);
    await expect(call('analyze_file', { file_path, include_content: true })).rejects.toThrow(message);
  });

  it.skipIf(process.platform === 'win32')('refuses a link that leaves the root', async () => {
    const { call, root, write } = await openLibrary(SHOP);
    symlinkSync('../elsewhere.ts', join(root, 'link.ts'));
    await write({});
    await expect(call('analyze_file', { file_path: 'link.ts', include_content: true })).rejects.toThrow('outside');
  });
});

it('lists imports by statement, and importers', async () => {
  const { call } = await openLibrary(SHOP);
  expect((await call('get_dependencies', { file_path: 'src/cart.ts' })).imports).toMatchObject([
    { module_path: './price', imported_items: ['add', 'Price'], resolved_path: 'src/price.ts', is_external: false },
    { module_path: 'node:fs', resolved_path: null, is_external: true },
    { module_path: './price', line_number: 3, is_glob: true },
  ]);
  expect((await call('get_dependencies', { file_path: 'src/price.ts' })).imported_by).toEqual([
    { file_path: 'src/cart.ts', line_number: 1 },
    { file_path: 'src/cart.ts', line_number: 3 },
  ]);
});

describe('get_repository_tree', () => {
  it('shows all of a small repository, to the depth and detail asked for', async () => {
    const { call } = await openLibrary(SHOP);
    const { statistics, tree } = await call('get_repository_tree');
    expect(statistics).toEqual({ files: 2, functions: 3, structs: 2, languages: { typescript: 2 }, skipped: 0 });
    expect(tree.children[0].children[0]).toMatchObject({
      name: 'cart.ts',
      functions: ['Cart: total()'],
      structs: [expect.stringContaining('Cart')],
    });
    expect(JSON.stringify(tree)).not.toContain('omitted');
    expect((await call('get_repository_tree', { max_depth: 1 })).tree.children).toEqual([
      { name: 'src', file_count: 2, children: [], omitted: 2 },
    ]);
    expect((await call('get_repository_tree', { path: 'src', include_file_details: false })).tree.children).toEqual([
      { name: 'cart.ts', language: 'typescript' },
      { name: 'price.ts', language: 'typescript' },
    ]);
  });

  it('keeps the most referenced part of a large one, and counts the rest', async () => {
    const pages = Array.from({ length: 300 }, (_, n) => [
      `pages/p${n}.py`,
      `from z.core import render\ndef page_${n}(): render()\n`,
    ]);
    const { call } = await openLibrary({ ...Object.fromEntries(pages), 'z/core.py': 'def render(): pass\n' });
    const answer = await call('get_repository_tree');
    const [pagesNode, core] = answer.tree.children;
    expect(JSON.stringify(answer).length).toBeLessThan(8000);
    expect(core.children).toMatchObject([{ name: 'core.py', functions: [], omitted: 1 }]);
    expect(pagesNode.children.length + pagesNode.omitted).toBe(300);
  });

  it('names every file before any signature', async () => {
    const many = Array.from({ length: 400 }, (_, n) => `def step_${n}(): pass\n`).join('');
    const unused = Array.from({ length: 30 }, (_, n) => [`old/deep/m${n}.py`, '']);
    const { call } = await openLibrary({ ...Object.fromEntries(unused), 'core.py': many, 'app.py': 'import core\n' });
    const [, core, old] = (await call('get_repository_tree')).tree.children;
    expect(core.functions.length).toBeGreaterThan(50);
    expect(core.functions.length + core.omitted).toBe(400);
    expect(old.children[0].children).toHaveLength(30);
  });
});

it('reports the state of the index and what it skipped', async () => {
  const { call, root } = await openLibrary({ 'a.py': 'def a(): pass\n', 'b.lua': 'puts 1\n' });
  const before = await call('get_status', { wait: true });
  expect(before).toMatchObject({
    state: 'ready',
    roots: [root],
    files: 1,
    skipped: [{ file_path: 'b.lua', reason: 'unsupported_language' }],
  });
  await call('search_functions', { pattern: 'a' });
  expect((await call('get_status')).memory.index_bytes).toBeGreaterThan(before.memory.index_bytes);
});
