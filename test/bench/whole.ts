// npm run bench:whole [CORPUS...]: the questions that cover a whole workspace, as multiples of the cold scan. Linux only.
// Each goes to a new server, which has the cache of the first, and is asked again after a small edit.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyOf, printTable, scratch, serve } from './harness.js';

const EDITS = {
  django: ['django/utils/text.py', (n) => `\ndef extra${n}(): slugify("")\n`],
  'go-std': ['mime/mediatype.go', (n) => `\nfunc extra${n}() { ParseMediaType("") }\n`],
  'jdk-base': ['java/util/Objects.java', (n) => `\nclass Extra${n} { int size() { return Objects.hash(0); } }\n`],
};
const QUESTIONS = [
  ['Search', 'search_code', { query: 'read a date from a string' }],
  ['Diagnostics', 'get_diagnostics', {}],
  ['Dead code', 'find_dead_code', {}],
];

async function measure(corpus) {
  const [root, home, [path, addition]] = [copyOf(corpus), scratch(), EDITS[corpus]];
  const figures = {};
  const [calls, peaks] = [[], []];
  let scan;
  for (const [n, [label, tool, args]] of QUESTIONS.entries()) {
    const server = await serve(root, { home });
    async function untilComplete(name, input) {
      const start = server.age();
      for (let isDone = false; !isDone;) {
        const { ms, data } = await server.timed(name, input);
        calls.push(ms);
        isDone = !data.incomplete && data.state !== 'scanning';
      }
      return server.age() - start;
    }
    const ready = await untilComplete('get_status', { wait: true });
    figures['Cold scan, s'] = (scan ??= ready) / 1000;
    figures[`${label}, in scans`] = (await untilComplete(tool, args)) / scan;
    appendFileSync(join(root, path), addition(n));
    figures[`${label} after an edit`] = (await untilComplete(tool, args)) / scan;
    peaks.push(server.peakMb());
    await server.close();
  }
  return { ...figures, 'Longest call, s': Math.max(...calls) / 1000, 'Peak memory, MB': Math.max(...peaks) };
}

const results = [];
for (const corpus of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(EDITS))
  results.push([corpus, await measure(corpus)]);
const rowOf = (figure) => Object.fromEntries(results.map(([corpus, figures]) => [corpus, figures[figure]]));
printTable(Object.keys(results[0][1]).map((figure) => ({ Figure: figure, ...rowOf(figure) })));
