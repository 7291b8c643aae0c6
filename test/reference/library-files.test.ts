import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { repository } from '../lore/support.js';
import { writeFiles } from '../support/fixture.js';
import { startServer } from '../support/server.js';
import { openProject } from './support.js';

const SITE = '.venv/lib/python3.12/site-packages';
const IGNORED = 'node_modules\n.venv\nvendor\n';

const NODE = { 'package.json': '{ "dependencies": { "kit": "1" } }' };
const INSTALLED_NODE = { ...NODE, 'node_modules/kit/package.json': '{ "version": "1.0.0" }' };
const PYTHON = { 'app.py': 'import kit', '.venv/pyvenv.cfg': '', [`${SITE}/kit-1.0.dist-info/top_level.txt`]: 'kit' };
const GO = { 'go.mod': 'module app\nrequire example.com/kit v1.0.0\n' };
const RUST = {
  'Cargo.toml': '[package]\nname = "app"\n[dependencies]\nkit = "1"\n',
  'Cargo.lock': '[[package]]\nname = "kit"\nversion = "1.0.0"\nsource = "registry+x"\n',
  'vendor/kit/Cargo.toml': '[package]\nname = "kit"\nversion = "1.0.0"\nedition = "2021"\n',
};

describe('a library that is changed in place', () => {
  const declaration = 'export declare function NAME(): void;';

  it.each([
    ['the entry of an npm package', INSTALLED_NODE, 'kit', 'node_modules/kit/index.d.ts', declaration],
    [
      'an inner file of an npm package',
      { ...INSTALLED_NODE, 'node_modules/kit/index.d.ts': "export * from './deep/inner';" },
      'kit',
      'node_modules/kit/deep/inner.d.ts',
      declaration,
    ],
    [
      'a package that is passed on',
      {
        ...INSTALLED_NODE,
        'node_modules/kit/index.d.ts': "export * from 'base';",
        'node_modules/base/package.json': '{}',
      },
      'kit',
      'node_modules/base/index.d.ts',
      declaration,
    ],
    ['a Python package', PYTHON, 'kit', `${SITE}/kit/__init__.py`, 'def NAME(): pass'],
    ['a Go module', GO, 'example.com/kit', 'vendor/example.com/kit/kit.go', 'package kit\nfunc NAME() {}\n'],
    ['a crate', RUST, 'kit', 'vendor/kit/src/lib.rs', 'pub fn NAME() {}'],
  ])('shows a patch to %s', async (_, files, module, path, source) => {
    const { root, names, found } = await openProject({
      ...files,
      '.gitignore': IGNORED,
      [path]: source.replace('NAME', 'WeighOld'),
    });
    expect([await names(module), await found('weigh')]).toEqual([['WeighOld'], ['WeighOld']]);
    writeFiles(root, { [path]: source.replace('NAME', 'WeighAnew') });
    expect([await found('weigh'), await names(module)]).toEqual([['WeighAnew'], ['WeighAnew']]);
  });

  it('shows the modules that a generator adds and removes', async () => {
    const { root, names } = await openProject({
      ...PYTHON,
      '.gitignore': IGNORED,
      [`${SITE}/kit/models/__init__.py`]: '',
    });
    await expect(names('kit.models.order')).rejects.toThrow('Unknown module');
    writeFiles(root, { [`${SITE}/kit/models/order.py`]: 'class Order: pass' });
    expect(await names('kit.models.order')).toEqual(['Order']);
    rmSync(join(root, SITE, 'kit/models/order.py'));
    await expect(names('kit.models.order')).rejects.toThrow('Unknown module');
  });

  it('shows the types that are added to a package without any', async () => {
    const { root, names } = await openProject({
      ...INSTALLED_NODE,
      '.gitignore': IGNORED,
      'node_modules/kit/index.js': 'exports.untyped = () => {};',
    });
    expect(await names('kit')).toEqual(['untyped']);
    writeFiles(root, { 'node_modules/kit/index.d.ts': declaration.replace('NAME', 'typed') });
    expect(await names('kit')).toEqual(['typed']);
  });
});

describe("a dependency that is the workspace's own folder", () => {
  function link(root: string, path: string): void {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(join(root, 'kit'), join(root, path), 'junction');
  }

  it.each([
    [
      'an npm link',
      {
        ...NODE,
        'kit/package.json': '{ "main": "index.ts" }',
        'kit/index.ts': "export * from './keys';\nexport function Region() {}",
        'kit/keys.ts': 'export function Secret() {}',
      },
      'kit',
      'node_modules/kit',
    ],
    [
      'a link in site-packages',
      { ...PYTHON, 'kit/__init__.py': 'from .keys import *\ndef Region(): pass', 'kit/keys.py': 'def Secret(): pass' },
      'kit',
      `${SITE}/kit`,
    ],
    [
      'a Go replacement',
      {
        'go.mod': `${GO['go.mod']}replace example.com/kit => ./kit\n`,
        'kit/kit.go': 'package kit\nfunc Region() {}\n',
        'kit/keys.go': 'package kit\nfunc Secret() {}\n',
      },
      'example.com/kit',
      undefined,
    ],
    [
      'a link among vendored crates',
      {
        'Cargo.toml': RUST['Cargo.toml'],
        'Cargo.lock': RUST['Cargo.lock'],
        'kit/Cargo.toml': RUST['vendor/kit/Cargo.toml'],
        'kit/src/lib.rs': 'mod keys;\npub use keys::*;\npub fn Region() {}',
        'kit/src/keys.rs': 'pub fn Secret() {}',
      },
      'kit',
      'vendor/kit',
    ],
  ])('shows no ignored file through %s, by the rules of the moment', async (_, files, module, linkPath) => {
    const { root, write, names, found } = await openProject({ ...files, '.gitignore': `${IGNORED}keys.*` });
    if (linkPath) link(root, linkPath);
    const seen = async () => [await names(module), await found('Secret', { module })];
    expect(await seen()).toEqual([['Region'], []]);
    await write({ '.gitignore': IGNORED });
    expect(await names(module)).toEqual(['Region', 'Secret']);
    await write({ '.gitignore': `${IGNORED}keys.*` });
    expect(await seen()).toEqual([['Region'], []]);
  });

  it('shows no ignored file of a package beside the root, but all that is installed there', async () => {
    const top = repository({
      '.gitignore': `${IGNORED}keys.*`,
      'app/package.json': '{ "dependencies": { "kit": "1", "plain": "1" } }',
      'kit/package.json': '{ "main": "index.ts" }',
      'kit/index.ts': "export * from './keys';\nexport function Region() {}",
      'kit/keys.ts': 'export function Secret() {}',
      'node_modules/plain/package.json': '{ "main": "keys.js" }',
      'node_modules/plain/keys.js': 'exports.Installed = () => {};',
    });
    link(top, 'node_modules/kit');
    const { call } = await startServer([join(top, 'app'), '--format', 'json']);
    const names = async (module) =>
      (await call('get_module_reference', { module })).declarations.map(({ name }) => name).sort();
    expect([await names('kit'), await names('plain')]).toEqual([['Region'], ['Installed']]);
    writeFiles(top, { '.gitignore': IGNORED });
    expect(await names('kit')).toEqual(['Region', 'Secret']);
  });

  it('shows the ignored declaration files that its build writes', async () => {
    const { root, names } = await openProject({
      ...NODE,
      '.gitignore': `${IGNORED}dist`,
      'kit/package.json': '{ "types": "dist/index.d.ts" }',
      'kit/dist/index.d.ts': 'export declare function built(): void;',
    });
    link(root, 'node_modules/kit');
    expect(await names('kit')).toEqual(['built']);
  });
});
