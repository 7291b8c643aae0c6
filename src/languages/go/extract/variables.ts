// Variables and constants, from `var`, `const`, `:=` and `range`.
import { UNKNOWN_EXPR, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import { BOOLEAN, implicitMember, operatorExpr, takingResults } from '../../../syntax/expressions.js';
import { withoutParentheses, type SyntaxNode } from '../../../syntax/tree.js';
import type { GoBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitBoundLambda } from './functions.js';
import { visitType } from './types.js';

/** What the constants of a group that have no value repeat. */
export interface TypeAndValue {
  type: TypeRef | undefined;
  typeText: string;
  value: Expr | undefined;
}

/** `a, b := ...`, also in a `select`. */
export function visitShortDeclaration(builder: GoBuilder, node: SyntaxNode): void {
  const names = node.child('left')?.namedChildren ?? [];
  const right = node.child('right');
  const sources = right?.type === 'expression_list' ? right.namedChildren : right ? [right] : [];
  // A name that the block has already is only assigned to.
  const isNew = (name: SyntaxNode) => !builder.block.variables?.has(builder.text(name));
  const valueAt = valuesFor(builder, names.length, sources);
  const bindings = names.flatMap((name, position) => {
    const source = sources[position];
    if (source?.type !== 'func_literal' || !isNew(name) || builder.text(name) === '_')
      return [{ name, value: valueAt(position) }];
    visitBoundLambda(builder, source, name, name.start);
    return [];
  });
  for (const { name, value } of bindings) {
    if (isNew(name)) bindVariable(builder, name, { value }, node.end);
    else builder.markNonSymbol(name);
  }
  for (const surplus of sources.slice(names.length)) visitExpression(builder, surplus);
}

/** `a, b = ...`, `a += ...` and `a++`, also in a `select` or a `range`. */
export function visitAssignment(builder: GoBuilder, node: SyntaxNode): void {
  const left = node.child('right') ? node.child('left') : node;
  for (const target of left?.namedChildren ?? []) {
    const value = visitExpression(builder, target);
    // `*order.Total = 1` reads the pointer.
    if (target.type !== 'unary_expression') builder.markWritten(value);
  }
  for (const part of left === node ? [] : node.namedChildren) {
    const only = part.type === 'expression_list' && part.namedChildren.length === 1 ? part.firstNamed : undefined;
    if (part === left) continue;
    if (only) takingResults(visitExpression(builder, only), left?.namedChildren.length);
    else visitExpression(builder, part);
  }
}

export function bindVariable(
  builder: GoBuilder,
  name: SyntaxNode,
  { type, value }: Partial<TypeAndValue>,
  from: number,
): void {
  builder.declareVariable(builder.identifier(name), from, type, type ? undefined : value);
}

/** One line of `var` or `const`. Returns what a following constant would repeat. */
export function visitVariables(
  builder: GoBuilder,
  node: SyntaxNode,
  start: number,
  previous: TypeAndValue | undefined,
): TypeAndValue | undefined {
  const names = node.namedChildrenIn('name');
  const written = node.child('type');
  const sources = node.child('value')?.namedChildren ?? [];
  const valueAt = valuesFor(builder, names.length, sources);
  let parts = sources.length > 0 || written ? undefined : previous;
  const evaluate = (position: number): TypeAndValue =>
    (parts = {
      type: parts?.type ?? (written && visitType(builder, written)),
      typeText: parts?.typeText ?? builder.typeText(written),
      value: sources.length > 0 ? valueAt(position) : parts?.value,
    });
  names.forEach((nameSpan, position) => {
    const source = sources[position];
    const isBlank = builder.text(nameSpan) === '_';
    if (source?.type === 'func_literal' && !isBlank) {
      visitType(builder, position === 0 ? written : undefined);
      visitBoundLambda(builder, source, nameSpan, position === 0 ? start : nameSpan.start);
    } else if (builder.inFunction || isBlank) bindVariable(builder, nameSpan, evaluate(position), node.end);
    else {
      const span = { start, end: node.end };
      const declaration: Declaration = builder.declareNamed({
        kind: 'variable',
        span,
        nameSpan,
        bodyStart: sources[0]?.start,
      });
      Object.assign(
        declaration,
        builder.inDeclaration(declaration, () => evaluate(position)),
      );
    }
    if (source && parts?.value) builder.addHandover(source, parts.value, parts.type);
  });
  return parts;
}

/** Gives the value for each of `count` names. It evaluates a source when it is first asked about it. */
function valuesFor(builder: GoBuilder, count: number, sources: SyntaxNode[]): (position: number) => Expr {
  const [only] = sources;
  if (!only || sources.length > 1 || count === 1) return (position) => visitExpression(builder, sources[position]);
  let whole: Expr | undefined;
  const { type } = withoutParentheses(only);
  const isCommaOk = type === 'index_expression' || type === 'type_assertion_expression' || type === 'unary_expression';
  return (position) => {
    whole ??= only.type === 'func_literal' ? UNKNOWN_EXPR : visitExpression(builder, only);
    if (isCommaOk) return position === 0 ? whole : BOOLEAN;
    return implicitMember(takingResults(whole, count), position);
  };
}

export function visitRangeClause(builder: GoBuilder, node: SyntaxNode): void {
  const iterable = visitExpression(builder, node.child('right'));
  node.child('left')?.namedChildren.forEach((name, position) => {
    bindVariable(builder, name, { value: operatorExpr(position === 0 ? 'key' : 'element', iterable) }, node.end);
  });
}
