// Strings, symbols, numbers, arrays and hashes.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { asListItem, listExpr, literalExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { operandsOf, type RubyBuilder } from './builder.js';
import { visitBareName } from './calls.js';
import { visitStatements } from './control-flow.js';
import { visitExpression, visitOperands } from './expressions.js';
import { ROOT } from './marks.js';

/** The parts of a longer string are no path and no name of a method. */
const MAX_TEMPLATE_LENGTH = 200;

/** Undefined for a node that is no literal. */
export function visitLiteral(builder: RubyBuilder, node: SyntaxNode): Expr | undefined {
  switch (node.type) {
    case 'string':
    case 'bare_string':
    case 'bare_symbol':
    case 'delimited_symbol':
      return visitString(builder, node);
    case 'simple_symbol':
      return literalExpr('string', builder.source.slice(node.start + 1, node.end));
    case 'heredoc_beginning':
      return visitHeredoc(builder, node);
    case 'chained_string':
    case 'subshell':
      visitOperands(builder, node);
      return literalExpr('string');
    case 'character':
    case 'uninterpreted':
      builder.tree.strings.push(node);
      return literalExpr('string');
    case 'regex':
      visitString(builder, node);
      return literalExpr('regex');
    case 'integer':
    case 'float':
      return literalExpr('integer');
    case 'true':
    case 'false':
      return literalExpr('boolean', node.type);
    case 'array':
    case 'string_array':
    case 'symbol_array':
    case 'right_assignment_list':
      return listExpr(visitItems(builder, node));
    case 'hash':
      for (const entry of operandsOf(node)) visitExpression(builder, entry);
      return typed(builder.namedType([ROOT, 'Hash']));
    case 'pair':
      return visitPair(builder, node);
    case 'range':
      visitOperands(builder, node);
      return listExpr([]);
    default:
      return undefined;
  }
}

export const visitItems = (builder: RubyBuilder, node: SyntaxNode): Expr[] =>
  visitOperands(builder, node).map(asListItem);

/** One with holes is the sum of its parts, which starts with a string. */
function visitString(builder: RubyBuilder, node: SyntaxNode): Expr {
  const items: Expr[] = [];
  let text = '';
  for (const part of node.children) {
    if (part.type === 'interpolation') {
      items.push(literalExpr('string', text), visitStatements(builder, part));
      text = '';
    } else if (part.named && part.type !== 'heredoc_body') text += builder.text(part);
  }
  if (items.length === 0) return literalExpr('string', text);
  if (node.end - node.start > MAX_TEMPLATE_LENGTH) return literalExpr('string');
  return { kind: 'arithmetic', items: [...items, literalExpr('string', text)] };
}

function visitHeredoc(builder: RubyBuilder, beginning: SyntaxNode): Expr {
  builder.markNonSymbol(beginning);
  for (const part of builder.heredocs.takeBodyOf(beginning)?.children ?? []) {
    if (part.type === 'heredoc_content') builder.tree.strings.push(part);
    else visitExpression(builder, part);
  }
  return literalExpr('string');
}

/** The key of a hash is data, like a string. */
function visitPair(builder: RubyBuilder, pair: SyntaxNode): Expr {
  const key = pair.child('key');
  if (key?.type !== 'hash_key_symbol') visitExpression(builder, key);
  else if (pair.child('value')) builder.tree.strings.push(key);
  visitValueOfPair(builder, pair);
  return UNKNOWN_EXPR;
}

/** `total:` alone is short for `total: total`. */
export function visitValueOfPair(builder: RubyBuilder, pair: SyntaxNode): Expr {
  const [key, value] = [pair.child('key'), pair.child('value')];
  if (value || key?.type !== 'hash_key_symbol') return visitExpression(builder, value);
  builder.shorthands.push({ start: key.start, nameAt: key.start });
  return visitBareName(builder, key);
}
