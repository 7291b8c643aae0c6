import { jsonProblem } from '../../packages/json.js';
import { configsIncludedBy, membersNamedBy } from '../../packages/node/tsconfig.js';
import type { Dialect, Language } from '../../workspace/language.js';
import { astroConventions, svelteConventions, vueConventions } from './components/conventions.js';
import { svelteRules, vueRules } from './components/rules.js';
import { conventions } from './conventions.js';
import { library } from './library.js';
import { NodeModules } from './modules.js';
import { javaScriptRules, rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

const MANIFEST_NAME = /^(?:(?:package|lerna|deno|import_map|.*[tj]sconfig.*)\.json|deno\.jsonc|pnpm-workspace\.yaml)$/;
const TEST_PATH =
  /(?:^|\/)(?:tests?|spec|e2e|cypress|__tests__|__mocks__)\/|[.-](?:test|spec|test-d|cy|bench)\.(?:[cm]?[jt]sx?|svelte)$/;

const DIFFERENCES: Record<string, Pick<Dialect, 'rules' | 'conventions'>> = {
  js: { rules: javaScriptRules },
  vue: { rules: vueRules, conventions: vueConventions },
  svelte: { rules: svelteRules, conventions: svelteConventions },
  astro: { conventions: astroConventions },
};

export const typescript: Language = {
  id: 'typescript',
  dialects: dialects.map((dialect) => ({ ...dialect, ...DIFFERENCES[dialect.id] })),
  isManifest: (fileName) => MANIFEST_NAME.test(fileName),
  manifestsNamedBy: membersNamedBy,
  filesIncludedBy: configsIncludedBy,
  manifestProblem: (fileName, text) => (/\.jsonc?$/.test(fileName) ? jsonProblem(text) : undefined),
  isTestPath: (path) => TEST_PATH.test(path),
  rules,
  conventions,
  testRunner,
  library,
  createModules: (project) => new NodeModules(project),
};
