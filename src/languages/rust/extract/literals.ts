import type { Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { typed } from '../../../syntax/typed-builder.js';
import type { RustBuilder } from './builder.js';

const SUFFIX = /[iu](?:\d+|size)$|(?<!^0x\w*)f(?:32|64)$/;

/** The value of a literal, if that is what the node is. */
export function literal(b: RustBuilder, node: SyntaxNode): Expr | undefined {
  switch (node.type) {
    case 'integer_literal':
    case 'float_literal': {
      const suffix = node.end - node.start > 2 ? SUFFIX.exec(b.text(node))?.[0] : undefined;
      if (suffix) return typed(b.namedType([suffix]));
      return b.literal(node.type === 'float_literal' ? 'double' : 'integer');
    }
    case 'string_literal':
    case 'raw_string_literal': {
      if (b.source[node.start] === 'b') return b.literal('bytes');
      if (b.source[node.start] === 'c') return typed(b.namedType(['std', 'ffi', 'CStr']));
      const text = b.text(node);
      return b.literal('string', text.slice(text.indexOf('"') + 1, text.lastIndexOf('"')));
    }
    case 'char_literal':
      return b.source[node.start] === 'b' ? typed(b.namedType(['u8'])) : b.literal('char');
    case 'boolean_literal':
      return b.literal('boolean', b.text(node));
    default:
      return undefined;
  }
}
