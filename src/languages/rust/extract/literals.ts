// The types of literals: `1u8`, `b"bytes"`, `c"text"`.
import type { Expr } from '../../../facts/model.js';
import { literalExpr, typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';

const SUFFIX = /[iu](?:\d+|size)$|(?<!^0x\w*)f(?:32|64)$/;

/** The value of a literal, if that is what the node is. */
export function visitLiteral(builder: RustBuilder, node: SyntaxNode): Expr | undefined {
  switch (node.type) {
    case 'integer_literal':
    case 'float_literal': {
      const suffix = node.end - node.start > 2 ? SUFFIX.exec(builder.text(node))?.[0] : undefined;
      if (suffix) return typedIfKnown(builder.namedType([suffix]));
      return literalExpr(node.type === 'float_literal' ? 'double' : 'integer');
    }
    case 'string_literal':
    case 'raw_string_literal': {
      if (builder.source[node.start] === 'b')
        return typedIfKnown(builder.namedType(['slice'], [builder.namedType(['u8'])]));
      if (builder.source[node.start] === 'c') return typedIfKnown(builder.namedType(['std', 'ffi', 'CStr']));
      const text = builder.text(node);
      return literalExpr('string', text.slice(text.indexOf('"') + 1, text.lastIndexOf('"')));
    }
    case 'char_literal':
      return builder.source[node.start] === 'b' ? typedIfKnown(builder.namedType(['u8'])) : literalExpr('char');
    case 'boolean_literal':
      return literalExpr('boolean', builder.text(node));
    default:
      return undefined;
  }
}
