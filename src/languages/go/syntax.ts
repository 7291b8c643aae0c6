import type { DialectSyntax } from '../../syntax/dialect.js';

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'go',
    label: 'go',
    aliases: ['golang'],
    extensions: ['.go'],
    grammar: { package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-go.wasm' },
    loadExtractor,
  },
];
