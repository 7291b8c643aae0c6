import type { DialectSyntax } from '../../syntax/dialect.js';
import { C_COMMENTS, DOUBLE_QUOTED, SINGLE_QUOTED } from '../lexical.js';

const RAW_STRING = /`[^`]*`/u;

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'go',
    label: 'go',
    aliases: ['golang'],
    extensions: ['.go'],
    grammars: [{ id: 'go', package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-go.wasm' }],
    lexical: { ...C_COMMENTS, strings: [DOUBLE_QUOTED, SINGLE_QUOTED, RAW_STRING] },
    formatting: { beforeValue: ['return'] },
    loadExtractor,
  },
];
