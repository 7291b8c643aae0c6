import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';
import { serveFiles } from '../support/server.js';

const SHOP = `
  //- shop/order.py
  class Order:
      gross_weight = 0
      def ship(self): pass
      def _label(self): pass
      def _stamp(self): pass
  class Fleet:
      def ship(self): pass
  //- shop/views.py
  from shop.order import Fleet, Order
  def send(order: Order, fleet: Fleet, other):
      order.gross_weight = order.gross_weight + 1
      order.ship()  # ship it
      fleet.ship()
      other.ship()
  //- templates/order.html
  <p>{{ order.ship }} {{ order._label }}</p>
  //- web/order.ts
  export const show = (order) => order.grossWeight;
  //- db/schema.sql
  create table orders (gross_weight int);
  //- tasks/run.lua
  order.ship
  //- README.md
  We ship on Mondays.`;

const places = (entries, field = 'kind') =>
  entries.map((each) => [`${each.file_path}:${each.line_number}`, each[field]].filter(Boolean).join(' '));

describe('find_references', () => {
  it('sorts the lines of a name into four lists, with prose last', async () => {
    const { call } = await openLibrary(SHOP);
    const answer = await call('find_references', { symbol: 'Order.ship', include_namesakes: true });
    expect(places(answer.references, 'role')).toEqual(['shop/order.py:3 definition', 'shop/views.py:4 call']);
    expect(answer.references[1]).toMatchObject({ owner: 'shop/views.py#send', evidence: 'inferred', column: 11 });
    expect(places(answer.possible_references, 'role')).toEqual(['shop/views.py:6 call']);
    expect(places(answer.mentions)).toEqual([
      'tasks/run.lua:1 unread',
      'templates/order.html:1 text',
      'README.md:1 text',
      'shop/views.py:4 comment',
    ]);
    expect(places(answer.namesakes, 'target')).toEqual([
      'shop/order.py:7 shop/order.py#Fleet.ship',
      'shop/views.py:5 shop/order.py#Fleet.ship',
    ]);
  });

  it('only counts the namesakes, and keeps to a path and a role', async () => {
    const { call } = await openLibrary(SHOP);
    const plain = await call('find_references', { symbol: 'Order.ship' });
    expect([plain.namesakes, plain.namesakes_total]).toEqual([undefined, 2]);
    const writes = await call('find_references', { symbol: 'gross_weight', role: 'write', path: 'shop' });
    expect([places(writes.references, 'role'), writes.mentions]).toEqual([['shop/views.py:3 write'], []]);
  });

  it('takes the line of a use for that of the definition', async () => {
    const { call } = await openLibrary(SHOP);
    const at = (line) => call('find_references', { symbol: 'ship', file_path: 'shop/views.py', line });
    expect((await at(5)).symbol).toBe('shop/order.py#Fleet.ship');
    await expect(at(6)).rejects.toThrow('does not define');
  });

  it('finds a field in the case style of another layer', async () => {
    const { call } = await openLibrary(SHOP);
    const { mentions } = await call('find_references', { symbol: 'gross_weight' });
    expect(places(mentions, 'spelling').sort()).toEqual(['db/schema.sql:1', 'web/order.ts:1 grossWeight']);
  });

  it('pages through the lists in their order', async () => {
    const { call } = await openLibrary(SHOP);
    const ask = (page) => call('find_references', { symbol: 'Order.ship', include_namesakes: true, ...page });
    const entriesOf = (page) => [...page.references, ...page.possible_references, ...page.mentions, ...page.namesakes];
    const paged = [];
    for (let offset = 0; offset !== undefined;) {
      const page = await ask({ offset, limit: 2 });
      paged.push(...entriesOf(page));
      offset = page.next_offset;
    }
    expect(paged).toEqual(entriesOf(await ask({})));
  });

  it('shows each line once under its file, with a short mark', async () => {
    const { text } = await serveFiles(SHOP, ['--format', 'text']);
    expect(await text('find_references', { symbol: 'Order.ship', path: 'shop' })).toBe(
      [
        '2 references, 1 possible (?), 1 mention, 2 namesakes left out',
        'shop/order.py',
        '3 def: def ship(self): pass',
        'shop/views.py',
        '4 call,comment: order.ship()  # ship it',
        '6 call?: other.ship()',
      ].join('\n'),
    );
  });
});

describe('mentions', () => {
  it.each([
    ['find_callers', { function_name: 'Order.ship' }],
    ['get_impact', { symbol: 'Order.ship' }],
    ['get_context', { symbol: 'Order.ship' }],
    ['get_symbol', { symbol: 'Order.ship' }],
  ])('of %s leave out comments and prose', async (tool, args) => {
    const { call } = await openLibrary(SHOP);
    const { mentions, mentions_total } = await call(tool, args);
    expect([places(mentions), mentions_total]).toEqual([['tasks/run.lua:1 unread', 'templates/order.html:1 text'], 2]);
  });

  it('of a file are the paths that name it', async () => {
    const { call } = await openLibrary({ 'worker.js': '', Procfile: 'web: node worker.js\n# a worker\n' });
    expect(places((await call('get_dependencies', { file_path: 'worker.js' })).mentions)).toEqual(['Procfile:1 text']);
  });

  it('keep what a template names from being dead code', async () => {
    const { call } = await openLibrary(SHOP);
    expect((await call('find_dead_code')).candidates.map(({ name }) => name)).toEqual(['_stamp']);
  });
});

/** Lines that hold the name in many ways, some of which do not parse. */
const LINES = {
  ts: [
    'class A { total = 1 }',
    'const { total } = a;',
    'f({ total, b: "total" });',
    '// total',
    'x.total(',
    'total: for (;;) {}',
    'let s = `${total} total`;',
    "import { total as t } from './f0';",
    '/total/.test(s);',
    '}',
  ],
  py: [
    'class A: total = 1',
    'f(total=total)',
    'def total(total): pass',
    '"""total',
    'x.total',
    'from f0 import total',
    'import total.total',
    '  f"{total!r:total}"',
    'global total',
  ],
  go: [
    'package total',
    'type A struct{ total int `json:"total"` }',
    'var _ = A{total: total}',
    'func (total A) f() { total: goto total }',
    'import total "a/total"',
    '/* total',
  ],
  rs: [
    'struct A { total: u8 }',
    '#[cfg(total)]',
    "fn f<'total>(A { total }: A) { m!(total => total); }",
    'use a::{total, b as total};',
    'mod total;',
    'macro_rules! m { ($total:expr) => { total } }',
  ],
  java: [
    'package total;',
    '@B(total = 1) class A { int total; }',
    'class B { void f() { total: for (int total : total) this::total; } }',
    'import static a.total;',
    '"total',
  ],
  cs: [
    'class A { int total => total; }',
    '#if total',
    '#region total',
    'var x = new { total, a = $"{total} total" };',
    'using total = a.total;',
    '[total]',
  ],
  html: ['<p>{{ a.total }}</p>', 'subtotal total_sum', 'é total é', ''],
  rb: ['a.total', '# total'],
  md: ['# The total', 'totals'],
};

const edit = fc.constantFrom(...Object.keys(LINES)).chain((extension) =>
  fc.record({
    path: fc.nat(1).map((n) => `f${n}.${extension}`),
    lines: fc.option(fc.array(fc.constantFrom(...LINES[extension]), { minLength: 1, maxLength: 6 })),
    lineEnd: fc.constantFrom('\n', '\r\n'),
  }),
);

it.each(
  fc.sample(fc.array(edit, { minLength: 50, maxLength: 50 }), { numRuns: 4, seed: 14 }).map((edits, i) => [i, edits]),
)('the four lists cover every line that a word search finds, after any edits (%i)', async (_, edits) => {
  const files = { 'cart.ts': 'export class Cart { total = 0 }', 'sum.py': 'def total(): pass' };
  const { call, write, root } = await openLibrary(files);
  for (const { path, lines, lineEnd } of edits) {
    if (lines) files[path] = lines.join(lineEnd);
    else Reflect.deleteProperty(files, path);
    rmSync(join(root, path), { force: true });
    await write(lines ? { [path]: files[path] } : {});
    const wanted = Object.entries(files).flatMap(([name, text]) =>
      text.split('\n').flatMap((line, i) => (/\btotal\b/.test(line) ? `${name}:${i + 1}` : [])),
    );
    for (const symbol of ['cart.ts#Cart.total', 'sum.py#total']) {
      const answer = await call('find_references', { symbol, include_namesakes: true, limit: 1000 });
      const listed = [...answer.references, ...answer.possible_references, ...answer.mentions, ...answer.namesakes];
      const withName = listed.filter(({ snippet }) => /\btotal\b/.test(snippet));
      expect(new Set(places(withName, ''))).toEqual(new Set(wanted));
    }
  }
});
