// The variables of functions, also those that take a value apart.
import type { Expr } from '../../../../facts/model.js';
import { implicitMember } from '../../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import type { KotlinBuilder } from './builder.js';
import { visitDecorators } from './modifiers.js';
import { visitInitialiser } from './properties.js';
import { typeAfterColon, visitType } from './types.js';

export const patternIn = (node: SyntaxNode): SyntaxNode | undefined =>
  node.find('variable_declaration') ?? node.find('multi_variable_declaration');

export function visitVariable(builder: KotlinBuilder, node: SyntaxNode): void {
  visitDecorators(builder, node);
  bindPattern(builder, patternIn(node), visitInitialiser(builder, node), node.end);
}

/** Declares `order` or `(id, order)`, from an offset on. */
export function bindPattern(
  builder: KotlinBuilder,
  node: SyntaxNode | undefined,
  value: Expr | undefined,
  from: number,
): void {
  if (node?.type === 'multi_variable_declaration')
    return node.namedChildren.forEach((part, i) => bindPattern(builder, part, value && implicitMember(value, i), from));
  const nameNode = node?.find('identifier');
  if (!node || !nameNode) return;
  const name = builder.identifier(nameNode);
  const written = typeAfterColon(node);
  const type = written && visitType(builder, written);
  builder.declareVariable(name, from, type, value);
  builder.noteType(name.name, type);
}
