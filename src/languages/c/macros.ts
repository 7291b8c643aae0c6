// A macro may call what it is given: after `#define RETRY(step) while (!step())`, `RETRY(save)` is a call of `save`.
import { cached } from '../../base/cache.js';
import { NONE, append } from '../../base/collections.js';
import { calledNameOf, type CallExpr, type Expr, type Site } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  UNRESOLVED,
  membersIn,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Resolution,
} from '../../resolve/rules.js';
import { looksLikeMacro } from './extract/tokens/words.js';

interface Argument {
  call: CallExpr;
  at: number;
  position: number;
}

/** Where each name and call of a file is an argument. Equal expressions may be one object. */
const argumentsIn = cached(({ facts }: CodeFile) => {
  const places = new Map<Expr, Argument[]>();
  for (const { expr: call, at } of facts.sitesIn()) {
    if (call.kind !== 'call' || call.callee.kind !== 'name') continue;
    call.args.forEach(
      (arg, position) => (arg.kind === 'name' || arg.kind === 'call') && append(places, arg, { call, at, position }),
    );
  }
  return places;
});

const calledBy = cached((engine: Engine) => engine.memo.table<CodeSymbol, readonly number[]>(NONE));

/** The positions of the parameters that a macro calls, itself or through another. */
function calledParametersOf(engine: Engine, macro: CodeSymbol): readonly number[] {
  const { file, index, declaration } = macro;
  const positionOf = (expr: Expr) => (expr.kind === 'parameter' && expr.declaration === index ? expr.position : []);
  return calledBy(engine)(macro, () =>
    file.facts.sitesIn(declaration.start, declaration.end).flatMap(({ expr: call }) => {
      if (call.kind !== 'call') return [];
      const passedOn = call.args.filter(
        (arg, position) => arg.kind === 'parameter' && callsArgument(engine, file, call, position),
      );
      return [call.callee, ...passedOn].flatMap(positionOf);
    }),
  );
}

const callsArgument = (engine: Engine, file: CodeFile, call: CallExpr, position: number): boolean =>
  call.callee.kind === 'name' &&
  membersIn(engine.calls.lookUpCallee(file, call)).some(
    ({ symbol }) => symbol.kind === 'macro' && calledParametersOf(engine, symbol).includes(position),
  );

/** A macro may put what it is given after `->`, so the `save()` of `SLOT(save())` may be a call of any method. */
export function resolveInArgument(engine: Engine, file: CodeFile, call: CallExpr): Resolution | undefined {
  const { callee } = call;
  if (callee.kind !== 'name' || engine.calls.lookUpCallee(file, call).kind !== 'external') return undefined;
  if (engine.view.filesUsing(callee.name, Role.Declares, { language: file.language }).length === 0) return undefined;
  const isInMacro = argumentsIn(file)
    .get(call)
    ?.some((place) => looksLikeMacro(calledNameOf(place.call)));
  return isInMacro ? UNRESOLVED : undefined;
}

export function isCalledAt(engine: Engine, file: CodeFile, { expr, at }: Site): boolean {
  const isFunction = ({ symbol }: { symbol: CodeSymbol }) => symbol.kind === 'function' || symbol.kind === 'macro';
  if (expr.kind !== 'name' || !membersIn(engine.expressions.lookUp(file, expr, 'value')).some(isFunction)) return false;
  const place = argumentsIn(file)
    .get(expr)
    ?.findLast((each) => each.at < at);
  if (!place || !callsArgument(engine, file, place.call, place.position)) return false;
  // A later use of the name in the same function is no part of that call.
  const uses = file.facts.sitesNamed(expr.name).filter((each) => each.at > place.at && each.at <= at);
  return uses.length <= place.call.args.filter((arg) => arg === expr).length;
}
