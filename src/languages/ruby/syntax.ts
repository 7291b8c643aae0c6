import type { DialectSyntax } from '../../syntax/dialect.js';
import { DOUBLE_QUOTED, SINGLE_QUOTED } from '../lexical.js';
import { mayImplyName } from './extract/implied-names.js';

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'ruby',
    label: 'ruby',
    aliases: ['rb'],
    extensions: ['.rb', '.rake', '.gemspec', '.ru', '.jbuilder', '.thor', '.rbw', '.podspec'],
    grammars: [{ id: 'ruby', package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-ruby.wasm' }],
    lexical: { comment: /#.*|\\\n/u, strings: [DOUBLE_QUOTED, SINGLE_QUOTED] },
    formatting: { beforeValue: ['return', 'if', 'elsif', 'unless', 'while', 'until'] },
    mayImplyName,
    loadExtractor,
  },
];
