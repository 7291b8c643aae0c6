import type { DialectSyntax } from '../../syntax/dialect.js';
import { DOUBLE_QUOTED } from '../lexical.js';

const HEREDOC = /<<<[ \t]*['"]?(?<label>\w+)['"]?\r?\n[^]*?\n[ \t]*\k<label>\b/u;
const SINGLE_QUOTED = /'(?:[^'\\]|\\[^])*'/u;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'php',
    label: 'php',
    aliases: [],
    extensions: ['.php', '.phtml'],
    // Blade's templates are searched as text.
    excludedEndings: ['.blade.php'],
    grammars: [
      {
        id: 'php',
        package: '@vscode/tree-sitter-wasm',
        file: 'wasm/tree-sitter-php.wasm',
        nameTypes: ['name', 'text'],
      },
    ],
    // `#[` starts an attribute.
    lexical: { comment: /\/\/.*|#(?!\[).*|\/\*[^]*?\*\//u, strings: [HEREDOC, DOUBLE_QUOTED, SINGLE_QUOTED] },
    formatting: { beforeValue: ['return', 'echo'] },
    loadExtractor: async () => (await import('./extract/index.js')).extract,
  },
];
