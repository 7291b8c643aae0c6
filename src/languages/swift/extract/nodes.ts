// Questions about the shape of Swift syntax nodes. Nothing here reports a fact.
import type { SyntaxNode } from '../../../syntax/tree.js';

/** The runs of siblings that each start with one that passes a test. What comes before the first is left out. */
export function splitBefore(nodes: readonly SyntaxNode[], isStart: (node: SyntaxNode) => boolean): SyntaxNode[][] {
  const runs: SyntaxNode[][] = [];
  for (const node of nodes) {
    if (isStart(node)) runs.push([node]);
    else runs.at(-1)?.push(node);
  }
  return runs;
}

/** The names of `let a = 1, b: Int`, each with the type, value and accessors that follow it. */
export const bindingsIn = (statement: SyntaxNode): SyntaxNode[][] =>
  splitBefore(statement.children, ({ type }) => type === 'pattern');

export const ofType = (nodes: readonly SyntaxNode[], type: string): SyntaxNode | undefined =>
  nodes.find((node) => node.type === type);
