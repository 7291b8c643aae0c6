import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { builtPath } from '../base/assets.js';
import { memoised } from '../base/memo.js';
import type { ExtractedFacts } from '../facts/model.js';
import type { DialectSyntax, Grammar } from './dialect.js';
import { createParse } from './parser.js';
import type { Parse } from './tree.js';

export const grammarPath = ({ id }: Grammar): string => builtPath('grammars', `${id}.wasm.gz`);

export const readGrammar = async (grammar: Grammar): Promise<Uint8Array> =>
  gunzipSync(await readFile(grammarPath(grammar)), { chunkSize: 1 << 20 });

export const loadParser = memoised(async (grammar: Grammar): Promise<Parse> =>
  createParse(await readGrammar(grammar), grammar),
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
