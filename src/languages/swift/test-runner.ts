import { groupBy } from '../../base/collections.js';
import { Flag, isFunctionKind } from '../../facts/model.js';
import { MANIFEST } from '../../packages/swift/targets.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import { hasDecorator } from '../decorators.js';
import { escapedForPattern, folderWith, type TestRunner } from '../test-runner.js';

const isRunnable = (test: CodeSymbol) =>
  isFunctionKind(test.kind) &&
  test.is(Flag.Test) &&
  (test.name.startsWith('test') || hasDecorator(test.declaration, 'Test'));

/** `--filter` takes a regex, which is sought in ids such as `ShopTests.CartTests/testTotal`. */
const filterFor = ({ containers, name }: CodeSymbol) => [...containers, name].map(escapedForPattern).join('/');

/** A file's tests go by their types, where they have any. */
const filtersForAll = (tests: readonly CodeSymbol[]) =>
  tests.map((test) =>
    test.containers[0] === undefined ? filterFor(test) : `${escapedForPattern(test.containers[0])}/`,
  );

export const testRunner: TestRunner = {
  isRunnable,
  // Outside a package, the tests are run by a scheme of an Xcode project, which is not read.
  commandsFor: (view, files) =>
    [...groupBy(files, ({ file }) => folderWith(view, file.path, MANIFEST))].flatMap(([folder, group]) => {
      const filters = group.flatMap(({ file, tests }) =>
        tests.length > 0 ? tests.map(filterFor) : filtersForAll(file.listed.filter(isRunnable)),
      );
      const args = ['swift', 'test', ...[...new Set(filters)].flatMap((filter) => ['--filter', filter])];
      return folder === undefined ? [] : { folder, args };
    }),
  argumentsForAll: () => ['swift', 'test'],
};
