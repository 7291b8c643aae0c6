import { groupBy } from '../../base/collections.js';
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import { folderWith, type TestRunner } from '../test-runner.js';

const isRunnable = (test: CodeSymbol) => test.kind === 'function' && test.is(Flag.Test) && test.declaration.decorators.length > 0;

export const testRunner: TestRunner = {
  hasInlineTests: true,
  isRunnable,
  commandsFor: (view, files) =>
    Array.from(groupBy(files, ({ file }) => folderWith(view, file.path, 'Cargo.toml') ?? ''), ([folder, group]) => {
      const names = group.flatMap(({ file, tests }) => (tests.length ? tests : file.listed.filter(isRunnable)).map(({ name }) => name));
      return { folder, args: ['cargo', 'test', ...(names.length <= 20 ? ['--', ...new Set(names)] : [])] };
    }),
};
