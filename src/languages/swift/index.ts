import { MANIFEST } from '../../packages/swift/targets.js';
import type { Language } from '../../workspace/language.js';
import { conventions } from './conventions.js';
import { library } from './library.js';
import { createModules } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

const TEST_PATH = /(?:^|\/)(?:[Tt]ests?|[^/]*[^/\s]Tests)\/|[a-z\d]Tests?\.swift$/;

export const swift: Language = {
  id: 'swift',
  dialects,
  isManifest: (fileName) => fileName === MANIFEST,
  isTestPath: (path) => TEST_PATH.test(path),
  rules,
  conventions,
  testRunner,
  library,
  createModules,
};
