// npm run bench:packages [APPLICATION...]: what reading installed packages costs, against the same code without them.
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { APPLICATIONS, corpusFolder } from './corpora.js';
import { median, printTable, quantile, scratch, serve } from './harness.js';
import { sample } from './sample.js';

const SYMBOLS = 100;
const FIRST_QUESTIONS = 5;

async function questionsAbout(root) {
  const server = await serve(root);
  await server.ready();
  const functions = [];
  for (let offset = 0; offset !== undefined;) {
    const page = await server.call('search_functions', { pattern: '', limit: 1000, offset });
    functions.push(...page.results);
    offset = page.next_offset;
  }
  await server.close();
  return sample(functions, 2 * SYMBOLS).map(({ symbol }, position) =>
    position % 2 ? ['find_references', { symbol }] : ['find_callers', { function_name: symbol }],
  );
}

/** Asks a new server, whose cache is empty. */
async function ask(root, questions) {
  const server = await serve(root);
  await server.ready();
  const answers = [];
  for (const [tool, args] of questions) answers.push(await server.timed(tool, args));
  const peakMb = server.peakMb();
  await server.close();
  return { answers, peakMb };
}

async function measure(name) {
  const [root, bare] = [corpusFolder(name), join(scratch(), name)];
  cpSync(root, bare, { recursive: true, filter: (path) => !['node_modules', '.venv'].includes(basename(path)) });
  const questions = await questionsAbout(bare);
  const [without, installed] = [await ask(bare, questions), await ask(root, questions)];
  const isChanged = (_, position) => installed.answers[position].text !== without.answers[position].text;
  const changed = questions.filter(isChanged);
  const firsts = [];
  for (const question of changed.slice(0, FIRST_QUESTIONS)) firsts.push((await ask(root, [question])).answers[0].ms);
  const times = installed.answers.map(({ ms }) => ms);
  return {
    Application: name,
    'Answers changed': changed.length,
    'First, median ms': median(firsts),
    'First, slowest ms': Math.max(...firsts),
    'Later changed, median ms': median(times.filter(isChanged).slice(1)),
    'All, median ms': median(times),
    'All, 95th percentile ms': quantile(times, 0.95),
    'Peak memory, MB': installed.peakMb,
    'Without packages, MB': without.peakMb,
  };
}

const rows = [];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(APPLICATIONS))
  rows.push(await measure(name));
printTable(rows);
