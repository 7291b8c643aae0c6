// Turns one Python file into its facts.
import type { Extractor } from '../../../syntax/dialect.js';
import { PythonBuilder } from './builder.js';
import { docstringOf } from './nodes.js';
import { visitChildren } from './statements.js';

export const extract: Extractor = (source, parse) => {
  const builder = new PythonBuilder(source, parse);
  builder.doc = docstringOf(builder.tree.root);
  visitChildren(builder, builder.tree.root);
  return builder.finish();
};
