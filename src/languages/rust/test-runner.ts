import { groupBy } from '../../base/collections.js';
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import { hasDecorator } from '../decorators.js';
import { folderWith, testNamesIn, type TestRunner } from '../test-runner.js';

/** With more, the whole crate is run. */
const MAX_NAMES = 20;

const TEST_ATTRIBUTE = /(?:test|^test_\w+|^quickcheck)$/;

const isRunnable = (test: CodeSymbol) =>
  test.kind === 'function' && test.is(Flag.Test) && hasDecorator(test.declaration, TEST_ATTRIBUTE);

export const testRunner: TestRunner = {
  isRunnable,
  commandsFor: (view, files) =>
    Array.from(
      groupBy(files, ({ file }) => folderWith(view, file.path, 'Cargo.toml') ?? ''),
      ([folder, group]) => {
        const names = testNamesIn(group, isRunnable);
        return { folder, args: ['cargo', 'test', ...(names.length <= MAX_NAMES ? ['--', ...new Set(names)] : [])] };
      },
    ),
  argumentsForAll: () => ['cargo', 'test'],
};
