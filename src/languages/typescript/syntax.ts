import type { DialectSyntax, FormattingSyntax, LexicalSyntax } from '../../syntax/dialect.js';
import { C_COMMENTS, DOUBLE_QUOTED, SINGLE_QUOTED } from '../lexical.js';

const TEMPLATE = /`(?:\$\{(?:[^`{}]|`[^`]*`|\{[^{}]*\})*\}|[^`\\]|\\[^])*`/u;
/** A slash divides, except where a value is expected. */
const REGEX = /(?=\/)(?<=(?:[(,=:[!&|?;]|=>|\breturn)\s{0,200})\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//u;

const lexical: LexicalSyntax = {
  ...C_COMMENTS,
  // In JSX text, `https://` starts no comment.
  comment: /(?<![a-z]:)\/\/.*|\/\*[^]*?\*\//u,
  strings: [DOUBLE_QUOTED, SINGLE_QUOTED, TEMPLATE, REGEX],
};

const formatting: FormattingSyntax = {
  beforeValue: ['return'],
  beforeOperand: ['return', 'in', 'yield'],
  beforeLambda: ['async'],
  beforeUnion: ['=', '=>', ':', '<', '(', '[', ',', '?', 'as', 'extends'],
};

export const isDeclarationFile = (path: string): boolean => /\.d\.[cm]?ts$/.test(path);

const loadExtractor = async () => (await import('./extract/index.js')).extract;

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'ts',
    label: 'typescript',
    aliases: ['ts'],
    extensions: ['.ts', '.mts', '.cts'],
    grammars: [{ id: 'ts', package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-typescript.wasm' }],
    lexical,
    formatting,
    loadExtractor,
  },
  {
    id: 'tsx',
    label: 'typescript',
    aliases: ['tsx'],
    extensions: ['.tsx'],
    grammars: [{ id: 'tsx', package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-tsx.wasm' }],
    lexical,
    formatting,
    loadExtractor,
  },
  {
    id: 'js',
    label: 'javascript',
    aliases: ['js', 'jsx', 'node'],
    extensions: ['.js', '.jsx', '.mjs', '.cjs'],
    grammars: [{ id: 'js', package: '@vscode/tree-sitter-wasm', file: 'wasm/tree-sitter-javascript.wasm' }],
    lexical,
    formatting,
    loadExtractor,
  },
];
