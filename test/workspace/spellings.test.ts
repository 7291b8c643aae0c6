import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { nativePathOf } from '../../src/workspace/disk/spellings.js';
import { fixture, writeFiles } from '../support/fixture.js';
import { commitAll } from '../support/git.js';
import { startServer } from '../support/server.js';

it.each([
  ['/c:/My Café/a.ts', 'c:/My Café/a.ts'],
  ['/c%3A/My%20Caf%C3%A9/C#/a.ts', 'c:/My Café/C#/a.ts'],
  ['/d/100%20/a.ts', 'd:/100%20/a.ts'],
  ['/cygdrive/c/a.ts', 'c:/a.ts'],
  ['/mnt/c', 'c:/'],
  ['/src/a.ts', '/src/a.ts'],
])('takes %s for %s on Windows', (given, meant) => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  expect(nativePathOf(given)).toBe(meant);
});

const FILES = {
  'Lib/Tidy.js': 'exports.tidy = function tidy() {};\n',
  'Lib/Tidy.h': 'void tidy(void);\n',
  'Lib/Tidy.rb': 'def tidy; end\n',
  'Lib/Tidy.php': '<?php function tidy() {}\n',
  'use.js': "const { tidy } = require('./lib/tidy');\ntidy();\n",
  'use.c': '#include "lib/tidy.h"\n',
  'use.rb': "require_relative 'lib/tidy'\n",
  'use.php': "<?php require 'lib/tidy.php';\n",
};
const twinOf = (root) => join(root, '..', 'WORKSPACE');

async function importersIn(root) {
  const { call } = await startServer([root, '--format', 'json']);
  const imported = Object.keys(FILES).filter((path) => path.startsWith('Lib/'));
  const answers = await Promise.all(imported.map((file_path) => call('get_dependencies', { file_path })));
  return { call, importers: answers.flatMap(({ imported_by }) => imported_by.map(({ file_path }) => file_path)) };
}

it('follows an import in other letter case where the disk does', async () => {
  const root = fixture(FILES);
  // A link stands in for such a disk.
  if (!existsSync(twinOf(root))) symlinkSync(root, twinOf(root));
  commitAll(root);
  const { call, importers } = await importersIn(root);
  expect(importers).toEqual(['use.js', 'use.c', 'use.rb', 'use.php']);
  writeFiles(root, { 'Lib/Tidy.js': 'exports.neat = function neat(a) { return a; };\n' });
  expect((await call('check_changes')).broken).toContainEqual(expect.objectContaining({ file_path: 'use.js' }));
});

it('does not where letter case counts', async ({ skip }) => {
  const root = fixture(FILES);
  if (existsSync(twinOf(root))) skip();
  expect((await importersIn(root)).importers).toEqual([]);
});
