import { readFile } from 'node:fs/promises';
import { builtPath } from '../base/assets.js';
import { memoised } from '../base/memo.js';
import type { ExtractedFacts } from '../facts/model.js';
import type { DialectSyntax, Grammar } from './dialect.js';
import { createParse } from './parser.js';
import type { Parse } from './tree.js';

export const loadParser = memoised(async (grammar: Grammar): Promise<Parse> =>
  createParse(await readFile(builtPath('grammars', `${grammar.id}.wasm`)), grammar),
);

export const grammarFor = (dialect: DialectSyntax, source: string): Grammar =>
  dialect.grammarFor?.(source) ?? dialect.grammars[0];

/** Loads an extractor and one grammar into this thread. The server does so only in its workers. */
export async function loadExtraction(
  dialect: DialectSyntax,
  grammar: Grammar,
): Promise<(source: string, fileName: string) => ExtractedFacts> {
  const [parse, extract] = await Promise.all([loadParser(grammar), dialect.loadExtractor()]);
  return (source, fileName) => extract(source, parse, { dialect: dialect.id, grammar: grammar.id, fileName });
}

export const extractFacts = async (dialect: DialectSyntax, source: string, fileName = ''): Promise<ExtractedFacts> =>
  (await loadExtraction(dialect, grammarFor(dialect, source)))(source, fileName);
