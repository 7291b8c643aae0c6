// Turns one PHP file into its facts.
import { FILE_SCOPE, Flag } from '../../../facts/model.js';
import type { Extractor } from '../../../syntax/dialect.js';
import { parseRespelled } from '../../../syntax/respelling.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { PhpBuilder, nameScopeOf } from './builder.js';
import { RESPELLINGS } from './respellings.js';
import { visitStatement } from './statements.js';

export const extract: Extractor = (source, parse) => {
  const builder = new PhpBuilder(source, parseRespelled(source, parse, RESPELLINGS));
  // `namespace Shop;` holds for the statements up to the next such line.
  const sections: { clause: SyntaxNode | undefined; statements: SyntaxNode[] }[] = [
    { clause: undefined, statements: [] },
  ];
  for (const node of builder.tree.root.namedChildren) {
    if (node.type !== 'namespace_definition') sections.at(-1)?.statements.push(node);
    else sections.push({ clause: node, statements: node.child('body')?.namedChildren ?? [] });
  }
  for (const { clause, statements } of sections) visitNamespace(builder, clause, statements);
  // Annotations and tools read the names in docblocks through the imports.
  builder.markNamesInDocLinksUsed(/@(.*)/g);
  return builder.finish();
};

function visitNamespace(builder: PhpBuilder, clause: SyntaxNode | undefined, statements: readonly SyntaxNode[]): void {
  const nameSpan = clause?.child('name');
  const path = nameSpan ? builder.text(nameSpan).split('\\') : [];
  const visit = (index: number) => {
    builder.names = nameScopeOf(index, path);
    builder.variables = builder.block;
    for (const statement of statements) visitStatement(builder, statement);
  };
  if (!clause || !nameSpan) return visit(FILE_SCOPE);
  const span = { start: clause.start, end: Math.max(clause.end, statements.at(-1)?.end ?? 0) };
  const namespace = builder.declare({
    kind: 'namespace',
    span,
    nameSpan,
    name: path.join('.'),
    flags: Flag.Public,
    bodyStart: nameSpan.end,
  });
  builder.inDeclaration(namespace, () => visit(namespace.index));
}
