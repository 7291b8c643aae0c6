import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished } from 'vitest';
import { PACKAGE_ROOT } from '../../src/base/assets.js';
import { LANGUAGE_TABLE } from '../../src/languages/index.js';
import { openWorkspace } from '../../src/workspace/workspace.js';

export const quiet = { debug() {}, info() {}, warn() {}, error() {} };
export const isLinux = process.platform === 'linux';
export const isPosix = process.platform !== 'win32';

/** A Python file that declares one function. */
export const def = (name, body = 'pass') => `def ${name}():\n    ${body}\n`;

export const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i)));

export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function folderWith(files = {}) {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'loregrep-test-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  write(root, files);
  return root;
}

export function open(roots, options = {}) {
  const workspace = openWorkspace({
    languageTable: LANGUAGE_TABLE,
    roots: [roots].flat(),
    freshness: 'sweep',
    log: quiet,
    ...options,
  });
  onTestFinished(() => workspace.close());
  return workspace;
}

/** A workspace whose watcher has taken over, on a system where it does. */
export async function openWatched(root, options = {}) {
  const workspace = open(root, { freshness: 'events', ...options });
  await workspace.status({ wait: true });
  if (isLinux) await expect.poll(async () => (await workspace.status()).watcher.mode, PATIENT).toBe('events');
  return workspace;
}

export const PATIENT = { timeout: 30_000 };

export const answer = async (source, question) => (await source.ask(question)).value;

export const pathsOf = (source) => answer(source, (view) => [...view.files.keys()].sort());

/** Every declaration, as `path#name`. */
export const declared = (source) =>
  answer(source, (view) => {
    view.requireParsed();
    const namesIn = (path) => view.factsOf(path).declarations.map(({ name }) => `${path}#${name}`);
    return [...view.files.keys()].flatMap(namesIn).sort();
  });

export async function skipsOf(workspace) {
  const { skipped } = await workspace.status({ wait: true });
  return Object.fromEntries(skipped.map(({ file_path, reason }) => [file_path, reason]));
}

/** Node's arguments for a process that runs `body` with `open(root, options)` at hand. */
export async function scriptArguments(body) {
  const folder = mkdtempSync(join(PACKAGE_ROOT, 'dist', 'test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const contents = `
    import { LANGUAGE_TABLE } from './src/languages/index.js';
    import { openWorkspace } from './src/workspace/workspace.js';
    const log = { debug() {}, info() {}, warn() {}, error() {} };
    const open = (root, options) =>
      openWorkspace({ languageTable: LANGUAGE_TABLE, roots: [root], freshness: 'sweep', log, ...options });
    ${body}`;
  const outfile = join(folder, 'script.js');
  const stdin = { contents, resolveDir: PACKAGE_ROOT };
  await build({ stdin, outfile, bundle: true, format: 'esm', platform: 'node', packages: 'external' });
  return ['--expose-gc', outfile];
}

/** The worker threads that this test starts from now on. */
export function trackWorkers() {
  const workers = [];
  const add = (worker) => workers.push(worker);
  process.on('worker', add);
  onTestFinished(() => void process.off('worker', add));
  return workers;
}
