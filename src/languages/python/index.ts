import { isManifest } from '../../packages/python/manifests.js';
import { tomlProblem } from '../../packages/toml.js';
import type { Language } from '../../workspace/language.js';
import { conventions } from './conventions.js';
import { library } from './library.js';
import { PythonModules } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

export const python: Language = {
  id: 'python',
  dialects,
  isManifest,
  manifestProblem: (fileName, text) => (fileName.endsWith('.toml') ? tomlProblem(text) : undefined),
  isTestPath: (path) => /(?:^|\/)(?:tests\/|(?:test_[^/]*|[^/]*_test|tests|conftest)\.py$)|^test(?:ing)?\//.test(path),
  rules,
  conventions,
  testRunner,
  library,
  createModules: (project) => new PythonModules(project),
};
