import { POM, isManifest, modulesNamedBy } from '../../packages/java/projects.js';
import { xmlProblem } from '../../packages/xml.js';
import type { Dialect, Language } from '../../workspace/language.js';
import { conventions } from './conventions.js';
import { conventions as kotlinConventions } from './kotlin/conventions.js';
import { rules as kotlinRules } from './kotlin/rules.js';
import { kotlinSyntax } from './kotlin/syntax.js';
import { library } from './library.js';
import { createModules } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

const TEST_PATH = /(?:^|\/)src\/(?:test\w*|\w+Test|it|jmh)\/|[a-z\d](?:Tests?|TestCase|IT)\.(?:java|kt)$/;
const TEST_FOLDER = /(?:^|\/)tests?\//;
const MAIN_SOURCES = /(?:^|\/)src\/main\//;

const kotlin: Dialect = { ...kotlinSyntax, rules: kotlinRules, conventions: kotlinConventions, addsStub: true };

export const java: Language = {
  id: 'java',
  dialects: dialects.map((dialect) => (dialect === kotlinSyntax ? kotlin : dialect)),
  isManifest,
  manifestsNamedBy: modulesNamedBy,
  manifestProblem: (fileName, text) => (fileName === POM ? xmlProblem(text) : undefined),
  isTestPath: (path) => !MAIN_SOURCES.test(path) && (TEST_PATH.test(path) || TEST_FOLDER.test(path)),
  rules,
  conventions,
  testRunner,
  library,
  createModules,
};
