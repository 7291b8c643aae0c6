// Questions about the shape of TypeScript or JavaScript syntax nodes. Nothing here reports a fact.
import { MAX_EXIT_DEPTH } from '../../../syntax/conditions.js';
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
export function alwaysExits(node: SyntaxNode | undefined, depth = 0): boolean {
  if (depth > MAX_EXIT_DEPTH) return false;
  if (node?.type === 'statement_block' || node?.type === 'else_clause') return alwaysExits(node.lastNamed, depth + 1);
  if (node?.type === 'if_statement')
    return alwaysExits(node.child('consequence'), depth + 1) && alwaysExits(node.child('alternative'), depth + 1);
  return node !== undefined && EXITS.has(node.type);
}

const TYPE_DECLARATIONS = new Set([
  'class_declaration',
  'abstract_class_declaration',
  'interface_declaration',
  'enum_declaration',
  'type_alias_declaration',
]);

export const isTypeDeclaration = ({ type }: SyntaxNode): boolean => TYPE_DECLARATIONS.has(type);
