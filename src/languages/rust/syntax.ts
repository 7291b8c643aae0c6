import type { DialectSyntax } from '../../syntax/dialect.js';
import { C_COMMENTS, DOUBLE_QUOTED } from '../lexical.js';

const RAW_STRING = /\b[bc]?r(?<fence>#*)"[^]*?"\k<fence>/u;
/** One character only, since the apostrophe of a lifetime opens nothing. */
const CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,9})'/u;

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'rust',
    label: 'rust',
    aliases: ['rs'],
    extensions: ['.rs'],
    grammars: [
      {
        id: 'rust',
        package: '@vscode/tree-sitter-wasm',
        file: 'wasm/tree-sitter-rust.wasm',
        discardingStatement: 'expression_statement',
      },
    ],
    lexical: { ...C_COMMENTS, strings: [RAW_STRING, DOUBLE_QUOTED, CHARACTER] },
    formatting: { beforeValue: ['return'], valueBraces: { within: /\bfn\s+\w/, after: ['=>', '|'] } },
    loadExtractor,
  },
];
