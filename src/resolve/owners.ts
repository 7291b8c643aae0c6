// Divides a file among the symbols whose code it holds.
import { Flag, isFunctionKind, isTypeKind } from '../facts/model.js';
import type { CodeSymbol } from './code-symbol.js';

/** From each start up to the next, the code belongs to the owner at the same index. Top-level code has none. */
export interface Stretches {
  starts: number[];
  owners: (CodeSymbol | undefined)[];
}

const runs = ({ kind }: CodeSymbol) => isFunctionKind(kind) || kind === 'test';

function canOwn(symbol: CodeSymbol): boolean {
  if (symbol.name === '' || symbol.kind === 'namespace' || symbol.is(Flag.Implicit)) return false;
  return symbol.kind !== 'field' || symbol.parent?.kind !== 'object';
}

export function stretchesOf(symbols: readonly CodeSymbol[]): Stretches {
  const table: Stretches = { starts: [], owners: [] };
  const open: CodeSymbol[] = [];
  const mark = (start: number) => {
    table.starts.push(Math.max(start, table.starts.at(-1) ?? 0));
    table.owners.push(open.at(-1)?.primary);
  };
  const closeBefore = (offset: number) => {
    for (let top = open.at(-1); top && top.declaration.end <= offset; top = open.at(-1)) {
      open.pop();
      mark(top.declaration.end);
    }
  };
  const inOrder = symbols.filter(canOwn).sort((a, b) => a.declaration.outerStart - b.declaration.outerStart);
  for (const symbol of inOrder) {
    closeBefore(symbol.declaration.outerStart);
    if (!runs(symbol) && !isTypeKind(symbol.kind) && open.some(runs)) continue;
    open.push(symbol);
    mark(symbol.declaration.outerStart);
  }
  closeBefore(Infinity);
  return table;
}
