import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fixture, isolatedEnv, writeFiles } from '../support/fixture.js';
import { commitAll, git } from '../support/git.js';
import { runCli, startServer } from '../support/server.js';
import { answer, def, open, pathsOf } from './support.js';

function checkout(files) {
  const top = fixture(files);
  commitAll(top);
  return top;
}

const serve = (top, ...parts) =>
  startServer([...parts.map((part) => join(top, part)), '--toolsets', 'all', '--format', 'json']);
const callersOf = async ({ call }, name) =>
  (await call('find_callers', { function_name: name })).callers.map((each) => `${each.file_path}:${each.line_number}`);

const WEB = `
  //- apps/web/src/pay.ts
  export function pay() {}
  //- apps/web/src/buy.ts
  import { pay } from '@web/pay';
  import { log } from '../../../shared/log';
  pay(log);
  //- shared/log.ts
  export const log = 1;`;
const paths = (folder) => `{ "compilerOptions": { "paths": { "@web/*": ["${folder}apps/web/src/*"] } } }`;

describe('resolves as from the top', () => {
  it.each([
    [
      'a tsconfig that extends one above',
      `${WEB}
  //- tsconfig.base.json
  ${paths('./')}
  //- apps/web/tsconfig.json
  { "extends": "../../tsconfig.base.json" }`,
      ['apps/web', 'src/pay.ts#pay', ['src/buy.ts:3']],
    ],
    [
      'a tsconfig that extends one in a package beside it',
      `${WEB}
  //- pnpm-workspace.yaml
  packages:
    - 'tools/*'
  //- tools/config/package.json
  { "name": "@shop/config" }
  //- tools/config/base.json
  ${paths('../../')}
  //- apps/web/tsconfig.json
  { "extends": "@shop/config/base.json" }`,
      ['apps/web/src', 'pay.ts#pay', ['buy.ts:3']],
    ],
    [
      'a Go module',
      `
      //- go.mod
      module example.com/shop
      //- services/billing/pay/pay.go
      package pay
      func Pay() {}
      //- services/billing/main.go
      package main
      import "example.com/shop/services/billing/pay"
      import "example.com/shop/log"
      func main() { pay.Pay(); log.Pay() }
      //- services/billing/other.go
      package main
      import "example.com/elsewhere/billing/pay"
      func other() { pay.Pay() }
      //- log/log.go
      package log
      func Pay() {}`,
      ['services/billing', 'pay/pay.go#Pay', ['main.go:4']],
    ],
    [
      'a Python package',
      `
      //- shop/__init__.py
      //- shop/log/__init__.py
      //- shop/billing/__init__.py
      //- shop/billing/card.py
      def pay(): pass
      //- shop/billing/buy.py
      import shop.billing.card
      from shop.billing.card import pay
      from .. import billing
      from shop.log import write
      shop.billing.card.pay()
      pay(write)
      billing.card.pay()`,
      ['shop/billing', 'card.py#pay', ['buy.py:5', 'buy.py:6', 'buy.py:7']],
    ],
    [
      'a Rust crate',
      `
      //- Cargo.toml
      [package]
      name = "shop"
      edition = "2021"
      //- src/lib.rs
      mod billing;
      mod log;
      //- src/log/mod.rs
      pub fn write() {}
      //- src/billing/mod.rs
      mod buy;
      pub mod card;
      //- src/billing/card.rs
      pub fn pay() {}
      //- src/billing/buy.rs
      use crate::billing::card::pay;
      use crate::log::write;
      fn buy() { pay(); write(); }
      fn again() { super::card::pay(); }`,
      ['src/billing', 'card.rs#pay', ['buy.rs:3', 'buy.rs:4']],
    ],
  ])('in %s', async (_, files, [part, symbol, callers]) => {
    const server = await serve(checkout(files), part);
    expect(await callersOf(server, symbol)).toEqual(callers);
    expect((await server.call('get_diagnostics', { code: 'unresolved-import' })).diagnostics).toEqual([]);
  });

  it('for several roots of one checkout', async () => {
    const server = await serve(checkout(WEB), 'apps/web', 'shared');
    const { imported_by } = await server.call('get_dependencies', { file_path: 'shared/log.ts' });
    expect(imported_by).toEqual([{ file_path: 'web/src/buy.ts', line_number: 2 }]);
  });

  it('and still reports an import that is missing inside the root', async () => {
    const { call } = await serve(checkout({ 'app/a.ts': "import './gone';\n" }), 'app');
    expect((await call('get_diagnostics')).diagnostics).toMatchObject([{ code: 'unresolved-import' }]);
  });

  it('after an edit above the root, which a snapshot does not see', async () => {
    const top = checkout(WEB);
    const [root, env] = [join(top, 'apps/web'), isolatedEnv()];
    const server = await startServer([root, '--format', 'json'], { env });
    expect(await callersOf(server, 'src/pay.ts#pay')).toEqual([]);
    writeFiles(top, { 'tsconfig.json': paths('./') });
    expect(await callersOf(server, 'src/pay.ts#pay')).toEqual(['src/buy.ts:3']);
    for (const command of ['create', 'pin']) await runCli(['snapshot', command, '--root', root], { env });
    rmSync(join(top, 'tsconfig.json'));
    expect(await callersOf(server, 'src/pay.ts#pay')).toEqual([]);
    expect((await server.call('get_impact', { symbol: 'pay', snapshot: 'pinned' })).files).toEqual(['src/buy.ts']);
  });
});

describe('the files outside the root', () => {
  const FILES = {
    '.gitignore': 'built/\n',
    '.loregrepignore': 'made/\n',
    'src/pay.py': def('pay') + def('_refund') + def('_unused'),
    'app/buy.py': 'from src.pay import pay, _refund\npay("secret")\n',
    'app/page.html': '{{ pay }}',
    'app/other.py': 'payment()\n',
    'built/buy.py': 'pay()\n',
    'made/buy.py': 'pay()\n',
    '.lore/note.json': '{"content": "pay first"}',
  };

  it('are counted in every answer about uses, and never shown', async () => {
    const top = checkout(FILES);
    const { call, text } = await serve(top, 'src');
    const questions = [
      ['find_callers', { function_name: 'pay' }],
      ['get_dependencies', { file_path: 'pay.py' }],
      ...['get_symbol', 'get_context', 'get_impact'].map((tool) => [tool, { symbol: 'pay.py#pay' }]),
    ];
    for (const question of questions) {
      expect((await call(...question)).files_outside_root).toBe(2);
      expect(await text(...question)).not.toMatch(/secret|buy\.py/);
    }
    writeFiles(top, { 'app/new.py': 'pay()\n' });
    expect((await call(...questions[0])).files_outside_root).toBe(3);
    writeFiles(top, { 'src/pay.py': def('charge') + def('_refund') + def('_unused') });
    expect((await call('diff_symbols')).files_outside_root).toBe(3);
    expect(await (await serve(top, '')).call(...questions[0])).not.toHaveProperty('files_outside_root');
  });

  it('include submodules, and tracked files that match an ignore rule', async () => {
    const top = fixture({ 'src/pay.py': def('pay'), 'made.py': 'pay()\n', 'lib/buy.py': 'pay()\n' });
    commitAll(join(top, 'lib'));
    git(top, 'init', '--quiet');
    git(top, 'submodule', 'add', './lib', 'lib');
    commitAll(top);
    writeFiles(top, { '.gitignore': 'made.py\n' });
    const { call } = await serve(top, 'src');
    expect((await call('find_callers', { function_name: 'pay' })).files_outside_root).toBe(2);
  });

  it('are in the text form', async () => {
    const root = join(checkout(FILES), 'src');
    const { stdout } = await runCli(['call', 'find_callers', '--function_name', 'pay', '--root', root]);
    expect(stdout).toContain('2 files of this checkout outside the root');
  });

  it('keep what they name from being called dead', async () => {
    const top = checkout(FILES);
    const { call } = await serve(top, 'src');
    const dead = async () => (await call('find_dead_code')).candidates.map(({ name }) => name);
    expect(await dead()).toEqual(['_unused']);
    rmSync(join(top, 'app/buy.py'));
    expect(await dead()).toEqual(['_refund', '_unused']);
  });
});

describe('ignore rules', () => {
  it.each(['scratch/\n', '/scratch\n', '*\n!.gitignore\n'])('hold in a root that %j ignores', async (rule) => {
    const files = { 'scratch/a.py': '', 'scratch/deep/b.py': '', 'scratch/deep/secret.py': '' };
    const top = checkout({ '.gitignore': `${rule}secret.py\n`, ...files });
    expect(await pathsOf(open(join(top, 'scratch')))).toEqual(['a.py', 'deep/b.py']);
  });

  it('in .loregrepignore leave out tracked files, from above the root too, as they are edited', async () => {
    const top = checkout({ '.loregrepignore': '*.gen.py\n', 'app/a.py': '', 'app/b.gen.py': '', 'app/old/c.py': '' });
    const workspace = open(join(top, 'app'));
    expect(await pathsOf(workspace)).toEqual(['a.py', 'old/c.py']);
    writeFiles(top, { 'app/.loregrepignore': 'old/\n' });
    expect(await pathsOf(workspace)).toEqual(['a.py']);
    writeFiles(top, { '.loregrepignore': 'a.py\n' });
    expect(await pathsOf(workspace)).toEqual(['b.gen.py']);
  });

  it('count for text files and folders too', async () => {
    const top = checkout({ 'kept.log': '', 'notes.md': '', 'docs/a.md': '', 'private.md': '' });
    const ignored = { 'run.log': '', 'out/a.txt': '', 'node_modules/x/README.md': '' };
    writeFiles(top, { '.gitignore': '*.log\nout/\n', '.loregrepignore': 'private.md\n', ...ignored });
    const workspace = open(top);
    const kindsOf = (paths) => answer(workspace, () => [...new Set(paths.map((path) => workspace.locate(path).kind))]);
    expect(await kindsOf([...Object.keys(ignored), 'out', 'private.md', '.git/config'])).toEqual(['ignored']);
    expect(await kindsOf(['kept.log', 'notes.md', 'docs/a.md'])).toEqual(['not_source']);
    expect(await kindsOf(['docs'])).toEqual(['folder']);
  });
});
