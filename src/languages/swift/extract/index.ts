// Turns one Swift file into its facts.
import type { Extractor } from '../../../syntax/dialect.js';
import { SwiftBuilder } from './builder.js';
import { visitMembers } from './declarations.js';
import { parseSwift } from './parse.js';

export const extract: Extractor = (source, parse) => {
  const builder = new SwiftBuilder(source, parseSwift(source, parse), parse);
  visitMembers(builder, builder.tree.root);
  return builder.finish();
};
