// Turns one Ruby file into its facts.
import type { Extractor } from '../../../syntax/dialect.js';
import { RubyBuilder } from './builder.js';
import { visitStatements } from './control-flow.js';
import { mergeDeclarations } from './merging.js';

export const extract: Extractor = (source, parse) => {
  const builder = new RubyBuilder(source, parse(source));
  visitStatements(builder, builder.tree.root);
  mergeDeclarations(builder.declarations);
  return builder.finish();
};
