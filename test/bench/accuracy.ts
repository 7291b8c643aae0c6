// npm run bench:accuracy [CORPUS...]: asks `find_callers` about every definition and compares with the compiler.
import { readFileSync, readdirSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { corpusFolder } from './corpora.js';
import { printTable, serve } from './harness.js';

const TRUTH = new URL('truth/', import.meta.url);

async function callersOf(server, { name, file, lines }) {
  const found = { certain: new Set(), possible: new Set(), guesses: 0 };
  const question = { function_name: name, file_path: file, line: lines.at(-1), limit: 1000 };
  for (let offset = 0; offset !== undefined;) {
    // A definition that is not found has no callers, and so counts against recall.
    const page = await server.call('find_callers', { ...question, offset }).catch(() => undefined);
    if (!page) break;
    for (const call of page.callers) found.certain.add(`${call.file_path}:${call.line_number}`);
    for (const call of page.possible_callers) found.possible.add(`${call.file_path}:${call.line_number}`);
    found.guesses += page.possible_callers.filter(({ evidence }) => evidence !== 'dispatch').length;
    offset = page.next_offset;
  }
  return found;
}

async function score({ corpus, language, oracle, definitions, calls }) {
  const server = await serve(corpusFolder(corpus));
  const judged = new Set(calls.map(({ name, file, line }) => `${name} ${file}:${line}`));
  const truePlaces = definitions.map(() => new Set());
  for (const { file, line, target } of calls) truePlaces[target]?.add(`${file}:${line}`);
  const sum = { all: 0, right: 0, wrong: 0, reached: 0, guesses: 0 };
  for (const [i, definition] of definitions.entries()) {
    const { certain, possible, guesses } = await callersOf(server, definition);
    const places = [...truePlaces[i]];
    sum.all += places.length;
    sum.right += places.filter((place) => certain.has(place)).length;
    sum.reached += places.filter((place) => certain.has(place) || possible.has(place)).length;
    sum.wrong += [...certain].filter(
      (place) => !truePlaces[i].has(place) && judged.has(`${definition.name} ${place}`),
    ).length;
    sum.guesses += guesses;
  }
  await server.close();
  return {
    Corpus: corpus,
    Language: language,
    Oracle: oracle,
    Calls: sum.all,
    Precision: (sum.right / (sum.right + sum.wrong)).toFixed(3),
    Recall: (sum.right / sum.all).toFixed(3),
    Reach: (sum.reached / sum.all).toFixed(3),
    Possible: (sum.guesses / sum.all).toFixed(2),
  };
}

const wanted = process.argv.slice(2);
const rows = [];
for (const file of readdirSync(TRUTH, { recursive: true }).filter((name) => name.endsWith('.json.gz'))) {
  const truth = JSON.parse(gunzipSync(readFileSync(new URL(file, TRUTH))).toString());
  if (wanted.length === 0 || wanted.includes(truth.corpus)) rows.push(await score(truth));
}
printTable(rows.sort((a, b) => a.Language.localeCompare(b.Language)));
