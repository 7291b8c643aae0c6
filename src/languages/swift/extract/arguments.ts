// The arguments of calls, with their labels and trailing closures.
import type { Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { TRAILING, labelList } from './labels.js';

/** With `mayFillFields`, a label is reported, since that of a memberwise initialiser is a field's name. */
export function visitArguments(builder: SwiftBuilder, parts: readonly SyntaxNode[], mayFillFields: boolean): Expr[] {
  const argument = (label: SyntaxNode | undefined, node: SyntaxNode | undefined): Expr => {
    const value = visitExpression(builder, node);
    if (!label) return value;
    if (mayFillFields) return builder.keywordArgument(builder.identifier(label), value);
    builder.markNonSymbol(label);
    return { kind: 'keyword', name: builder.identifier(label).name, value };
  };
  return parts.flatMap((part, place): Expr | Expr[] => {
    if (part.type === 'value_arguments')
      return part.namedChildren.map((each) => argument(each.child('name'), each.child('value') ?? each));
    if (part.type !== 'lambda_literal') return [];
    if (parts[place - 1]?.type === ':') return argument(parts[place - 2], part);
    return { kind: 'keyword', name: TRAILING, value: visitExpression(builder, part) };
  });
}

/** The `(_:to:)` of `move(_:to:)`, which has labels and no values. */
export function labelsOfReference(builder: SwiftBuilder, suffix: SyntaxNode): string | undefined {
  const only = suffix.children[0]?.children[0];
  if (only?.children[0]?.field !== 'reference_specifier') return undefined;
  builder.markNonSymbol(only);
  return labelList(only.childrenIn('reference_specifier').map((label) => builder.identifier(label).name));
}
