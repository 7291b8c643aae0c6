import { groupBy } from '../../base/collections.js';
import { folderOf } from '../../base/paths.js';
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import { folderWith, pathFrom, testNamesIn, type TestRunner } from '../test-runner.js';

/** With more, the whole package is run. */
const MAX_NAMES = 8;

const isRunnable = (test: CodeSymbol) =>
  test.is(Flag.Test) && test.kind === 'function' && !test.name.startsWith('Benchmark');

export const testRunner: TestRunner = {
  isRunnable,
  commandsFor: (view, files) =>
    Array.from(
      groupBy(files, ({ file }) => folderOf(file.path)),
      ([home, group]) => {
        const folder = folderWith(view, `${home}/_`, 'go.mod') ?? '';
        const names = testNamesIn(group, isRunnable);
        const filter = names.length > 0 && names.length <= MAX_NAMES ? ['-run', `^(${names.join('|')})$`] : [];
        return { folder, args: ['go', 'test', `./${pathFrom(folder, home)}`, ...filter] };
      },
    ),
};
