import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Passage } from '../../src/lore/anchors/passage.js';
import { openLore } from './support.js';

/** Anchors a lore, applies each set of edits (null removes a file), and gives the anchor after each. */
async function follow(files, symbol: string, ...steps) {
  const { add, call, write, root } = await openLore(files);
  const { id } = await add('note', { symbols: [symbol] });
  const seen = [];
  for (const step of steps) {
    for (const [path, text] of Object.entries(step)) if (text === null) rmSync(join(root, path));
    await write(Object.fromEntries(Object.entries(step).filter(([, text]) => text !== null)));
    const [anchor] = (await call('get_lore', { lore_id: id })).lore.anchors;
    seen.push(`${anchor.state} ${anchor.symbol}`);
  }
  return seen;
}

const evict = (name = 'evict', body = 'store.delete(key); listeners.notify(key);') =>
  `export function ${name}(key: string): void {\n  ${body}\n}\n`;

describe('an anchor', () => {
  it('follows line shifts, a move, a rename, and then an edit', async () =>
    expect(
      await follow(
        { 'a.ts': evict() },
        'evict',
        { 'a.ts': `// Header\nconst x = 1;\n\n/** Docs. */\n${evict()}` },
        { 'a.ts': 'const x = 1;', 'lib/b.ts': evict() },
        { 'lib/b.ts': evict('drop') },
        { 'lib/b.ts': evict('drop', 'queue.push(key);') },
        { 'lib/b.ts': '' },
        { 'a.ts': evict() },
      ),
    ).toEqual([
      'current a.ts#evict',
      'current lib/b.ts#evict',
      'current lib/b.ts#drop',
      'changed lib/b.ts#drop',
      'missing a.ts#evict',
      'current a.ts#evict',
    ]));

  it.each([
    ['moved and renamed', evict('drop'), 'current b.ts#drop'],
    ['moved and edited', evict('evict', 'store.delete(key); listeners.notify(key); log(key);'), 'changed b.ts#evict'],
    ['replaced by a namesake', evict('evict', 'tenants.remove(key);'), 'missing a.ts#evict'],
  ])('is right about code that was %s at once', async (_, text, expected) =>
    expect(await follow({ 'a.ts': evict() }, 'evict', { 'a.ts': null, 'b.ts': text })).toEqual([expected]),
  );

  it('follows a rename with a small edit, but not to a function that only shares some words', async () => {
    const body = 'const entry = store.get(key); entry.close(); store.delete(key); listeners.notify(key, "gone");';
    const after = (text) => follow({ 'a.ts': evict('evict', body) }, 'evict', { 'a.ts': text });
    expect(await after(evict('drop', `if (!key) return; ${body}`))).toEqual(['changed a.ts#drop']);
    const short = (name, more) => ({ 'a.ts': evict(name, `${more} store.delete(hash(key));`) });
    expect(await follow(short('evict', ''), 'evict', short('drop', 'log(key);'))).toEqual(['changed a.ts#drop']);
    expect(await after(evict('read', 'const entry = store.get(key); entry.open();'))).toEqual(['missing a.ts#evict']);
  });

  it('can be a route, and follows it when its prefix changes', async () => {
    const app = (prefix, handler = 'feed') => ({
      'app.ts': `import express from 'express';\nconst app = express();\nconst news = express.Router();
        function home() {}\nfunction feed() {}\nfunction other() {}
        news.get('/', home);\nnews.get('/feed.xml', ${handler});\napp.use('${prefix}', news);`,
    });
    expect(
      await follow(app('/news'), 'GET /news/feed.xml', {}, app('/blog'), app('/news', 'other'), { 'app.ts': '' }),
    ).toEqual([
      'current app.ts#GET /news/feed.xml',
      'current app.ts#GET /blog/feed.xml',
      'changed app.ts#GET /news/feed.xml',
      'missing app.ts#GET /news/feed.xml',
    ]);
  });

  it('can be a text file, whose line ends do not count', async () =>
    expect(
      await follow(
        { 'db/schema.sql': 'CREATE TABLE a (\n  id int\n);\n' },
        'db/schema.sql',
        { 'db/schema.sql': '\ufeffCREATE TABLE a ( \r\n  id int\r\n);' },
        { 'db/schema.sql': 'CREATE TABLE a (id text);' },
        { 'db/schema.sql': null },
      ),
    ).toEqual(['current db/schema.sql', 'changed db/schema.sql', 'missing db/schema.sql']));

  it('can be a folder, which it shows with all the code inside', async () => {
    const files = { 'billing/tax/vat.ts': 'function vat() {}', 'a.ts': 'function billing() {}' };
    const { add, call, found, root, write } = await openLore(files);
    const { id, anchors } = await add('on the folder', { symbols: ['billing/'] });
    await add('on vat', { symbols: ['vat'] });
    await add('on the function', { symbols: ['billing'] });
    await add('on all', { symbols: ['.'] });
    expect(anchors).toEqual([{ symbol: 'billing', state: 'current' }]);
    const beside = async (symbol) => (await call('get_symbol', { symbol })).lore.map(({ content }) => content);
    expect(await beside('vat')).toEqual(['on vat', 'on the folder', 'on all']);
    expect(await beside('billing')).toEqual(['on the function', 'on all']);
    expect(await found('list_lores', { symbol: './billing' })).toEqual(['on vat', 'on the folder']);
    rmSync(join(root, 'billing'), { recursive: true });
    await write({});
    expect((await call('get_lore', { lore_id: id })).lore.anchors).toEqual([{ symbol: 'billing', state: 'missing' }]);
    expect(await found('list_lores', { symbol: 'billing/' })).toEqual(['on vat', 'on the folder']);
  });

  it.each([
    ['.env', 'is ignored'],
    ['nowhere/', 'no folder'],
    ['../', 'outside'],
  ])('is not made on %s', async (path, message) => {
    const { add } = await openLore({ '.gitignore': '.env', '.env': 'KEY=1', 'a.ts': 'function nowhere() {}' });
    await expect(add('note', { symbols: [path] })).rejects.toThrow(message);
  });

  it('is found by its state', async () => {
    const { add, found, write } = await openLore({ 'a.py': 'def a(): 1\ndef b(): 2\ndef c(): 3\n' });
    for (const name of ['a', 'b', 'c']) await add(`on ${name}`, { symbols: [name] });
    await add('loose');
    await write({ 'a.py': 'def a(): 1\ndef b(): 9\n' });
    expect(await found('list_lores', { state: 'changed' })).toEqual(['on b']);
    expect(await found('search_lores', { query: 'on', state: 'missing' })).toEqual(['on c']);
  });

  it('does not jump to a copy that was there all along', async () => {
    const files = { 'a.ts': evict() + evict('twin'), 'b.ts': evict() };
    expect(await follow(files, 'a.ts#evict', { 'a.ts': evict('twin') }, { 'c.ts': evict() })).toEqual([
      'missing a.ts#evict',
      'current c.ts#evict',
    ]);
  });

  it.each([
    ['a.py', 'class Cart:\n    def total(self):\n        return 1\n'],
    ['a.ts', 'class Cart { total() { return 1; } }'],
    ['A.java', 'class Cart { int total() { return 1; } }'],
    ['a.cs', 'class Cart { int Total() => 1; }'],
    ['a.rs', 'struct Cart;\nimpl Cart { fn total(&self) -> u8 { 1 } }'],
    ['a.go', 'package a\ntype Cart struct{}\nfunc (c *Cart) Total() int { return 1 }'],
  ])('on a type in %s covers its members', async (path, text) =>
    expect(
      await follow(
        { [path]: text },
        'Cart',
        { [path]: text.replaceAll('Cart', 'Basket') },
        { [path]: text.replace('1', '2') },
      ),
    ).toEqual([`current ${path}#Basket`, `changed ${path}#Cart`]),
  );

  it('stays on its overload, and on a method whose class is renamed', async () => {
    const java = (name, ...methods) => ({ 'A.java': `class ${name} { ${methods.join('\n')} }` });
    const [first, second] = ['void f(int a) { one(a); }', 'void f(String s) { two(s); }'];
    expect(await follow(java('A', first), 'f', java('A', second, first), java('B', second, first))).toEqual([
      'current A.java#A.f(int)',
      'current A.java#B.f(int)',
    ]);
    expect(await follow(java('A', first, second), 'A.f(int)', java('A', second))).toEqual(['missing A.java#A.f(int)']);
  });

  it('can be a file', async () => {
    const text = 'import app\napp.listen(3000)\n';
    expect(
      await follow(
        { 'main.py': text, 'other/main.py': 'print(1)\n' },
        './main.py',
        { 'main.py': `"""Starts it."""\n${text.replace('(', '( ')}` },
        { 'main.py': text.replace('3', '4') },
        { 'main.py': null, 'bin/start.py': text },
        { 'bin/start.py': null },
      ),
    ).toEqual(['current main.py', 'changed main.py', 'current bin/start.py', 'missing main.py']);
  });

  it('is listed by its symbol, class or file, even once the code is gone, and can be confirmed or dropped', async () => {
    const { add, found, write, call } = await openLore({ 'a.ts': 'class A { m() { return 1; } n() {} }' });
    const { id } = await add('on m', { symbols: ['m', 'A.m'] });
    await add('on n', { symbols: ['n'] });
    await add('loose');
    expect(await found('list_lores', { symbol: 'm' })).toEqual(['on m']);
    expect(await found('search_lores', { query: 'on', symbol: 'a.ts' })).toEqual(['on n', 'on m']);
    await write({ 'a.ts': 'class A { m() { return 2; } }' });
    expect(await found('list_lores', { symbol: 'A.n' })).toEqual(['on n']);
    await expect(found('list_lores', { symbol: 'never' })).rejects.toThrow('No symbol');
    const states = async (args) =>
      (await call('update_lore', { lore_id: id, ...args })).lore.anchors.map(({ state }) => state);
    expect(await states({ confidence: 5 })).toEqual(['changed']);
    expect(await states({ symbols: ['m'] })).toEqual(['current']);
    expect(await states({ symbols: [] })).toEqual([]);
  });
});

describe('comparing code', () => {
  const isSame = (extension, a, b) => new Passage(`a.${extension}#f`, a).isSameAs(new Passage(`a.${extension}#f`, b));

  it.each([
    [
      'ts',
      "f(a,b){return g('it\\'s',[1,2])}",
      'f(\r\n  a,\r\n  b,\r\n) {\r\n  // Why\r\n  return g("it\'s", [1, 2,]); /* x */\r\n}',
    ],
    ['tsx', 'const f = x => <a>b</a>', 'const f = (x) => (\n  <a>\n    b\n  </a>\n);'],
    ['ts', 'function f(){ return /["\']/.test(a)+b }', "function f() {\n  return /[\"']/.test(a) + b; // it's\n}"],
    [
      'py',
      "def f(a):\n  if a: return 'x'\n  b = a + \\\n 1; c()",
      'def f(\n\ta,\n):\n\tr"""Docs."""\n\tif a:  # Why\n\t\treturn "x"\n\n\tb = (\n a + 1\n\t)\n\tc()\n',
    ],
    ['py', '    def f(self):\n        """Old."""\n        return 1', "def f(self):\n  '''New\nlines.'''\n  return 1"],
    [
      'rs',
      "fn f<'a>(x:&'a str,y:&'a str)->char where T:A{'\"'}",
      "fn f<'a>(\n  x: &'a str, // it's\n  y: &'a str,\n) -> char\nwhere\n  T: A,\n{\n  '\"'\n}",
    ],
    [
      'rs',
      'fn f() { match a { A => b(|x| x + 1), B | C => return c, _ => (d, e) } }',
      'fn f() { match a { A => { b(|x| { x + 1 },) } B | C => { return c; } _ => (d, e), } }',
    ],
    ['ts', 'type f = A | (() => B | C<D | E>)', 'type f =\n  | A\n  | (() =>\n | B\n | C<\n | D\n | E\n>);'],
    ['go', 'func f() { a(`\\`); b( 1 ) }', 'func f() {\n\ta(`\\`)\n\tb(1) // `x`\n}'],
    ['cs', 'void f(){A(@"c:\\");B( 1 );}', 'void f()\n{\n  A(@"c:\\");\n  B(1); // "x"\n}'],
  ])('sees no change in the form of %s: %j', (extension, a, b) => expect(isSame(extension, a, b)).toBe(true));

  it.each([
    ['py', 'def f():\n  if a:\n    b()\n    c()', 'def f():\n  if a:\n    b()\n  c()'],
    ['py', 'def f(): return a // 2', 'def f(): return a // 3'],
    ['py', 'def f(): return "# a"', 'def f(): return "# b"'],
    ['py', 'def f(): return (a,)', 'def f(): return (a)'],
    ['py', 'def f():\n  q = """a"""', 'def f():\n  q = """b"""'],
    ['py', '@cache\ndef f(): pass', 'def f(): pass'],
    ['ts', "f() { g('a b') }", "f() { g('a  b') }"],
    ['ts', 'f() { g("http://a") }', 'f() { g("http://b") }'],
    ['ts', 'f() { g(/a\\//, 1) }', 'f() { g(/a\\//, 2) }'],
    ['ts', 'f() { g(`${a ? `//` : 1}`) }', 'f() { g(`${a ? `//` : 2}`) }'],
    ['ts', 'f() { return (a + b) * c }', 'f() { return a + b * c }'],
    ['ts', 'f() { return a == (b || c) }', 'f() { return a == b || c }'],
    ['ts', 'const f = () => g()', 'const f = () => { g() }'],
    ['ts', 'f() { return a | b }', 'f() { return a || b }'],
    ['rs', 'fn f() { if a { b(); c() } }', 'fn f() { if a { b() } c() }'],
    ['ts', 'f() { this.#a = 1 }', 'f() { this.#a = 2 }'],
    ['tsx', 'const f = () => <a>https://a.org</a>', 'const f = () => <a>https://b.org</a>'],
    ['rs', 'fn f() { g(r#"a " // b"#) }', 'fn f() { g(r#"a " // c"#) }'],
    ['java', 'void f() { g("""\n " // a\n"""); }', 'void f() { g("""\n " // b\n"""); }'],
  ])('sees a change in %s: %j', (extension, a, b) => expect(isSame(extension, a, b)).toBe(false));
});
