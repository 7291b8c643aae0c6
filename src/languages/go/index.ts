import type { Language } from '../../workspace/language.js';
import { conventions } from './conventions.js';
import { library } from './library.js';
import { GoModules } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

export const go: Language = {
  id: 'go',
  dialects,
  isManifest: (fileName) => fileName === 'go.mod' || fileName === 'go.work',
  isTestPath: (path) => /_test\.go$|(?:^|\/)testdata\//.test(path),
  rules,
  conventions,
  testRunner,
  library,
  createModules: (project) => new GoModules(project),
};
