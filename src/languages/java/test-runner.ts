import { groupBy } from '../../base/collections.js';
import { joinPath } from '../../base/paths.js';
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import { folderWith, hasDecorator, hasFile, pathFrom, testClassesOf, type TestRunner } from '../test-runner.js';

const GRADLE_FILES = ['build.gradle', 'build.gradle.kts'];

const isRunnable = (test: CodeSymbol) =>
  test.kind === 'method' && test.is(Flag.Test) && !hasDecorator(test, /^(?:Before|After|DataProvider|Benchmark)/);

/** Both tools write a nested class as `Outer$Inner`. */
const classNameOf = ({ containers, name }: CodeSymbol) => [...containers, name].join('$');

export const testRunner: TestRunner = {
  isRunnable,
  commandsFor: (view, files) =>
    Array.from(
      groupBy(files, ({ file }) => folderWith(view, file.path, 'pom.xml', ...GRADLE_FILES) ?? ''),
      ([module, group]) => {
        const isMaven =
          hasFile(view, joinPath(module, 'pom.xml')) ||
          !GRADLE_FILES.some((name) => hasFile(view, joinPath(module, name)));
        const top = folderWith(view, joinPath(module, '_'), isMaven ? 'mvnw' : 'gradlew');
        const folder = top ?? module;
        const inner = pathFrom(folder, module);
        const targets = group.flatMap(({ file, tests }) =>
          tests.length
            ? tests.map(({ containers, name }) => `${containers.join('$')}${isMaven ? '#' : '.'}${name}`)
            : testClassesOf(file, isRunnable).map(classNameOf),
        );
        const args = isMaven
          ? [
              top === undefined ? 'mvn' : './mvnw',
              ...(inner ? ['-pl', inner] : []),
              'test',
              `-Dtest=${targets.join(',')}`,
            ]
          : [
              top === undefined ? 'gradle' : './gradlew',
              ...(inner ? ['-p', inner] : []),
              'test',
              ...targets.flatMap((each) => ['--tests', each]),
            ];
        return { folder, args };
      },
    ),
  argumentsForAll: ({ args }) => args.slice(0, args.lastIndexOf('test') + 1),
};
