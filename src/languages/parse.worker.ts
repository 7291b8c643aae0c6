// The parse worker's entry. It reaches only the syntax halves, so its built file is all the code that makes facts,
// and the build hashes that file for the cache key.
import type { DialectSyntax } from '../syntax/dialect.js';
import { serveParseRequests } from '../workspace/parsing/parse-loop.js';

serveParseRequests(async (language, dialect) => {
  // esbuild bundles every file that fits this pattern, so a new language needs no line here.
  const { dialects }: { dialects: readonly DialectSyntax[] } = await import(`./${language}/syntax.ts`);
  return dialects.find(({ id }) => id === dialect);
});
