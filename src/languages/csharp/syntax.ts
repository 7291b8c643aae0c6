import type { DialectSyntax } from '../../syntax/dialect.js';
import { C_COMMENTS, DOUBLE_QUOTED, SINGLE_QUOTED, THREE_OR_MORE_QUOTES } from '../lexical.js';

const VERBATIM_STRING = /@\$?"(?:[^"]|"")*"/u;

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'csharp',
    label: 'csharp',
    aliases: ['c#', 'cs', 'c-sharp', 'c_sharp'],
    extensions: ['.cs'],
    grammars: [{ id: 'csharp', package: 'tree-sitter-c-sharp', file: 'tree-sitter-c_sharp.wasm' }],
    lexical: { ...C_COMMENTS, strings: [THREE_OR_MORE_QUOTES, VERBATIM_STRING, DOUBLE_QUOTED, SINGLE_QUOTED] },
    formatting: { beforeValue: ['return'], beforeOperand: ['return'], beforeLambda: ['async'] },
    loadExtractor,
  },
];
