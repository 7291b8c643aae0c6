import { expect, it } from 'vitest';
import { dialects } from '../../src/languages/swift/syntax.js';
import { loadParser } from '../../src/syntax/extraction.js';

it("starts Swift's scanner outside any raw string, whatever was parsed before", async () => {
  const parse = await loadParser(dialects[0].grammars[0]);
  for (const before of ['', 'final class Order: Base { func total() -> Int { 1 + 2 } }', 'let = [']) {
    parse(before);
    expect(parse('let pattern = #"a"b"#\n').problems).toEqual([]);
  }
});
