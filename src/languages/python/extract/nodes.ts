// Questions about the shape of Python syntax nodes. Nothing here reports a fact.
import type { SyntaxNode } from '../../../syntax/tree.js';

export const nameStart = (node: SyntaxNode): number => (node.child('attribute') ?? node).start;

/** The grammar reads `[*a.b()]` as `[(*a).b()]`. */
export const withoutStar = (node: SyntaxNode | undefined) => (node?.type === 'list_splat' ? node.firstNamed : node);

export function docstringOf(body: SyntaxNode | undefined): SyntaxNode | undefined {
  const first = body?.firstNamed;
  const text = first?.type === 'expression_statement' ? first.firstNamed : undefined;
  return text?.type === 'string' ? text : undefined;
}

const EXITS = new Set(['return_statement', 'raise_statement', 'continue_statement', 'break_statement']);

/** Whether the code after this block cannot be reached from it. */
export function alwaysExits(block: SyntaxNode | undefined): boolean {
  const last = block?.lastNamed;
  if (last?.type !== 'if_statement') return last !== undefined && EXITS.has(last.type);
  const branches = [last, ...last.childrenIn('alternative')];
  return last.has('else_clause') && branches.every((branch) => alwaysExits(branch.find('block')));
}
