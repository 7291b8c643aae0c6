import { jsonProblem } from '../../packages/json.js';
import { COMPOSER_JSON } from '../../packages/php/composer.js';
import type { Language } from '../../workspace/language.js';
import { conventions } from './conventions.js';
import { createModules } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

/** Elsewhere, `DefinedTest.php` may be production code. Its class tells. */
const TEST_PATH = /(?:^|\/)(?:[tT]ests|test|spec)\//;

export const php: Language = {
  id: 'php',
  dialects,
  isManifest: (fileName) => fileName === COMPOSER_JSON,
  manifestProblem: (_fileName, text) => jsonProblem(text),
  isTestPath: (path) => TEST_PATH.test(path),
  rules,
  conventions,
  testRunner,
  library: { typeNames: { spellings: {} }, hasImplicitReceivers: true },
  createModules,
};
