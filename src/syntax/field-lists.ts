// Fields that share one statement, as Java and C# write them.
import type { Declaration } from '../facts/model.js';
import type { FactsBuilder } from './builder.js';
import type { DeclarationSpec } from './declarations.js';
import type { SyntaxNode } from './tree.js';

/** Declares each name of `int a = 1, b;`. They share the statement without overlapping, and each has its own signature. */
export function declareFields(
  builder: FactsBuilder,
  statement: DeclarationSpec,
  declarators: SyntaxNode[],
  describe: (field: Declaration, declarator: SyntaxNode, isFirst: boolean) => void,
): void {
  const [first] = declarators;
  for (const declarator of declarators) {
    const nameSpan = declarator.child('name');
    if (!first || !nameSpan) continue;
    const isFirst = declarator === first;
    const start = isFirst ? statement.span.start : declarator.start;
    const end = declarator === declarators.at(-1) ? statement.span.end : declarator.end;
    const field = builder.declare({
      ...(isFirst ? statement : { kind: statement.kind, flags: statement.flags }),
      span: { start, end },
      nameSpan,
      bodyStart: declarator.find('=')?.start ?? declarator.end,
    });
    if (!isFirst)
      field.signature = `${builder.typeText({ start: statement.span.start, end: first.start })} ${field.signature}`;
    builder.inDeclaration(field, () => describe(field, declarator, isFirst));
  }
}
