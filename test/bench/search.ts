// Whether the first sentence of a function's documentation finds it once that documentation is removed.
// Usage: npm run bench:search -- [--seed N] [CORPUS...]
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import glob from 'fast-glob';
import { isFunctionKind, isListed, isTypeKind } from '../../src/facts/model.js';
import { sourceKindOf } from '../../src/languages/index.js';
import { decode } from '../../src/base/decode.js';
import { fixedView } from '../support/view.js';
import { copyOf, median, printTable, serve } from './harness.js';
import { sample } from './sample.js';

const QUERIES = 100;
const TOP = 10;
const MIN_WORDS = 4;

const plainWords = (text) => text.toLowerCase().match(/\w+/g) ?? [];
const splitWords = (text) => plainWords(text.replace(/([a-z\d])([A-Z])/g, '$1 $2').replaceAll('_', ' '));

/** Okapi BM25 with the usual constants. Gives the best documents for a query. */
function bm25(documents, wordsOf, k1 = 1.2, b = 0.75) {
  const postings = new Map();
  const lengths = documents.map(({ text }, i) => {
    const words = wordsOf(text);
    for (const word of words) {
      if (!postings.has(word)) postings.set(word, new Map());
      postings.get(word).set(i, (postings.get(word).get(i) ?? 0) + 1);
    }
    return words.length;
  });
  const average = lengths.reduce((sum, each) => sum + each, 0) / lengths.length;
  return (query) => {
    const scores = new Map();
    for (const word of new Set(wordsOf(query))) {
      const holders = postings.get(word) ?? new Map();
      const rarity = Math.log(1 + (lengths.length - holders.size + 0.5) / (holders.size + 0.5));
      for (const [i, count] of holders)
        scores.set(i, (scores.get(i) ?? 0) + (rarity * count) / (count + k1 * (1 - b + (b * lengths[i]) / average)));
    }
    return [...scores]
      .sort((x, y) => y[1] - x[1])
      .slice(0, TOP)
      .map(([i]) => documents[i]);
  };
}

async function measure(corpus, seed) {
  const root = copyOf(corpus);
  const paths = glob
    .sync('**', { cwd: root })
    .filter((path) => sourceKindOf(path) && !path.includes('.min.'))
    .sort();
  const texts = Object.fromEntries(paths.map((path) => [path, decode(readFileSync(join(root, path)))]));
  const view = await fixedView(texts);
  const documents = paths.flatMap((path) => {
    const facts = view.factsOf(path);
    return facts.declarations
      .filter((each) => isListed(each) && (isFunctionKind(each.kind) || isTypeKind(each.kind)))
      .map((declaration) => ({ path, declaration, line: facts.lineAt(declaration.start), text: '' }));
  });
  const documented = documents.filter(
    ({ declaration: { kind, summary, docEnd } }) =>
      isFunctionKind(kind) && docEnd && plainWords(summary).length >= MIN_WORDS,
  );
  const wanted = sample(documented, QUERIES, seed);
  for (const { path, declaration } of wanted) {
    // Blanks keep every position, and the quotes of a docstring keep its function from being empty.
    const doc = texts[path].slice(declaration.docStart, declaration.docEnd);
    const blank = doc.replace(/[^\r\n]/g, ' ');
    const kept = doc.startsWith('/') ? blank : `""${blank.slice(2)}`;
    texts[path] = texts[path].slice(0, declaration.docStart) + kept + texts[path].slice(declaration.docEnd);
    writeFileSync(join(root, path), texts[path]);
  }
  for (const each of documents) each.text = texts[each.path].slice(each.declaration.outerStart, each.declaration.end);
  const hitsOf = (search) => wanted.filter((each) => search(each.declaration.summary).includes(each)).length;

  const server = await serve(root);
  await server.ready();
  const times = [];
  let hits = 0;
  for (const { path, line, declaration } of wanted) {
    const { ms, data } = await server.timed('search_code', { query: declaration.summary.slice(0, 1000), limit: TOP });
    times.push(ms);
    if (data.results.some(({ file_path, line_number }) => file_path === path && line_number === line)) hits++;
  }
  await server.close();
  return {
    corpus,
    queries: wanted.length,
    search_code: hits,
    'plain BM25': hitsOf(bm25(documents, plainWords)),
    'BM25, split identifiers': hitsOf(bm25(documents, splitWords)),
    'first search, ms': times[0],
    'median, ms': median(times),
  };
}

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const rows = [];
for (const corpus of positionals.length ? positionals : ['django', 'monaco-esm'])
  rows.push(await measure(corpus, Number(values.seed)));
printTable(rows);
if (rows.some((row) => row.search_code <= row['plain BM25'])) process.exitCode = 1;
