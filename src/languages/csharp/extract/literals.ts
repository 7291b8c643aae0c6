// The types of literals: `1u`, `2.5m`, `"text"u8`.
import type { Expr } from '../../../facts/model.js';
import { literalExpr, typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';

const MAX_INT = 2 ** 31 - 1;
const MAX_UINT = 2 ** 32 - 1;
const MAX_INT_DIGITS = 10;

/** The value of a literal, if that is what the node is. */
export function visitLiteral(builder: CSharpBuilder, node: SyntaxNode): Expr | undefined {
  switch (node.type) {
    case 'string_literal':
    case 'verbatim_string_literal':
    case 'raw_string_literal': {
      const text = builder.text(node);
      if (!text.endsWith('"')) return typedIfKnown(builder.namedType(['ReadOnlySpan'], [builder.namedType(['byte'])]));
      const content = node.find('raw_string_content');
      return literalExpr(
        'string',
        content ? builder.source.slice(content.start, content.end).trim() : text.slice(1, -1),
      );
    }
    case 'integer_literal':
      return integerLiteral(builder, builder.text(node).toLowerCase());
    case 'real_literal': {
      const suffix = builder.source[node.end - 1]?.toLowerCase();
      return suffix === 'm'
        ? typedIfKnown(builder.namedType(['decimal']))
        : literalExpr(suffix === 'f' ? 'float' : 'double');
    }
    case 'character_literal':
      return literalExpr('char');
    case 'boolean_literal':
      return literalExpr('boolean', builder.text(node));
    case 'null_literal':
      return literalExpr('null');
    default:
      return undefined;
  }
}

/** Without a suffix, an integer has the first type that holds it. */
function integerLiteral(builder: CSharpBuilder, text: string): Expr {
  const value = text.length < MAX_INT_DIGITS ? 0 : Number(text.replace(/[_ul]/g, ''));
  const isLong = text.includes('l') || value > MAX_UINT;
  if (text.includes('u') || (!isLong && value > MAX_INT))
    return typedIfKnown(builder.namedType([isLong ? 'ulong' : 'uint']));
  return literalExpr(isLong ? 'long' : 'integer');
}
