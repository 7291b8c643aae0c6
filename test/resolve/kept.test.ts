// What is kept across edits must equal what a fresh scan finds. The workspaces are the fixtures of the languages' rules.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cached } from '../../src/base/cache.js';
import { LANGUAGES } from '../../src/languages/index.js';
import { probed } from '../../src/resolve/kept/logged-view.js';
import { FIRST_PATHS, TOPICS } from './fixtures.js';
import { KeptAnswers, edited, freshAnswers } from './kept.js';
import { readMarkers } from './markers.js';

const edit = fc.record({ kind: fc.nat(), file: fc.nat(), first: fc.nat(), second: fc.nat() });

/** Gives how often a file's edges outlasted an edit. */
async function compareAfterEdits(original, count, seed) {
  const kept = new KeptAnswers();
  let files = original;
  for (const change of [undefined, ...fc.sample(fc.noBias(edit), { numRuns: count, seed })]) {
    if (change) files = edited(files, original, change);
    const view = await kept.moveTo(files);
    expect(await kept.answers(), JSON.stringify(files, null, 2)).toEqual(await freshAnswers(view));
  }
  return kept.reused;
}

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Large enough to be searched by index, and for many files to share one group of reads. */
const LARGE = {
  'a barrel': {
    'index.ts': times(14, (n) => `export * from './outer${n}';`).join('\n'),
    ...Object.fromEntries(times(14, (n) => [`outer${n}.ts`, `export * from './inner${n}';`])),
    ...Object.fromEntries(times(14, (n) => [`inner${n}.ts`, `export function f${n}() {}`])),
    'app.ts': times(14, (n) => `import { f${n} } from './index'; f${n}();`).join('\n'),
  },
  'a visitor': {
    'Nodes.java': times(70, (n) => `class T${n} {}`).join('\n'),
    'Visitor.java': `class Visitor {\n${times(70, (n) => `void visit(T${n} t) {}`).join('\n')}\n}`,
    'App.java': `class App {\n${times(70, (n) => `void use(Visitor v, T${n} t) { v.visit(t); }`).join('\n')}\n}`,
  },
};

describe('kept results equal those of a fresh scan after any edits', () => {
  it.each(LANGUAGES.map(({ id }) => id))('of %s', async (language) => {
    const workspaces = TOPICS.filter((each) => each.language === language)
      .flatMap(({ rules }) => Object.values(rules))
      .map((fixture) => readMarkers(fixture, FIRST_PATHS[language]).files)
      .filter((files) => Object.keys(files).length > 1);
    let reused = 0;
    for (const [seed, files] of workspaces.entries()) reused += await compareAfterEdits(files, 8, seed);
    expect(reused).toBeGreaterThan(workspaces.length);
  });

  it.each(Object.entries(LARGE))('of %s', async (_, files) => {
    expect(await compareAfterEdits(files, 40, 1)).toBeGreaterThan(0);
  });
});

it.each([
  ['a body', { 'Store.java': 'class Store {\n\n int size() { return 2; } }' }],
  ['a class beside the one that is used', { 'Store.java': 'class Store { int size() { return 1; } } class Other {}' }],
  ['a new file', { 'Other.java': 'class Other { int size() { return 1; } }' }],
])('keeps the edges of other files after an edit of %s', async (_, change) => {
  const files = {
    'Store.java': 'class Store { int size() { return 1; } }',
    'App.java': 'class App { int run(Store store) { return store.size(); } }',
  };
  const kept = new KeptAnswers();
  await kept.moveTo(files);
  await kept.answers();
  const pass = kept.results.passOver(await kept.moveTo({ ...files, ...change }));
  expect(pass.known(kept.edges, 'App.java')).toContainEqual(expect.stringContaining('Store.java#Store.size'));
});

it('drops a result when one of the many files that a single step has read changes', async () => {
  const files = Object.fromEntries(times(100, (n) => [`m${n}.ts`, 'export function run() {}']));
  const kept = new KeptAnswers();
  const table = kept.results.table();
  const pass = kept.results.passOver(await kept.moveTo(files));
  pass.keep(table, 'count', (resolver) => resolver.declarationsNamed('run').length);
  const after = async (text) =>
    kept.results.passOver(await kept.moveTo({ ...files, 'm7.ts': text })).known(table, 'count');
  expect(await after('export function run() {} export function other() {}')).toBe(100);
  expect(await after('export function run() {} export interface run {}')).toBeUndefined();
});

it('asks a probe again at every edit of the many files behind it', async () => {
  const files = Object.fromEntries(times(100, (n) => [`m${n}.ts`, '// a']));
  const lengthOf = cached((view) => Object.keys(files).reduce((sum, path) => sum + view.sourceOf(path).length, 0));
  const kept = new KeptAnswers();
  const table = kept.results.table();
  const after = async (edits) => kept.results.passOver(await kept.moveTo({ ...files, ...edits }));
  // The first edit reaches it both directly and through the shared reads, and the second only through those.
  const ask = (view) => view.sourceOf('m7.ts') && lengthOf(view);
  (await after({})).keep(table, 'length', ({ view }) => probed(view, 'length', ask));
  expect((await after({ 'm7.ts': '// b' })).known(table, 'length')).toBe(400);
  expect((await after({ 'm7.ts': '// b', 'm8.ts': '// longer' })).known(table, 'length')).toBeUndefined();
});
