import { MANIFEST } from '../../packages/cargo/manifests.js';
import { tomlProblem } from '../../packages/toml.js';
import type { Language } from '../../workspace/language.js';
import { conventions } from './conventions.js';
import { library } from './library.js';
import { RustModules } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

const TEST_PATH = /(?:^|\/)(?:tests|benches)\/|(?:^|[/_])tests?\.rs$/;

export const rust: Language = {
  id: 'rust',
  dialects,
  isManifest: (fileName) => fileName === MANIFEST,
  manifestProblem: (_, text) => tomlProblem(text),
  isTestPath: (path) => TEST_PATH.test(path),
  rules,
  conventions,
  testRunner,
  library,
  createModules: (project) => new RustModules(project),
};
