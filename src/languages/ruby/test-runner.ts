import { groupBy } from '../../base/collections.js';
import { joinPath } from '../../base/paths.js';
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import type { View } from '../../workspace/view.js';
import { hasDecorator } from '../decorators.js';
import { folderWith, hasFile, pathFrom, type TestCommand, type TestRunner, type TestsOfFile } from '../test-runner.js';
import { Mark } from './extract/marks.js';

/** A group that is shared runs only as a part of others. */
const isRunnable = (test: CodeSymbol) =>
  test.is(Flag.Test) &&
  (test.kind === 'test'
    ? !hasDecorator(test.declaration, Mark.Group) && !/(?:^|\/)support\//.test(test.file.path)
    : test.kind === 'method' && test.name.startsWith('test_'));

type Runner = 'rspec' | 'rails' | 'minitest';

function runnerOf(view: View, path: string): { folder: string; runner: Runner; prefix: string[] } {
  const home = folderWith(view, path, 'Gemfile');
  const folder = home ?? folderWith(view, path, '.rspec', 'Rakefile') ?? '';
  const gems = view.manifests.get(joinPath(folder, 'Gemfile')) ?? '';
  const isForMinitest =
    gems.includes('minitest') && !gems.includes('rspec') && !hasFile(view, joinPath(folder, '.rspec'));
  const isRails = hasFile(view, joinPath(folder, 'config/application.rb'));
  const runner = path.endsWith('_spec.rb') && !isForMinitest ? 'rspec' : isRails ? 'rails' : 'minitest';
  return { folder, runner, prefix: home === undefined ? [] : ['bundle', 'exec'] };
}

const LOAD_PATH = ['-Ilib', '-Itest'];

/** Minitest runs one file, and picks its tests by their names. Those of `it` blocks are numbered. */
function minitestCommand(folder: string, prefix: string[], { file, tests }: TestsOfFile): TestCommand {
  const path = pathFrom(folder, file.path);
  const isNamed = tests.length > 0 && tests.every(({ kind, name }) => kind === 'method' && /^\w+$/.test(name));
  const filter = isNamed ? ['-n', `/^(${tests.map(({ name }) => name).join('|')})$/`] : [];
  return {
    folder,
    args: [...prefix, 'ruby', ...(path.startsWith('spec/') ? ['-Ilib', '-Ispec'] : LOAD_PATH), path, ...filter],
  };
}

export const testRunner: TestRunner = {
  isRunnable,
  commandsFor(view, files) {
    const placed = files.map((each) => ({ ...each, ...runnerOf(view, each.file.path) }));
    return [...groupBy(placed, ({ folder, runner }) => `${runner} ${folder}`).values()].flatMap((group) => {
      const { folder = '', runner, prefix = [] } = group[0] ?? {};
      if (runner === 'minitest') return group.map((each) => minitestCommand(folder, prefix, each));
      const targets = group.map(({ file, tests }) =>
        [pathFrom(folder, file.path), ...tests.map(({ startLine }) => startLine)].join(':'),
      );
      return { folder, args: [...prefix, ...(runner === 'rspec' ? ['rspec'] : ['rails', 'test']), ...targets] };
    });
  },
  argumentsForAll: ({ args }) =>
    args.includes('ruby') ? [...args.slice(0, args.indexOf('ruby')), 'rake', 'test'] : args.slice(0, -1),
};
