import { compileCommandsBeside, isManifest } from '../../packages/c/build-files.js';
import type { Language } from '../../workspace/language.js';
import { conventions, conventionsOfC } from './conventions.js';
import { library } from './library.js';
import { IncludeLookup } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

const TEST_PATH =
  /(?:^|\/)(?:(?:unit_?)?tests?|testing)\/|(?:^|\/)test[-_][^/]*$|(?:[-_](?:unit)?tests?|[a-z\d]Tests?)\.[\w+]+$/;

export const c: Language = {
  id: 'c',
  dialects: dialects.map((dialect) => (dialect.id === 'c' ? { ...dialect, conventions: conventionsOfC } : dialect)),
  isManifest,
  filesIncludedBy: compileCommandsBeside,
  isTestPath: (path) => TEST_PATH.test(path),
  rules,
  conventions,
  testRunner,
  library,
  createModules: (project) => new IncludeLookup(project),
};
