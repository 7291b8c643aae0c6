import { readFile } from 'node:fs/promises';
import { builtPath } from '../base/assets.js';
import type { ExtractedFacts } from '../facts/model.js';
import type { DialectSyntax } from './dialect.js';
import { createParse } from './parser.js';
import type { Parse } from './tree.js';

const parsers = new Map<string, Promise<Parse>>();

export function loadParser(dialect: DialectSyntax): Promise<Parse> {
  const { id } = dialect;
  let parser = parsers.get(id);
  if (!parser)
    parsers.set(
      id,
      (parser = readFile(builtPath('grammars', `${id}.wasm`)).then((wasm) => createParse(wasm, dialect))),
    );
  return parser;
}

/** Loads a dialect's grammar and extractor into this thread. The server does so only in its workers. */
export async function loadExtraction(dialect: DialectSyntax): Promise<(source: string) => ExtractedFacts> {
  const [parse, extract] = await Promise.all([loadParser(dialect), dialect.loadExtractor()]);
  return (source) => extract(source, parse, dialect.id);
}
