import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../../src/base/assets.js';

const eslint = new ESLint({ cwd: PACKAGE_ROOT });

async function problemsOf(path: string, code: string): Promise<string> {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${path}` });
  return messages.map(({ message }) => message).join('\n');
}

it.each([
  ['graph/uses/a.ts', "import '../../resolve/index.js';"],
  ['tools/a.ts', "await import('./lore/b.js'); await import('../lore/service.js');"],
  ['languages/go/a.ts', "import '../../resolve/rules.js'; import '../../resolve/strategies/b.js';"],
  ['languages/go/extract/a.ts', "import '../../lexical.js'; import '../syntax.js';"],
  ['packages/a.ts', "import 'node:fs';"],
])('lets %s have %s', async (path, code) => expect(await problemsOf(path, code)).toBe(''));

it.each([
  ['utils/a.ts', 'export {};', /in no layer/],
  ['utils.ts', 'export {};', /in no layer/],
  ['workspace/disk/a.ts', "import '../../languages/index.js';", /layers below/],
  ['lore/a.ts', "export * from '../reference/index.js';", /layers below/],
  ['tools/a.ts', "await import('../library/session.js');", /layers below/],
  ['base/a.ts', "export type A = import('../facts/model.js').Site;", /layers below/],
  ['tools/a.ts', 'await import(String(1));', /Spell out/],
  ['graph/a.ts', "import '../resolve/rules.js';", /resolve\/index/],
  ['languages/go/a.ts', "import '../../resolve/index.js';", /resolve\/rules/],
  ['languages/go/extract/a.ts', "import '../../java/syntax.js';", /no other language/],
  ['languages/go/a.ts', "import '../index.js';", /no other language/],
  ['graph/a.ts', "import '../languages/go/index.js';", /through languages\/index/],
  ['frameworks/a.ts', "import 'node:fs/promises';", /no I\/O/],
  ['resolve/a.ts', 'export const home = process.env.HOME;', /process/],
  ['cli/a.ts', "import '@modelcontextprotocol/sdk/types.js';", /Only mcp/],
])('does not let %s have %s', async (path, code, problem) => expect(await problemsOf(path, code)).toMatch(problem));
