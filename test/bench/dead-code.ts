// How many dead-code candidates have a caller by a compiler's account, and whether planted dead code is found.
// Usage: npm run bench:dead-code -- [--show] [TRUTH_FILE...]
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import glob from 'fast-glob';
import { corpusFolder } from './corpora.js';
import { printTable, scratch, serve } from './harness.js';

const MAX_WRONG_SHARE = 0.02;
const TRUTH = fileURLToPath(new URL('truth/', import.meta.url));

/** One function that nothing calls, and two that call only each other. */
const trio = (write) => [write('lone', 'lone'), write('ping', 'pong'), write('pong', 'ping')].join('\n');
const script = trio((name, callee) => `function planted_${name}() { planted_${callee}(); }`);
const methods = trio((name, callee) => `private static void planted_${name}() { planted_${callee}(); }`);
const PLANTS = {
  '.ts': script,
  '.js': script,
  '.py': trio((name, callee) => `def _planted_${name}():\n    _planted_${callee}()`),
  '.go': trio((name, callee) => `func planted_${name}() { planted_${callee}() }`),
  '.rs': trio((name, callee) => `fn planted_${name}() { planted_${callee}() }`),
  '.java': `public class Planted {\n${methods}\n}`,
  '.cs': `public class Planted {\n${methods}\n}`,
};

function plant(root, { definitions }) {
  const isOwnCode = (file) => !/test|example/i.test(file) && !/generated/i.test(readFileSync(join(root, file), 'utf8'));
  const { file } = definitions.find((each) => PLANTS[extname(each.file)] && isOwnCode(each.file));
  const extension = extname(file);
  if (PLANTS[extension].includes('class'))
    writeFileSync(join(root, dirname(file), `Planted${extension}`), PLANTS[extension]);
  else appendFileSync(join(root, file), `\n${PLANTS[extension]}\n`);
}

async function candidatesOf(server, include) {
  const candidates = [];
  for (let offset = 0; offset !== undefined;) {
    const page = await server.call('find_dead_code', { include, offset, limit: 1000 });
    candidates.push(...page.candidates);
    offset = page.next_offset;
  }
  return candidates;
}

/** The candidates that hold a definition with a call from outside every candidate. */
function wronglyListed(candidates, { definitions, calls }) {
  const holding = (file, line) =>
    candidates.find((each) => each.file_path === file && each.start_line <= line && line <= each.end_line);
  const holders = definitions.map(({ file, lines }) => holding(file, lines.at(-1)));
  const wrong = new Map();
  for (const { file, line, target } of calls)
    if (target !== null && holders[target] && !holding(file, line)) wrong.set(holders[target], `${file}:${line}`);
  return wrong;
}

const { values, positionals } = parseArgs({ options: { show: { type: 'boolean' } }, allowPositionals: true });
const rows = [];
for (const path of positionals.length ? positionals : glob.sync('*.json.gz', { cwd: TRUTH, absolute: true })) {
  const truth = JSON.parse(gunzipSync(readFileSync(path)).toString());
  const root = join(scratch(), truth.corpus);
  cpSync(corpusFolder(truth.corpus), root, { recursive: true });
  plant(root, truth);
  const server = await serve(root);
  await server.ready();
  const all = await candidatesOf(server, []);
  const own = all.filter(({ name }) => !name.includes('planted_'));
  const wider = await candidatesOf(server, ['public']);
  await server.close();
  const [wrong, widerWrong] = [wronglyListed(own, truth), wronglyListed(wider, truth)];
  if (values.show) {
    for (const { symbol, start_line } of own) console.log(`${truth.corpus} ${symbol} (${start_line})`);
    for (const [{ symbol }, site] of [...wrong, ...widerWrong]) console.log(`WRONG ${symbol}, called at ${site}`);
  }
  const planted = all.length - own.length;
  if (planted < 3 || wrong.size > MAX_WRONG_SHARE * own.length) process.exitCode = 1;
  rows.push({
    corpus: truth.corpus,
    candidates: own.length,
    'with a caller': wrong.size,
    'planted, of 3': planted,
    'with public': wider.length,
    'of those with a caller': widerWrong.size,
  });
}
printTable(rows);
