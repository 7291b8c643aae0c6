import type { Language } from '../../workspace/language.js';
import { conventions } from './conventions.js';
import { RubyModules } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

const isTestPath = (path: string): boolean =>
  /(?:^|\/)(?:test|spec|features)\/|_(?:test|spec)\.rb$/.test(path) &&
  !/(?:^|\/)(?:app|lib)\/(?:[^/]+\/)*(?:spec|features)\//.test(path);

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
