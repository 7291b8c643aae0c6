import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  PATIENT,
  answer,
  declared,
  def,
  folderWith,
  isLinux,
  many,
  open,
  openWatched,
  pathsOf,
  scriptArguments,
  trackWorkers,
  write,
} from './support.js';

const remove = (root, path) => rmSync(join(root, path), { recursive: true, force: true });

/** Changes files at random, and knows what they must declare. Every name has one length, so sizes never change. */
function randomEditor(root) {
  const names = new Map();
  let serial = 100_000;
  const save = (path, isAtomic) => {
    names.set(path, `f${serial++}`);
    write(root, { [isAtomic ? `${path}.tmp` : path]: def(names.get(path)) });
    if (isAtomic) renameSync(join(root, `${path}.tmp`), join(root, path));
  };
  const under = (folder) => [...names.keys()].filter((path) => `${path}/`.startsWith(`${folder}/`));
  const drop = (path) => [remove(root, path), under(path).forEach((each) => names.delete(each))];
  const move = (from, to) => {
    if (from === to || !existsSync(join(root, from))) return;
    drop(to);
    renameSync(join(root, from), join(root, to));
    for (const path of under(from)) names.set(to + path.slice(from.length), names.get(path));
    for (const path of under(from)) names.delete(path);
  };
  const change = ([kind, a, b, c]) => {
    const file = `d${a}/s${b % 2}/m${c}.py`;
    if (kind < 3) save(file, kind === 2);
    else if (kind === 3) drop(file);
    else if (kind === 4) drop(`d${a}`);
    else move(`d${a}`, `d${b}`);
  };
  return { change, expected: () => [...names].map((pair) => pair.join('#')).sort() };
}

describe.each([
  ['events', openWatched],
  ['sweep', async (root) => open(root)],
])('by %s', (_, openIt) => {
  it('is current at once after any change', async () => {
    const root = folderWith();
    const workspace = await openIt(root);
    const editor = randomEditor(root);
    const change = fc.tuple(fc.nat(5), fc.nat(2), fc.nat(2), fc.nat(2));
    for (const changes of fc.sample(fc.array(change, { minLength: 1, maxLength: 3 }), { seed: 1, numRuns: 400 })) {
      changes.forEach(editor.change);
      expect(await declared(workspace)).toEqual(editor.expected());
    }
  });

  it('sees an edit that keeps the size and the time', async () => {
    const root = folderWith();
    const workspace = await openIt(root);
    for (const name of ['aaa', 'bbb', 'ccc']) {
      write(root, { 'a.py': def(name) });
      utimesSync(join(root, 'a.py'), 1e9, 1e9);
      expect(await declared(workspace)).toEqual([`a.py#${name}`]);
    }
  });

  it('follows ignore files, and the edits in a folder that they bring back', async () => {
    const root = folderWith({ 'src/.gitignore': 'gen/', 'src/x/gen/a.py': def('one') });
    const workspace = await openIt(root);
    expect(await declared(workspace)).toEqual([]);
    write(root, { 'src/.gitignore': 'neg/' });
    expect(await declared(workspace)).toEqual(['src/x/gen/a.py#one']);
    write(root, { 'src/x/gen/a.py': def('two') });
    expect(await declared(workspace)).toEqual(['src/x/gen/a.py#two']);
    write(root, { '.gitignore': 'a.py' });
    expect(await declared(workspace)).toEqual([]);
  });

  it('survives the root being removed and restored', async () => {
    const top = folderWith({ 'root/x/a.py': def('first') });
    const workspace = await openIt(join(top, 'root'));
    remove(top, 'root');
    expect(await declared(workspace)).toEqual([]);
    expect((await workspace.status()).skipped).toEqual([{ file_path: '.', reason: 'unreadable', detail: 'ENOENT' }]);
    for (let round = 0; round < 40; round++) {
      if (round % 10 === 9) remove(top, 'root');
      write(top, { 'root/x/a.py': def(`f${round}`), 'root/b.py': def(`f${round}`) });
      expect(await declared(workspace)).toEqual([`b.py#f${round}`, `x/a.py#f${round}`]);
    }
  });

  it('turns a file into a folder and back', async () => {
    const root = folderWith({ 'a.py': def('file') });
    const workspace = await openIt(root);
    await declared(workspace);
    remove(root, 'a.py');
    write(root, { 'a.py/b.py': def('inner') });
    expect(await declared(workspace)).toEqual(['a.py/b.py#inner']);
    remove(root, 'a.py');
    write(root, { 'a.py': def('again') });
    expect(await declared(workspace)).toEqual(['a.py#again']);
  });
});

it('sees edits made during the first scan', async () => {
  const root = folderWith(many(600, (i) => [`d${i % 20}/m${i}.py`, def(`f${i}`, 'g(x)\n    '.repeat(50))]));
  const workspace = open(root, { freshness: 'events' });
  for (let round = 0; round < 20; round++) {
    write(root, { 'd0/m0.py': def(`new${round}`) });
    expect(await answer(workspace, (view) => view.filesUsing(`new${round}`, 0))).toEqual(['d0/m0.py']);
  }
});

it('asks again when a file changes under a question', async () => {
  const root = folderWith({ 'a.py': def('old') });
  const workspace = open(root, { freshness: 'manual' });
  await workspace.refresh();
  write(root, { 'a.py': def('new') });
  expect(await declared(workspace)).toEqual(['a.py#old']);
  expect(await answer(workspace, (view) => view.sourceOf('a.py'))).toBe(def('new'));
  write(root, { 'b.py': '' });
  await workspace.refresh();
  expect(await pathsOf(workspace)).toEqual(['a.py', 'b.py']);
});

describe.runIf(isLinux)('the watcher', () => {
  it('gives way to the sweep at its limit', async () => {
    const root = folderWith({ 'a/a.py': '' });
    const workspace = await openWatched(root, { maxWatchedFolders: 2 });
    write(root, { 'b/b.py': '' });
    expect((await workspace.status()).watcher).toEqual({ mode: 'sweep', reason: expect.stringContaining('limit') });
    write(root, { 'b/b.py': def('seen') });
    expect(await declared(workspace)).toEqual(['b/b.py#seen']);
  });

  // A user namespace has a limit of its own, so the machine's is not touched.
  const limited = ['-Ur', 'sh', '-c', 'echo 3 > /proc/sys/user/max_inotify_watches && exec "$0" "$@"'];
  it.runIf(spawnSync('unshare', [...limited, 'true']).status === 0)("gives way at the system's limit", async () => {
    const root = folderWith(many(10, (i) => [`d${i}/a.py`, '']));
    const script = await scriptArguments(`
      import { writeFileSync } from 'node:fs';
      const warned = new Promise((resolve) => (log.warn = resolve));
      const workspace = open(process.argv[2], { freshness: 'events' });
      const alive = setInterval(() => {}, 1000);
      await warned;
      clearInterval(alive);
      writeFileSync(process.argv[2] + '/d9/a.py', 'def seen(): pass');
      const { value } = await workspace.ask((view) => view.filesUsing('seen', 0));
      console.log(JSON.stringify([value, (await workspace.status()).watcher]));`);
    const output = execFileSync('unshare', [...limited, process.execPath, ...script, root], PATIENT);
    expect(JSON.parse(output)).toEqual([['d9/a.py'], { mode: 'sweep', reason: expect.stringContaining('ENOSPC') }]);
  });

  it('loses nothing when the event queue overflows', async () => {
    const root = folderWith({ 'noise/a': '', 'noise/b': '', 'src/a.py': '' });
    // A child makes the events while this process is stopped, so that none is read in time.
    const flood = `
      process.kill(process.ppid, 'SIGSTOP');
      try {
        const limit = Math.min(Number(fs.readFileSync('/proc/sys/fs/inotify/max_queued_events')), 1e5);
        for (let i = 0; i < limit + 100; i++) fs.utimesSync(i % 2 ? 'noise/a' : 'noise/b', i, i);
        fs.writeFileSync('src/a.py', 'def seen(): pass');
      } finally {
        process.kill(process.ppid, 'SIGCONT');
      }`;
    const script = await scriptArguments(`
      import { execFileSync } from 'node:child_process';
      const workspace = open(process.argv[2], { freshness: 'events' });
      while ((await workspace.status({ wait: true })).watcher.mode !== 'events') await new Promise(setImmediate);
      for (let i = 0; i < 100; i++) await workspace.status();
      execFileSync(process.execPath, ['-e', ${JSON.stringify(flood)}], { cwd: process.argv[2] });
      console.log(JSON.stringify((await workspace.ask((view) => view.filesUsing('seen', 0))).value));`);
    expect(JSON.parse(execFileSync(process.execPath, [...script, root], PATIENT))).toEqual(['src/a.py']);
  });

  it('may be killed', async () => {
    const workers = trackWorkers();
    const root = folderWith({ 'a.py': '' });
    const workspace = await openWatched(root);
    await Promise.all(workers.map((worker) => worker.terminate()));
    write(root, { 'a.py': def('seen') });
    expect(await declared(workspace)).toEqual(['a.py#seen']);
    expect((await workspace.status()).watcher.mode).toBe('sweep');
  });
});
