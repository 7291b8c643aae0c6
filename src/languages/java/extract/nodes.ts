// Questions about the shape of Java syntax nodes. Nothing here reports a fact.
import { MAX_EXIT_DEPTH } from '../../../syntax/conditions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

export const isAnnotation = ({ type }: SyntaxNode): boolean => type === 'marker_annotation' || type === 'annotation';

const EXITS = new Set(['return_statement', 'throw_statement', 'break_statement', 'continue_statement']);

export function alwaysExits(node: SyntaxNode | undefined, depth = 0): boolean {
  if (depth > MAX_EXIT_DEPTH) return false;
  if (node?.type === 'block') return alwaysExits(node.lastNamed, depth + 1);
  if (node?.type === 'if_statement')
    return alwaysExits(node.child('consequence'), depth + 1) && alwaysExits(node.child('alternative'), depth + 1);
  return node !== undefined && EXITS.has(node.type);
}
