// Whose code stands at an offset of a file.
import type { CodeFile, CodeSymbol } from '../resolve/index.js';
import { isSymbol, type CodeNode } from './nodes.js';

/** The symbol whose code stands at an offset, or the file for top-level code. */
export const nodeAt = (file: CodeFile, offset: number): CodeNode => file.ownerAt(offset) ?? file;

/** The node in whose code a declaration stands. */
export function nodeAround({ file, declaration, parent }: CodeSymbol): CodeNode {
  const before = nodeAt(file, declaration.outerStart - 1);
  if (before === file || (isSymbol(before) && before.declaration.end >= declaration.end)) return before;
  // Another declaration ends just where this one starts.
  return parent ? nodeAt(file, parent.declaration.nameAt) : file;
}
