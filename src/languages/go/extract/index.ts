import { FileFlag } from '../../../facts/model.js';
import type { Extractor } from '../../../syntax/dialect.js';
import { parseRespelled, underscores, type Respelling } from '../../../syntax/respelling.js';
import { statements } from './statements.js';
import { Walk } from './walk.js';

/** Since Go 1.26, `new` also takes a value. */
const RESPELLINGS: Respelling[] = [[/\bnew(?=\((?:[-\d"'`]|[\w.]+[({ ]))/g, underscores]];

export const extract: Extractor = (source, parse) => {
  const walk = new Walk(source, parseRespelled(source, parse, RESPELLINGS));
  const clause = walk.tree.root.find('package_clause');
  if (clause) {
    walk.packageName = walk.text(clause.firstNamed ?? clause);
    walk.doc = walk.docBefore(clause.start);
    if (walk.packageName === 'main') walk.flags |= FileFlag.Executable;
    const header = walk.commentsIn(0, clause.start);
    if (header.some((comment) => /^\/\/(?:go:| ?\+)build /.test(walk.text(comment))))
      walk.flags |= FileFlag.Conditional;
  }
  statements(walk, walk.tree.root);
  return walk.finish();
};
