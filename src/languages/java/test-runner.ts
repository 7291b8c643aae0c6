import { groupBy } from '../../base/collections.js';
import { joinPath } from '../../base/paths.js';
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import { hasDecorator } from '../decorators.js';
import { folderWith, hasFile, pathFrom, testClassesOf, type TestRunner } from '../test-runner.js';

const GRADLE_FILES = ['build.gradle', 'build.gradle.kts'];

const TASK = /^(?:test|\w+Test)$/;

const isRunnable = (test: CodeSymbol) =>
  test.kind === 'method' &&
  test.is(Flag.Test) &&
  !hasDecorator(test.declaration, /^(?:Before|After|DataProvider|Benchmark)/);

/** Both tools write a nested class as `Outer$Inner`. */
const classNameOf = ({ containers, name }: CodeSymbol) => [...containers, name].join('$');

/** A multiplatform project has no `test`, but a task for each target. Its common tests run on the JVM too. */
function gradleTaskFor(path: string): string {
  const target = /(?:^|\/)src\/(common|jvm|js|wasmJs|desktop)Test\/kotlin\//.exec(path)?.[1];
  return target ? `${target === 'common' ? 'jvm' : target}Test` : 'test';
}

export const testRunner: TestRunner = {
  isRunnable,
  commandsFor: (view, files) =>
    Array.from(
      groupBy(
        files,
        ({ file }) => `${gradleTaskFor(file.path)} ${folderWith(view, file.path, 'pom.xml', ...GRADLE_FILES) ?? ''}`,
      ),
      ([key, group]) => {
        const [task, module] = [key.slice(0, key.indexOf(' ')), key.slice(key.indexOf(' ') + 1)];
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
              task,
              ...targets.flatMap((each) => ['--tests', each]),
            ];
        return { folder, args };
      },
    ),
  argumentsForAll: ({ args }) =>
    args.slice(0, args.findLastIndex((arg, i) => TASK.test(arg) && args[i - 1] !== '--tests') + 1),
};
