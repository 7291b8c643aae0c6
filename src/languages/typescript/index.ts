import type { Language } from '../language.js';
import { conventions } from './conventions.js';
import { jsonProblem } from './json.js';
import { NodeModules } from './modules.js';
import { semantics } from './semantics.js';
import { configsNamedBy } from './tsconfig.js';

/** A shared configuration that others extend may have any name, and these are the usual ones. */
const MANIFEST_NAME =
  /^(?:(?:package|lerna|base|library|react-library|nextjs|.*[tj]sconfig.*)\.json|pnpm-workspace\.yaml)$/;
const TEST_PATH =
  /(?:^|\/)(?:tests?|spec|e2e|cypress|__tests__|__mocks__)\/|[.-](?:test|spec|test-d|cy|bench)\.[cm]?[jt]sx?$/;

export const typescript: Language = {
  id: 'typescript',
  dialects: [
    {
      id: 'ts',
      label: 'typescript',
      aliases: ['ts'],
      extensions: ['.ts', '.mts', '.cts'],
      grammar: { package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-typescript.wasm' },
    },
    {
      id: 'tsx',
      label: 'typescript',
      aliases: ['tsx'],
      extensions: ['.tsx'],
      grammar: { package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-tsx.wasm' },
    },
    {
      id: 'js',
      label: 'javascript',
      anyArity: true,
      aliases: ['js', 'jsx', 'node'],
      extensions: ['.js', '.jsx', '.mjs', '.cjs'],
      grammar: { package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-javascript.wasm' },
    },
  ],
  isManifest: (fileName) => MANIFEST_NAME.test(fileName),
  manifestsNamedBy: configsNamedBy,
  manifestProblem: (fileName, text) => (fileName.endsWith('.json') ? jsonProblem(text) : undefined),
  isTestPath: (path) => TEST_PATH.test(path),
  semantics,
  conventions,
  loadExtractor: async () => (await import('./extract.js')).extract,
  createModules: (project) => new NodeModules(project),
};
