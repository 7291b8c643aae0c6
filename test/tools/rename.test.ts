import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LoreGrep } from '../../src/index.js';
import { contentHash } from '../../src/workspace/content-hash.js';
import { rewriteFiles } from '../../src/workspace/disk/rewrite.js';
import { fixture, isolatedEnv, parseFixture } from '../support/fixture.js';
import { openLibrary } from '../support/library.js';
import { BIN, runCli, serveFiles } from '../support/server.js';

const CART = parseFixture(`
  //- cart.ts
  export function total() { return 1; }
  //- page.ts
  import { total } from './cart';
  // The total is rounded.
  export const view = { total, twice: 2 * total() };`);

const RENAME = { symbol: 'cart.ts#total', new_name: 'sum' };
const open = (files) => openLibrary(files, LoreGrep.builder().toolsets('all', 'edit'));
const textsIn = (root) =>
  Object.fromEntries(readdirSync(root).map((name) => [name, readFileSync(join(root, name), 'utf8')]));
const isPosix = process.platform !== 'win32';

describe('rename_symbol', () => {
  it('shows the edits and changes nothing', async () => {
    const { call, root } = await open(CART);
    expect(await call('rename_symbol', RENAME)).toMatchObject({
      applied: false,
      certain: true,
      total: 4,
      left: [{ file_path: 'page.ts', line_number: 2, kind: 'comment' }],
      files: [
        { file_path: 'cart.ts', edits: 1 },
        { file_path: 'page.ts', edits: 3 },
      ],
    });
    expect(textsIn(root)).toEqual(CART);
  });

  it('writes the edits, keeps the key of a shorthand, and answers from the new code at once', async () => {
    const { call, root } = await serveFiles(CART, ['--toolsets', 'all,edit', '--format', 'json']);
    expect((await call('rename_symbol', { ...RENAME, apply: true })).applied).toBe(true);
    expect(textsIn(root)).toEqual({
      'cart.ts': 'export function sum() { return 1; }\n',
      'page.ts':
        "import { sum } from './cart';\n// The total is rounded.\nexport const view = { total: sum, twice: 2 * sum() };\n",
    });
    expect((await call('find_callers', { function_name: 'sum' })).total).toBe(1);
  });

  it('keeps the variable of a shorthand whose field it renames', async () => {
    const { call, root } = await open({
      'lib.rs':
        'struct Box { size: u8 }\nfn grow(Box { ref size }: Box) -> Box { let size = size + 1; Box { size } }\n',
    });
    await call('rename_symbol', { symbol: 'Box.size', new_name: 'width', apply: true });
    expect(textsIn(root)['lib.rs']).toBe(
      'struct Box { width: u8 }\nfn grow(Box { width: ref size }: Box) -> Box { let size = size + 1; Box { width: size } }\n',
    );
  });

  it('is not certain while a template or an unknown receiver has the name, and leaves those alone', async () => {
    const files = {
      'order.py': 'class Order:\n    def ship(self): pass\ndef send(it): it.ship()\n',
      'a.html': '{{ o.ship }}',
    };
    const { call, root } = await open(files);
    const { certain, left } = await call('rename_symbol', { symbol: 'ship', new_name: 'post', apply: true });
    expect([certain, left.map(({ kind }) => kind)]).toEqual([false, ['possible', 'text']]);
    expect(textsIn(root)).toEqual({ ...files, 'order.py': files['order.py'].replace('ship', 'post') });
  });

  it('moves the file of a Java class, unless another is in its way', async () => {
    const { call, root } = await open({ 'Box.java': 'public class Box {}', 'Case.java': '' });
    await expect(call('rename_symbol', { symbol: 'Box', new_name: 'Case', apply: true })).rejects.toThrow('exists');
    await call('rename_symbol', { symbol: 'Box', new_name: 'Crate', apply: true });
    expect(textsIn(root)).toEqual({ 'Crate.java': 'public class Crate {}', 'Case.java': '' });
  });

  it.each([
    ['a byte-order mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('keeps the other bytes of a file with %s', async (_, encode) => {
    const source = (name) => `// 😀 é\nfunction ${name}() {}\n${name}();`;
    const { call, root } = await open({ 'cart.ts': encode(source('total')) });
    await call('rename_symbol', { ...RENAME, apply: true });
    expect(readFileSync(join(root, 'cart.ts'))).toEqual(encode(source('sum')));
  });

  it('refuses a file whose bytes it could not keep', async () => {
    const bytes = Buffer.from('// café\nfunction total() {}', 'latin1');
    const { call, root } = await open({ 'cart.ts': bytes });
    await expect(call('rename_symbol', { ...RENAME, apply: true })).rejects.toThrow('cart.ts cannot be rewritten');
    expect(readFileSync(join(root, 'cart.ts'))).toEqual(bytes);
  });

  it.runIf(isPosix)('keeps the mode of a file', async () => {
    const { call, root } = await open(CART);
    chmodSync(join(root, 'cart.ts'), 0o750);
    await call('rename_symbol', { ...RENAME, apply: true });
    expect(statSync(join(root, 'cart.ts')).mode & 0o777).toBe(0o750);
  });

  it('is left out of all, and changes nothing from the command line unless its toolset is named', async () => {
    const { client, root } = await serveFiles(CART);
    expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain('rename_symbol');
    const args = ['call', 'rename_symbol', '--symbol', RENAME.symbol, '--new_name', 'sum', '--apply'];
    expect(await runCli(args, { cwd: root })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--toolsets edit'),
    });
    expect(textsIn(root)).toEqual(CART);
  });

  it.runIf(isPosix)('changes no file when the system refuses to let one grow', () => {
    const files = { ...CART, 'page.ts': CART['page.ts'] + '// filler\n'.repeat(20_000) };
    const root = fixture(files);
    const args = [
      'call',
      'rename_symbol',
      '--symbol',
      RENAME.symbol,
      '--new_name',
      'sum',
      '--apply',
      '--toolsets',
      'edit',
      '--no-cache',
    ];
    const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 64; exec "$@"', 'sh', process.execPath, BIN, ...args], {
      cwd: root,
      env: { ...process.env, ...isolatedEnv() },
      encoding: 'utf8',
    });
    expect(stderr).toContain('page.ts could not be written (EFBIG). No file was changed.');
    expect(textsIn(root)).toEqual(files);
  });
});

describe('writing several files', () => {
  const FILES = { 'a.ts': 'old a', 'b.ts': 'old b', 'c.ts': 'old c' };
  const rewriteOf = (root, name, newName = name) => ({
    name,
    absolute: join(root, name),
    newAbsolute: join(root, newName),
    hash: contentHash(Buffer.from(FILES[name])),
    bytes: Buffer.from('new'),
  });

  it('is refused if one has changed meanwhile', () => {
    const root = fixture(FILES);
    const rewrites = [rewriteOf(root, 'a.ts'), rewriteOf(root, 'b.ts')];
    writeFileSync(join(root, 'b.ts'), 'mine');
    expect(() => rewriteFiles(rewrites)).toThrow('b.ts has changed meanwhile');
    expect(textsIn(root)).toEqual({ ...FILES, 'b.ts': 'mine' });
  });

  it('puts back what was written and moved before a failure', () => {
    const root = fixture(FILES);
    const rewrites = [
      rewriteOf(root, 'a.ts'),
      rewriteOf(root, 'b.ts', 'moved.ts'),
      rewriteOf(root, 'c.ts', 'gone/c.ts'),
    ];
    expect(() => rewriteFiles(rewrites)).toThrow('c.ts could not be written (ENOENT). No file was changed.');
    expect(textsIn(root)).toEqual(FILES);
  });
});
