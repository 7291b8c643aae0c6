import { groupBy } from '../../base/collections.js';
import { folderOf, foldersUpFrom } from '../../base/paths.js';
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import { hasDecorator } from '../decorators.js';
import { pathFrom, testClassesOf, type TestRunner } from '../test-runner.js';

const isRunnable = (test: CodeSymbol) =>
  test.kind === 'method' &&
  test.is(Flag.Test) &&
  !hasDecorator(test.declaration, /SetUp|TearDown|Initialize|Cleanup|Benchmark/);

export const testRunner: TestRunner = {
  isRunnable,
  commandsFor(view, files) {
    const projects = new Map(
      [...view.manifests.keys()].filter((path) => path.endsWith('.csproj')).map((path) => [folderOf(path), path]),
    );
    const projectOf = (path: string) =>
      foldersUpFrom(folderOf(path)).flatMap((folder) => projects.get(folder) ?? [])[0];
    return Array.from(
      groupBy(files, ({ file }) => projectOf(file.path)),
      ([project, group]) => {
        const names = group.flatMap(({ file, tests }) =>
          tests.length
            ? tests.map(({ parent, name }) => `${parent?.name}.${name}`)
            : testClassesOf(file, isRunnable).map(({ name }) => `${name}.`),
        );
        const filter = names.map((name) => `FullyQualifiedName~${name}`).join('|');
        return {
          folder: '',
          args: ['dotnet', 'test', ...(project ? [pathFrom('', project)] : []), '--filter', filter],
        };
      },
    );
  },
  argumentsForAll: ({ args }) => args.slice(0, args.indexOf('--filter')),
};
