import { expect, it } from 'vitest';
import { Language, Parser } from 'web-tree-sitter';
import { GRAMMARS } from '../../src/languages/index.js';
import { dialects } from '../../src/languages/swift/syntax.js';
import { loadParser, readGrammar } from '../../src/syntax/extraction.js';

it("starts Swift's scanner outside any raw string, whatever was parsed before", async () => {
  const parse = await loadParser(dialects[0].grammars[0]);
  for (const before of ['', 'final class Order: Base { func total() -> Int { 1 + 2 } }', 'let = [']) {
    parse(before);
    expect(parse('let pattern = #"a"b"#\n').problems).toEqual([]);
  }
});

it("keeps Kotlin's scanner from searching the rest of the file at each index", async () => {
  // Starts the parser's runtime.
  await loadParser(dialects[0].grammars[0]);
  const parser = new Parser().setLanguage(
    await Language.load(await readGrammar(GRAMMARS.find(({ id }) => id === 'kotlin'))),
  );
  const source = `fun sum() {\n${'  val first = rows.cells[0]\n'.repeat(100)}}\n`;
  let steps = 0;
  parser.setLogger((message) => (steps += Number(message.startsWith('consume'))));
  expect(parser.parse(source).rootNode.hasError).toBe(false);
  expect(steps).toBeGreaterThan(source.length / 2);
  expect(steps).toBeLessThan(source.length * 5);
});
