import type { DialectSyntax } from '../../syntax/dialect.js';

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'csharp',
    label: 'csharp',
    aliases: ['c#', 'cs', 'c-sharp', 'c_sharp'],
    extensions: ['.cs'],
    grammar: { package: 'tree-sitter-c-sharp', file: 'tree-sitter-c_sharp.wasm' },
    loadExtractor,
  },
];
