// What a macro does with what it is given: after `#define RETRY(step) while (!step())`, `RETRY(save)` is a call of `save`.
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
import { PASTE } from './extract/marks.js';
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

/** A test of whether a macro, itself or through another, does something with an argument. `operandOf` finds the places. */
function argumentTest(operandOf: (site: Site) => Expr | undefined) {
  const tableOf = cached((engine: Engine) => engine.memo.table<CodeSymbol, readonly number[]>(NONE));

  function positionsIn(engine: Engine, macro: CodeSymbol): readonly number[] {
    const { file, index, declaration } = macro;
    const positionOf = (expr: Expr | undefined) =>
      expr?.kind === 'parameter' && expr.declaration === index ? expr.position : [];
    return tableOf(engine)(macro, () =>
      file.facts.sitesIn(declaration.start, declaration.end).flatMap((site) => {
        const { expr } = site;
        const passedOn =
          expr.kind === 'call'
            ? expr.args.filter((arg, position) => arg.kind === 'parameter' && test(engine, file, expr, position))
            : NONE;
        return [operandOf(site), ...passedOn].flatMap(positionOf);
      }),
    );
  }

  const test = (engine: Engine, file: CodeFile, call: CallExpr, position: number): boolean =>
    call.callee.kind === 'name' &&
    membersIn(engine.calls.lookUpCallee(file, call)).some(
      ({ symbol }) => symbol.kind === 'macro' && positionsIn(engine, symbol).includes(position),
    );
  return test;
}

const callsArgument = argumentTest(({ expr }) => (expr.kind === 'call' ? expr.callee : undefined));
const pastesArgument = argumentTest(({ name, expr }) =>
  name === PASTE && expr.kind === 'list' ? expr.items[0] : undefined,
);

/** With `#define CASE(code) on_##code`, `CASE(STOP)` ties `STOP` to `on_STOP`. */
export function mayBePasted(engine: Engine, { name, file: { language } }: CodeSymbol): boolean {
  const filesWith = (word: string) => engine.filesUsing(word, Role.Mentions, { language });
  const hasSite = (word: string) => filesWith(word).some(({ facts }) => facts.sitesNamed(word).length > 0);
  const pieces = Array.from(name.slice(1), (_, i) => [name.slice(0, i + 1) + PASTE, PASTE + name.slice(i + 1)]).flat();
  const isPasted = (file: CodeFile, { expr }: Site) =>
    argumentsIn(file)
      .get(expr)
      ?.some(({ call, position }) => pastesArgument(engine, file, call, position));
  return (
    // Nearly any name could start or end with a lone letter or underscore.
    pieces.some((piece) => piece.length > PASTE.length + 1 && hasSite(piece)) ||
    filesWith(name).some((file) => file.facts.sitesNamed(name).some((site) => isPasted(file, site)))
  );
}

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
