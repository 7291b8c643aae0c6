// The expressions whose types Swift finds in a way of its own.
import type { Expr } from '../../facts/model.js';
import { UNKNOWN, membersIn, type CodeFile, type Engine, type Value } from '../../resolve/rules.js';
import { literalElementOf } from './elements.js';
import { isLibraryType } from './supertypes.js';
import { itemOf } from './tuples.js';

export function typeOfExpression(engine: Engine, file: CodeFile, expr: Expr): Value | undefined {
  if (expr.kind === 'destructure') return typeOfPayload(engine, file, expr);
  if (expr.kind === 'parameter') return typeOfTuplePart(engine, file, expr);
  if (expr.kind === 'operator' && expr.operator === 'spread')
    return literalElementOf(engine, engine.expressions.typeOf(file, expr.operand));
  if (expr.kind !== 'arithmetic') return undefined;
  // An operator of the workspace's own may give anything: `column + 1` is a query.
  const [left = UNKNOWN, right = UNKNOWN] = expr.items.map((item) => engine.expressions.typeOf(file, item));
  return isLibraryType(left) && isLibraryType(right)
    ? undefined
    : left.kind === 'instance' && right.kind === 'instance' && left.symbol === right.symbol
      ? left
      : UNKNOWN;
}

/** The `order` of `case .shipped(let order)`. */
function typeOfPayload(
  { expressions, types }: Engine,
  file: CodeFile,
  { operand, pattern, name }: Expr & { kind: 'destructure' },
): Value {
  const [member] = membersIn(expressions.lookUp(file, pattern, 'callee'));
  if (!member) return UNKNOWN;
  const { symbol } = member;
  const subject = expressions.typeOf(file, operand);
  const bindings =
    subject.kind === 'instance' && subject.symbol === symbol.parent ? types.bindingsOf(subject) : member.bindings;
  return types.substitute(types.of(symbol.file, symbol.declaration.parameters[Number(name)]?.type), bindings);
}

/** In `prices.map { name, price in ... }`, the closure takes one tuple apart. */
function typeOfTuplePart(
  { functions, calls }: Engine,
  file: CodeFile,
  { declaration, position }: Expr & { kind: 'parameter' },
): Value | undefined {
  const closure = file.symbolAt(declaration);
  const parameters = closure?.kind === 'closure' ? closure.declaration.parameters : [];
  if (!closure || parameters.length < 2 || parameters[position]?.type) return undefined;
  const [whole, ...others] = calls.signatureOf(functions.expectedTypeOf(closure))?.parameters ?? [];
  if (!whole || others.length > 0) return undefined;
  return itemOf(whole, `${position}`) ?? UNKNOWN;
}
