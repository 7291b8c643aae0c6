import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { expect, it } from 'vitest';
import { dialects } from '../../src/languages/swift/syntax.js';
import { createParse } from '../../src/syntax/parser.js';
import { splitLexer } from '../../src/syntax/wasm/split-lexer.js';

// Optimising the whole lexer would keep this process from exiting.
setFlagsFromString('--liftoff-only');

const outline = ({ type, start, end, children }) => [type, start, end, children.map(outline)];

it('gives another grammar, which parses alike', async () => {
  const [grammar] = dialects[0].grammars;
  const whole = readFileSync(`node_modules/${grammar.package}/${grammar.file}`);
  const split = splitLexer(whole);
  expect(split.length).not.toBe(whole.length);
  const source = `let größe = "🍜" ?? 0x1F\n${readFileSync('src/languages/swift/standard.stub', 'utf8')}`;
  const treeBy = async (wasm) => outline((await createParse(wasm, grammar))(source).root);
  expect(await treeBy(split)).toEqual(await treeBy(whole));
});
