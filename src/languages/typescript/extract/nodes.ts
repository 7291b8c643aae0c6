// Questions about the shape of TypeScript or JavaScript syntax nodes. Nothing here reports a fact.
import { exitTestFor } from '../../../syntax/conditions.js';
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

/** A string, or a template without holes. */
export const isPlainString = (node: SyntaxNode): boolean =>
  node.type === 'string' || (node.type === 'template_string' && !node.has('template_substitution'));

export const nameStart = (node: SyntaxNode): number => (node.child('property') ?? node).start;

export const alwaysExits = exitTestFor('statement_block', 'else_clause');

const TYPE_DECLARATIONS = new Set([
  'class_declaration',
  'abstract_class_declaration',
  'interface_declaration',
  'enum_declaration',
  'type_alias_declaration',
]);

export const isTypeDeclaration = ({ type }: SyntaxNode): boolean => TYPE_DECLARATIONS.has(type);
