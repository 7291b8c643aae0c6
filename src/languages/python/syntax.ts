import type { DialectSyntax } from '../../syntax/dialect.js';
import { DOUBLE_QUOTED, SINGLE_QUOTED } from '../lexical.js';

const TRIPLE_QUOTED = /"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''/u;

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'python',
    label: 'python',
    aliases: ['py', 'python3'],
    extensions: ['.py', '.pyi', '.pyw'],
    grammars: [
      {
        id: 'python',
        package: '@vscode/tree-sitter-wasm',
        file: 'wasm/tree-sitter-python.wasm',
        indentedBlock: 'block',
      },
    ],
    lexical: {
      // A backslash before a line break joins the lines.
      comment: /#.*|\\\n/u,
      strings: [TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED],
    },
    formatting: {
      beforeValue: ['return', 'if', 'elif', 'while', 'assert'],
      beforeList: ['import'],
      beforeOperand: ['return', 'in', 'yield'],
      indentation: {
        blockKeywords: 'if elif else for while try except finally with def class async'.split(' '),
        docPrefix: /^[ru]$/i,
      },
    },
    loadExtractor,
  },
];
