// npm run bench [CORPUS...]: start-up, query and edit times and memory, each the median of three runs. Linux only.
// PEER names the `codegraph` executable of @optave/codegraph 3.11.2; with it, that indexes the same copy in each run.
import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LoreGrep } from '../../src/index.js';
import { copyOf, median, printTable, quantile, scratch, serve } from './harness.js';

const RUNS = 3;
const EDITS = 20;
const PROBES = {
  django: {
    id: 'django/utils/text.py#slugify',
    grammar: ['python', '.py'],
    caller: (n) => `\ndef extra${n}(): slugify("")\n`,
  },
  'monaco-esm': {
    id: 'vs/base/common/numbers.js#clamp',
    grammar: ['js', '.js'],
    caller: (n) => `\nconst extra${n} = clamp(0, 1, 2);\n`,
  },
  'go-std': {
    id: 'mime/mediatype.go#ParseMediaType',
    grammar: ['go', '.go'],
    caller: (n) => `\nfunc extra${n}() { ParseMediaType("") }\n`,
  },
};

function timeCommand(cwd, ...command) {
  const { status, stderr } = spawnSync('/usr/bin/time', ['--format', '%e %M', ...command], { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const [seconds, kilobytes] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { ms: 1000 * seconds, mb: kilobytes / 1024 };
}

async function start(root, home, id) {
  const server = await serve(root, { home });
  const handshake = server.age();
  let first;
  do first = await server.call('find_callers', { function_name: id, limit: 1 });
  while (first.incomplete);
  const firstAnswer = server.age();
  const status = await server.ready();
  return { server, handshake, firstAnswer, ready: server.age(), status, callers: first.total };
}

/** Functions from all over the corpus, each of another name, so that no answer comes from a cache. */
async function sample(server, offset = 50) {
  const byName = new Map();
  for (const pattern of ['ar', 'el', 'io', 'mp', 'nd', 'os', 'pt', 'rv', 'ta', 'ut']) {
    for (const found of (await server.call('search_functions', { pattern, offset, limit: 30 })).results)
      byName.set(found.name, found);
  }
  return [...byName.values()];
}

async function librarySearchMs(root, home, functions) {
  process.env.LOREGREP_CACHE_DIR = join(home, 'cache');
  const loregrep = LoreGrep.builder().build();
  await loregrep.scan(root);
  const times = [];
  for (const { name } of functions) {
    const before = performance.now();
    await loregrep.executeTool('search_functions', { pattern: name });
    times.push(performance.now() - before);
  }
  await loregrep.close();
  return median(times);
}

async function measure(corpus) {
  const { id, grammar, caller } = PROBES[corpus];
  const [root, home] = [copyOf(corpus), scratch()];
  const cold = await start(root, home, id);
  const { server } = cold;
  const functions = await sample(server);
  const [searches, callers, references, edits] = [[], [], [], []];
  for (const { name, symbol } of functions) {
    searches.push((await server.timed('search_functions', { pattern: name })).ms);
    callers.push((await server.timed('find_callers', { function_name: symbol })).ms);
  }
  for (const { symbol } of await sample(server, 100))
    references.push((await server.timed('find_references', { symbol })).ms);
  for (let n = 1; n <= EDITS; n++) {
    appendFileSync(join(root, id.split('#')[0]), caller(n));
    const { ms, data } = await server.timed('find_callers', { function_name: id, limit: 1 });
    if (data.total !== cold.callers + n) throw new Error(`The answer after edit ${n} was stale.`);
    edits.push(ms);
  }
  const peakMb = server.peakMb();
  await server.close();
  const warm = await start(root, home, id);
  await warm.server.close();
  const floor = timeCommand(
    root,
    process.execPath,
    fileURLToPath(new URL('parse-floor.mjs', import.meta.url)),
    root,
    ...grammar,
  );
  const { PEER } = process.env;
  const peer =
    PEER && timeCommand(root, PEER, 'build', '.', '--no-ast', '--no-complexity', '--no-dataflow', '--no-cfg');
  return {
    Files: cold.status.files,
    'Handshake, ms': cold.handshake,
    'First complete answer, ms': cold.firstAnswer,
    'Scan finished, ms': cold.ready,
    'Files a second': (1000 * cold.status.files) / cold.ready,
    'Parsing alone, ms': floor.ms,
    'Scan finished with a warm cache, ms': warm.ready,
    'Warm to cold': warm.ready / cold.ready,
    'Search, median ms': median(searches),
    'Search in the library, median ms': await librarySearchMs(root, home, functions),
    'Callers, median ms': median(callers),
    'Callers, 95th percentile ms': quantile(callers, 0.95),
    'References, median ms': median(references),
    'References, 95th percentile ms': quantile(references, 0.95),
    'Edit to answer, median ms': median(edits),
    'Index, KB a file': cold.status.memory.index_bytes / 1024 / cold.status.files,
    'Peak memory, MB': peakMb,
    ...(peer && {
      'Peer: index built, ms': peer.ms,
      'Peer: peak memory, MB': peer.mb,
      'Scan to peer': cold.ready / peer.ms,
      'First answer to peer': cold.firstAnswer / peer.ms,
      'Memory to peer': peakMb / peer.mb,
    }),
  };
}

const runs = {};
for (const corpus of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PROBES)) {
  runs[corpus] = [];
  for (let run = 0; run < RUNS; run++) runs[corpus].push(await measure(corpus));
}
const medians = (figure) =>
  Object.entries(runs).map(([corpus, results]) => [corpus, median(results.map((result) => result[figure]))]);
printTable(
  Object.keys(Object.values(runs)[0][0]).map((figure) => ({ Figure: figure, ...Object.fromEntries(medians(figure)) })),
);
