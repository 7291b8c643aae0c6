// Turns one Go file into its facts.
import { FileFlag } from '../../../facts/model.js';
import type { Extractor } from '../../../syntax/dialect.js';
import { parseRespelled } from '../../../syntax/respelling.js';
import { GoBuilder } from './builder.js';
import { RESPELLINGS } from './respellings.js';
import { visitChildren } from './statements.js';

export const extract: Extractor = (source, parse) => {
  const builder = new GoBuilder(source, parseRespelled(source, parse, RESPELLINGS), parse);
  // The grammar wants a line end after the last declaration, and Go does not.
  const { problems } = builder.tree;
  if (problems.at(-1)?.missing === 'source_file_token1' && !source.slice(problems.at(-1)?.start).trim()) problems.pop();
  const clause = builder.tree.root.find('package_clause');
  if (clause) {
    builder.markNonSymbol(clause);
    builder.packageName = builder.text(clause.firstNamed ?? clause);
    builder.doc = builder.docBefore(clause.start);
    if (builder.packageName === 'main') builder.flags |= FileFlag.Executable;
    const header = builder.commentsIn(0, clause.start);
    if (header.some((comment) => /^\/\/(?:go:| ?\+)build /.test(builder.text(comment))))
      builder.flags |= FileFlag.Conditional;
  }
  visitChildren(builder, builder.tree.root);
  return builder.finish();
};
