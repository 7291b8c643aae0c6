import { groupBy } from '../../base/collections.js';
import { folderOf, foldersUpFrom, joinPath } from '../../base/paths.js';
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

function runnerOf(view: View, { path, facts }: CodeFile): string {
  const imported = facts.imports.find(({ module }) => RUNNERS.has(module))?.module;
  const manifests = foldersUpFrom(folderOf(path)).flatMap(
    (folder) => view.manifests.get(joinPath(folder, 'package.json')) ?? [],
  );
  const [listed] = manifests.flatMap((text) => [...RUNNERS.keys()].filter((name) => text.includes(`"${name}"`)));
  return RUNNERS.get(imported ?? listed ?? '') ?? 'npm test --';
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
};
