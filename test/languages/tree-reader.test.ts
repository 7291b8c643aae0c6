import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Language, Parser } from 'web-tree-sitter';
import { SOURCE_KINDS } from '../../src/languages/index.js';
import { loadParser, readGrammar } from '../../src/syntax/extraction.js';

const PUNCTUATION = /^[(){}[\],;.]$/;

function rowsByPublicApi(cursor, rows = []) {
  const { nodeType, nodeIsNamed, nodeIsMissing, currentFieldName, startIndex, endIndex } = cursor;
  if (nodeIsMissing || (nodeIsNamed && /comment$|^line_continuation$/.test(nodeType))) return rows;
  if (nodeIsNamed || currentFieldName || !PUNCTUATION.test(nodeType))
    rows.push([nodeType, nodeIsNamed, startIndex, endIndex, currentFieldName ?? '']);
  if (!cursor.gotoFirstChild()) return rows;
  do rowsByPublicApi(cursor, rows);
  while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return rows;
}

const rowsOf = (node) => [[node.type, node.named, node.start, node.end, node.field], ...node.children.flatMap(rowsOf)];

const GRAMMARS = new Map(
  SOURCE_KINDS.flatMap(({ language, dialect }) =>
    dialect.grammars.map((grammar) => [grammar.id, { language, grammar }]),
  ),
);

describe.each([...GRAMMARS])('the %s tree', (_id, { language, grammar }) => {
  const stub = readFileSync(`src/languages/${language.id}/standard.stub`, 'utf8');
  // For most grammars this very file is a trail of syntax errors.
  const foreign = `/* größe 🍜 */\n${readFileSync(import.meta.filename, 'utf8')}`;

  it.each([
    ['valid code', stub],
    ['broken code', foreign],
  ])('is read from memory as the public API gives it, for %s', async (_, source) => {
    const parse = await loadParser(grammar);
    const parser = new Parser().setLanguage(await Language.load(await readGrammar(grammar)));
    expect(rowsOf(parse(source).root)).toEqual(rowsByPublicApi(parser.parse(source).walk()));
  });
});
