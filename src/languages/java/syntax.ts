import type { DialectSyntax } from '../../syntax/dialect.js';

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'java',
    label: 'java',
    aliases: [],
    extensions: ['.java'],
    grammar: { package: 'tree-sitter-wasms', file: 'out/tree-sitter-java.wasm' },
    loadExtractor,
  },
];
