import type { DialectSyntax } from '../../syntax/dialect.js';
import { C_COMMENTS, DOUBLE_QUOTED, THREE_OR_MORE_QUOTES } from '../lexical.js';

const RAW_STRING = /(?<hashes>#{1,9})"[^]*?"\k<hashes>/u;

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'swift',
    label: 'swift',
    aliases: [],
    extensions: ['.swift'],
    grammars: [
      {
        id: 'swift',
        package: 'tree-sitter-wasms',
        file: 'out/tree-sitter-swift.wasm',
        hasHugeLexer: true,
        // The scanner gets its state from `calloc(0, 4)`, which clears nothing. It then takes itself to be in a raw string, and
        // keeps searching the rest of the file for that string's end. This makes the call `calloc(1, 4)`.
        patch: { from: '410041041000', to: '410141041000' },
      },
    ],
    failsOnValidCode: true,
    // `rows[0]`, `Self(total: 1)`, and the `count` of `_count`
    mayImplyName: (name, source) => name === 'subscript' || name === 'init' || source.includes(`_${name}`),
    lexical: { ...C_COMMENTS, strings: [RAW_STRING, THREE_OR_MORE_QUOTES, DOUBLE_QUOTED] },
    formatting: { beforeValue: ['return'], beforeOperand: ['return', 'in', 'case', 'let', 'var'] },
    loadExtractor,
  },
];
