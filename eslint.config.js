import { dirname, join, relative, sep } from 'node:path';
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

// The entries of src/, top first. Each imports only from the rows below its own. The first four are the front doors.
const LAYERS = [
  ['index.ts'],
  ['cli'],
  ['mcp'],
  ['library'],
  ['tools'],
  ['lore', 'reference'],
  ['graph'],
  ['frameworks'],
  ['languages'],
  ['resolve'],
  ['packages'],
  ['workspace'],
  ['syntax'],
  ['facts'],
  ['base'],
];

const WITHOUT_IO = ['graph', 'frameworks', 'languages', 'resolve', 'facts'];
const IO_MODULES =
  /^(?:(?:node:)?(?:fs|child_process|cluster|process|worker_threads|os|net|tls|dgram|dns|https?|http2|readline)|fast-glob|chokidar)(?:\/|$)/;

const depthOf = (entry) => LAYERS.findIndex((row) => row.includes(entry));
const segmentsOf = (path) => relative(join(import.meta.dirname, 'src'), path).split(sep);
const languageOf = ([layer, folder, file]) => (layer === 'languages' && file ? folder : undefined);

/** Why a file may not import another, if it may not. Both are given as the segments of a path in src/. */
function problemWithFile(from, to) {
  const [layer, target, path] = [from[0], to[0], to.join('/')];
  const [language, otherLanguage] = [languageOf(from), languageOf(to)];
  if (target !== layer && depthOf(target) <= depthOf(layer)) return `${layer} imports only from the layers below it.`;
  if (target === 'resolve' && layer === 'languages' && !/^resolve\/(?:rules\.js$|strategies\/)/.test(path))
    return 'A language imports only resolve/rules.ts and resolve/strategies/.';
  if (target === 'resolve' && !['resolve', 'languages'].includes(layer) && path !== 'resolve/index.js')
    return 'Import the resolver from resolve/index.ts.';
  if (language && (path === 'languages/index.js' || (otherLanguage && otherLanguage !== language)))
    return 'A language knows no other language.';
  const isTable = ['languages/index.ts', 'languages/parse.worker.ts'].includes(from.join('/'));
  if (otherLanguage && !language && !isTable) return 'Reach a language through languages/index.ts.';
}

function problemWithPackage([layer], name) {
  if (name.startsWith('@modelcontextprotocol/') && layer !== 'mcp') return 'Only mcp knows the MCP SDK.';
  if (IO_MODULES.test(name) && WITHOUT_IO.includes(layer)) return `${layer} does no I/O.`;
}

const layers = {
  create(context) {
    const from = segmentsOf(context.filename);
    const report = (node, message) => message && context.report({ node, message });
    if (depthOf(from[0]) < 0)
      return { Program: (node) => report(node, `src/${from[0]} is in no layer. Add it to eslint.config.js.`) };
    function check(node) {
      const name =
        node.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.cooked).join('*') : node.value;
      if (typeof name !== 'string' || name.startsWith('*')) report(node, 'Spell out what is imported.');
      else if (!name.startsWith('.')) report(node, problemWithPackage(from, name));
      else report(node, problemWithFile(from, segmentsOf(join(dirname(context.filename), name))));
    }
    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': ({ source }) =>
        source && check(source),
      'TSModuleDeclaration > Literal.id': check,
    };
  },
};

export default typescript.config(
  { ignores: ['dist', 'test/fixtures'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**'],
    plugins: { loregrep: { rules: { layers } } },
    rules: {
      'loregrep/layers': 'error',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
    },
  },
  {
    files: WITHOUT_IO.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-globals': ['error', 'process', 'console', 'fetch', 'require'],
      'no-restricted-imports': [
        'error',
        ...['module', 'node:module'].map((name) => ({ name, allowImportNames: ['isBuiltin'] })),
      ],
    },
  },
);
