// What each language calls broken is in `test/resolve/<language>/faults.ts`. These need a disk.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';

it.each([
  [
    'a generated file that git ignores',
    { 'go.mod': 'module a', 'a_gen.go': 'package a\nfunc build() {}' },
    { 'b.go': 'package a\nfunc f() { build() }' },
  ],
  ['a picture', { 'logo.svg': '<svg/>' }, { 'b.ts': "import './logo.svg';" }],
  ['a compiled module', { 'p/__init__.py': '', 'p/fast.cpython-312.so': '\0' }, { 'b.py': 'from p import fast' }],
])('lets new code use %s', async (_, files, added) => {
  const { call, write } = await openLibrary({ '.gitignore': '*_gen.go\n', ...files });
  await write(added);
  expect(await call('check_changes')).toMatchObject({ broken: [], checked: { changed_files: 1 } });
});

it('lets a class be rewritten in a language that is not read', async () => {
  const { root, call, write } = await openLibrary({ 'java/A.java': 'class A {}', 'java/B.java': 'class B { A a; }' });
  rmSync(join(root, 'java/A.java'));
  await write({});
  expect((await call('check_changes')).broken).toMatchObject([{ file_path: 'java/B.java' }]);
  await write({ 'scala/A.scala': 'class A' });
  expect((await call('check_changes')).broken).toEqual([]);
});

it('finds the imports of a deleted file', async () => {
  const { root, call, write } = await openLibrary({
    'a.ts': 'export default 1;',
    'b.ts': "import './a';",
    'a.py': 'x = 1',
    'b.py': 'import a',
  });
  for (const name of ['a.ts', 'a.py']) rmSync(join(root, name));
  await write({});
  expect((await call('check_changes')).broken).toMatchObject([{ file_path: 'b.py' }, { file_path: 'b.ts' }]);
});

it('lets the standard library take the place of a backport', async () => {
  const { root, call, write } = await openLibrary({
    'tomllib.py': 'def loads(): pass',
    'b.py': 'from tomllib import loads',
  });
  rmSync(join(root, 'tomllib.py'));
  await write({});
  expect((await call('check_changes')).broken).toEqual([]);
});

it('checks every change, however many there are', async () => {
  const names = Array.from({ length: 350 }, (_, index) => `f${index}`);
  const source = (parameters) => names.map((name) => `def ${name}(${parameters}): pass\n`).join('');
  const { call, write } = await openLibrary({
    'a.py': source(''),
    'b.py': `import a\n${names.map((name) => `a.${name}()\n`).join('')}`,
  });
  await write({ 'a.py': source('x') });
  expect((await call('diff_symbols')).broken_callers_total).toBe(350);
});
