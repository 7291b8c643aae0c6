import { execFile } from 'node:child_process';
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FactCache } from '../../src/workspace/parsing/fact-cache.js';
import { declared, def, folderWith, many, open, quiet, scriptArguments, trackWorkers, write } from './support.js';

const FILES = many(30, (i) => [`m${i}.py`, def(`f${i}`)]);
const packsIn = (cacheDir) => readdirSync(join(cacheDir, 'facts-1')).map((name) => join(cacheDir, 'facts-1', name));

async function scan(root, options) {
  const workspace = open(root, options);
  const names = await declared(workspace);
  const { parsed, cached } = await workspace.status();
  await workspace.close();
  return { names, parsed, cached };
}

it('spares a second checkout all but what is new, and starts no thread for nothing', async () => {
  const cacheDir = folderWith();
  const cold = await scan(folderWith(FILES), { cacheDir });
  expect(cold).toMatchObject({ parsed: 30, cached: 0 });
  const workers = trackWorkers();
  expect(await scan(folderWith(FILES), { cacheDir })).toEqual({ ...cold, parsed: 0, cached: 30 });
  expect(workers).toEqual([]);
  const changed = { ...FILES, 'm0.py': def('g0'), 'm1.js': FILES['m1.py'] };
  expect(await scan(folderWith(changed), { cacheDir })).toMatchObject({ parsed: 2, cached: 29 });
});

it('works without a cache when it cannot write one', async () => {
  const cacheDir = join(folderWith({ file: '' }), 'file', 'cache');
  expect((await scan(folderWith(FILES), { cacheDir })).names).toHaveLength(30);
});

it('mends a damaged cache', async () => {
  const [root, cacheDir] = [folderWith(FILES), folderWith()];
  const { names } = await scan(root, { cacheDir });
  const [pack] = packsIn(cacheDir);
  writeFileSync(pack, readFileSync(pack).subarray(0, -5));
  write(cacheDir, { 'facts-1/unbuilt-empty.pack': '', 'facts-1/unbuilt-folder.pack/x': '' });
  expect(await scan(root, { cacheDir })).toEqual({ names, parsed: 1, cached: 29 });
  expect(await scan(root, { cacheDir })).toEqual({ names, parsed: 0, cached: 30 });
});

it('gives the stored bytes or nothing, however it is damaged', () => {
  const entries = Array.from({ length: 8 }, (_, i) => [`key${i}`, new Uint8Array(20 + i).fill(i + 1)]);
  const damage = fc.record({ flips: fc.array(fc.tuple(fc.nat(430), fc.nat(255))), length: fc.nat(900) });
  const holds = fc.property(damage, ({ flips, length }) => {
    const cacheDir = folderWith();
    const cache = new FactCache(cacheDir, quiet);
    for (const [key, bytes] of entries) cache.put(key, bytes);
    cache.release();
    const [pack] = packsIn(cacheDir);
    const bytes = readFileSync(pack);
    for (const [at, value] of flips) bytes[at] = value;
    writeFileSync(pack, bytes.subarray(0, length));
    for (const pass of ['damaged', 'mended']) {
      for (const [key, stored] of entries) expect(cache.get(key) ?? stored, pass).toEqual(stored);
      cache.release();
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

it('stays within its size, and joins small packs', () => {
  const cacheDir = folderWith({ 'facts-1/older-version.pack': 'x'.repeat(40_000) });
  const cache = new FactCache(cacheDir, quiet, 50_000);
  for (let i = 0; i < 200; i++) {
    cache.put(`key${i}`, new Uint8Array(1000));
    cache.release();
    if (i === 39) for (let n = 20; n <= i; n++) expect(cache.get(`key${n}`)).toHaveLength(1000);
  }
  const packs = packsIn(cacheDir);
  expect(packs.length).toBeLessThan(20);
  expect(packs.reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThanOrEqual(50_000);
});

it('is shared by four processes at once', async () => {
  const [root, cacheDir] = [folderWith(FILES), folderWith()];
  const script = await scriptArguments(`
    import { writeFileSync } from 'node:fs';
    const [root, cacheDir, id] = process.argv.slice(2);
    const workspace = open(root, { cacheDir });
    for (let i = 0; i < 20; i++) {
      writeFileSync(root + '/own' + id + '_' + i + '.py', 'def own' + id + '_' + i + '(): pass');
      await workspace.refresh();
    }
    const { value } = await workspace.ask((view) => [view.filesUsing('f7', 0), view.filesUsing('own' + id + '_19', 0)]);
    console.log(value.join());
    await workspace.close();`);
  const run = async (id) => (await promisify(execFile)(process.execPath, [...script, root, cacheDir, id])).stdout;
  const ids = ['a', 'b', 'c', 'd'];
  expect(await Promise.all(ids.map(run))).toEqual(ids.map((id) => `m7.py,own${id}_19.py\n`));
  expect(await scan(root, { cacheDir })).toMatchObject({ parsed: 0, cached: 110 });
});
