// Which lines of its file a symbol takes up, for answers that show source.
import { declarationsOf, isSymbol, type CodeNode } from '../nodes.js';

/** Overload signatures this near count as one run with the symbol. */
const MAX_OVERLOAD_GAP = 3;

/** Lines `first` to `last`, both included. */
export interface LineRange {
  first: number;
  last: number;
}

/** The lines of a node, with its doc comment and decorators, and the overload signatures that stand next to it. */
export function linesOf(node: CodeNode): LineRange {
  if (!isSymbol(node)) return { first: 1, last: Math.max(1, node.facts.lineStarts.length) };
  const { facts } = node.file;
  const range = { first: facts.lineAt(node.declaration.outerStart), last: node.endLine };
  const others = declarationsOf(node).map((each) => ({
    first: facts.lineAt(each.declaration.outerStart),
    last: each.endLine,
  }));
  for (const { first, last } of [...others, ...others.toReversed()]) {
    if (first > range.last + MAX_OVERLOAD_GAP || last < range.first - MAX_OVERLOAD_GAP) continue;
    range.first = Math.min(range.first, first);
    range.last = Math.max(range.last, last);
  }
  return range;
}
