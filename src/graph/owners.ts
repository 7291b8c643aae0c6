// Whose code stands at an offset of a file.
import type { Site } from '../facts/model.js';
import type { CodeFile, CodeSymbol } from '../resolve/index.js';
import { declarationsOf, isSymbol, type CodeNode } from './nodes.js';

/** The symbol whose code stands at an offset, or the file for top-level code. */
export const nodeAt = (file: CodeFile, offset: number): CodeNode => file.ownerAt(offset) ?? file;

/** The node in whose code a declaration stands. */
export function nodeAround({ file, declaration, parent }: CodeSymbol): CodeNode {
  const before = nodeAt(file, declaration.outerStart - 1);
  if (before === file || (isSymbol(before) && before.declaration.end >= declaration.end)) return before;
  // Another declaration ends just where this one starts.
  return parent ? nodeAt(file, parent.declaration.nameAt) : file;
}

/** The sites of a node's own code, without those of the symbols in it. */
export function ownSites(node: CodeNode): Site[] {
  if (!isSymbol(node)) return node.facts.sitesIn().filter(({ at }) => nodeAt(node, at) === node);
  return declarationsOf(node)
    .flatMap(({ declaration }) => node.file.facts.sitesIn(declaration.outerStart, declaration.end))
    .filter(({ at }) => nodeAt(node.file, at) === node);
}
