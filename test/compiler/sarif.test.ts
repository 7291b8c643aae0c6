import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture } from '../support/fixture.js';
import { openLibrary } from '../support/library.js';
import { runCli } from '../support/server.js';
import { listed, log, result, sample, takeInto } from './support.js';

const files = sample('sarif');

it.each(['csc-1.sarif', 'csc-2.1.sarif'])("reads the C# compiler's %s until a file is edited", async (sarif) => {
  const library = await openLibrary(files);
  await takeInto(library.root, { sarif });
  const [error, warning] = ['Broken Till.cs:3:20 error CS0029', 'Shop.cs:9:22 warning CS0219'];
  expect(await listed(library)).toEqual([error, warning]);
  expect(await listed(library, { code: 'CS0219' })).toEqual([warning]);
  expect((await library.call('get_diagnostics', { severity: 'error' })).diagnostics).toMatchObject([
    { message: "Cannot implicitly convert type 'string' to 'int'", source: 'Microsoft (R) Visual C# Compiler' },
  ]);
  await library.write({ 'Shop.cs': `${files['Shop.cs']}\n` });
  expect(await listed(library)).toEqual([error]);
});

it("replaces only its own tool's findings, counts code points, and refuses files that differ", async () => {
  const results = [
    result('HIDDEN', 'a.py', { startLine: 1, startColumn: 6 }, { level: 'none' }),
    result('QUOTE', 'b.py', { startLine: 1, snippet: { text: 'other' } }),
    result('LINE', 'c.py', { startLine: 9 }),
    result('SUM', 'd.py', { startLine: 1 }),
    result('OUT', '../outside.py', { startLine: 1 }),
  ];
  const artifacts = [{ location: { uri: 'd.py' }, hashes: { 'sha-256': '00' } }];
  const library = await openLibrary({
    ...Object.fromEntries(['a.py', 'b.py', 'c.py', 'd.py', '../outside.py'].map((name) => [name, '"🛒"; x = 1\n'])),
    first: log('first', results, { columnKind: 'unicodeCodePoints', artifacts }),
    second: log('second', [result('NOTE', 'b.py', {}, { level: 'note' })]),
    clean: log('first', []),
  });
  const { sarif } = await takeInto(library.root, { sarif: 'first' });
  expect(sarif.refused.map(({ file_path }) => file_path)).toEqual(['b.py', 'c.py', 'd.py', '../outside.py']);
  await takeInto(library.root, { sarif: 'second' });
  expect(await listed(library)).toEqual(['a.py:1:7 hidden HIDDEN', 'b.py:1:1 info NOTE']);
  await takeInto(library.root, { sarif: 'clean' });
  expect(await listed(library)).toEqual(['b.py:1:1 info NOTE']);
});

it.each([
  [files['csc-2.1.sarif'].subarray(0, 500), /is truncated/],
  ['{"name": "a package"}', /not a SARIF 1.0 or 2.1 log: version/],
])('fails with the cause for a file that is no log', async (bad, message) => {
  const root = fixture({ ...files, bad });
  const { code, stderr } = await runCli(['index', root, '--sarif', join(root, 'bad')]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});

it('reads columns as bytes where only that fits, and keeps a finding whose column no unit fits', async () => {
  const bytes = [
    result('FIRST', 'a.js', { startLine: 1, startColumn: 7, endColumn: 8 }),
    result('BYTES', 'a.js', { startLine: 1, startColumn: 33, endColumn: 42 }),
  ];
  const library = await openLibrary({
    'a.js': 'const s = "é🛒é🛒é🛒"; debugger;\n',
    'b.js': '\tdebugger;\n',
    bytes: log('oxlint', bytes, { columnKind: 'unicodeCodePoints' }),
    tabs: log('tabs', [result('WIDE', 'b.js', { startLine: 1, startColumn: 40 })]),
  });
  const { sarif } = await takeInto(library.root, { sarif: ['bytes', 'tabs'] });
  expect(sarif.refused).toEqual([]);
  expect(await listed(library)).toEqual(['a.js:1:7 warning FIRST', 'a.js:1:24 warning BYTES', 'b.js:1:1 warning WIDE']);
});

it('takes the level and the message of a rule from the extension that has it', async () => {
  const rule = (id: string, level: string) => ({
    id,
    defaultConfiguration: { level },
    messageStrings: { usual: { text: `${id} in {0}` } },
  });
  const tool = {
    driver: { name: 'CodeQL', rules: [rule('own', 'warning')] },
    extensions: [
      { name: 'first', rules: [rule('injection', 'error')] },
      { name: 'second', rules: [rule('style', 'note')] },
    ],
  };
  const message = { id: 'usual', arguments: ['x'] };
  const results = [
    result(undefined, 'a.py', { startLine: 1 }, { message, rule: { index: 0, toolComponent: { index: 0 } } }),
    result('style', 'a.py', { startLine: 2 }, { message }),
    result(undefined, 'a.py', { startLine: 3 }, { message, ruleIndex: 0 }),
  ];
  const library = await openLibrary({ 'a.py': 'x = 1\ny = 2\nz = 3\n', log: log('', results, { tool }) });
  await takeInto(library.root, { sarif: 'log' });
  await library.write({});
  const { diagnostics } = await library.call('get_diagnostics');
  expect(diagnostics.map((each) => `${each.severity} ${each.code}: ${each.message}`).sort()).toEqual([
    'error injection: injection in x',
    'info style: style in x',
    'warning own: own in x',
  ]);
});
