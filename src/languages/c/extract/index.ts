// Turns one C or C++ file into its facts.
import type { Extractor } from '../../../syntax/dialect.js';
import { CBuilder } from './builder.js';
import { visitMembers } from './classes.js';
import { visitDirectives } from './directives.js';
import { mergePrototypes } from './prototypes.js';
import { preprocess } from './tokens/preprocess.js';

export const extract: Extractor = (source, parse, { dialect, grammar }) => {
  const builder = new CBuilder(preprocess(source, parse, grammar === 'cpp'), dialect.endsWith('header'));
  visitDirectives(builder);
  visitMembers(builder, builder.tree.root);
  builder.visitHiddenBefore(Infinity);
  mergePrototypes(builder.declarations, builder.isCpp || builder.isHeader);
  return builder.finish();
};
