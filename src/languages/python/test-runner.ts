import { groupBy } from '../../base/collections.js';
import { joinPath } from '../../base/paths.js';
import type { View } from '../../workspace/view.js';
import { folderWith, hasDecorator, pathFrom, type TestRunner } from '../test-runner.js';

const PROJECT_FILES = ['pyproject.toml', 'setup.cfg', 'setup.py', 'tox.ini', 'pytest.ini'];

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

export const testRunner: TestRunner = {
  isRunnable: (test) =>
    test.name.startsWith('test') && test.file.language.isTestPath(test.file.path) && !hasDecorator(test, /^fixture$/),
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
};
