import { folderOf } from '../../base/paths.js';
import { Flag } from '../../facts/model.js';
import type { TestAdapter } from '../adapter.js';
import { placeOf } from '../scan.js';

const MAIN = 'TestMain';
const SUITE_HOOKS = ['Setup', 'TearDown'].flatMap((when) => ['Suite', 'Test', 'SubTest'].map((scope) => when + scope));

/** A package's `TestMain` runs around all its tests, and the hooks of a testify suite around its methods. */
export const goTest: TestAdapter = {
  name: 'go test',
  language: 'go',
  read(scan, file) {
    const { resolver, language } = scan;
    if (!language.isTestPath(file.path)) return;
    const hooks = [MAIN, ...SUITE_HOOKS]
      .flatMap((name) => resolver.declarationsNamed(name, { language, folder: folderOf(file.path) }))
      .filter((hook) => hook.is(Flag.Test));
    for (const test of file.listed.filter(language.testRunner.isRunnable))
      for (const hook of hooks)
        if (hook.name === MAIN || hook.containers[0] === test.containers[0])
          scan.link(test, 'tested_by', hook, placeOf(test));
  },
  served: ({ resolver }, { name, file }) =>
    name === MAIN || SUITE_HOOKS.includes(name) ? resolver.view.filesIn(folderOf(file.path)) : [],
};
