import { EVERY_NAME, ImportFlag } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { SwiftBuilder } from './builder.js';

/** `import struct Shop.Order` is read as an import of the whole module, with a use of that type. */
export function visitImport(builder: SwiftBuilder, node: SyntaxNode): void {
  const [first, ...rest] = node.find('identifier')?.namedChildren ?? [];
  if (!first) return;
  const module = builder.text(first);
  const isReexport = builder.text({ start: node.start, end: first.start }).includes('@_exported');
  builder.markNonSymbol({ start: node.start, end: first.end });
  builder.addImport({
    module,
    name: EVERY_NAME,
    local: '',
    flags: (isReexport ? ImportFlag.Reexport : 0) | (builder.isConditional(node) ? ImportFlag.Conditional : 0),
    at: first.start,
    statementAt: node.start,
  });
  const path = [module, ...rest.map((part) => builder.text(part))];
  const last = rest.at(-1);
  if (last) builder.addReference(builder.identifier(last), builder.dottedName(path));
}
