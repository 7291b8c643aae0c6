// Questions about the shape of Java syntax nodes. Nothing here reports a fact.
import type { SyntaxNode } from '../../../syntax/tree.js';

export const isAnnotation = ({ type }: SyntaxNode): boolean => type === 'marker_annotation' || type === 'annotation';

const EXITS = new Set(['return_statement', 'throw_statement', 'break_statement', 'continue_statement']);

export function alwaysExits(node: SyntaxNode | undefined): boolean {
  if (node?.type === 'block') return alwaysExits(node.lastNamed);
  if (node?.type === 'if_statement')
    return alwaysExits(node.child('consequence')) && alwaysExits(node.child('alternative'));
  return node !== undefined && EXITS.has(node.type);
}
