// npm run bench:languages: how many bytes a second each language is scanned at, by the real server with no cache.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import glob from 'fast-glob';
import { corpusFolder } from './corpora.js';
import { median, printTable, scratch, serve } from './harness.js';

/** A corpus is copied until it has this size, so that starting the server counts for little. */
const BYTES = 8_000_000;
const RUNS = 3;

const LANGUAGES = [
  ['Java', 'jsoup', 'java'],
  ['Vue', 'slidev', 'vue'],
  ['Svelte', 'xyflow', 'svelte'],
  ['Astro', 'starlight', 'astro'],
  ['Kotlin', 'expo-modules-core', 'kt'],
  ['C', 'lua', '{c,h}'],
  ['C++', 'leveldb', '{cc,h}'],
  ['PHP', 'twig', 'php'],
  ['Ruby', 'liquid', 'rb'],
  ['Swift', 'expo-ios', 'swift'],
];

/** Each copy ends in another number of spaces, since files with the same bytes may share their facts. */
function workspaceOf(corpus, extensions) {
  const [source, root] = [corpusFolder(corpus), scratch()];
  const paths = glob.sync(`**/*.${extensions}`, { cwd: source });
  let bytes = 0;
  for (let copy = 0; bytes < BYTES; copy++)
    for (const path of paths) {
      const [target, text] = [join(root, `${copy}`, path), readFileSync(join(source, path), 'utf8') + ' '.repeat(copy)];
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text);
      bytes += Buffer.byteLength(text);
    }
  return { root, bytes };
}

async function secondsToScan(root) {
  const start = performance.now();
  const server = await serve(root);
  await server.ready();
  const seconds = (performance.now() - start) / 1000;
  await server.close();
  return seconds;
}

const wanted = process.argv.slice(2);
const measured = LANGUAGES.filter(([name]) => name === 'Java' || wanted.length === 0 || wanted.includes(name)).map(
  ([name, corpus, extensions]) => ({ name, corpus, ...workspaceOf(corpus, extensions), speeds: [] }),
);
// The languages take turns, since a machine's speed drifts.
for (let run = 0; run < RUNS; run++)
  for (const { root, bytes, speeds } of measured) speeds.push(bytes / (await secondsToScan(root)));
printTable(
  measured.map((each) => ({
    Language: each.name,
    Corpus: each.corpus,
    'MB a second': (median(each.speeds) / 1e6).toFixed(2),
    'To Java': (median(each.speeds) / median(measured[0].speeds)).toFixed(2),
  })),
);
