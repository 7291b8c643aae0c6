import type { Extractor } from '../../../syntax/dialect.js';
import { docstringOf } from './declarations.js';
import { statements } from './statements.js';
import { Walk } from './walk.js';

export const extract: Extractor = (source, parse) => {
  const walk = new Walk(source, parse);
  walk.doc = docstringOf(walk.tree.root);
  statements(walk, walk.tree.root);
  return walk.finish();
};
