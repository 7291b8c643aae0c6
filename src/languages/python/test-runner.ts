import { groupBy } from '../../base/collections.js';
import { fileNameOf, joinPath } from '../../base/paths.js';
import { Flag, isFunctionKind } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import type { View } from '../../workspace/view.js';
import { hasDecorator } from '../decorators.js';
import { folderWith, pathFrom, type TestRunner } from '../test-runner.js';

const PROJECT_FILES = ['pyproject.toml', 'setup.cfg', 'setup.py', 'tox.ini', 'pytest.ini'];
/** The decorators of fixtures, and of the handlers in an application that is written for tests. */
const NOT_FOR_TESTS = /^(?:fixture|(?:api_)?route|get|post|put|delete|websocket)$/;

function runnerOf(view: View, path: string): { folder: string; script?: string } {
  const folder = folderWith(view, path, ...PROJECT_FILES) ?? '';
  const isForPytest =
    folderWith(view, path, 'pytest.ini', 'conftest.py') !== undefined ||
    PROJECT_FILES.some((name) => view.manifests.get(joinPath(folder, name))?.includes('pytest'));
  // Django's tests need its settings, which only its own scripts load.
  for (const script of isForPytest ? [] : ['manage.py', 'runtests.py']) {
    const home = folderWith(view, path, script);
    if (home !== undefined) return { folder: home, script };
  }
  return { folder };
}

/** Outside the usual files, only a class of unittest's holds tests. */
function isAmongTests(symbol: CodeSymbol): boolean {
  const { file, kind, parent } = symbol;
  const bases = (kind === 'class' ? symbol : parent)?.declaration.supers ?? [];
  return (
    file.language.isTestPath(file.path) ||
    /(?:^|\/)test\/|(?:^|\/)test\.py$/.test(file.path) ||
    bases.some((base) => base.kind === 'named' && base.path.at(-1)?.endsWith('TestCase'))
  );
}

function isRunnable(test: CodeSymbol): boolean {
  const { name, kind, parent, file } = test;
  // A class of any name may have unittest's class among its bases.
  const isInSubclass = kind === 'method' && !!parent?.declaration.supers.length && !parent.is(Flag.Local);
  if (!name.startsWith('test') || !isFunctionKind(kind) || !(test.is(Flag.Test) || isInSubclass)) return false;
  return (
    isAmongTests(test) && fileNameOf(file.path) !== 'conftest.py' && !hasDecorator(test.declaration, NOT_FOR_TESTS)
  );
}

export const testRunner: TestRunner = {
  isRunnable,
  isOnlyNamedAsTest: (symbol) => !isAmongTests(symbol) && !hasDecorator(symbol.declaration, 'fixture'),
  commandsFor(view, files) {
    const placed = files.map((each) => ({ ...each, ...runnerOf(view, each.file.path) }));
    return [...groupBy(placed, ({ folder, script }) => `${script} ${folder}`).values()].map((group) => {
      const { folder = '', script } = group[0] ?? {};
      const targets = group.flatMap(({ file, tests }) => {
        const path = pathFrom(folder, file.path);
        const names = tests.length ? tests.map(({ containers, name }) => [...containers, name]) : [[]];
        return names.map((parts) =>
          script ? [...path.replace(/\.py$/, '').split('/'), ...parts].join('.') : [path, ...parts].join('::'),
        );
      });
      const start = script
        ? ['python', script, ...(script === 'manage.py' ? ['test'] : [])]
        : ['python', '-m', 'pytest'];
      return { folder, args: [...start, ...targets] };
    });
  },
  argumentsForAll: ({ args }) => args.slice(0, -1),
};
