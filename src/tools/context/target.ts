import { isSymbol, type CodeNode } from '../../graph/nodes.js';
import { nodeAt } from '../../graph/owners.js';
import { targetFor, type SymbolRequest } from '../symbols.js';
import type { Code } from '../tool.js';

/** What the arguments name. A line alone means the function that it is in, and not a key or local that it declares. */
export async function nodeFor(code: Code, request: SymbolRequest): Promise<CodeNode> {
  const target = await targetFor(code, request);
  if (request.symbol || !isSymbol(target) || target.kind !== 'field') return target;
  const owner = nodeAt(target.file, target.declaration.nameAt);
  return isSymbol(owner) ? owner : target;
}
