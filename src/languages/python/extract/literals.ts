// Strings, tuples, lists, sets, dictionaries and comprehensions.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import {
  asListItem,
  listExpr,
  literalExpr,
  operatorExpr,
  templateExpr,
  typeExpr,
} from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { visitExpression, visitExpressions } from './expressions.js';
import { visitCondition } from './narrowing.js';
import { bindTarget } from './variables.js';

/** A longer tuple is a table, whose items are all alike. */
const MAX_TUPLE_LENGTH = 32;
/** The first keys of a dictionary tell the type of all. */
const MAX_KEYS = 2;

export function visitString(builder: PythonBuilder, node: SyntaxNode): Expr {
  const opening = node.children[0];
  const closing = node.children.at(-1);
  const holes = node.findAll('interpolation');
  const values = holes.map((hole) => visitExpressions(builder, hole)[0] ?? UNKNOWN_EXPR);
  if (!opening || !closing) return literalExpr('string');
  // `t"Hello {name}"` is no string.
  if (/t/i.test(builder.text(opening))) return UNKNOWN_EXPR;
  if (holes.length > 0) return templateExpr(builder.source, { start: opening.end, end: closing.start }, holes, values);
  const isBytes = builder.source[opening.start] !== '"' && /b/i.test(builder.text(opening));
  return literalExpr(isBytes ? 'bytes' : 'string', builder.source.slice(opening.end, closing.start));
}

export function visitItems(builder: PythonBuilder, node: SyntaxNode): Expr[] {
  return visitExpressions(builder, node).map(asListItem);
}

export function visitTuple(builder: PythonBuilder, node: SyntaxNode): Expr {
  const values = visitItems(builder, node);
  return node.has('list_splat') || values.length > MAX_TUPLE_LENGTH
    ? listExpr(values)
    : { kind: 'tuple', items: values };
}

export function containerOf(builder: PythonBuilder, name: string, args: Expr[]): Expr {
  return builder.construction(typeExpr(builder.namedType([name])), args);
}

export function visitDictionary(builder: PythonBuilder, node: SyntaxNode): Expr {
  const keys: Expr[] = [];
  const values: Expr[] = [];
  for (const entry of node.children) {
    if (entry.type === 'pair') {
      keys.push(visitExpression(builder, entry.child('key')));
      values.push(visitExpression(builder, entry.child('value')));
    } else if (entry.named) visitExpression(builder, entry);
  }
  return containerOf(
    builder,
    'dict',
    keys.length > 0 ? [builder.either(keys.slice(0, MAX_KEYS)), builder.either(values)] : [],
  );
}

export function visitComprehension(builder: PythonBuilder, node: SyntaxNode): Expr {
  const body = node.child('body');
  const first = node.find('for_in_clause');
  // The first iterable cannot see the comprehension's variables.
  const outermost = first && visitExpression(builder, first.child('right'));
  return builder.inBlock(() => {
    for (const clause of node.children) {
      if (clause.type === 'for_in_clause') {
        const iterable = (clause === first && outermost) || visitExpression(builder, clause.child('right'));
        const value = operatorExpr(clause.has('async') ? 'asyncElement' : 'element', iterable);
        bindTarget(builder, clause.child('left'), { value, from: 0, inComprehension: true });
      } else if (clause.type === 'if_clause') {
        const { whenTrue } = visitCondition(builder, clause.firstNamed);
        applyGuards(builder, whenTrue, body);
        applyGuards(builder, whenTrue, { start: clause.end, end: node.end });
      } else if (clause.type === 'ERROR') visitExpression(builder, clause);
    }
    if (body?.type === 'pair') return containerOf(builder, 'dict', visitExpressions(builder, body));
    const element = [visitExpression(builder, body)];
    return node.type === 'set_comprehension' ? containerOf(builder, 'set', element) : listExpr(element);
  });
}
