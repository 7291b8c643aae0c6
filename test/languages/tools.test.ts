// Each tool on a small project of each of these languages, whose names are not ASCII.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LoreGrep } from '../../src/index.js';
import { openLibrary } from '../support/library.js';

const SCRIPT = { 'maß.ts': 'export function größe() { return 1; }\n/* 🍜 */ function übrig() {}\n' };
const IMPORT = "import { größe } from './maß';";

/** The first file declares `größe` and the unused `übrig`, and the last calls `größe` on its last line. */
const PROJECTS = {
  vue: { ...SCRIPT, 'Tür.vue': `<script setup>\n${IMPORT}\n</script>\n<template>🍜 {{ größe() }}</template>` },
  svelte: { ...SCRIPT, 'Tür.svelte': `<script>\n${IMPORT}\n</script>\n<p>🍜 {größe()}</p>` },
  astro: { ...SCRIPT, 'Tür.astro': `---\n${IMPORT}\n---\n<p>🍜 {größe()}</p>` },
  kotlin: {
    'Maß.kt': 'fun größe(): Int { return 1 }\n/* 🍜 */ private fun übrig() {}\n',
    'Tür.kt': 'fun öffne() { println("🍜" + größe()) }',
  },
  c: {
    'maß.c': 'int größe(void) { return 1; }\n/* 🍜 */ static void übrig(void) {}\n',
    'tür.c': 'int öffne(void) { puts("🍜"); return größe(); }',
  },
  cpp: {
    'maß.hpp': 'struct Maß { int größe() { return 1; }\nprivate: /* 🍜 */ void übrig() {} };\n',
    'tür.cpp': '#include "maß.hpp"\nint öffne(Maß* maß) { puts("🍜"); return maß->größe(); }',
  },
  php: {
    'Maß.php': '<?php class Maß { function größe() { return 1; }\n/* 🍜 */ private function übrig() {} }\n',
    'tür.php': '<?php\nfunction öffne(Maß $maß) { return "🍜" . $maß->größe(); }',
  },
  ruby: {
    'maß.rb': 'class Maß\n  def größe\n    return 1\n  end\n  # 🍜\n  private def übrig; end\nend\n',
    'tür.rb': 'def öffne = "🍜#{Maß.new.größe}"',
  },
  swift: {
    'Maß.swift': 'struct Maß { func größe() -> Int { return 1 }\n/* 🍜 */ private func übrig() {} }\n',
    'main.swift': 'print("🍜 \\(Maß().größe())")',
  },
};

const SPELLINGS = {
  'as it is': (text) => text,
  'with CRLF and a byte-order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
};

describe.each(Object.entries(PROJECTS))('%s', (_, texts) => {
  const entries = Object.entries(texts);
  const [[home, declaring], [user, using]] = [entries[0], entries.at(-1)];
  const lines = using.split('\n');
  const place = { file_path: user, line_number: lines.length };

  it.each(Object.entries(SPELLINGS))('is answered for by every tool, %s', async (_, spell) => {
    const files = Object.fromEntries(entries.map(([path, text]) => [path, spell(text)]));
    const { call, write, root } = await openLibrary(files, LoreGrep.builder().toolsets('all', 'edit'));
    const symbol = 'größe';

    const { callers } = await call('find_callers', { function_name: symbol });
    expect(callers).toMatchObject([{ ...place, column: lines.at(-1).indexOf(symbol) + 1 }]);
    expect((await call('find_references', { symbol })).references).toContainEqual(expect.objectContaining(place));
    for (const tool of ['get_context', 'get_impact'])
      expect(JSON.stringify(await call(tool, { symbol }))).toContain(user);
    expect((await call('find_dead_code')).candidates).toContainEqual(expect.objectContaining({ name: 'übrig' }));
    expect((await call('get_diagnostics')).diagnostics).toEqual([]);

    const { lore } = await call('create_lore', { content: 'In metres', type: 'wisdom', symbols: [symbol] });
    await write({ [home]: spell(declaring.replace('return 1', 'return 2')) });
    expect((await call('get_symbol', { symbol })).lore).toMatchObject([{ id: lore.id, state: 'changed' }]);

    await write({ [home]: spell(declaring.replace(symbol, 'länge')) });
    expect((await call('check_changes')).broken).toContainEqual(expect.objectContaining(place));

    await write({ [home]: files[home] });
    await call('rename_symbol', { symbol, new_name: 'maße', apply: true });
    expect(readFileSync(join(root, user), 'utf8')).toBe(files[user].replaceAll(symbol, 'maße'));
  });
});

describe('valid code that the grammar cannot read', () => {
  it.each([
    ['a.c', 'int total(void) { return 1; }\nint run(void) { return 2 OR ELSE total() ?? 3; }'],
    ['a.swift', 'func total() -> Int { 1 }\nlet kind = (@Sendable (Int) -> Void).self, sum = total()'],
  ])('is no diagnostic in %s, and hides no use', async (path, text) => {
    const { call } = await openLibrary({ [path]: text });
    expect((await call('get_diagnostics')).diagnostics).toEqual([]);
    const { references, possible_references = [], mentions = [] } = await call('find_references', { symbol: 'total' });
    expect([...references, ...possible_references, ...mentions].map(({ line_number }) => line_number)).toContain(2);
  });
});

it('reads Swift up to a comment that never ends', async () => {
  const { call } = await openLibrary({ 'a.swift': `func total() {}\n${'/* '.repeat(3000)}` });
  expect((await call('analyze_file', { file_path: 'a.swift' })).functions).toMatchObject([{ name: 'total' }]);
});

it('gives a test that is titled like a method an id of its own', async () => {
  const { call } = await openLibrary({ 'a.cpp': 'struct Store { void save() {} };\nTEST(Store, save) {}' });
  expect(await call('get_symbol', { symbol: 'a.cpp#Store.save' })).toMatchObject({ kind: 'method' });
  expect(await call('get_symbol', { symbol: 'a.cpp#Store.save~2' })).toMatchObject({ kind: 'test' });
});

describe('a prototype', () => {
  const FILES = {
    'cart.h': '/** Adds up the rows. */\nint total(int rows);\n',
    'cart.c': '#include "cart.h"\nint total(int rows) { return rows; }\n',
  };

  it('is one symbol with its definition, which gets its documentation', async () => {
    const { call } = await openLibrary(FILES);
    expect((await call('search_functions', { pattern: 'total' })).results).toMatchObject([
      { symbol: 'cart.c#total', doc: 'Adds up the rows.' },
    ]);
    expect(await call('get_symbol', { symbol: 'cart.h#total' })).toMatchObject({
      symbol: 'cart.c#total',
      prototype: { file_path: 'cart.h', start_line: 2 },
    });
  });

  it('changes together with its definition', async () => {
    const { call, write } = await openLibrary(FILES);
    await write(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, text.replace('(int', '(long')])));
    expect((await call('diff_symbols')).changes).toMatchObject([{ symbol: 'cart.c#total', change: 'signature' }]);
  });
});
