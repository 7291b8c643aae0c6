import type { Language } from '../../workspace/language.js';
import { conventions } from './conventions.js';
import { library } from './library.js';
import { createModules, isBuildFile } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

const TEST_PATH = /(?:^|\/)src\/(?:test\w*|\w+Test|it|jmh)\/|[a-z\d](?:Tests?|TestCase|IT)\.java$/;
const TEST_FOLDER = /(?:^|\/)tests?\//;
const MAIN_SOURCES = /(?:^|\/)src\/main\//;

export const java: Language = {
  id: 'java',
  dialects,
  isManifest: isBuildFile,
  isTestPath: (path) => !MAIN_SOURCES.test(path) && (TEST_PATH.test(path) || TEST_FOLDER.test(path)),
  rules,
  conventions,
  testRunner,
  library,
  createModules,
};
