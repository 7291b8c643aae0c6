// Questions about the shape of TypeScript or JavaScript syntax nodes. Nothing here reports a fact.
import type { SyntaxNode } from '../../../syntax/tree.js';

/** Where a declaration starts, after its decorators. */
export function startOf(node: SyntaxNode): number {
  for (const child of node.children) if (child.type !== 'decorator') return child.start;
  return node.start;
}

/** What a node holds if it only adds parentheses or a word about the type. */
export function wrappedBy(node: SyntaxNode): SyntaxNode | undefined {
  switch (node.type) {
    case 'parenthesized_expression':
    case 'as_expression':
    case 'satisfies_expression':
    case 'non_null_expression':
      return node.firstNamed;
    case 'type_assertion':
      return node.lastNamed;
    default:
      return undefined;
  }
}

export function unwrapped(node: SyntaxNode): SyntaxNode {
  const inner = wrappedBy(node);
  return inner ? unwrapped(inner) : node;
}

export const isFunctionLiteral = ({ type }: SyntaxNode): boolean =>
  type === 'arrow_function' || type === 'function_expression' || type === 'generator_function';

export const nameStart = (node: SyntaxNode): number => (node.child('property') ?? node).start;

const EXITS = new Set(['return_statement', 'throw_statement', 'continue_statement', 'break_statement']);

/** Whether the code after this statement cannot be reached from it. */
export function alwaysExits(node: SyntaxNode | undefined): boolean {
  if (node?.type === 'statement_block' || node?.type === 'else_clause') return alwaysExits(node.lastNamed);
  if (node?.type === 'if_statement')
    return alwaysExits(node.child('consequence')) && alwaysExits(node.child('alternative'));
  return node !== undefined && EXITS.has(node.type);
}
