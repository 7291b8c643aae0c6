// Turns one C# file into its facts.
import { FileFlag } from '../../../facts/model.js';
import type { Extractor } from '../../../syntax/dialect.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { CSharpBuilder } from './builder.js';
import { declareNamespace, visitMember } from './declarations.js';
import { visitExpression } from './expressions.js';
import { preprocess } from './preprocessor.js';

const DOC_LINK = /\bcref\s*=\s*"([^"]*)"/g;

export const extract: Extractor = (source, parse) => {
  const builder = new CSharpBuilder(preprocess(source, parse));
  const { children } = builder.tree.root;
  const statements = children.filter(({ type }) => type === 'global_statement');
  // What the parser makes of the rest of a broken class is no program.
  if (statements.length > 0 && (builder.tree.problems.length === 0 || !children.some(({ type }) => type === 'ERROR')))
    builder.flags |= FileFlag.Executable;
  // The variables of top-level statements are not visible in the types below them.
  builder.inBlock(() => statements.forEach((statement) => visitExpression(builder, statement)));
  visitTopLevelMembers(
    builder,
    children.filter(({ type }) => type !== 'global_statement'),
  );
  builder.markNamesInDocLinksUsed(DOC_LINK);
  return builder.finish();
};

function visitTopLevelMembers(builder: CSharpBuilder, nodes: SyntaxNode[]): void {
  const file = { start: 0, end: builder.source.length };
  const clause = nodes.find(({ type }) => type === 'file_scoped_namespace_declaration');
  const visit = (list: SyntaxNode[]) => list.forEach((node) => visitMember(builder, node));
  const visitRest = (list: SyntaxNode[]) => {
    visit(list);
    builder.visitAlternatives(file, true, (node) => visitMember(builder, node));
    builder.visitAlternatives(file, false, (node) => visitExpression(builder, node));
  };
  if (!clause) return visitRest(nodes);
  const place = nodes.indexOf(clause);
  visit(nodes.slice(0, place));
  builder.inDeclaration(declareNamespace(builder, clause, builder.tree.root.end), () =>
    visitRest(nodes.slice(place + 1)),
  );
}
