// Which expressions take their types from their places, and where a call stands in another.
import { cached } from '../../base/cache.js';
import type { CallExpr, Expr } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import { alternativesOf, componentsOf, membersIn, type Value } from '../values.js';
import { isCallable } from './arguments.js';

/** For each call of a file that is an argument, the call that takes it. */
export const outerCallsOf = cached((file: CodeFile) => {
  const outer = new Map<Expr, { call: CallExpr; position: number }>();
  for (const { expr: call } of file.facts.sitesIn()) {
    if (call.kind !== 'call' && call.kind !== 'new') continue;
    call.args.forEach((arg, position) => arg.kind === 'call' && outer.set(arg, { call, position }));
  }
  return outer;
});

/** Whether a function has a parameter without a type, or a literal holds such a function. */
function needsContext(symbol: CodeSymbol): boolean {
  const { file, kind, index, declaration } = symbol;
  if (kind === 'object') return file.childrenOf(index).some(needsContext);
  if (isCallable(symbol) && declaration.parameters.some(({ type }) => !type)) return true;
  return !declaration.type && holdsCodeNeedingContext(file, declaration.value);
}

/** Whether an expression is such a function or literal, or is a list that has one. */
export function holdsCodeNeedingContext(file: CodeFile, expr: Expr | undefined): boolean {
  if (expr?.kind === 'keyword') return holdsCodeNeedingContext(file, expr.value);
  if (expr && 'items' in expr) return expr.items.some((item) => holdsCodeNeedingContext(file, item));
  const symbol = expr?.kind === 'declaration' ? file.symbolAt(expr.index) : undefined;
  return symbol !== undefined && needsContext(symbol);
}

/** The same for a value, of which only the code counts that is written in place. */
export function waitsForContext(value: Value): boolean {
  return alternativesOf(value).some((each) => {
    const symbols = each.kind === 'instance' ? [each.symbol] : membersIn(each).map(({ symbol }) => symbol);
    const isList = each.kind === 'tuple' || (each.kind === 'instance' && each.symbol.file.isStandard);
    if (isList) return componentsOf(each).some(waitsForContext);
    return symbols.some((symbol) => symbol.declaration.context !== undefined && needsContext(symbol));
  });
}
