// Renames sampled symbols of a project, one at a time, and runs its compiler or its tests after each.
// Usage: npm run bench:rename -- [--sample N] [--seed N] [--path FOLDER] PROJECT_FOLDER CHECK_COMMAND
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import glob from 'fast-glob';
import { sourceKindOf } from '../../src/languages/index.js';
import { resolverFor } from '../../src/resolve/resolver.js';
import { fixedView } from '../support/view.js';
import { printTable, scratch, serve } from './harness.js';
import { sample } from './sample.js';

const NAMELESS_KINDS = ['constructor', 'test', 'route', 'namespace', 'impl'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sample: { type: 'string', default: '20' },
    seed: { type: 'string', default: '1' },
    path: { type: 'string', default: '.' },
  },
});
const [project, command] = [resolve(positionals[0]), positionals[1]];
const root = join(scratch(), basename(project));
cpSync(project, root, { recursive: true });

async function symbolsOf(folder) {
  const paths = glob.sync(`${folder}/**`.replace('./', ''), { cwd: root }).filter(sourceKindOf).sort();
  const view = await fixedView(Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')])));
  return paths
    .flatMap((path) => resolverFor(view).file(path) ?? [])
    .filter((file) => !file.language.isTestPath(file.path))
    .flatMap((file) => file.listed)
    .filter((symbol) => symbol === symbol.primary && !NAMELESS_KINDS.includes(symbol.kind) && /^\D/.test(symbol.name));
}

function failureOfCheck() {
  const { status, stdout, stderr } = spawnSync(command, { cwd: root, shell: true, encoding: 'utf8' });
  return status === 0 ? undefined : (stdout + stderr).slice(-1500);
}

function restore() {
  for (const path of glob.sync('**', { cwd: root }).filter(sourceKindOf))
    if (!existsSync(join(project, path))) rmSync(join(root, path));
  for (const path of glob.sync('**', { cwd: project }).filter(sourceKindOf)) {
    const [original, copy] = [join(project, path), join(root, path)];
    if (!existsSync(copy) || !readFileSync(copy).equals(readFileSync(original))) cpSync(original, copy);
  }
}

const before = failureOfCheck();
if (before) throw new Error(`The check fails before any rename:\n${before}`);
const symbols = sample(await symbolsOf(values.path), Number(values.sample), Number(values.seed));
const server = await serve(root);
await server.ready();
const tally = { asked: symbols.length, refused: 0, certain: 0, 'certain, broke': 0, other: 0, 'other, broke': 0 };
for (const { id, name } of symbols) {
  const new_name = `${name}2x`;
  const answer = await server.call('rename_symbol', { symbol: id, new_name, apply: true }).catch(String);
  if (typeof answer === 'string') {
    tally.refused++;
    console.log(answer);
    continue;
  }
  const [group, failure] = [answer.certain ? 'certain' : 'other', failureOfCheck()];
  tally[group]++;
  if (failure) {
    tally[`${group}, broke`]++;
    const left = answer.left.slice(0, 5).map((each) => `${each.kind} ${each.file_path}:${each.line_number}`);
    console.log([`BROKE ${id} (${group})`, ...answer.doubts, ...left, failure].join('\n'));
  }
  restore();
}
await server.close();
printTable([{ project: basename(project), ...tally }]);
if (tally['certain, broke'] > 0) process.exitCode = 1;
