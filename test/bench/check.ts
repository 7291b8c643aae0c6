// Times check_changes on changes of ten files: npm run bench:check -- [CORPUS], by default django.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll, git } from '../support/git.js';
import { BIN, copyOf, median, printTable, quantile, scratch, serve } from './harness.js';
import { sample } from './sample.js';

const ROUNDS = 21;
const COMMITS = 2000;
const FUNCTION = /^( *)def ([a-z]\w+)\((\w[^()\n]*)\):\n/m;
/** A new parameter, a new name, a new body and a new function. */
const EDITS = [
  '$1def $2(added, $3):\n',
  '$1def $2_anew($3):\n',
  '$1def $2($3):\n$1    print("$2 was called")\n',
  '$1def before_$2($3):\n$1    return None\n\n$&',
];

const root = copyOf(process.argv[2] ?? 'django');
commitAll(root);
const paths = git(root, 'ls-files', '*.py')
  .match(/.+/g)
  .filter((path) => FUNCTION.test(readFileSync(join(root, path), 'utf8')));
addHistory();

/** A package has no history, so it is given commits of four files each. */
function addHistory() {
  const branch = git(root, 'symbolic-ref', 'HEAD').trim();
  const commits = Array.from({ length: COMMITS }, (_, round) => {
    const files = sample(paths, 4, -round).map((path) => {
      const text = `${readFileSync(join(root, path), 'utf8')}# ${round}\n`;
      return `M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`;
    });
    return `commit ${branch}\ncommitter Test <test@example.com> now\ndata 0\n${round ? '' : `from ${branch}^0\n`}${files.join('')}`;
  });
  execFileSync('git', ['fast-import', '--quiet', '--date-format=now'], { cwd: root, input: commits.join('') });
  git(root, 'reset', '--quiet', '--hard');
}

const originals = new Map();

/** Takes the last change back, and makes another. */
function change(round) {
  for (const [path, text] of originals) writeFileSync(join(root, path), text);
  originals.clear();
  sample(paths, 10, round).forEach((path, at) => {
    const text = readFileSync(join(root, path), 'utf8');
    originals.set(path, text);
    writeFileSync(join(root, path), text.replace(FUNCTION, EDITS[at % EDITS.length]));
  });
}

const home = scratch();
const server = await serve(root, { home, format: 'text' });
await server.timed('get_status', { wait: true });
const answers = [];
for (let round = 0; round <= ROUNDS; round++) {
  change(round);
  answers.push(await server.timed('check_changes'));
}
await server.close();

const env = { ...process.env, LOREGREP_CACHE_DIR: join(home, 'cache'), LOREGREP_DATA_DIR: join(home, 'data') };
function command(round, ...args) {
  change(round);
  const before = performance.now();
  const { stdout } = spawnSync(process.execPath, [BIN, 'check', ...args], {
    cwd: root,
    env,
    input: '{}',
    encoding: 'utf8',
  });
  return { ms: performance.now() - before, text: stdout };
}
const rounds = [101, 102, 103, 104, 105, 106, 107];
const rowOf = (Check, runs) => ({
  Check,
  'Median ms': median(runs.map(({ ms }) => ms)),
  'Slowest ms': quantile(
    runs.map(({ ms }) => ms),
    1,
  ),
  'Median characters': median(runs.map(({ text }) => text.length)),
});
printTable([
  rowOf('First in a server', answers.slice(0, 1)),
  rowOf('Later ones', answers.slice(1)),
  rowOf(
    '`loregrep check`',
    rounds.map((round) => command(round)),
  ),
  rowOf(
    'The hook',
    rounds.map((round) => command(round + 100, '--hook', 'codex')),
  ),
]);
