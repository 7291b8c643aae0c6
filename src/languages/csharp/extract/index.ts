import { FileFlag } from '../../../facts/model.js';
import type { Extractor } from '../../../syntax/dialect.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { CSharpBuilder } from './builder.js';
import { declareNamespace, member } from './declarations.js';
import { expr } from './expressions.js';
import { preprocess } from './preprocessor.js';

const DOC_LINK = /\bcref\s*=\s*"([^"]*)"/g;

export const extract: Extractor = (source, parse) => {
  const b = new CSharpBuilder(preprocess(source, parse));
  const { children } = b.tree.root;
  const statements = children.filter(({ type }) => type === 'global_statement');
  // What the parser makes of the rest of a broken class is no program.
  if (statements.length > 0 && (b.tree.problems.length === 0 || !children.some(({ type }) => type === 'ERROR')))
    b.flags |= FileFlag.Executable;
  // The variables of top-level statements are not visible in the types below them.
  b.inBlock(() => statements.forEach((statement) => expr(b, statement)));
  visitMembers(
    b,
    children.filter(({ type }) => type !== 'global_statement'),
  );
  b.mentionInComments(DOC_LINK);
  return b.finish();
};

function visitMembers(b: CSharpBuilder, nodes: SyntaxNode[]): void {
  const file = { start: 0, end: b.source.length };
  const clause = nodes.find(({ type }) => type === 'file_scoped_namespace_declaration');
  const visit = (list: SyntaxNode[]) => list.forEach((node) => member(b, node));
  const visitRest = (list: SyntaxNode[]) => {
    visit(list);
    b.visitAlternatives(file, true, (node) => member(b, node));
    b.visitAlternatives(file, false, (node) => expr(b, node));
  };
  if (!clause) return visitRest(nodes);
  const place = nodes.indexOf(clause);
  visit(nodes.slice(0, place));
  b.within(declareNamespace(b, clause, b.tree.root.end), () => visitRest(nodes.slice(place + 1)));
}
