import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Top first. A folder imports only from the rows below its own.
const LAYERS = [
  ['cli'],
  ['mcp'],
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

const layerRules = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const above = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [
      { regex: `^(\\.\\./)+(${above.join('|')})/`, message: `${folder}/ imports only from the layers below it.` },
      folder !== 'mcp' && { regex: '^@modelcontextprotocol/', message: 'Only mcp/ knows the MCP SDK.' },
      ['resolve', 'languages', 'facts'].includes(folder) && {
        regex: '^(node:)?(fs|child_process)',
        message: `${folder}/ does no I/O.`,
      },
    ].filter(Boolean);
    return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
  }),
);

export default typescript.config(
  { ignores: ['dist', 'test/fixtures'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }] },
  },
  layerRules,
);
