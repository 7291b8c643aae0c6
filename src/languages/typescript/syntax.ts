import type { DialectSyntax, FormattingSyntax, Grammar, LexicalSyntax } from '../../syntax/dialect.js';
import { C_COMMENTS, DOUBLE_QUOTED, SINGLE_QUOTED } from '../lexical.js';
import { mayImplyName, scriptLanguageOf } from './components/extract/scripts.js';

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

const grammar = (id: string, name: string): Grammar => ({
  id,
  package: '@vscode/tree-sitter-wasm',
  file: `wasm/tree-sitter-${name}.wasm`,
});
const [TS, TSX, JS] = [grammar('ts', 'typescript'), grammar('tsx', 'tsx'), grammar('js', 'javascript')];

const component = (id: string): DialectSyntax => ({
  id,
  label: id,
  aliases: [],
  extensions: [`.${id}`],
  grammars: [TS, TSX, JS],
  grammarFor(source) {
    const language = id === 'astro' ? 'ts' : scriptLanguageOf(source);
    return language === 'tsx' ? TSX : language === 'ts' || language === 'typescript' ? TS : JS;
  },
  needsFileName: true,
  mayImplyName,
  lexical: { ...lexical, comment: new RegExp(`<!--[^]*?-->|${lexical.comment.source}`, 'u') },
  formatting,
  loadExtractor: async () => (await import('./components/extract/index.js')).extract,
});

export const dialects: readonly DialectSyntax[] = [
  {
    id: 'ts',
    label: 'typescript',
    aliases: ['ts'],
    extensions: ['.ts', '.mts', '.cts'],
    grammars: [TS],
    lexical,
    formatting,
    loadExtractor,
  },
  {
    id: 'tsx',
    label: 'typescript',
    aliases: ['tsx'],
    extensions: ['.tsx'],
    grammars: [TSX],
    lexical,
    formatting,
    loadExtractor,
  },
  {
    id: 'js',
    label: 'javascript',
    aliases: ['js', 'jsx', 'node'],
    extensions: ['.js', '.jsx', '.mjs', '.cjs'],
    grammars: [JS],
    lexical,
    formatting,
    loadExtractor,
  },
  ...['vue', 'svelte', 'astro'].map(component),
];
