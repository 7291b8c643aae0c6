import type { DialectSyntax } from '../../syntax/dialect.js';
import { C_COMMENTS, DOUBLE_QUOTED, SINGLE_QUOTED, THREE_OR_MORE_QUOTES } from '../lexical.js';
import { kotlinSyntax } from './kotlin/syntax.js';

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'java',
    label: 'java',
    aliases: [],
    extensions: ['.java'],
    grammars: [{ id: 'java', package: 'tree-sitter-wasms', file: 'out/tree-sitter-java.wasm' }],
    lexical: { ...C_COMMENTS, strings: [THREE_OR_MORE_QUOTES, DOUBLE_QUOTED, SINGLE_QUOTED] },
    formatting: { beforeValue: ['return'] },
    loadExtractor,
  },
  kotlinSyntax,
];
