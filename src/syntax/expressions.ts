// Makes the expressions and types of the facts that need nothing from the builder, and keeps each one small.
import {
  MAX_ITEMS,
  UNKNOWN_EXPR,
  UNKNOWN_TYPE,
  type Declaration,
  type Expr,
  type LiteralType,
  type Operator,
  type TypeRef,
} from '../facts/model.js';
import type { Span } from './tree.js';

const MAX_STRING_LENGTH = 200;

export const BOOLEAN: Expr = { kind: 'literal', type: 'boolean', text: '' };

/** `a < b` is a boolean whatever its operands are. */
export const BOOLEAN_OPERATORS: ReadonlySet<string> = new Set(['==', '!=', '<', '>', '<=', '>=', '&&', '||']);
/** The type of `a << b` does not depend on b. */
export const SHIFT_OPERATORS: ReadonlySet<string> = new Set(['<<', '>>', '>>>']);

/** A value of this type. */
export const typed = (type: TypeRef): Expr => ({ kind: 'typed', type });

export const typedIfKnown = (type: TypeRef): Expr => (type.kind === 'unknown' ? UNKNOWN_EXPR : typed(type));

/** The type itself. */
export const typeExpr = (type: TypeRef): Expr => ({ kind: 'type', type });

export const declarationExpr = ({ index }: Declaration): Expr => ({ kind: 'declaration', index });

/** A member that the source takes without naming it: in `let (a, b) = pair`, b is `pair.1`. */
export const implicitMember = (object: Expr, name: string | number): Expr => ({
  kind: 'member',
  object,
  name: `${name}`,
});

/** The item of a tuple: in `a, b = x, y` that is b's own y. */
export const tupleItem = (tuple: Expr, position: number): Expr =>
  tuple.kind === 'tuple' ? (tuple.items[position] ?? UNKNOWN_EXPR) : implicitMember(tuple, position);

export const operatorExpr = (operator: Operator, operand: Expr): Expr => ({ kind: 'operator', operator, operand });

/** Stands for arguments of which not even the number is known. */
export const ANY_ARGUMENTS = operatorExpr('spread', UNKNOWN_EXPR);

/** What an item adds to a list literal: the `*rest` of `[first, *rest]` adds the elements of `rest`. */
export const asListItem = (item: Expr): Expr =>
  item.kind === 'operator' && item.operator === 'spread' ? operatorExpr('element', item.operand) : item;

export function literalExpr(type: LiteralType, text = ''): Expr {
  return { kind: 'literal', type, text: text.length > MAX_STRING_LENGTH ? '' : text };
}

/** A string with holes, whose text lies in `inside`. Its parts are kept only if it may be a route's path. */
export function templateExpr(source: string, inside: Span, holes: readonly Span[], values: readonly Expr[]): Expr {
  // `${base}${path}` and `${url}?page=2` have no slash of their own.
  const afterFirst = holes[0]?.start === inside.start ? holes[0].end : -1;
  const extendsValue = afterFirst === holes[1]?.start || source[afterFirst] === '?';
  const mayBePath = () => extendsValue || source.slice(inside.start, inside.end).includes('/');
  if (inside.end - inside.start > MAX_STRING_LENGTH || !mayBePath()) return literalExpr('string');
  const between = (i: number) =>
    literalExpr('string', source.slice(holes[i - 1]?.end ?? inside.start, holes[i]?.start ?? inside.end));
  return {
    kind: 'arithmetic',
    items: [between(0), ...holes.flatMap((_, i) => [values[i] ?? UNKNOWN_EXPR, between(i + 1)])],
  };
}

/** Text with holes: `/jars/${id}` or `'/jars/' + id`. */
export const isTemplate = (expr: Expr): boolean =>
  expr.kind === 'arithmetic' && expr.items.some((item) => item.kind === 'literal' && item.text.includes('/'));

/** A list literal. Its first items are enough to tell what it holds, but each literal in it is to learn its type. */
export const listExpr = (items: Expr[]): Expr => ({
  kind: 'list',
  items: items.filter(({ kind }, position) => position < MAX_ITEMS || kind === 'declaration' || kind === 'list'),
});

export function eitherExpr(items: Expr[]): Expr {
  return items.length > 1 ? { kind: 'either', items: items.slice(0, MAX_ITEMS) } : (items[0] ?? UNKNOWN_EXPR);
}

/** `A | B` or `A & B`, or the only item. */
export const combinedType = (kind: 'union' | 'intersection', items: TypeRef[]): TypeRef =>
  items.length > 1 ? { kind, items } : (items[0] ?? UNKNOWN_TYPE);

/** A flat union without the type that is named `nullName`: `A | (B | None)` is `A | B`. */
export function unionWithout(nullName: string, types: TypeRef[]): TypeRef {
  const all = types.flatMap((type) => (type.kind === 'union' ? type.items : [type]));
  const items = all.filter((type) => type.kind !== 'named' || type.path[0] !== nullName);
  return combinedType('union', items.length > 0 ? items : all.slice(0, 1));
}

/** Records how many results the place of a call takes. Undefined is any number. Other values stay as they are. */
export function takingResults(value: Expr, count: number | undefined): Expr {
  if (value.kind === 'call') value.resultCount = count;
  return value;
}
