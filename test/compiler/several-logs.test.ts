import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { fixture, isolatedEnv } from '../support/fixture.js';
import { openLibrary } from '../support/library.js';
import { runCli } from '../support/server.js';
import { listed, log, result, sample, takeInto } from './support.js';

const PROJECT = '<Project Sdk="Microsoft.NET.Sdk" />';
const SOURCES = { 'Api/A.cs': 'class A {}\n', 'Api/Sub/B.cs': 'class B {}\n', 'Web/W.cs': 'class W {}\n' };
const MANIFESTS = { 'Api/Api.csproj': PROJECT, 'Web/Web.csproj': PROJECT };

/** `take` writes a log with a finding in each of the files, takes it in, and gives the files that then have findings. */
async function openProjects(files: Record<string, string>) {
  const library = await openLibrary(files);
  const uriOf = (path: string) => pathToFileURL(join(library.root, path)).href;
  const take = async (name: string, paths: string[], rest = {}) => {
    const results = paths.map((path) => result('CS0219', uriOf(path)));
    await library.write({ [name]: log('csc', results, rest) });
    await takeInto(library.root, { sarif: name });
    return (await listed(library)).map((line) => line.split(':')[0]);
  };
  return { ...library, take };
}

describe('the logs of several projects', () => {
  it.each([
    ['in their projects', { ...SOURCES, ...MANIFESTS }, 'Api/build.sarif', 'Web/build.sarif'],
    ['in folders with no manifest', SOURCES, 'Api/build.sarif', 'Web/build.sarif'],
    ['side by side', { ...SOURCES, ...MANIFESTS }, 'api.sarif', 'web.sarif'],
    ['outside the root', { ...SOURCES, ...MANIFESTS }, '../api.sarif', '../web.sarif'],
  ])('add up, and each replaces only its own findings, when they lie %s', async (_, files, api, web) => {
    const { take } = await openProjects(files);
    await take(api, ['Api/A.cs']);
    expect(await take(web, ['Web/W.cs'])).toEqual(['Api/A.cs', 'Web/W.cs']);
    expect(await take(api, ['Api/Sub/B.cs'])).toEqual(['Api/Sub/B.cs', 'Web/W.cs']);
    expect(await take(api, [])).toEqual(['Web/W.cs']);
  });

  it('add up when one file name serves each project in turn', async () => {
    const { take } = await openProjects({ ...SOURCES, ...MANIFESTS });
    await take('build.sarif', ['Api/A.cs']);
    expect(await take('build.sarif', ['Web/W.cs'])).toEqual(['Api/A.cs', 'Web/W.cs']);
  });

  it('are kept by the clean log of another project', async () => {
    const { take } = await openProjects({ ...SOURCES, ...MANIFESTS });
    await take('Api/build.sarif', ['Api/A.cs']);
    expect(await take('Web/build.sarif', [])).toEqual(['Api/A.cs']);
    expect(await take('web.sarif', [])).toEqual(['Api/A.cs']);
  });

  it('are all read from a repeated option', async () => {
    const logs = { one: log('csc', [result('ONE', 'Api/A.cs')]), two: log('csc', [result('TWO', 'Api/A.cs')]) };
    const [root, env] = [fixture({ ...SOURCES, ...logs }), isolatedEnv()];
    const taken = await runCli(['index', root, '--sarif', join(root, 'one'), '--sarif', join(root, 'two')], { env });
    expect(taken.stdout).toContain('Took in 2 diagnostics in 1 file from csc.');
    const { stdout } = await runCli(['call', 'get_diagnostics', '--root', root, '--format', 'json'], { env });
    expect(JSON.parse(stdout).diagnostics).toMatchObject([{ code: 'ONE' }, { code: 'TWO' }]);
  });
});

it.each([
  ['says that it failed', { invocations: [{ executionSuccessful: false }] }],
  ['has no list of results', { results: null }],
  ['stopped at an error in no file', { results: [{ ruleId: 'CS0006', level: 'error', message: { text: 'no dll' } }] }],
])('erases no finding for a run that %s', async (_, failure) => {
  const { take } = await openProjects(SOURCES);
  await take('build.sarif', ['Api/A.cs']);
  expect(await take('build.sarif', [], failure)).toEqual(['Api/A.cs']);
  expect(await take('build.sarif', [])).toEqual([]);
});

it('adds the findings of a failed run, and says that it replaced none', async () => {
  const failed = log('csc', [result('CS0029', 'Api/A.cs')], { invocations: [{ executionSuccessful: false }] });
  const root = fixture({ ...SOURCES, failed });
  const { stdout } = await runCli(['index', root, '--sarif', join(root, 'failed')]);
  expect(stdout).toContain('Took in 1 diagnostic in 1 file from csc.\nA run of csc had failed');
});

describe('a log that was made in a subfolder', () => {
  const sources = Object.fromEntries(['index.js', 'web/index.js', 'web/src/index.js'].map((path) => [path, 'x;\n']));
  const workingDirectory = { uri: 'file:///elsewhere/checkout/web/' };

  it.each([
    ['lies there', 'web/lint.sarif', ['index.js'], {}],
    ['lies below it', 'web/reports/lint.sarif', ['index.js'], {}],
    ['names its working folder', 'lint.sarif', ['index.js'], { invocations: [{ workingDirectory }] }],
    ['has more of its files there', '../lint.sarif', ['index.js', 'src/index.js'], {}],
  ])("is about that folder's files if it %s", async (_, name, uris, rest) => {
    const results = uris.map((uri) => result('LINT', uri));
    const library = await openLibrary({ ...sources, [name]: log('lint', results, rest) });
    await takeInto(library.root, { sarif: name });
    expect(await listed(library)).toEqual(uris.map((uri) => `web/${uri}:1:1 warning LINT`));
  });

  it("is refused, and not put on the root's file, if nothing shows the folder", async () => {
    const { root } = await openLibrary({ ...sources, '../lint.sarif': log('lint', [result('LINT', 'src/index.js')]) });
    await expect(takeInto(root, { sarif: '../lint.sarif' })).rejects.toThrow('matches no file');
  });
});

it('opens all that version 0.1.0 stored, and replaces its findings by the next log', async () => {
  const library = await openLibrary({ ...sample('scip'), ...sample('sarif'), clean: log('other', []) });
  // The store's name comes from the root's path, so one is made and then replaced.
  await takeInto(library.root, { sarif: 'clean' });
  const folder = join(process.env.LOREGREP_DATA_DIR, 'compiler');
  copyFileSync(join(import.meta.dirname, '../fixtures/compiler/format-1.jsonl'), join(folder, readdirSync(folder)[0]));
  const stored = ['Broken Till.cs:3:20 error CS0029', 'Shop.cs:9:22 warning CS0219'];
  expect(await listed(library)).toEqual(stored);

  await takeInto(library.root, { sarif: 'clean' });
  expect(await listed(library)).toEqual(stored);
  const { callers } = await library.call('find_callers', { function_name: 'Store.save' });
  expect(callers).toMatchObject([{ evidence: 'compiler_proved' }, { evidence: 'compiler_proved' }]);

  await library.write({ clean: log('Microsoft (R) Visual C# Compiler', []) });
  await takeInto(library.root, { sarif: 'clean' });
  expect(await listed(library)).toEqual([]);
});
