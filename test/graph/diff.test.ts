import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fixture, writeFiles } from '../support/fixture.js';
import { commitAll, git } from '../support/git.js';
import { openLibrary } from '../support/library.js';
import { startServer } from '../support/server.js';
import { SHOP, names } from './shop.js';

const summary = ({ changes, broken_callers }) => ({
  changes: changes.map(({ change, symbol, previous_symbol }) =>
    [change, previous_symbol, symbol].filter(Boolean).join(' '),
  ),
  broken: broken_callers.map(({ file_path, line_number }) => `${file_path}:${line_number}`),
});

async function diff(before, after) {
  const { call, write } = await openLibrary(before);
  await write(after);
  return summary(await call('diff_symbols'));
}

describe('changes', () => {
  const BODY = '    return sum(item.price for item in items)\n';
  const USER = 'from a import total\ndef user():\n    total([])\n';
  const before = { 'a.py': `def total(items):\n${BODY}`, 'user.py': USER };

  it.each([
    ['formatting', { 'a.py': `# note\ndef total( items ):\n\n${BODY}` }, [], []],
    ['a body', { 'a.py': 'def total(items):\n    return 0\n' }, ['body a.py#total'], []],
    ['an optional parameter', { 'a.py': `def total(items, tax=0):\n${BODY}` }, ['signature a.py#total'], []],
    ['a required parameter', { 'a.py': `def total(items, tax):\n${BODY}` }, ['signature a.py#total'], ['user.py:3']],
    ['a removal', { 'a.py': '' }, ['removed a.py#total'], ['user.py:3']],
    ['a rename', { 'a.py': `def add_up(items):\n${BODY}` }, ['renamed a.py#total a.py#add_up'], ['user.py:3']],
    ['a move', { 'a.py': '', 'b.py': before['a.py'] }, ['moved a.py#total b.py#total'], ['user.py:3']],
    [
      'a move behind a re-export',
      { 'a.py': 'from b import total\n', 'b.py': before['a.py'] },
      ['moved a.py#total b.py#total'],
      [],
    ],
    [
      'a library in its place',
      { 'a.py': '', 'user.py': USER.replace('from a', 'from library') },
      ['removed a.py#total'],
      [],
    ],
    ['top-level code', { 'user.py': `${USER}user()\n` }, ['body user.py'], []],
  ])('%s', async (_, after, changes, broken) => expect(await diff(before, after)).toEqual({ changes, broken }));

  it.each([
    ['a.py', 'def f(a): return max(a, -1)', 'def f(a): return max(a - 1)'],
    ['a.py', 'def f(a): return (a,)', 'def f(a): return (a)'],
    ['a.py', 'def f(): return ["a", "b"]', 'def f(): return ["a" "b"]'],
    ['a.py', `def f(): return "n = '%s'"`, 'def f(): return "n = %s"'],
    ['a.py', 'def f(a):\n  if a:\n    g()\n    g()', 'def f(a):\n  if a:\n    g()\n  g()'],
    ['a.ts', 'function f(a) { const [, b] = a; }', 'function f(a) { const [b] = a; }'],
    ['a.ts', 'function f(a) { if (a) g(); }', 'function f(a) { if (a); g(); }'],
    ['A.java', 'class A { void f() { while (a) g(); } }', 'class A { void f() { while (a); g(); } }'],
    ['a.rs', 'fn f() { vec![0; 4] }', 'fn f() { vec![0, 4] }'],
    ['a.rs', 'fn f() { g() }', 'fn f() { g(); }'],
  ])('sees meaningful punctuation in %s: %s', async (path, from, to) => {
    expect((await diff({ [path]: from }, { [path]: to })).changes).toEqual([expect.stringMatching(/^body .*f$/)]);
  });

  it.each([
    ['a.py', "def f(a): return g(a, ['b'])", 'def f(a):\n  return g(\n    a,\n    ["b",],  # last\n  )'],
    [
      'a.ts',
      'interface A { a: 1, b: 2 }\nfunction f() { g([1]) }',
      'interface A { a: 1; b: 2; }\nfunction f() { g([1,],); }',
    ],
    ['a.rs', 'fn f() { if a { return } g(1, 2) }', 'fn f() { if a { return; } g(1, 2,) }'],
  ])('passes over what a formatter does to %s', async (path, from, to) => {
    expect((await diff({ [path]: from }, { [path]: to })).changes).toEqual([]);
  });

  it('does not change the last member of a class when another follows it', async () => {
    const first = 'class A:\n  def f(self):\n    return 1\n';
    expect((await diff({ 'a.py': first }, { 'a.py': `${first}  def g(self): pass\n` })).changes).toEqual([
      'added a.py#A.g',
    ]);
  });

  it('compares routes, also where another file gives them their prefix', async () => {
    const routes = {
      'routes.py': 'from fastapi import APIRouter\nrouter = APIRouter()\n@router.get("/a")\ndef read(): pass\n',
    };
    const app = (prefix) => ({
      'app.py': `from fastapi import FastAPI\nfrom routes import router\napp = FastAPI()\napp.include_router(router, prefix="${prefix}")\n`,
    });
    expect((await diff({ ...routes, ...app('/v1') }, app('/v2'))).changes).toEqual(
      expect.arrayContaining(['removed routes.py#GET /v1/a', 'added routes.py#GET /v2/a']),
    );
  });

  it('takes the members of a renamed type along', async () => {
    const type = (name, result) => ({
      'A.java': `class ${name} { ${name}() {} int a() { return 1; } int b() { return ${result}; } }`,
    });
    expect((await diff(type('Old', 1), type('New', 2))).changes).toEqual([
      'renamed A.java#Old A.java#New',
      'body A.java#Old.b A.java#New.b',
    ]);
  });

  it('tells overloads apart, and finds the call of one that is gone', async () => {
    const user = { 'B.java': 'class B { void run(A a) {\na.put(1);\na.put(1, 2);\n} }' };
    const after = { 'A.java': 'class A { void put(int a) {} }' };
    expect(
      await diff({ ...user, 'A.java': 'class A { void put(int a) {} void put(int a, int b) {} }' }, after),
    ).toEqual({
      changes: ['removed A.java#A.put(int,int)'],
      broken: ['B.java:3'],
    });
  });

  it.each([
    [
      'a.ts',
      'export function f() {}\nexport {};',
      'export f',
      'f',
      { 'b.ts': "import { f } from './a';\nf();" },
      'b.ts:2',
    ],
    [
      'A.cs',
      'class A { public static void f() {} }',
      'public',
      'private',
      { 'B.cs': 'class B { void g() { A.f(); } }' },
      'B.cs:1',
    ],
    ['a.rs', 'pub fn f() {}', 'pub ', '', { 'main.rs': 'mod a;\nfn main() { a::f(); }' }, 'main.rs:2'],
  ])('finds who can no longer see a symbol of %s', async (path, source, from, to, users, site) => {
    const { changes, broken } = await diff({ [path]: source, ...users }, { [path]: source.replace(from, to) });
    expect(changes).toEqual([expect.stringMatching(/^visibility .*f$/)]);
    expect(broken).toEqual([site]);
  });
});

describe('git', () => {
  const serve = (root, ...args) => startServer([root, '--toolsets', 'all', '--format', 'json', ...args]);

  it('compares refs with each other and with the workspace, leaving the checkout alone', async () => {
    const root = fixture(SHOP);
    commitAll(root);
    writeFiles(root, { 'src/é x.ts': 'export function extra() {}\n' });
    commitAll(root);
    renameSync(join(root, 'src/orders.ts'), join(root, 'src/ordering.ts'));
    const status = git(root, 'status', '--porcelain');
    const { call } = await serve(root);
    expect(summary(await call('diff_symbols', { from: 'HEAD~1', to: 'HEAD' })).changes).toEqual([
      'added src/é x.ts#extra',
    ]);
    expect(summary(await call('diff_symbols'))).toEqual({
      changes: [
        'moved src/orders.ts#place src/ordering.ts#place',
        'moved src/orders.ts#priceOf src/ordering.ts#priceOf',
      ],
      broken: ['src/api.ts:4'],
    });
    expect(git(root, 'status', '--porcelain')).toBe(status);
  });

  it('never takes a ref as an option', async () => {
    const root = fixture(SHOP);
    commitAll(root);
    const { call } = await serve(root);
    for (const from of ['--output=made', '--all', 'nowhere', 'HEAD:src'])
      await expect(call('diff_symbols', { from })).rejects.toThrow('git knows no such commit');
    expect(existsSync(join(root, 'made'))).toBe(false);
  });

  it('serves a folder of a repository, and does not call what it leaves out removed', async () => {
    const root = fixture({
      'app/a.py': 'def a(): pass\n',
      'app/skip/b.py': 'def b(): pass\n',
      'app/c.py': 'def c(): pass\n',
      'd.py': 'def d(): pass\n',
    });
    commitAll(root);
    rmSync(join(root, 'app/c.py'));
    const { call } = await serve(join(root, 'app'), '--exclude', 'skip');
    expect(summary(await call('diff_symbols')).changes).toEqual(['removed c.py#c']);
  });

  it('gives the impact of what changed since a ref, removals included', async () => {
    const root = fixture({
      'a.py': 'def edited(): return 1\ndef gone(): pass\ndef same(): pass\n',
      'test_a.py': 'import a\ndef test_edited(): a.edited()\ndef test_gone(): a.gone()\ndef test_same(): a.same()\n',
    });
    commitAll(root);
    writeFiles(root, { 'a.py': 'def edited(): return 2\ndef same(): pass\n' });
    const { affected, tests } = await (await serve(root)).call('get_impact', { since: 'HEAD' });
    expect(names(tests).sort()).toEqual(['test_edited', 'test_gone']);
    expect(affected.find(({ name }) => name === 'test_gone').path).toEqual(['a.py#gone', 'test_a.py#test_gone']);
  });
});
