import type { DialectSyntax } from '../../syntax/dialect.js';

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'ts',
    label: 'typescript',
    aliases: ['ts'],
    extensions: ['.ts', '.mts', '.cts'],
    grammar: { package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-typescript.wasm' },
    loadExtractor,
  },
  {
    id: 'tsx',
    label: 'typescript',
    aliases: ['tsx'],
    extensions: ['.tsx'],
    grammar: { package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-tsx.wasm' },
    loadExtractor,
  },
  {
    id: 'js',
    label: 'javascript',
    aliases: ['js', 'jsx', 'node'],
    extensions: ['.js', '.jsx', '.mjs', '.cjs'],
    grammar: { package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-javascript.wasm' },
    loadExtractor,
  },
];
