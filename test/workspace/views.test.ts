import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Role } from '../../src/facts/names.js';
import { Refusal } from '../../src/base/refusal.js';
import { LANGUAGE_TABLE } from '../../src/languages/index.js';
import { python } from '../../src/languages/python/index.js';
import { contentHash } from '../../src/workspace/content-hash.js';
import { FactStore } from '../../src/workspace/parsing/fact-store.js';
import { Pending } from '../../src/workspace/view.js';
import { openView } from '../../src/workspace/views/fixed-source.js';
import { git } from '../support/git.js';
import { fixedView } from '../support/view.js';
import {
  PATIENT,
  answer,
  declared,
  def,
  folderWith,
  many,
  open,
  quiet,
  scriptArguments,
  skipsOf,
  trackWorkers,
  write,
} from './support.js';

/** Contents that note which files are read. */
function contentsOf(texts, extra = {}) {
  const reads = new Set();
  const files = Object.entries(texts).map(([path, text]) => ({ path, hash: contentHash(Buffer.from(text)) }));
  return { files, reads, read: (path) => (reads.add(path), Buffer.from(texts[path])), ...extra };
}

function pendingOf(view, question) {
  try {
    question(view);
    return [];
  } catch (error) {
    if (!(error instanceof Pending)) throw error;
    return error.paths.toSorted();
  }
}

const slowFile = 'f(g(x), [h(y)])\n'.repeat(60_000);

describe('before all is parsed', () => {
  const texts = {
    'a/call.py': 'save()',
    'a/comment.py': '# save',
    'a/longer.py': 'save_all(); unsave(); SAVED',
    'b/call.py': 'x.save(1)',
    'b/other.go': 'package save',
    'b/wide.py': Buffer.from('\ufeffsave()', 'utf16le'),
  };

  it('waits only for the files in the filter that hold the word', async () => {
    const view = await answer(open(folderWith()).openView(contentsOf(texts)), (it) => it);
    const waitsFor = (filter) => pendingOf(view, () => view.filesUsing('save', Role.Mentions, filter));
    expect(waitsFor()).toEqual(['a/call.py', 'a/comment.py', 'b/call.py', 'b/other.go', 'b/wide.py']);
    expect(waitsFor({ folder: 'b', language: python })).toEqual(['b/call.py', 'b/wide.py']);
    expect(pendingOf(view, () => view.factsOf('a/longer.py'))).toEqual(['a/longer.py']);
    expect(pendingOf(view, () => view.requireParsed('Saved'))).toEqual(['a/longer.py']);
    expect(pendingOf(view, () => view.requireParsed())).toHaveLength(6);
  });

  it('gives the answers of the finished index', async () => {
    const workspace = open(folderWith());
    const name = fc.constantFrom('a', 'ab', 'b_a', 'É', 'aÉ', 'a1');
    const forms = [(n) => `${n}()`, (n) => `def ${n}(): pass`, (n) => `import ${n}`, (n) => `class C(${n}): pass`];
    const line = fc
      .tuple(
        fc.constantFrom(...forms, (n) => `# ${n}`),
        name,
      )
      .map(([form, n]) => form(n));
    const files = fc.array(fc.array(line, { maxLength: 3 }), { maxLength: 8 });
    const query = fc.tuple(
      name,
      fc.constantFrom(...Object.values(Role)),
      fc.record({ folder: fc.constantFrom(undefined, 'd0') }),
    );
    const agrees = fc.asyncProperty(files, fc.array(query), async (contents, queries) => {
      const sources = many(contents.length, (i) => [`d${i % 2}/m${i}.py`, contents[i].join('\n')]);
      const [lazy, finished] = [workspace.openView(contentsOf(sources)), await fixedView(sources)];
      for (const args of queries) {
        const [used, role, { folder = '' }] = args;
        const expected = Object.keys(sources).filter(
          (it) => it.startsWith(folder) && finished.factsOf(it).mayUse(used, role),
        );
        expect(await answer(lazy, (view) => view.filesUsing(...args))).toEqual(expected.sort());
      }
    });
    await fc.assert(agrees, { seed: 1, numRuns: 100 });
  });

  it('follows a long chain in few rounds', async () => {
    const source = open(folderWith()).openView(contentsOf(many(300, (i) => [`m${i}.py`, def(`f${i}`)])));
    let rounds = 0;
    await source.ask((view) => [rounds++, view.filesIn('').map((path) => view.factsOf(path))]);
    expect(rounds).toBeLessThan(40);
  });

  it('says so when the time runs out', async () => {
    const source = open(folderWith(), { timeoutMs: 0 }).openView(contentsOf(texts));
    expect(await source.ask((view) => [view.filesUsing('save', 0), view.factsOf('a/call.py').declarations])).toEqual({
      value: [[], []],
      incomplete: { files_done: 0, files_total: 6 },
    });
  });

  it('reports progress, and can be cancelled', async () => {
    const workspace = open(folderWith({ 'slow.py': slowFile }));
    const controller = new AbortController();
    const onProgress = (progress) => progress.files_total > 0 && controller.abort(progress);
    const asked = workspace.ask((view) => view.requireParsed(), { signal: controller.signal, onProgress });
    await expect(asked).rejects.toEqual({ files_done: 0, files_total: 1 });
  });

  it('refuses the questions that wait when it is closed', async () => {
    const workspace = open(folderWith({ 'slow.py': slowFile }));
    await expect(workspace.ask((view) => [workspace.close(), view.requireParsed()])).rejects.toThrow(/closed/);
  });

  it('parses what a question needs ahead of the rest', async () => {
    const files = many(400, (i) => [`m${i}.py`, def(`f${i}`, 'g(x)\n    '.repeat(3000))]);
    const workspace = open(folderWith({ ...files, 'z/last.py': def('wanted') }));
    expect(await answer(workspace, (view) => view.filesUsing('wanted', Role.Declares))).toEqual(['z/last.py']);
    expect((await workspace.status()).state).toBe('scanning');
  });
});

describe('views', () => {
  it('stay as they were through later edits', async () => {
    const root = folderWith({ 'a.py': def('f0'), 'x/y/b.py': 'f0()' });
    const workspace = open(root);
    const views = [];
    for (let i = 0; i < 300; i++) {
      write(root, { 'a.py': def(`f${i}`) });
      views.push(await answer(workspace, (view) => (view.requireParsed(), view)));
    }
    views.forEach((view, i) => {
      expect(view.filesUsing(`f${i}`, Role.Declares)).toEqual(['a.py']);
      expect(view.filesUsing(`f${i + 1}`, Role.Declares)).toEqual([]);
      expect([...view.files].map(([, file]) => file)).toEqual([view.files.get('a.py'), views[0].files.get('x/y/b.py')]);
    });
    const last = await answer(workspace, (view) => view);
    expect(last).toBe(views.at(-1));
    expect(last.factsOf('x/y/b.py')).toBe(views[0].factsOf('x/y/b.py'));
    expect([last.hasFolder('x'), last.hasFolder('y'), last.filesIn('x'), last.filesIn('')]).toEqual([
      true,
      false,
      [],
      ['a.py'],
    ]);
  });

  it('keep the first files and facts as `start`', async () => {
    const root = folderWith({ 'a.py': def('old'), 'gone.py': def('gone') });
    const workspace = open(root);
    await workspace.status({ wait: true });
    write(root, { 'a.py': def('new'), 'b.py': def('added') });
    rmSync(join(root, 'gone.py'));
    expect(await declared(workspace)).toEqual(['a.py#new', 'b.py#added']);
    expect(await declared(workspace.start)).toEqual(['a.py#old', 'gone.py#gone']);
    await expect(workspace.start.ask((view) => view.sourceOf('a.py'))).rejects.toThrow(Refusal);
  });

  it("share the workspace's facts, by git's own ids", async () => {
    const root = folderWith({ 'a.py': def('same') });
    const workspace = open(root);
    await workspace.status({ wait: true });
    const fetched = [];
    const contents = contentsOf(
      { 'moved.py': def('same'), 'b.py': def('other') },
      { prefetch: async (paths) => fetched.push(...paths) },
    );
    expect(git(root, 'hash-object', '--no-filters', 'a.py').trim()).toBe(contents.files[0].hash);
    expect(await declared(workspace.openView(contents))).toEqual(['b.py#other', 'moved.py#same']);
    expect([fetched, [...contents.reads]]).toEqual([['b.py'], ['b.py']]);
  });

  it('need no workspace, and refuse when bytes cannot be read', async () => {
    const store = new FactStore({ log: quiet });
    const contents = contentsOf({ 'a.py': def('f') });
    expect(await declared(openView(contents, LANGUAGE_TABLE, store))).toEqual(['a.py#f']);
    contents.files.push({ path: 'lost.py', hash: '0' });
    await expect(declared(openView(contents, LANGUAGE_TABLE, store))).rejects.toThrow(/lost\.py could not be read/);
    await store.close();
  });
});

describe('the parsers', () => {
  it('give up on a file that takes too long, and on no other', async () => {
    const files = { 'a.py': def('a'), 'slow.py': slowFile.repeat(16), 'z.py': def('z') };
    const workspace = open(folderWith(files), { parseTimeoutMs: 1000, maxFileSize: 1e8 });
    expect(await declared(workspace)).toEqual(['a.py#a', 'z.py#z']);
    expect(await skipsOf(workspace)).toEqual({ 'slow.py': 'parser_failed' });
  });

  it('are replaced when killed, and lose no file', async () => {
    const workers = trackWorkers();
    const workspace = open(folderWith(many(150, (i) => [`m${i}.py`, def(`f${i}`, 'g(x)\n    '.repeat(500))])));
    await answer(workspace, (view) => view.factsOf('m0.py'));
    await Promise.all(workers.map((worker) => worker.terminate()));
    expect(await declared(workspace)).toHaveLength(150);
    expect(await skipsOf(workspace)).toEqual({});
  });

  it('shrink to one after the scan, which goes on parsing edits', async () => {
    const workers = trackWorkers();
    const root = folderWith({
      'a.py': def('a'),
      ...many(8, (i) => [`m${i}.py`, `# ${i}${' long'.repeat(20)}\n`.repeat(1000)]),
    });
    const workspace = open(root);
    await workspace.status({ wait: true });
    expect(workers.length).toBeGreaterThanOrEqual(Math.min(availableParallelism(), 2));
    await expect.poll(() => workers.filter(({ threadId }) => threadId !== -1), PATIENT).toHaveLength(1);
    const started = workers.length;
    write(root, { 'a.py': def('edited') });
    expect(await declared(workspace)).toEqual(['a.py#edited']);
    expect(workers).toHaveLength(started);
  });

  it('do not keep a process alive that forgets to close', async () => {
    const script = await scriptArguments(
      `console.log((await open(process.argv[2], { freshness: 'events' }).status({ wait: true })).state);`,
    );
    expect(String(execFileSync(process.execPath, [...script, folderWith({ 'a.py': '' })], PATIENT))).toBe('ready\n');
  });
});

it('counts the memory that it retains, and edits do not add to it', async () => {
  const body = (i) => Array.from({ length: 10 }, (_, n) => def(`f${i}_${n}`, `g${n}(x)`)).join('');
  const root = folderWith(many(3000, (i) => [`package${i % 150}/module${i}.py`, body(i)]));
  const script = await scriptArguments(`
    import { writeFileSync } from 'node:fs';
    import { setTimeout } from 'node:timers/promises';
    async function used() {
      for (let i = 0; i < 3; i++) await setTimeout(10, gc());
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      return heapUsed + arrayBuffers;
    }
    const cacheDir = process.argv[3];
    await (async (first) => [await first.refresh(), await first.close()])(open(process.argv[2], { cacheDir }));
    const before = await used();
    const workspace = open(process.argv[2], { cacheDir });
    const counted = (await workspace.status({ wait: true })).indexBytes;
    const measured = (await used()) - before;
    const small = open(process.argv[2] + '/package0');
    const sizes = [];
    for (let i = 0; i < 900; i++) {
      writeFileSync(process.argv[2] + '/package0/module0.py', 'def f' + i + '(): pass');
      sizes.push((await small.status({ wait: true })).indexBytes);
    }
    console.log(JSON.stringify([counted / measured, Math.max(...sizes.slice(600)) / Math.max(...sizes.slice(0, 300))]));`);
  const [honesty, growth] = JSON.parse(execFileSync(process.execPath, [...script, root, folderWith()]));
  expect(honesty).toBeGreaterThan(0.8);
  expect(honesty).toBeLessThan(1.5);
  expect(growth).toBeLessThan(1.1);
});
