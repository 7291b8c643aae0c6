import { groupBy } from '../../base/collections.js';
import { stringAt } from '../../base/config-values.js';
import { folderOf, foldersUpFrom, joinPath } from '../../base/paths.js';
import { readJson } from '../../packages/json.js';
import type { CodeFile } from '../../resolve/rules.js';
import type { View } from '../../workspace/view.js';
import { folderWith, pathFrom, type TestRunner } from '../test-runner.js';

/** By the module that a test imports, or else that its package depends on. `--no` keeps npx from installing anything. */
const RUNNERS = new Map([
  ['vitest', 'npx --no vitest run'],
  ['jest', 'npx --no jest --runTestsByPath'],
  ['@jest/globals', 'npx --no jest --runTestsByPath'],
  ['mocha', 'npx --no mocha'],
  ['@playwright/test', 'npx --no playwright test'],
  ['bun:test', 'bun test'],
  ['node:test', 'node --test'],
]);

/** By their lock files. `bun test` is Bun's own runner and not the script. */
const PACKAGE_MANAGERS = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun run' };

function runnerOf(view: View, { path, facts }: CodeFile): string {
  const imported = facts.imports.find(({ module }) => RUNNERS.has(module))?.module;
  const manifests = foldersUpFrom(folderOf(path)).flatMap(
    (folder) => view.manifests.get(joinPath(folder, 'package.json')) ?? [],
  );
  const [listed] = manifests.flatMap((text) => [...RUNNERS.keys()].filter((name) => text.includes(`"${name}"`)));
  return RUNNERS.get(imported ?? listed ?? '') ?? 'npm test --';
}

/** A package's own script knows its options. The one that `npm init` writes only fails. */
function testScriptIn(view: View, folder: string): string[] | undefined {
  const manifest = joinPath(folder, 'package.json');
  const script = stringAt(readJson(view.manifests.get(manifest)), 'scripts', 'test');
  if (!script || script.includes('no test specified')) return undefined;
  const [, manager = 'npm'] =
    Object.entries(PACKAGE_MANAGERS).find(([lock]) => folderWith(view, manifest, lock) !== undefined) ?? [];
  return [...manager.split(' '), 'test'];
}

/** A title may be put together as the tests run, so a file is the least that is run. */
export const testRunner: TestRunner = {
  isRunnable: ({ kind }) => kind === 'test',
  commandsFor(view, files) {
    const placed = files.map(({ file }) => ({
      path: file.path,
      folder: folderWith(view, file.path, 'package.json') ?? '',
      runner: runnerOf(view, file),
    }));
    return [...groupBy(placed, ({ folder, runner }) => `${runner} ${folder}`).values()].map((group) => {
      const { folder = '', runner = '' } = group[0] ?? {};
      return { folder, args: [...runner.split(' '), ...group.map(({ path }) => pathFrom(folder, path))] };
    });
  },
  argumentsForAll: ({ folder, args }, view) =>
    testScriptIn(view, folder) ?? args.slice(0, -1).filter((word) => word !== '--runTestsByPath' && word !== '--'),
};
