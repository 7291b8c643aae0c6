import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture, isolatedEnv, writeFiles } from '../support/fixture.js';
import { openLibrary } from '../support/library.js';
import { runCli, startServer } from '../support/server.js';
import { protobuf, sample, takeInto } from './support.js';

const files = sample('scip');

async function callersOf({ call }, function_name: string) {
  const { callers, possible_callers } = await call('find_callers', { function_name });
  return [...callers, ...possible_callers].map(({ file_path, evidence }) => `${file_path} ${evidence}`).sort();
}

it('proves calls in a running server, and falls back for the files that are edited', async () => {
  const [root, env] = [fixture(files), isolatedEnv()];
  const server = await startServer([root], { env });
  const unproved = ['app.ts inferred', 'other.ts inferred'];
  const proved = ['app.ts compiler_proved', 'other.ts compiler_proved'];
  expect(await callersOf(server, 'Store.save')).toEqual(unproved);

  const run = await runCli(['index', root, '--scip', join(root, 'index.scip')], { env });
  expect(run).toMatchObject({ code: 0, stdout: expect.stringMatching(/in 3 files from scip-typescript/) });
  expect(await callersOf(server, 'Store.save')).toEqual(proved);
  for (const name of ['store.ts#Store', 'Store.constructor'])
    expect(await callersOf(server, name)).toEqual([proved[0]]);

  writeFiles(root, { 'other.ts': `// edited\n${files['other.ts']}` });
  expect(await callersOf(server, 'Store.save')).toEqual([proved[0], unproved[1]]);
  writeFiles(root, { 'other.ts': files['other.ts'], 'store.ts': `// edited\n${files['store.ts']}` });
  expect(await callersOf(server, 'Store.save')).toEqual(unproved);
  writeFiles(root, files);
  expect(await callersOf(server, 'Store.save')).toEqual(proved);
});

it('refuses, by name, a document whose lines have moved', async () => {
  const library = await openLibrary({ ...files, 'other.ts': `\n${files['other.ts']}` });
  const { scip } = await takeInto(library.root, { scip: 'index.scip' });
  expect(scip).toMatchObject({
    files_accepted: 2,
    refused: [{ file_path: 'other.ts', reason: expect.stringMatching(/^line \d/) }],
  });
  await library.write({});
  expect(await callersOf(library, 'Store.save')).toContain('app.ts compiler_proved');
  expect(await callersOf(library, 'Store.save')).not.toContain('other.ts compiler_proved');
});

it('leaves to the resolver a name that the index has as another, and proves the rest of its file', async () => {
  const library = await openLibrary({
    ...files,
    'app.ts': `${files['app.ts']}`.replace('.save', '.load'),
  });
  const { scip } = await takeInto(library.root, { scip: 'index.scip' });
  expect(scip).toMatchObject({ files_accepted: 3, refused: [] });
  await library.write({});
  expect(await callersOf(library, 'Store.save')).toEqual(['other.ts compiler_proved']);
  expect(await callersOf(library, 'store.ts#Store')).toEqual(['app.ts compiler_proved']);
});

it('keeps the calls made through an exported key or a destructured binding', async () => {
  const library = await openLibrary(sample('scip-aliases'));
  const calls = async () => {
    const names = ['tokens.js#isComma', 'tokens.js#isDot', 'steps.ts#round', 'steps.ts#scale'];
    const answers = await Promise.all(names.map((function_name) => library.call('find_callers', { function_name })));
    return answers.map(({ callers }) => callers.map(({ file_path, line_number }) => `${file_path}:${line_number}`));
  };
  const expected = [['rule.js:6', 'rule.js:7'], ['rule.js:8', 'rule.js:9'], ['price.ts:6'], ['price.ts:5']];
  expect(await calls()).toEqual(expected);
  await takeInto(library.root, { scip: 'index.scip' });
  await library.write({});
  expect(await calls()).toEqual(expected);
  expect(await callersOf(library, 'tokens.js#isComma')).toContain('rule.js compiler_proved');
});

/** `a.py` with its index. A place is a line, a column, a symbol whose name has four letters, and 1 for a definition. */
async function openIndexed(source: string, places: [number, number, string, number?][]) {
  const occurrences = places.map(([line, column, symbol, roles = 0]) => occurrence(line, column, symbol, roles));
  const index = protobuf([
    [1, [[2, [[1, 'tool']]]]],
    [2, [[1, 'a.py'], ...occurrences]],
  ]);
  const library = await openLibrary({ 'a.py': source, index });
  await takeInto(library.root, { scip: 'index' });
  await library.write({});
  return library;
}

const occurrence = (line: number, column: number, symbol: string, roles: number) => [
  2,
  [
    [
      8,
      [
        [1, line],
        [2, column],
        [3, column + 4],
      ],
    ],
    [2, `tool . ${symbol}`],
    [3, roles],
  ],
];

it.each([
  ['corrects a call to another method', 'own . Task#stop().', [], ['a.py compiler_proved']],
  ["keeps a resolved call that it takes for a library's", 'library . Thread#stop().', ['a.py inferred'], []],
  ['keeps a resolved call whose definition it lacks', 'own . Other#stop().', ['a.py inferred'], []],
])('%s', async (_, symbol, ofJob, ofTask) => {
  const library = await openIndexed(
    'class Job:\n    def stop(self): pass\nclass Task:\n    def stop(self): pass\nJob().stop()\n',
    [
      [1, 8, 'own . Job#stop().', 1],
      [3, 8, 'own . Task#stop().', 1],
      [4, 6, symbol],
    ],
  );
  expect([await callersOf(library, 'Job.stop'), await callersOf(library, 'Task.stop')]).toEqual([ofJob, ofTask]);
});

it('settles whose method is called on a receiver of unknown type', async () => {
  const library = await openIndexed(
    'class Job:\n    def stop(self): pass\nclass Task:\n    def stop(self): pass\ndef end(job): job.stop()\n',
    [
      [1, 8, 'own . Job#stop().', 1],
      [3, 8, 'own . Task#stop().', 1],
      [4, 18, 'own . Job#stop().'],
    ],
  );
  expect(await callersOf(library, 'Job.stop')).toEqual(['a.py compiler_proved']);
  expect(await callersOf(library, 'Task.stop')).toEqual([]);
});

it('keeps the call of a returned function, which has no name of its own', async () => {
  const library = await openIndexed('def stop(): pass\ndef make(): return stop\ndef run(): make()()\n', [
    [1, 4, 'own . make().', 1],
    [2, 11, 'own . make().'],
  ]);
  const { affected } = await library.call('get_impact', { symbol: 'run', direction: 'downstream', max_hops: 1 });
  expect(affected.map(({ name, evidence }) => `${name} ${evidence}`).sort()).toEqual([
    'make compiler_proved',
    'stop resolved',
  ]);
});

it('proves the rest of a file in which one range is off', async () => {
  const library = await openIndexed(
    'class Job:\n    def stop(self): pass\ndef end(job): job.stop()\ndef quit(job): job.stop()\n',
    [
      [1, 8, 'own . Job#stop().', 1],
      [2, 18, 'own . Job#stop().'],
      [3, 21, 'own . Job#stop().'],
    ],
  );
  expect(await callersOf(library, 'Job.stop')).toEqual(['a.py compiler_proved', 'a.py name_candidate']);
});

it('leaves to the resolver the uses of what a refused document defines', async () => {
  const library = await openLibrary({ ...files, 'store.ts': `\n${files['store.ts']}` });
  await takeInto(library.root, { scip: 'index.scip' });
  await library.write({});
  expect(await callersOf(library, 'Store.save')).toEqual(['app.ts inferred', 'other.ts inferred']);
});

it('changes nothing for a truncated, foreign, missing or unrelated file, and survives a damaged store', async () => {
  const unrelated = protobuf([
    [1, [[3, 'file:///elsewhere']]],
    [2, [[1, 'none.ts']]],
  ]);
  const library = await openLibrary({ ...files, cut: files['index.scip'].subarray(0, 900), empty: '', unrelated });
  await takeInto(library.root, { scip: 'index.scip' });
  const failures = {
    cut: /truncated/,
    'app.ts': /not a SCIP index/,
    empty: /no metadata/,
    gone: /no such file/,
    unrelated: /matches no file/,
  };
  for (const [scip, message] of Object.entries(failures))
    await expect(takeInto(library.root, { scip })).rejects.toThrow(message);
  await library.write({});
  expect(await callersOf(library, 'Store.save')).toContain('app.ts compiler_proved');

  const folder = join(process.env.LOREGREP_DATA_DIR, 'compiler');
  writeFileSync(join(folder, readdirSync(folder)[0]), '{"format":1}\n[{');
  await library.write({});
  expect(await callersOf(library, 'Store.save')).toContain('app.ts inferred');
});

it.each([
  ['UTF-8', 1, 6],
  ['UTF-16', 2, 3],
  ['UTF-32', 3, 2],
  ['unstated UTF-8', 0, 6],
])('reads %s columns and typed ranges', async (_, encoding, width) => {
  const stop = '. . Job#stop().';
  const document = [[1, 'a.py'], [6, encoding], occurrence(1, 8, stop, 1), occurrence(2, width + 22, stop, 0)];
  const library = await openLibrary({
    'a.py': 'class Job:\n    def stop(self): pass\ndef end(job): "é🛒"; job.stop()\n',
    index: protobuf([
      [1, [[2, [[1, 'tool']]]]],
      [2, document],
    ]),
  });
  await takeInto(library.root, { scip: 'index' });
  await library.write({});
  expect(await callersOf(library, 'Job.stop')).toEqual(['a.py compiler_proved']);
});
