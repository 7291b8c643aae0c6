import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import glob from 'fast-glob';
import { getEncoding } from 'js-tiktoken';
import { describe, expect, it } from 'vitest';
import { estimateTokens } from '../../src/graph/context/tokens.js';
import { openLibrary } from '../support/library.js';
import { serveFiles } from '../support/server.js';
import { SHOP, names } from './shop.js';

const numbered = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

describe('get_context', () => {
  it('sorts the neighbours into tiers', async () => {
    const { call } = await openLibrary(SHOP);
    const { tiers, truncated } = await call('get_context', { symbol: 'place' });
    expect(truncated).toBe(false);
    expect(tiers.target[0].source).toMatch(/^export function place[^]*\n}\n$/);
    expect(tiers.direct_callers).toMatchObject([
      { name: 'checkout', line_number: 4, source: 'return place(new DiskStore(), []);' },
    ]);
    expect(tiers.direct_callees.map(({ symbol, evidence }) => [symbol, evidence])).toEqual([
      ['src/store.ts#Store.save', 'inferred'],
      ['src/orders.ts#priceOf', 'resolved'],
      ['src/store.ts#DiskStore.save', 'dispatch'],
    ]);
    expect(names(tiers.types).sort()).toEqual(['Order', 'Store']);
    expect(tiers.relevant_tests).toMatchObject([{ name: 'checks out', via: 'src/api.ts#checkout' }]);
    expect(names((await call('get_context', { symbol: 'Store' })).tiers.implementations)).toEqual(['DiskStore']);
  });

  it('takes a line to mean its function, not a key on it', async () => {
    const { call } = await openLibrary(SHOP);
    expect((await call('get_context', { file_path: 'src/store.ts', line: 11 })).symbol).toBe('src/store.ts#encode');
  });

  it('keeps to the budget, and what it omits can be fetched', async () => {
    const { call } = await openLibrary({
      'a.py': `def hub():\n${numbered(400, (i) => `    value_${i} = ${i}`)}\n${numbered(300, (i) => `def user_${i}():\n    hub()`)}\n`,
    });
    for (const max_tokens of [50, 500, 2000]) {
      const capsule = await call('get_context', { symbol: 'hub', max_tokens });
      expect(capsule.estimated_tokens).toBeLessThanOrEqual(max_tokens);
      expect(JSON.stringify(capsule).length).toBeLessThan(8000);
      const omitted = Object.fromEntries(capsule.omitted.map(({ tier, count }) => [tier, count]));
      expect(capsule.tiers.direct_callers.length + omitted.direct_callers).toBe(300);
      expect(capsule.tiers.target[0].next_line + omitted.target).toBe(402);
    }
    const callers = [];
    for (let offset = 0; offset !== undefined;) {
      const page = await call('get_context', { symbol: 'hub', tier: 'direct_callers', offset });
      callers.push(...names(page.tiers.direct_callers));
      offset = page.next_offset;
    }
    expect(new Set(callers).size).toBe(300);
  });

  it('passes over long documentation before it cuts code', async () => {
    const doc = numbered(200, (i) => `    Sentence number ${i} about the function.`);
    const { call } = await openLibrary({
      'a.py': `def hub():\n    """Does it.\n${doc}\n    """\n    return 42\ndef user(): hub()\n`,
    });
    const { tiers, omitted } = await call('get_context', { symbol: 'hub' });
    expect(tiers.target).toMatchObject([
      { line_number: 1, next_line: 5 },
      { line_number: 203, source: '    """\n    return 42\n' },
    ]);
    expect(omitted).toEqual([{ tier: 'target', reason: 'budget_exhausted', count: 198 }]);
    expect(names(tiers.direct_callers)).toEqual(['user']);
    expect((await call('get_context', { symbol: 'hub', max_tokens: 4000 })).truncated).toBe(false);
  });

  it('keeps modest documentation, however many callers there are', async () => {
    const doc = numbered(20, (i) => `    Sentence ${i}.`);
    const users = numbered(300, (i) => `def user_${i}(): hub()`);
    const { call } = await openLibrary({ 'a.py': `def hub():\n    """Does it.\n${doc}\n    """\n${users}\n` });
    expect((await call('get_context', { symbol: 'hub' })).tiers.target[0].source).toContain(doc);
  });

  it('shows the line that was asked about in a function that does not fit', async () => {
    const { text } = await serveFiles({ 'a.py': `def hub():\n${numbered(900, (i) => `    v${i} = ${i}`)}\n` }, []);
    const answer = await text('get_context', { file_path: 'a.py', line: 500 });
    expect(answer).toContain('1\tdef hub():');
    expect(answer).toContain('…\n490\t');
    expect(answer).toContain('500\t    v498 = 498');
    expect(answer).toMatch(/start_line 4 or \d+/);
  });

  it('gives a constant with its value, and the tests named after the target first', async () => {
    const { call } = await openLibrary({
      'a.py': 'RATE = 0.19\ndef gross_price(net): return net * RATE\n',
      'test_a.py': 'from a import *\ndef test_cart(): gross_price(1)\ndef test_gross_price(): gross_price(1)\n',
    });
    const { tiers } = await call('get_context', { symbol: 'gross_price' });
    expect(tiers.direct_callees).toMatchObject([{ source: 'RATE = 0.19' }]);
    expect(names(tiers.relevant_tests)).toEqual(['test_gross_price', 'test_cart']);
  });

  it('spends a small budget by intent', async () => {
    const { call } = await openLibrary({
      'a.py': `${numbered(20, (i) => `def part_${i}(): pass\ndef user_${i}(): hub()`)}\ndef hub(): ${numbered(20, (i) => `part_${i}()`).replaceAll('\n', ';')}\n`,
    });
    const tiersFor = async (intent) => (await call('get_context', { symbol: 'hub', intent, max_tokens: 300 })).tiers;
    const [inspect, modify] = [await tiersFor('inspect'), await tiersFor('modify')];
    expect(inspect.direct_callees.length).toBeGreaterThan(modify.direct_callees.length);
    expect(modify.direct_callers.length).toBeGreaterThan(inspect.direct_callers.length);
  });

  it('answers in numbered, unescaped text', async () => {
    const { text } = await serveFiles(SHOP, []);
    const answer = await text('get_context', { symbol: 'checkout' });
    expect(answer).toContain('3\texport function checkout() {\n4\t  return place(new DiskStore(), []);');
    expect(answer).toContain('test/api.test.ts:2 checks out: it(');
    expect(answer).toContain('src/orders.ts:2: export function place(');
    expect(answer).toContain('none found: direct_callers');
  });

  it.each(['cl100k_base', 'o200k_base'])(
    'estimates the tokens of real code within 15% of %s',
    (name) => {
      const tokenizer = getEncoding(name);
      const cwd = fileURLToPath(new URL('../..', import.meta.url));
      for (const path of glob.sync(
        ['src/resolve/[c-e]*.ts', 'src/tools/core/*-callers.ts', 'src/languages/*/standard.stub'],
        { cwd, absolute: true },
      )) {
        const text = readFileSync(path, 'utf8');
        if (text.length > 2000)
          expect.soft(Math.abs(estimateTokens(text) / tokenizer.encode(text).length - 1), path).toBeLessThan(0.15);
      }
    },
    30_000,
  );
});

describe('get_impact', () => {
  it('passes through an interface, with a witness and its weakest evidence', async () => {
    const { call } = await openLibrary(SHOP);
    const { affected, tests } = await call('get_impact', { symbol: 'encode', max_hops: 4 });
    expect(affected.find(({ name }) => name === 'checkout')).toMatchObject({
      hops: 3,
      relation: 'calls',
      evidence: 'dispatch',
      path: ['src/store.ts#encode', 'src/store.ts#DiskStore.save', 'src/orders.ts#place', 'src/api.ts#checkout'],
    });
    expect(tests).toMatchObject([{ name: 'checks out', file_path: 'test/api.test.ts', line_number: 2 }]);
    expect(names((await call('get_impact', { symbol: 'encode', max_hops: 1 })).affected)).toEqual(['save']);
  });

  it('goes downstream, and starts from a file', async () => {
    const { call } = await openLibrary(SHOP);
    const down = await call('get_impact', { symbol: 'checkout', direction: 'downstream' });
    expect(names(down.affected)).toEqual(expect.arrayContaining(['place', 'priceOf', 'encode']));
    const { affected } = await call('get_impact', { file_path: 'src/orders.ts', max_hops: 1 });
    expect(affected.map(({ symbol, relation }) => `${symbol} ${relation}`).sort()).toEqual([
      'src/api.ts imports',
      'src/api.ts#checkout calls',
    ]);
  });

  it('passes from a named function literal to the function that hands it on', async () => {
    const { call } = await openLibrary({
      'a.js': 'function step() {}\nfunction make() { return function piped() { step(); }; }\n',
    });
    expect(names((await call('get_impact', { symbol: 'step' })).affected)).toEqual(['piped', 'make']);
  });

  it('reaches an override from its base, but not from what the base calls', async () => {
    const { call } = await openLibrary({
      'a.py': 'def step(): pass\nclass A:\n    def run(self): step()\nclass B(A):\n    def run(self): pass\n',
    });
    const affected = async (symbol) => (await call('get_impact', { symbol })).affected.map((each) => each.symbol);
    expect(await affected('step')).toEqual(['a.py#A.run']);
    expect(await affected('A.run')).toEqual(['a.py#B.run']);
  });

  it('gives the lines of use in text, and the files of the tests that it cannot list', async () => {
    const { text } = await serveFiles(
      {
        'a.py': 'def hub(): pass\ndef one():\n    hub()\ndef two():\n    hub()\n',
        'test_a.py': `import a\n${numbered(150, (i) => `def test_${i}(): a.one()`)}\n`,
        'test_b.py': 'import a\ndef test_two(): a.two()\n',
      },
      [],
    );
    const answer = await text('get_impact', { symbol: 'hub' });
    expect(answer).toContain('a.py: [calls, resolved] one:3, two:5');
    expect(answer).toContain('test files:\n  test_a.py (150)\n  test_b.py (1)');
  });

  it('says when it has stopped early', async () => {
    const files = Object.fromEntries(
      Array.from({ length: 12 }, (_, i) => [
        `user${i}.py`,
        `from hub import hub\ndef user():\n${'    hub()\n'.repeat(2000)}`,
      ]),
    );
    const { call } = await openLibrary({ ...files, 'hub.py': 'def hub(): pass\n' });
    const { total, cut } = await call('get_impact', { symbol: 'hub' });
    expect(total + cut.files_not_searched).toBe(12);
  }, 30_000);

  it.each([
    ['a_test.go', 'package a\nimport "testing"\nfunc work() {}\nfunc TestWork(t *testing.T) { work() }\n', 'TestWork'],
    ['lib.rs', 'fn work() {}\n#[cfg(test)]\nmod tests {\n  #[test]\n  fn works() { super::work(); }\n}\n', 'works'],
    ['test_a.py', 'def work(): pass\ndef test_work(): work()\n', 'test_work'],
    ['A.java', 'class A { void work() {} @Test void works() { work(); } }\n', 'works'],
    ['A.cs', 'class A { void work() {} [Fact] public void Works() { work(); } }\n', 'Works'],
  ])('knows the tests in %s', async (path, source, test) => {
    const { call } = await openLibrary({ [path]: source });
    expect(names((await call('get_impact', { symbol: 'work' })).tests)).toEqual([test]);
  });
});

describe('get_symbol and get_source', () => {
  it.each([
    ['a.rb', '# Saves it.\n# Twice is harmless.\ndef save; end\n', 'Saves it.\nTwice is harmless.'],
    ['a.py', 'def save():\n    "Saves it."\n', 'Saves it.'],
    [
      'a.py',
      'def save():\n    """Saves:\n\n    * orders\n      and lines\n    """\n',
      'Saves:\n\n* orders\n  and lines',
    ],
    ['a.ts', '/*****\n * Saves it.\n *****/\nfunction save() {}\n', 'Saves it.'],
  ])('gives the documentation in %s without its marks, and nothing less', async (path, source, doc) => {
    const { call } = await openLibrary({ [path]: source });
    expect((await call('get_symbol', { symbol: 'save' })).doc).toBe(doc);
  });

  it('describes a symbol and its relatives', async () => {
    const { call } = await openLibrary(SHOP);
    expect(await call('get_symbol', { symbol: 'DiskStore.save' })).toMatchObject({
      start_line: 6,
      doc: 'Writes an order to the journal.\nIt never overwrites one.',
      supertypes: [{ symbol: 'src/store.ts#Store.save' }],
    });
    const store = await call('get_symbol', { symbol: 'Store', include_source: false });
    expect(store).toMatchObject({ members: [{ name: 'save' }], implementations: [{ name: 'DiskStore' }] });
    expect(store.source).toBeUndefined();
    expect((await call('get_symbol', { symbol: 'priceOf' })).references).toMatchObject([
      { name: 'place', line_number: 4 },
    ]);
  });

  it.each([
    ['get_symbol', { symbol: 'long' }],
    ['get_source', { file_path: 'a.py' }],
  ])('%s gives long source exactly, in parts', async (tool, args) => {
    const source = `def long():\r\n${numbered(3000, (i) => `    é${i} = "\\t"\r`)}\n`;
    const { call } = await openLibrary({ 'a.py': source });
    const parts = [await call(tool, args)];
    while (parts.at(-1).next_line) parts.push(await call(tool, { ...args, start_line: parts.at(-1).next_line }));
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.map((part) => part.source).join('')).toBe(source);
  });

  it('reads out nothing but source', async () => {
    const { call } = await openLibrary({ 'a.py': '', '.env': 'KEY=1', '../b.py': 'x = 1' });
    await expect(call('get_source', { file_path: '.env' })).rejects.toThrow('not source code');
    await expect(call('get_source', { file_path: '../b.py' })).rejects.toThrow('outside');
  });
});
