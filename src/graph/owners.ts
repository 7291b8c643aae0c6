// Whose code stands at an offset of a file.
import { cached } from '../base/cache.js';
import { Flag, isFunctionKind, isTypeKind } from '../facts/model.js';
import type { CodeFile, CodeSymbol } from '../resolve/index.js';
import { isSymbol, type CodeNode } from './nodes.js';

/** From each start up to the next, the code belongs to the owner at the same index. */
interface Stretches {
  starts: number[];
  owners: CodeNode[];
}

/**
 * The node whose code stands at an offset: the innermost function, type or test, else the innermost other symbol, else the
 * file. The keys of an object literal are part of whatever holds it. It suits many look-ups in one file.
 */
export function nodeAt(file: CodeFile, offset: number): CodeNode {
  const table = stretchesOf(file);
  let low = 0;
  for (let high = table.starts.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((table.starts[middle] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return table.owners[low - 1] ?? file;
}

/** The node in whose code a declaration stands. */
export function nodeAround({ file, declaration, parent }: CodeSymbol): CodeNode {
  const before = nodeAt(file, declaration.outerStart - 1);
  if (before === file || (isSymbol(before) && before.declaration.end >= declaration.end)) return before;
  // Another declaration ends just where this one starts.
  return parent ? nodeAt(file, parent.declaration.nameAt) : file;
}

const runs = ({ kind }: CodeSymbol) => isFunctionKind(kind) || kind === 'test';

function canOwn(symbol: CodeSymbol): boolean {
  if (symbol.name === '' || symbol.kind === 'namespace' || symbol.is(Flag.Implicit)) return false;
  return symbol.kind !== 'field' || symbol.parent?.kind !== 'object';
}

export const stretchesOf = cached(divide);

function divide(file: CodeFile): Stretches {
  const table: Stretches = { starts: [], owners: [] };
  const open: CodeSymbol[] = [];
  const mark = (start: number) => {
    table.starts.push(Math.max(start, table.starts.at(-1) ?? 0));
    table.owners.push(open.at(-1)?.primary ?? file);
  };
  const closeBefore = (offset: number) => {
    for (let top = open.at(-1); top && top.declaration.end <= offset; top = open.at(-1)) {
      open.pop();
      mark(top.declaration.end);
    }
  };
  const inOrder = file.symbols.filter(canOwn).sort((a, b) => a.declaration.outerStart - b.declaration.outerStart);
  for (const symbol of inOrder) {
    closeBefore(symbol.declaration.outerStart);
    if (!runs(symbol) && !isTypeKind(symbol.kind) && open.some(runs)) continue;
    open.push(symbol);
    mark(symbol.declaration.outerStart);
  }
  closeBefore(Infinity);
  return table;
}
