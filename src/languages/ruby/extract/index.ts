// Turns one Ruby file into its facts.
import type { Extractor } from '../../../syntax/dialect.js';
import { parseRespelled } from '../../../syntax/respelling.js';
import { RubyBuilder } from './builder.js';
import { visitStatements } from './control-flow.js';
import { mergeDeclarations } from './merging.js';
import { RESPELLINGS } from './respellings.js';

export const extract: Extractor = (source, parse) => {
  const builder = new RubyBuilder(source, parseRespelled(source, parse, RESPELLINGS));
  visitStatements(builder, builder.tree.root);
  mergeDeclarations(builder.declarations);
  return builder.finish();
};
