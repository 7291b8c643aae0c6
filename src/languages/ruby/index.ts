import type { Language } from '../../workspace/language.js';
import { conventions } from './conventions.js';
import { RubyModules } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { isTestPath, testRunner } from './test-runner.js';

export const ruby: Language = {
  id: 'ruby',
  dialects,
  isManifest: (fileName) => fileName === 'Gemfile',
  isTestPath,
  rules,
  conventions,
  testRunner,
  library: { typeNames: { spellings: { map: 'hash' } } },
  createModules: (project) => new RubyModules(project),
};
