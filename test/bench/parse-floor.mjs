// node parse-floor.mjs ROOT DIALECT EXTENSION: reads and parses every such file on all cores, and does nothing with the trees.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker, isMainThread, workerData } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import glob from 'fast-glob';
import { Language, Parser } from 'web-tree-sitter';

if (isMainThread) {
  const [root, dialect, extension] = process.argv.slice(2);
  const paths = glob.sync(`**/*${extension}`, { cwd: root, absolute: true, ignore: ['**/vendor/**'] });
  const next = new Int32Array(new SharedArrayBuffer(4));
  for (let i = 0; i < availableParallelism(); i++)
    new Worker(new URL(import.meta.url), { workerData: { paths, dialect, next } });
} else {
  const { paths, dialect, next } = workerData;
  await Parser.init();
  const packed = readFileSync(new URL(`../../dist/grammars/${dialect}.wasm.gz`, import.meta.url));
  const grammar = await Language.load(gunzipSync(packed));
  const parser = new Parser().setLanguage(grammar);
  for (let path; (path = paths[Atomics.add(next, 0, 1)]);) parser.parse(readFileSync(path, 'utf8')).delete();
}
