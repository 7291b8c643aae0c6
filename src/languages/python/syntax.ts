import type { DialectSyntax } from '../../syntax/dialect.js';

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'python',
    label: 'python',
    aliases: ['py', 'python3'],
    extensions: ['.py', '.pyi', '.pyw'],
    grammar: { package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-python.wasm' },
    indentedBlock: 'block',
    loadExtractor,
  },
];
