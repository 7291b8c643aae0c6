import type { Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { typed } from '../../../syntax/typed-builder.js';
import type { CSharpBuilder } from './builder.js';

const MAX_INT = 2 ** 31 - 1;
const MAX_UINT = 2 ** 32 - 1;

/** The value of a literal, if that is what the node is. */
export function literal(b: CSharpBuilder, node: SyntaxNode): Expr | undefined {
  switch (node.type) {
    case 'string_literal':
    case 'verbatim_string_literal':
    case 'raw_string_literal': {
      const text = b.text(node);
      if (!text.endsWith('"')) return typed(b.namedType(['ReadOnlySpan'], [b.namedType(['byte'])]));
      const content = node.find('raw_string_content');
      return b.literal('string', content ? b.source.slice(content.start, content.end).trim() : text.slice(1, -1));
    }
    case 'integer_literal':
      return integer(b, b.text(node).toLowerCase());
    case 'real_literal': {
      const suffix = b.source[node.end - 1]?.toLowerCase();
      return suffix === 'm' ? typed(b.namedType(['decimal'])) : b.literal(suffix === 'f' ? 'float' : 'double');
    }
    case 'character_literal':
      return b.literal('char');
    case 'boolean_literal':
      return b.literal('boolean', b.text(node));
    case 'null_literal':
      return b.literal('null');
    default:
      return undefined;
  }
}

/** Without a suffix, an integer has the first type that holds it. */
function integer(b: CSharpBuilder, text: string): Expr {
  const value = text.length < 10 ? 0 : Number(text.replace(/[_ul]/g, ''));
  const isLong = text.includes('l') || value > MAX_UINT;
  if (text.includes('u') || (!isLong && value > MAX_INT)) return typed(b.namedType([isLong ? 'ulong' : 'uint']));
  return b.literal(isLong ? 'long' : 'integer');
}
