import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import { builtPath } from '../../src/base/assets.js';
import { LANGUAGES } from '../../src/languages/index.js';

const worker = readFileSync(builtPath('parse.worker.cjs'), 'utf8');
// esbuild starts each bundled file with its path in a comment.
const bundled = Array.from(worker.matchAll(/^\/\/ src\/(\S+\.ts)$/gm), ([, path]) => path);

it('holds the syntax half of every language', () =>
  expect(bundled).toEqual(expect.arrayContaining(LANGUAGES.map(({ id }) => `languages/${id}/syntax.ts`))));

it('holds no rules and no module lookup', () => {
  const makesFacts =
    /^(?:base|facts|syntax)\/|^languages\/(?:\w+\/(?:\w+\/)?(?:syntax\.ts|extract\/)|(?:lexical|decorators|spelling)\.ts)/;
  expect(new Set(bundled.filter((path) => !makesFacts.test(path)))).toEqual(
    new Set(['languages/parse.worker.ts', 'workspace/parsing/parse-loop.ts']),
  );
});

it("makes the cache key, with the grammars and the parser's version", () => {
  const hash = createHash('sha256').update(worker);
  const grammars = readdirSync(builtPath('grammars')).filter((name) => name.endsWith('.wasm.gz'));
  for (const name of grammars.sort()) hash.update(readFileSync(builtPath('grammars', name)));
  const key = hash.update(manifest.dependencies['web-tree-sitter']).digest('hex').slice(0, 16);
  expect(readFileSync(builtPath('main.cjs'), 'utf8').includes(`"${key}"`)).toBe(true);
});
