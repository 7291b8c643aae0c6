// The patterns of `case ... in` and `=>`, which declare variables.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { assignVariable } from './assignments.js';
import { operandsOf, type RubyBuilder } from './builder.js';
import { isConstant, visitExpression } from './expressions.js';

/** Gives the matched value, as narrow as the pattern makes it. */
export function visitPattern(builder: RubyBuilder, node: SyntaxNode | undefined, subject: Expr): Expr {
  if (!node) return subject;
  if (isConstant(node)) return builder.instanceOf(visitExpression(builder, node));
  switch (node.type) {
    case 'identifier':
      assignVariable(builder, node, subject, node.end);
      return subject;
    case 'as_pattern':
      return visitPattern(builder, node.child('name'), visitPattern(builder, node.child('value'), subject));
    case 'keyword_pattern': {
      const [key, value] = [node.child('key'), node.child('value')];
      // The key stays a mention, since `deconstruct_keys` may take it for the name of a method.
      if (key && !value) builder.defineVariable(builder.text(key), { value: UNKNOWN_EXPR, from: node.end });
      return visitPattern(builder, value, UNKNOWN_EXPR);
    }
    case 'alternative_pattern':
    case 'parenthesized_pattern':
      return builder.either(operandsOf(node).map((each) => visitPattern(builder, each, subject)));
    case 'array_pattern':
    case 'find_pattern':
    case 'hash_pattern':
    case 'splat_parameter':
    case 'hash_splat_parameter': {
      const [first] = operandsOf(node).map((each) => visitPattern(builder, each, UNKNOWN_EXPR));
      return (node.child('class') && first) || subject;
    }
    default:
      visitExpression(builder, node);
      return subject;
  }
}
