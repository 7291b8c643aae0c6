import { groupBy } from '../../base/collections.js';
import { folderOf } from '../../base/paths.js';
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import { folderWith, pathFrom, testNamesIn, testsIn, type TestRunner } from '../test-runner.js';

/** With more, the whole package is run. */
const MAX_NAMES = 8;

const isOnlyNamedAsTest = ({ file }: CodeSymbol) => !file.path.endsWith('_test.go');

const isRunnable = (test: CodeSymbol) =>
  test.is(Flag.Test) && !isOnlyNamedAsTest(test) && /^(?:Test(?!Main$)|Example|Fuzz)/.test(test.name);

const isSuiteMethod = (test: CodeSymbol) => test.kind === 'method' && isRunnable(test);

export const testRunner: TestRunner = {
  isRunnable,
  isOnlyNamedAsTest,
  commandsFor: (view, files) =>
    Array.from(
      groupBy(files, ({ file }) => folderOf(file.path)),
      ([home, group]) => {
        const folder = folderWith(view, `${home}/_`, 'go.mod') ?? '';
        const names = testNamesIn(group, isRunnable);
        // The methods of a suite are run by a function of another name.
        const hasSuite = testsIn(group, isRunnable).some(isSuiteMethod);
        const filter =
          !hasSuite && names.length > 0 && names.length <= MAX_NAMES ? ['-run', `^(${names.join('|')})$`] : [];
        return { folder, args: ['go', 'test', `./${pathFrom(folder, home)}`, ...filter] };
      },
    ),
  argumentsForAll: () => ['go', 'test', './...'],
};
