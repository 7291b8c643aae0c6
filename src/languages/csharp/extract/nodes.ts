// Questions about the shape of C# syntax nodes. Nothing here reports a fact.
import type { SyntaxNode } from '../../../syntax/tree.js';

/** The grammar gives `this` and `base` no nodes of their own. */
const isOperand = ({ named, type }: SyntaxNode) => named || type === 'this' || type === 'base';

export const operandsOf = (node: SyntaxNode | undefined): SyntaxNode[] => node?.children.filter(isOperand) ?? [];

export const lastOperandOf = (node: SyntaxNode | undefined): SyntaxNode | undefined =>
  node?.children.findLast(isOperand);

export const isDeclaration = ({ type }: SyntaxNode): boolean =>
  type.endsWith('_declaration') && type !== 'variable_declaration' && type !== 'catch_declaration';
