import { folderOf } from '../../base/paths.js';
import { Flag } from '../../facts/model.js';
import type { TestAdapter } from '../adapter.js';
import { placeOf } from '../scan.js';

const MAIN = 'TestMain';

/** A package's `TestMain` runs around all its tests. */
export const goTest: TestAdapter = {
  name: 'go test',
  language: 'go',
  read(scan, file) {
    const { resolver, language } = scan;
    if (!language.isTestPath(file.path)) return;
    const mains = resolver
      .declarationsNamed(MAIN, { language, folder: folderOf(file.path) })
      .filter((main) => main.is(Flag.Test));
    const tests = file.listed.filter(
      (symbol) => symbol.kind === 'function' && symbol.is(Flag.Test) && symbol.name !== MAIN,
    );
    for (const main of mains) for (const test of tests) scan.link(test, 'tested_by', main, placeOf(test));
  },
  served: ({ resolver }, { name, file }) => (name === MAIN ? resolver.view.filesIn(folderOf(file.path)) : []),
};
